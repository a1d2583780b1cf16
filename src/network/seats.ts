// The server's two seats, for either game: who sits, what they send, and what they are refused.

import { Failure } from "../io/failure";
import { type Board, type Cell, checkShot } from "../rules/board";
import type { Seat } from "../rules/game";
import type { Client, Door } from "./listener";
import {
  type ClientMessage,
  parseClientMessage,
  type Refusal,
  type ServerMessage,
} from "./protocol";

/** A sweep of a whole board is refused 225 times at most, and a person far less. */
const MAX_REFUSALS = 1000;
/** How much of a client's line is worth logging. */
const LOGGED_LENGTH = 80;

export interface Table {
  readonly door: Door;
  readonly seats: Map<Client, { readonly seat: Seat; refusals: number }>;
  readonly log: (line: string) => void;
  /** What a player is told before their seat. */
  readonly welcome?: ServerMessage;
  /** Whether a line must stay out of the log. */
  readonly isSecret?: (line: string) => boolean;
}

export interface Move {
  readonly seat: Seat;
  readonly client: Client;
  /** None for a line that is no message. */
  readonly message?: ClientMessage;
  readonly left?: boolean;
}

export async function seatPlayers(table: Table): Promise<void> {
  while (table.seats.size < 2) {
    const move = await nextEvent(table);
    if (move && !move.left) refuse(table, move, "out-of-turn");
  }
}

/** Refuses everything until the player on turn names an untried cell of `board`. */
export async function awaitTarget(table: Table, board: Board, onTurn: Seat): Promise<Cell> {
  for (;;) {
    const move = await nextMove(table);
    const cell = move.message?.type === "fire" ? move.message.cell : undefined;
    const result = cell && checkShot(board, cell);
    if (move.seat !== onTurn) refuse(table, move, "out-of-turn");
    else if (cell && (result === "hit" || result === "miss")) return cell;
    else refuse(table, move, result === "already-fired" ? "repeated" : "invalid");
  }
}

/** The next line from a player. One who leaves instead ends the game for all. */
export async function nextMove(table: Table): Promise<Move> {
  const move = await nextMoveOrLeaving(table);
  if (!move.left) return move;
  broadcast(table, { type: "left", seat: move.seat });
  throw new Failure(`Player ${move.seat} left the game`);
}

export async function nextMoveOrLeaving(table: Table): Promise<Move> {
  for (;;) {
    const move = await nextEvent(table);
    if (move) return move;
  }
}

export function refuse({ seats, log }: Table, { client, seat }: Move, reason: Refusal): void {
  log(`Refused Player ${seat}: ${reason}`);
  client.send({ type: "refused", reason });
  const player = seats.get(client);
  if (player && ++player.refusals > MAX_REFUSALS) client.drop(`over ${MAX_REFUSALS} refused lines`);
}

export function broadcast(table: Table, message: ServerMessage): void {
  tellEach(table, () => message);
}

export function tellEach({ seats }: Table, messageFor: (seat: Seat) => ServerMessage): void {
  for (const [client, { seat }] of seats) client.send(messageFor(seat));
}

/** Deals with the next event at the door, and returns it if it is a seated player's doing. */
async function nextEvent(table: Table): Promise<Move | undefined> {
  const { door, seats, log, isSecret } = table;
  const event = await door.next();
  if (event.type === "stop") {
    broadcast(table, { type: "bye" });
    throw event.failure;
  }
  const { client } = event;
  const seat = seats.get(client)?.seat;
  if (event.type === "arrived") admit(table, client);
  if (!seat) return undefined;
  if (event.type === "line") {
    const { line } = event;
    if (client.fault()) return undefined;
    log(`Player ${seat} sent: ${isSecret?.(line) ? "(not shown)" : line.slice(0, LOGGED_LENGTH)}`);
    return { seat, client, message: parseClientMessage(line) };
  }
  seats.delete(client);
  log(`Player ${seat} left${client.fault() ? `, dropped: ${client.fault()}` : ""}`);
  return { seat, client, left: true };
}

function admit({ seats, log, welcome }: Table, client: Client): void {
  if (seats.size === 2) {
    log(`Turned away ${client.address}: the game is full`);
    client.send({ type: "full" });
    client.close();
  } else {
    const seat = seats.size === 0 ? 1 : 2;
    seats.set(client, { seat, refusals: 0 });
    log(`Player ${seat} joined from ${client.address}`);
    if (welcome) client.send(welcome);
    client.send({ type: "seat", seat });
  }
}
