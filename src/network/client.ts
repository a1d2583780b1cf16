// `battleship join`: takes a seat, and plays whichever game the server has.
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { Exit, type Leave } from "../io/exit";
import type { Failure } from "../io/failure";
import type { Io } from "../io/io";
import type { Loop } from "../match/match";
import { type Options, playersFor } from "../options/parse";
import type { Rules } from "../rules/board";
import type { Seat } from "../rules/game";
import type { View } from "../rules/view";
import { withIo } from "../terminal/open";
import { withWords } from "../terminal/words/words";
import { type Address, cannot, causeOf, formatAddress, withDefaults } from "./address";
import { type Connection, openConnection } from "./connection";
import { playDuel } from "./duel";
import { linkTo } from "./link";
import { HELLO_MILLISECONDS, parseServerMessage, type ServerMessage, VERSIONS } from "./protocol";
import { playRace } from "./race";
import { watchStalls } from "./stall";

/** With `rules`, the game is a duel. */
type Terms = { seat: Seat; rules?: Rules };

/** A seat that has been taken, and the line to its server. */
export interface Seated extends Terms {
  readonly server: Connection;
}

interface Arrival {
  /** The menu takes the seat itself, so that it can show a failure on its own page. */
  readonly seated?: Seated;
  /** These lines are shown while the other seat is empty. */
  readonly invitation?: readonly string[];
}

export async function join(
  loop: Loop,
  options: Options,
  { seated, invitation = [] }: Arrival = {},
): Promise<unknown> {
  const address = withDefaults(options);
  const over = new AbortController();
  const stalls = watchStalls();

  async function play(io: Io, leave: Leave): Promise<void> {
    seated ??= await findSeat(options, io, leave, over.signal);
    const { server, seat, rules } = seated;
    // The duel's screen calls this player "you", and never by a number.
    if (!rules || !io.interactive) io.say(`You are Player ${seat}.`);
    // Below a board there may be room for only one line, so a list takes the board's place.
    const needsPage = io.interactive && invitation.length > 1;
    for (const line of needsPage ? [] : invitation) io.say(line);
    const pageWhileAlone = needsPage
      ? { title: "Hosting a game", panels: [], text: invitation }
      : undefined;
    const players = playersFor(options);
    const link = linkTo(server, address, { seat, players, leave, stalls, pageWhileAlone });
    await (rules ? playDuel(loop, io, link, rules, options.seed) : playRace(io, link));
  }

  try {
    return await withIo({ ...options, networked: true }, play);
  } finally {
    over.abort();
    stalls.close();
    seated?.server.close();
  }
}

/** Throws a Failure that names the cause. Once the player has left, `over` ends the attempt. */
export async function findSeat(
  options: Options,
  io: Io,
  leave: Leave,
  over: AbortSignal,
): Promise<Seated> {
  const address = withDefaults(options);
  const socket = connect(address);
  const server = openConnection(socket);
  const stalls = watchStalls();
  const late = `no answer within ${HELLO_MILLISECONDS / 1000} s`;
  const deadline = setTimeout(server.drop, HELLO_MILLISECONDS, late);
  const joining = (): View => ({
    title: `Joining ${formatAddress(address)}`,
    panels: [],
    text: [],
  });
  function giveUp(): void {
    clearTimeout(deadline);
    stalls.close();
    server.close();
  }

  over.addEventListener("abort", giveUp);
  try {
    const taking = takeSeat(socket, server, address);
    const terms = await stalls.during(taking, withWords(io, { about: [], leave }), joining);
    return { ...terms, server };
  } catch (error) {
    giveUp();
    // Nobody is there to be told, and the screen has been closed.
    if (over.aborted) return leave(new Exit("quit"));
    throw error;
  } finally {
    clearTimeout(deadline);
    over.removeEventListener("abort", giveUp);
  }
}

async function takeSeat(socket: Socket, server: Connection, address: Address): Promise<Terms> {
  const refuse = (cause: string): Failure => cannot("join", address, cause);
  async function answer(): Promise<ServerMessage | undefined> {
    const line = await server.nextLine();
    if (line === undefined) throw refuse(server.fault() ?? "the server closed the connection");
    const message = parseServerMessage(line);
    if (message?.type === "full") throw refuse("the game is full");
    if (message || !line.startsWith("RULES ")) return message;
    throw refuse("its rules are past this program's limits");
  }

  // Dropping a socket that is still connecting closes it without an error.
  await Promise.race([once(socket, "connect"), once(socket, "close")]).catch((error) => {
    throw refuse(causeOf(error));
  });
  const stranger = refuse("that is not a Battleship server");
  server.send({ type: "hello", version: VERSIONS.race });
  const hello = await answer();
  if (hello?.type !== "hello") throw stranger;
  let rules: Rules | undefined;
  if (hello.version === VERSIONS.duel) {
    server.send(hello);
    const terms = await answer();
    if (terms?.type !== "rules") throw stranger;
    rules = terms.rules;
  } else if (hello.version !== VERSIONS.race) {
    const ours = `this program ${VERSIONS.race} and ${VERSIONS.duel}`;
    throw refuse(`the server has protocol version ${hello.version}, ${ours}`);
  }
  const offer = await answer();
  if (offer?.type !== "seat") throw stranger;
  return { seat: offer.seat, rules };
}
