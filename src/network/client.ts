// `battleship join`: shows what the server says, and sends the player's targets.
import { once } from "node:events";
import { connect } from "node:net";
import { type Cell, type Grid, mapCells } from "../board";
import { formatCellName } from "../coordinates";
import { Failure } from "../failure";
import type { Io, View } from "../io/io";
import { printBattleShip } from "../printBattleShip";
import { type Address, cannot, causeOf, formatAddress, withDefaults } from "./address";
import { type Connection, openConnection } from "./connection";
import {
  describeScores,
  describeShot,
  HELLO_MILLISECONDS,
  otherSeat,
  parseServerMessage,
  parseTarget,
  RACE,
  type Scores,
  type Seat,
  type ServerMessage,
  VERSION,
} from "./protocol";

const INVALID = "Invalid entry. Type a letter A to E, then a digit 1 to 5, like B3.";

interface Race {
  readonly seat: Seat;
  grid: Grid;
  scores: Scores;
  last?: Cell;
}

export async function join(io: Io, options: Partial<Address>): Promise<void> {
  const address = withDefaults(options);
  const socket = connect(address);
  const server = openConnection(socket);
  const deadline = setTimeout(() => server.drop("no answer within 5 s"), HELLO_MILLISECONDS);
  try {
    // Dropping a socket that is still connecting closes it without an error.
    await Promise.race([once(socket, "connect"), once(socket, "close")]).catch((error) => {
      throw cannot("join", address, causeOf(error));
    });
    const seat = await takeSeat(server, address);
    clearTimeout(deadline);
    await play(io, server, address, seat);
  } finally {
    clearTimeout(deadline);
    server.close();
  }
}

async function takeSeat(server: Connection, address: Address): Promise<Seat> {
  async function answer(): Promise<ServerMessage | undefined> {
    const line = await server.nextLine();
    if (line !== undefined) return parseServerMessage(line);
    throw cannot("join", address, server.fault() ?? "the server closed the connection");
  }

  server.send({ type: "hello", version: VERSION });
  const hello = await answer();
  if (hello?.type === "hello" && hello.version !== VERSION) {
    const versions = `the server has protocol version ${hello.version}, this program ${VERSION}`;
    throw cannot("join", address, versions);
  }
  const offer = hello?.type === "hello" ? await answer() : undefined;
  if (offer?.type === "seat") return offer.seat;
  const cause = offer?.type === "full" ? "the game is full" : "that is not a Battleship server";
  throw cannot("join", address, cause);
}

async function play(io: Io, server: Connection, address: Address, seat: Seat): Promise<void> {
  const race: Race = { seat, grid: mapCells(RACE, () => "-" as const), scores: [0, 0] };
  const waitFor = (what: string): void =>
    io.wait(`Waiting for Player ${otherSeat(seat)}${what}...`, viewOf(race, "wait for your turn"));

  io.say(`You are Player ${seat}.`);
  if (seat === 1) waitFor(" to join");
  let onTurn = false;
  let target: Cell | undefined;
  for (;;) {
    const incoming = nextMessage(server, address);
    if (onTurn) {
      // A server speaks at our prompt only to end the game, and that must not wait for Enter.
      const interrupted = incoming.then(() => Promise.reject(brokeProtocol(address)));
      target = await Promise.race([askForTarget(io, race), interrupted]);
      server.send({ type: "fire", cell: target });
      onTurn = false;
    }
    const message = await incoming;
    if (message.type === "shot") {
      race.last = message.cell;
      io.say(describeShot(message.seat, message.cell, message.hit));
    } else if (message.type === "refused" && message.reason === "repeated" && target) {
      io.reject(`${formatCellName(target)} was already fired on. Choose another target.`);
      onTurn = true;
    } else if (message.type === "turn") {
      ({ grid: race.grid, scores: race.scores } = message);
      onTurn = message.seat === seat;
      if (onTurn) io.write(`${printBattleShip(race.grid, true)}${scoreLine(race)}\n`);
      else waitFor("");
    } else if (message.type === "over") {
      ({ grid: race.grid, scores: race.scores } = message);
      io.write(printBattleShip(race.grid, true));
      const result = [
        `Final score: ${describeScores(race.scores)}`,
        `Player ${message.seat} wins!`,
      ];
      return io.finish({ ...viewOf(race, "the match is over"), status: "" }, ...result);
    } else {
      throw brokeProtocol(address);
    }
  }
}

/** Throws a Failure for anything that ends the game early. */
async function nextMessage(server: Connection, address: Address): Promise<ServerMessage> {
  const line = await server.nextLine();
  if (line === undefined) {
    const fault = server.fault() ? `: ${server.fault()}` : "";
    throw new Failure(`lost the connection to the server at ${formatAddress(address)}${fault}`);
  }
  const message = parseServerMessage(line);
  if (!message) throw brokeProtocol(address);
  if (message.type === "left") throw new Failure(`Player ${message.seat} left the game`);
  if (message.type === "bye")
    throw new Failure(`the server at ${formatAddress(address)} shut down`);
  return message;
}

async function askForTarget(io: Io, race: Race): Promise<Cell> {
  for (;;) {
    const answer = await io.ask({
      prompt: "Enter a target (A1-E5):",
      awaited: `Player ${race.seat} to fire`,
      form: "line",
      view: viewOf(race, "your turn"),
    });
    const cell = parseTarget(answer.trim());
    if (cell) return cell;
    io.reject(INVALID);
  }
}

function viewOf(race: Race, state: string): View & { kind: "hunting" } {
  const { seat, grid, last } = race;
  const title = `Player ${seat}: ${state}`;
  return { kind: "hunting", title, status: scoreLine(race), rules: RACE, grid, last };
}

function scoreLine({ scores }: Race): string {
  return `Score: ${describeScores(scores)}`;
}

function brokeProtocol(address: Address): Failure {
  return new Failure(`the server at ${formatAddress(address)} broke the protocol`);
}
