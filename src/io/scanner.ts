// Bytes to answers, as Java's Scanner would read them. The bytes are passed in: no I/O here.
import { isWholeNumber, SEPARATORS, splitWords } from "../coordinates";
import { Failure } from "../failure";
import { createDecoder } from "./decoder";

const MAX_LINE_BYTES = 1024 * 1024;
const REST_OF_LINE = /[^\n]+\n?|\n/g;
/** A word, or the end of a line with its comment. */
const TOKEN = new RegExp(`[^${SEPARATORS}#]+|#[^\\n]*\\n?|\\n`, "g");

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

  /** The next match. One that touches the end of the text may go on, so it waits for more. */
  async function take(pattern: RegExp): Promise<string | undefined> {
    for (;;) {
      pattern.lastIndex = at;
      const match = pattern.exec(text)?.[0];
      const end = match === undefined ? text.length : pattern.lastIndex;
      const endsLine = match?.endsWith("\n");
      const length = lineBytes + Buffer.byteLength(text.slice(at, endsLine ? end - 1 : end));
      if (length > MAX_LINE_BYTES) {
        throw new Failure("a line of input is longer than the limit of 1 MiB");
      }
      if (end < text.length || endsLine || ended) {
        at = end;
        lineBytes = endsLine ? 0 : length;
        return match;
      }
      const bytes = await source();
      ended = bytes === undefined;
      text = text.slice(at) + decode(bytes);
      at = 0;
    }
  }

  async function numbers(count: number, commands: readonly string[] = []) {
    if (droppingLine) await take(REST_OF_LINE);
    droppingLine = false;
    const answer: string[] = [];
    while (answer.length < count) {
      const next = (lookedAhead ?? (await take(TOKEN)))?.toLowerCase();
      lookedAhead = undefined;
      if (next === undefined) return undefined;
      if (isLineEnd(next)) continue;
      answer.push(next);
      if (isWholeNumber(next)) continue;
      if (answer.length === 1 && commands.includes(next)) {
        // A title such as "Random game" is no command.
        const after = (await take(TOKEN))?.toLowerCase() ?? "\n";
        if (isLineEnd(after) || isWholeNumber(after) || commands.includes(after)) {
          lookedAhead = after;
          break;
        }
        answer.push(after);
      }
      // Not at once: the writer may be waiting to hear what was wrong.
      droppingLine = true;
      break;
    }
    return answer.join(" ");
  }

  async function line(): Promise<string | undefined> {
    return (await take(REST_OF_LINE))?.replace("\n", "");
  }

  async function words(): Promise<string | undefined> {
    let next: string | undefined;
    do next = await line();
    while (next !== undefined && splitWords(next).length === 0);
    return next;
  }

  return { numbers, words, line };
}

function isLineEnd(token: string): boolean {
  return token === "\n" || token.startsWith("#");
}
