// Reads the file of --decisions, and finds the student whom each row is about.

import { cutShort, listSome } from "../../grader/common/explanation";
import { groupBy } from "../../grader/common/groups";
import { toHundredths } from "../../grader/common/rubric";
import { Failure, printable } from "../../io/failure";
import type { Student } from "../exports/students";
import {
  type Cells,
  columnNamed,
  isNamed,
  lineOf,
  numberIn,
  type Refuse,
  readTable,
  type Table,
  tidy,
} from "../sheets/csv";
import { lettersOf, namesAgree } from "../sheets/names";
import type { Decision } from "./decision";

/** People type a space after a comma, and quotes within a comment. */
const AS_TYPED = { ltrim: true, relax_quotes: true };

type Named = Pick<Student, "key" | "label" | "shownName" | "name" | "id">;

export interface Decisions {
  readonly byLabel: ReadonlyMap<string, Decision>;
  /** Each row that has a comment but no mark, as its student and its line. */
  readonly unused: readonly string[];
}

export const NO_DECISIONS: Decisions = { byLabel: new Map(), unused: [] };

/**
 * Throws a Failure that names the line, unless every mark can be used. `mostFor` gives the highest
 * mark that a row may have.
 */
export function readDecisions(
  path: string,
  students: readonly Named[],
  mostFor: (student: Named, row: Decision) => number,
): Decisions {
  const refuse = (why: string): Failure =>
    new Failure(`cannot use the decisions ${path}: ${why}`, 2);
  const table = readTable(path, (rows) => rows.findIndex(isHeader), refuse, AS_TYPED);
  if (!table) throw refuse('it needs a column "student" and a column "mark"');
  const twice = ["student", "mark", "comment"].find((name) => columnsOf(table, name).length > 1);
  if (twice) throw refuse(`it has two columns "${twice}"`);
  const lookUp = createLookUp(students);
  const byLabel = new Map<string, Decision>();
  const unused: string[] = [];

  for (const [row, cells] of table.rows.entries()) {
    if (row <= table.headerRow) continue;
    const cellIn = (name: string): string => cells[columnNamed(table, name)] ?? "";
    const refuseLine = (why: string): Failure => refuse(`line ${lineOf(table, row)}: ${why}`);
    const student = cutShort(cellIn("student"));
    const comment = cellIn("comment").trim();
    if (!tidy(cellIn("mark"))) {
      if (comment) unused.push(`${student} (line ${lineOf(table, row)})`);
      continue;
    }
    const problem = problemWithCommas(table, cells);
    if (problem) throw refuseLine(problem);
    const candidates = lookUp(cellIn("student"));
    const labels = candidates.map(({ label }) => label);
    const [found, another] = candidates;
    if (!found) throw refuseLine(`the class has no student "${student}"`);
    if (another) throw refuseLine(`"${student}" may be any of ${listSome(labels)}`);
    if (byLabel.has(found.label)) throw refuseLine(`"${student}" already has a mark`);
    const decision = { mark: markIn(cellIn("mark")), comment };
    checkMark(cellIn("mark"), mostFor(found, decision), refuseLine);
    byLabel.set(found.label, decision);
  }
  return { byLabel, unused };
}

/** None for `ok`, or for any other cell that is no number. */
function markIn(cell: string): number | undefined {
  const number = numberIn(cell);
  return number === undefined ? undefined : toHundredths(number);
}

function checkMark(cell: string, total: number, refuse: Refuse): void {
  const mark = numberIn(cell);
  if (isNamed(cell, "ok") || (mark !== undefined && mark >= 0 && mark <= total)) return;
  throw refuse(`the mark "${cutShort(cell)}" is no number from 0 to ${total}, and is not "ok"`);
}

/** A comma that was meant to be in a mark or in a comment has cut that cell in two. */
function problemWithCommas(table: Table, cells: Cells): string | undefined {
  const { header, delimiter } = table;
  const markColumn = columnNamed(table, "mark");
  const [mark, next] = cells.slice(markColumn).map(tidy);
  const isTextNext = isNamed(header[markColumn + 1] ?? "comment", "comment");
  if (delimiter === "," && isTextNext && numberIn(`${mark},${next}`) !== undefined) {
    return `"${mark},${next}" may be one mark, or the mark ${mark} with the comment ${next}; write ${mark}.${next}, or put a word in the comment`;
  }
  if (!cells.slice(header.length).some(tidy)) return undefined;
  return `it has more cells than there are columns; put quotes around a cell with "${delimiter}" in it`;
}

function isHeader(cells: Cells): boolean {
  return ["student", "mark"].every((name) => cells.some((cell) => isNamed(cell, name)));
}

function columnsOf({ header }: Table, name: string): number[] {
  return header.flatMap((cell, n) => (isNamed(cell, name) ? n : []));
}

/**
 * Gives the students that a cell may mean. The cell is tried as a label first, then as a name in the
 * summary, and then as an id or a name.
 */
function createLookUp(students: readonly Named[]): (cell: string) => readonly Named[] {
  // A spreadsheet may trim a label, or drop the apostrophe of `'=1+1`.
  const loosely = (cell: string): string => tidy(cell).replace(/^'/, "");
  const exact = groupBy(students, ({ label }) => printable(label));
  const loose = groupBy(students, ({ label }) => loosely(printable(label)));
  const asShown = groupBy(students, ({ shownName }) => loosely(printable(shownName)));
  const byId = groupBy(students, ({ id = "" }) => id);
  const byLetters = groupBy(students, ({ label, name = label }) => lettersOf(name));

  function named(cell: string): readonly Named[] {
    const alike: readonly Named[] = byLetters.get(lettersOf(cell)) ?? [];
    return alike.filter(({ label, name = label }) => namesAgree(name, cell));
  }
  return (cell) => {
    if (!tidy(cell)) return [];
    return (
      exact.get(cell) ??
      loose.get(loosely(cell)) ??
      asShown.get(loosely(cell)) ??
      byId.get(tidy(cell)) ??
      named(cell)
    );
  };
}
