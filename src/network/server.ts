// `battleship serve`: seats two players and referees one match. It alone knows the ships.
import { constants } from "node:os";
import {
  type Board,
  type Cell,
  checkShot,
  createBoard,
  fire,
  placeRandomShips,
  shipsAfloat,
  targetHistory,
} from "../board";
import { Failure } from "../failure";
import { flush, printable, write } from "../io/stdio";
import type { Options } from "../options";
import { createRandom } from "../random";
import { formatAddress, withDefaults } from "./address";
import { type Client, type Door, openDoor } from "./door";
import {
  describeScores,
  describeShot,
  otherSeat,
  parseClientMessage,
  RACE,
  type Refusal,
  type Seat,
  type ServerMessage,
} from "./protocol";

/** How much of a client's line is worth logging. */
const LOGGED_LENGTH = 80;

interface Table {
  readonly door: Door;
  readonly seats: Map<Client, Seat>;
}

type Move = { seat: Seat; client: Client } & ({ type: "line"; line: string } | { type: "left" });

export async function serve(options: Pick<Options, "host" | "port" | "seed">): Promise<void> {
  const table: Table = { door: await openDoor(withDefaults(options), log), seats: new Map() };
  try {
    log(`Listening on ${formatAddress(table.door.address)}`);
    await seatPlayers(table);
    await playMatch(table, options.seed);
  } finally {
    table.door.close();
    for (const seat of table.seats.values()) log(`Player ${seat} disconnected`);
    log("Server shutting down");
  }
}

async function seatPlayers(table: Table): Promise<void> {
  while (table.seats.size < 2) {
    const move = await nextMove(table);
    if (move?.type === "line") refuse(move, "out-of-turn");
  }
}

async function playMatch(table: Table, seed: number | undefined): Promise<void> {
  const board = createBoard(RACE);
  placeRandomShips(board, createRandom(seed));
  const scores: [number, number] = [0, 0];
  log("The match begins");

  for (let seat: Seat = 1; shipsAfloat(board) > 0; seat = otherSeat(seat)) {
    broadcast(table, { type: "turn", seat, scores, grid: targetHistory(board) });
    const cell = await awaitTarget(table, board, seat);
    const hit = fire(board, cell) === "hit";
    if (hit) scores[seat === 1 ? 0 : 1]++;
    log(describeShot(seat, cell, hit));
    broadcast(table, { type: "shot", seat, cell, hit });
  }
  // Seven points cannot be split evenly.
  const winner = scores[0] > scores[1] ? 1 : 2;
  broadcast(table, { type: "over", seat: winner, scores, grid: targetHistory(board) });
  log(`Final score: ${describeScores(scores)}`);
  log(`Player ${winner} wins!`);
}

/** Refuses everything until the player on turn names an untried cell. */
async function awaitTarget(table: Table, board: Board, onTurn: Seat): Promise<Cell> {
  for (;;) {
    const move = await nextMove(table);
    if (!move) continue;
    if (move.type === "left") {
      broadcast(table, { type: "left", seat: move.seat });
      throw new Failure(`Player ${move.seat} left the game`);
    }
    const message = parseClientMessage(move.line);
    if (move.seat !== onTurn) refuse(move, "out-of-turn");
    else if (message?.type !== "fire") refuse(move, "invalid");
    else if (checkShot(board, message.cell) === "already-fired") refuse(move, "repeated");
    else return message.cell;
  }
}

/** Deals with the next event at the door, and returns it if it is a seated player's doing. */
async function nextMove(table: Table): Promise<Move | undefined> {
  const event = await table.door.next();
  if (event.type === "signal") {
    broadcast(table, { type: "bye" });
    throw new Failure("", 128 + constants.signals[event.signal]);
  }
  const { client } = event;
  const seat = table.seats.get(client);
  if (event.type === "arrived") admit(table, client);
  if (!seat) return undefined;
  if (event.type === "line") {
    log(`Player ${seat} sent: ${event.line.slice(0, LOGGED_LENGTH)}`);
    return { type: "line", seat, client, line: event.line };
  }
  table.seats.delete(client);
  log(`Player ${seat} left${client.fault() ? `, dropped: ${client.fault()}` : ""}`);
  return { type: "left", seat, client };
}

function admit({ seats }: Table, client: Client): void {
  if (seats.size === 2) {
    log(`Turned away ${client.address}: the game is full`);
    client.send({ type: "full" });
    client.close();
  } else {
    const seat = seats.size === 0 ? 1 : 2;
    seats.set(client, seat);
    log(`Player ${seat} joined from ${client.address}`);
    client.send({ type: "seat", seat });
  }
}

function refuse({ client, seat }: Move, reason: Refusal): void {
  log(`Refused Player ${seat}: ${reason}`);
  client.send({ type: "refused", reason });
}

function broadcast({ seats }: Table, message: ServerMessage): void {
  for (const client of seats.keys()) client.send(message);
}

function log(line: string): void {
  write(`${printable(line)}\n`);
  flush();
}
