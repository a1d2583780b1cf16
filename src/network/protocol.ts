// What the two ends say to each other: docs/protocol.md as types, parsers and printers.
import {
  type Cell,
  endsOf,
  type Grid,
  HOMEWORK,
  isOnBoard,
  type Mark,
  mapCells,
  type Rules,
  type Ship,
} from "../rules/board";
import { formatCellName, parseCellName, parseShip } from "../rules/coordinates";
import type { Seat } from "../rules/game";
import { lengthsOf, makeRules } from "../rules/houseRules";
import { SWITCH_NAMES, switchesOn, turnOn } from "../rules/switches";

/** A game's protocol version. A client that knows only the race stops at a duel's hello. */
export const VERSIONS = { race: 1, duel: 2 } as const;
export const MAX_LINE_BYTES = 1024;
export const HELLO_MILLISECONDS = 5000;

export const RACE: Rules = { ...HOMEWORK, lettered: true, fleet: Array(7).fill({ length: 1 }) };

export type Scores = readonly [number, number];
export type RefusedBecause = "invalid" | "repeated" | "out-of-turn";

const BARE_MESSAGES = ["full", "bye", "place", "begin", "done"] as const;

type Hello = { type: "hello"; version: number };

/** In a duel, the hit that sinks a ship also gives its place in the fleet, and its cells. */
type ShotMessage = {
  type: "shot";
  seat: Seat;
  cell: Cell;
  hit: boolean;
  sunk?: number;
  wreck?: Ship;
};

export type ClientMessage =
  | Hello
  | { type: "fire"; cell: Cell }
  | { type: "fleet"; ships: readonly Ship[] }
  | { type: "again" | "done" };

export type ServerMessage =
  | Hello
  | ShotMessage
  | { type: "seat"; seat: Seat }
  | { type: "left"; seat: Seat }
  | { type: "turn"; seat: Seat; scores: Scores; grid: Grid }
  | { type: "over"; seat: Seat; scores: Scores; grid: Grid }
  | { type: "refused"; reason: RefusedBecause }
  | { type: "rules"; rules: Rules }
  | { type: "reveal"; ships: readonly Ship[] }
  | { type: (typeof BARE_MESSAGES)[number] };

/** A1 to E5, in either case. */
export function parseTarget(text: string): Cell | undefined {
  const cell = parseCellName(text);
  return cell && isOnBoard(RACE, cell) ? cell : undefined;
}

export function describeShot(seat: Seat, cell: Cell, hit: boolean): string {
  return `Player ${seat} fired at ${formatCellName(cell)}: ${hit ? "HIT!" : "MISS."}`;
}

export function describeScores(scores: Scores): string {
  return `Player 1: ${scores[0]}, Player 2: ${scores[1]}`;
}

export function formatMessage(message: ClientMessage | ServerMessage): string {
  const verb = message.type.toUpperCase();
  switch (message.type) {
    case "hello":
      return `${verb} battleship ${message.version}`;
    case "fire":
      return `${verb} ${formatCellName(message.cell)}`;
    case "seat":
    case "left":
      return `${verb} ${message.seat}`;
    case "turn":
    case "over":
      return `${verb} ${message.seat} ${message.scores.join(" ")} ${message.grid.flat().join("")}`;
    case "shot": {
      const { seat, cell, hit, sunk = 0, wreck } = message;
      const result = wreck ? `SUNK ${sunk + 1} ${formatShip(wreck)}` : hit ? "HIT" : "MISS";
      return `${verb} ${seat} ${formatCellName(cell)} ${result}`;
    }
    case "refused":
      return `${verb} ${message.reason}`;
    case "rules": {
      const { rules } = message;
      const board = rules.lettered ? `${rules.rows} ${lengthsOf(rules).join("-")}` : "homework";
      return [verb, board, ...switchesOn(rules)].join(" ");
    }
    case "fleet":
    case "reveal":
      return [verb, ...message.ships.map(formatShip)].join(" ");
    default:
      return verb;
  }
}

/** Whether a cell is on the board is for the game to say. */
export function parseClientMessage(line: string): ClientMessage | undefined {
  if (line === "AGAIN" || line === "DONE") return { type: line === "AGAIN" ? "again" : "done" };
  const [verb, ...words] = line.split(" ");
  const cell = verb === "FIRE" ? parseCellName(words.join(" ")) : undefined;
  if (cell) return { type: "fire", cell };
  const ships = verb === "FLEET" ? parseShips(words) : undefined;
  return ships ? { type: "fleet", ships } : parseHello(line);
}

/** A message holds no free text, so nothing that a server sends is shown as it came. */
export function parseServerMessage(line: string): ServerMessage | undefined {
  const [verb, ...words] = line.split(" ");
  const [first = "", second = "", third = "", fourth = ""] = words;
  const seat = first === "1" ? 1 : 2;
  const bare = BARE_MESSAGES.find((type) => type.toUpperCase() === line);
  if (bare) return { type: bare };
  if (/^(SEAT|LEFT) [12]$/.test(line)) return { type: verb === "SEAT" ? "seat" : "left", seat };
  if (/^REFUSED (invalid|repeated|out-of-turn)$/.test(line)) {
    return { type: "refused", reason: first as RefusedBecause };
  }
  if (/^SHOT [12] \w+ (HIT|MISS|SUNK [1-9]\d? \S+)$/.test(line)) {
    const cell = parseCellName(second);
    if (third !== "SUNK") return cell && { type: "shot", seat, cell, hit: third === "HIT" };
    const [wreck] = parseShips(words.slice(4)) ?? [];
    const sunk = Number(fourth) - 1;
    return cell && wreck && { type: "shot", seat, cell, hit: true, sunk, wreck };
  }
  if (/^(TURN|OVER) [12] [0-7] [0-7] [-XO]{25}$/.test(line)) {
    const grid = mapCells(RACE, ({ row, column }) => fourth[row * RACE.columns + column] as Mark);
    const scores = [Number(second), Number(third)] as const;
    return { type: verb === "TURN" ? "turn" : "over", seat, scores, grid };
  }
  const ships = verb === "REVEAL" ? parseShips(words) : undefined;
  return ships ? { type: "reveal", ships } : (parseRules(line) ?? parseHello(line));
}

function parseHello(line: string): Hello | undefined {
  const version = /^HELLO battleship (\d{1,9})$/.exec(line)?.[1];
  return version === undefined ? undefined : { type: "hello", version: Number(version) };
}

/** Only rules that the command line would allow. */
function parseRules(line: string): ServerMessage | undefined {
  const switches = SWITCH_NAMES.map((name) => `(?: ${name})?`).join("");
  const match = new RegExp(`^RULES (?:homework|(\\d\\d?) (\\d(?:-\\d)*))(${switches})$`).exec(line);
  if (!match) return undefined;
  const [, size, lengths, on = ""] = match;
  const board = lengths && { size: Number(size), fleet: lengths.split("-").map(Number) };
  const rules = makeRules({ ...board, ...turnOn(on.split(" ")) });
  return typeof rules === "string" ? undefined : { type: "rules", rules };
}

function formatShip(ship: Ship): string {
  return endsOf(ship).map(formatCellName).join("-");
}

function parseShips(words: readonly string[]): Ship[] | undefined {
  if (!words.every((word) => /^[A-Z][1-9]\d?(-[A-Z][1-9]\d?)?$/i.test(word))) return undefined;
  const ships = words.map((word) => parseShip({ lettered: true }, word, 1));
  return ships.length > 0 && ships.every((ship) => ship !== undefined) ? ships : undefined;
}
