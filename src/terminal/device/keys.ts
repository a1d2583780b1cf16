// What a terminal sends, as keys and clicks. Node's own key events would split a mouse report
// into typed characters, and join Esc to the Ctrl-C after it.
import { isText } from "../../io/failure";

export type Arrow = "up" | "down" | "left" | "right";
type Jump = "home" | "end" | "page-up" | "page-down" | "word-left" | "word-right";
type Wheel = "wheel-up" | "wheel-down";
type Erase = "backspace" | "delete" | "erase-word" | "erase-rest" | "clear";
type Named =
  | Arrow
  | Jump
  | Wheel
  | Erase
  | "escape"
  | "tab"
  | "end-of-input"
  | "enter"
  | "interrupt"
  | "suspend"
  | "redraw";

export type Key =
  /** A repeat is a second line end, directly behind the first in one paste. */
  { name: Named; isRepeat?: boolean } | { name: "text"; text: string; isPasted?: boolean } | Mouse;

/** Counted from 0 at the top left of the window. A repeat is the second of a double click. */
export type Mouse = { name: "click" | "right-click"; x: number; y: number; isRepeat?: boolean };

export const ESC = "\x1b";
const NOT_CONTROL = "[^\\0-\\x1f]";

/** `[3$` */
const RXVT_KEY = "\\[\\d{1,2}\\$";
/** The `<0;12;5` of a click, or the `?2004;1$` of a terminal's report. */
const PARAMETERS = "[<=>?\\d;][\\d;:]{0,64}\\$?";
/** A terminal's reply without its end mark, such as `]11;rgb:1111`, `P>|XTerm(379)` or `_Gi=1;OK`. */
const REPLY = `(?:\\]\\d{1,4};|P\\d?[>$+!][|r]|_G[a-z]=)${NOT_CONTROL}{0,200}`;
/** As much of such a reply as may come before it is sure to be one. */
const REPLY_OPENING = "\\]\\d{0,4}|P\\d?[>$+!]?|_(?:G[a-z]?)?";

/**
 * The sequences that keys, clicks and terminals really send: what follows the Esc in a whole one, and
 * in one that is cut. Anything else after an Esc was typed.
 */
const FORMS: { whole: string; begun?: string }[] = [
  // An old mouse report, such as `[M !!`
  { whole: `\\[M${NOT_CONTROL}{3}`, begun: `\\[M${NOT_CONTROL}{0,2}` },
  // A function key of the Linux console, such as `[[A`
  { whole: "\\[\\[[A-E]", begun: "\\[\\[" },
  // A shifted key of rxvt, such as `[3$`. In any other sequence, more would follow that `$`.
  { whole: RXVT_KEY },
  // Most other keys and clicks, such as `[3~` or `[<0;12;5M`
  { whole: `\\[${PARAMETERS}[@-~]`, begun: `(?!${RXVT_KEY})\\[${PARAMETERS}` },
  // A key such as `[A`, or a shifted arrow of rxvt, such as `[a`
  { whole: "\\[[A-LN-Za-d]", begun: "\\[" },
  // A reply ends with a bell, or with Esc and a backslash
  { whole: `${REPLY}(?:\\x07|${ESC}\\\\)`, begun: `${REPLY}(?:${ESC}$)?|${REPLY_OPENING}` },
  // A key in application mode, such as `OA`
  { whole: "O\\d{0,2}[@-~]", begun: "O\\d{0,2}" },
];
const WHOLE = `${ESC}(?:${FORMS.map(({ whole }) => whole).join("|")})`;
const BEGUN = `${ESC}(?:${FORMS.flatMap(({ begun }) => begun ?? []).join("|")})`;
/** After the Esc: the keys that Alt, or a Mac's Option, turns into keys for whole words. */
const ALT_KEYS: Record<string, Named> = {
  b: "word-left",
  f: "word-right",
  [`${ESC}[D`]: "word-left",
  [`${ESC}[C`]: "word-right",
  "\x7f": "erase-word",
  "\b": "erase-word",
};
/**
 * Alt with one of those or with an arrow, or with X or ^, which ECMA-48 keeps for control strings.
 * With any other key, only if nothing else came with it.
 */
const WITH_ALT = `${ESC}(?:[bf\\x7f\\x08X^]|${ESC}\\[[A-D])|^${ESC}${NOT_CONTROL}$`;
const SEQUENCE = new RegExp(`${WHOLE}|(?<begun>${BEGUN})|${WITH_ALT}|[^]`, "gu");
const CUT_SHORT = new RegExp(`(?:${BEGUN}|${ESC})$`, "u");
const ONE_WHOLE = new RegExp(`^${WHOLE}$`, "u");
/** Alt and a key, and then letters or digits. If the rest of such a sequence fails, they were typed. */
const TYPED_AFTER_ALT = new RegExp(`^(?<alt>${ESC}.)(?<typed>\\w*)$`);

