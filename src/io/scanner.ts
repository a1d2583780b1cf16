// Bytes to answers, as Java's Scanner would read them. The bytes are passed in: no I/O here.
import { isWholeNumber, SEPARATORS, splitWords } from "../coordinates";
import { Failure } from "../failure";
import { createDecoder } from "./decoder";

const MAX_LINE_BYTES = 1024 * 1024;
const WORD_START = new RegExp(`[^${SEPARATORS}]|\\n`, "g");
const WORD_END = new RegExp(`[${SEPARATORS}#]`, "g");
const LINE_END = /\n/g;

/** The next bytes of the input, or none at its end. */
export type Source = () => Buffer | undefined | Promise<Buffer | undefined>;

/** Each method answers `undefined` at the end of the input. */
export interface Scanner {
  /**
   * `count` whole numbers from any lines, or one of `commands`. Any other word ends the answer
   * early, which spoils it, and the rest of that word's line is dropped.
   */
  numbers(count: number, commands?: readonly string[]): Promise<string | undefined>;
  /** The next line that has a word on it. */
  words(): Promise<string | undefined>;
  /** The next line, whatever it holds. */
  line(): Promise<string | undefined>;
}

/** Reads no further than an answer needs, so a writer may wait for each prompt. */
export function createScanner(source: Source): Scanner {
  const decode = createDecoder();
  let text = "";
  let at = 0;
  let ended = false;
  let lineBytes = 0;
  let lookedAhead: string | undefined;
  let droppingLine = false;

  /** Takes the text before the next `stop`. Afterwards `text[at]` is that stop, if there was one. */
  async function takeUntil(stop: RegExp): Promise<string> {
    let taken = "";
    for (;;) {
      stop.lastIndex = at;
      const piece = text.slice(at, stop.exec(text)?.index);
      at += piece.length;
      taken += piece;
      lineBytes += Buffer.byteLength(piece);
      if (lineBytes > MAX_LINE_BYTES) {
        throw new Failure("a line of input is longer than the limit of 1 MiB");
      }
      if (at < text.length || ended) return taken;
      const bytes = await source();
      ended = bytes === undefined;
      text = decode(bytes);
      at = 0;
    }
  }

  async function line(): Promise<string | undefined> {
    const taken = await takeUntil(LINE_END);
    if (at === text.length) return taken || undefined;
    at++;
    lineBytes = 0;
    return taken;
  }

  /** A word, or "\n" for the end of a line. */
  async function word(): Promise<string | undefined> {
    if (lookedAhead !== undefined) {
      const next = lookedAhead;
      lookedAhead = undefined;
      return next;
    }
    await takeUntil(WORD_START);
    if (at === text.length) return undefined;
    if (!droppingLine && text[at] !== "#" && text[at] !== "\n") {
      return (await takeUntil(WORD_END)).toLowerCase();
    }
    droppingLine = false;
    await line();
    return "\n";
  }

  async function numbers(count: number, commands: readonly string[] = []) {
    const answer: string[] = [];
    while (answer.length < count) {
      const next = await word();
      if (next === undefined) return undefined;
      if (next === "\n") continue;
      answer.push(next);
      if (isWholeNumber(next)) continue;
      if (answer.length === 1 && commands.includes(next)) {
        // A title such as "Random game" is no command.
        const after = (await word()) ?? "\n";
        if (after === "\n" || isWholeNumber(after) || commands.includes(after)) {
          lookedAhead = after;
          break;
        }
        answer.push(after);
      }
      droppingLine = true;
      break;
    }
    return answer.join(" ");
  }

  async function words(): Promise<string | undefined> {
    let next: string | undefined;
    do next = await line();
    while (next !== undefined && splitWords(next).length === 0);
    return next;
  }

  return { numbers, words, line };
}
