// Where each ship can lie, given only what was announced about the shots at a fleet.
// Here a cell is one number, counted row by row.
import {
  type Cell,
  isOnBoard,
  mapCells,
  type Report,
  type Rules,
  type Ship,
  shipFrom,
} from "../board";

/** Ten ships can explain their hits in billions of ways. The first ones then stand for all. */
const MOST_STEPS = 30_000;

/** One way for one ship to lie. */
export interface Berth {
  /** Its place among the berths of its length. */
  readonly index: number;
  readonly ship: Ship;
  readonly cells: readonly number[];
  /** The cells around it, corners included. */
  readonly halo: readonly number[];
}

/** A berth that agrees with every report. The last three fields are for odds.ts. */
export interface Candidate {
  readonly berth: Berth;
  readonly isStruck: boolean;
  /** It lies against another ship's hit. */
  readonly touches: boolean;
  room: number;
  liked: number;
  weight: number;
}

export interface Candidates {
  /** Those that include a hit. */
  readonly struck: readonly Candidate[];
  /** Those that no shot has touched. */
  readonly hidden: readonly Candidate[];
}

/** One way to explain all the hits: a berth for each ship, or none for one that is still hidden. */
export type Way = readonly (Candidate | undefined)[];

export interface Position {
  /** The number of cells. */
  readonly size: number;
  readonly fleet: readonly Candidates[];
  readonly ways: readonly Way[];
}

export function cellNumber(rules: Rules, { row, column }: Cell): number {
  return row * rules.columns + column;
}

/** For each ship of the fleet, every way that it can lie on an empty board. */
export function allBerths(rules: Rules): Berth[][] {
  const byLength = new Map<number, Berth[]>();
  return rules.fleet.map(({ length }) => {
    const berths = byLength.get(length) ?? berthsOf(rules, length);
    byLength.set(length, berths);
    return berths;
  });
}

export function positionAfter(
  rules: Rules,
  berths: readonly (readonly Berth[])[],
  reports: readonly Report[],
): Position {
  const size = rules.rows * rules.columns;
  const turnOf: number[] = Array(size).fill(-1);
  for (const [turn, { cell }] of reports.entries()) turnOf[cellNumber(rules, cell)] = turn;
  const hits = reports.filter(({ hit }) => hit).map(({ cell }) => cellNumber(rules, cell));
  const fleet = berths.map((all, ship) => candidatesFor(rules, ship, all, reports, turnOf));
  return { size, fleet, ways: waysToExplain(fleet, hits, size) };
}

/** The cells around a ship that are on the board. */
export function haloOf(rules: Rules, ship: Ship): number[] {
  const [first = { row: 0, column: 0 }, last = first] = [ship[0], ship.at(-1)];
  const own = ship.map((cell) => cellNumber(rules, cell));
  const halo: number[] = [];
  for (let row = first.row - 1; row <= last.row + 1; row++) {
    for (let column = first.column - 1; column <= last.column + 1; column++) {
      if (isOnBoard(rules, { row, column })) halo.push(cellNumber(rules, { row, column }));
    }
  }
  return halo.filter((cell) => !own.includes(cell));
}

function berthsOf(rules: Rules, length: number): Berth[] {
  return mapCells(rules, (cell) => [
    shipFrom(cell, "across", length),
    shipFrom(cell, "down", length),
  ])
    .flat(2)
    .filter((ship) => ship.every((cell) => isOnBoard(rules, cell)))
    .map((ship, index) => {
      const cells = ship.map((cell) => cellNumber(rules, cell));
      return { index, ship, cells, halo: haloOf(rules, ship) };
    });
}

/** A berth agrees if it holds no miss, and would have sunk exactly when its ship was said to. */
function candidatesFor(
  rules: Rules,
  ship: number,
  berths: readonly Berth[],
  reports: readonly Report[],
  turnOf: readonly number[],
): Candidates {
  const sankOn = reports.findIndex(({ sunk }) => sunk === ship);
  const couldBeOurs = reports.map(({ hit, sunk = ship }) => hit && sunk === ship);
  const isHit = turnOf.map((turn) => turn >= 0 && reports[turn]?.hit);
  const isBarred = turnOf.map((turn) => turn >= 0 && !couldBeOurs[turn]);
  const struck: Candidate[] = [];
  const hidden: Candidate[] = [];
  for (const berth of berths) {
    if (berth.cells.some((cell) => isBarred[cell])) continue;
    const isWhollyHit = berth.cells.every((cell) => isHit[cell]);
    const sinksOn = isWhollyHit ? Math.max(...berth.cells.map((cell) => turnOf[cell] ?? -1)) : -1;
    if (sinksOn !== sankOn) continue;
    const touches = berth.halo.some((cell) => isHit[cell]);
    if (touches && rules.apart) continue;
    const isStruck = berth.cells.some((cell) => isHit[cell]);
    (isStruck ? struck : hidden).push({ berth, isStruck, touches, room: 0, liked: 0, weight: 0 });
  }
  return { struck, hidden };
}

/** Lays ships that do not overlap on the hits, until every hit is covered. */
function waysToExplain(fleet: readonly Candidates[], hits: readonly number[], size: number): Way[] {
  const ways: Way[] = [];
  const way: (Candidate | undefined)[] = fleet.map(() => undefined);
  const taken = new Uint8Array(size);
  const through = new Map(
    hits.map((hit) => [
      hit,
      fleet.map(({ struck }) => struck.filter(({ berth }) => berth.cells.includes(hit))),
    ]),
  );
  let steps = 0;

  function tryEach(ship: number, candidates: readonly Candidate[]): void {
    for (const candidate of candidates) {
      const { cells } = candidate.berth;
      if (steps > MOST_STEPS || cells.some((cell) => taken[cell])) continue;
      steps++;
      way[ship] = candidate;
      for (const cell of cells) taken[cell] = 1;
      explain();
      for (const cell of cells) taken[cell] = 0;
      way[ship] = undefined;
    }
  }

  function explain(): void {
    // Ships that cannot be hidden go first, above all the sunk ones: it spares many dead ends.
    const due = fleet.findIndex(({ hidden }, ship) => hidden.length === 0 && !way[ship]);
    const hit = hits.find((cell) => !taken[cell]);
    if (due >= 0) tryEach(due, fleet[due]?.struck ?? []);
    else if (hit === undefined) ways.push([...way]);
    else {
      for (const [ship, candidates] of through.get(hit)?.entries() ?? []) {
        if (!way[ship]) tryEach(ship, candidates);
      }
    }
  }

  explain();
  return ways;
}
