// What is different in this run from the one before, for the summary.
import type { Row } from "../folder/gradesCsv";
import type { Memory } from "../memory/memory";

export interface Changes {
  readonly isFirstRun: boolean;
  readonly newRubric?: { readonly from: string; readonly to: string };
  readonly newStudents: readonly Row[];
  readonly newWork: readonly Row[];
  /** Their row is new in the decisions, or has changed, or has gone. */
  readonly decided: readonly Row[];
  readonly withdrawn: readonly Row[];
  readonly moved: readonly { readonly row: Row; readonly from: number }[];
}

export function changesSince(memory: Memory, rows: readonly Row[], rubric: string): Changes {
  const { students, rubric: from = rubric } = memory;
  const known = rows.flatMap((row) => {
    const before = students.get(row.student.key);
    return before ? { row, before } : [];
  });
  return {
    isFirstRun: students.size === 0,
    newRubric: from === rubric ? undefined : { from, to: rubric },
    newStudents: rows.filter(({ student }) => !students.has(student.key)),
    newWork: known.flatMap(({ row, before }) => (row.shown.work === before.shown.work ? [] : row)),
    decided: rows.filter(
      ({ student, decision }) => decision !== students.get(student.key)?.decision,
    ),
    withdrawn: known.flatMap(({ row, before }) => (before.decision && !row.decision ? row : [])),
    moved: known.flatMap(({ row, before }) =>
      row.score === before.mark ? [] : { row, from: before.mark },
    ),
  };
}
