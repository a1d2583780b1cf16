// The lines below the boards, from the news to the prompt.
import type { News } from "../../rules/view";
import type { Size } from "../device/screen";
import { paint } from "../device/style";
import { blanks, clip, sideBySide } from "../device/text";
import { drawHints, drawPhrases, drawPrompt, drawWarning } from "./captions";
import { type Frame, questionOf } from "./frame";
import { shareAmong } from "./room";

/** Exactly `count` lines. `lefts` are where the boards begin. */
export function fitMessages(frame: Frame, lefts: number[], width: number, count: number): string[] {
  const { view, rejection = [] } = frame;
  const warnings = rejection.map((text) => drawWarning(text, width));
  const news = drawNews([...(view.news ?? []), ...frame.news], lefts, width);
  const hints = rejection.length > 0 ? [] : drawHints(view, width, questionOf(frame)?.commands);
  const firstHint = hints.slice(0, 1);
  const otherHints = hints.slice(1);
  const olderNews = news.slice(0, -1).toReversed();
  const byNeed = [...warnings, ...news.slice(-1), firstHint, ...olderNews, otherHints];
  const shares = shareAmong(count, byNeed);
  const fromTheTop = [...news, firstHint, otherHints, ...warnings];
  return [...blanks(shares.spare), ...fromTheTop.flatMap(shares.of)];
}

/** Oldest first, each a few lines. If each fits below its own board, they share one line. */
function drawNews(news: News[], lefts: number[], width: number): string[][] {
  const shared = drawBelowBoards(news, lefts, width);
  return shared ? [shared] : news.map(({ phrases }) => drawPhrases(phrases, width));
}

function drawBelowBoards(news: News[], lefts: number[], width: number): string[] | undefined {
  const [left = 0, right] = lefts;
  if (right === undefined || news.some(({ column }) => column === undefined)) return undefined;
  const offset = right - left;
  const widths = [offset - 2, width - offset];
  const columns = widths.map((room, board) =>
    news.flatMap(({ phrases, column }) => (column === board ? drawPhrases(phrases, room) : [])),
  );
  return columns.every(({ length }) => length <= 1) ? sideBySide(columns, [0, offset]) : undefined;
}

export function drawLastLine({ asking, view }: Frame, width: number): string {
  if (typeof asking === "string") return paint("bold", clip(width, asking));
  return drawPrompt(asking.prompt, asking.answer, width, view.seat);
}

export function drawNotice({ columns, rows }: Size, size: Size): string {
  const whole = `Window too small: this needs ${columns}x${rows}`;
  return paint("warning", whole.length < size.columns ? whole : "Window too small");
}
