// What the live screen is asked to show, and what that is laid out as.
import type { Command } from "../../io/io";
import type { Cell } from "../../rules/board";
import type { Button, News, Panel, View } from "../../rules/view";
import type { Action, Point } from "./links";
import type { Scrolling } from "./scrolling";

/** A question, and the answer so far. */
export interface Asking {
  readonly prompt: string;
  readonly commands: readonly Command[];
  readonly answer: string;
  /** Answers to click, which stand in the question's own line. */
  readonly buttons?: readonly Button[];
}

export interface Frame {
  readonly view: View;
  /** It is shown after the view's own news. */
  readonly news: readonly News[];
  /** The game's own words, then why. */
  readonly rejection?: readonly string[];
  /** A question, or who is being waited for. */
  readonly asking: Asking | string;
  /** The words that may be typed or clicked, if there is no question to give them. */
  readonly words?: readonly Command[];
  /** The first that this game has shown. */
  readonly firstBoard?: Panel;
  /** The first line to show of a page that does not fit. */
  readonly scroll?: number;
  /** Where the last click before this question was. A second may follow it by accident. */
  readonly lastClick?: Point;
}

export interface Layout {
  readonly lines: readonly string[];
  /** Whether all of the boards' cells, or of a page's text, are in the window. */
  readonly showsAll: boolean;
  /** Set if a page does not fit, and the arrows have no crosshair to move. */
  readonly scrolling?: Scrolling;
  /** The cell of the active board that is drawn at this place. */
  cellAt(point: Point): Cell | undefined;
  actionAt(point: Point): Action | undefined;
}

export function questionOf({ asking }: Frame): Asking | undefined {
  return typeof asking === "string" ? undefined : asking;
}
