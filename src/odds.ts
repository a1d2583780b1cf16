// Where a fleet can lie, given only what was announced about the shots at it.
// Here a cell is one number, counted row by row.
import { type Cell, isOnBoard, mapCells, type Report, type Rules, shipFrom } from "./board";

/** How hard ships push each other away from the cells that many of their berths share. Tuned. */
const CROWDING = 1.2;

/** One way for one ship to lie. */
type Berth = readonly number[];

interface Candidate {
  readonly berth: Berth;
  /** How well it leaves room for the other ships, from 0 to 1. */
  room: number;
  /** The weight of the fleets that use it. */
  weight: number;
}

/** A ship's berths that agree with every report. */
interface Candidates {
  /** Those that include a hit. */
  readonly struck: readonly Candidate[];
  /** Those that no shot has touched. */
  readonly hidden: readonly Candidate[];
}

/** Chances for each cell. */
export interface Odds {
  /** That a ship which has been hit lies there. */
  readonly struck: readonly number[];
  /** For each ship, that it lies there and has not been hit. */
  readonly hidden: readonly (readonly number[])[];
}

export function cellNumber(rules: Rules, { row, column }: Cell): number {
  return row * rules.columns + column;
}

export function sumOf<T>(items: readonly T[], value: (item: T) => number | undefined): number {
  return items.reduce((sum, item) => sum + (value(item) ?? 0), 0);
}

/** Prepares for a rule set, and returns the function that gives the odds after any reports. */
export function createOddsMaker(rules: Rules): (reports: readonly Report[]) => Odds {
  const size = rules.rows * rules.columns;
  const berths = rules.fleet.map(({ length }) => allBerths(rules, length));

  return (reports) => {
    const turnOf: (number | undefined)[] = Array(size).fill(undefined);
    for (const [turn, { cell }] of reports.entries()) turnOf[cellNumber(rules, cell)] = turn;
    const hits = reports.filter(({ hit }) => hit).map(({ cell }) => cellNumber(rules, cell));
    const fleet = berths.map((all, ship) => candidatesFor(ship, all, reports, turnOf));
    measureRoom(fleet, size);
    const total = weighFleets(fleet, hits, size);
    const chances = (candidates: readonly Candidate[]): number[] =>
      spread(candidates, size, ({ weight }) => weight / total);
    return {
      struck: chances(fleet.flatMap(({ struck }) => struck)),
      hidden: fleet.map(({ hidden }) => chances(hidden)),
    };
  };
}

function allBerths(rules: Rules, length: number): Berth[] {
  return mapCells(rules, (cell) => [
    shipFrom(cell, "across", length),
    shipFrom(cell, "down", length),
  ])
    .flat(2)
    .filter((ship) => ship.every((cell) => isOnBoard(rules, cell)))
    .map((ship) => ship.map((cell) => cellNumber(rules, cell)));
}

/** A berth agrees if it holds no miss, and would have sunk exactly when its ship was said to. */
function candidatesFor(
  ship: number,
  berths: readonly Berth[],
  reports: readonly Report[],
  turnOf: readonly (number | undefined)[],
): Candidates {
  const sankOn = reports.findIndex(({ sunk }) => sunk === ship);
  const couldBeOurs = reports.map(({ hit, sunk = ship }) => hit && sunk === ship);
  const struck: Candidate[] = [];
  const hidden: Candidate[] = [];
  for (const berth of berths) {
    const turns = berth.map((cell) => turnOf[cell]).filter((turn) => turn !== undefined);
    const wouldSinkOn = turns.length === berth.length ? Math.max(...turns) : -1;
    if (wouldSinkOn === sankOn && turns.every((turn) => couldBeOurs[turn])) {
      (turns.length > 0 ? struck : hidden).push({ berth, room: 1, weight: 0 });
    }
  }
  return { struck, hidden };
}

/**
 * Hidden ships can lie in billions of ways together, too many to rule out their overlaps one by
 * one. Instead a berth counts for less, the more the other ships' hidden berths run through it.
 */
function measureRoom(fleet: readonly Candidates[], size: number): void {
  const shares = fleet.map(({ hidden }) => spread(hidden, size, () => 1 / hidden.length));
  for (const [ship, { struck, hidden }] of fleet.entries()) {
    const others = shares.toSpliced(ship, 1);
    const crowd = shares[ship]?.map((_, cell) => sumOf(others, (share) => share[cell])) ?? [];
    for (const candidate of [...struck, ...hidden]) {
      candidate.room = Math.exp(-CROWDING * sumOf(candidate.berth, (cell) => crowd[cell]));
    }
  }
}

/**
 * Goes through every way of explaining all the hits with ships that do not overlap. Each way counts
 * as often as the ships that it leaves out can hide. Returns the total weight.
 */
function weighFleets(fleet: readonly Candidates[], hits: readonly number[], size: number): number {
  const ships = fleet.map((ship) => ({
    ...ship,
    roomToHide: sumOf(ship.hidden, ({ room }) => room),
    weightHidden: 0,
  }));
  const taken = new Uint8Array(size);

  function explain(unplaced: typeof ships, weightSoFar: number): number {
    const hit = hits.find((cell) => !taken[cell]);
    if (hit === undefined) {
      const weight = unplaced.reduce((product, ship) => product * ship.roomToHide, weightSoFar);
      for (const ship of unplaced) ship.weightHidden += weight;
      return weight;
    }
    let total = 0;
    for (const ship of unplaced) {
      const others = unplaced.filter((other) => other !== ship);
      for (const candidate of ship.struck) {
        const { berth, room } = candidate;
        if (!berth.includes(hit) || berth.some((cell) => taken[cell])) continue;
        for (const cell of berth) taken[cell] = 1;
        const weight = explain(others, weightSoFar * room);
        for (const cell of berth) taken[cell] = 0;
        candidate.weight += weight;
        total += weight;
      }
    }
    return total;
  }

  const total = explain(ships, 1);
  for (const { hidden, roomToHide, weightHidden } of ships) {
    for (const candidate of hidden) candidate.weight = (weightHidden * candidate.room) / roomToHide;
  }
  return total;
}

/** For each cell, the sum of the amounts of the berths that cover it. */
function spread(
  candidates: readonly Candidate[],
  size: number,
  amountOf: (candidate: Candidate) => number,
): number[] {
  const sums: number[] = Array(size).fill(0);
  for (const candidate of candidates) {
    const amount = amountOf(candidate);
    for (const cell of candidate.berth) sums[cell] = (sums[cell] ?? 0) + amount;
  }
  return sums;
}
