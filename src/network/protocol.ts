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

/** `SHOT 1 B3 HIT` or `SHOT 2 E1 SUNK 2 C1-E1`. */
const SHOT = /^SHOT [12] (?<target>\w+) (?<result>HIT|MISS|SUNK (?<number>[1-9]\d?) (?<ends>\S+))$/;
/** `TURN 2 1 0 -------X-----------------`, or the same after `OVER`. */
const STANDING = /^(?:TURN|OVER) [12] (?<scoreOf1>[0-7]) (?<scoreOf2>[0-7]) (?<marks>[-XO]{25})$/;
/** `homework`, or a size and lengths such as `8 4-3-1`. */
const BOARD = "homework|(?<size>\\d\\d?) (?<lengths>\\d(?:-\\d)*)";
/** Any of ` salvo again apart`, in that order. */
const SWITCHES = SWITCH_NAMES.map((name) => `(?: ${name})?`).join("");
const RULES = new RegExp(`^RULES (?:${BOARD})(?<switches>${SWITCHES})$`);
/** `A1-A4`, or `H8` for a ship of one cell. */
const SHIP = /^[A-Z][1-9]\d?(-[A-Z][1-9]\d?)?$/i;

type Hello = { type: "hello"; version: number };

/** In a duel, the hit that sinks a ship also gives its place in the fleet, and its cells. */
export type ShotMessage = {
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

/** `LEFT` does not say which of the two happened. */
export function describeLeaving(seat: Seat): string {
  return `Player ${seat} left the game, or lost their connection`;
}

/** A1 to E5, in either case. */
export function parseTarget(text: string): Cell | undefined {
  const cell = parseCellName(text);
  return cell && isOnBoard(RACE, cell) ? cell : undefined;
}

export function describeShot(seat: Seat, cell: Cell, hit: boolean, who = `Player ${seat}`): string {
  return `${who} fired at ${formatCellName(cell)}: ${hit ? "HIT!" : "MISS."}`;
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
      const shot = `${verb} ${seat} ${formatCellName(cell)}`;
      if (wreck) return `${shot} SUNK ${sunk + 1} ${formatShip(wreck)}`;
      return `${shot} ${hit ? "HIT" : "MISS"}`;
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
  const seat = words[0] === "1" ? 1 : 2;
  const bare = BARE_MESSAGES.find((type) => type.toUpperCase() === line);
  if (bare) return { type: bare };
  if (/^(SEAT|LEFT) [12]$/.test(line)) return { type: verb === "SEAT" ? "seat" : "left", seat };
  if (/^REFUSED (invalid|repeated|out-of-turn)$/.test(line)) {
    return { type: "refused", reason: words[0] as RefusedBecause };
  }
  if (verb === "SHOT") return parseShot(line, seat);
  if (verb === "TURN") return parseStanding(line, "turn", seat);
  if (verb === "OVER") return parseStanding(line, "over", seat);
  const ships = verb === "REVEAL" ? parseShips(words) : undefined;
  return ships ? { type: "reveal", ships } : (parseRules(line) ?? parseHello(line));
}

function parseShot(line: string, seat: Seat): ShotMessage | undefined {
  const { target = "", result, number, ends } = SHOT.exec(line)?.groups ?? {};
  const cell = parseCellName(target);
  if (!cell) return undefined;
  if (!ends) return { type: "shot", seat, cell, hit: result === "HIT" };
  const wreck = parseShips([ends])?.[0];
  return wreck && { type: "shot", seat, cell, hit: true, sunk: Number(number) - 1, wreck };
}

function parseStanding(line: string, type: "turn" | "over", seat: Seat): ServerMessage | undefined {
  const { scoreOf1, scoreOf2, marks } = STANDING.exec(line)?.groups ?? {};
  if (!marks) return undefined;
  const grid = mapCells(RACE, ({ row, column }) => marks[row * RACE.columns + column] as Mark);
  return { type, seat, scores: [Number(scoreOf1), Number(scoreOf2)], grid };
}

function parseHello(line: string): Hello | undefined {
  const version = /^HELLO battleship (\d{1,9})$/.exec(line)?.[1];
  return version === undefined ? undefined : { type: "hello", version: Number(version) };
}

/** Only rules that the command line would allow. */
function parseRules(line: string): ServerMessage | undefined {
  const fields = RULES.exec(line)?.groups;
  if (!fields) return undefined;
  const { size, lengths, switches = "" } = fields;
  const board = lengths && { size: Number(size), fleet: lengths.split("-").map(Number) };
  const rules = makeRules({ ...board, ...turnOn(switches.split(" ")) });
  return typeof rules === "string" ? undefined : { type: "rules", rules };
}

function formatShip(ship: Ship): string {
  return endsOf(ship).map(formatCellName).join("-");
}

function parseShips(words: readonly string[]): Ship[] | undefined {
  if (!words.every((word) => SHIP.test(word))) return undefined;
  const ships = words.map((word) => parseShip({ lettered: true }, word, 1));
  return ships.length > 0 && ships.every((ship) => ship !== undefined) ? ships : undefined;
}
