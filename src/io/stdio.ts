// The standard descriptors, used directly: Node's streams take longer to load than a game to play.
import { errorCode, errorLine, Failure } from "./failure";

// Unlike an import, this does not prepare the module for ES modules too.
const { fstatSync, readSync, writeSync } = process.getBuiltinModule("node:fs");

const STDIN = 0;
const STDOUT = 1;
const STDERR = 2;
/** What a shell reports for a program that SIGPIPE ended. */
const READER_CLOSED = 141;

export function write(text: string): void {
  try {
    writeAll(STDOUT, text);
  } catch (error) {
    const code = errorCode(error);
    if (code === "EPIPE" || code === "ECONNRESET") throw new Failure("", READER_CLOSED);
    throw new Failure(`cannot write the output (${code})`);
  }
}

/** Blocks until stdin has bytes, and answers none at its end. */
export function read(): Uint8Array | undefined {
  const buffer = new Uint8Array(16 * 1024);
  try {
    const length = whenReady(() => readSync(STDIN, buffer, 0, buffer.length, null));
    return length === 0 ? undefined : buffer.subarray(0, length);
  } catch (error) {
    // Windows reports the end of a pipe as an error.
    if (errorCode(error) === "EOF") return undefined;
    throw new Failure(`cannot read the input (${errorCode(error)})`);
  }
}

export function warn(message: string): void {
  writeToStderr(errorLine(message));
}

export function writeToStderr(text: string): void {
  try {
    writeAll(STDERR, text);
  } catch {
    // With stderr gone too, the exit code is all that is left to say.
  }
}

/** Says how the program ends, and lets it. */
export function endWith({ message, exitCode }: Pick<Failure, "message" | "exitCode">): void {
  process.exitCode = exitCode;
  warn(message);
}

/** Any other error is a bug, and keeps its stack trace. */
export function reportFailure(error: unknown): void {
  if (!(error instanceof Failure)) throw error;
  endWith(error);
}

/** A person is there: both stdin and stdout are terminals. */
export function isAtTerminal(): boolean {
  return isTerminal(STDIN) && isTerminal(STDOUT);
}

export function isTerminal(descriptor: number): boolean {
  // Asking fstat first spares pipes and files the loading of node:tty.
  if (!fstatSync(descriptor).isCharacterDevice()) return false;
  return process.getBuiltinModule("node:tty").isatty(descriptor);
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

function writeAll(descriptor: number, text: string): void {
  // A Windows console reads bytes in its own code page. Node's streams convert for it.
  if (process.platform === "win32" && isTerminal(descriptor)) {
    process[descriptor === STDOUT ? "stdout" : "stderr"].write(text);
    return;
  }
  const bytes = Buffer.from(text);
  for (let offset = 0; offset < bytes.length; ) {
    offset += whenReady(() => writeSync(descriptor, bytes, offset));
  }
}

/** A descriptor may be non-blocking through another process that shares it. Sleep and retry. */
function whenReady(attempt: () => number): number {
  for (let milliseconds = 1; ; milliseconds = Math.min(milliseconds * 2, 16)) {
    try {
      return attempt();
    } catch (error) {
      if (errorCode(error) !== "EAGAIN" && errorCode(error) !== "EINTR") throw error;
      sleep(milliseconds);
    }
  }
}
