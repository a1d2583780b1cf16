// Where a fleet can lie, given only what was announced about the shots at it.
// Here a cell is one number, counted row by row.
import { type Cell, isOnBoard, mapCells, type Report, type Rules, shipFrom } from "./board";

/** One way for one ship to lie. */
type Berth = readonly number[];

/** A ship's berths that agree with every report, and the weight of the fleets that use each. */
interface Candidates {
  /** Berths that include a hit. */
  readonly struck: readonly Weighed[];
  /** Berths that no shot has touched. */
  readonly hidden: readonly Weighed[];
}

interface Weighed {
  readonly berth: Berth;
  weight: number;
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

/** Prepares for a rule set, and returns the function that gives the odds after any reports. */
export function createOddsMaker(rules: Rules): (reports: readonly Report[]) => Odds {
  const size = rules.rows * rules.columns;
  const berths = rules.fleet.map(({ length }) => allBerths(rules, length));

  return (reports) => {
    const turnOf: number[] = Array(size).fill(-1);
    reports.forEach(({ cell }, turn) => {
      turnOf[cellNumber(rules, cell)] = turn;
    });
    const fleet = berths.map((all, ship) => candidatesFor(ship, all, reports, turnOf));
    const hits = reports.filter(({ hit }) => hit).map(({ cell }) => cellNumber(rules, cell));
    const total = weighFleets(fleet, hits, size);

    function chances(weighed: readonly Weighed[]): number[] {
      const sums: number[] = Array(size).fill(0);
      for (const { berth, weight } of weighed) {
        for (const cell of berth) sums[cell] = (sums[cell] ?? 0) + weight / total;
      }
      return sums;
    }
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
  turnOf: readonly number[],
): Candidates {
  const sankOn = reports.findIndex(({ sunk }) => sunk === ship);
  const struck: Weighed[] = [];
  const hidden: Weighed[] = [];
  for (const berth of berths) {
    let hits = 0;
    let lastTurn = -1;
    let possible = true;
    for (const cell of berth) {
      const turn = turnOf[cell] ?? -1;
      const report = turn < 0 ? undefined : reports[turn];
      if (!report) continue;
      possible &&= report.hit && (report.sunk ?? ship) === ship;
      hits++;
      lastTurn = Math.max(lastTurn, turn);
    }
    const wouldSinkOn = hits === berth.length ? lastTurn : -1;
    if (possible && wouldSinkOn === sankOn) (hits > 0 ? struck : hidden).push({ berth, weight: 0 });
  }
  return { struck, hidden };
}

/**
 * Goes through every way of explaining all the hits with ships that do not overlap. Each way counts
 * as often as the other ships can hide around it. Returns the total weight.
 */
function weighFleets(fleet: readonly Candidates[], hits: readonly number[], size: number): number {
  const taken = new Uint8Array(size);
  const isFree = ({ berth }: Weighed): boolean => berth.every((cell) => !taken[cell]);

  function explain(unplaced: readonly Candidates[]): number {
    const hit = hits.find((cell) => !taken[cell]);
    if (hit === undefined) return hide(unplaced);
    let total = 0;
    for (const ship of unplaced) {
      for (const choice of ship.struck) {
        if (!choice.berth.includes(hit) || !isFree(choice)) continue;
        for (const cell of choice.berth) taken[cell] = 1;
        const weight = explain(unplaced.filter((other) => other !== ship));
        for (const cell of choice.berth) taken[cell] = 0;
        choice.weight += weight;
        total += weight;
      }
    }
    return total;
  }

  /** Hidden ships may overlap each other here: ruling that out would take billions of steps. */
  function hide(unplaced: readonly Candidates[]): number {
    const free = unplaced.map(({ hidden }) => hidden.filter(isFree));
    const ways = free.reduce((product, choices) => product * choices.length, 1);
    for (const choices of free) {
      for (const choice of choices) choice.weight += ways / choices.length;
    }
    return ways;
  }

  return explain(fleet);
}
