// A view as lines that fit the window. All text starts where the first board does.
import type { Cell } from "../../rules/board";
import type { News, View } from "../../rules/view";
import type { Size } from "../device/screen";
import { type Appearance, paint } from "../device/style";
import { blanks, indent, padTo, widthOf, wrapWords } from "../device/text";
import { drawBanner, drawLegend, drawPhrases, drawTitle } from "./captions";
import { fieldOf, readCrosshair } from "./crosshair";
import { drawLastLine, drawNotice, type Frame, fitMessages, layOutPage } from "./messages";
import {
  columnsFor,
  drawFleet,
  drawFooters,
  drawGrids,
  drawLabels,
  SMALLEST,
  scaleFor,
  totalWidth,
} from "./panels";
import { hasPictures, type Overlay, type Scale } from "./pen";
import { createRoom } from "./room";

/** The lines that cells may not grow into, and the fewest that a game can do with. */
const USUAL_TEXT_LINES = 9;
const LEAST_TEXT_LINES = 7;
/** The column numbers and two rows. Less of a board is no help. */
const LEAST_GRID_LINES = 3;

export interface Layout {
  readonly lines: readonly string[];
  /** What is drawn at this place in the window: a cell of the active board, or the button. */
  at(x: number, y: number): Cell | "button" | undefined;
}

type Fit = { view: View; scale: Scale; needs?: Size };

export function layOutFrame(frame: Frame, size: Size, overlay: Overlay): Layout {
  if (frame.view.text) return { lines: layOutPage(frame, size), at: () => undefined };
  const { appearance } = overlay;
  const { view, scale, needs } = fitBoards(frame.view, size, appearance);
  const columns = columnsFor(view.panels, scale, size.columns - 1);
  const { hasAside, lefts } = columns;
  const [left = 0, right = 0] = lefts;
  // The last column stays empty, for the cursor.
  const width = size.columns - 1 - left;
  const question = typeof frame.asking === "string" ? undefined : frame.asking;
  const field = question && fieldOf(view);
  const crosshair = field && readCrosshair(field, question.answer);
  const button =
    view.button && appearance.mouse ? [paint(`bar${view.seat ?? ""}`, `[ ${view.button} ]`)] : [];
  const legendFor = (room: number) => drawLegend(view, room, hasPictures(appearance, scale.height));

  // Lines are handed out in order of need, so a small window loses the least needed.
  const room = createRoom(size.rows - 1);
  const notice = room.claim(needs ? [drawNotice(needs, size)] : []);
  let messageLines = room.reserve(view.banner ? 1 : 2);
  const whole = drawGrids(view, scale, columns, { ...overlay, crosshair });
  const { lines: rows, firstRow } = scrollGrid(whole, room.free(), crosshair?.cell.row ?? 0);
  const grids = room.claim(rows);
  const title = room.claim([drawTitle(view, size.columns)]);
  const footers = hasAside ? [] : drawFooters(view, columns);
  const isNarrow = (lines: string[]): boolean =>
    lines.every((line) => widthOf(line) < size.columns);
  let footer = room.claim(footers.at(-1) ?? []);
  const buttonBelow = hasAside ? [] : room.claim(indent(left, button));
  const labels = room.claim(drawLabels(view, columns));
  const top = view.banner ? room.trade(title, [drawBanner(view, size.columns, appearance)]) : title;
  messageLines += room.reserve(3 - messageLines);
  footer = room.trade(footer, footers.slice(0, 2).filter(isNarrow));
  const belowTop = room.claim([""]);
  messageLines += room.reserve(hasAside || view.salvos ? 2 : 1);
  const aboveFooter = room.claim(hasAside ? [] : [""]);
  const legend = room.claim(hasAside ? [] : indent(left, legendFor(width)));
  messageLines += room.reserve(1);

  const aside = hasAside
    ? drawAside(view, size.columns - 1 - right, grids.length - 1, button, legendFor)
    : [];
  const above = [notice, top, belowTop, blanks(room.free() / 2), labels].flat();
  const lines = [
    ...above,
    ...grids.map((line, n) => (aside[n - 1] ? padTo(right, line) + aside[n - 1] : line)),
    ...[aboveFooter, footer, legend, buttonBelow].flat(),
    ...indent(left, fitMessages({ ...frame, view }, lefts, width, messageLines)),
    ...indent(left, [drawLastLine(frame, width)]),
  ];
  return {
    lines,
    at(x, y) {
      const [label] = button;
      const from = hasAside ? right : left;
      const isOnButton = label && lines[y]?.endsWith(label) && x - from < widthOf(label);
      if (isOnButton && x >= from) return "button";
      const line = y - above.length - 1;
      const row = Math.floor(line / scale.height) + firstRow;
      const start = lefts[view.panels.findIndex(({ active }) => active)] ?? 0;
      const column = Math.floor((x - start) / scale.width);
      const isOnGrid = line >= 0 && line < grids.length - 1 && column >= 0;
      return field && isOnGrid && column < field.columns ? { row, column } : undefined;
    },
  };
}

