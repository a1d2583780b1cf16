// A teacher's CSV file, however a course site or a spreadsheet has saved it.
import { readFileSync } from "node:fs";
import { type Options, parse } from "csv-parse/sync";
import { errorCode, type Failure } from "../../io/failure";

/** A spreadsheet saves with whichever of these its country uses. */
const DELIMITERS = [",", ";", "\t"];
const BYTE_ORDER_MARK = "\ufeff";
const LINE_END = /\r\n?|\n/g;
const SPACES_AFTER_LAST_QUOTE = /(?<=") +$/gm;
/** `97`, `92.50` or `92,5` */
const NUMBER = /^-?\d+(?:[.,]\d+)?$/;

export type Cells = readonly string[];
export type Refuse = (why: string) => Failure;

export interface Table {
  readonly rows: readonly Cells[];
  /** Where the column names are: a title may stand above them. */
  readonly headerRow: number;
  /** Those names, as `tidy` gives them. */
  readonly header: Cells;
  readonly delimiter: string;
  readonly hasByteOrderMark: boolean;
  readonly lineEnd: string;
}

/** Tries each delimiter, and takes one with which `findHeader` finds a row. None if none works. */
export function readTable(
  path: string,
  findHeader: (rows: readonly Cells[]) => number,
  refuse: Refuse,
  options: Options = {},
): Table | undefined {
  const text = readText(path, refuse);
  if (text.trim() === "") throw refuse("it is empty");
  // Under a wrong delimiter, any quoted cell is an error. So the header is looked for first.
  const readings = DELIMITERS.map((delimiter) => {
    const { rows, isBroken } = parseRows(text, { ...options, delimiter });
    return { rows, isBroken, delimiter, headerRow: findHeader(rows) };
  });
  // A file of semicolons may have commas too, but it has fewer of those.
  const [reading] = readings
    .filter(({ headerRow }) => headerRow >= 0)
    .sort((a, b) => b.rows.flat().length - a.rows.flat().length);
  if (!reading) return undefined;
  const { rows, headerRow, delimiter, isBroken } = reading;
  if (isBroken) throw refuse(`line ${lineOf(reading, rows.length)}: its quotes are not in pairs`);
  return {
    rows,
    headerRow,
    header: (rows[headerRow] ?? []).map(tidy),
    delimiter,
    hasByteOrderMark: text.startsWith(BYTE_ORDER_MARK),
    lineEnd: text.match(LINE_END)?.[0] ?? "\n",
  };
}

/** A cell as a person reads it: a no-break space is a space, and spaces at its ends are nothing. */
export function tidy(cell = ""): string {
  return cell.replace(/\s+/g, " ").trim().normalize();
}

export function isNamed(cell: string, name: string): boolean {
  return folded(cell) === folded(name);
}

/** -1 if there is none. */
export function columnNamed({ header }: Table, name: string): number {
  return header.findIndex((cell) => isNamed(cell, name));
}

export function filledCellsOf({ rows, headerRow }: Table, column: number): string[] {
  return rows.slice(headerRow + 1).flatMap((cells) => tidy(cells[column]) || []);
}

/** The same for two cells that differ only in their case and spaces. */
function folded(cell: string): string {
  return tidy(cell).toLowerCase();
}

export function numberIn(cell = ""): number | undefined {
  return NUMBER.test(cell.trim()) ? Number(cell.replace(",", ".")) : undefined;
}

/** The line on which a row begins, from 1. A cell may have line ends in it. */
export function lineOf({ rows }: Pick<Table, "rows">, index: number): number {
  const inCells = rows.slice(0, index).join().match(LINE_END) ?? [];
  return 1 + index + inCells.length;
}

function readText(path: string, refuse: Refuse): string {
  try {
    // Any other encoding would spoil the names.
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(path));
  } catch (error) {
    if (error instanceof TypeError) throw refuse('it is not CSV in UTF-8; save it as "CSV UTF-8"');
    throw refuse(`it cannot be read (${errorCode(error)})`);
  }
}

/** The rows as far as the first quote that is out of place. */
function parseRows(text: string, options: Options): { rows: Cells[]; isBroken: boolean } {
  const rows: Cells[] = [];
  const settings = {
    ...options,
    bom: true,
    relax_column_count: true,
    record_delimiter: ["\r\n", "\n", "\r"],
  };
  function take(found: unknown): undefined {
    const { record, raw } = found as { record: string[]; raw: string };
    // A quote that is never closed takes in the lines after it. So a row of several lines must be
    // strict CSV, and this throws if it is not.
    if (record.some((cell) => cell.match(LINE_END)))
      parse(raw, { ...settings, relax_quotes: false });
    rows.push(record);
  }
  try {
    parse(text.replace(SPACES_AFTER_LAST_QUOTE, ""), { ...settings, raw: true, on_record: take });
    return { rows, isBroken: false };
  } catch {
    return { rows, isBroken: true };
  }
}
