// A decision holds only for what it was made about, so the folder remembers what that was.

import type { Doubt } from "../../grader/common/doubt";
import { listSome } from "../../grader/common/explanation";
import type { Decision } from "../../grader/reporting/report";
import { Failure } from "../../io/failure";
import type { Student } from "../exports/students";
import type { KeptDecision, Shown } from "../folder/gradesCsv";
import type { Memory } from "../memory/memory";
import { tidy } from "../sheets/csv";

type Keyed = Pick<Student, "key">;

/**
 * A row that is new or changed was written after the teacher read the last run. If no run has shown
 * this student, it is about what is shown `now`.
 */
export function keep(memory: Memory, { key }: Keyed, row: Decision, now: Shown): KeptDecision {
  const before = memory.students.get(key);
  if (before?.decision && isSameRow(before.decision, row)) return before.decision;
  return { ...row, about: before?.shown ?? now, run: memory.run };
}

/** The most that this row's mark may be. A row that was written for a higher total is no typo. */
export function mostFor(memory: Memory, student: Keyed, row: Decision, total: number): number {
  // Nobody has been marked yet, so of this run we know only the total.
  const now = { work: "", total, graderMark: 0 };
  return Math.max(total, keep(memory, student, row, now).about.total);
}

/** For a run without --decisions. Throws a Failure if the folder has any for these students. */
export function refuseDropping(memory: Memory, students: readonly Student[]): void {
  const decided = students.filter(({ key }) => memory.students.get(key)?.decision);
  if (decided.length === 0) return;
  const names = listSome(decided.map(({ shownName }) => shownName));
  const cure =
    'Add --decisions with your file. To withdraw them all, give a file with only the line "student,mark"';
  throw new Failure(`this run would drop your decisions for ${names}. ${cure}`, 2);
}

/** None while the decision holds. */
export function doubtAbout({ mark, about }: KeptDecision, now: Shown): Doubt | undefined {
  const marks = `${about.graderMark} then, ${now.graderMark} now`;
  const isNewWork = about.work !== now.work;
  const isNewTotal = about.total !== now.total;
  // New work or a new total explains a new mark, so then we do not name the mark as well.
  const isNewMark = !isNewWork && !isNewTotal && about.graderMark !== now.graderMark;
  const changes = [
    isNewWork && `new work since your decision: ${marks}`,
    isNewTotal && `a new total since your decision: ${about.total} then, ${now.total} now`,
    isNewMark && mark === undefined && `a new mark from the grader since your ok: ${marks}`,
  ];
  const reason = changes.filter(Boolean).join("; ");
  return reason ? { cause: reason, reason } : undefined;
}

/** A spreadsheet may change the line ends of a comment, and that decides nothing anew. */
function isSameRow(a: Decision, b: Decision): boolean {
  return a.mark === b.mark && tidy(a.comment) === tidy(b.comment);
}
