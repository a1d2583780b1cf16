// What each key does to the answer.
import { type Cell, isSameCell } from "../../rules/board";
import type { Key } from "../device/keys";
import { aimAt, canTurn, type Field, moveCrosshair, turnShip } from "../layout/aiming";

/** No answer is near this long. */
const MAX_LENGTH = 200;

// Intl.Segmenter knows all this, but it crashes a Node that was built with small ICU.
const FLAG = "\\p{Regional_Indicator}{2}";
/** An accent, a skin tone, the rest of a Korean syllable, or a joiner with the emoji that it adds. */
const ATTACHED =
  "[\\p{M}\\p{Emoji_Modifier}\\u1160-\\u11ff]|\\u200c|\\u200d\\p{Extended_Pictographic}?";
const SIGN = new RegExp(`(?:${FLAG}|.)(?:${ATTACHED})*`, "gsu");

export interface Answer {
  readonly text: string;
  /**
   * The arrows or the mouse wrote this text. Typing replaces it, so `undo` needs no Ctrl-U first.
   */
  readonly pointed?: boolean;
  readonly clicked?: Cell;
  readonly entered?: boolean;
}

/** `under` is the cell that a click fell on. */
export function edit(answer: Answer, key: Key, field?: Field, under?: Cell): Answer {
  const { text, pointed, clicked } = answer;
  switch (key.name) {
    case "enter":
      // Where a cell is wanted, an empty answer is neither a move nor a mistake.
      return { ...answer, entered: !field || text.trim() !== "" };
    case "text":
      if (pointed && key.text !== " ") return { text: key.text };
      return { text: text.length < MAX_LENGTH ? text + key.text : text };
    case "backspace":
      return { text: signsIn(text).slice(0, -1).join("") };
    case "erase-word":
      return { text: text.slice(0, startOfLastWord(text)) };
    case "clear":
    case "escape":
      return { text: "" };
    case "tab":
    case "right-click":
      if (field && canTurn(field)) return { text: turnShip(field, text), pointed: true, clicked };
      return key.name === "tab" ? edit(answer, { name: "text", text: " " }) : answer;
    case "click":
      if (!field || !under) return answer;
      if (isSameCell(clicked, under)) return { ...answer, entered: true };
      return { text: aimAt(field, text, under), pointed: true, clicked: under };
    case "up":
    case "down":
    case "left":
    case "right":
      return field ? { text: moveCrosshair(field, text, key.name), pointed: true } : answer;
    default:
      return answer;
  }
}

export function startOfLastWord(text: string): number {
  return text.trimEnd().lastIndexOf(" ") + 1;
}

/** What a reader takes for one character each, such as a flag or a letter with its accent. */
export function signsIn(text: string): string[] {
  return text.match(SIGN) ?? [];
}
