// What one player may see of a game. A view never holds a ship that its player may not know of.
import {
  allCells,
  announcesSinkings,
  type Board,
  type Cell,
  checkShip,
  type Grid,
  includesCell,
  type Mark,
  type Ship,
  shipFrom,
} from "./board";
import {
  boardOf,
  fleetGrid,
  type Game,
  isKnownWater,
  isPlaced,
  otherSeat,
  reportsOf,
  SEATS,
  type Seat,
  scoreOf,
  shipsLeft,
  shotsGrid,
  turnOf,
  winnerOf,
  wrecksOf,
} from "./game";
import { countOf, describeNextShip, nameOf } from "./wording";

export type Tone = "hit" | "miss" | "sunk" | "won" | "lost" | "warning" | `player${Seat}`;

/**
 * Besides the marks: `#` is a sunk ship, `~` is water that cannot hold one, and `*` is Player 2's
 * hit in the race.
 */
export type Sign = Mark | "#" | "~" | "*";

/** A ship of the fleet, with a flag for each of its cells that is known to be hit. */
export interface Silhouette {
  readonly name?: string;
  readonly hits: readonly boolean[];
  readonly state?: "next" | "unplaced" | "sunk";
}

export interface Panel {
  readonly label: string;
  readonly grid: readonly (readonly Sign[])[];
  /** The lines below the grid. */
  readonly status: readonly string[];
  /** The ships in sight, so that two that touch can be told apart. */
  readonly ships?: readonly Ship[];
  /** Whose waters these are, and all of their fleet. */
  readonly owner?: Seat;
  readonly fleet?: readonly Silhouette[];
  readonly last?: Cell;
  /** The crosshair is on this panel, and a small window keeps it. */
  readonly active?: boolean;
  /** Whose colour its label has. While the other board is fired at, it `isIdle`. */
  readonly seat?: Seat;
  readonly isIdle?: boolean;
}

/** What a question lets the player point at. */
export interface Target {
  /** Where the crosshair stands while the answer names no cell. */
  readonly rest: Cell;
  /** A lone number is a column of `rest`'s row, or the answer must be a name such as `B3`. */
  readonly only?: "column" | "name";
  /** The answer is the next ship on the player's own `board`. */
  readonly ship?: { readonly length: number; readonly board: Board };
}

export interface Phrase {
  readonly text: string;
  readonly tone?: Tone;
}

/** What is told about one thing. It stands below the panel at `column`, if there is room. */
export interface News {
  readonly phrases: readonly Phrase[];
  readonly column?: number;
}

/** A click on it gives its `answer`. One with no answer lifts the curtain, as Space does. */
export interface Button {
  readonly label: string;
  readonly answer?: string;
}

/** All that a screen is given. A page of `text` has no panels. */
export interface View {
  readonly title: string;
  /** Whose colour the screen has. */
  readonly seat?: Seat;
  /** The game is over, and its result stands in large letters in place of the title. */
  readonly banner?: string;
  /** Oldest first. */
  readonly news?: readonly News[];
  readonly buttons?: readonly Button[];
  readonly goal?: string;
  readonly score?: string;
  readonly lettered?: boolean;
  readonly panels: readonly Panel[];
  /** The signs that this game has, and what they mean. */
  readonly legend?: readonly (readonly [Sign, string])[];
  /** A turn can have several shots, so its news needs more room. */
  readonly hasLongTurns?: boolean;
  readonly target?: Target;
  readonly text?: readonly string[];
  /** The prompt of a page that asks something. It stays until it is answered, whatever else happens. */
  readonly question?: string;
  /** One more hint, after the keys. */
  readonly tip?: string;
  /** It is about a fleet that the other person at this keyboard must not see. */
  readonly secret?: Secret;
}

export interface Secret {
  readonly owner: string;
  readonly other: string;
  readonly hasShips: boolean;
}

const CORNER: Cell = { row: 0, column: 0 };

/**
 * A battle shows `seat` their own fleet only when they are `alone` at the screen. With `placing`,
 * the view is of placing even if the fleet is whole. The other fleet is shown once the game is won.
 */
export function viewFor(game: Game, seat: Seat, { alone = false, placing = false } = {}): View {
  const score = scoreOf(game);
  const points = SEATS.map((each) => `${nameOf(game, each)}: ${score[each]}`);
  const common = {
    score: score[1] + score[2] > 0 ? `Score: ${points.join(", ")}` : "",
    lettered: game.rules.lettered,
  };
  if (winnerOf(game)) return { ...common, ...endingView(game) };
  if (placing || !isPlaced(game, seat)) return { ...common, ...placingView(game, seat) };
  return { ...common, ...battleView(game, seat, alone) };
}

function placingView(game: Game, seat: Seat): View {
  const { rules } = game;
  const name = nameOf(game, seat);
  const ships = game.fleets[seat];
  const next = rules.fleet[ships.length];
  const status = [`${ships.length} of ${rules.fleet.length} placed`];
  const apart = rules.apart ? ", none touching" : "";
  return {
    title: next ? `${name} places ${describeNextShip(game, seat)}` : `${name}'s fleet is ready`,
    goal: `Hide ${countOf(rules.fleet.length, "ship")}${apart}. The first to sink the other's fleet wins.`,
    panels: [{ ...fleetPanel(game, seat, ships.length), status, active: true }],
    legend: [["@", "ship"]],
    target: next && placingTarget(game, seat, next.length),
  };
}

