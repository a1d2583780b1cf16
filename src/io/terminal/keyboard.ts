// The one reader of the keyboard. It filters key presses and queues them, so that none is lost
// between two prompts and `prompts` never sees one that it would mishandle.
import { emitKeypressEvents, type Key as KeyPress } from "node:readline";
import { printable } from "../stdio";

export type Arrow = "up" | "down" | "left" | "right";
export type Key =
  | { name: Arrow | "enter" | "backspace" | "clear" | "tab" | "end-of-input" }
  | { name: "text"; text: string };

/** What cannot wait its turn in the queue. */
export interface Urgent {
  interrupt(): void;
  suspend(): void;
  /** The terminal is gone, or Ctrl-D came while keys are discarded. */
  end(): void;
}

export interface Keyboard {
  next(): Promise<Key>;
  hasQueued(): boolean;
  /** Drops the queued keys, and all others until `next` is called. */
  discard(): void;
  close(): void;
}

const NAMED_KEYS: Record<string, Exclude<Key["name"], "text">> = {
  up: "up",
  down: "down",
  left: "left",
  right: "right",
  return: "enter",
  enter: "enter",
  backspace: "backspace",
  tab: "tab",
  "ctrl-u": "clear",
  "ctrl-d": "end-of-input",
};

export function openKeyboard(stdin: NodeJS.ReadStream, urgent: Urgent): Keyboard {
  const queue: Key[] = [];
  let wake: (() => void) | undefined;
  let discarding = false;
  let previous = "";

  function onKeyPress(_text: string | undefined, press: KeyPress): void {
    const name = press.ctrl ? `ctrl-${press.name}` : (press.name ?? "");
    const endsCrlf = previous === "return" && name === "enter";
    previous = name;
    const key = endsCrlf ? undefined : toKey(name, press.sequence ?? "");
    if (name === "ctrl-c") urgent.interrupt();
    else if (name === "ctrl-z") urgent.suspend();
    else if (discarding && key?.name === "end-of-input") urgent.end();
    else if (key && !discarding) {
      queue.push(key);
      wake?.();
    }
  }

  emitKeypressEvents(stdin);
  stdin.on("keypress", onKeyPress).on("end", urgent.end).on("error", urgent.end);

  return {
    async next() {
      discarding = false;
      for (;;) {
        const key = queue.shift();
        if (key) return key;
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    },
    hasQueued: () => queue.length > 0,
    discard() {
      discarding = true;
      queue.length = 0;
    },
    close: () => stdin.off("keypress", onKeyPress).off("end", urgent.end).pause(),
  };
}

function toKey(name: string, sequence: string): Key | undefined {
  const named = NAMED_KEYS[name];
  if (named) return { name: named };
  // A character typed soon after Esc arrives joined to it. The Esc does nothing; the rest counts.
  const text = sequence.replaceAll("\x1b", "");
  return [...text].length === 1 && printable(text) === text ? { name: "text", text } : undefined;
}
