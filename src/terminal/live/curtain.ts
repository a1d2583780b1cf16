// What stands before a fleet until its owner asks to see it, when two people share the keyboard.
import type { Question } from "../../io/io";
import { normalizeLine } from "../../rules/coordinates";
import type { View } from "../../rules/view";
import type { Key } from "../device/keys";
import type { Asking } from "../drawing/frame";
import { edit } from "./edit";

export interface Curtain {
  /** The next secret view is covered. */
  close(): void;
  /** What is shown in place of `view`, if that is covered. */
  before(view: View, question: Question): { view: View; asking: Asking } | undefined;
  /** Takes a key, and gives the answer if it leads away from the question. */
  press(key: Key, question: Question): string | undefined;
}

/** These would change a fleet that nobody sees. */
const MOVES: readonly string[] = ["undo", "random"];

export function createCurtain(): Curtain {
  let isClosed = true;
  let typed = "";

  return {
    close() {
      isClosed = true;
    },
    before({ secret, score, seat }, question) {
      // Whoever is at an empty board places its first ship, so it is theirs.
      if (secret && !secret.hasShips) isClosed = false;
      if (!secret || !isClosed) return undefined;
      const text = [
        `${secret.owner}'s fleet is behind this curtain. ${secret.other}, look away.`,
        "",
        `Space shows it.${question.isPage ? " Esc or Enter goes back." : ""}`,
      ];
      const commands = question.commands?.filter((word) => !MOVES.includes(word)) ?? [];
      return {
        view: { title: `${secret.other}, look away`, score, seat, panels: [], text },
        asking: { prompt: "Press Space to show your fleet", commands, answer: typed },
      };
    },
    press(key, { commands = [], aliases = [], isPage }) {
      const isBlank = key.name === "tab" || (key.name === "text" && key.text.trim() === "");
      if (typed === "" && isBlank) {
        isClosed = !(key.name === "text" && key.text === " " && !key.isPasted);
        return undefined;
      }
      const word = key.name === "enter" ? normalizeLine(typed) : "";
      typed = key.name === "enter" ? "" : edit({ text: typed }, key).text;
      if ([...commands, ...aliases].includes(word) && !MOVES.includes(word)) return word;
      return isPage && (key.name === "enter" || key.name === "escape") ? "" : undefined;
    },
  };
}
