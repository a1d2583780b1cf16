// One player's waters: cells and ships, and what placing and firing do to them. No I/O.
import type { Switches } from "./switches";

export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** The cells that a ship covers, from its top or left end. */
export type Ship = readonly Cell[];
export type Direction = "across" | "down";

export interface Rules extends Switches {
  readonly rows: number;
  readonly columns: number;
  /** Cells are written `B7` instead of `1 6`. */
  readonly lettered: boolean;
  /** In the order of placing. A ship with a name is announced when it sinks. */
  readonly fleet: readonly { readonly length: number; readonly name?: string }[];
}

export const HOMEWORK: Rules = {
  rows: 5,
  columns: 5,
  lettered: false,
  fleet: Array(5).fill({ length: 1 }),
};

export const CLASSIC: Rules = {
  rows: 10,
  columns: 10,
  lettered: true,
  fleet: [
    { name: "Carrier", length: 5 },
    { name: "Battleship", length: 4 },
    { name: "Cruiser", length: 3 },
    { name: "Submarine", length: 3 },
    { name: "Destroyer", length: 2 },
  ],
};

/** One player's waters: their ships, and the shots fired at them. */
export interface Board {
  readonly rules: Rules;
  readonly ships: Ship[];
  readonly shots: Cell[];
}

/** Empty or untried, ship, hit, miss. */
export type Mark = "-" | "@" | "X" | "O";
export type Grid = readonly (readonly Mark[])[];

/** Why a ship may not lie where it would. `other` is a place in the rules' fleet. */
export type ShipRefusal =
  | { readonly reason: "wrong-length"; readonly length: number }
  | { readonly reason: "off-board"; readonly isPartlyOn: boolean }
  | { readonly reason: "overlap" | "touching"; readonly other: number }
  | { readonly reason: "not-a-line" };

export type PlacementResult = "placed" | ShipRefusal["reason"];
export type ShotResult = "hit" | "miss" | "off-board" | "already-fired";

/** All that a shooter is told about a shot. `sunk` is a place in the rules' fleet. */
export interface Report {
  readonly cell: Cell;
  readonly hit: boolean;
  readonly sunk: number | undefined;
}

export function createBoard(rules: Rules): Board {
  return { rules, ships: [], shots: [] };
}

export function announcesSinkings({ fleet }: Rules): boolean {
  return fleet.some(({ name }) => name);
}

export function isSameCell(a: Cell | undefined, b: Cell): boolean {
  return a?.row === b.row && a.column === b.column;
}

export function includesCell(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((each) => isSameCell(each, cell));
}

export function isOnBoard(rules: Pick<Rules, "rows" | "columns">, { row, column }: Cell): boolean {
  return isIndex(row, rules.rows) && isIndex(column, rules.columns);
}

function isIndex(number: number, count: number): boolean {
  return Number.isInteger(number) && number >= 0 && number < count;
}

export function mapCells<T>(rules: Rules, valueAt: (cell: Cell) => T): T[][] {
  return Array.from({ length: rules.rows }, (_, row) =>
    Array.from({ length: rules.columns }, (_, column) => valueAt({ row, column })),
  );
}

export function allCells(rules: Rules): Cell[] {
  return mapCells(rules, (cell) => cell).flat();
}

/** Every way that a ship of this length can lie on an empty board. */
export function allShips(rules: Rules, length: number): Ship[] {
  return allCells(rules)
    .flatMap((cell) => [shipFrom(cell, "across", length), shipFrom(cell, "down", length)])
    .filter((ship) => ship.every((cell) => isOnBoard(rules, cell)));
}

export function shipFrom({ row, column }: Cell, direction: Direction, length: number): Ship {
  return Array.from({ length }, (_, step) =>
    direction === "across" ? { row, column: column + step } : { row: row + step, column },
  );
}

/** Whether `cell` is one of `cells` or next to one, corners included. */
export function isNear(cells: readonly Cell[], { row, column }: Cell): boolean {
  return cells.some((cell) => Math.abs(cell.row - row) < 2 && Math.abs(cell.column - column) < 2);
}

export function hasShipAt(board: Board, cell: Cell): boolean {
  return board.ships.some((ship) => includesCell(ship, cell));
}

/** The length of the ship that is placed next; 0 once the fleet is whole. */
export function nextShipLength(board: Board): number {
  return board.rules.fleet[board.ships.length]?.length ?? 0;
}

