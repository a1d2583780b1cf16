// Fits ships on a board that is too crowded for drawing whole fleets at random.
// Here a cell is one number, counted row by row. When ships must lie apart, each also claims the
// water to its right and below it, on a board one cell larger. Then touching is just overlapping.
import type { Board, Cell } from "./board";
import type { Random } from "./random";

/** Keeps a search to a fraction of a second. A fleet that needs more counts as too crowded. */
const MOST_STEPS = 60_000;
const STIRS_A_SHIP = 200;

interface Spot {
  readonly start: Cell;
  readonly length: number;
  readonly down: boolean;
}

interface Waters {
  readonly width: number;
  readonly taken: Uint8Array;
  /** The cells that a spot claims, if they are all on the board and free. */
  claimOf(spot: Spot): number[] | undefined;
  mark(cells: readonly number[] | undefined, taken: 0 | 1): void;
}

/** If so, `packShips` succeeds whatever its luck. */
export function hasRoom(board: Board): boolean {
  return search(board, () => 0) !== undefined;
}

/** Where the ships that `board` lacks can lie, in the fleet's order. None if they cannot fit. */
export function packShips(board: Board, random: Random): Spot[] | undefined {
  const spots = search(board, random) ?? search(board, () => 0);
  if (!spots) return undefined;
  const stirred = stir(board, spots, random);
  return lengthsLacking(board).flatMap((length) => {
    const index = stirred.findIndex((spot) => spot.length === length);
    return stirred.splice(index, 1);
  });
}

/** Settles the first free cell, as the start of a ship or as water, and goes on from there. */
function search(board: Board, random: Random): Spot[] | undefined {
  const lengths = lengthsLacking(board);
  const { width, taken, claimOf, mark } = watersOf(board);
  const deadEnds = new Set<string>();
  let steps = 0;

  function fill(from: number, left: readonly number[], spare: number): Spot[] | undefined {
    if (left.length === 0) return [];
    const at = taken.indexOf(0, from);
    if (at < 0 || spare < 0 || steps++ > MOST_STEPS) return undefined;
    const state = `${at} ${left} ${String.fromCharCode(...taken.subarray(at))}`;
    if (deadEnds.has(state)) return undefined;

    const start = { row: Math.floor(at / width), column: at % width };
    const spots = [...new Set(left)].flatMap((length) =>
      (length > 1 ? [false, true] : [false]).map((down) => ({ start, length, down })),
    );
    while (spots.length > 0) {
      const [spot] = spots.splice(random(spots.length), 1);
      const claim = spot && claimOf(spot);
      if (!claim) continue;
      mark(claim, 1);
      const rest = fill(at + 1, left.toSpliced(left.indexOf(spot.length), 1), spare);
      mark(claim, 0);
      if (rest) return [spot, ...rest];
    }
    deadEnds.add(state);
    return fill(at + 1, left, spare - 1);
  }

  const needed = lengths.reduce((sum, n) => sum + (board.rules.apart ? 2 * (n + 1) : n), 0);
  const longestFirst = lengths.toSorted((a, b) => b - a);
  return fill(0, longestFirst, taken.filter((cell) => !cell).length - needed);
}

/** A search leaves the ships in a heap. This moves one at a time to wherever else it fits. */
function stir(board: Board, spots: readonly Spot[], random: Random): Spot[] {
  const { rows, columns } = board.rules;
  const { claimOf, mark } = watersOf(board);
  const ships = spots.map((spot) => ({ spot, claim: claimOf(spot) }));
  for (const { claim } of ships) mark(claim, 1);
  for (let round = 0; round < STIRS_A_SHIP; round++) {
    for (const ship of ships) {
      const start = { row: random(rows), column: random(columns) };
      const spot = { start, length: ship.spot.length, down: random(2) === 1 };
      mark(ship.claim, 0);
      const claim = claimOf(spot);
      if (claim) Object.assign(ship, { spot, claim });
      mark(ship.claim, 1);
    }
  }
  return ships.map(({ spot }) => spot);
}

function lengthsLacking({ rules, ships }: Board): number[] {
  return rules.fleet.slice(ships.length).map(({ length }) => length);
}

function watersOf({ rules, ships }: Board): Waters {
  const margin = rules.apart ? 1 : 0;
  const height = rules.rows + margin;
  const width = rules.columns + margin;
  const taken = new Uint8Array(height * width);

  function claimOf({ start, length, down }: Spot): number[] | undefined {
    const bottom = start.row + (down ? length : 1) + margin;
    const right = start.column + (down ? 1 : length) + margin;
    if (bottom > height || right > width) return undefined;
    const cells: number[] = [];
    for (let row = start.row; row < bottom; row++) {
      for (let column = start.column; column < right; column++) {
        if (taken[row * width + column]) return undefined;
        cells.push(row * width + column);
      }
    }
    return cells;
  }

  function mark(cells: readonly number[] = [], value: 0 | 1): void {
    for (const cell of cells) taken[cell] = value;
  }

  const claims = ships.flat().map((start) => claimOf({ start, length: 1, down: false }));
  for (const claim of claims) mark(claim, 1);
  return { width, taken, claimOf, mark };
}
