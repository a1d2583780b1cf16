// The one reader of the keyboard. It queues keys, so that none is lost between two questions.
import { StringDecoder } from "node:string_decoder";
import { setImmediate as nextTurn } from "node:timers/promises";
import { continuesSequence, type Key, keyOf, PASTE_END, PASTE_START, splitSequences } from "./keys";

/** How long the rest of an escape sequence may take on a slow link. Then an Esc is the Esc key. */
const SEQUENCE_MILLISECONDS = 450;
/** Until this much later, the rest of a sequence or of a paste is still known for one. */
const LATE_MILLISECONDS = 3000;

/** What cannot wait its turn in the queue. */
export interface Urgent {
  interrupt(): void;
  suspend(): void;
  redraw(): void;
  /** Ctrl-D came while keys are discarded. */
  endInput(): void;
}

export interface Keyboard {
  next(): Promise<Key>;
  hasQueued(): boolean;
  /** Resolves after that long, or as soon as a key is queued. The key stays there. */
  rest(milliseconds: number): Promise<void>;
  /** Drops the queued keys, and all others until `next` is called. */
  discard(): void;
  /** A paste has shown that it doubles its line ends, as CRLF does through tmux. Drops those. */
  dropRepeats(): void;
  close(): void;
}

export function openKeyboard(stdin: NodeJS.ReadStream, urgent: Urgent): Keyboard {
  const decoder = new StringDecoder();
  let queue: { key: Key; sequence: string }[] = [];
  let wake = (): void => {};
  let discarding = false;
  let previous = "";
  let unfinished = "";
  let expired = "";
  let lastHeard = 0;
  let isPasting = false;
  let isAfterLineEnd = false;
  let timer: NodeJS.Timeout | undefined;
  let expiry: NodeJS.Timeout | undefined;

  function onData(bytes: Buffer): void {
    clearTimeout(expiry);
    if (performance.now() - lastHeard > LATE_MILLISECONDS) [expired, isPasting] = ["", false];
    lastHeard = performance.now();
    isAfterLineEnd &&= isPasting;
    // A paste of one line cannot show that it doubles its line ends.
    const text = decoder.write(bytes).replace(`\r\r${PASTE_END}`, `\r${PASTE_END}`);
    const begun = continuesSequence(expired, text) ? expired : unfinished;
    const { sequences, rest } = splitSequences(begun + text);
    unfinished = rest;
    expired = "";
    if (rest) expiry = setTimeout(expire, SEQUENCE_MILLISECONDS);
    sequences.forEach(onSequence);
  }

  function expire(): void {
    onSequence(unfinished);
    [unfinished, expired] = ["", unfinished];
  }

  function onSequence(sequence: string): void {
    if (sequence === PASTE_START || sequence === PASTE_END) isPasting = sequence === PASTE_START;
    const key = previous === "\r" && sequence === "\n" ? undefined : keyOf(sequence);
    previous = sequence;
    if (!key) return;
    if (key.name === "text") key.isPasted = isPasting;
    if (key.name === "enter") key.isRepeat = isAfterLineEnd;
    isAfterLineEnd = key.name === "enter" && !isAfterLineEnd;
    const { name } = key;
    if (name === "interrupt" || name === "suspend" || name === "redraw") urgent[name]();
    else if (name === "end-of-input" && discarding) urgent.endInput();
    else if (!discarding) {
      // If it is handed back, pasted text must still be known for that.
      const isMarked = isPasting && name === "text";
      queue.push({ key, sequence: isMarked ? PASTE_START + sequence + PASTE_END : sequence });
      wake();
    }
  }

  function keyQueued(): Promise<void> {
    return new Promise((resolve) => {
      wake = resolve;
      if (queue.length > 0) resolve();
    });
  }

  stdin.on("data", onData).resume().ref();

  return {
    async next() {
      discarding = false;
      // A long paste must not keep the Ctrl-C behind it from being read.
      if (queue[0]?.key.name === "enter") await nextTurn();
      for (;;) {
        const first = queue.shift();
        if (first) return first.key;
        await keyQueued();
      }
    },
    hasQueued: () => queue.length > 0,
    async rest(milliseconds) {
      timer = setTimeout(() => wake(), milliseconds);
      await keyQueued();
      clearTimeout(timer);
    },
    discard() {
      discarding = true;
      queue.length = 0;
    },
    dropRepeats() {
      const isRepeat = (key?: Key): boolean => key?.name === "enter" && key.isRepeat === true;
      const single = queue.findIndex(
        ({ key }, n) => key.name === "enter" && !isRepeat(key) && !isRepeat(queue[n + 1]?.key),
      );
      queue = queue.filter(({ key }, n) => !isRepeat(key) || (single >= 0 && n > single));
    },
    close() {
      clearTimeout(timer);
      clearTimeout(expiry);
      wake = () => {};
      stdin.off("data", onData).pause();
      // What was typed ahead at a menu belongs to the game that follows.
      const typedAhead = queue.splice(0).map(({ sequence }) => sequence);
      if (typedAhead.length > 0 && stdin.readable) stdin.unshift(Buffer.from(typedAhead.join("")));
    },
  };
}
