// Where the computer aims. It is given rules, reports and randomness, and never a board.
import { allCells, type Cell, isOnBoard, type Report, type Rules, type Ship } from "../rules/board";
import type { Level } from "../rules/game";
import type { Random } from "../rules/random";
import { createExpertOdds } from "./habits";
import { createOddsMaker, type Odds, sumOf } from "./odds";
import { cellNumber, haloOf } from "./position";

/** The next shot, given what was announced about each earlier one. */
export type Aim = (reports: readonly Report[]) => Cell;

/** A level is a way to rate cells. The computer fires at the best untried one. */
type Rater = (reports: readonly Report[]) => (cell: Cell) => number;

/**
 * The odds of a cell in the pattern being searched are multiplied by this. Both values are tuned.
 */
const CHEQUERBOARD_PREFERENCE = 2;
const WIDE_LATTICE_PREFERENCE = 1.3;
/** Ratings this close differ by rounding alone. */
const TIE = 1e-9;

type Offset = { readonly down: number; readonly right: number };
const EAST: Offset = { down: 0, right: 1 };
const SOUTH: Offset = { down: 1, right: 0 };
const WEST: Offset = { down: 0, right: -1 };
const NORTH: Offset = { down: -1, right: 0 };
const NEIGHBOURS = [EAST, SOUTH, WEST, NORTH];

/** `revealed` are the opponent's fleets in earlier games. Only the expert learns from them. */
export function createAim(
  level: Level,
  rules: Rules,
  random: Random,
  revealed: readonly (readonly Ship[])[] = [],
): Aim {
  const raters: Record<Level, () => Rater> = {
    easy,
    normal: () => normal(rules),
    hard: () => byOdds(rules, createOddsMaker(rules)),
    expert: () => byOdds(rules, createExpertOdds(rules, revealed)),
  };
  // A hit on a one-cell ship says nothing about other cells. Only the expert, from habits, can
  // guess.
  const isLuck = rules.fleet.every(({ length }) => length === 1) && level !== "expert";
  const rater = raters[isLuck ? "easy" : level]();
  const cells = allCells(rules);

  return (reports) => {
    const water = rules.apart && level !== "easy" ? waterAround(rules, reports) : [];
    const tried = new Set([...reports.map(({ cell }) => cellNumber(rules, cell)), ...water]);
    const untried = cells.filter((cell) => !tried.has(cellNumber(rules, cell)));
    const ratings = untried.map(rater(reports));
    const top = Math.max(...ratings);
    const best = untried.filter((_, index) => (ratings[index] ?? 0) >= top - TIE);
    const choice = best[random(best.length)];
    if (!choice) throw new RangeError("every cell has been fired on");
    return choice;
  };
}

/** Where no ship can be if ships lie apart: around a wreck, and at the corners of any hit. */
function waterAround(rules: Rules, reports: readonly Report[]): number[] {
  const hits = reports.filter(({ hit }) => hit);
  const numbers = new Set(hits.map(({ cell }) => cellNumber(rules, cell)));
  const cellAt = (n: number): Cell => ({
    row: Math.floor(n / rules.columns),
    column: n % rules.columns,
  });
  return hits.flatMap(({ cell, sunk }) => {
    const isCorner = ({ row, column }: Cell): boolean => row !== cell.row && column !== cell.column;
    if (sunk === undefined) return haloOf(rules, [cell]).filter((n) => isCorner(cellAt(n)));
    const rest = NEIGHBOURS.flatMap((step) => runFrom(rules, numbers, cell, step)).map(cellAt);
    return [cell, ...rest].flatMap((part) => haloOf(rules, [part]));
  });
}

function easy(): Rater {
  return () => () => 0;
}

/** Hunts on a chequerboard. After a hit it tries the neighbours, and follows a line of hits. */
function normal(rules: Rules): Rater {
  return (reports) => {
    const open = openHits(rules, reports);
    return (cell) => {
      const runs = NEIGHBOURS.map((step) => runFrom(rules, open, cell, step).length);
      return 2 * Math.max(...runs) + ((cell.row + cell.column) % 2);
    };
  };
}

