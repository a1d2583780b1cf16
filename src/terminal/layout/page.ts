// A page that has only text, such as the help or the curtain.
import type { View } from "../../rules/view";
import type { Size } from "../device/screen";
import { blanks, indent, widthOf, wrapWords } from "../device/text";
import { drawTitle } from "./captions";
import type { Frame, Layout } from "./frame";
import { drawHints, hintsFor } from "./hints";
import { actionAt, buttonsOf, drawButtons } from "./links";
import { drawLastLine, drawNotice } from "./messages";
import { cutToWindow, everShorter, fitsAcross, shareLines } from "./room";

const PAGE_WIDTH = 76;
const MARGIN = 2;
/** Where the buttons may stand, the best place first. */
const BUTTON_PLACES = ["below", "above", "nowhere"] as const;

export function layOutPage(frame: Frame, size: Size, mouse: boolean): Layout {
  const buttons = buttonsOf(frame.view, mouse);
  const [hints = []] = hintsFor(frame, mouse);
  const showing = buttons.find(({ action }) => action && "key" in action);
  const y = frame.lastClick?.y;

  /** A doubled click must not land on the button that shows a fleet, even if the pointer slips. */
  function isSafe(lines: readonly string[]): boolean {
    if (!showing || y === undefined) return true;
    return ![y - 1, y, y + 1].some((row) => lines[row]?.includes(showing.drawn));
  }

  const text = textOf(frame.view, size);
  const forms = BUTTON_PLACES.map((place) => drawPage(frame, size, mouse, place));
  const lines = forms.find(isSafe) ?? [];
  return {
    lines,
    showsAll: text.length + 2 <= size.rows && fitsAcross(text, size),
    cellAt: () => undefined,
    actionAt: (point) => actionAt(lines, [...buttons, ...hints], point),
  };
}

function widthIn({ columns }: Size): number {
  return Math.min(columns - 2 * MARGIN, PAGE_WIDTH);
}

function textOf({ text = [] }: View, size: Size): string[] {
  return text.flatMap((line) => wrapWords(line, widthIn(size)));
}

function drawPage(
  frame: Frame,
  size: Size,
  mouse: boolean,
  place: (typeof BUTTON_PLACES)[number],
): string[] {
  const { view } = frame;
  const most = widthIn(size);
  const text = textOf(view, size);
  const buttons = place === "nowhere" ? [] : drawButtons(buttonsOf(view, mouse));
  const hints = drawHints(hintsFor(frame, mouse)[0] ?? [], most);
  const width = Math.max(most / 2, ...[...text, ...buttons, ...hints].map(widthOf));
  const left = Math.max(0, Math.floor((size.columns - width) / 2));
  const needs = { columns: Math.max(size.columns, PAGE_WIDTH + 2 * MARGIN), rows: text.length + 2 };
  const top = needs.rows <= size.rows ? drawTitle(view, size.columns) : drawNotice(needs, size);
  const spacedButtons = place === "above" ? [...buttons, ""] : ["", ...buttons];
  const shares = shareLines<string>(size.rows - 1, [
    { part: "top", forms: [[top]] },
    { part: "text", forms: everShorter(text) },
    { part: "buttons", forms: [buttons] },
    { part: "hints", forms: [hints] },
    { part: "buttons", forms: buttons.length > 0 ? [spacedButtons] : [] },
    { part: "hints", forms: [["", ...hints]] },
  ]);
  const order = place === "above" ? ["buttons", "text", "hints"] : ["text", "buttons", "hints"];
  const body = [...order.flatMap(shares.of), drawLastLine(frame, size.columns - 1 - left)];
  const lines = [...shares.of("top"), ...blanks((shares.spare + 1) / 2), ...indent(left, body)];
  return cutToWindow(lines, size);
}