/** After the Esc: `[A`, `OA`, or with a modifier `[1;5A` and rxvt's `[a`. */
const LETTERED_KEY = /^[[O][\d;]*(?<code>[A-DFHa-d])$/;
/** After the Esc: `[3~`, or with a modifier `[3;5~`. */
const NUMBERED_KEY = /^\[(?<code>\d)(?:;\d+)?~$/;
/** After the Esc: `Or` is the keypad's 2, and `OM` its Enter. */
const KEYPAD = /^O[Mj-y]$/;
/** After the Esc: `[<0;12;5M` is the left button going down in column 12 of row 5. */
const CLICK = /^\[<(?<button>\d+);(?<column>\d+);(?<row>\d+)M$/;
/** The same three numbers from an older terminal, each as the character whose code is 32 more. */
const OLD_CLICK = /^\[M(?<button>.)(?<column>.)(?<row>.)$/s;

export const PASTE_START = `${ESC}[200~`;
export const PASTE_END = `${ESC}[201~`;

const CONTROLS: Record<string, Named> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  "\x01": "home",
  "\x03": "interrupt",
  "\x04": "end-of-input",
  "\x05": "end",
  "\x0b": "erase-rest",
  "\x0c": "redraw",
  "\x15": "clear",
  "\x17": "erase-word",
  "\x1a": "suspend",
  [ESC]: "escape",
};
const BUTTONS: Record<number, "click" | "right-click"> = { 0: "click", 2: "right-click" };
const WHEEL: Record<number, Wheel> = { 64: "wheel-up", 65: "wheel-down" };
/** By those codes. Terminals differ in what they send for Home and End. */
// biome-ignore format: a table is read by its rows
const CODED_KEYS: Record<string, Named> = {
  A: "up", B: "down", C: "right", D: "left",
  H: "home", 1: "home", 7: "home",
  F: "end", 4: "end", 8: "end",
  3: "delete", 5: "page-up", 6: "page-down",
};

/** A sequence at the end that may still go on is left in `rest`. */
export function splitSequences(text: string): { sequences: string[]; rest: string } {
  const rest = CUT_SHORT.exec(text)?.[0] ?? "";
  return { sequences: sequencesIn(text.slice(0, text.length - rest.length)), rest };
}

/** Cuts text into characters and escape sequences. A control character always ends a sequence. */
export function sequencesIn(text: string): string[] {
  return [...text.matchAll(SEQUENCE)].flatMap(({ 0: sequence, groups }) => {
    const { alt, typed = "" } = TYPED_AFTER_ALT.exec(groups?.begun ?? "")?.groups ?? {};
    return alt ? [alt, ...typed] : sequence;
  });
}

/**
 * Whether `text` belongs to an Esc that came alone. Alt and its key come together, so an Esc is the
 * Esc key if a letter follows it. Once it `isTaken` for that key, so is a lone O.
 */
export function continuesEscape(text: string, isTaken: boolean): boolean {
  if (text.startsWith("O")) return !isTaken || ONE_WHOLE.test(ESC + text);
  return text.startsWith("[") || text.startsWith("]");
}

/** None for a key that the game has no use for. */
export function keyOf(sequence: string): Key | undefined {
  const name = CONTROLS[sequence];
  if (name) return { name };
  if (!sequence.startsWith(ESC)) {
    return isText(sequence) ? { name: "text", text: sequence } : undefined;
  }
  const body = sequence.slice(1);
  const code = (LETTERED_KEY.exec(body) ?? NUMBERED_KEY.exec(body))?.groups?.code;
  const coded = CODED_KEYS[code?.toUpperCase() ?? ""] ?? ALT_KEYS[body];
  if (coded) return { name: coded };
  // In application mode the keypad sends its characters' codes plus 64.
  if (KEYPAD.test(body)) return keyOf(String.fromCharCode(body.charCodeAt(1) - 64));
  return clickOf(body);
}

function clickOf(body: string): Key | undefined {
  const old = OLD_CLICK.exec(body)?.groups;
  const fields = old ?? CLICK.exec(body)?.groups;
  if (!fields) return undefined;
  const numberOf = (field = ""): number => (old ? field.charCodeAt(0) - 32 : Number(field));
  const button = numberOf(fields.button);
  const wheel = WHEEL[button];
  if (wheel) return { name: wheel };
  const name = BUTTONS[button];
  return name && { name, x: numberOf(fields.column) - 1, y: numberOf(fields.row) - 1 };
}
