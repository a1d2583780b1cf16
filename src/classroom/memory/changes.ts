// What is different in this run from the one before, for the summary.
import type { Row } from "../folder/gradesCsv";
import type { Memory } from "./memory";

export interface Changes {
  readonly newStudents: readonly Row[];
  readonly newWork: readonly Row[];
  /** Their row has gone from the decisions. */
  readonly withdrawn: readonly Row[];
  readonly moved: readonly { readonly row: Row; readonly from: number }[];
}

/** None in a folder's first run. */
export function changesSince({ run, students }: Memory, rows: readonly Row[]): Changes | undefined {
  if (run === 1) return undefined;
  const known = rows.flatMap((row) => {
    const before = students.get(row.student.key);
    return before ? { row, before } : [];
  });
  return {
    newStudents: rows.filter(({ student }) => !students.has(student.key)),
    newWork: known.flatMap(({ row, before }) => (row.shown.work === before.shown.work ? [] : row)),
    withdrawn: known.flatMap(({ row, before }) => (before.decision && !row.decision ? row : [])),
    moved: known.flatMap(({ row, before }) =>
      row.score === before.mark ? [] : { row, from: before.mark },
    ),
  };
}
