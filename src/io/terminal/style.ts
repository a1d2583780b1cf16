// Colours, and the measuring of text that may have them.
import { stripVTControlCharacters, styleText } from "node:util";

export type Style = Parameters<typeof styleText>[0];

export function paint(style: Style, text: string): string {
  // Node's own check is skipped: it also turns colours off wherever CI is set.
  if (process.env.NO_COLOR || text === "") return text;
  return styleText(style, text, { validateStream: false });
}

export function widthOf(text: string): number {
  return stripVTControlCharacters(text).length;
}

export function padTo(width: number, text: string): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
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
