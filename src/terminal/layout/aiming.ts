// The crosshair has no state of its own: it is a reading of the answer's text, and an arrow key
// rewrites that text. So what is shown and what Enter submits cannot differ.
import { type Cell, type Direction, isOnBoard, refuseShip, type Ship } from "../../rules/board";
import {
  formatCell,
  parseCell,
  parseCellName,
  parseNotation,
  parseNumbers,
  parseShip,
  parseTypedCells,
} from "../../rules/coordinates";
import type { Target, View } from "../../rules/view";
import type { Arrow } from "../device/keys";
import type { Crosshair } from "../drawing/pen";

/** A target, with the grid that it is on. */
export interface Field extends Target {
  readonly rows: number;
  readonly columns: number;
  readonly lettered: boolean;
}

const STEPS: Record<Arrow, Cell> = {
  up: { row: -1, column: 0 },
  down: { row: 1, column: 0 },
  left: { row: 0, column: -1 },
  right: { row: 0, column: 1 },
};
/** Up to the end of the first number: the `B4` of `B4 dow`. */
const FIRST_CELL = /^\D*\d+/;

export function fieldOf({ target, panels, lettered = false }: View): Field | undefined {
  const grid = panels.find(({ active }) => active)?.grid ?? [];
  return target && { ...target, rows: grid.length, columns: grid[0]?.length ?? 0, lettered };
}

export function readCrosshair(field: Field, text: string): Crosshair {
  const named = namedCell(field, text);
  const aimed = named !== undefined && isOnBoard(field, named);
  const cell = aimed ? named : restingCell(field, text);
  if (!aimed || !field.ship || !field.lettered) return { cell, aimed };

  const { length, board } = field.ship;
  const ship = parseShip(field, completeAnswer(field, text), length) ?? [cell];
  return { cell, aimed, preview: { ship, fits: !refuseShip(board, ship) } };
}

/** The answer after an arrow key. */
export function moveCrosshair(field: Field, text: string, arrow: Arrow): string {
  const { cell } = readCrosshair(field, text);
  const step = STEPS[arrow];
  const moved = { row: cell.row + step.row, column: cell.column + step.column };
  return aimAt(field, text, isOnBoard(field, moved) ? moved : cell);
}

/** The answer that names `cell`. A ship keeps its direction. */
export function aimAt(field: Field, text: string, cell: Cell): string {
  return writeAnswer(field, cell, directionOf(readCrosshair(field, text).preview?.ship));
}

export function canTurn(field: Field): boolean {
  return (field.ship?.length ?? 1) > 1;
}

/** The answer with its ship turned. */
export function turnShip(field: Field, text: string): string {
  const { cell, preview } = readCrosshair(field, text);
  return writeAnswer(field, cell, directionOf(preview?.ship) === "across" ? "down" : "across");
}

/** Enter takes what is shown: `A1` is previewed as a ship across, and `23` as the cell `2 3`. */
export function completeAnswer(field: Field, text: string): string {
  const [cell, another] = parseTypedCells(field, text);
  return cell && !another && field.only !== "name" ? writeWhole(field, cell, "across") : text;
}

function namedCell(field: Field, text: string): Cell | undefined {
  if (field.only === "name") return parseCellName(text.trim());
  if (field.only === "column") {
    return parseTypedCells(field, text).at(-1) ?? parseCell(field, `${field.rest.row} ${text}`);
  }
  if (!field.ship || !field.lettered) return parseTypedCells(field, text).at(-1);
  // Whatever is being typed after a ship's first cell, that cell stays put.
  return (parseNotation(text) ?? parseNotation(FIRST_CELL.exec(text)?.[0] ?? ""))?.start;
}

/** An answer that names only a row so far moves the crosshair to that row. */
function restingCell(field: Field, text: string): Cell {
  const begun = { row: namedRow(field, text) ?? field.rest.row, column: field.rest.column };
  return isOnBoard(field, begun) ? begun : field.rest;
}

function namedRow({ lettered, only }: Field, text: string): number | undefined {
  if (only === "column") return undefined;
  return lettered ? parseNotation(`${text}1`)?.start.row : parseNumbers(text)[0];
}

function directionOf([first, second]: Ship = []): Direction {
  return first && second && first.column === second.column ? "down" : "across";
}

function writeAnswer(field: Field, cell: Cell, direction: Direction): string {
  const isColumnEnough = field.only === "column" && cell.row === field.rest.row;
  return isColumnEnough ? String(cell.column) : writeWhole(field, cell, direction);
}

function writeWhole(field: Field, cell: Cell, direction: Direction): string {
  return canTurn(field) ? `${formatCell(field, cell)} ${direction}` : formatCell(field, cell);
}
