// A course site's own gradebook, as the teacher downloads it: who is in it, and where marks go.
import { Failure } from "../../io/failure";
import {
  type Cells,
  columnNamed,
  isNamed,
  numberIn,
  readTable,
  type Table,
  tidy,
} from "../sheets/csv";
import { isStatus, isWorksheet, type MoodleRow, PARTICIPANT, readWorksheet } from "./worksheet";

const ID_COLUMN = /^(id|identifier)$/i;
/** Canvas has `Student`, or `LastName` and `FirstName`. Moodle has `Full name`. */
const NAME_COLUMN = /^(student|(full|last|first)? ?name)$/i;
/** The `.0` that a spreadsheet may put after an id. */
const NO_FRACTION = /(?<=^\d+)[.,]0+$/;
/** The `812` of `HW3 (812)`, which stays when the assignment is renamed. */
const ASSIGNMENT_ID = /(?<=\()\d+(?=\)$)/;
const TWO_KINDS =
  "it is neither Canvas's gradebook nor Moodle's grading worksheet, which are the two kinds that can be filled in. " +
  'In Canvas, open the Gradebook and choose "Export". ' +
  'In Moodle, turn on "Offline grading worksheet" in the assignment\'s settings, and choose "Download grading worksheet" among its submissions. ' +
  "For another site, leave out --gradebook and copy the marks from grades.csv";

/** One student's row. */
export interface Person extends Partial<MoodleRow> {
  /** Its place in the table. */
  readonly row: number;
  readonly id: string;
  /** Empty if the gradebook has no names. */
  readonly name: string;
  /** What the column for the marks holds now. */
  readonly cell: string;
}

export interface Gradebook extends Table {
  readonly people: readonly Person[];
  readonly markColumn: number;
  /** The same for that column in every download, and in any language. */
  readonly columnKey: string;
  /** How many the site shows of a mark. */
  readonly decimals: number;
  /** The columns that the site needs in an upload, in order. */
  readonly uploadColumns: readonly number[];
  readonly isMoodle: boolean;
  /** Canvas's row `Points Possible`. */
  readonly pointsRow?: Cells;
  /** What the column for the marks is out of, if the gradebook tells. */
  readonly maximum?: number;
}

/** Throws a Failure that names the cause, unless marks can be put into `column`. */
export function readGradebook(path: string, column: string | undefined): Gradebook {
  const refuse = (why: string): Failure =>
    new Failure(`cannot use the gradebook ${path}: ${why}`, 2);
  const table = readTable(path, findHeader, refuse);
  if (!table) throw refuse(TWO_KINDS);
  const { header } = table;
  const idColumn = Math.max(0, header.findIndex(isIdColumn));
  const isWanted = (name: string): boolean => isNamed(name, column ?? "");
  const markColumn = header.findIndex(isWanted);
  const columns = `Its columns are: ${header.map((name) => `"${name}"`).join(", ")}`;
  if (!column?.trim()) throw refuse(`--column must say where the marks go. ${columns}`);
  if (markColumn < 0) throw refuse(`it has no column "${column}". ${columns}`);
  if (header.filter(isWanted).length > 1) throw refuse(`it has two columns "${column}"`);
  if (markColumn === idColumn) throw refuse(`"${column}" holds the ids. ${columns}`);

  const isMoodle = isWorksheet(table, idColumn);
  const nameColumns = findNameColumns(table, { idColumn, markColumn, isMoodle });
  if (nameColumns.includes(markColumn)) throw refuse(`"${column}" holds the names. ${columns}`);
  const people = table.rows.flatMap((cells, row): Person[] => {
    const id = tidy(cells[idColumn]).replace(NO_FRACTION, "");
    if (row <= table.headerRow || !id) return [];
    const name = tidy(nameColumns.map((n) => cells[n]).join(" "));
    const cell = tidy(cells[markColumn]);
    return [{ row, id, name, cell }];
  });
  const gradebook = { ...table, people, markColumn, isMoodle };
  if (isMoodle) {
    const { modifiedColumn, aboutRow, ...worksheet } = readWorksheet(table, markColumn, refuse);
    const participants = people.map((person) => ({ ...person, ...aboutRow(person) }));
    const uploadColumns = [idColumn, ...nameColumns, markColumn, modifiedColumn];
    return { ...gradebook, ...worksheet, people: participants, uploadColumns, columnKey: "Moodle" };
  }

  const abovePeople = table.rows.slice(table.headerRow + 1, people[0]?.row);
  // Canvas may also put a row about posting here, whose first cell is empty.
  const pointsRow = abovePeople.find(([title]) => tidy(title));
  const points = tidy(pointsRow?.[markColumn]);
  const maximum = numberIn(points);
  if (points && maximum === undefined) {
    throw refuse(
      `the column "${column}" is ${points}, so Canvas would ignore its marks. ${columns}`,
    );
  }
  // Canvas needs every column up to `Section`.
  const last = Math.max(columnNamed(table, "Section"), idColumn);
  const uploadColumns = [...header.keys()].filter((n) => n <= last || n === markColumn);
  const title = header[markColumn] ?? "";
  const columnKey = ASSIGNMENT_ID.exec(title)?.[0] ?? title;
  return { ...gradebook, uploadColumns, pointsRow, maximum, columnKey, decimals: 2 };
}

/** A translated worksheet is known by its shape: its header stands right above a participant. */
function findHeader(rows: readonly Cells[]): number {
  const byName = rows.findIndex((row) => row.some(isIdColumn));
  if (byName >= 0) return byName;
  const filled = rows.filter((row) => row.filter(tidy).length > 1);
  const first = filled.findIndex(([id]) => PARTICIPANT.test(tidy(id)));
  return rows.indexOf(filled[first - 1] ?? []);
}

function isIdColumn(name: string): boolean {
  return ID_COLUMN.test(tidy(name));
}

function findNameColumns(
  table: Table,
  { idColumn, markColumn, isMoodle }: { idColumn: number; markColumn: number; isMoodle: boolean },
): number[] {
  const byHeader = table.header.flatMap((name, n) => (NAME_COLUMN.test(name) ? n : []));
  if (byHeader.length > 0) return byHeader;
  // Moodle puts the name after the id, and Canvas before it.
  const beside = isMoodle ? idColumn + 1 : idColumn - 1;
  const hasNone = beside < 0 || beside === markColumn || isStatus(table, beside, markColumn);
  return hasNone ? [] : [beside];
}
