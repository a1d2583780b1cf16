// A view as lines that fit the window. Text starts where the first board does.
import type { Cell } from "../../rules/board";
import type { Size } from "../device/screen";
import { blanks, indent, sideBySide, widthOf } from "../device/text";
import {
  type Columns,
  columnsFor,
  drawFooters,
  drawGrids,
  drawLabels,
  type Fit,
  fitBoards,
} from "../drawing/panels";
import { hasPictures, type Overlay } from "../drawing/pen";
import { fieldOf, readCrosshair } from "./aiming";
import { drawAside } from "./aside";
import { drawBanner, drawLegend, drawTitle } from "./captions";
import { footLeft } from "./foot";
import { type Frame, type Layout, questionOf } from "./frame";
import { drawHints, hintsFor } from "./hints";
import { actionAt, buttonsOf, drawButtons } from "./links";
import { drawLastLine, drawNotice, fitMessages } from "./messages";
import { layOutPage } from "./page";
import { cutToWindow, everShorter, fitsAcross, shareLines, type Wish } from "./room";
import { drawMore, type Scrolling, scrolledTo } from "./scrolling";

/** Less of a board is no help. */
const LEAST_ROWS_SHOWN = 2;

/** The parts of the screen between the notice and the grids, and those between them and the messages. */
const ABOVE = ["top", "gap below top"] as const;
const BELOW = ["gap above footer", "footer", "legend"] as const;
type Section =
  "notice" | (typeof ABOVE)[number] | "labels" | "grids" | (typeof BELOW)[number] | "messages";

/** The boards, drawn and placed, before it is known what else has room. */
interface Boards extends Fit {
  readonly columns: Columns;
  /** The column numbers, and then the rows. */
  readonly grids: string[];
  /** What a short window keeps in view: the crosshair's row, or else the row that is scrolled to. */
  readonly kept: { readonly middle: number } | { readonly first: number };
  readonly inPictures: boolean;
}

export function layOutFrame(frame: Frame, size: Size, overlay: Overlay): Layout {
  const { mouse } = overlay.appearance;
  const foot = footLeft(frame, size, overlay.appearance);
  if (frame.view.text) return layOutPage(frame, size, { mouse, foot });
  const boards = drawBoards(frame, size, overlay);
  const { view, columns } = boards;
  const [left = 0] = columns.lefts;
  // The last column stays empty, for the cursor, and the last line is the prompt's.
  const width = size.columns - 1 - left;
  const footWidth = size.columns - 1 - foot;
  const shares = shareLines(size.rows - 1, wishesFor(frame, boards, size, overlay));

  const hints = hintsFor(frame, mouse);
  const buttons = buttonsOf(view, mouse);
  const answers = buttonsOf({ buttons: questionOf(frame)?.buttons, seat: view.seat }, mouse);
  const grids = shares.of("grids");
  const hasAside = columns.hasAside && grids.length > 0;
  const messages = fitMessages(frame, {
    lefts: columns.lefts,
    width,
    count: shares.of("messages").length,
    hints: hints.map((form) => drawHints(form, footWidth)),
    buttons: hasAside ? [] : drawButtons(buttons),
  });
  const isCut = grids.length < boards.grids.length;
  const isScrolled = isCut && grids.length > 0 && "first" in boards.kept && questionOf(frame);
  const scrolling = isScrolled ? rowsShown(boards, grids.length - 1) : undefined;
  const more = scrolling && drawMore(scrolling, mouse);
  const notice = shares.of("notice").map((line) => more?.line ?? line);
  const above = [
    ...notice,
    ...ABOVE.flatMap(shares.of),
    ...blanks(shares.spare / 2),
    ...shares.of("labels"),
  ];
  const whole = [
    ...above,
    ...(hasAside ? withAside(grids, boards, size, drawButtons(buttons)) : grids),
    ...BELOW.flatMap(shares.of),
    ...blanks((shares.spare + 1) / 2),
    ...indent(left, messages.others),
    ...indent(foot, [...messages.hints, drawLastLine(frame, footWidth, answers)]),
  ];
  const lines = cutToWindow(whole, size);
  return {
    lines,
    showsAll: !isCut && fitsAcross(grids, size),
    scrolling,
    cellAt: ({ x, y }) => cellAt(boards, grids.length, x, y - above.length),
    actionAt: (point) =>
      actionAt(lines, [...buttons, ...answers, ...hints.flat(), ...(more?.links ?? [])], point),
  };
}

