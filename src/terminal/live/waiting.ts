// The screen while another player is awaited. A line that is typed there is never a move.
import { Exit, type Leave } from "../../io/exit";
import { inputEnded } from "../../io/failure";
import type { Respond } from "../../io/io";
import type { View } from "../../rules/view";
import type { Key, Mouse } from "../device/keys";
import { firstAfter, isForScrolling } from "../layout/scrolling";
import type { Display, Shown } from "./display";
import { edit } from "./edit";

/** Only these need no turn. */
const WORDS = ["help", "quit"] as const;

export interface Waiting {
  /** Shows the view, and takes all keys until the next question. */
  begin(notice: string, view: View, respond?: Respond): void;
  /** Forgets what has been typed. A question that is on the screen must be answered first. */
  end(): Promise<void>;
}

export function createWaiting(display: Display, leave: Leave): Waiting {
  // These outlast a notice, since the other player may make several moves in a row.
  let typed = "";
  let page: View | undefined;
  let scroll = 0;
  let isRedrawDue = false;
  let onPageClosed = (): void => {};

  function begin(notice: string, view: View, respond?: Respond): void {
    function current(): Shown {
      if (page?.question) {
        const asking = { prompt: page.question, commands: WORDS, answer: typed };
        return { view: page, asking, scroll };
      }
      const line = page ? `${notice} Enter goes back.` : notice;
      const asking = typed ? `${line} > ${typed}` : line;
      return { view: page ?? view, asking, words: WORDS, scroll };
    }

    function answer(line: string): void {
      page = respond?.(line, page);
      typed = "";
      scroll = 0;
      if (!page) onPageClosed();
    }

    function click(key: Mouse): void {
      const action = display.actionOf(key, display.layOut(current()));
      if (!action || action === "nothing") return;
      if ("key" in action) press(action.key);
      else answer(action.answer);
    }

    function press(key: Key): void {
      if (key.name === "end-of-input") {
        leave(new Exit("quit", 1, inputEnded("the game to go on").message));
      } else if (key.name === "enter" || key.name === "escape") {
        answer(key.name === "enter" ? typed : "");
      } else if ("x" in key) {
        click(key);
      } else {
        const scrolling = isForScrolling(key) && display.layOut(current()).scrolling;
        if (scrolling) scroll = firstAfter(scrolling, key);
        typed = edit({ text: typed }, key).text;
      }
      // A paste is drawn once, at its end.
      redrawSoon();
    }

    display.curtain.close();
    display.show(current);
    display.redraw();
    display.keyboard.divert(press);
  }

  function redrawSoon(): void {
    if (isRedrawDue) return;
    isRedrawDue = true;
    queueMicrotask(() => {
      isRedrawDue = false;
      display.redraw();
    });
  }

  return {
    begin,
    async end() {
      if (page?.question) {
        await new Promise<void>((resolve) => {
          onPageClosed = resolve;
        });
      }
      typed = "";
      page = undefined;
    },
  };
}
