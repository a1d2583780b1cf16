// upload-changes.csv: only the rows that get a mark, and only the columns that the site needs.
// Canvas erases a mark for each blank cell that it is given, and Moodle writes back any comment.
import { stringify } from "csv-stringify/sync";
import type { Gradebook } from "./gradebook";

/** `100,00` */
const DECIMAL_COMMA = /^\d+,\d\d?$/;

/** The `marks` are by the index of their row. */
export function formatUpload(gradebook: Gradebook, marks: ReadonlyMap<number, number>): string {
  const { rows, headerRow, pointsRow, markColumn, uploadColumns, isMoodle } = gradebook;
  const point = hasDecimalCommas(gradebook) ? "," : ".";
  const header = rows[headerRow] ?? [];
  const top = pointsRow ? [header, pointsRow] : [header];
  const topRows = top.map((cells) => uploadColumns.map((n) => cells[n] ?? ""));
  const markedRows = rows.flatMap((cells, row) => {
    const mark = marks.get(row)?.toString().replace(".", point);
    if (mark === undefined) return [];
    return [uploadColumns.map((n) => (n === markColumn ? mark : (cells[n] ?? "")))];
  });
  return stringify([...topRows, ...markedRows], {
    delimiter: isMoodle ? gradebook.delimiter : delimiterForCanvas(gradebook),
    // Canvas takes a byte-order mark for a part of the first column's name.
    bom: isMoodle && gradebook.hasByteOrderMark,
    record_delimiter: gradebook.lineEnd,
    // A cell with any line end needs quotes, and not only one with the file's own.
    quoted_match: /[\r\n]/,
  });
}

/** Canvas does not accept tabs. */
function delimiterForCanvas(gradebook: Gradebook): string {
  if (gradebook.delimiter !== "\t") return gradebook.delimiter;
  return hasDecimalCommas(gradebook) ? ";" : ",";
}

function hasDecimalCommas({ delimiter, rows }: Gradebook): boolean {
  return delimiter !== "," && rows.flat().some((cell) => DECIMAL_COMMA.test(cell));
}