function drawBoards(frame: Frame, size: Size, overlay: Overlay): Boards {
  const { appearance } = overlay;
  const fit = fitBoards(frame.view, size, appearance);
  const { view, scale } = fit;
  const columns = columnsFor(view.panels, scale, size.columns - 1);
  const question = questionOf(frame);
  const field = question && fieldOf(view);
  const crosshair = field && readCrosshair(field, question.answer);
  return {
    ...fit,
    columns,
    grids: drawGrids(view, scale, columns, { ...overlay, crosshair }),
    kept: crosshair ? { middle: crosshair.cell.row } : { first: frame.scroll ?? 0 },
    inPictures: hasPictures(appearance, scale.height),
  };
}

/** The most needed first, so that a small window loses what is last here. */
function wishesFor(frame: Frame, boards: Boards, size: Size, overlay: Overlay): Wish<Section>[] {
  const { view, columns, needs } = boards;
  const [left = 0] = columns.lefts;
  const width = size.columns - 1 - left;
  const isNarrowEnough = (lines: string[]): boolean =>
    lines.every((line) => widthOf(line) < size.columns);
  const upTo = (count: number): string[][] => everShorter(blanks(count));
  // Beside a lone board there is room for what otherwise stands below the boards.
  const unlessAside = (...forms: string[][]): string[][] => (columns.hasAside ? [] : forms);
  const fleets = [drawFooters(view, columns, "names"), drawFooters(view, columns, "silhouettes")];
  const legend = drawLegend(view, width, boards.inPictures);
  const usualMessages = columns.hasAside || view.hasLongTurns ? 5 : 4;
  // The last shot and the result must stand as text. A banner is only a picture.
  const ample = { lefts: columns.lefts, width, count: size.rows, hints: [], buttons: [] };
  const toTellEnd = view.banner ? fitMessages(frame, ample).others.filter(Boolean).length + 1 : 0;
  return [
    { part: "notice", forms: needs ? [[drawNotice(needs, size)]] : [] },
    { part: "messages", forms: upTo(view.banner ? 1 : 2) },
    { part: "grids", forms: scrolledGrids(boards) },
    { part: "top", forms: [[drawTitle(view, size.columns)]] },
    { part: "messages", forms: upTo(toTellEnd) },
    { part: "footer", forms: unlessAside(drawFooters(view, columns, "status")) },
    { part: "labels", forms: [drawLabels(view, columns)] },
    { part: "top", forms: view.banner ? [drawBanner(view, size.columns, overlay.appearance)] : [] },
    { part: "messages", forms: upTo(3) },
    { part: "footer", forms: unlessAside(...fleets.filter(isNarrowEnough)) },
    { part: "gap below top", forms: [[""]] },
    { part: "messages", forms: upTo(usualMessages) },
    { part: "gap above footer", forms: unlessAside([""]) },
    { part: "legend", forms: unlessAside(indent(left, legend)) },
    { part: "messages", forms: upTo(usualMessages + 1) },
  ];
}

/** The whole grids, and then the column numbers over ever fewer rows. */
function scrolledGrids(boards: Boards): string[][] {
  const [header = "", ...rows] = boards.grids;
  const forms = [boards.grids];
  for (let count = rows.length - 1; count >= LEAST_ROWS_SHOWN; count--) {
    const { first } = rowsShown(boards, count);
    forms.push([header, ...rows.slice(first, first + count)]);
  }
  return forms;
}

function rowsShown({ grids, kept }: Boards, count: number): Scrolling {
  const first = "first" in kept ? kept.first : kept.middle - Math.floor(count / 2);
  return scrolledTo(first, count, grids.length - 1);
}

function withAside(grids: string[], boards: Boards, size: Size, buttons: string[]): string[] {
  const { view, columns, inPictures } = boards;
  const [, right = 0] = columns.lefts;
  // It begins below the column numbers.
  const room = { columns: size.columns - 1 - right, rows: grids.length - 1 };
  return sideBySide([grids, ["", ...drawAside(view, room, buttons, inPictures)]], [0, right]);
}

/** The cell at a click. `line` is 0 at the column numbers, and the grids have `shown` lines. */
function cellAt(boards: Boards, shown: number, x: number, line: number): Cell | undefined {
  const { view, scale, columns } = boards;
  const active = view.panels.findIndex((panel) => panel.active);
  const column = Math.floor((x - (columns.lefts[active] ?? 0)) / scale.width);
  const row = Math.floor((line - 1) / scale.height) + rowsShown(boards, shown - 1).first;
  const isOnGrid = line >= 1 && line < shown && view.panels[active]?.grid[row]?.[column];
  return isOnGrid ? { row, column } : undefined;
}
