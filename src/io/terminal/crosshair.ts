// The crosshair has no state of its own: it is a reading of the answer's text, and an arrow key
// rewrites that text. So what is shown and what Enter submits cannot differ.
import {
  type Board,
  type Cell,
  checkShip,
  type Direction,
  isOnBoard,
  nextShipLength,
  type Rules,
  type Ship,
} from "../../board";
import {
  formatCell,
  parseCell,
  parseCellName,
  parseNumbers,
  parseShip,
  splitWords,
} from "../../coordinates";
import type { Arrow } from "./keyboard";

/** What a question lets the player point at. */
export interface Target {
  readonly rules: Rules;
  /** Where the crosshair sets out from while the answer names no cell. */
  readonly rest: Cell;
  /** The answer is a column of `rest`'s row. */
  readonly columnOnly?: boolean;
  /** The answer is this board's next ship, which is longer than a cell. */
  readonly placingOn?: Board;
}

export interface Crosshair {
  /** Its row and column are highlighted, even before the answer is whole. */
  readonly cell: Cell;
  /** The answer names the cell, so Enter takes it. */
  readonly aimed: boolean;
  readonly preview?: { readonly ship: Ship; readonly fits: boolean };
}

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;

export function readCrosshair(target: Target, text: string): Crosshair {
  const { rules, rest, placingOn } = target;
  const cell = namedCell(target, text);
  if (!cell || !isOnBoard(rules, cell)) {
    const begun = { row: namedRow(target, text) ?? rest.row, column: rest.column };
    return { cell: isOnBoard(rules, begun) ? begun : rest, aimed: false };
  }
  if (!placingOn) return { cell, aimed: true };
  const ship = parseShip(rules, completeAnswer(target, text), nextShipLength(placingOn)) ?? [cell];
  return { cell, aimed: true, preview: { ship, fits: checkShip(placingOn, ship) === "placed" } };
}

/** The answer after an arrow key. */
export function moveCrosshair(target: Target, text: string, arrow: Arrow): string {
  const { cell, preview } = readCrosshair(target, text);
  const [down, right] = STEPS[arrow];
  const moved = { row: cell.row + down, column: cell.column + right };
  return writeAnswer(target, isOnBoard(target.rules, moved) ? moved : cell, lie(preview?.ship));
}

/** The answer with its ship turned. */
export function turnShip(target: Target, text: string): string {
  const { cell, preview } = readCrosshair(target, text);
  return writeAnswer(target, cell, lie(preview?.ship) === "across" ? "down" : "across");
}

/** `A1` and `A1 do` are previewed as ships, so Enter takes them as those ships. */
export function completeAnswer(target: Target, text: string): string {
  const [start, begun = "", extra] = splitWords(text);
  if (!target.placingOn || !parseCellName(start ?? "") || extra !== undefined) return text;
  const direction = ["across", "down"].find((word) => word.startsWith(begun));
  return direction ? `${start} ${direction}` : text;
}

function namedCell({ rules, rest, columnOnly, placingOn }: Target, text: string): Cell | undefined {
  if (placingOn) return parseCellName(splitWords(text)[0] ?? "");
  return parseCell(rules, columnOnly ? `${rest.row} ${text}` : text);
}

function namedRow({ rules, columnOnly }: Target, text: string): number | undefined {
  if (columnOnly) return undefined;
  return rules.lettered ? parseCellName(`${text.trim()}1`)?.row : parseNumbers(text)[0];
}

function lie([first, second]: Ship = []): Direction {
  return first && second && first.column === second.column ? "down" : "across";
}

function writeAnswer(target: Target, cell: Cell, direction: Direction): string {
  if (target.columnOnly) return String(cell.column);
  const name = formatCell(target.rules, cell);
  return target.placingOn ? `${name} ${direction}` : name;
}
