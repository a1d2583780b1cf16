// Boards whose empty cells are spaces, as in `0 | |@| | | |`. One row cannot tell such a cell from the
// spacing around it. But all of a program's rows together can: its marks stand only in five places.
import { SIZE } from "../common/games";
import { groupBy } from "../common/groups";

/** The sign that is read for such a cell. */
const BLANK = "\u2423";
const MARK = /[@XOxo]/g;
/** A line with a word is no row, and a row with a dash shows its empty cells. */
const WORD_OR_DASH = /[a-np-wyz-]|[A-NP-WYZ]{2}/;

/** Gives a line as a row with a sign for each cell, if it is such a row, and else as it is. */
export type Redraw = (line: string) => string;

/** `lines` are those that a program has printed, each once and without terminal codes. */
export function redrawingFor(lines: readonly string[]): Redraw {
  const marked = lines.filter((line) => line.match(MARK) && !WORD_OR_DASH.test(line));
  const places = commonestPlacesIn(marked);
  const cellsOf = (line: string): string[] => places.map((at) => line[at]?.trim() || BLANK);
  const frameOf = (line: string): string =>
    line
      .split("")
      .map((sign, at) => (places.includes(at) ? " " : sign))
      .join("")
      .trimEnd();

  const withBlanks = marked.filter((line) => cellsOf(line).includes(BLANK));
  if (places.length < SIZE || withBlanks.length < SIZE) return (line) => line;
  // A row without any mark is known by its frame. A blank line has none, and is no row.
  const frames = new Set(withBlanks.map(frameOf).filter((frame) => frame && !frame.match(MARK)));
  return (line) => {
    if (!frames.has(frameOf(line))) return line;
    const label = /\d/.exec(line.slice(0, places[0]))?.[0] ?? "";
    return `${label} ${cellsOf(line).join(" ")}\n`;
  };
}

/** From left to right. */
function commonestPlacesIn(lines: readonly string[]): number[] {
  const all = lines.flatMap((line) => [...line.matchAll(MARK)].map(({ index }) => index));
  const commonestFirst = [...groupBy(all, String).values()].sort((a, b) => b.length - a.length);
  return commonestFirst
    .slice(0, SIZE)
    .map(([place]) => place)
    .sort((a, b) => a - b);
}
