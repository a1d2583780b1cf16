// The test games: small ones that each try a rule of the homework, then seeded random ones.
// A cell here is its line of input, such as "2 3".
import { otherSeat, SEATS, type Seat } from "../../rules/game";
import { createRandom, type Random } from "../../rules/random";

/** One line of a game's input. */
export interface Move {
  readonly player: Seat;
  readonly phase: "ship" | "shot";
  /** Which ship or shot of that player it is meant to be, from 1. */
  readonly number: number;
  readonly text: string;
  /** That text is for a program that counts its rows and columns from 1. */
  readonly isFromOne?: boolean;
  readonly outcome: "placed" | "hit" | "miss" | "win" | "off-board" | "repeated";
}

export interface TestGame {
  readonly name: string;
  readonly moves: readonly Move[];
}

/** What a player has done when a move is due. */
interface Moment extends Omit<Move, "text" | "outcome"> {
  /** Their good entries in this phase, oldest first. */
  readonly earlier: readonly string[];
  readonly hits: readonly string[];
  readonly misses: readonly string[];
}

/** Gives the bad entries to type before a move. An entry that is undefined is skipped. */
type Mistakes = (moment: Moment) => readonly (string | undefined)[];
type Both<T> = Readonly<Record<Seat, T>>;

interface Script {
  readonly fleets?: Both<readonly string[]>;
  /** Fired in turn until one player has five hits. */
  readonly shots?: Both<readonly string[]>;
  readonly mistakes?: Mistakes;
}

/** A board's rows and columns, and a player's ships. */
export const SIZE = 5;
export const SHIPS = 5;

/** The numbers of the rows, and of the columns. */
const LINES = [...Array(SIZE).keys()];
const CELLS = LINES.flatMap((row) => LINES.map((column) => `${row} ${column}`));
const cells = (text: string): string[] => text.split(" ").map((pair) => [...pair].join(" "));
const water = (fleet: readonly string[]): string[] => CELLS.filter((cell) => !fleet.includes(cell));

/** No cell has its mirror image in either fleet, so mixing up rows and columns shows. */
const FLEETS = { 1: cells("01 13 24 30 21"), 2: cells("02 14 23 40 34") };
const SIDES = {
  "row-below-0": "-1 2",
  "row-above-4": "5 2",
  "column-below-0": "2 -1",
  "column-above-4": "2 5",
};
const FAR_OFF = "-1 -1,5 5,-3 1,1 -4,6 0,0 10,-7 9,12 34,2147483647 0,0 -2147483648".split(",");

const offSomeSide: Mistakes = ({ number }) => [Object.values(SIDES)[number % 4]];

/** Counted from 0. */
export function cellOf({ text, isFromOne }: Move): { row: number; column: number } {
  const first = isFromOne ? 1 : 0;
  const [row = 0, column = 0] = text.split(" ").map((number) => Number(number) - first);
  return { row, column };
}

/** The edges of the board that its cell is on, such as "row 0" and "column 4". */
export function edgesOf(move: Move): string[] {
  return Object.entries(cellOf(move)).flatMap(([line, number]) =>
    number === 0 || number === SIZE - 1 ? `${line} ${number}` : [],
  );
}

export function namedGames(): TestGame[] {
  const scripts = {
    ...winningScripts(),
    ...cellScripts(),
    ...placingMistakes(),
    ...firingMistakes(),
  };
  return Object.entries(scripts).map(([name, script]) => build(name, script));
}

/**
 * Extra games for `grade`. They can go on even if Player 1, a hit or an edge is handled wrongly.
 */
