// The game's name over a stretch of sea, and below them a question that has no board.
import type { Caret, Size } from "../device/screen";
import { type Appearance, paint } from "../device/style";
import { blanks, centre, clip, indent, padTo, widthOf } from "../device/text";
import { type CellLook, drawCell } from "../drawing/cellPicture";
import { hasPictures } from "../drawing/pen";
import { drawPixels, lettering } from "../drawing/pixels";
import { drawPrompt, drawTitle, drawWarning } from "./captions";
import { drawHints } from "./hints";
import { type Action, actionAt, type Clickable, type Point, plainHint, wordLink } from "./links";
import { cutToWindow } from "./room";

/** The hints are this wide. */
const LEAST_WIDTH = 45;
const MARGIN = 2;
const ANSWER_WIDTH = 12;
const CELL_SIZE = 6;
/** The stretch of sea, from left to right. */
const SEA: Pick<CellLook, "sign" | "part">[] = [
  { sign: "-" },
  { sign: "O" },
  { sign: "-" },
  { sign: "@", part: "stern" },
  { sign: "@", part: "middle" },
  { sign: "X", part: "middle" },
  { sign: "@", part: "bow" },
  { sign: "-" },
  { sign: "O" },
  { sign: "X", part: "boat" },
  { sign: "-" },
  { sign: "@", part: "boat" },
];
/** From the top of the letters to their feet. */
const LOGO_COLOURS = [220, 214, 208, 202, 166];

export interface Dialog {
  readonly heading: string;
  /** A list's rows, the current one behind a pointer, or else the `answer` so far. */
  readonly rows: readonly string[];
  readonly answer?: string;
  readonly warnings: readonly string[];
  /** With this title, the page is red and has no picture, so that nobody takes it for the menu. */
  readonly danger?: string;
}

export interface TitleScreen {
  readonly lines: readonly string[];
  /** On the current row of a list, so that a screen reader or a magnifier can follow it. */
  readonly caret: Caret;
  /** How far below the current row of the list this line of the window is, if it has a row. */
  stepsTo(y: number): number | undefined;
  actionAt(point: Point): Action | undefined;
}

/** The most room that a row of a list can have. The window's last column is the right margin. */
export function listWidth({ columns }: Size): number {
  return columns - 1 - MARGIN;
}

export function layOutTitleScreen(dialog: Dialog, size: Size, appearance: Appearance): TitleScreen {
  const { heading, rows, answer, warnings, danger } = dialog;
  const most = size.columns - 1;
  const headingWidth = widthOf(heading) + (answer === undefined ? 0 : ANSWER_WIDTH);
  const widest = Math.max(LEAST_WIDTH, headingWidth, ...rows.map(widthOf));
  const left = Math.max(MARGIN, Math.floor((most - widest) / 2));
  const width = most - left;
  const current = rows.findIndex((row) => !row.startsWith(" "));
  const currentStyle = danger ? "dangerBar" : "player1";
  const list = [
    paint("bold", clip(width, heading)),
    ...rows.map((row, n) => paint(n === current ? currentStyle : undefined, clip(width, row))),
    "",
  ];
  const links = hintsOf(dialog, appearance.mouse);
  const hints = drawHints(links, width);
  const question =
    answer === undefined ? [...list, ...hints] : [...hints, drawPrompt(heading, answer, width)];
  const text = [...warnings.flatMap((warning) => drawWarning(warning, width)), ...question];

  const logo = hasPictures(appearance, 2) && !danger ? drawLogo(most) : [];
  const picture = logo.length + text.length + 3 <= size.rows ? [...logo, ""] : [];
  // The picture stays where it is, whichever question is below it.
  const spare = size.rows - 1 - picture.length - text.length;
  const padding = blanks(Math.min((size.rows - 20) / 2, spare));
  const title = danger
    ? paint("dangerBar", padTo(size.columns, centre(size.columns, danger)))
    : drawTitle({ title: "Menu" }, size.columns);
  const above = [title, ...padding, ...picture];
  const first = above.length + text.length - question.length + 1;
  const lines = cutToWindow([...above, ...indent(left, text)], size);
  return {
    lines,
    caret: { x: left, y: first + current },
    actionAt: (point) => actionAt(lines, links, point),
    stepsTo: (y) => (y >= first && y < first + rows.length ? y - first - current : undefined),
  };
}

function hintsOf({ answer }: Dialog, mouse: boolean): Clickable[] {
  const choosing =
    answer === undefined ? [plainHint(mouse ? "click or arrows" : "arrows choose")] : [];
  return [
    ...choosing,
    wordLink("Enter takes", { key: { name: "enter" } }, mouse),
    wordLink("Esc goes back", { key: { name: "escape" } }, mouse),
  ];
}

function drawLogo(width: number): string[] {
  const rows = lettering("Battleship") ?? [];
  const length = rows[0]?.length ?? 0;
  if (width < 2 * length) return [];
  // Each pixel of the font is drawn twice as large.
  const letters = drawPixels(2 * length, 2 * rows.length, (x, y) => {
    const row = Math.floor(y / 2);
    return rows[row]?.[Math.floor(x / 2)] === "#" ? LOGO_COLOURS[row] : undefined;
  });
  const sea = SEA.map((look, n) => drawCell({ ...look, water: n % 2 ? "2" : "1" }, CELL_SIZE));
  const seaLines = (sea[0] ?? []).map((_, line) => sea.map((cell) => cell[line]).join(""));
  return [...letters, "", ...seaLines].map((line) => centre(width, line));
}
