// A seated client's line to the server. It takes only the message that is due.
import type { Exit, Leave } from "../io/exit";
import { Failure } from "../io/failure";
import type { Io } from "../io/io";
import type { Game, Seat } from "../rules/game";
import type { View } from "../rules/view";
import { type Address, formatAddress } from "./address";
import type { Connection } from "./connection";
import { describeLeaving, parseServerMessage, type ServerMessage } from "./protocol";
import type { Stalls } from "./stall";

type Type = ServerMessage["type"];

export interface Link {
  readonly seat: Seat;
  /** With the names that a host has given in the menu. */
  readonly players: Game["players"];
  readonly leave: Leave;
  readonly stalls: Stalls;
  /** What Player 1 sees in place of the board, until Player 2 has joined. */
  readonly pageWhileAlone?: View;
  send: Connection["send"];
  /** The next message. Throws a Failure for any other type, and for anything that ends the game. */
  expect<T extends Type>(...types: T[]): Promise<ServerMessage & { type: T }>;
  /** The Failure for a message that cannot be true. */
  broken(): Failure;
  /**
   * An Io whose questions end as soon as the server speaks, since it then can only be ending the
   * game. `ending` may turn that message into an Exit. Otherwise the protocol is broken.
   */
  watch(io: Io, ending?: (message: ServerMessage) => Exit | undefined): Io;
}

export function linkTo(
  server: Connection,
  address: Address,
  player: Pick<Link, "seat" | "players" | "leave" | "stalls" | "pageWhileAlone">,
): Link {
  const { seat, leave } = player;
  const where = `the server at ${formatAddress(address)}`;
  const broken = (): Failure => new Failure(`${where} broke the protocol`);
  let incoming: Promise<ServerMessage> | undefined;

  async function receive(): Promise<ServerMessage> {
    const line = await server.nextLine();
    const why = server.fault() ? `: ${server.fault()}` : "";
    if (line === undefined) throw new Failure(`lost the connection to ${where}${why}`);
    const message = parseServerMessage(line);
    if (!message || (message.type === "left" && message.seat === seat)) throw broken();
    if (message.type === "left") throw new Failure(describeLeaving(message.seat));
    if (message.type === "bye") throw new Failure(`${where} shut down`);
    return message;
  }

  return {
    ...player,
    send: server.send,
    async expect<T extends Type>(...types: T[]) {
      const message = await (incoming ?? receive());
      incoming = undefined;
      if (!types.includes(message.type as T)) throw broken();
      return message as ServerMessage & { type: T };
    },
    broken,
    watch: (io, ending) => ({
      ...io,
      ask(question) {
        incoming ??= receive();
        const interrupted = incoming.then((message) => {
          const exit = ending?.(message);
          return exit ? leave(exit) : Promise.reject(broken());
        });
        return Promise.race([io.ask(question), interrupted]);
      },
    }),
  };
}
