// What a decision is: the teacher's word on one student's mark. It accepts the grader's mark or
// replaces it, and settles any review. It holds only for what it was made about, which is what the
// last run had shown when the teacher wrote it.
import { type Doubt, reviewOf } from "../../grader/common/doubt";
import type { Grade } from "../../grader/marking/gradeGames";
import type { Preface } from "../../grader/reporting/report";
import { printable } from "../../io/failure";
import { tidy } from "../sheets/csv";

/**
 * Control characters, and those that reverse the text. Other invisible signs are needed by Persian
 * and emoji.
 */
const NOT_TEXT = /(?![\t\r\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** `2027-01-02`, `1/2/27`, `02-Jan-27` or `January 2, 2027` */
const DATE = /^(\w+)[-./ ]+(\w+)[-./, ]+(\d+)$/;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

export const HOW_TO_DECIDE_ANEW = [
  "A decision holds only for what it was made about. To decide anew, change its mark or",
  'its comment, or keep both and write something new, such as the date, in a column "checked".',
  "To accept the grader's result, delete its row.",
];

/** A row of the teacher's file. */
export interface Decision {
  /** None for `ok`, which accepts the grader's mark. */
  readonly mark?: number;
  readonly comment: string;
  /** Anything new here decides anew. Only the teacher sees it. */
  readonly checked?: string;
}

/** What a run shows the teacher of one student, and so what a decision can be about. */
export interface Shown {
  /** The digest of their work. */
  readonly work: string;
  /** The rubric's. */
  readonly total: number;
  readonly graderMark: number;
}

/** A decision as the folder remembers it. */
export interface KeptDecision extends Decision {
  readonly about: Shown;
}

/** What the last run that marked a student knew of them. */
export interface Before {
  readonly shown: Shown;
  /** It is kept for as long as its row is in the file, also when it no longer holds. */
  readonly decision?: KeptDecision;
}

/**
 * A row that is new or changed was written after the teacher read the last run. If no run has shown
 * this student, it is about what is shown `now`.
 */
export function keep(row: Decision, before: Before | undefined, now: Shown): KeptDecision {
  if (before?.decision && isSameRow(before.decision, row)) return before.decision;
  return { ...row, about: before?.shown ?? now };
}

/** What a spreadsheet changes by itself decides nothing anew, and nor does an emptied `checked`. */
function isSameRow(before: Decision, row: Decision): boolean {
  const isCheckedAnew = row.checked && inAnyFormat(row.checked) !== inAnyFormat(before.checked);
  return before.mark === row.mark && tidy(before.comment) === tidy(row.comment) && !isCheckedAnew;
}

/** A spreadsheet saves a date in its own country's order, with or without the century. */
function inAnyFormat(checked = ""): string {
  const [, ...parts] = DATE.exec(checked.toLowerCase()) ?? [];
  const numbers = parts.map(numberInDate);
  const isDate = numbers.length > 0 && numbers.every(Number.isInteger);
  return isDate ? numbers.sort().join("-") : checked;
}

/** `jan` is 1, and `2027` is 27. Any other word is NaN. */
function numberInDate(part: string): number {
  const month = MONTHS.indexOf(part.slice(0, 3));
  return month >= 0 ? month + 1 : Number(part) % 100;
}

/** The most that this row's mark may be. A row that was written for a higher total is no typo. */
export function mostFor(row: Decision, before: Before | undefined, total: number): number {
  if (!before) return total;
  const { about } = keep(row, before, before.shown);
  return Math.max(total, about.total);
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

/** What a decision that holds puts at the top of the student's report. */
export function prefaceOf({ mark, comment }: Decision, { note }: Grade, shown: Shown): Preface {
  const said = comment ? comment.replace(NOT_TEXT, printable).split(/\r\n?|\n/) : [];
  if (mark === undefined) return { lines: comment && note ? [...said, ""] : said, isSettled: true };
  const rest = `The rest of this report is the grader's, which gave ${shown.graderMark} out of ${shown.total}.`;
  return { mark, lines: ["Your teacher set this mark.", ...said, "", rest], isSettled: true };
}

/** The cells of grades.csv that a decision changes. */
interface Result {
  readonly score: number;
  readonly note: string;
  readonly doubts: readonly Doubt[];
}

/** What a decision that holds makes of the grader's result. The note keeps all that it gave. */
export function settle(given: Result, { mark }: Decision): Result {
  const review = reviewOf(given);
  const note = [
    `The grader gave ${given.score}.`,
    review && `It asked for a review: ${review}`,
    given.note,
  ];
  return { score: mark ?? given.score, note: note.filter(Boolean).join(" "), doubts: [] };
}
