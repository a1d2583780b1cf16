// Where the computer aims. It is given rules, reports and randomness, and never a board.
import { type Cell, isOnBoard, mapCells, type Report, type Rules } from "./board";
import { cellNumber, createOddsMaker, sumOf } from "./odds";
import type { Level } from "./options";
import type { Random } from "./random";

/** The next shot, given what was announced about each earlier one. */
export type Aim = (reports: readonly Report[]) => Cell;

/** A level is a way to rate cells. The computer fires at the best untried one. */
type Rater = (reports: readonly Report[]) => (cell: Cell) => number;

/** How many times a cell on its lattice is worth one off it, to the hard level. Both are tuned. */
const CHEQUERBOARD_PREFERENCE = 2;
const WIDE_LATTICE_PREFERENCE = 1.3;
/** Ratings this close differ by rounding alone. */
const TIE = 1e-9;
const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const;

export function createAim(level: Level, rules: Rules, random: Random): Aim {
  // A hit on a one-cell ship says nothing about any other cell.
  const isLuck = rules.fleet.every(({ length }) => length === 1);
  const rater = { easy, normal, hard }[isLuck ? "easy" : level](rules);
  const cells = mapCells(rules, (cell) => cell).flat();

  return (reports) => {
    const tried = new Set(reports.map(({ cell }) => cellNumber(rules, cell)));
    const untried = cells.filter((cell) => !tried.has(cellNumber(rules, cell)));
    const ratings = untried.map(rater(reports));
    const top = Math.max(...ratings);
    const best = untried.filter((_, index) => (ratings[index] ?? 0) >= top - TIE);
    const choice = best[random(best.length)];
    if (!choice) throw new RangeError("every cell has been fired on");
    return choice;
  };
}

function easy(): Rater {
  return () => () => 0;
}

/** Hunts on a chequerboard. After a hit it tries the neighbours, and follows a line of hits. */
function normal(rules: Rules): Rater {
  return (reports) => {
    const open = openHits(rules, reports);
    return (cell) => {
      const runs = STEPS.map((step) => runFrom(rules, open, cell, step).length);
      return 2 * Math.max(...runs) + ((cell.row + cell.column) % 2);
    };
  };
}

/** Hits that no sunk ship accounts for, supposing that it lay in line with its last hit. */
function openHits(rules: Rules, reports: readonly Report[]): Set<number> {
  const open = new Set<number>();
  for (const { cell, hit, sunk } of reports) {
    if (sunk === undefined) {
      if (hit) open.add(cellNumber(rules, cell));
      continue;
    }
    const others = (rules.fleet[sunk]?.length ?? 1) - 1;
    const [east = [], south = [], west = [], north = []] = STEPS.map((step) =>
      runFrom(rules, open, cell, step),
    );
    const lines = [east, south, west, north, [...east, ...west], [...south, ...north]];
    const wreck = lines.find(({ length }) => length >= others) ?? [];
    for (const number of wreck.slice(0, others)) open.delete(number);
  }
  return open;
}

/** The unbroken line of `hits` that starts next to `from`. */
function runFrom(
  rules: Rules,
  hits: ReadonlySet<number>,
  from: Cell,
  step: readonly [number, number],
): number[] {
  const next = { row: from.row + step[0], column: from.column + step[1] };
  const number = cellNumber(rules, next);
  if (!isOnBoard(rules, next) || !hits.has(number)) return [];
  return [number, ...runFrom(rules, hits, next, step)];
}

/**
 * Rates a cell by its chance of a hit. Always taking the likeliest cell leaves gaps that are slow
 * to search later, so hidden ships are sought on a lattice that the smallest of them cannot avoid.
 */
function hard(rules: Rules): Rater {
  const oddsAfter = createOddsMaker(rules);
  const lattices = rules.fleet.map(({ length }) => latticesFor(rules, length));

  return (reports) => {
    const { struck, hidden } = oddsAfter(reports);
    const [sought] = rules.fleet
      .map(({ length }, ship) => ({ length, ship, chances: hidden[ship] ?? [] }))
      .filter(({ length, chances }) => sumOf(chances, (chance) => chance) / length > 0.5)
      .sort((a, b) => a.length - b.length);
    const [lattice = []] = (lattices[sought?.ship ?? -1] ?? [])
      .map((cells) => ({ cells, toSearch: cells.filter((cell) => sought?.chances[cell]).length }))
      .sort((a, b) => a.toSearch - b.toSearch)
      .map(({ cells }) => cells);
    const preference = sought?.length === 2 ? CHEQUERBOARD_PREFERENCE : WIDE_LATTICE_PREFERENCE;

    return (cell) => {
      const number = cellNumber(rules, cell);
      const chanceOfHidden = sumOf(hidden, (chances) => chances[number]);
      return (struck[number] ?? 0) + chanceOfHidden * (lattice.includes(number) ? preference : 1);
    };
  };
}

/** Every set of diagonals that are `length` apart. A ship of that length crosses each set. */
function latticesFor(rules: Rules, length: number): number[][] {
  const cells = mapCells(rules, (cell) => cell).flat();
  return [1, length - 1].flatMap((slope) =>
    Array.from({ length }, (_, offset) =>
      cells
        .filter(({ row, column }) => (row + slope * column) % length === offset)
        .map((cell) => cellNumber(rules, cell)),
    ),
  );
}
