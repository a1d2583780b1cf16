// The teacher's own marks, from --decisions. Each takes the place of the grader's.
import { Failure, printable } from "../../io/failure";
import { cutShort } from "../common/explanation";
import { groupBy } from "../common/groups";
import { toHundredths } from "../common/rubric";
import { reviewOf } from "../marking/gradeGames";
import { type Cells, isNamed, lineOf, numberIn, readTable, type Table, tidy } from "./csv";
import type { Row } from "./gradesCsv";

export interface Decision {
  readonly mark: number;
  readonly comment: string;
}

/** By the students' labels. Throws a Failure that names the line, unless every mark can be used. */
export function readDecisions(
  path: string,
  labels: readonly string[],
  total: number,
): Map<string, Decision> {
  const refuse = (why: string): Failure =>
    new Failure(`cannot use the decisions ${path}: ${why}`, 2);
  const table = readTable(path, (rows) => rows.findIndex(isHeader), refuse);
  if (!table) throw refuse('it needs a column "student" and a column "mark"');
  const twice = ["student", "mark", "comment"].find((name) => columnsOf(table, name).length > 1);
  if (twice) throw refuse(`it has two columns "${twice}"`);
  const labelsFor = createLookUp(labels);
  const decisions = new Map<string, Decision>();

  for (const [row, cells] of table.rows.entries()) {
    const cellIn = (name: string): string => cells[columnsOf(table, name)[0] ?? -1] ?? "";
    if (row <= table.headerRow || !tidy(cellIn("mark"))) continue;
    const refuseLine = (why: string): Failure => refuse(`line ${lineOf(table, row)}: ${why}`);
    if (cells.slice(table.header.length).some(tidy)) {
      throw refuseLine(
        `it has more cells than there are columns; put quotes around a cell with "${table.delimiter}" in it`,
      );
    }
    const student = cutShort(cellIn("student"));
    const [label, another] = labelsFor(cellIn("student"));
    if (label === undefined) throw refuseLine(`the class has no student "${student}"`);
    if (another !== undefined) throw refuseLine(`"${student}" may be one of two students`);
    if (decisions.has(label)) throw refuseLine(`"${student}" already has a mark`);
    const mark = numberIn(cellIn("mark"));
    if (mark === undefined || mark < 0 || mark > total) {
      throw refuseLine(`the mark "${cutShort(cellIn("mark"))}" is no number from 0 to ${total}`);
    }
    decisions.set(label, { mark: toHundredths(mark), comment: cellIn("comment").trim() });
  }
  return decisions;
}

/** The decision settles any review. The note keeps all that the grader gave. */
export function decided(row: Row, decision: Decision | undefined): Row {
  if (!decision) return row;
  const review = reviewOf(row);
  const note = [
    `The grader gave ${row.score}.`,
    review && `It asked for a review: ${review}`,
    row.note,
  ];
  return {
    ...row,
    score: decision.mark,
    note: note.filter(Boolean).join(" "),
    doubts: [],
    isDecided: true,
  };
}

function isHeader(cells: Cells): boolean {
  return ["student", "mark"].every((name) => cells.some((cell) => isNamed(cell, name)));
}

function columnsOf({ header }: Table, name: string): number[] {
  return header.flatMap((cell, n) => (isNamed(cell, name) ? n : []));
}

/** The labels that a cell may mean. A spreadsheet may trim it, or drop the apostrophe of `'=1+1`. */
function createLookUp(labels: readonly string[]): (cell: string) => readonly string[] {
  const loosely = (cell: string): string => tidy(cell).replace(/^'/, "");
  const exact = groupBy(labels, printable);
  const loose = groupBy(labels, (label) => loosely(printable(label)));
  return (cell) => exact.get(cell) ?? loose.get(loosely(cell)) ?? [];
}
