// What the live screen is asked to show.
import type { Command } from "../../io/io";
import type { News, View } from "../../rules/view";

/** A question, and the answer so far. */
export interface Asking {
  readonly prompt: string;
  readonly commands: readonly Command[];
  readonly answer: string;
}

export interface Frame {
  readonly view: View;
  /** It is shown after the view's own news. */
  readonly news: readonly News[];
  /** The game's own words, then why. */
  readonly rejection?: readonly string[];
  /** A question, or who is being waited for. */
  readonly asking: Asking | string;
}

export function questionOf({ asking }: Frame): Asking | undefined {
  return typeof asking === "string" ? undefined : asking;
}
