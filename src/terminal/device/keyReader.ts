// A terminal's bytes as keys, however they arrive: late, in pieces, or pasted.
import { StringDecoder } from "node:string_decoder";
import {
  continuesSequence,
  type Key,
  keyOf,
  PASTE_END,
  PASTE_START,
  splitSequences,
  wasEscapeKey,
} from "./keys";

/** How long the rest of an escape sequence may take on a slow link. Then an Esc is the Esc key. */
const SEQUENCE_MILLISECONDS = 450;
/** For this long, we still accept the rest of an escape sequence or of a paste. */
const LATE_MILLISECONDS = 3000;
/** A double click is this quick, and the pointer slips no further between its two clicks. */
const DOUBLE_CLICK = { milliseconds: 500, columns: 2, rows: 1 };

/** It outlives a reader, because a click in the menu starts a game that has a reader of its own. */
let lastClick = { x: 0, y: 0, time: -Infinity };

export interface Press {
  readonly key: Key;
  /** What would give this key again, to another reader. */
  readonly sequence: string;
}

export interface KeyReader {
  take(bytes: Buffer): void;
  close(): void;
}

/** A stage of the reader. `isLate` says that nothing has come for a long time before this chunk. */
interface Sequencer {
  take(text: string, isLate: boolean): void;
  close(): void;
}

interface Translator {
  beginChunk(isLate: boolean): void;
  translate(sequence: string): void;
}

export function createKeyReader(onPress: (press: Press) => void): KeyReader {
  const decoder = new StringDecoder();
  const translator = createTranslator(onPress);
  const sequencer = createSequencer(translator.translate);
  let lastHeard = 0;
  return {
    take(bytes) {
      const isLate = performance.now() - lastHeard > LATE_MILLISECONDS;
      lastHeard = performance.now();
      // tmux can double a paste's line ends. In a paste of one line, only its end shows that.
      const text = decoder.write(bytes).replace(`\r\r${PASTE_END}`, `\r${PASTE_END}`);
      translator.beginChunk(isLate);
      sequencer.take(text, isLate);
    },
    close: sequencer.close,
  };
}

/** Cuts text into characters and whole escape sequences. It waits a while for one that is cut. */
function createSequencer(onSequence: (sequence: string) => void): Sequencer {
  let unfinished = "";
  /** The wait for the rest of `unfinished` is over, and it has been passed on as it was. */
  let isGivenUp = false;
  let timer: NodeJS.Timeout | undefined;

  function giveUp(): void {
    isGivenUp = true;
    onSequence(unfinished);
  }

  return {
    take(text, isLate) {
      clearTimeout(timer);
      if (!isGivenUp && wasEscapeKey(unfinished, text)) giveUp();
      const goesOn = !isGivenUp || (!isLate && continuesSequence(unfinished, text));
      const { sequences, rest } = splitSequences(goesOn ? unfinished + text : text);
      unfinished = rest;
      isGivenUp = false;
      if (rest) timer = setTimeout(giveUp, SEQUENCE_MILLISECONDS);
      for (const sequence of sequences) onSequence(sequence);
    },
    close: () => clearTimeout(timer),
  };
}

/** Gives each sequence's key, and marks pasted text, doubled line ends and double clicks. */
function createTranslator(onPress: (press: Press) => void): Translator {
  let previous = "";
  let isPasting = false;
  let isAfterLineEnd = false;
  return {
    beginChunk(isLate) {
      if (isLate) isPasting = false;
      // Two presses of Enter come in two chunks, and are no doubled line end.
      if (!isPasting) isAfterLineEnd = false;
    },
    translate(sequence) {
      if (sequence === PASTE_START) isPasting = true;
      if (sequence === PASTE_END) isPasting = false;
      const endsCrlf = previous === "\r" && sequence === "\n";
      previous = sequence;
      const key = endsCrlf ? undefined : keyOf(sequence);
      if (!key) return;
      if (key.name === "text") key.isPasted = isPasting;
      if (key.name === "click") key.isRepeat = recordClick(key.x, key.y);
      if (key.name === "enter") key.isRepeat = isAfterLineEnd;
      isAfterLineEnd = key.name === "enter" && !isAfterLineEnd;
      const isPastedText = isPasting && key.name === "text";
      onPress({ key, sequence: isPastedText ? PASTE_START + sequence + PASTE_END : sequence });
    },
  };
}

/** True if this click is the second of a double click. */
function recordClick(x: number, y: number): boolean {
  const before = lastClick;
  lastClick = { x, y, time: performance.now() };
  return (
    lastClick.time - before.time < DOUBLE_CLICK.milliseconds &&
    Math.abs(x - before.x) <= DOUBLE_CLICK.columns &&
    Math.abs(y - before.y) <= DOUBLE_CLICK.rows
  );
}
