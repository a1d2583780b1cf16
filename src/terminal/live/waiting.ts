// The screen while another player is awaited. A line that is typed there is never a move.
import { Exit, type Leave } from "../../io/exit";
import { inputEnded } from "../../io/failure";
import type { Respond } from "../../io/io";
import type { View } from "../../rules/view";
import type { Key } from "../device/keys";
import { firstAfter } from "../layout/scrolling";
import type { Display, Shown } from "./display";
import { edit } from "./edit";

export interface Waiting {
  /** Shows the view, and takes all keys until the next question. */
  begin(notice: string, view: View, respond?: Respond): void;
  /** Forgets what has been typed. */
  end(): void;
}

export function createWaiting(display: Display, leave: Leave): Waiting {
  // These outlast a notice, since the other player may make several moves in a row.
  let typed = "";
  let page: View | undefined;
  let scroll = 0;
  let isRedrawDue = false;

  function begin(notice: string, view: View, respond?: Respond): void {
    function current(): Shown {
      const line = page ? `${notice} Enter goes back.` : notice;
      return { view: page ?? view, asking: typed ? `${line} > ${typed}` : line, scroll };
    }

    function press(key: Key): void {
      if (key.name === "end-of-input") {
        leave(new Exit("quit", 1, inputEnded("the game to go on").message));
      } else if (key.name === "enter" || key.name === "escape") {
        page = key.name === "enter" ? respond?.(typed) : undefined;
        typed = "";
        scroll = 0;
      } else {
        const scrolling = page && display.layOut(current()).scrolling;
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
    end() {
      typed = "";
      page = undefined;
    },
  };
}
