// The server's two seats, for either game: who sits, what they send, and what they are refused.
import type { Leave } from "../io/exit";
import { Failure } from "../io/failure";
import { type Board, type Cell, checkShot } from "../rules/board";
import { otherSeat, type Seat } from "../rules/game";
import type { Client, Listener } from "./listener";
import {
  type ClientMessage,
  describeLeaving,
  parseClientMessage,
  type RefusedBecause,
  type ServerMessage,
} from "./protocol";

/** A script that tries every cell of the largest board is refused 225 times at most. */
const MAX_REFUSALS = 1000;
/** How much of a client's line is worth logging. */
const LOGGED_LENGTH = 80;

export interface Server {
  readonly listener: Listener;
  readonly seats: Map<Client, { readonly seat: Seat; refusals: number }>;
  readonly leave: Leave;
  readonly log: (line: string) => void;
  /** One of the players runs the server, which stops when they leave. */
  readonly hasHost?: boolean;
  /** What a player is told before their seat. */
  readonly welcome?: ServerMessage;
  /** Whether a line must stay out of the log. */
  readonly isSecret?: (line: string) => boolean;
}

export interface PlayerInput {
  readonly seat: Seat;
  readonly client: Client;
  /** None for a line that is no message. */
  readonly message?: ClientMessage;
  readonly left?: boolean;
}

export async function seatPlayers(server: Server): Promise<void> {
  while (server.seats.size < 2) {
    const input = await nextEvent(server);
    if (input && !input.left) refuse(server, input, "out-of-turn");
  }
}

/** Refuses everything until the player on turn names an untried cell of `board`. */
export async function awaitTarget(server: Server, board: Board, onTurn: Seat): Promise<Cell> {
  for (;;) {
    const input = await nextInput(server);
    const cell = input.message?.type === "fire" ? input.message.cell : undefined;
    const result = cell && checkShot(board, cell);
    if (input.seat !== onTurn) refuse(server, input, "out-of-turn");
    else if (cell && (result === "hit" || result === "miss")) return cell;
    else refuse(server, input, result === "already-fired" ? "repeated" : "invalid");
  }
}

/** The next line from a player. One who leaves instead ends the game for all. */
export async function nextInput(server: Server): Promise<PlayerInput> {
  const input = await nextInputOrLeaving(server);
  if (!input.left) return input;
  broadcast(server, { type: "left", seat: input.seat });
  throw new Failure(describeLeaving(input.seat));
}

/** If the host leaves, the other player is told `ifHostLeaves`, or else that the host has left. */
export async function nextInputOrLeaving(
  server: Server,
  ifHostLeaves?: ServerMessage,
): Promise<PlayerInput> {
  for (;;) {
    const input = await nextEvent(server, ifHostLeaves);
    if (input) return input;
  }
}

export function refuse(
  server: Server,
  { client, seat }: PlayerInput,
  reason: RefusedBecause,
): void {
  server.log(`Refused Player ${seat}: ${reason}`);
  client.send({ type: "refused", reason });
  const player = server.seats.get(client);
  if (player && ++player.refusals > MAX_REFUSALS) client.drop(`over ${MAX_REFUSALS} refused lines`);
}

export function broadcast(server: Server, message: ServerMessage): void {
  tellEach(server, () => message);
}

export function tellEach({ seats }: Server, messageFor: (seat: Seat) => ServerMessage): void {
  for (const [client, { seat }] of seats) client.send(messageFor(seat));
}

/** Deals with the next event at the listener, and returns it if it is a seated player's doing. */
async function nextEvent(
  server: Server,
  ifHostLeaves?: ServerMessage,
): Promise<PlayerInput | undefined> {
  const { listener, seats, log, isSecret } = server;
  const event = await listener.next();
  if (event.type === "stop") {
    if (server.hasHost)
      tellEach(server, (seat) => ifHostLeaves ?? { type: "left", seat: otherSeat(seat) });
    else broadcast(server, { type: "bye" });
    return server.leave(event.exit);
  }
  const { client } = event;
  const seat = seats.get(client)?.seat;
  if (event.type === "arrived") admit(server, client);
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

function admit({ seats, log, welcome }: Server, client: Client): void {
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
