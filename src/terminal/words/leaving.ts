// The word `quit`. It asks first where leaving would end the game for both players, and for good.
import { Exit } from "../../io/exit";
import type { Io } from "../../io/io";
import { normalizeLine } from "../../rules/coordinates";
import type { View } from "../../rules/view";
import type { GameInfo } from "./vocabulary";

export const REALLY_LEAVE = {
  title: "Leave the game?",
  question: "Leave the game? (y/N)",
  panels: [],
  text: [
    "Leaving ends this game for both players, and it is not saved.",
    "",
    "To leave, type y and press Enter. Enter alone stays.",
  ],
  buttons: [
    { label: "Stay", answer: "" },
    { label: "Leave", answer: "y" },
  ],
} satisfies View;
export const ASKED_AGAIN = {
  ...REALLY_LEAVE,
  text: [...REALLY_LEAVE.text, "", "Please answer y or n."],
};

export function mustAskToLeave(game: GameInfo, io: Io): boolean {
  return io.interactive && game.isLostByLeaving?.() === true;
}

export function isYes(answer: string): boolean {
  return ["y", "yes", "leave"].includes(normalizeLine(answer));
}

export function isNo(answer: string): boolean {
  return ["", "n", "no", "stay"].includes(normalizeLine(answer));
}

export function quit({ leave }: GameInfo): Promise<never> {
  return leave(new Exit("quit"));
}
