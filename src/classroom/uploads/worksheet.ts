// Moodle's grading worksheet. Its headers are translated, so its columns are known by their shape.
import { groupBy } from "../../grader/common/groups";
import {
  columnNamed,
  filledCellsOf,
  isNamed,
  numberIn,
  type Refuse,
  type Table,
  tidy,
} from "../sheets/csv";

/** The `50` of `97.50` or `97,50`. */
const DECIMALS = /(?<=[.,])\d+$/;
/** Moodle's id in any language: `Participant 101` or `Teilnehmer/in101`. */
export const PARTICIPANT = /^(?<word>\p{L}\D*)(?<number>\d+)$/u;
/** `-`, or a time in any language. That has a day or a year, an hour and a minute. */
const TIME = /^(?:-|(?:\P{Nd}{0,30}\p{Nd}{1,4}(?!\p{Nd})){3,7}\P{Nd}{0,30})$/u;
/** "No", as Moodle's language packs have it. None of these is "yes" in another language. */
// biome-ignore format: one word a line would fill the screen
const WORDS_FOR_NO = [
  "No", "Nein", "Non", "Não", "Nee", "Nej", "Ne", "Nu", "Ez", "Hayır",
  "Нет", "Ні", "Όχι", "لا", "نہیں", "否", "아니오",
];
/** If this many rows have the same cell, that column does not hold names. */
const TOO_MANY_NAMESAKES = 3;

/** Its first column is the id, and every id is one and the same word before a number. */
export function isWorksheet(table: Table, idColumn: number): boolean {
  if (columnNamed(table, "Identifier") === idColumn) return true;
  const words = filledCellsOf(table, idColumn).map((id) => participantOf(id).word);
  const isOneWord = words.length > 0 && words.every((word) => word && word === words[0]);
  return idColumn === 0 && isOneWord;
}

function participantOf(id: string): MoodleRow["participant"] {
  const { word = "", number = id } = PARTICIPANT.exec(id)?.groups ?? {};
  return { word, number };
}

export interface MoodleRow {
  /** The two parts of its id: `Participant` and `101`. */
  readonly participant: { readonly word: string; readonly number: string };
  /** Its cell of `Grade can be changed`, in the site's language. */
  readonly changeable: string;
  /** The teacher has saved something for it, with or without a grade. */
  readonly isModified: boolean;
}

interface Worksheet {
  /** `Last modified (grade)`, without which Moodle takes no upload. */
  readonly modifiedColumn: number;
  readonly maximum?: number;
  readonly decimals: number;
  aboutRow(person: { row: number; id: string }): MoodleRow;
}

export function readWorksheet(table: Table, markColumn: number, refuse: Refuse): Worksheet {
  const byName = columnsByName(table, markColumn);
  const columns = byName ?? columnsByShape(table, markColumn);
  const { modifiedColumn, maximumColumn, changeableColumn } = columns;
  const [cell, another] = new Set(filledCellsOf(table, maximumColumn));
  const isOneMaximum = cell !== undefined && another === undefined;
  if (modifiedColumn < 0 || !(byName || isOneMaximum)) {
    throw refuse(
      `"${table.header[markColumn]}" is not followed by the columns that follow "Grade" in Moodle's grading worksheet, so "Last modified (grade)" cannot be found for certain. Check --column, or download the worksheet again, in English, and leave its columns as they are`,
    );
  }
  const maximum = numberIn(cell);
  if (cell !== undefined && maximum === undefined) {
    throw refuse(
      `the assignment is marked on the scale "${cell}", so Moodle would skip every number. In its settings, change the type of grade to "Point". If it has points already, download the worksheet again with the site set to English`,
    );
  }
  // The maximum has as many decimals as a grade, unless a spreadsheet has dropped its zeros.
  const numbers = [cell ?? "100.00", ...filledCellsOf(table, markColumn)];
  const decimals = Math.max(...numbers.map((number) => DECIMALS.exec(number)?.[0].length ?? 0));
  const aboutRow: Worksheet["aboutRow"] = ({ row, id }) => ({
    participant: participantOf(id),
    changeable: tidy(table.rows[row]?.[changeableColumn]),
    isModified: tidy(table.rows[row]?.[modifiedColumn]) !== "-",
  });
  return { modifiedColumn, maximum, decimals, aboutRow };
}

/** Whether this cell of `Grade can be changed` says that the grade is locked or overridden. */
export function saysLocked(changeable = ""): boolean {
  return WORDS_FOR_NO.some((word) => isNamed(changeable, word));
}

/** Each is -1 if it is not there. */
interface Columns {
  readonly modifiedColumn: number;
  /** `Maximum Grade`, or `Scale` in its place. */
  readonly maximumColumn: number;
  /** `Grade can be changed` */
  readonly changeableColumn: number;
}

function columnsByName(table: Table, markColumn: number): Columns | undefined {
  const modifiedColumn = columnNamed(table, "Last modified (grade)");
  if (modifiedColumn < 0 || columnNamed(table, "Grade") !== markColumn) return undefined;
  const maximumColumn = Math.max(columnNamed(table, "Maximum Grade"), columnNamed(table, "Scale"));
  return {
    modifiedColumn,
    maximumColumn,
    changeableColumn: columnNamed(table, "Grade can be changed"),
  };
}

/**
 * After the grade come its maximum, perhaps a workflow state, "Grade can be changed", the
 * submission's time, perhaps its online text, and the grade's time.
 */
function columnsByShape(table: Table, markColumn: number): Columns {
  const people = filledCellsOf(table, 0).length;
  const holdsTimes = (column: number): boolean =>
    filledCellsOf(table, column).filter((cell) => TIME.test(cell)).length === people;
  const submitted = [markColumn + 3, markColumn + 4].find(holdsTimes);
  const [modified, another] = submitted ? [submitted + 1, submitted + 2].filter(holdsTimes) : [];
  const isSure = modified !== undefined && another === undefined;
  return {
    modifiedColumn: isSure ? modified : -1,
    maximumColumn: markColumn + 1,
    changeableColumn: (submitted ?? 0) - 1,
  };
}

/** In blind marking, the column after the id is the status. We know it by its repeated values. */
export function isStatus(table: Table, column: number, markColumn: number): boolean {
  if (columnNamed(table, "Status") === column) return true;
  const cells = filledCellsOf(table, column);
  const isUsual = ({ length }: string[]): boolean =>
    length > cells.length / 2 && length >= TOO_MANY_NAMESAKES;
  return column + 1 === markColumn && [...groupBy(cells, String).values()].some(isUsual);
}
