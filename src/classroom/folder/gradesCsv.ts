// grades.csv: a row for each student.
import { stringify } from "csv-stringify/sync";
import { digestOf } from "../../grader/common/digest";
import { type Doubt, reviewOf } from "../../grader/common/doubt";
import { listSome } from "../../grader/common/explanation";
import { FAULTS } from "../../grader/common/faultNames";
import { CRITERION_NAMES } from "../../grader/common/rubric";
import type { Submission } from "../../grader/handins/submission";
import type { Grade } from "../../grader/marking/gradeGames";
import { firstWordsOf } from "../../grader/marking/lowMark";
import { totalOf } from "../../grader/marking/scoring";
import { printable } from "../../io/failure";
import type { KeptDecision, Shown } from "../decisions/decision";
import { findCopies, fingerprintOf } from "../exports/copies";
import type { Student } from "../exports/students";

const HEADER = ["student", "score", ...CRITERION_NAMES, "note", "review", "name", "id", "late"];

/** What is kept of a student's grade once their report is written. */
export interface Row {
  readonly student: Omit<Student, "items">;
  readonly shown: Shown;
  readonly score: number;
  readonly points: readonly number[];
  readonly note: string;
  readonly doubts: readonly Doubt[];
  readonly needsTrust?: boolean;
  readonly fingerprint: string;
  /** The digest of their report's text. */
  readonly reportDigest: string;
  readonly decision?: KeptDecision;
  /** It has a decision, and that still holds. */
  readonly isDecided?: boolean;
  /** The headings of their faults, or else why the program was not played. */
  readonly faults: readonly string[];
  /** With a gradebook: their cell in it, and what became of their mark, in a few words. */
  readonly site?: { readonly cell: string; readonly upload: string };
}

export function shownOf({ scores }: Grade, { digest }: Submission): Shown {
  return { work: digest, total: totalOf(scores, "most"), graderMark: totalOf(scores, "points") };
}

export function rowOf(
  { items: _, ...student }: Student,
  grade: Grade,
  work: Submission,
  report: string,
): Row {
  const [note = ""] = grade.note.split("\n");
  const lost = grade.scores.filter(({ points, most }) => points < most);
  const losses =
    lost.length > 0 ? `Lost points: ${lost.map(({ criterion }) => criterion).join(" ")}` : "";
  const headings = grade.faults.map(({ name }) => FAULTS[name].heading);
  const faults = grade.isUnmarked ? [firstWordsOf(note)] : headings;
  // A slice would keep the program's whole output in memory. A clone keeps only what we need.
  return structuredClone({
    student,
    shown: shownOf(grade, work),
    score: totalOf(grade.scores, "points"),
    points: grade.scores.map(({ points }) => points),
    note: note || losses,
    doubts: grade.doubts,
    needsTrust: grade.needsTrust,
    fingerprint: fingerprintOf(work),
    reportDigest: digestOf(report),
    faults: [...new Set(faults)],
  });
}

/** Students with identical code are for review. That is for the teacher, and in no report. */
export function withCopies(rows: readonly Row[]): Row[] {
  const others = new Map<Row, string>();
  for (const group of findCopies(rows)) {
    const labels = group.map(({ student }) => student.label);
    for (const [n, row] of group.entries()) others.set(row, listSome(labels.toSpliced(n, 1)));
  }
  return rows.map((row) => {
    if (!others.has(row)) return row;
    const reason = `its code is identical to that of ${others.get(row)}`;
    return { ...row, doubts: [...row.doubts, { cause: "a classmate has the same code", reason }] };
  });
}

export function formatGrades(rows: readonly Row[], forExcel: boolean): string {
  const header = rows.some(({ site }) => site) ? [...HEADER, "site", "upload"] : HEADER;
  const table = rows.map(({ student, score, points, note, doubts, site }) => {
    const { label, name = "", id = "", isLate } = student;
    const words = [note, reviewOf({ doubts }), name, id, isLate ? "yes" : ""];
    if (site) words.push(site.cell, site.upload);
    return [printable(label), score, ...points, ...words.map(printable)];
  });
  return stringify([header, ...table], { escape_formulas: true, bom: forExcel });
}
