// What is on the live screen now, and the keys and clicks that come while it is.
import { isDeepStrictEqual } from "node:util";
import type { Seat } from "../../rules/game";
import type { Panel } from "../../rules/view";
import type { Keyboard } from "../device/keyboard";
import type { Key, Mouse } from "../device/keys";
import type { Caret, Screen, Size } from "../device/screen";
import type { Appearance } from "../device/style";
import type { Frame, Layout } from "../layout/frame";
import { layOutFrame } from "../layout/layout";
import type { Action, Point } from "../layout/links";
import { type Curtain, createCurtain } from "./curtain";
import type { Answer } from "./edit";
import { createEffects } from "./effects";
import { createNews, type RecentNews } from "./news";

/** The part of a frame that a question decides. */
export type Shown = Omit<Frame, "news" | "rejection" | "firstBoard">;

/** `by` is the player whose board or page was on the screen, if any was. */
type Click = Point & { readonly by?: Seat };

export interface Display {
  readonly screen: Screen;
  readonly keyboard: Keyboard;
  readonly appearance: Appearance;
  readonly curtain: Curtain;
  readonly news: RecentNews;
  /** Why the last answer will not do, until the player begins another. */
  rejection?: string[];
  /** The last answer, if it was a long ship that does not fit where it is aimed. */
  unfitShip?: Answer;
  /** The first that the game has shown. It decides where the words stand, for the whole game. */
  firstBoard?: Panel;
  /** As far as is known, the mouse pointer is here. */
  lastClick?: Click;
  layOut(shown: Shown): Layout;
  /** Keeps on the screen whatever `current` gives, from the next drawing on. */
  show(current: () => Shown): void;
  /** The same for a question that has no board. */
  showLines(current: () => { lines: readonly string[]; caret: Caret }): void;
  /** Between questions nothing is drawn again, so a hidden board stays hidden. */
  showNothing(): void;
  redraw(): void;
  /** Draws first, unless keys are waiting: a paste is drawn once, at its end. */
  nextKey(by?: Seat): Promise<Key>;
  /**
   * What a click on a word or a button stands for. A double click must not press whatever its first
   * click has brought under the pointer, so that is "nothing".
   */
  actionOf(click: Mouse, layout: Layout): Action | "nothing" | undefined;
  takeRejection(): string[];
  close(): void;
}

export function createDisplay(screen: Screen, keyboard: Keyboard, appearance: Appearance): Display {
  let draw: (() => void) | undefined;
  const effects = createEffects(() => display.redraw());
  const curtain = createCurtain();
  const news = createNews();
  /** The window's size, if it had no room for all of the fleet that was last drawn in it. */
  let tooSmall: Size | undefined;
  /** What the last click on a board or a page did, if it was on a word or a button. */
  let lastAction: Action | undefined;

  function drawFrame(current: () => Shown): void {
    // A small window has hidden some ships, so a new size must not bring them back unasked.
    if (tooSmall && !isDeepStrictEqual(tooSmall, screen.size())) curtain.close();
    const shown = current();
    const layout = display.layOut(shown);
    tooSmall = shown.view.secret && !layout.showsAll ? screen.size() : undefined;
    if (!shown.view.text) news.markSeen();
    screen.drawFrame(layout.lines, caretFor(shown));
  }

  const display: Display = {
    screen,
    keyboard,
    appearance,
    curtain,
    news,
    layOut(shown) {
      const { rejection, firstBoard } = display;
      const frame = { ...shown, news: news.all(), rejection, firstBoard };
      return layOutFrame(frame, screen.size(), { appearance, effectAt: effects.effectAt });
    },
    show(current) {
      if (appearance.effects && appearance.colour) effects.watch(current().view);
      news.dropSeen();
      draw = () => drawFrame(current);
    },
    showLines(current) {
      curtain.close();
      draw = () => {
        const { lines, caret } = current();
        screen.drawFrame(lines, caret);
      };
    },
    showNothing() {
      draw = undefined;
    },
    redraw: () => draw?.(),
    async nextKey(by) {
      if (!keyboard.peek()) display.redraw();
      const key = await keyboard.next();
      if ("x" in key) display.lastClick = { x: key.x, y: key.y, by };
      return key;
    },
    actionOf(click, layout) {
      const action = click.name === "click" ? layout.actionAt(click) : undefined;
      if (action && click.isRepeat && !isDeepStrictEqual(action, lastAction)) return "nothing";
      lastAction = action;
      return action;
    },
    takeRejection() {
      const { rejection = [] } = display;
      display.rejection = undefined;
      return rejection;
    },
    close() {
      draw = undefined;
      effects.stop();
    },
  };
  return display;
}

/** A page with a secret must never reach the scroll-back. */
function caretFor({ view, asking }: Shown): Caret {
  if (typeof asking === "string") return "none";
  return view.secret ? "drawn" : { back: 0 };
}
