// What a terminal sends, as keys and clicks. Node's own key events would split a mouse report
// into typed characters, and join Esc to the Ctrl-C after it.
import { isText } from "../../io/failure";

export type Arrow = "up" | "down" | "left" | "right";
type Edit = "backspace" | "erase-word" | "clear" | "escape" | "tab" | "end-of-input";
type Named = Arrow | Edit | "enter" | "interrupt" | "suspend" | "redraw";

export type Key =
  /** A repeat is a second line end, directly behind the first in one paste. */
  | { name: Named; isRepeat?: boolean }
  | { name: "text"; text: string; isPasted?: boolean }
  /** Counted from 0 at the top left of the window. */
  | { name: "click" | "right-click"; x: number; y: number };

const ESC = "\x1b";
const NOT_CONTROL = "[^\\0-\\x1f]";
/** The start of a sequence: an old mouse report, a Linux console's F-key, any CSI, any SS3. */
const BEGUN = `${ESC}(?:\\[M${NOT_CONTROL}{0,2}|\\[\\[|\\[[ -?]*|O\\d*)`;
const WHOLE = `${ESC}(?:\\[M${NOT_CONTROL}{3}|\\[\\[[A-E]|\\[[ -?]*[@-~]|O\\d*[@-~])`;
const SEQUENCE = new RegExp(`${WHOLE}|${BEGUN}|[^]`, "gu");
const CUT_SHORT = new RegExp(`(?:${BEGUN}|${ESC})$`, "u");

/** The sequences that keys and clicks really send, or a start of one. Nobody types these. */
const KEY_SEQUENCE = new RegExp(`^${ESC}(?:\\[\\[?[<\\d;]*(?:[A-HMP-SZm~]|$)|O[A-HMP-S])`);

export const PASTE_START = `${ESC}[200~`;
export const PASTE_END = `${ESC}[201~`;

const CONTROLS: Record<string, Named> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  "\x03": "interrupt",
  "\x04": "end-of-input",
  "\x0c": "redraw",
  "\x15": "clear",
  "\x17": "erase-word",
  "\x1a": "suspend",
  [ESC]: "escape",
};
const ARROWS: Record<string, Arrow> = { A: "up", B: "down", C: "right", D: "left" };

/** A sequence that may go on is left in `rest`. A control character always ends one. */
export function splitSequences(text: string): { sequences: string[]; rest: string } {
  const rest = CUT_SHORT.exec(text)?.[0] ?? "";
  return { sequences: text.slice(0, text.length - rest.length).match(SEQUENCE) ?? [], rest };
}

/** Whether `text` is the rest of a sequence, of which `begun` came long before. */
export function continuesSequence(begun: string, text: string): boolean {
  return begun !== "" && KEY_SEQUENCE.test(begun + text);
}

/** None for a key that the game has no use for. */
export function keyOf(sequence: string): Key | undefined {
  const name = CONTROLS[sequence];
  if (name) return { name };
  if (!sequence.startsWith(ESC)) {
    return isText(sequence) ? { name: "text", text: sequence } : undefined;
  }
  const body = sequence.slice(1);
  const arrow = ARROWS[/^[[O][\d;]*([A-D])$/.exec(body)?.[1] ?? ""];
  if (arrow) return { name: arrow };
  // In application mode the keypad sends its characters' codes plus 64.
  if (/^O[Mj-y]$/.test(body)) return keyOf(String.fromCharCode(body.charCodeAt(1) - 64));
  return clickOf(body);
}

function clickOf(body: string): Key | undefined {
  const [button, x = 0, y = 0] = /^\[M...$/s.test(body)
    ? [2, 3, 4].map((index) => body.charCodeAt(index) - 32)
    : (/^\[<(\d+);(\d+);(\d+)M$/.exec(body)?.slice(1).map(Number) ?? []);
  if (button !== 0 && button !== 2) return undefined;
  return { name: button === 0 ? "click" : "right-click", x: x - 1, y: y - 1 };
}
