// Reads the file of --decisions.
import { cutShort, listSome } from "../../grader/common/explanation";
import { toHundredths } from "../../grader/common/rubric";
import { Failure } from "../../io/failure";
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
import type { Decision } from "./decision";
import { createOwnerFinder, type KnownOwners, type Named } from "./owners";

/** People type a space after a comma, and quotes within a comment. */
const AS_TYPED = { ltrim: true, relax_quotes: true };

const COLUMNS = ["student", "mark", "comment", "checked"];

export interface Decisions {
  /** By their students' keys. */
  readonly byKey: ReadonlyMap<string, Decision>;
  readonly rowOwners: KnownOwners["rowOwners"];
  /** Each row whose student has left the class, as that student and its line. */
  readonly waiting: readonly string[];
  /** The same for each row that has a comment but no mark. */
  readonly unused: readonly string[];
}

/**
 * Throws a Failure that names the line, unless every mark can be used. `mostFor` gives the highest
 * mark that a row may have.
 */
export function readDecisions(
  path: string,
  students: readonly Named[],
  known: KnownOwners,
  mostFor: (key: string, row: Decision) => number,
): Decisions {
  const refuse = (why: string): Failure =>
    new Failure(`cannot use the decisions ${path}: ${why}`, 2);
  const table = readTable(path, (rows) => rows.findIndex(isHeader), refuse, AS_TYPED);
  if (!table) throw refuse('it needs a column "student" and a column "mark"');
  const twice = COLUMNS.find((name) => columnsOf(table, name).length > 1);
  if (twice) throw refuse(`it has two columns "${twice}"`);
  const findOwners = createOwnerFinder(students, known);
  const present = new Set(students.map(({ key }) => key));
  const byKey = new Map<string, Decision>();
  const rowOwners = new Map<string, string>();
  const waiting: string[] = [];
  const unused: string[] = [];

  for (const [row, cells] of table.rows.entries()) {
    if (row <= table.headerRow) continue;
    const cellIn = (name: string): string => cells[columnNamed(table, name)] ?? "";
    const refuseLine = (why: string): Failure => refuse(`line ${lineOf(table, row)}: ${why}`);
    const student = cutShort(cellIn("student"));
    const comment = cellIn("comment").trim();
    const describe = (): string => `${student} (line ${lineOf(table, row)})`;
    if (!tidy(cellIn("mark"))) {
      if (comment) unused.push(describe());
      continue;
    }
    const problem = problemWithCommas(table, cells);
    if (problem) throw refuseLine(problem);
    const candidates = findOwners(cellIn("student"));
    const labels = candidates.map(({ label }) => label);
    const [found, another] = candidates;
    if (!found) throw refuseLine(`the class has no student "${student}"`);
    if (another) throw refuseLine(`"${student}" may be any of ${listSome(labels)}`);
    if (byKey.has(found.key)) throw refuseLine(`"${student}" already has a mark`);
    const checked = tidy(cellIn("checked")) || undefined;
    const decision = { mark: markIn(cellIn("mark")), comment, checked };
    checkMark(cellIn("mark"), mostFor(found.key, decision), refuseLine);
    byKey.set(found.key, decision);
    rowOwners.set(cellIn("student"), found.key);
    if (!present.has(found.key)) waiting.push(describe());
  }
  return { byKey, rowOwners, waiting, unused };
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
