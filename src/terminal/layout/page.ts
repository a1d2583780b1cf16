// A page that has only text, such as the help or the curtain.
import type { Size } from "../device/screen";
import { blanks, indent, widthOf, wrapWords } from "../device/text";
import { drawTitle } from "./captions";
import type { Frame, Layout } from "./frame";
import { drawHints, hintsFor } from "./hints";
import { actionAt, buttonsOf, drawButtons } from "./links";
import { drawLastLine } from "./messages";
import { cutToWindow, everShorter, fitsAcross, shareLines, type Wish } from "./room";
import { drawMore, scrolledTo } from "./scrolling";

const PAGE_WIDTH = 76;
const MARGIN = 2;
/** Of a text that scrolls, this many lines matter more than the buttons and the hints. */
const LEAST_SCROLLED_LINES = 4;
/** Where the buttons may stand, the best place first. */
const BUTTON_PLACES = ["below", "above", "nowhere"] as const;

type Place = (typeof BUTTON_PLACES)[number];
type Section = "top" | "text" | "more" | "buttons" | "hints";

interface Settings {
  readonly mouse: boolean;
  /** Where the hints and the prompt begin. */
  readonly foot: number;
}

export function layOutPage(frame: Frame, size: Size, settings: Settings): Layout {
  const { mouse } = settings;
  const showing = buttonsOf(frame.view, mouse).find(({ action }) => action && "key" in action);
  const y = frame.lastClick?.y;

  /** A doubled click must not land on the button that shows a fleet, even if the pointer slips. */
  function isSafe({ lines }: Layout): boolean {
    if (!showing || y === undefined) return true;
    return ![y - 1, y, y + 1].some((row) => lines[row]?.includes(showing.drawn));
  }

  const forms = BUTTON_PLACES.map((place) => layOutWith(place, frame, size, settings));
  return forms.find(isSafe) as Layout;
}

function layOutWith(place: Place, frame: Frame, size: Size, { mouse, foot }: Settings): Layout {
  const { view, scroll = 0 } = frame;
  const most = Math.min(size.columns - 2 * MARGIN, PAGE_WIDTH);
  const text = (view.text ?? []).flatMap((line) => wrapWords(line, most));
  const buttonLinks = place === "nowhere" ? [] : buttonsOf(view, mouse);
  const [hintLinks = []] = hintsFor(frame, mouse);
  const buttons = drawButtons(buttonLinks);
  const footWidth = size.columns - 1 - foot;
  const hints = drawHints(hintLinks, footWidth);
  const width = Math.max(most / 2, ...[...text, ...buttons].map(widthOf));
  const left = Math.max(0, Math.floor((size.columns - width) / 2));
  // The title and the prompt have a line each.
  const fits = text.length + 2 <= size.rows;
  const spacedButtons = place === "above" ? [...buttons, ""] : ["", ...buttons];
  const shares = shareLines<Section>(size.rows - 1, [
    { part: "top", forms: [[drawTitle(view, size.columns)]] },
    ...(fits ? [{ part: "text", forms: [text] } as const] : wishesToScroll(text)),
    { part: "buttons", forms: [buttons] },
    { part: "hints", forms: [hints] },
    { part: "text", forms: everShorter(text) },
    { part: "buttons", forms: buttons.length > 0 ? [spacedButtons] : [] },
    { part: "hints", forms: [["", ...hints]] },
  ]);

  const scrolling = scrolledTo(scroll, shares.of("text").length, text.length);
  const more = drawMore(scrolling, mouse);
  const shown = [
    ...text.slice(scrolling.first, scrolling.first + scrolling.count),
    ...shares.of("more").map(() => more.line),
  ];
  const middle =
    place === "above" ? [...shares.of("buttons"), ...shown] : [...shown, ...shares.of("buttons")];
  const whole = [
    ...shares.of("top"),
    ...blanks((shares.spare + 1) / 2),
    ...indent(left, middle),
    ...blanks(shares.spare / 2),
    ...indent(foot, [...shares.of("hints"), drawLastLine(frame, footWidth)]),
  ];
  const lines = cutToWindow(whole, size);
  return {
    lines,
    showsAll: fits && fitsAcross(text, size),
    scrolling: fits ? undefined : scrolling,
    cellAt: () => undefined,
    actionAt: (point) => actionAt(lines, [...buttonLinks, ...hintLinks, ...more.links], point),
  };
}

function wishesToScroll(text: string[]): Wish<Section>[] {
  return [
    { part: "text", forms: [text.slice(0, 1)] },
    { part: "more", forms: [[""]] },
    { part: "text", forms: everShorter(text.slice(0, LEAST_SCROLLED_LINES)) },
  ];
}
