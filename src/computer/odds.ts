// The chance that a ship lies in each cell. When two cells tie exactly, rounding decides where
// `hard` fires. So if you reorder a sum or a product here, some seeded games will change.
import type { Report, Rules } from "../rules/board";
import { allPlacements, type Candidate, type Position, positionAfter, type Ways } from "./position";

/** How hard ships push each other away from the cells that many of their placements share. Tuned. */
const CROWDING = 1.2;

/** Chances for each cell. */
export interface Odds {
  /** That a ship which has been hit lies there. */
  readonly struck: readonly number[];
  /** For each ship, that it lies there and has not been hit. */
  readonly hidden: readonly (readonly number[])[];
}

/** How a player places ships: how much they prefer this placement for the ship at this place in the fleet. */
export type Preference = (candidate: Candidate, ship: number) => number;

export function sumOf<T>(items: readonly T[], value: (item: T) => number | undefined): number {
  return items.reduce((sum, item) => sum + (value(item) ?? 0), 0);
}

/** Prepares for a rule set, and returns the odds against a random fleet after any reports. */
export function createOddsMaker(rules: Rules): (reports: readonly Report[]) => Odds {
  const placements = allPlacements(rules);
  // A fleet this small is searched to the end. A limit would change the classic game's seeded
  // shots.
  const isSmall = rules.fleet.length <= 5 && sumOf(rules.fleet, ({ length }) => length) <= 17;
  const mostSteps = isSmall ? Infinity : undefined;
  return (reports) => {
    const position = withRoom(positionAfter(rules, placements, reports, mostSteps));
    const total = weighFleets(position, () => 1);
    return oddsOf(position, total);
  };
}

/**
 * Adds to each candidate the weight of the fleets that use it, times `share`. A way of explaining
 * the hits counts once for each way in which the other ships could be hidden. Returns the weight of
 * all the fleets.
 */
export function weighFleets(
  { fleet, ways }: Position,
  preferenceFor: Preference,
  share = 1,
): number {
  const roomToHide = fleet.map(({ struck, hidden }, ship) => {
    let sum = 0;
    for (const each of struck) each.preferred = each.room * preferenceFor(each, ship);
    for (const candidate of hidden) {
      candidate.preferred = candidate.room * preferenceFor(candidate, ship);
      sum += candidate.preferred;
    }
    return sum;
  });
  const weightHidden = fleet.map(() => 0);

  function weigh({ unplaced, branches }: Ways, soFar: number): number {
    if (!branches) {
      const weight = unplaced.reduce((product, ship) => product * (roomToHide[ship] ?? 0), soFar);
      for (const ship of unplaced) weightHidden[ship] = (weightHidden[ship] ?? 0) + weight;
      return weight;
    }
    let sum = 0;
    for (const { candidate, rest } of branches) {
      const weight = weigh(rest, soFar * candidate.preferred);
      candidate.weight += weight;
      sum += weight;
    }
    return sum;
  }

  const total = weigh(ways, share);
  fleet.forEach(({ hidden }, ship) => {
    const weight = weightHidden[ship] ?? 0;
    const room = roomToHide[ship] ?? 1;
    for (const candidate of hidden) candidate.weight += (weight * candidate.preferred) / room;
  });
  return total;
}

/** The candidates' weights as chances. */
export function oddsOf({ fleet, size }: Position, total: number): Odds {
  const chances = (candidates: readonly Candidate[]): number[] =>
    spread(candidates, size, ({ weight }) => weight / total);
  return {
    struck: chances(fleet.flatMap(({ struck }) => struck)),
    hidden: fleet.map(({ hidden }) => chances(hidden)),
  };
}

/**
 * Hidden ships can lie in billions of ways together, too many to rule out their overlaps one by
 * one. Instead a placement counts for less, the more the other ships' hidden placements run through it.
 */
export function withRoom(position: Position): Position {
  const { fleet, size } = position;
  const shares = fleet.map(({ hidden }) => spread(hidden, size, () => 1 / hidden.length));
  fleet.forEach(({ struck, hidden }, ship) => {
    const others = shares.toSpliced(ship, 1);
    const crowd = shares[ship]?.map((_, cell) => sumOf(others, (share) => share[cell])) ?? [];
    for (const candidate of struck.concat(hidden)) {
      const crowding = sumOf(candidate.placement.cells, (cell) => crowd[cell]);
      candidate.room = Math.exp(-CROWDING * crowding);
    }
  });
  return position;
}

/** For each cell, the sum of the amounts of the placements that cover it. */
function spread(
  candidates: readonly Candidate[],
  size: number,
  amountOf: (candidate: Candidate) => number,
): number[] {
  const sums: number[] = Array(size).fill(0);
  for (const candidate of candidates) {
    const amount = amountOf(candidate);
    for (const cell of candidate.placement.cells) sums[cell] = (sums[cell] ?? 0) + amount;
  }
  return sums;
}
