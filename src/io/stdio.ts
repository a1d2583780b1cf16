// The standard descriptors, used directly: Node's streams take longer to load than a game to play.
import { fstatSync, readSync, writeSync } from "node:fs";
import { errorCode, Failure } from "../failure";

const STDIN = 0;
const STDOUT = 1;
const STDERR = 2;
/** What a shell reports for a program that SIGPIPE ended. */
const READER_CLOSED = 141;

let unwritten = "";

/** Queues text for stdout. It leaves with the next `flush`. */
export function write(text: string): void {
  unwritten += text;
}

export function flush(): void {
  const text = unwritten;
  unwritten = "";
  try {
    writeAll(STDOUT, text);
  } catch (error) {
    const code = errorCode(error);
    if (code === "EPIPE" || code === "ECONNRESET") throw new Failure("", READER_CLOSED);
    throw new Failure(`cannot write the output (${code})`);
  }
}

/** Blocks until stdin has bytes, and answers none at its end. */
export function read(): Buffer | undefined {
  const buffer = Buffer.allocUnsafeSlow(16 * 1024);
  try {
    const length = whenReady(() => readSync(STDIN, buffer, 0, buffer.length, null));
    return length === 0 ? undefined : buffer.subarray(0, length);
  } catch (error) {
    // Windows reports the end of a pipe as an error.
    if (errorCode(error) === "EOF") return undefined;
    throw new Failure(`cannot read the input (${errorCode(error)})`);
  }
}

/** Says on stderr why the program stops, and sets its exit code. */
export function reportFailure(error: unknown): void {
  if (!(error instanceof Failure)) throw error;
  process.exitCode = error.exitCode;
  try {
    if (error.message) writeAll(STDERR, `battleship: ${printable(error.message)}\n`);
  } catch {
    // With stderr gone too, the exit code is all that is left to say.
  }
}

/** Spells out control and formatting characters, so that text from outside stays text. */
export function printable(text: string): string {
  // biome-ignore lint/complexity/useRegexLiterals: a literal loads Unicode tables at every start.
  const unprintable = new RegExp("[\\p{C}\\p{Zl}\\p{Zp}]", "gu");
  return text.replace(unprintable, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
}

export function isTerminal(descriptor: number): boolean {
  // Asking fstat first spares pipes and files the loading of node:tty.
  if (!fstatSync(descriptor).isCharacterDevice()) return false;
  return process.getBuiltinModule("node:tty").isatty(descriptor);
}

function writeAll(descriptor: number, text: string): void {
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
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
    }
  }
}
