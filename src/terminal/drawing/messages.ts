// The lines below the boards, from the news to the prompt, and a page that has only text.
import type { Command } from "../../io/io";
import type { News, View } from "../../rules/view";
import type { Size } from "../device/screen";
import { paint } from "../device/style";
import { blanks, clip, indent, sideBySide, widthOf, wrapWords } from "../device/text";
import { drawHints, drawPhrases, drawPrompt, drawTitle, drawWarning } from "./captions";
import { createRoom } from "./room";

const PAGE_WIDTH = 79;

/** A question, and the answer so far. */
export interface Asking {
  readonly prompt: string;
  readonly commands: readonly Command[];
  readonly answer: string;
}

export interface Frame {
  readonly view: View;
  /** After the view's own. */
  readonly news: readonly News[];
  /** The game's own words, then why. */
  readonly rejection?: readonly string[];
  /** A question, or who is being waited for. */
  readonly asking: Asking | string;
}

/** A page of text, such as the help. */
export function layOutPage(frame: Frame, size: Size): string[] {
  const { view } = frame;
  const most = Math.min(size.columns - 1, PAGE_WIDTH);
  const text = (view.text ?? []).flatMap((line) => wrapWords(line, most));
  const hints = drawHints(view, most, commandsOf(frame));
  const left = (size.columns - 1 - Math.max(most >> 1, ...[...text, ...hints].map(widthOf))) >> 1;
  const needs = { columns: Math.max(size.columns, PAGE_WIDTH + 1), rows: text.length + 2 };
  const room = createRoom(size.rows - 1);
  const fits = needs.rows <= size.rows;
  const top = room.claim([fits ? drawTitle(view, size.columns) : drawNotice(needs, size)]);
  const body = [...text.slice(0, room.reserve(text.length)), ...room.claim(["", ...hints])];
  const last = drawLastLine(frame, size.columns - 1 - left);
  return [...top, ...blanks((room.free() + 1) / 2), ...indent(left, [...body, last])];
}

/** Exactly `count` lines. A rejection comes first, then news from the latest, and then hints. */
export function fitMessages(frame: Frame, lefts: number[], width: number, count: number): string[] {
  const { view, rejection = [] } = frame;
  const { claim, free } = createRoom(count);
  const warnings = rejection.flatMap((text) => claim(drawWarning(text, width)));
  const pieces = drawNews([...(view.news ?? []), ...frame.news], lefts, width).toReversed();
  const [latest = []] = pieces.splice(0, 1).map(claim);
  const hints = rejection.length > 0 ? [] : drawHints(view, width, commandsOf(frame));
  const firstHint = claim(hints.slice(0, 1));
  const older = pieces.map(claim).toReversed().flat();
  const told = [...older, ...latest, ...firstHint, ...claim(hints.slice(1)), ...warnings];
  return [...blanks(free()), ...told];
}

/** Oldest first, each a few lines. Those that fit below their own boards share a line. */
function drawNews(news: News[], [left = 0, right = 0]: number[], width: number): string[][] {
  const below: string[][] = [[], []];
  const fitsBelow = news.every(({ phrases, column }) => {
    if (column === undefined || right === 0 || below[column]?.length) return false;
    below[column] = drawPhrases(phrases, column === 0 ? right - left - 2 : width - right + left);
    return below[column].length === 1;
  });
  if (fitsBelow) return [sideBySide(below, [0, right - left])];
  return news.map(({ phrases }) => drawPhrases(phrases, width));
}

function commandsOf({ asking }: Frame): readonly Command[] | undefined {
  return typeof asking === "string" ? undefined : asking.commands;
}

export function drawLastLine({ asking, view }: Frame, width: number): string {
  if (typeof asking === "string") return paint("bold", clip(width, asking));
  return drawPrompt(asking.prompt, asking.answer, width, view.seat);
}

export function drawNotice({ columns, rows }: Size, size: Size): string {
  const whole = `Window too small: this needs ${columns}x${rows}`;
  return paint("warning", whole.length < size.columns ? whole : "Window too small");
}
