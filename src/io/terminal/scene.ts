// What each view puts on the screen. This is the one place that decides who may see a fleet.
import {
  type Board,
  type Cell,
  type Grid,
  isSunk,
  locationBoard,
  nextShipLength,
  shipsAfloat,
  targetHistory,
} from "../../board";
import type { Player, Players, View } from "../io";
import type { Target } from "./crosshair";

export interface Panel {
  readonly label: string;
  readonly grid: Grid;
  readonly lettered: boolean;
  /** A line below the grid. */
  readonly status: string;
  /** Named ships, listed beside the grid. */
  readonly roster?: readonly { readonly text: string; readonly state: "" | "next" | "sunk" }[];
  readonly last?: Cell;
  readonly sunk?: readonly Cell[];
  /** The crosshair is on this panel, and a small window keeps it. */
  readonly active?: boolean;
}

export interface Scene {
  readonly title: string;
  readonly score?: string;
  readonly panels: readonly Panel[];
  readonly legend: readonly string[];
  readonly keys: readonly string[];
  readonly target?: Target;
}

const CORNER: Cell = { row: 0, column: 0 };
const SHOT_LEGEND = ["X hit", "O miss", "( ) last shot", "[ ] crosshair"];
export const QUIT_KEY = "Ctrl-C quits";

export function sceneOf(view: View): Scene {
  switch (view.kind) {
    case "placing":
      return placingScene(view);
    case "firing":
      return firingScene(view);
    case "won":
      return wonScene(view);
    case "hunting":
      return huntingScene(view);
  }
}

function placingScene({ players, player }: View & { kind: "placing" }): Scene {
  const { board } = player;
  const { rules, ships } = board;
  const next = rules.fleet[ships.length];
  const panel: Panel = {
    ...fleetPanel(player),
    status: `${ships.length} of ${rules.fleet.length} placed`,
    active: true,
  };
  const scene = { score: scoreOf(players), panels: [panel] };
  if (!next) {
    const keys = ["Enter hides the board", "undo takes back a ship", QUIT_KEY];
    return {
      ...scene,
      title: `Player ${player.number}'s fleet is ready`,
      legend: ["@ ship"],
      keys,
    };
  }
  const long = nextShipLength(board) > 1;
  return {
    ...scene,
    title: long
      ? `Player ${player.number} places the ${next.name}, ${next.length} cells`
      : `Player ${player.number} places ships`,
    legend: ["@ ship", "[ ] crosshair", ...(long ? ["+ fits here", "! does not fit"] : [])],
    keys: long
      ? ["Arrows or type F6 down", "Tab turns", "Enter places", "undo", "random", QUIT_KEY]
      : ["Arrows or type 2 3", "Enter places", "undo", "random", QUIT_KEY],
    target: { rules, rest: ships.at(-1)?.[0] ?? CORNER, placingOn: long ? board : undefined },
  };
}

function firingScene({ players, player, shot, shots }: View & { kind: "firing" }): Scene {
  const [one, two] = players;
  const { rules, shots: fired } = (player === one ? two : one).board;
  const shotsPanel = (shooter: Player, { number, board }: Player): Panel => ({
    ...damageOf(board),
    label: `Player ${shooter.number}'s shots`,
    grid: targetHistory(board),
    status: `Player ${number} has ${shipsLeft(board)}`,
    last: board.shots.at(-1),
    active: shooter === player,
  });
  // Only the computer can be trusted not to look.
  const second = two.isComputer
    ? { ...shotsPanel(two, one), label: "Player 1's fleet", grid: locationBoard(one.board) }
    : shotsPanel(two, one);
  return {
    title: `Player ${player.number}'s turn${rules.salvo ? `, shot ${shot} of ${shots}` : ""}`,
    score: scoreOf(players),
    panels: [shotsPanel(one, two), second],
    legend: [
      ...(two.isComputer ? ["@ ship"] : []),
      ...(rules.lettered ? ["# sunk"] : []),
      ...SHOT_LEGEND,
    ],
    keys: firingKeys(rules.lettered),
    target: { rules, rest: fired.at(-1) ?? CORNER },
  };
}

function wonScene({ players }: View & { kind: "won" }): Scene {
  const panels = players.map(fleetPanel);
  return { title: "Final boards:", score: scoreOf(players), panels, legend: [], keys: [] };
}

function huntingScene(view: View & { kind: "hunting" }): Scene {
  const { title, status, rules, grid, last, row } = view;
  const rest = { row: row ?? last?.row ?? 0, column: last?.column ?? 0 };
  const columnOnly = row !== undefined;
  return {
    title,
    panels: [{ label: "", grid, lettered: rules.lettered, status, last, active: true }],
    legend: SHOT_LEGEND,
    keys: columnOnly ? ["Arrows or a number", "Enter fires", QUIT_KEY] : firingKeys(rules.lettered),
    target: { rules, rest, columnOnly },
  };
}

function fleetPanel({ number, board }: Player): Panel {
  return {
    ...damageOf(board),
    label: `Player ${number}'s fleet`,
    grid: locationBoard(board),
    status: shipsLeft(board),
  };
}

/** Which named ships have sunk. Their cells are all hits already, so this gives nothing away. */
function damageOf(board: Board): Pick<Panel, "lettered" | "roster" | "sunk"> {
  const { rules, ships } = board;
  const named = rules.fleet.flatMap(({ name, length }, index) => {
    const ship = ships[index];
    const sunk = ship && isSunk(board, ship) ? ship : [];
    const state = index === ships.length ? "next" : sunk.length > 0 ? "sunk" : "";
    return name ? [{ text: `${name.padEnd(10)} ${state || length}`, state, sunk } as const] : [];
  });
  return { lettered: rules.lettered, roster: named, sunk: named.flatMap(({ sunk }) => sunk) };
}

function firingKeys(lettered: boolean): string[] {
  return [`Arrows or type ${lettered ? "B4" : "2 3"}`, "Enter fires", "Ctrl-U clears", QUIT_KEY];
}

function shipsLeft(board: Board): string {
  const count = shipsAfloat(board);
  return `${count} ${count === 1 ? "ship" : "ships"} left`;
}

function scoreOf([one, two]: Players): string | undefined {
  if (one.wins + two.wins === 0) return undefined;
  return `Score: Player 1: ${one.wins}, Player 2: ${two.wins}`;
}