/** A long ship's preview waits at the first place after the last ship where it fits. */
function placingTarget(game: Game, seat: Seat, length: number): Target {
  const board = boardOf(game, seat);
  const last = board.ships.at(-1)?.[0] ?? CORNER;
  const fitting = allCells(game.rules).filter(
    (at) => checkShip(board, shipFrom(at, "across", length)) === "placed",
  );
  const free = fitting.find(({ row }) => row >= last.row) ?? fitting[0];
  return { rest: (game.rules.lettered && free) || last, ship: { length, board } };
}

function battleView(game: Game, seat: Seat, alone: boolean): View {
  const { rules } = game;
  const turn = turnOf(game);
  const count = turn && turn.shots > 1 ? `, shot ${turn.shot} of ${turn.shots}` : "";
  const mine = { ...shotsPanel(game, seat), active: true };
  const theirs = alone ? fleetPanel(game, seat) : shotsPanel(game, otherSeat(seat));
  const extras = [
    rules.salvo && " A shot for each ship afloat.",
    rules.again && " A hit fires again.",
  ];
  return {
    title: turn ? `${nameOf(game, turn.shooter)}'s turn${count}` : "The fleets are being placed",
    goal: `Sink the other fleet first.${extras.filter(Boolean).join("")}`,
    panels: alone || seat === 1 ? [mine, theirs] : [theirs, mine],
    legend: [
      ...(alone ? [["@", "ship"] as const] : []),
      ["X", "hit"],
      ["O", "miss"],
      ...(announcesSinkings(rules) ? [["#", "sunk"] as const] : []),
      ...(rules.apart ? [["~", "no ship"] as const] : []),
    ],
    hasLongTurns: rules.salvo || rules.again,
    target: turn?.shooter === seat ? { rest: mine.last ?? CORNER } : undefined,
  };
}

function endingView(game: Game): View {
  const panels = SEATS.map((seat) => ({ ...fleetPanel(game, seat), last: undefined }));
  return { title: "Final boards:", panels };
}

function shotsPanel(game: Game, shooter: Seat): Panel {
  const owner = otherSeat(shooter);
  return {
    ...damageTo(game, owner, shotsGrid(game, shooter), []),
    label: `${nameOf(game, shooter)}'s shots`,
    status: [`${nameOf(game, owner)} has ${countOf(shipsLeft(game, owner), "ship")} left`],
  };
}

function fleetPanel(game: Game, owner: Seat, next?: number): Panel {
  return {
    ...damageTo(game, owner, fleetGrid(game, owner), game.fleets[owner], next),
    label: `${nameOf(game, owner)}'s fleet`,
    ships: game.fleets[owner].slice(),
    status: [`${countOf(shipsLeft(game, owner), "ship")} left`],
  };
}

/**
 * Marks what has sunk. Those cells are all hits already, so this gives nothing away.
 * Only the ships `inSight` show their other damage.
 */
function damageTo(
  game: Game,
  owner: Seat,
  grid: Grid,
  inSight: readonly Ship[],
  next?: number,
): Omit<Panel, "label" | "status"> {
  const { rules } = game;
  const shots = reportsOf(game, otherSeat(owner));
  const hasSunk = (index: number): boolean => shots.some(({ sunk }) => sunk === index);
  const ships = wrecksOf(game, owner);
  const wrecks = ships.flat();
  const signAt = (mark: Mark, cell: Cell): Sign => {
    if (mark === "X" && announcesSinkings(rules) && includesCell(wrecks, cell)) return "#";
    return mark === "-" && isKnownWater(rules, wrecks, cell) ? "~" : mark;
  };
  const fleet = rules.fleet.map(({ name, length }, index): Silhouette => {
    // Unnamed ships sink in a fixed order here. Their real order would tell how they were placed.
    const isSunk = name ? hasSunk(index) : index >= shipsLeft(game, owner);
    const marks = (name && inSight[index]?.map(({ row, column }) => grid[row]?.[column])) || [];
    const hits = Array.from({ length }, (_, n) => isSunk || marks[n] === "X");
    return { name, hits, state: isSunk ? "sunk" : placingState(index, next) };
  });
  return {
    owner,
    fleet,
    grid: grid.map((marks, row) => marks.map((mark, column) => signAt(mark, { row, column }))),
    ships,
    last: shots.at(-1)?.cell,
  };
}

/** `next` is the ship that is being placed, if any is. */
function placingState(index: number, next: number | undefined): Silhouette["state"] {
  if (next === undefined || index < next) return undefined;
  return index === next ? "next" : "unplaced";
}

export function cellsWith(grid: Panel["grid"], test: (sign: Sign, cell: Cell) => boolean): Cell[] {
  return grid.flatMap((signs, row) =>
    signs.flatMap((sign, column) => (test(sign, { row, column }) ? { row, column } : [])),
  );
}
