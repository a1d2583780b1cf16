// A terminal's bytes as keys, however they arrive: late, in pieces, or pasted.
import { StringDecoder } from "node:string_decoder";
import {
  continuesEscape,
  ESC,
  type Key,
  keyOf,
  PASTE_END,
  PASTE_START,
  sequencesIn,
  splitSequences,
} from "./keys";

/** How long the rest of an escape sequence may take on a slow link. Then an Esc is the Esc key. */
const SEQUENCE_MILLISECONDS = 450;
/** We accept the rest of a sequence for this long after its Esc, and of a paste after a pause. */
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

interface Sequencer {
  take(text: string): void;
  close(): void;
}

interface Translator {
  /** `isLate` says that nothing has come for a long time before this chunk. */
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
      sequencer.take(text);
    },
    close: sequencer.close,
  };
}

/** Cuts text into characters and whole escape sequences. It waits a while for one that is cut. */
function createSequencer(onSequence: (sequence: string) => void): Sequencer {
  let unfinished = "";
  /** `unfinished` is a lone Esc, which has been passed on as the Esc key already. */
  let isEscapeTaken = false;
  let escapeTimer: NodeJS.Timeout | undefined;
  let lateTimer: NodeJS.Timeout | undefined;

  function takeEscape(): void {
    isEscapeTaken = true;
    onSequence(ESC);
  }

  function giveUp(): void {
    const held = isEscapeTaken ? "" : unfinished;
    unfinished = "";
    sequencesIn(held).forEach(onSequence);
  }

  function close(): void {
    clearTimeout(escapeTimer);
    clearTimeout(lateTimer);
  }

  return {
    take(text) {
      clearTimeout(escapeTimer);
      if (unfinished === ESC && !continuesEscape(text, isEscapeTaken)) giveUp();
      // rxvt's shifted arrows come whole. After Alt+[, such a letter was typed.
      if (unfinished === `${ESC}[` && /^[a-d]/.test(text)) giveUp();
      const { sequences, rest } = splitSequences(unfinished + text);
      // The time counts from a sequence's Esc, and does not begin anew with each piece.
      const isSameSequence = unfinished !== "" && sequences.length === 0;
      if (!isSameSequence) close();
      if (!isSameSequence && rest) lateTimer = setTimeout(giveUp, LATE_MILLISECONDS);
      if (rest === ESC) escapeTimer = setTimeout(takeEscape, SEQUENCE_MILLISECONDS);
      unfinished = rest;
      isEscapeTaken = false;
      sequences.forEach(onSequence);
    },
    close,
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
