// grades.csv, and the summary of a class that is printed with it.
import { stringify } from "csv-stringify/sync";
import { printable } from "../../io/failure";
import { countOf } from "../../rules/wording";
import { groupBy } from "../common/groups";
import { CRITERION_NAMES } from "../common/rubric";
import type { Student } from "../handins/students";
import { type Grade, reviewOf } from "../marking/gradeGames";
import { totalOf } from "../marking/scoring";

const HEADER = ["student", "score", ...CRITERION_NAMES, "note", "review", "name", "id", "late"];
const COMMON_FAULTS = 5;
/** Up to the first full stop that ends a sentence, which that of `.java` does not. */
const FIRST_SENTENCE = /^.*?\.(?= |$)/;

/** What is kept of a student's grade once their report is written. */
export interface Row {
  readonly student: Omit<Student, "items">;
  readonly score: number;
  readonly points: readonly number[];
  readonly note: string;
  readonly review: string;
  /** The rules that they broke. */
  readonly faults: readonly string[];
}

export function rowOf({ items: _, ...student }: Student, grade: Grade): Row {
  const [note = ""] = grade.note.split("\n");
  const lost = grade.scores.filter(({ points, most }) => points < most);
  const losses =
    lost.length > 0 ? `Lost points: ${lost.map(({ criterion }) => criterion).join(" ")}` : "";
  const faults = [FIRST_SENTENCE.exec(note)?.[0] ?? "", ...grade.faults.map(({ rule }) => rule)];
  // A slice of a string keeps all of it alive, and a clone does not.
  return structuredClone({
    student,
    score: totalOf(grade.scores, "points"),
    points: grade.scores.map(({ points }) => points),
    note: note || losses,
    review: reviewOf(grade),
    faults: [...new Set(faults.filter(Boolean))],
  });
}

export function formatGrades(rows: readonly Row[], forExcel: boolean): string {
  const table = rows.map(({ student, score, points, note, review }) => {
    const { label, name = "", id = "", isLate } = student;
    const words = [note, review, name, id, isLate ? "yes" : ""];
    return [printable(label), score, ...points, ...words.map(printable)];
  });
  return stringify([HEADER, ...table], { escape_formulas: true, bom: forExcel });
}

export function countReviews(rows: readonly Row[]): string[] {
  const count = rows.filter(({ review }) => review).length;
  if (count === 0) return ["No mark is for review."];
  return [`${countOf(count, "mark")} ${count === 1 ? "is" : "are"} for review: see that column.`];
}

/** Without a byte-order mark, Excel reads UTF-8 as another encoding. */
export function suggestExcel(rows: readonly Row[]): string[] {
  const names = rows.map(({ student }) => student.label + (student.name ?? ""));
  const isAscii = names.every((name) => /^\p{ASCII}*$/u.test(name));
  return isAscii ? [] : ["Some names are not ASCII. To open grades.csv in Excel, add --excel."];
}

export function commonFaults(rows: readonly Row[]): string[] {
  const faults = rows.flatMap((row) => row.faults);
  const alike = [...groupBy(faults, String).values()].sort((a, b) => b.length - a.length);
  if (alike.length === 0) return [];
  const lines = alike.map((all) => `${String(all.length).padStart(5)}  ${all[0]}`);
  const heading = "The most common faults, with the number of students and the rule:";
  return ["", heading, ...lines.slice(0, COMMON_FAULTS)];
}
