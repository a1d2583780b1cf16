// Where each ship can lie, given only what was announced about the shots at a fleet.
// Here a cell is one number, counted row by row.
import { allShips, type Cell, isOnBoard, type Report, type Rules, type Ship } from "../rules/board";

/** Ten ships can explain their hits in billions of ways, so the search stops after this many steps. */
const MOST_STEPS = 2000;

/** One way for one ship to lie. */
export interface Placement {
  /** Its place among the placements of its length. */
  readonly index: number;
  readonly ship: Ship;
  readonly cells: readonly number[];
  /** The cells around it, corners included. */
  readonly halo: readonly number[];
}

/** A placement that agrees with every report. The last three fields are for odds.ts. */
export interface Candidate {
  readonly placement: Placement;
  readonly isStruck: boolean;
  /** It lies against another ship's hit. */
  readonly touches: boolean;
  /** From 0 to 1: how little the other ships' placements run through it. */
  room: number;
  /** `room`, multiplied by how much the player likes this placement. */
  preferred: number;
  /** The sum over the fleets that use it. */
  weight: number;
}

export interface Candidates {
  /** Those that include a hit. */
  readonly struck: readonly Candidate[];
  /** Those that no shot has touched. */
  readonly hidden: readonly Candidate[];
}

/** The ways to explain the hits that are left, as a tree. At a leaf, none is left. */
export interface Ways {
  /** The ships that lie on no hit so far, by their places in the fleet. */
  readonly unplaced: readonly number[];
  /** Each placement that can cover the next hit, and what may follow it. */
  readonly branches?: readonly { readonly candidate: Candidate; readonly rest: Ways }[];
}

export interface Position {
  /** The number of cells. */
  readonly size: number;
  readonly fleet: readonly Candidates[];
  readonly ways: Ways;
}

export function cellNumber(rules: Rules, { row, column }: Cell): number {
  return row * rules.columns + column;
}

/** For each ship of the fleet, every way that it can lie on an empty board. */
export function allPlacements(rules: Rules): Placement[][] {
  const byLength = new Map<number, Placement[]>();
  return rules.fleet.map(({ length }) => {
    const placements = byLength.get(length) ?? placementsOf(rules, length);
    byLength.set(length, placements);
    return placements;
  });
}

export function positionAfter(
  rules: Rules,
  placements: readonly (readonly Placement[])[],
  reports: readonly Report[],
  mostSteps = MOST_STEPS,
): Position {
  const size = rules.rows * rules.columns;
  const turnOf: number[] = Array(size).fill(-1);
  for (const [turn, { cell }] of reports.entries()) turnOf[cellNumber(rules, cell)] = turn;
  const hits = reports.filter(({ hit }) => hit).map(({ cell }) => cellNumber(rules, cell));
  const fleet = placements.map((all, ship) => candidatesFor(rules, ship, all, reports, turnOf));
  return { size, fleet, ways: waysToExplain(fleet, hits, size, mostSteps) };
}

/** The cells around a ship that are on the board. */
export function haloOf(rules: Rules, ship: Ship): number[] {
  const first = ship[0] ?? { row: 0, column: 0 };
  const last = ship.at(-1) ?? first;
  const own = ship.map((cell) => cellNumber(rules, cell));
  const halo: number[] = [];
  for (let row = first.row - 1; row <= last.row + 1; row++) {
    for (let column = first.column - 1; column <= last.column + 1; column++) {
      if (isOnBoard(rules, { row, column })) halo.push(cellNumber(rules, { row, column }));
    }
  }
  return halo.filter((cell) => !own.includes(cell));
}

function placementsOf(rules: Rules, length: number): Placement[] {
  return allShips(rules, length).map((ship, index) => {
    const cells = ship.map((cell) => cellNumber(rules, cell));
    return { index, ship, cells, halo: haloOf(rules, ship) };
  });
}

/**
 * The placements that cover no miss, and that would have sunk at the very shot that was announced.
 */
function candidatesFor(
  rules: Rules,
  ship: number,
  placements: readonly Placement[],
  reports: readonly Report[],
  turnOf: readonly number[],
): Candidates {
  const sankOn = reports.findIndex(({ sunk }) => sunk === ship);
  const couldBeOurs = reports.map(({ hit, sunk = ship }) => hit && sunk === ship);
  const isHit = turnOf.map((turn) => turn >= 0 && reports[turn]?.hit);
  const isBarred = turnOf.map((turn) => turn >= 0 && !couldBeOurs[turn]);
  const struck: Candidate[] = [];
  const hidden: Candidate[] = [];
  for (const placement of placements) {
    if (placement.cells.some((cell) => isBarred[cell])) continue;
    const isWhollyHit = placement.cells.every((cell) => isHit[cell]);
    const sinksOn = isWhollyHit ? Math.max(...placement.cells.map((n) => turnOf[n] ?? -1)) : -1;
    if (sinksOn !== sankOn) continue;
    const touches = placement.halo.some((cell) => isHit[cell]);
    if (touches && rules.apart) continue;
    const isStruck = placement.cells.some((cell) => isHit[cell]);
    const candidate = { placement, isStruck, touches, room: 0, preferred: 0, weight: 0 };
    (isStruck ? struck : hidden).push(candidate);
  }
  return { struck, hidden };
}

/** Lays ships that do not overlap on the hits, until every hit is covered. */
function waysToExplain(
  fleet: readonly Candidates[],
  hits: readonly number[],
  size: number,
  mostSteps: number,
): Ways {
  const possible = withoutCertainClashes(fleet);
  const through = new Map(
    hits.map((hit) => [
      hit,
      possible.map((all) => all.filter(({ placement }) => placement.cells.includes(hit))),
    ]),
  );
  const taken = new Uint8Array(size);
  let steps = 0;

  function explain(unplaced: readonly number[]): Ways {
    const hit = hits.find((cell) => !taken[cell]);
    if (hit === undefined) return { unplaced };
    const branches = [];
    for (const ship of unplaced) {
      const others = unplaced.filter((other) => other !== ship);
      for (const candidate of through.get(hit)?.[ship] ?? []) {
        const { cells } = candidate.placement;
        if (steps > mostSteps || cells.some((cell) => taken[cell])) continue;
        steps++;
        for (const cell of cells) taken[cell] = 1;
        branches.push({ candidate, rest: explain(others) });
        for (const cell of cells) taken[cell] = 0;
      }
    }
    return { unplaced, branches };
  }

  return explain(fleet.map((_, ship) => ship));
}

/** Each ship's struck placements, without those that cross a cell where another ship must lie. */
function withoutCertainClashes(fleet: readonly Candidates[]): (readonly Candidate[])[] {
  let possible = fleet.map(({ struck }) => struck);
  let count = Infinity;
  // One ship's certain cells can settle where the next one lies, so go on until none is dropped.
  while (possible.flat().length < count) {
    count = possible.flat().length;
    const owners = new Map<number, number>();
    for (const [ship, all] of possible.entries()) {
      const cells = fleet[ship]?.hidden.length ? [] : (all[0]?.placement.cells ?? []);
      for (const cell of cells) {
        if (all.every(({ placement }) => placement.cells.includes(cell))) owners.set(cell, ship);
      }
    }
    possible = possible.map((all, ship) =>
      all.filter(({ placement }) =>
        placement.cells.every((cell) => (owners.get(cell) ?? ship) === ship),
      ),
    );
  }
  return possible;
}
