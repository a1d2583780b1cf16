// One TCP socket as lines in and messages out, for both ends.
import type { Socket } from "node:net";
import { errorCode } from "../io/failure";
import { type ClientMessage, formatMessage, MAX_LINE_BYTES, type ServerMessage } from "./protocol";

/**
 * After this much silence, Node probes the other end for just ten seconds, and then gives up. Any
 * outage that meets those seconds ends the game, so we wait far longer than a turn takes.
 */
const KEEP_ALIVE_MILLISECONDS = 30 * 60_000;
/** The errors with which the system gives up on a link. Others mean that the other end has closed. */
const LOST_LINK = ["ETIMEDOUT", "EHOSTUNREACH", "ENETUNREACH"];
/** How long the other end gets to read the last message and hang up. */
const GOODBYE_MILLISECONDS = 500;
/**
 * After saying goodbye, we read this many more lines at most. Then we stop waiting for a clean end.
 */
const GOODBYE_LINES = 100;
/** A whole match is a few KiB, so this much unsent means that the other end does not read. */
const MAX_UNSENT_BYTES = 64 * 1024;

export interface Connection {
  /** The next line, or none once the connection is over. */
  nextLine(): Promise<string | undefined>;
  /** Why this end cut the connection, if it did. */
  fault(): string | undefined;
  send(message: ClientMessage | ServerMessage): void;
  /** Cuts the connection at once. */
  drop(fault: string): void;
  /** Lets what was sent arrive, then closes. */
  close(): void;
}

/** Ends at the first line that is too long, with `undefined` in its place. */
export async function* splitLines(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
): AsyncGenerator<string | undefined, undefined> {
  let unfinished = "";
  for await (const chunk of chunks) {
    // The protocol is ASCII. Latin-1 keeps any other byte as one character, wherever TCP cuts.
    const lines = (unfinished + chunk.toString("latin1")).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      if (line.length > MAX_LINE_BYTES) return void (yield undefined);
      yield line.replace(/\r$/, "");
    }
    if (unfinished.length > MAX_LINE_BYTES) return void (yield undefined);
  }
}

export function openConnection(socket: Socket): Connection {
  socket.setNoDelay(true).setKeepAlive(true, KEEP_ALIVE_MILLISECONDS);
  const lines = splitLines(socket);
  let fault: string | undefined;
  let closing = false;
  // Every error also closes the socket, and `nextLine` reports that.
  socket.on("error", (error) => {
    if (LOST_LINK.includes(errorCode(error))) fault ??= "the link is down";
  });

  function drop(reason: string): void {
    fault ??= reason;
    socket.destroy();
  }

  async function nextLine(): Promise<string | undefined> {
    const { value, done } = await lines.next().catch(() => ({ value: undefined, done: true }));
    if (value === undefined && !done) drop(`a line longer than ${MAX_LINE_BYTES / 1024} KiB`);
    return fault || closing ? undefined : value;
  }

  return {
    nextLine,
    fault: () => fault,
    send(message) {
      if (socket.writable) socket.write(`${formatMessage(message)}\n`);
      if (socket.writableLength > MAX_UNSENT_BYTES) drop("it does not read");
    },
    drop,
    async close() {
      closing = true;
      socket.end();
      setTimeout(() => socket.destroy(), GOODBYE_MILLISECONDS).unref();
      // Closing with bytes unread would reset the connection, and could lose the last message.
      for (let line = 0; line < GOODBYE_LINES; line++) await nextLine();
    },
  };
}
