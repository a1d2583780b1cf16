// Words and buttons that take a click, and finding them again in the lines of a frame.
import type { View } from "../../rules/view";
import type { Key } from "../device/keys";
import { paint } from "../device/style";
import { widthOf } from "../device/text";

/** A place in the window, counted from 0 at its top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a click does: it gives a whole answer, or it presses a key. */
export type Action = { readonly answer: string } | { readonly key: Key };

/** A piece of a line. Its colours set it apart from the same words in a name or a message. */
export interface Clickable {
  readonly drawn: string;
  readonly action?: Action;
  /** It is one of the words that may be typed, such as `help`. */
  readonly isWord?: boolean;
}

/** Underlined, if there is a mouse to click it. */
export function wordLink(text: string, action: Action, mouse: boolean): Clickable {
  return mouse ? { drawn: paint("link", text), action } : plainHint(text);
}

export function plainHint(text: string): Clickable {
  return { drawn: paint("quiet", text) };
}

export function buttonsOf(
  { buttons = [], seat }: Pick<View, "buttons" | "seat">,
  mouse: boolean,
): Clickable[] {
  if (!mouse) return [];
  return buttons.map(({ label, answer }) => ({
    drawn: paint(`bar${seat ?? ""}`, `[ ${label} ]`),
    action: answer === undefined ? { key: { name: "text", text: " " } } : { answer },
  }));
}

/** One line, or none if there are no buttons. */
export function drawButtons(buttons: readonly Clickable[]): string[] {
  return buttons.length > 0 ? [buttons.map(({ drawn }) => drawn).join("  ")] : [];
}

export function actionAt(
  lines: readonly string[],
  links: readonly Clickable[],
  { x, y }: Point,
): Action | undefined {
  const line = lines[y] ?? "";
  return links.find(({ drawn, action }) => {
    const index = line.indexOf(drawn);
    const start = widthOf(line.slice(0, index));
    return action && index >= 0 && x >= start && x < start + widthOf(drawn);
  })?.action;
}
