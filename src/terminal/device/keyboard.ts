// The one reader of the keyboard. It queues keys, so that none is lost between two questions.
import { setImmediate as nextTurn } from "node:timers/promises";
import { createKeyReader, type Press } from "./keyReader";
import type { Key } from "./keys";
import { createQueue } from "./queue";

/** What cannot wait its turn in the queue. */
export interface Urgent {
  interrupt(): void;
  suspend(): void;
  redraw(): void;
}

export interface Keyboard {
  next(): Promise<Key>;
  /** The key that `next` would give at once, if there is one. */
  peek(): Key | undefined;
  /** Resolves after that long, or as soon as a key is queued. The key stays there. */
  rest(milliseconds: number): Promise<void>;
  /** The queued keys, and all others until `next` is called, go to `onKey` and to no question. */
  divert(onKey: (key: Key) => void): void;
  /** Drops the second of each doubled line end, which tmux makes of a pasted CRLF. */
  dropRepeats(): void;
  close(): void;
}

export function openKeyboard(stdin: NodeJS.ReadStream, urgent: Urgent): Keyboard {
  const reader = createKeyReader(onPress);
  const queue = createQueue<Press>();
  let diverted: ((key: Key) => void) | undefined;
  let wake = (): void => {};
  let restTimer: NodeJS.Timeout | undefined;

  function onPress(press: Press): void {
    const { name } = press.key;
    if (name === "interrupt" || name === "suspend" || name === "redraw") urgent[name]();
    else if (diverted) diverted(press.key);
    else {
      queue.add(press);
      wake();
    }
  }

  function keyQueued(): Promise<void> {
    return new Promise((resolve) => {
      wake = resolve;
      if (queue.first()) resolve();
    });
  }

  stdin.on("data", reader.take).resume().ref();

  return {
    async next() {
      diverted = undefined;
      // A long paste must not keep the Ctrl-C behind it from being read.
      if (queue.first()?.key.name === "enter") await nextTurn();
      for (;;) {
        const first = queue.take();
        if (first) return first.key;
        await keyQueued();
      }
    },
    peek: () => queue.first()?.key,
    async rest(milliseconds) {
      restTimer = setTimeout(() => wake(), milliseconds);
      await keyQueued();
      clearTimeout(restTimer);
    },
    divert(onKey) {
      diverted = onKey;
      for (const { key } of queue.takeAll()) onKey(key);
    },
    dropRepeats() {
      for (const press of withoutRepeats(queue.takeAll())) queue.add(press);
    },
    close() {
      clearTimeout(restTimer);
      reader.close();
      wake = () => {};
      stdin.off("data", reader.take).pause();
      // What was typed ahead at a menu belongs to the game that follows.
      const typedAhead = queue.takeAll().map(({ sequence }) => sequence);
      if (typedAhead.length > 0 && stdin.readable) stdin.unshift(Buffer.from(typedAhead.join("")));
    },
  };
}

/** The first line end that is not doubled shows where the paste is over. What follows it stays. */
function withoutRepeats(presses: readonly Press[]): Press[] {
  const isRepeat = (key?: Key): boolean => key?.name === "enter" && key.isRepeat === true;
  const firstSingle = presses.findIndex(
    ({ key }, n) => key.name === "enter" && !isRepeat(key) && !isRepeat(presses[n + 1]?.key),
  );
  const pasteEnd = firstSingle < 0 ? presses.length : firstSingle;
  return presses.filter(({ key }, n) => n > pasteEnd || !isRepeat(key));
}
