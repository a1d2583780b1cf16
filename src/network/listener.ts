// Listens for clients, and drops any that do not say hello. All sockets feed one queue of events.
import { EventEmitter, on, once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { setImmediate as nextRound } from "node:timers/promises";
import type { Exit } from "../io/exit";
import { type Address, cannot, causeOf, formatAddress } from "./address";
import { type Connection, openConnection } from "./connection";
import { HELLO_MILLISECONDS, parseClientMessage, VERSIONS } from "./protocol";

/** Connections that have not said hello yet. */
const MAX_WAITING = 32;

export interface Client extends Connection {
  readonly address: string;
}

export type Event =
  | { type: "arrived"; client: Client }
  | { type: "line"; client: Client; line: string }
  | { type: "gone"; client: Client }
  | { type: "stop"; exit: Exit };

export interface Listener {
  readonly address: Address;
  /** Events come in the order that they happened, so an early shot cannot wait for its turn. */
  next(): Promise<Event>;
  /** Tells whoever waits for the next event to end the game. */
  stop(exit: Exit): void;
  /** Stops listening and closes every connection. */
  close(): void;
}

export async function listen(
  address: Address,
  version: number,
  log: (line: string) => void,
): Promise<Listener> {
  const emitter = new EventEmitter();
  const events = on(emitter, "event");
  const emit = (event: Event): boolean => emitter.emit("event", event);
  const clients = new Set<Client>();
  const waiting = new Set<Client>();
  let open = true;

  /** Reads the hello. Returns why the connection is no client, if it is none. */
  async function greet(client: Client): Promise<string | undefined> {
    const [oldest] = waiting;
    // The oldest goes, not the newest: a real client says hello at once, so it always gets in.
    if (oldest && waiting.size >= MAX_WAITING) {
      waiting.delete(oldest);
      oldest.drop("too many connections are waiting");
    }
    waiting.add(client);
    const late = `no hello within ${HELLO_MILLISECONDS / 1000} s`;
    const deadline = setTimeout(() => client.drop(late), HELLO_MILLISECONDS);
    const objection = await exchangeHellos(client, version);
    clearTimeout(deadline);
    waiting.delete(client);
    return objection;
  }

  async function serveSocket(socket: Socket): Promise<void> {
    const from = { host: socket.remoteAddress ?? "unknown", port: socket.remotePort ?? 0 };
    const client: Client = { ...openConnection(socket), address: formatAddress(from) };
    clients.add(client);
    log(`Connection from ${client.address}`);
    const objection = (await greet(client)) ?? (await passOn(client, socket));
    if (objection) {
      if (open) log(`Dropped ${client.address}: ${objection}`);
      client.close();
    }
    clients.delete(client);
  }

  /** Turns all that a client does into events. Returns why it gets no seat, if it gets none. */
  async function passOn(client: Client, socket: Socket): Promise<string | undefined> {
    const firstLine = client.nextLine();
    if (await hasGivenUp(socket)) return "it left before it had a seat";
    emit({ type: "arrived", client });
    for (let line = await firstLine; line !== undefined; line = await client.nextLine()) {
      emit({ type: "line", client, line });
    }
    emit({ type: "gone", client });
    return undefined;
  }

  // An error here, such as a closed log, reaches whoever waits for the next event.
  const fail = (error: unknown): boolean => open && emitter.emit("error", error);
  const server = createServer((socket) => serveSocket(socket).catch(fail));
  await once(server.listen(address), "listening").catch((error) => {
    throw cannot("listen on", address, causeOf(error));
  });
  server.on("error", (error) => log(`Could not accept a connection: ${causeOf(error)}`));

  return {
    address: { host: address.host, port: (server.address() as AddressInfo).port },
    next: async () => (await events.next()).value[0],
    stop: (exit) => emit({ type: "stop", exit }),
    close() {
      open = false;
      server.close();
      for (const client of clients) client.close();
    },
  };
}

/**
 * While a server is suspended, the system still takes connections and their hellos. If such a client
 * has given up, its end waits right behind its hello, and the event loop's next full round reads it.
 */
async function hasGivenUp(socket: Socket): Promise<boolean> {
  await nextRound();
  await nextRound();
  return socket.readableEnded || socket.destroyed;
}

/** Every client begins with the race's hello. At a duel, one that can play it then says so. */
async function exchangeHellos(client: Client, version: number): Promise<string | undefined> {
  const line = await client.nextLine();
  if (line === undefined) return client.fault() ?? "it left without a hello";
  const hello = parseClientMessage(line);
  if (hello?.type !== "hello") return "not a Battleship client";
  client.send({ type: "hello", version });
  if (hello.version === version) return undefined;
  const mayFollow = hello.version === VERSIONS.race;
  const second = parseClientMessage((mayFollow && (await client.nextLine())) || "");
  const agrees = second?.type === "hello" && second.version === version;
  return agrees ? undefined : (client.fault() ?? `protocol version ${hello.version}`);
}
