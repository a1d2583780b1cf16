// The page that hides a fleet until its owner asks to see it, when two people share the keyboard. A
// fleet that has left the screen must come back only through this curtain. So it opens for one page
// at a time, and closes as soon as any other page is shown.
import type { Question } from "../../io/io";
import { normalizeLine } from "../../rules/coordinates";
import type { Secret, View } from "../../rules/view";
import type { Key } from "../device/keys";
import type { Asking } from "../layout/frame";
import { GO_BACK } from "../words/words";
import { edit } from "./edit";

export interface Curtain {
  /** Something else has been on the screen. */
  close(): void;
  /** This question is next on the screen. */
  turnTo(view: View, question: Question): void;
  /** What is shown in place of that question, while it is covered. */
  cover(): { view: View; asking: Asking } | undefined;
  /** Takes a key, and gives the answer if it leads away from the question. */
  press(key: Key): string | undefined;
}

/** These would change a fleet that nobody sees. */
const MOVES: readonly string[] = ["undo", "random"];

export function createCurtain(): Curtain {
  let behind: { view: View; question: Question } | undefined;
  let isOpen = false;
  let typed = "";

  return {
    close() {
      isOpen = false;
    },
    turnTo(view, question) {
      const isSamePage = behind && pageOf(behind.view, behind.question) === pageOf(view, question);
      if (!isSamePage) isOpen = false;
      typed = "";
      behind = { view, question };
    },
    cover() {
      const secret = behind?.view.secret;
      // An empty board has no secret. Whoever then places its first ship is its owner.
      if (secret && !secret.hasShips) isOpen = true;
      if (!behind || !secret || isOpen) return undefined;
      const { view, question } = behind;
      const commands = question.commands?.filter((word) => !MOVES.includes(word)) ?? [];
      const prompt = `Press Space to show ${secret.owner}'s fleet`;
      return {
        view: curtainView(view, secret, question),
        asking: { prompt, commands, answer: typed },
      };
    },
    press(key) {
      const { commands = [], aliases = [], isPage } = behind?.question ?? {};
      const isBlank = key.name === "tab" || (key.name === "text" && key.text.trim() === "");
      if (typed === "" && isBlank) {
        // An East Asian keyboard sends a wide space for the space bar.
        isOpen = key.name === "text" && key.text.normalize("NFKC") === " " && !key.isPasted;
        return undefined;
      }
      const word = key.name === "enter" ? normalizeLine(typed) : "";
      typed = key.name === "enter" ? "" : edit({ text: typed }, key).text;
      if ([...commands, ...aliases].includes(word) && !MOVES.includes(word)) return word;
      return isPage && (key.name === "enter" || key.name === "escape") ? word : undefined;
    },
  };
}

/** All of one player's questions while placing are one page, since the fleet stays in view. */
function pageOf({ secret, seat, title }: View, { isPage }: Question): string {
  if (!secret) return "no fleet";
  return `${seat} ${isPage ? title : "placing"}`;
}

function curtainView({ score, seat }: View, { owner, other }: Secret, { isPage }: Question): View {
  const text = [
    `${owner}'s fleet is behind this curtain. ${other}, look away.`,
    "",
    `Space shows it.${isPage ? " Esc or Enter goes back." : ""}`,
  ];
  const buttons = [{ label: `Show ${owner}'s fleet` }, ...(isPage ? [GO_BACK] : [])];
  return { title: `${other}, look away`, score, seat, panels: [], text, buttons };
}
