// Stdin as a stream: a blocking read could notice neither a socket closing nor Ctrl-C.
import { exitOn, type Leave } from "../../io/exit";
import { errorCode, Failure } from "../../io/failure";
import type { Streams } from "../../io/plain";
import { isAtTerminal, write } from "../../io/stdio";
import { watchLauncher } from "./launcher";

const EVENTS = ["readable", "end", "error"];

/** `typed` says that stdin and stdout are a person's terminal. */
export function openStreams(stdin: NodeJS.ReadStream, typed: boolean, leave: Leave): Streams {
  let wake = (): void => {};
  const onEvent = (): void => wake();
  stdin.ref?.();
  for (const event of EVENTS) stdin.on(event, onEvent);
  let next: Promise<Buffer | undefined> | undefined;
  let diverted: ((line: string) => void) | undefined;

  const end = (signal: string): void => void leave(exitOn(signal));
  if (typed) process.on("SIGINT", end);
  const stopWatching = typed ? watchLauncher(() => end("SIGHUP")) : undefined;

  async function nextChunk(): Promise<Buffer | undefined> {
    for (;;) {
      const chunk: Buffer | null = stdin.read();
      if (chunk && !diverted) return chunk;
      if (chunk) {
        for (const line of String(chunk).split("\n")) diverted?.(line);
        continue;
      }
      // A hang-up can reach the input before its signal comes.
      if (typed && !isAtTerminal()) return leave(exitOn("SIGHUP"));
      if (stdin.errored) throw new Failure(`cannot read the input (${errorCode(stdin.errored)})`);
      if (stdin.readableEnded) return undefined;
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  }

  /** Starts the next read early, to take what comes before an answer is wanted. */
  function divert(onLine: (line: string) => void): void {
    diverted = onLine;
    next ??= nextChunk();
    // If that read fails, the question that takes it over says so.
    next.catch(() => {});
  }

  return {
    read() {
      diverted = undefined;
      const chunk = next ?? nextChunk();
      next = undefined;
      return chunk;
    },
    write,
    typed,
    // A script's lines are all meant, however early they come.
    divert: stdin.isTTY ? divert : undefined,
    close() {
      process.off("SIGINT", end);
      stopWatching?.();
      for (const event of EVENTS) stdin.off(event, onEvent);
      // Not destroyed, since a menu's game reads on. It only must not keep the process alive.
      stdin.unref?.();
    },
  };
}