export function gamesAroundFaults(): TestGame[] {
  const repeat: Mistakes = ({ earlier }) => earlier.slice(0, 2);
  const scripts: Record<string, Script> = {};
  for (const [name, mistakes] of Object.entries({ "off-board": offSomeSide, repeated: repeat })) {
    for (const phase of ["ship", "shot"]) {
      scripts[`player-2-${phase}-${name}`] = {
        mistakes: (at) => (at.player === 2 && at.phase === phase ? mistakes(at) : []),
      };
    }
  }
  const both: Mistakes = (at) => {
    if (at.number === 2) return repeat(at);
    return at.number > 2 ? offSomeSide(at) : [];
  };
  const inner = { 1: cells("12 23 31 11 22"), 2: cells("13 21 32 33 22") };
  scripts["every-mistake"] = { mistakes: both };
  const noEdge = { fleets: inner, shots: { 1: ["1 1", ...inner[2]], 2: ["3 3", ...inner[1]] } };
  scripts["no-edge"] = { ...noEdge, mistakes: both };
  scripts["no-edge-off-board"] = { ...noEdge, mistakes: offSomeSide };
  scripts["no-edge-player-2-wins"] = {
    fleets: inner,
    shots: { 1: ["1 1", ...inner[2]], 2: inner[1] },
  };
  scripts["shots-at-every-edge"] = {
    fleets: inner,
    shots: { 1: [...cells("02 24 42 20"), ...inner[2]], 2: [...cells("41 10 03 34"), ...inner[1]] },
  };
  scripts["misses-first"] = {
    shots: { 1: [...water(FLEETS[2]).slice(0, 3), ...FLEETS[2]], 2: water(FLEETS[1]) },
    mistakes: ({ misses, phase }) => (phase === "shot" ? misses.slice(0, 1) : []),
  };
  return Object.entries(scripts).map(([name, script]) => build(name, script));
}

export function randomGames(count: number, seed: number): TestGame[] {
  const random = createRandom(seed);
  const pick = (items: readonly string[]): string | undefined => items[random(items.length)];
  const offBoard = (): string => {
    const off = random(2) ? -1 - random(3) : SIZE + random(3);
    const any = random(7) - 1;
    return random(2) ? `${off} ${any}` : `${any} ${off}`;
  };
  const mistakes: Mistakes = ({ earlier }) =>
    Array.from({ length: Math.max(0, random(8) - 4) }, () =>
      random(2) ? pick(earlier) : offBoard(),
    );
  return Array.from({ length: count }, (_, index) => {
    const fleets = {
      1: shuffledCells(random).slice(0, SHIPS),
      2: shuffledCells(random).slice(0, SHIPS),
    };
    const shots = { 1: shuffledCells(random), 2: shuffledCells(random) };
    return build(`random-${index + 1}`, { fleets, shots, mistakes });
  });
}

function winningScripts(): Record<string, Script> {
  const late = (fleet: readonly string[]): string[] => [...water(fleet), ...fleet];
  const { 1: one, 2: two } = FLEETS;
  return {
    "shortest-game": { shots: { 1: two, 2: water(one) } },
    "player-2-wins": { shots: { 1: water(two), 2: one } },
    "player-1-wins-by-one-hit": { shots: { 1: two, 2: one } },
    "player-2-wins-by-one-hit": { shots: { 1: ["0 0", ...two], 2: one } },
    "longest-game": { shots: { 1: late(two), 2: late(one) } },
    "longest-game-of-player-2": { shots: { 1: late(two), 2: late(one).slice(1) } },
  };
}

function cellScripts(): Record<string, Script> {
  const { 1: one, 2: two } = FLEETS;
  const scripts: Record<string, Script> = {
    "fleets-on-the-same-cells": { fleets: { 1: one, 2: one } },
    "fleets-share-some-cells": { fleets: { 1: one, 2: [...two.slice(2), ...one.slice(0, 2)] } },
    "shots-at-cells-of-own-ships": { shots: { 1: [...one, ...two], 2: [...two, ...one] } },
    "both-fire-at-the-same-cells": { shots: { 1: ["0 0", ...one, ...two], 2: ["0 0", ...one] } },
  };
  for (const n of LINES) {
    const row = LINES.map((i) => `${n} ${i}`);
    const column = LINES.map((i) => `${i} ${n}`);
    scripts[`ships-in-row-and-column-${n}`] = { fleets: { 1: row, 2: column } };
    scripts[`ships-in-column-and-row-${n}`] = {
      fleets: { 1: column, 2: row },
      shots: { 1: [...water(row).slice(0, 1), ...row], 2: column.toReversed() },
    };
  }
  return scripts;
}