/**
 * The hits on ships that are still afloat. A sunk ship is assumed to lie in line with its last hit.
 */
function openHits(rules: Rules, reports: readonly Report[]): Set<number> {
  const open = new Set<number>();
  for (const { cell, hit, sunk } of reports) {
    if (sunk === undefined) {
      if (hit) open.add(cellNumber(rules, cell));
      continue;
    }
    const others = (rules.fleet[sunk]?.length ?? 1) - 1;
    const east = runFrom(rules, open, cell, EAST);
    const south = runFrom(rules, open, cell, SOUTH);
    const west = runFrom(rules, open, cell, WEST);
    const north = runFrom(rules, open, cell, NORTH);
    const lines = [east, south, west, north, [...east, ...west], [...south, ...north]];
    const wreck = lines.find(({ length }) => length >= others) ?? [];
    for (const number of wreck.slice(0, others)) open.delete(number);
  }
  return open;
}

/** The unbroken line of `hits` that starts next to `from`. */
function runFrom(rules: Rules, hits: Set<number>, from: Cell, step: Offset): number[] {
  const next = { row: from.row + step.down, column: from.column + step.right };
  const number = cellNumber(rules, next);
  if (!isOnBoard(rules, next) || !hits.has(number)) return [];
  return [number, ...runFrom(rules, hits, next, step)];
}

/** Rates a cell by its chance of a hit, and prefers the lattice on which hidden ships are sought. */
function byOdds(rules: Rules, oddsAfter: (reports: readonly Report[]) => Odds): Rater {
  const lattices = rules.fleet.map(({ length }) => latticesFor(rules, length));

  return (reports) => {
    const { struck, hidden } = oddsAfter(reports);
    // The search for an explanation of the hits was cut short before it found one.
    if (![struck, ...hidden].flat().some((chance) => chance > 0)) return normal(rules)(reports);
    const sought = smallestHiddenShip(rules, hidden);
    const lattice = quickestToSearch(lattices[sought] ?? [], hidden[sought] ?? []);
    const isTwoCells = rules.fleet[sought]?.length === 2;
    const preference = isTwoCells ? CHEQUERBOARD_PREFERENCE : WIDE_LATTICE_PREFERENCE;

    return (cell) => {
      const number = cellNumber(rules, cell);
      const chanceOfHidden = sumOf(hidden, (chances) => chances[number]);
      return (struck[number] ?? 0) + chanceOfHidden * (lattice.has(number) ? preference : 1);
    };
  };
}

/** The index of the smallest ship that has probably not been hit yet, or -1. */
function smallestHiddenShip({ fleet }: Rules, hidden: Odds["hidden"]): number {
  const likely = fleet
    .map(({ length }, ship) => ({ length, ship }))
    .filter(({ length, ship }) => sumOf(hidden[ship] ?? [], (chance) => chance) / length > 0.5);
  return likely.sort((a, b) => a.length - b.length)[0]?.ship ?? -1;
}

/**
 * Always taking the likeliest cell leaves gaps that are slow to search later. So a ship is sought
 * on a lattice that it cannot avoid: the one with the fewest cells where it may still be.
 */
function quickestToSearch(lattices: readonly number[][], chances: readonly number[]): Set<number> {
  const toSearch = (cells: readonly number[]): number =>
    cells.filter((cell) => chances[cell]).length;
  return new Set(lattices.toSorted((a, b) => toSearch(a) - toSearch(b))[0]);
}

/** Every set of diagonals that are `length` apart. A ship of that length crosses each set. */
function latticesFor(rules: Rules, length: number): number[][] {
  const cells = allCells(rules);
  return [1, length - 1].flatMap((slope) =>
    Array.from({ length }, (_, offset) =>
      cells
        .filter(({ row, column }) => (row + slope * column) % length === offset)
        .map((cell) => cellNumber(rules, cell)),
    ),
  );
}
