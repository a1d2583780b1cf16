// Text to cells and ships, and back. Whether they are on the board is for the board to say.
import { type Cell, type Direction, type Rules, type Ship, shipFrom } from "./board";

/** What may stand between words, as the inside of a character class. `\s` has no-break spaces. */
export const SEPARATORS = "\\s,;()";
const WORD = new RegExp(`[^${SEPARATORS}]+`, "g");
const LETTER_A = 65;

/** The words of one line, in lower case and without its `#` comment. */
export function splitWords(line: string): string[] {
  return line.replace(/#.*/s, "").toLowerCase().match(WORD) ?? [];
}

export function isWholeNumber(word: string): boolean {
  return /^[+-]?\d+$/.test(word);
}

/** The numbers on a line, or none if it holds anything else. */
export function parseNumbers(line: string): number[] {
  const words = splitWords(line);
  // Adding 0 turns -0 into 0.
  return words.every(isWholeNumber) ? words.map((word) => Number(word) + 0) : [];
}

/** "b4" is row 1, column 3. */
export function parseCellName(text: string): Cell | undefined {
  if (!/^[a-z][1-9]\d?$/i.test(text)) return undefined;
  return { row: text.toUpperCase().charCodeAt(0) - LETTER_A, column: Number(text.slice(1)) - 1 };
}

export function rowLetter(row: number): string {
  return String.fromCharCode(LETTER_A + row);
}

export function formatCellName(cell: Cell): string {
  return `${rowLetter(cell.row)}${cell.column + 1}`;
}

/** `2 3` or `C4`, whichever the rules use. */
export function parseCell(rules: Rules, line: string): Cell | undefined {
  if (rules.lettered) return parseCellName(splitWords(line).join(" "));
  const [row, column, extra] = parseNumbers(line);
  if (row === undefined || column === undefined || extra !== undefined) return undefined;
  return { row, column };
}

export function formatCell(rules: Rules, cell: Cell): string {
  return rules.lettered ? formatCellName(cell) : `${cell.row} ${cell.column}`;
}

export function parseDirection(word: string): Direction | undefined {
  if (word === "across" || word === "h") return "across";
  return word === "down" || word === "v" ? "down" : undefined;
}

/** A one-cell ship is its cell. A longer one is `A1 across`, `A1 down`, or its two ends. */
export function parseShip(rules: Rules, line: string, length: number): Ship | undefined {
  if (length === 1) {
    const cell = parseCell(rules, line);
    return cell && [cell];
  }
  const [first = "", second = "", extra] = splitWords(line);
  const start = parseCellName(first);
  if (!start || extra !== undefined) return undefined;
  const direction = parseDirection(second);
  if (direction) return shipFrom(start, direction, length);
  const end = parseCellName(second);
  return end && shipBetween(start, end);
}

function shipBetween(a: Cell, b: Cell): Ship | undefined {
  const start = { row: Math.min(a.row, b.row), column: Math.min(a.column, b.column) };
  if (a.row === b.row) return shipFrom(start, "across", Math.abs(a.column - b.column) + 1);
  if (a.column === b.column) return shipFrom(start, "down", Math.abs(a.row - b.row) + 1);
  return undefined;
}
