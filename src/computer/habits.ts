// How people place ships. The expert works out the odds once for each habit. The better a habit
// explains the shots so far, the more its odds count.
import { type Cell, isSameCell, type Report, type Rules, type Ship } from "../rules/board";
import { type Odds, oddsOf, type Preference, sumOf, weighFleets, withRoom } from "./odds";
import { allPlacements, type Placement, type Position, positionAfter } from "./position";

/** The chance that a ship breaks its owner's habit. */
const LAPSE = 0.06;

/** How much a habit favours a placement for its distance from the other ships. */
interface Spacing {
  /** The placement lies beside another ship's hit. */
  readonly touching: number;
  /** The placement has been hit, and lies beside no other hit. */
  readonly clear: number;
}
const ANYHOW: Spacing = { touching: 1, clear: 1 };
const APART: Spacing = { touching: 0.03, clear: 1.3 };
const HUDDLED: Spacing = { touching: 2.2, clear: 0.3 };
/** What each earlier fleet adds to the habits that it fits. All shares add up to about 100. */
const LESSON = 100;

interface Habit {
  /** How common it is. */
  readonly share: number;
  /** Whether a ship lies as the habit would have it. `index` is its place in the fleet. */
  readonly suits: (ship: Ship, index: number) => boolean;
  readonly spacing?: Spacing;
}

/** Prepares for a rule set and a player's earlier fleets, and returns the odds after any reports. */
export function createExpertOdds(
  rules: Rules,
  revealed: readonly (readonly Ship[])[],
): (reports: readonly Report[]) => Odds {
  const placements = allPlacements(rules);
  const after = (reports: readonly Report[]): Position =>
    withRoom(positionAfter(rules, placements, reports));
  const start = after([]);
  const prepare = (habit: Habit) => {
    const preferenceFor = preferenceOf(habit, placements);
    return { belief: habit.share, preferenceFor, whole: weighFleets(start, preferenceFor) || 1 };
  };
  const repeating = prepare(sameAgain([]));
  const habits = [...commonHabits(rules).map(prepare), repeating];
  const weigh = (position: Position): number[] =>
    habits.map(({ belief, preferenceFor, whole }) =>
      weighFleets(position, preferenceFor, belief / whole),
    );

  // An earlier fleet is a game in which every ship was sunk.
  for (const fleet of revealed) {
    const fits = weigh(after(sinkingsOf(fleet)));
    const total = sumOf(fits, Number) || 1;
    for (const [n, habit] of habits.entries()) habit.belief += (LESSON * (fits[n] ?? 0)) / total;
    Object.assign(repeating, prepare({ ...sameAgain(fleet), share: repeating.belief }));
  }

  return (reports) => {
    const position = after(reports);
    return oddsOf(position, sumOf(weigh(position), Number));
  };
}

/** The shares are tuned, since expecting a habit costs shots against a player who lacks it. */
function commonHabits({ rows, columns, fleet }: Rules): Habit[] {
  /** How far a cell is from the top, the right, the bottom and the left side, from 0 to 1. */
  const sides = [
    ({ row }: Cell) => row / rows,
    ({ column }: Cell) => (columns - 1 - column) / columns,
    ({ row }: Cell) => (rows - 1 - row) / rows,
    ({ column }: Cell) => column / columns,
  ];
  const depth = (cell: Cell): number => Math.min(...sides.map((side) => side(cell)));
  /** Whether a whole ship lies within `reach` of each of these sides. */
  const within =
    (reach: number, ...from: ((cell: Cell) => number)[]) =>
    (ship: Ship) =>
      ship.every((cell) => from.every((side) => side(cell) < reach));
  const alongEdge = (ship: Ship): boolean => ship.every((cell) => depth(cell) === 0);
  const inCorner = (ship: Ship): boolean =>
    ship.some((cell) => sides.filter((side) => side(cell) === 0).length > 1);
  const lengths = fleet.map(({ length }) => length).sort();
  const smallest = lengths[0] ?? 0;
  const middling = lengths[Math.floor(lengths.length / 2)] ?? 0;
  /** A habit that concerns only the ships of up to this length. */
  const upTo = (length: number, suits: (ship: Ship) => boolean) => (ship: Ship) =>
    ship.length > length || suits(ship);
  const quarters = sides.map((side, n) => within(0.5, side, sides[(n + 1) % 4] ?? side));
  const bands = sides.map((side) => within(0.3, side));
  const ways = (["row", "column"] as const).map(
    (axis) => (ship: Ship) => ship[0]?.[axis] === ship.at(-1)?.[axis],
  );
  /** Habits that are equally common, and have this share between them. */
  const family = (share: number, all: Habit["suits"][], spacing?: Spacing): Habit[] =>
    all.map((suits) => ({ share: share / all.length, suits, spacing }));

  return [
    ...family(72, [() => true]),
    ...family(7, [() => true], APART),
    ...family(0.7, [() => true], HUDDLED),
    ...family(2, [alongEdge]),
    ...family(1, [(ship) => ship.some((cell) => depth(cell) === 0)]),
    ...family(2, [upTo(middling, alongEdge)], APART),
    ...family(2, [upTo(middling, alongEdge)]),
    ...family(5, [upTo(smallest, alongEdge)]),
    ...family(3, [upTo(smallest, inCorner)]),
    ...family(1, [(ship) => ship.every((cell) => depth(cell) > 0)]),
    ...family(1.5, quarters),
    ...family(1.5, bands),
    ...family(2, ways),
  ];
}

/** Some people place the very same fleet again. With no fleet to repeat, it favours no placement. */
function sameAgain(fleet: readonly Ship[]): Habit {
  return {
    share: 3,
    suits: (ship, index) => ship.every((at, n) => isSameCell(fleet[index]?.[n], at)),
  };
}

function preferenceOf(
  { suits, spacing = ANYHOW }: Habit,
  placements: readonly (readonly Placement[])[],
): Preference {
  const preferences = placements.map((all, index) => {
    const suited = all.map(({ ship }) => suits(ship, index));
    const share = (1 - LAPSE) / suited.filter(Boolean).length;
    return suited.map((isSuited) => LAPSE / all.length + (isSuited ? share : 0));
  });
  return ({ placement, touches, isStruck }, ship) => {
    const preference = preferences[ship]?.[placement.index] ?? 0;
    if (touches) return preference * spacing.touching;
    return isStruck ? preference * spacing.clear : preference;
  };
}

function sinkingsOf(fleet: readonly Ship[]): Report[] {
  return fleet.flatMap((ship, index) =>
    ship.map((cell, n) => ({ cell, hit: true, sunk: n === ship.length - 1 ? index : undefined })),
  );
}
