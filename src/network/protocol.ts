// What the two ends say to each other: docs/protocol.md as types, parsers and printers.
import { type Cell, type Grid, isOnBoard, type Mark, mapCells, type Rules } from "../board";
import { formatCellName, parseCellName } from "../coordinates";

export const VERSION = 1;
export const MAX_LINE_BYTES = 1024;
export const HELLO_MILLISECONDS = 5000;

export const RACE: Rules = {
  rows: 5,
  columns: 5,
  lettered: true,
  fleet: Array(7).fill({ length: 1 }),
};

export type Seat = 1 | 2;
export type Scores = readonly [number, number];
export type Refusal = "invalid" | "repeated" | "out-of-turn";

type Hello = { type: "hello"; version: number };

export type ClientMessage = Hello | { type: "fire"; cell: Cell };

export type ServerMessage =
  | Hello
  | { type: "seat"; seat: Seat }
  | { type: "full" }
  | { type: "turn"; seat: Seat; scores: Scores; grid: Grid }
  | { type: "shot"; seat: Seat; cell: Cell; hit: boolean }
  | { type: "refused"; reason: Refusal }
  | { type: "over"; seat: Seat; scores: Scores; grid: Grid }
  | { type: "left"; seat: Seat }
  | { type: "bye" };

export function otherSeat(seat: Seat): Seat {
  return seat === 1 ? 2 : 1;
}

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
    case "shot":
      return `${verb} ${message.seat} ${formatCellName(message.cell)} ${message.hit ? "HIT" : "MISS"}`;
    case "refused":
      return `${verb} ${message.reason}`;
    case "full":
    case "bye":
      return verb;
  }
}

export function parseClientMessage(line: string): ClientMessage | undefined {
  const cell = line.startsWith("FIRE ") ? parseTarget(line.slice("FIRE ".length)) : undefined;
  return cell ? { type: "fire", cell } : parseHello(line);
}

/** A message holds no free text, so nothing that a server sends is shown as it came. */
export function parseServerMessage(line: string): ServerMessage | undefined {
  const [verb, first = "", second = "", third = "", fourth = ""] = line.split(" ");
  const seat = first === "1" ? 1 : 2;
  if (line === "FULL") return { type: "full" };
  if (line === "BYE") return { type: "bye" };
  if (/^(SEAT|LEFT) [12]$/.test(line)) return { type: verb === "SEAT" ? "seat" : "left", seat };
  if (/^REFUSED (invalid|repeated|out-of-turn)$/.test(line)) {
    return { type: "refused", reason: first as Refusal };
  }
  if (/^SHOT [12] \w+ (HIT|MISS)$/.test(line)) {
    const cell = parseTarget(second);
    return cell && { type: "shot", seat, cell, hit: third === "HIT" };
  }
  if (/^(TURN|OVER) [12] [0-7] [0-7] [-XO]{25}$/.test(line)) {
    const grid = mapCells(RACE, ({ row, column }) => fourth[row * RACE.columns + column] as Mark);
    const scores = [Number(second), Number(third)] as const;
    return { type: verb === "TURN" ? "turn" : "over", seat, scores, grid };
  }
  return parseHello(line);
}

function parseHello(line: string): Hello | undefined {
  const version = /^HELLO battleship (\d{1,9})$/.exec(line)?.[1];
  return version === undefined ? undefined : { type: "hello", version: Number(version) };
}
