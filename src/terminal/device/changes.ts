// The codes that turn one frame into the next. Little output keeps a slow link quick.
import { STYLE_CODE, widthOf } from "./text";

const CSI = "\x1b[";
/** Matches a row of a board, in which every character is one column wide. */
const BOARD_ROW = /^(?!.*[a-z]{2})[ -~·▀▄]*$/i;

/** A line's characters, and the style that each is drawn in. */
type Cells = { text: string; styles: string[] };

export function changesBetween(before: string[], after: string[], columns: number): string {
  const changes = after.map((line, row) => {
    const old = before[row];
    // The last line leaves the cursor at its end.
    const isLast = row === after.length - 1;
    if (line === old && !isLast) return "";
    const from = cellsOf(old ?? "");
    const to = cellsOf(line);
    const isBoardRow = BOARD_ROW.test(from.text) && BOARD_ROW.test(to.text);
    if (old !== undefined && isBoardRow && !isLast) return patch(from, to, row);
    // Erasing the rest of a full line would take its last character.
    return `${CSI}${row + 1};1H${line}${widthOf(to.text) < columns ? `${CSI}K` : ""}`;
  });
  return changes.join("");
}

/** Writes only the characters that differ. */
function patch(before: Cells, after: Cells, row: number): string {
  let text = "";
  let cursor = -1;
  let currentStyle = "0";
  for (let x = 0; x < Math.max(before.text.length, after.text.length); x++) {
    const style = after.styles[x] ?? "0";
    const char = after.text[x] ?? " ";
    if (style === (before.styles[x] ?? "0") && char === (before.text[x] ?? " ")) continue;
    if (x !== cursor) text += `${CSI}${row + 1};${x + 1}H`;
    text += style === currentStyle ? char : `${CSI}0;${style}m${char}`;
    cursor = x + 1;
    currentStyle = style;
  }
  return currentStyle === "0" ? text : `${text}${CSI}0m`;
}

function cellsOf(line: string): Cells {
  const cells: Cells = { text: "", styles: [] };
  // Text and styles take turns here, since `split` keeps the pattern's group.
  const parts = line.split(STYLE_CODE);
  for (let n = 0; n < parts.length; n += 2) {
    cells.text += parts[n];
    while (cells.styles.length < cells.text.length) cells.styles.push(parts[n - 1] ?? "0");
  }
  return cells;
}
