// The server's door. It lets in only what says hello, and turns all sockets into one queue of events.
import { EventEmitter, on, once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { type Address, cannot, causeOf, formatAddress } from "./address";
import { type Connection, openConnection } from "./connection";
import { HELLO_MILLISECONDS, parseClientMessage, VERSION } from "./protocol";

/** Connections that have not said hello yet. */
const MAX_WAITING = 32;

export interface Client extends Connection {
  readonly address: string;
}

export type Event =
  | { type: "arrived"; client: Client }
  | { type: "line"; client: Client; line: string }
  | { type: "gone"; client: Client }
  | { type: "signal"; signal: "SIGINT" | "SIGTERM" };

export interface Door {
  readonly address: Address;
  /** Events come in the order that they happened, so an early shot cannot wait for its turn. */
  next(): Promise<Event>;
  /** Stops listening and closes every connection. */
  close(): void;
}

export async function openDoor(address: Address, log: (line: string) => void): Promise<Door> {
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
    const deadline = setTimeout(() => client.drop("no hello within 5 s"), HELLO_MILLISECONDS);
    const line = await client.nextLine();
    clearTimeout(deadline);
    waiting.delete(client);

    if (line === undefined) return client.fault() ?? "it left without a hello";
    const hello = parseClientMessage(line);
    if (hello?.type !== "hello") return "not a Battleship client";
    client.send({ type: "hello", version: VERSION });
    return hello.version === VERSION ? undefined : `protocol version ${hello.version}`;
  }

  async function attend(socket: Socket): Promise<void> {
    const from = { host: socket.remoteAddress ?? "unknown", port: socket.remotePort ?? 0 };
    const client: Client = { ...openConnection(socket), address: formatAddress(from) };
    clients.add(client);
    log(`Connection from ${client.address}`);
    const objection = await greet(client);
    if (objection) {
      if (open) log(`Dropped ${client.address}: ${objection}`);
      client.close();
    } else {
      emit({ type: "arrived", client });
      for (let line = await client.nextLine(); line !== undefined; line = await client.nextLine()) {
        emit({ type: "line", client, line });
      }
      emit({ type: "gone", client });
    }
    clients.delete(client);
  }

  // An error here, such as a closed log, reaches whoever waits for the next event.
  const fail = (error: unknown): boolean => open && emitter.emit("error", error);
  const server = createServer((socket) => attend(socket).catch(fail));
  await once(server.listen(address), "listening").catch((error) => {
    throw cannot("listen on", address, causeOf(error));
  });
  server.on("error", (error) => log(`Could not accept a connection: ${causeOf(error)}`));
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.once(signal, () => emit({ type: "signal", signal }));
  }

  return {
    address: { host: address.host, port: (server.address() as AddressInfo).port },
    next: async () => (await events.next()).value[0],
    close() {
      open = false;
      server.close();
      for (const client of clients) client.close();
    },
  };
}
