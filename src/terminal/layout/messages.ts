// The lines below the boards, from the news to the prompt.
import type { News } from "../../rules/view";
import type { Size } from "../device/screen";
import { paint } from "../device/style";
import { blanks, clip, sideBySide, widthOf } from "../device/text";
import { drawPhrases, drawPrompt, drawWarning, promptStyleOf } from "./captions";
import type { Frame } from "./frame";
import { type Clickable, drawButtons } from "./links";
import { shareLines, type Wish } from "./room";

const LEAST_ANSWER_WIDTH = 8;

/** The room below the boards, and what it is to hold besides the frame's own messages. */
export interface MessageArea {
  /** Where the boards begin. */
  readonly lefts: number[];
  readonly width: number;
  readonly count: number;
  /** The lines of the hints in each form, the fullest first. */
  readonly hints: readonly string[][];
  readonly buttons: string[];
}

/** Exactly `count` lines together. The `hints` are to stand below the `others`. */
export function fitMessages(
  frame: Frame,
  area: MessageArea,
): { others: string[]; hints: string[] } {
  const { lefts, width, count, hints, buttons } = area;
  const { view, rejection = [] } = frame;
  const warnings = rejection.map((text) => drawWarning(text, width));
  const news = drawNews([...(view.news ?? []), ...frame.news], lefts, width);
  const whole = (block: string[]): Wish<string[] | "hints"> => ({ part: block, forms: [block] });
  const inOneLine = { part: "hints", forms: hints.filter(({ length }) => length === 1) } as const;
  const allHints = { part: "hints", forms: hints } as const;
  const isRejected = rejection.length > 0;
  const shares = shareLines(count, [
    whole(buttons),
    ...warnings.map(whole),
    // The words matter more than any news beside a rejection, or in a tiny window at a game's end.
    ...(isRejected || view.banner ? [inOneLine] : []),
    ...news.slice(-1).map(whole),
    // After a rejection, the ways to mend the answer matter more than older news.
    isRejected ? allHints : inOneLine,
    ...news.slice(0, -1).toReversed().map(whole),
    allHints,
  ]);
  const others = [...blanks(shares.spare), ...[...news, ...warnings, buttons].flatMap(shares.of)];
  return { others, hints: shares.of("hints") };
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

/** The question's `buttons` are left out where they would leave no room for an answer. */
export function drawLastLine(
  { asking, view }: Frame,
  width: number,
  buttons: readonly Clickable[] = [],
): string {
  if (typeof asking === "string") return paint("bold", clip(width, asking));
  const { prompt, answer } = asking;
  const [drawn = ""] = drawButtons(buttons);
  const start = `${paint(promptStyleOf(view.seat), prompt)}  ${drawn}`;
  const room = width - widthOf(start);
  if (!drawn || room < LEAST_ANSWER_WIDTH) return drawPrompt(prompt, answer, width, view.seat);
  return start + drawPrompt("", answer, room, view.seat);
}

export function drawNotice({ columns, rows }: Size, size: Size): string {
  const whole = `Window too small: this needs ${columns}x${rows}`;
  return paint("warning", whole.length < size.columns ? whole : "Window too small");
}