function placingMistakes(): Record<string, Script> {
  const kinds: Record<string, Mistakes> = {
    "off-board": offSomeSide,
    duplicate: ({ earlier }) => [earlier[0]],
  };
  return during("ship", {
    "duplicate-of-the-last": ({ earlier }) => earlier.slice(-1),
    "duplicate-of-any-earlier": ({ earlier }) => earlier,
    ...inEachOrder(kinds),
  });
}

function firingMistakes(): Record<string, Script> {
  const lastHit: Mistakes = ({ hits }) => hits.slice(-1);
  const lastMiss: Mistakes = ({ misses }) => misses.slice(-1);
  const kinds: Record<string, Mistakes> = {
    "off-board": offSomeSide,
    "repeated-hit": lastHit,
    "repeated-miss": lastMiss,
  };
  return during("shot", {
    "repeats-a-hit": lastHit,
    "repeats-a-miss": lastMiss,
    "repeats-any-earlier": ({ earlier }) => earlier,
    ...inEachOrder(kinds),
  });
}

/** The games of one phase: each side of the board, numbers far off it, and `others`. */
function during(phase: Move["phase"], others: Record<string, Mistakes>): Record<string, Script> {
  const all: Record<string, Mistakes> = {
    ...Object.fromEntries(Object.entries(SIDES).map(([side, text]) => [side, () => [text]])),
    "far-off-the-board": ({ number }) => (number === 2 ? FAR_OFF : []),
    ...others,
  };
  const scripts: Record<string, Script> = {};
  for (const [name, mistakes] of Object.entries(all)) {
    scripts[`${phase}-${name}`] = { mistakes: (at) => (at.phase === phase ? mistakes(at) : []) };
  }
  return scripts;
}

function inEachOrder(kinds: Record<string, Mistakes>): Record<string, Mistakes> {
  const all = Object.entries(kinds);
  const pairs = all.flatMap(([first, a]) =>
    all.map(([second, b]): [string, Mistakes] => [
      first === second ? `${first}-twice` : `${first}-then-${second}`,
      (moment) => [...a(moment), ...b(moment)],
    ]),
  );
  const many: Mistakes = (moment) =>
    moment.number === 4 ? pairs.flatMap(([, mistakes]) => mistakes(moment)) : [];
  return { ...Object.fromEntries(pairs), "many-mistakes-in-a-row": many };
}

/** Unless the script says otherwise, each player hits, misses, and goes on hitting. */
function build(name: string, { fleets = FLEETS, shots, mistakes }: Script): TestGame {
  const usual = (fleet: readonly string[]): string[] =>
    fleet.toSpliced(1, 0, ...water(fleet).slice(7, 8));
  const aims = shots ?? { 1: usual(fleets[2]), 2: usual(fleets[1]) };
  const moves: Move[] = [];

  /** True if it wins. */
  function make(player: Seat, phase: Move["phase"], number: number): boolean {
    const all = (phase === "ship" ? fleets : aims)[player];
    const isHit = (cell: string): boolean => fleets[otherSeat(player)].includes(cell);
    const earlier = all.slice(0, number - 1);
    const text = all[number - 1] ?? "";
    const hits = earlier.filter(isHit);
    const misses = earlier.filter((cell) => !isHit(cell));
    for (const wrong of mistakes?.({ player, phase, number, earlier, hits, misses }) ?? []) {
      const outcome = earlier.includes(wrong ?? "") ? "repeated" : "off-board";
      if (wrong) moves.push({ player, phase, number, text: wrong, outcome });
    }
    const ifHit = hits.length === SHIPS - 1 ? "win" : "hit";
    const result = isHit(text) ? ifHit : "miss";
    moves.push({ player, phase, number, text, outcome: phase === "ship" ? "placed" : result });
    return phase === "shot" && result === "win";
  }

  for (const player of SEATS) {
    for (let ship = 1; ship <= SHIPS; ship++) make(player, "ship", ship);
  }
  for (let turn = 1; turn <= CELLS.length; turn++) {
    if (make(1, "shot", turn) || make(2, "shot", turn)) break;
  }
  return { name, moves };
}

function shuffledCells(random: Random): string[] {
  const rest = [...CELLS];
  return CELLS.flatMap(() => rest.splice(random(rest.length), 1));
}
