// A page that has only text, such as the help.
import type { Size } from "../device/screen";
import { blanks, indent, widthOf, wrapWords } from "../device/text";
import { drawHints, drawTitle } from "./captions";
import { type Frame, questionOf } from "./frame";
import { drawLastLine, drawNotice } from "./messages";
import { cutToWindow, everShorter, shareLines } from "./room";

const PAGE_WIDTH = 76;
const MARGIN = 2;

export function layOutPage(frame: Frame, size: Size): string[] {
  const { view } = frame;
  const most = Math.min(size.columns - 2 * MARGIN, PAGE_WIDTH);
  const text = (view.text ?? []).flatMap((line) => wrapWords(line, most));
  const hints = drawHints(view, most, questionOf(frame)?.commands);
  const width = Math.max(most / 2, ...[...text, ...hints].map(widthOf));
  const left = Math.max(0, Math.floor((size.columns - width) / 2));
  const needs = { columns: Math.max(size.columns, PAGE_WIDTH + 2 * MARGIN), rows: text.length + 2 };
  const top = needs.rows <= size.rows ? drawTitle(view, size.columns) : drawNotice(needs, size);
  const shares = shareLines(size.rows - 1, [
    { part: "top", forms: [[top]] },
    { part: "text", forms: everShorter(text) },
    { part: "hints", forms: [["", ...hints]] },
  ]);
  const lastLine = drawLastLine(frame, size.columns - 1 - left);
  return cutToWindow(
    [
      ...shares.of("top"),
      ...blanks((shares.spare + 1) / 2),
      ...indent(left, [...shares.of("text"), ...shares.of("hints"), lastLine]),
    ],
    size,
  );
}
