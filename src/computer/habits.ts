// How people place ships. The expert weighs the fleets once for each habit, and so believes each
// habit as far as it explains the shots so far.
import type { Cell, Report, Rules, Ship } from "../board";
import { type Liking, type Odds, oddsOf, sumOf, weighFleets } from "./odds";
import { allBerths, type Berth, positionAfter } from "./position";

const T = (name: string, usual: number): number => Number(process.env[name] ?? usual);
const CROWDING = T("CROWD", 0.8);
/** The chance that a ship breaks its owner's habit. */
const LAPSE = T("LAPSE", 0.04);
/** What a berth that touches another ship, and one that does not, count for among ships kept apart. */
const [TOUCHING, CLEAR] = [T("TOUCH", 0.03), T("CLEAR", 1.3)];
/** How many games' worth of belief the expert starts with. */
const PREJUDICE = T("PREJ", 1);

interface Habit {
  /** How common it is. Only the ratios matter. */
  readonly share: number;
  /** Whether a ship lies as the habit would have it. `index` is its place in the fleet. */
  readonly suits: (ship: Ship, index: number) => boolean;
  readonly apart?: boolean;
}

/** Prepares for a rule set and a player's earlier fleets, and returns the odds after any reports. */
export function createExpertOdds(
  rules: Rules,
  revealed: readonly (readonly Ship[])[],
): (reports: readonly Report[]) => Odds {
  const berths = allBerths(rules);
  const start = positionAfter(rules, berths, []);
  const habits = [...commonHabits(rules), ...revealed.slice(-2).map(sameAgain)].map((habit) => {
    const liking = likingOf(habit, berths);
    return { ...habit, liking, whole: weighFleets(start, liking, CROWDING) };
  });

  // An earlier fleet is a game in which every ship was sunk. It adds one game's worth of belief.
  const all = sumOf(habits, ({ share }) => share);
  const beliefs = habits.map(({ share }) => (PREJUDICE * share) / all);
  for (const [game, fleet] of revealed.entries()) {
    const position = positionAfter(rules, berths, sinkingsOf(fleet));
    const isItsOwn = (index: number): boolean => habits.length - index <= revealed.length - game;
    const fits = habits.map(({ liking, whole }, index) =>
      isItsOwn(index) && habits.length - index <= 2
        ? 0
        : weighFleets(position, liking, CROWDING, (beliefs[index] ?? 0) / whole),
    );
    const total = sumOf(fits, (fit) => fit) || 1;
    fits.forEach((fit, index) => {
      beliefs[index] = (beliefs[index] ?? 0) + fit / total;
    });
  }

  return (reports) => {
    const position = positionAfter(rules, berths, reports);
    const weights = habits.map(({ liking, whole }, index) =>
      weighFleets(position, liking, CROWDING, (beliefs[index] ?? 0) / whole),
    );
    return oddsOf(
      position,
      sumOf(weights, (weight) => weight),
    );
  };
}

function commonHabits(rules: Rules): Habit[] {
  const { rows, columns, fleet } = rules;
  /** How far a cell is from the top, the right, the bottom and the left side, from 0 to 1. */
  const sides = [
    ({ row }: Cell) => row / rows,
    ({ column }: Cell) => (columns - 1 - column) / columns,
    ({ row }: Cell) => (rows - 1 - row) / rows,
    ({ column }: Cell) => column / columns,
  ];
  const depth = (cell: Cell): number => Math.min(...sides.map((side) => side(cell)));
  const within =
    (reach: number, ...from: ((cell: Cell) => number)[]) =>
    (ship: Ship) =>
      ship.every((cell) => from.every((side) => side(cell) < reach));
  const corners = sides.map((side, n) => [side, sides[(n + 1) % 4] ?? side]);
  const alongEdge = (ship: Ship): boolean => ship.every((cell) => depth(cell) === 0);
  const isAcross = (ship: Ship): boolean => ship[0]?.row === ship.at(-1)?.row;
  const isDown = (ship: Ship): boolean => ship[0]?.column === ship.at(-1)?.column;
  const middle = fleet.map(({ length }) => length).sort()[Math.floor(fleet.length / 2)] ?? 0;
  const smallOnEdge = (ship: Ship): boolean => ship.length > middle || alongEdge(ship);
  const family = (share: number, all: Habit["suits"][], apart = false): Habit[] =>
    all.map((suits) => ({ share: share / all.length, suits, apart }));

  return [
    ...family(T("UNI", 40), [() => true]),
    ...family(T("APART", 10), [() => true], true),
    ...family(T("EDGE", 8), [alongEdge]),
    ...family(T("SMALL", 8), [smallOnEdge], true),
    ...family(T("SMALL2", 2), [smallOnEdge]),
    ...family(T("RING", 2), [within(0.2, depth)]),
    ...family(T("TOUCHEDGE", 2), [(ship) => ship.some((cell) => depth(cell) === 0)]),
    ...family(
      T("INNER", 2),
      [0.1, 0.2].map((least) => (ship) => ship.every((cell) => depth(cell) >= least)),
    ),
    ...family(
      T("CORNER", 8),
      corners.map((pair) => within(0.5, ...pair)),
    ),
    ...family(
      T("BAND", 8),
      sides.map((side) => within(0.3, side)),
    ),
    ...family(
      T("HALF", 2),
      sides.map((side) => within(0.5, side)),
    ),
    ...family(T("WAY", 2), [isAcross, isDown]),
    ...family(
      T("STACK", 3),
      sides.map(
        (side, n) => (ship) =>
          (n % 2 ? isAcross(ship) : isDown(ship)) && ship.some((cell) => side(cell) === 0),
      ),
    ),
    ...family(T("CORNERS", 2), [
      (ship) => corners.some((pair) => ship.some((cell) => pair.every((side) => side(cell) === 0))),
    ]),
  ];
}

/** Some people place the very same fleet again. */
function sameAgain(fleet: readonly Ship[]): Habit {
  return {
    share: T("SAME", 3),
    suits: (ship, index) => JSON.stringify(ship) === JSON.stringify(fleet[index]),
  };
}

function likingOf({ suits, apart }: Habit, berths: readonly (readonly Berth[])[]): Liking {
  const likings = berths.map((all, index) => {
    const suited = all.map(({ ship }) => suits(ship, index));
    const count = suited.filter(Boolean).length;
    return Float64Array.from(
      suited,
      (isSuited) => LAPSE / all.length + (isSuited ? (1 - LAPSE) / count : 0),
    );
  });
  return ({ berth, touches, isStruck }, ship) =>
    (likings[ship]?.[berth.index] ?? 0) * (!apart ? 1 : touches ? TOUCHING : isStruck ? CLEAR : 1);
}

function sinkingsOf(fleet: readonly Ship[]): Report[] {
  return fleet.flatMap((ship, index) =>
    ship.map((cell, n) => ({ cell, hit: true, sunk: n === ship.length - 1 ? index : undefined })),
  );
}
