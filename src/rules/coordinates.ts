// Text to cells and ships, and back. Whether they are on the board is for the board to say.
import { type Cell, type Direction, type Rules, type Ship, shipFrom } from "./board";

/** What may stand between words, as the inside of a character class. `\s` has no-break spaces. */
const SEPARATORS = "\\s,;()[\\]";
/** `1,000`, which Java reads as one number. Its comma separates nothing. */
const GROUPED_NUMBER = `[+-]?[1-9]\\d{0,2}(?:,\\d{3})+(?![^${SEPARATORS}])`;
const WORD = new RegExp(`${GROUPED_NUMBER}|[^${SEPARATORS}]+`, "g");
const LETTER_A = 65;
/** No valid answer is nearly this long, and the patterns would be slow on a longer one. */
const MAX_TIDY_LENGTH = 400;

/** A lettered cell, either way round: `b7`, `b 7` or `7b`. */
const CELL = "[a-z] ?\\d+|\\d+ ?[a-z]";
/** The `down` of `down b7`. */
const HEADING_BEFORE = "(?<before>[a-z]{2,}) ";
/** The `down` of `b7 down`, or the `v` of `b7v`. */
const HEADING_AFTER = "(?<after>[a-z]+)";
/** The `to b9` of `b7 to b9`, or the `b9` of `b7 b9`. */
const OTHER_END = `(?:to|through|thru)? ?(?<second>${CELL})`;
/** A cell, alone or with one of those three. */
const SHIP = new RegExp(
  `^(?:${HEADING_BEFORE})??(?<first>${CELL}) ?(?:${HEADING_AFTER}|${OTHER_END})?$`,
);
/** Words that add nothing, as in `from row B column 7 going down`. */
const FILLERS = /\b(?:row|column|col|from|at|going|to the)\b/g;
/** `a1-5`, where the second end leaves out its row. */
const SHORT_RANGE = /^([a-z])(\d+) ?- ?(\d+)$/;
/** What people put in and around a cell, as in `b-7`, `"b7"` or `b7!`. */
const PUNCTUATION = /[-.:/_!'"`{}<>\u2018-\u201d ]+/g;
/** A row and a column with no space between them: `23`, `2-3` or `2x3`. */
const JOINED_DIGITS = /\b(\d)[-:/x]?(\d)\b/gi;

/** `Ｂ７`, as an East Asian keyboard types it. */
const FULL_WIDTH = /[\uff01-\uff5e]/g;
/** `–`, `−`, `→` and the like. */
const DASHES = /[\u2010-\u2015\u2212\u2192\u30fc]/g;
/** The commas and brackets of other scripts, such as `、` and `「`. */
const OTHER_SEPARATORS = /[\u060c\u3001\uff64\u3008-\u3011\u3014-\u301b]/g;

/** Whether a board's rows have letters or numbers. */
type Labels = Pick<Rules, "lettered">;

/** Which way a ship runs from the cell that is named. */
type Heading = Direction | "left" | "up";
/** These may be cut short, down to their first letter. */
const HEADINGS: Record<string, Heading> = {
  across: "across",
  horizontally: "across",
  rightwards: "across",
  downwards: "down",
  vertically: "down",
  leftwards: "left",
  upwards: "up",
};
const COMPASS: Record<string, Heading> = {
  east: "across",
  south: "down",
  west: "left",
  north: "up",
};

/** A line on a lettered board: a cell, alone or with a heading or with a ship's other end. */
export interface Notation {
  readonly start: Cell;
  readonly heading?: Heading;
  readonly end?: Cell;
}

/** Digits of any script and full-width forms as ASCII, and invisible marks left out. */
function plainText(text: string): string {
  if (!/[^\t-~]/.test(text)) return text;
  // Not literals, which would load their Unicode tables at every start.
  const digit = unicodeClass("Nd");
  const invisible = unicodeClass("Default_Ignorable_Code_Point");
  const asciiDigit = (char: string): string => {
    // Unicode lays out every script's digits from 0 to 9, and some such runs adjoin.
    const code = char.codePointAt(0) ?? 0;
    let below = 0;
    while (String.fromCodePoint(code - below - 1).match(digit)) below++;
    return String(below % 10);
  };
  return text
    .replace(/\ufeff/g, " ")
    .replace(invisible, "")
    .replace(FULL_WIDTH, (char) => char.normalize("NFKC"))
    .replace(digit, asciiDigit)
    .replace(DASHES, "-")
    .replace(OTHER_SEPARATORS, " ");
}

function unicodeClass(name: string): RegExp {
  return new RegExp(`\\p{${name}}`, "gu");
}

/** The words of one line, in lower case and without its `#` comment. */
export function splitWords(line: string): string[] {
  // A word of plain letters needs no tidying. This keeps a flood of junk quick.
  if (/^[a-z]+$/.test(line)) return [line];
  const words = plainText(line).replace(/#.*/s, "").toLowerCase().match(WORD) ?? [];
  return words.map((word) => word.replaceAll(",", ""));
}

/** Those words with one space between them, so that `  UNDO ` is `undo`. */
export function normalizeLine(line: string): string {
  return splitWords(line).join(" ");
}

export function isWholeNumber(word: string): boolean {
  return /^[+-]?\d+$/.test(word);
}

/** The numbers on a line, or none if it holds anything else. */
export function parseNumbers(line: string): number[] {
  // Nearly every line is this plain, and then no other pattern has to be compiled.
  const plain = line.split(" ");
  const words = plain.every(isWholeNumber) ? plain : splitWords(line);
  // Adding 0 turns -0 into 0.
  return words.every(isWholeNumber) ? words.map((word) => Number(word) + 0) : [];
}

/** "b4" is row 1, column 3. No other spelling will do. */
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
export function parseCell(rules: Labels, line: string): Cell | undefined {
  if (rules.lettered) {
    const notation = parseNotation(line);
    return notation?.heading || notation?.end ? undefined : notation?.start;
  }
  const numbers = parseNumbers(line);
  return numbers.length === 2 ? { row: numbers[0] ?? 0, column: numbers[1] ?? 0 } : undefined;
}

export function formatCell(rules: Labels, cell: Cell): string {
  return rules.lettered ? formatCellName(cell) : `${cell.row} ${cell.column}`;
}

/** A one-cell ship is its cell. A longer one is a cell and a heading, or its two ends. */
export function parseShip(rules: Labels, line: string, length: number): Ship | undefined {
  const ship = readShip(rules, line, length);
  return ship === "diagonal" ? undefined : ship;
}

export function readShip(
  rules: Labels,
  line: string,
  length: number,
): Ship | "diagonal" | undefined {
  if (length === 1) {
    const cell = parseCell(rules, line);
    if (cell) return [cell];
    if (!rules.lettered) return undefined;
  }
  return shipIn(parseNotation(line), length);
}

function shipIn(notation: Notation | undefined, length: number): Ship | "diagonal" | undefined {
  const { start, heading, end } = notation ?? {};
  if (!start) return undefined;
  const { row, column } = start;
  if (heading === "left") return shipBetween({ row, column: column - length + 1 }, start);
  if (heading === "up") return shipBetween({ row: row - length + 1, column }, start);
  return heading ? shipFrom(start, heading, length) : end && shipBetween(start, end);
}

export function parseNotation(line: string): Notation | undefined {
  const { before, first, after, second } = SHIP.exec(tidy(line))?.groups ?? {};
  const start = readCell(first);
  const end = readCell(second);
  const heading = parseHeading(before ?? after ?? "");
  // Beside the cell there may be one thing, and it must have been understood.
  const given = [before, after, second].filter(Boolean).length;
  const understood = heading || end ? 1 : 0;
  return start && given === understood ? { start, heading, end } : undefined;
}

/** Every cell on a line that holds nothing else, as a person types them: `23` is `2 3` too. */
export function parseTypedCells(rules: Labels, line: string): Cell[] {
  return rules.lettered ? parseCellNames(line) : parseNumberedCells(line);
}

function parseCellNames(line: string): Cell[] {
  const text = tidy(line);
  const names = text.match(new RegExp(CELL, "g")) ?? [];
  const cells = names.flatMap((name) => readCell(name) ?? []);
  const isWholeLine = names.join("").replaceAll(" ", "") === text.replaceAll(" ", "");
  return isWholeLine && cells.length === names.length ? cells : [];
}

function parseNumberedCells(line: string): Cell[] {
  const pair = parseCell({ lettered: false }, line);
  if (pair) {
    // `01 02` is a row and a column, but `01 23` only makes sense as two cells.
    const isTwoCells = /^\d\d \d\d$/.test(normalizeLine(line)) && pair.row + pair.column >= 10;
    if (!isTwoCells) return [pair];
  }
  const numbers = parseNumbers(plainText(line).replace(JOINED_DIGITS, "$1 $2"));
  if (numbers.length % 2 === 1) return [];
  return numbers.flatMap((row, n) => (n % 2 ? [] : { row, column: numbers[n + 1] ?? 0 }));
}

/** Only letters, digits and single spaces, if the rest was punctuation. `A1-5` is `A1 A5`. */
function tidy(line: string): string {
  const text = normalizeLine(line)
    .replace(SHORT_RANGE, "$1$2 $1$3")
    .replace(FILLERS, " ")
    .replace(PUNCTUATION, " ")
    .trim();
  return text.length > MAX_TIDY_LENGTH ? "" : text;
}

function readCell(text = ""): Cell | undefined {
  const letter = /[a-z]/.exec(text)?.[0];
  const digits = /\d+/.exec(text)?.[0];
  return letter && digits ? parseCellName(`${letter}${Number(digits)}`) : undefined;
}

function parseHeading(word: string): Heading | undefined {
  if (Object.hasOwn(COMPASS, word)) return COMPASS[word];
  return word ? Object.entries(HEADINGS).find(([name]) => name.startsWith(word))?.[1] : undefined;
}

function shipBetween(a: Cell, b: Cell): Ship | "diagonal" {
  const start = { row: Math.min(a.row, b.row), column: Math.min(a.column, b.column) };
  if (a.row === b.row) return shipFrom(start, "across", Math.abs(a.column - b.column) + 1);
  if (a.column === b.column) return shipFrom(start, "down", Math.abs(a.row - b.row) + 1);
  return "diagonal";
}
