// Where the computer aims. It is given rules, reports and randomness, and never a board.
import { type Cell, isOnBoard, mapCells, type Report, type Rules } from "./board";
import { cellNumber, createOddsMaker } from "./odds";
import type { Level } from "./options";
import type { Random } from "./random";

/** The next shot, given what was announced about each earlier one. */
export type Aim = (reports: readonly Report[]) => Cell;

/** A level is a way to rate cells. The computer fires at the best untried one. */
type Rater = (reports: readonly Report[]) => (cell: Cell) => number;

/** How much more a cell on the search lattice is worth to the hard level. */
const LATTICE_BONUS = 1;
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

/** Rates a cell by its chance of a hit, and keeps its search for hidden ships to one lattice. */
function hard(rules: Rules): Rater {
  const oddsAfter = createOddsMaker(rules);
  const cells = mapCells(rules, (cell) => cell).flat();
  const colourOf = ({ row, column }: Cell): number => (row + column) % 2;

  return (reports) => {
    const { struck, hidden } = oddsAfter(reports);
    const smallest = hidden.at(-1) ?? [];
    const left = [0, 1].map(
      (colour) =>
        cells.filter((cell) => colourOf(cell) === colour && smallest[cellNumber(rules, cell)])
          .length,
    );
    const hunted = smallest.reduce((a, b) => a + b) > 1;
    const colour = (left[0] ?? 0) <= (left[1] ?? 0) ? 0 : 1;
    return (cell) => {
      const number = cellNumber(rules, cell);
      const chance = hidden.reduce((sum, ship) => sum + (ship[number] ?? 0), 0);
      const bonus = hunted && colourOf(cell) === colour ? LATTICE_BONUS : 0;
      return (struck[number] ?? 0) + chance * (1 + bonus);
    };
  };
}
