// Fits ships on a board that is too crowded for drawing whole fleets at random.
// It only proposes places. Whether a ship may lie there is for `refusePlace` to say.
import { type Board, type Direction, type Rules, refusePlace, type Ship, shipFrom } from "./board";
import type { Random } from "./random";

/** Keeps a search to a fraction of a second. A fleet that needs more counts as too crowded. */
const MOST_STEPS = 60_000;
const MOVES_A_SHIP = 200;

/** If so, `packShips` succeeds whatever its luck. */
export function hasRoom(board: Board): boolean {
  return search(board, () => 0) !== undefined;
}

/** The ships that `board` lacks, in the fleet's order. None if they cannot fit. */
export function packShips(board: Board, random: Random): Ship[] | undefined {
  const packed = search(board, random) ?? search(board, () => 0);
  if (!packed) return undefined;
  const ships = scatter(board, packed, random);
  return lengthsLacking(board).flatMap((length) => {
    const index = ships.findIndex((ship) => ship.length === length);
    return ships.splice(index, 1);
  });
}

/**
 * Decides whether the first free cell starts a ship or is water, and goes on from there. Here a
 * cell is one number, counted row by row. It gives up early if too few cells are left for the other
 * ships.
 */
function search(board: Board, random: Random): Ship[] | undefined {
  const { rules } = board;
  const width = rules.columns + marginOf(rules);
  const isUsed = new Uint8Array((rules.rows + marginOf(rules)) * width);
  const deadEnds = new Set<string>();
  let steps = 0;

  function markUsed(ship: Ship, value: 0 | 1): void {
    for (const { row, column } of ship) {
      for (let down = 0; down <= marginOf(rules); down++) {
        const first = (row + down) * width + column;
        isUsed.fill(value, first, first + marginOf(rules) + 1);
      }
    }
  }

  /** Adds ships of these `lengths` to those `laid`. `spare` cells may be left as water. */
  function fill(from: number, laid: Ship[], lengths: number[], spare: number): Ship[] | undefined {
    if (lengths.length === 0) return laid.slice(board.ships.length);
    const at = isUsed.indexOf(0, from);
    if (at < 0 || spare < 0 || steps++ > MOST_STEPS) return undefined;
    const state = `${at} ${lengths} ${String.fromCharCode(...isUsed.subarray(at))}`;
    if (deadEnds.has(state)) return undefined;

    const start = { row: Math.floor(at / width), column: at % width };
    const untried = [...new Set(lengths)].flatMap((length) =>
      directionsOf(length).map((direction) => shipFrom(start, direction, length)),
    );
    while (untried.length > 0) {
      const [ship] = untried.splice(random(untried.length), 1);
      if (!ship || refusePlace(rules, laid, ship)) continue;
      const others = lengths.toSpliced(lengths.indexOf(ship.length), 1);
      markUsed(ship, 1);
      const fleet = fill(at + 1, [...laid, ship], others, spare);
      markUsed(ship, 0);
      if (fleet) return fleet;
    }
    deadEnds.add(state);
    return fill(at + 1, laid, lengths, spare - 1);
  }

  for (const ship of board.ships) markUsed(ship, 1);
  const longestFirst = lengthsLacking(board).sort((a, b) => b - a);
  const free = isUsed.filter((used) => !used).length;
  const needed = longestFirst.reduce((sum, length) => sum + cellsUsedBy(rules, length), 0);
  return fill(0, board.ships, longestFirst, free - needed);
}

/**
 * The search packs all the ships into one corner. This moves each to a random place where it fits.
 */
function scatter(board: Board, packed: readonly Ship[], random: Random): Ship[] {
  const { rules } = board;
  const ships = [...packed];
  for (let round = 0; round < MOVES_A_SHIP; round++) {
    for (const [index, { length }] of ships.entries()) {
      const start = { row: random(rules.rows), column: random(rules.columns) };
      const moved = shipFrom(start, random(2) === 1 ? "down" : "across", length);
      const others = [...board.ships, ...ships.toSpliced(index, 1)];
      if (!refusePlace(rules, others, moved)) ships[index] = moved;
    }
  }
  return ships;
}

function lengthsLacking({ rules, ships }: Board): number[] {
  return rules.fleet.slice(ships.length).map(({ length }) => length);
}

function directionsOf(length: number): Direction[] {
  return length > 1 ? ["across", "down"] : ["across"];
}

/**
 * With `apart`, a ship also uses up the cells to its right and below it. The board counts as one
 * row and one column larger.
 */
function marginOf(rules: Rules): number {
  return rules.apart ? 1 : 0;
}

function cellsUsedBy(rules: Rules, length: number): number {
  return (length + marginOf(rules)) * (1 + marginOf(rules));
}
