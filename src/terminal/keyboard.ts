// The one reader of the keyboard. It queues keys, so that none is lost between two questions.
import { StringDecoder } from "node:string_decoder";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Key, keyOf, splitSequences } from "./keys";

/** How long the rest of an escape sequence may take. After that, an Esc is the Esc key. */
const SEQUENCE_MILLISECONDS = 100;

/** What cannot wait its turn in the queue. */
export interface Urgent {
  interrupt(): void;
  suspend(): void;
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
  close(): void;
}

export function openKeyboard(stdin: NodeJS.ReadStream, urgent: Urgent): Keyboard {
  const decoder = new StringDecoder();
  const queue: { key: Key; sequence: string }[] = [];
  let wake = (): void => {};
  let discarding = false;
  let previous = "";
  let unfinished = "";
  let timer: NodeJS.Timeout | undefined;
  let expiry: NodeJS.Timeout | undefined;

  function onData(bytes: Buffer): void {
    clearTimeout(expiry);
    const { sequences, rest } = splitSequences(unfinished + decoder.write(bytes));
    unfinished = rest;
    if (rest) expiry = setTimeout(expire, SEQUENCE_MILLISECONDS);
    sequences.forEach(onSequence);
  }

  function expire(): void {
    onSequence(unfinished);
    unfinished = "";
  }

  function onSequence(sequence: string): void {
    const key = previous === "\r" && sequence === "\n" ? undefined : keyOf(sequence);
    previous = sequence;
    if (key?.name === "interrupt") urgent.interrupt();
    else if (key?.name === "suspend") urgent.suspend();
    else if (key?.name === "end-of-input" && discarding) urgent.endInput();
    else if (key && !discarding) {
      queue.push({ key, sequence });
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
