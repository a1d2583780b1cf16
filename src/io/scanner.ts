// Bytes to answers, as Java's Scanner would read them. The bytes are passed in: no I/O here.
import { isWholeNumber, parseNotation, splitWords } from "../rules/coordinates";
import { createDecoder } from "./decoder";
import { Failure } from "./failure";

const MAX_LINE_BYTES = 1024 * 1024;
const QUOTED_LENGTH = 40;
const REST_OF_LINE = /[^\n]+\n?|\n/g;
/** Text up to a space or a bracket, such as `1,2`. A comma may be inside a number. */
const WORDS = "[^\\s;()[\\]#\uff03]+";
/** From a `#`, or a full-width one, to the end of its line. */
const COMMENT = "[#\uff03][^\\n]*\\n?";
const TOKEN = new RegExp(`${WORDS}|${COMMENT}|\\n`, "g");
const LINE_END = "\n";
/** What the decoder makes of a byte that is not UTF-8. */
const NOT_UTF8 = "\ufffd";

/** The next bytes of the input, or none at its end. */
export type ReadBytes = () => Uint8Array | undefined | Promise<Uint8Array | undefined>;

/** The next answer, which may be one of `commands`, or none at the end of the input. */
type Scan = (commands?: readonly string[]) => Promise<string | undefined>;

export interface Scanner {
  /** A whole number from any line. Any other word spoils the answer, and drops its line's rest. */
  number: Scan;
  /** Two whole numbers, read in that way. */
  pair: Scan;
  /** The next line that has a word on it. */
  words: Scan;
  /** The next line, whatever it holds. */
  line: Scan;
  /** A clause on the first word that was not understood, if any: it may have shifted the game. */
  misreading(): string;
}

/**
 * Reads no further than an answer needs, so a writer may wait for each prompt. If the input `isTyped`,
 * a command on a new line counts also after half an answer.
 */
export function createScanner(source: ReadBytes, isTyped = false): Scanner {
  const decode = createDecoder();
  let text = "";
  let at = 0;
  let ended = false;
  let lineBytes = 0;
  let linesEnded = 0;
  /** Where the last match stood, counted from 1. */
  let lineNumber = 0;
  /** Words that are read but not yet used, the next one last. */
  let ahead: string[] = [];
  let droppingLine = false;
  let misreading = "";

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
        lineNumber = linesEnded + 1;
        if (endsLine) linesEnded++;
        return match;
      }
      const bytes = await source();
      ended = bytes === undefined;
      text = text.slice(at) + decode(bytes);
      at = 0;
    }
  }

  async function nextWord(): Promise<string | undefined> {
    while (ahead.length === 0) {
      const token = await take(TOKEN);
      if (token === undefined || token === LINE_END || isWholeNumber(token)) return token;
      if (token[0] === "#" || token[0] === "\uff03") return LINE_END;
      ahead = splitWords(token).reverse();
    }
    return ahead.pop();
  }

  function misread(word: string): void {
    const quoted = word.slice(0, QUOTED_LENGTH);
    const cure = word.includes(NOT_UTF8) ? ", which is not UTF-8; save the input as UTF-8" : "";
    misreading ||= `; the first word not understood was '${quoted}', on line ${lineNumber}${cure}`;
  }

  async function numbers(count: number, commands: readonly string[] = []): ReturnType<Scan> {
    if (droppingLine) await take(REST_OF_LINE);
    droppingLine = false;
    let answer: string[] = [];
    let isNewLine = false;
    while (answer.length < count) {
      const next = await nextWord();
      if (next === undefined) return undefined;
      if (isTyped && isNewLine && commands.includes(next)) answer = [];
      isNewLine = next === LINE_END;
      if (isNewLine) continue;
      answer.push(next);
      if (!isWholeNumber(next)) return endWithWord(answer, next, commands);
    }
    return answer.join(" ");
  }

  /** An answer that has come to a word which is no number: a command, or else a mistake. */
  async function endWithWord(
    answer: string[],
    word: string,
    commands: readonly string[],
  ): Promise<string> {
    if (answer.length === 1 && commands.includes(word)) {
      // A title such as "Random game" is no command.
      const after = (await nextWord()) ?? LINE_END;
      if (after === LINE_END || isWholeNumber(after) || commands.includes(after)) {
        ahead.push(after);
        return word;
      }
      answer.push(after);
    }
    misread(word);
    ahead = [];
    // The line's rest is dropped at the next read: the writer may first wait for our complaint.
    droppingLine = true;
    return answer.join(" ");
  }

  async function line(): Promise<string | undefined> {
    return (await take(REST_OF_LINE))?.replace("\n", "");
  }

  async function words(commands: readonly string[] = []): Promise<string | undefined> {
    for (let next = await line(); next !== undefined; next = await line()) {
      const all = splitWords(next);
      if (all.length === 0) continue;
      if (!misreading && !commands.includes(all.join(" ")) && !parseNotation(next)) {
        // The first word must be a cell, and each other one something that can follow a cell.
        const stray = all.find((word, n) => !parseNotation(n === 0 ? word : `a1 ${word}`));
        misread(stray ?? next);
      }
      return next;
    }
    return undefined;
  }

  return {
    number: (commands) => numbers(1, commands),
    pair: (commands) => numbers(2, commands),
    words,
    line,
    misreading: () => misreading,
  };
}
