// A course site's own gradebook: reading the teacher's download, and filling in one column of it.
import { stringify } from "csv-stringify/sync";
import { Failure } from "../../io/failure";
import { countOf } from "../../rules/wording";
import { groupBy } from "../common/groups";
import { readTable, type Table } from "./csv";
import type { Row } from "./gradesCsv";

/** `4711`, Moodle's `Participant 101`, or a spreadsheet's `4711.0`. */
const NUMERIC_ID = /^(?:Participant )?(\d+)(?:[.,]0+)?$/i;
/** `100,00` */
const DECIMAL_COMMA = /^\d+,\d\d?$/;

export interface Gradebook extends Table {
  readonly idColumn: number;
  readonly markColumn: number;
  readonly isMoodle: boolean;
}

export interface Upload {
  readonly text: string;
  readonly filled: number;
  /** Whom it has no mark for, and why, as lines for the summary. */
  readonly leftOut: string[];
}

/** Throws a Failure that names the cause, unless marks can be put into `column`. */
export function readGradebook(path: string, column: string | undefined): Gradebook {
  const refuse = (why: string): Failure =>
    new Failure(`cannot use the gradebook ${path}: ${why}`, 2);
  const table = readTable(path, (rows) => rows.findIndex((row) => row.some(isIdColumn)), refuse);
  if (!table) throw refuse("it has no column ID, as Canvas's has, or Identifier, as Moodle's has");
  const { header } = table;
  const idColumn = header.findIndex(isIdColumn);
  const isWanted = (name: string): boolean => name.toLowerCase() === column?.trim().toLowerCase();
  const markColumn = header.findIndex(isWanted);
  const columns = `Its columns are: ${header.map((name) => `"${name}"`).join(", ")}`;
  if (!column?.trim()) throw refuse(`--column must say where the marks go. ${columns}`);
  if (markColumn < 0) throw refuse(`it has no column "${column}". ${columns}`);
  if (header.filter(isWanted).length > 1) throw refuse(`it has two columns "${column}"`);
  if (markColumn === idColumn) throw refuse(`"${column}" holds the ids. ${columns}`);
  return {
    ...table,
    idColumn,
    markColumn,
    isMoodle: /identifier/i.test(header[idColumn] ?? ""),
  };
}

/** A mark that is for review leaves its cell as it was. */
export function fillIn(gradebook: Gradebook, marks: readonly Row[]): Upload {
  const { idColumn, markColumn, headerRow, delimiter } = gradebook;
  const rows = gradebook.rows.map((row) => [...row]);
  const withId = rows.slice(headerRow + 1).filter((row) => idIn(row[idColumn]));
  const rowsById = groupBy(withId, (row) => idIn(row[idColumn]));
  // One site's numbers mean other students on another.
  const idOf = ({ student }: Row): string =>
    (student.site === "Moodle") === gradebook.isMoodle ? idIn(student.id) : "";
  const marksById = groupBy(marks, idOf);
  const hasDecimalCommas =
    delimiter !== "," && rows.flat().some((cell) => DECIMAL_COMMA.test(cell));
  const forReview: string[] = [];
  const withoutRow: string[] = [];
  const ambiguous: string[] = [];

  for (const mark of marks) {
    const [row, another] = rowsById.get(idOf(mark)) ?? [];
    const { label } = mark.student;
    if (!row) withoutRow.push(label);
    else if (another || marksById.get(idOf(mark))?.length !== 1) ambiguous.push(label);
    else if (mark.review) forReview.push(`${label}: ${mark.review}`);
    else row[markColumn] = String(mark.score).replace(".", hasDecimalCommas ? "," : ".");
  }

  const withoutHandin = withId.filter((row) => !marksById.has(idIn(row[idColumn])));
  const format = {
    delimiter,
    bom: gradebook.hasByteOrderMark,
    record_delimiter: gradebook.lineEnd,
  };
  return {
    // A cell with any line end needs quotes, and not only one with the file's own.
    text: stringify(
      rows.map((row) => Array.from(row, (cell = "") => cell)),
      { ...format, quoted_match: /[\r\n]/ },
    ),
    filled: marks.length - forReview.length - withoutRow.length - ambiguous.length,
    leftOut: [
      ...listed("mark", "left out, for review", forReview),
      ...listed("student", "with no row in the gradebook", withoutRow),
      ...listed("student", "whose id is there twice", ambiguous),
      ...listed(
        "row",
        "with no hand-in",
        withoutHandin.map((row) => describeRow(row, idColumn)),
      ),
    ],
  };
}

function isIdColumn(name: string): boolean {
  return /^(id|identifier)$/i.test(name.trim());
}

function idIn(cell = ""): string {
  return cell.trim().replace(NUMERIC_ID, "$1");
}

/** Its id, and the cell beside that, which both sites fill with the name. */
function describeRow(row: readonly string[], idColumn: number): string {
  return `${row[idColumn === 0 ? 1 : idColumn - 1]} (${row[idColumn]})`;
}

function listed(thing: string, what: string, lines: readonly string[]): string[] {
  if (lines.length === 0) return [];
  return [`${countOf(lines.length, thing)} ${what}:`, ...lines.map((line) => `  ${line}`)];
}