/** The end of a game for the normal screen, which can scroll: nothing is left out. */
export function layOutEnding(
  view: View,
  news: readonly News[],
  size: Size,
  appearance: Appearance,
): string[] {
  // Smaller cells keep the banner in view above the result and the shell's prompt.
  const { scale, view: shown } = fitBoards(view, { ...size, rows: size.rows - 4 }, appearance);
  const all = view.panels.map((panel) => ({ ...panel, last: undefined }));
  const parts = shown.panels.length < all.length ? all.map((panel) => [panel]) : [all];
  const columns = columnsFor(parts[0] ?? [], scale, size.columns - 1);
  const [left = 0] = columns.lefts;
  const told = [...(view.news ?? []), ...news].flatMap(({ phrases }) =>
    drawPhrases(phrases, size.columns - 1 - left),
  );
  return [
    ...(view.banner ? drawBanner(view, size.columns, appearance) : [drawTitle(view, size.columns)]),
    ...parts.flatMap((panels) => [
      ...drawLabels({ ...view, panels }, columns),
      ...drawGrids({ ...view, panels }, scale, columns, { appearance }),
      ...(drawFooters({ ...view, panels }, columns).at(-1) ?? []),
    ]),
    ...indent(left, told),
  ];
}

/** The words beside a lone board, in as many of these `lines` as they need. */
function drawAside(
  view: View,
  room: number,
  lines: number,
  button: string[],
  legendFor: (width: number) => string[],
): string[] {
  const width = Math.min(room, 40);
  const [panel] = view.panels;
  const quiet = (text = ""): string[] =>
    text ? wrapWords(text, width).map((line) => paint("quiet", line)) : [];
  const named = panel?.fleet?.some(({ name }) => name) && panel.fleet.length < lines - 3;
  const fleet = panel
    ? [...drawFleet(panel, named ? 1 : width, !!named), ...panel.status.flatMap(quiet)]
    : [];
  const { claim } = createRoom(lines + 1);
  const [click = [], ships = [], goal = [], tip = [], legend = []] = [
    button,
    fleet,
    view.goal ? wrapWords(view.goal, width) : [],
    quiet(view.tip),
    legendFor(width),
  ].map((part) => claim(part.length > 0 ? [...part, ""] : []));
  return [...goal, ...ships, ...click, ...legend, ...tip].slice(0, -1);
}

/** Every board if there is room, else the active one. `needs` is set if the window is too small. */
function fitBoards(view: View, size: Size, appearance: Appearance): Fit {
  const scale = scaleFor(view.panels, size.columns - 1, size.rows - USUAL_TEXT_LINES, appearance);
  const rows = (view.panels[0]?.grid.length ?? 0) + LEAST_TEXT_LINES;
  const needs = { columns: totalWidth(view.panels, SMALLEST) + 1, rows };
  if (scale) return { view, scale, needs: size.rows < rows ? needs : undefined };
  const active = view.panels.filter((panel) => panel.active);
  const panels = active[0] ? active : view.panels.slice(0, 1);
  return { view: { ...view, panels }, scale: SMALLEST, needs };
}

/** The column numbers, and as many rows around `row` as there is room for. */
function scrollGrid(grids: string[], room: number, row: number) {
  if (grids.length <= room || room < LEAST_GRID_LINES) return { lines: grids, firstRow: 0 };
  const [header = "", ...rows] = grids;
  const count = room - 1;
  const firstRow = Math.max(0, Math.min(row - Math.floor(count / 2), rows.length - count));
  return { lines: [header, ...rows.slice(firstRow, firstRow + count)], firstRow };
}