/** None if it may be the board's next ship. */
export function refuseShip(board: Board, ship: Ship): ShipRefusal | undefined {
  const { length } = ship;
  // A whole fleet's next length is 0, but no ship is that long.
  if (length === 0 || length !== nextShipLength(board)) return { reason: "wrong-length", length };
  return refusePlace(board.rules, board.ships, ship);
}

/** The one check of where a ship may lie among the `others`. Every ship goes through it. */
export function refusePlace(
  rules: Rules,
  others: readonly Ship[],
  ship: Ship,
): ShipRefusal | undefined {
  const onBoard = ship.filter((cell) => isOnBoard(rules, cell)).length;
  if (onBoard < ship.length) return { reason: "off-board", isPartlyOn: onBoard > 0 };
  const under = others.findIndex((other) => ship.some((cell) => includesCell(other, cell)));
  if (under >= 0) return { reason: "overlap", other: under };
  const beside = others.findIndex((other) => rules.apart && ship.some((at) => isNear(other, at)));
  if (beside >= 0) return { reason: "touching", other: beside };
  return ship.length < 2 || isLine(ship) ? undefined : { reason: "not-a-line" };
}

/** Straight and unbroken, in whatever order its cells are given. */
function isLine(ship: Ship): boolean {
  const row = Math.min(...ship.map((cell) => cell.row));
  const column = Math.min(...ship.map((cell) => cell.column));
  return (["across", "down"] as const).some((direction) =>
    shipFrom({ row, column }, direction, ship.length).every((cell) => includesCell(ship, cell)),
  );
}

/** What `placeShip` would answer. */
export function checkShip(board: Board, ship: Ship): PlacementResult {
  return refuseShip(board, ship)?.reason ?? "placed";
}

export function placeShip(board: Board, ship: Ship): PlacementResult {
  const result = checkShip(board, ship);
  if (result === "placed") board.ships.push(ship);
  return result;
}

/** Whether these ships, in this order, are a whole fleet under the rules. */
export function isLegalFleet(rules: Rules, ships: readonly Ship[]): boolean {
  const board = createBoard(rules);
  const isPlaced = (ship: Ship): boolean => placeShip(board, ship) === "placed";
  return ships.length === rules.fleet.length && ships.every(isPlaced);
}

/** A ship's first and last cell, or its only one. */
export function endsOf(ship: Ship): Cell[] {
  return ship.filter((_, index) => index === 0 || index === ship.length - 1);
}

/** What `fire` would answer. */
export function checkShot(board: Board, cell: Cell): ShotResult {
  if (!isOnBoard(board.rules, cell)) return "off-board";
  if (includesCell(board.shots, cell)) return "already-fired";
  return hasShipAt(board, cell) ? "hit" : "miss";
}

export function fire(board: Board, cell: Cell): ShotResult {
  const result = checkShot(board, cell);
  if (result === "hit" || result === "miss") board.shots.push(cell);
  return result;
}

export function isSunk(board: Board, ship: Ship): boolean {
  return ship.every((cell) => includesCell(board.shots, cell));
}

export function shipsAfloat(board: Board): number {
  return board.ships.filter((ship) => !isSunk(board, ship)).length;
}

/** What is announced about the shot just fired at `cell`. */
export function reportShot(board: Board, cell: Cell): Report {
  const ship = board.ships.find((cells) => includesCell(cells, cell));
  const sunk = ship && isSunk(board, ship) ? board.ships.indexOf(ship) : undefined;
  return { cell, hit: ship !== undefined, sunk };
}

/** What the opponent knows of a board: hits and misses. */
export function targetHistory(board: Board): Grid {
  return markGrid(board, []);
}

/** What the owner knows of a board: the ships too. */
export function locationBoard(board: Board): Grid {
  return markGrid(board, board.ships.flat());
}

function markGrid(board: Board, shipsShown: readonly Cell[]): Grid {
  const shots = board.shots.map((cell) => ({ cell, hit: hasShipAt(board, cell) }));
  return gridOf(board.rules, shipsShown, shots);
}

/** These ship cells, with these shots marked over them. */
export function gridOf(
  { rows, columns }: Rules,
  ships: readonly Cell[],
  shots: readonly Pick<Report, "cell" | "hit">[],
): Grid {
  const marks = Array<Mark>(rows * columns).fill("-");
  for (const { row, column } of ships) marks[row * columns + column] = "@";
  for (const { cell, hit } of shots) marks[cell.row * columns + cell.column] = hit ? "X" : "O";
  return Array.from({ length: rows }, (_, row) => marks.slice(row * columns, (row + 1) * columns));
}
