// The two files to upload: the teacher's whole gradebook, and only what has changed in it.
import { stringify } from "csv-stringify/sync";
import { type Cells, isNamed } from "./csv";
import type { Gradebook } from "./gradebook";

/** `100,00` */
const DECIMAL_COMMA = /^\d+,\d\d?$/;

/** By the index of their row. */
type Marks = ReadonlyMap<number, number>;

export function formatWhole(gradebook: Gradebook, marks: Marks): string {
  return formatRows(rowsWith(marks, gradebook), gradebook);
}

/** Canvas erases a mark for each blank cell that it is given, so it is given no other marks' cells. */
export function formatChanges(gradebook: Gradebook, marks: Marks): string {
  const { rows, headerRow, pointsRow, isMoodle } = gradebook;
  const changed = rowsWith(marks, gradebook).filter((_, row) => marks.has(row));
  const header = rows[headerRow] ?? [];
  if (isMoodle) return formatRows([header, ...changed], gradebook);

  const columns = columnsForCanvas(gradebook);
  const top = pointsRow ? [header, pointsRow] : [header];
  const narrow = [...top, ...changed].map((cells) => columns.map((n) => cells[n] ?? ""));
  return formatRows(narrow, { ...gradebook, delimiter: delimiterForCanvas(gradebook) });
}

/** Those that say who a student is, up to `Section`, and the one for the marks. */
function columnsForCanvas({ header, idColumn, markColumn }: Gradebook): number[] {
  const section = header.findIndex((name) => isNamed(name, "Section"));
  const last = Math.max(section, idColumn);
  return [...header.keys()].filter((n) => n <= last || n === markColumn);
}

/** It takes no tabs. */
function delimiterForCanvas(gradebook: Gradebook): string {
  if (gradebook.delimiter !== "\t") return gradebook.delimiter;
  return hasDecimalCommas(gradebook) ? ";" : ",";
}

function rowsWith(marks: Marks, gradebook: Gradebook): Cells[] {
  const { rows, markColumn } = gradebook;
  const point = hasDecimalCommas(gradebook) ? "," : ".";
  return rows.map((cells, row) => {
    const mark = marks.get(row);
    if (mark === undefined) return cells;
    // A row may end before that column.
    const length = Math.max(cells.length, markColumn + 1);
    const padded = Array.from({ length }, (_, n) => cells[n] ?? "");
    return padded.with(markColumn, String(mark).replace(".", point));
  });
}

function hasDecimalCommas({ delimiter, rows }: Gradebook): boolean {
  return delimiter !== "," && rows.flat().some((cell) => DECIMAL_COMMA.test(cell));
}

function formatRows(rows: Cells[], { delimiter, hasByteOrderMark, lineEnd }: Gradebook): string {
  return stringify(rows, {
    delimiter,
    bom: hasByteOrderMark,
    record_delimiter: lineEnd,
    // A cell with any line end needs quotes, and not only one with the file's own.
    quoted_match: /[\r\n]/,
  });
}
