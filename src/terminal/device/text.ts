// Measuring and arranging text that may have colours and wide characters.

/** Such as `ESC[1;38;5;32m`. The group is its numbers. */
export const STYLE_CODE = new RegExp(`${"\x1b"}\\[([\\d;]*)m`, "g");
const CODE_OR_CHARACTER = new RegExp(`${STYLE_CODE.source}|.`, "gu");
/** Terminals measure by code point, so that is done here too, and not by grapheme. */
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/gu;
/** Chinese, Japanese and Korean characters, full-width forms, and emoji other than flags. */
const DOUBLE_WIDTH =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3ffff}]|(?!\p{RI})\p{Emoji_Presentation}/gu;

/** ASCII and the blocks that pictures are made of: each is one column wide. */
const ALL_NARROW = /^[ -~·▀-▟]*$/;

export function widthOf(text: string): number {
  const bare = text.replace(STYLE_CODE, "");
  if (ALL_NARROW.test(bare)) return bare.length;
  return [...bare.replace(ZERO_WIDTH, "").replace(DOUBLE_WIDTH, "  ")].length;
}

export function padTo(width: number, text: string): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function centre(width: number, text: string): string {
  return " ".repeat(Math.max(0, Math.floor((width - widthOf(text)) / 2))) + text;
}

/** Joins pieces into as few lines as `width` allows, without breaking a piece. */
export function wrap(pieces: readonly string[], separator: string, width: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const joined = `${lines.at(-1)}${separator}${piece}`;
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(piece);
  }
  return lines;
}

export function wrapWords(text: string, width: number): string[] {
  return wrap(text.split(" "), " ", width);
}

/** Plain text, cut short with an ellipsis if it is wider than `width`. */
export function clip(width: number, text: string): string {
  if (widthOf(text) <= width) return text;
  const kept = [...text].slice(0, Math.max(0, 2 * width));
  while (kept.length > 0 && widthOf(kept.join("")) >= width) kept.pop();
  return `${kept.join("")}…`;
}

/** A line that may have colours, without what lies past `width`. */
export function cutTo(width: number, line: string): string {
  if (widthOf(line) <= width) return line;
  let kept = "";
  let used = 0;
  for (const piece of line.match(CODE_OR_CHARACTER) ?? []) {
    used += widthOf(piece);
    // Every code stays, so that the line's last colour is still ended.
    if (used <= width || piece.startsWith("\x1b")) kept += piece;
  }
  return kept;
}

export function blanks(count: number): string[] {
  return Array(Math.max(0, Math.floor(count))).fill("");
}

/** Columns of lines, each starting at its place in `lefts`. */
export function sideBySide(columns: readonly string[][], lefts: readonly number[]): string[] {
  const lines: string[] = [];
  for (const [index, column] of columns.entries()) {
    for (const [n, text] of column.entries()) {
      lines[n] = padTo(lefts[index] ?? 0, lines[n] ?? "") + text;
    }
  }
  return lines;
}

export function indent(left: number, lines: readonly string[]): string[] {
  return lines.map((line) => " ".repeat(Math.max(0, left)) + line);
}
