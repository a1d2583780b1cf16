// Boards side by side, as large as the window allows, with their labels and fleets.
import { printBattleShip } from "../../printBattleShip";
import type { Panel, View } from "../../rules/view";
import type { Size } from "../device/screen";
import { type Appearance, paint } from "../device/style";
import { clip, padTo, sideBySide, widthOf } from "../device/text";
import { hasPictures, type Overlay, penFor, type Scale } from "./pen";
import { drawFleet } from "./silhouettes";

const LEAST_GUTTER = 3;
const MOST_GUTTER = 8;
/** The row labels, left of the first cell. */
const MARGIN = 2;
/** Room for a label, and for the words beside a lone board. */
const LEAST_WIDTH = 26;
const ASIDE_WIDTH = 26;
const MOST_HEIGHT = 7;

/** How many lines the boards usually leave for text, and the fewest that the text needs. */
const USUAL_TEXT_LINES = 9;
const LEAST_TEXT_LINES = 7;
const SMALLEST: Scale = { width: 2, height: 1 };

/** A view with the boards that have room. `needs` is set if the window is too small. */
export interface Fit {
  readonly view: View;
  readonly scale: Scale;
  readonly needs?: Size;
}

/** Where the panels stand. A lone panel may have a second column, for words. */
export interface Columns {
  /** Of each column's first cell, or its first word. */
  readonly lefts: number[];
  readonly width: number;
  readonly hasAside: boolean;
}

/** Every board if there is room, else the active one. */
export function fitBoards(view: View, size: Size, appearance: Appearance): Fit {
  const scale = scaleFor(view.panels, size.columns - 1, size.rows - USUAL_TEXT_LINES, appearance);
  const rows = (view.panels[0]?.grid.length ?? 0) + LEAST_TEXT_LINES;
  const needs = { columns: totalWidth(view.panels, SMALLEST) + 1, rows };
  if (scale) return { view, scale, needs: size.rows < rows ? needs : undefined };
  const active = view.panels.filter((panel) => panel.active);
  const panels = active[0] ? active : view.panels.slice(0, 1);
  return { view: { ...view, panels }, scale: SMALLEST, needs };
}

/** The tallest cells that fit in this many columns and lines. None if not even SMALLEST does. */
function scaleFor(
  panels: readonly Panel[],
  columns: number,
  lines: number,
  appearance: Appearance,
): Scale | undefined {
  const rows = panels[0]?.grid.length ?? 1;
  const tallest = Math.max(1, Math.min(MOST_HEIGHT, Math.floor(lines / rows)));
  const scales = Array.from({ length: tallest }, (_, less) => tallest - less).flatMap((height) => {
    // An odd width lets a sign stand in the middle of its cell. A picture needs a square cell.
    const widths = hasPictures(appearance, height) ? [2 * height] : [2 * height + 1, 2 * height];
    return widths.map((width) => ({ width, height }));
  });
  return scales.find((scale) => totalWidth(panels, scale) <= columns);
}

function totalWidth(panels: readonly Panel[], scale: Scale): number {
  return panels.length * (MARGIN + panelWidth(panels, scale) + LEAST_GUTTER) - LEAST_GUTTER;
}

/** The panels, centred in `columns`. A lone one stands where the first of two would. */
export function columnsFor(panels: readonly Panel[], scale: Scale, columns: number): Columns {
  const width = panelWidth(panels, scale);
  const spareBeside = (second: number): number => columns - 2 * MARGIN - width - second;
  const secondWidths = panels.length > 1 ? [width] : [width, ASIDE_WIDTH];
  const spare = secondWidths.map(spareBeside).find((each) => each >= LEAST_GUTTER);
  if (spare === undefined) {
    const left = MARGIN + Math.max(0, Math.floor((columns - MARGIN - width) / 2));
    return { lefts: [left], width, hasAside: false };
  }
  const gutter = Math.max(LEAST_GUTTER, Math.min(MOST_GUTTER, Math.round(spare / 3)));
  const left = MARGIN + Math.floor((spare - gutter) / 2);
  return { lefts: [left, left + width + gutter + MARGIN], width, hasAside: panels.length === 1 };
}

/** The column numbers, then the lines of each row, of every panel. */
export function drawGrids(view: View, scale: Scale, columns: Columns, overlay: Overlay): string[] {
  const grids = view.panels.map((panel) => {
    const text = printBattleShip(panel.grid, view.lettered, penFor(panel, scale, overlay));
    return text.split("\n").slice(0, -1);
  });
  const starts = columns.lefts.map((left) => left - MARGIN);
  return sideBySide(grids, starts);
}

export function drawLabels({ panels, target }: View, { lefts, width }: Columns): string[] {
  const labels = panels.map(({ label, seat, active, isIdle }) => {
    const pointer = active && target && panels.length > 1 ? " ◂" : "";
    const shade = isIdle ? "idle" : "player";
    const style = seat ? (`${shade}${seat}` as const) : "bold";
    return label ? [paint(style, clip(width + MARGIN - pointer.length, label) + pointer)] : [];
  });
  return sideBySide(labels, lefts);
}

/** What stands below the panels: their status, and with room their fleets, perhaps with names. */
export function drawFooters(
  { panels }: View,
  { lefts, width }: Columns,
  form: "status" | "silhouettes" | "names",
): string[] {
  const footers = panels.map((panel) => {
    const fleet = form === "status" ? [] : drawFleet(panel, width, form === "names");
    const status = panel.status.map((line) => paint("quiet", clip(width, line)));
    const lastShips = fleet.at(-1);
    const [firstStatus = ""] = status;
    const sharesLine = lastShips !== undefined && widthOf(lastShips + firstStatus) + 2 <= width;
    if (!sharesLine) return [...fleet, ...status];
    return fleet.with(-1, padTo(width - widthOf(firstStatus), lastShips) + firstStatus);
  });
  return sideBySide(footers, lefts);
}

function panelWidth([panel]: readonly Panel[], { width }: Scale): number {
  return Math.max((panel?.grid[0]?.length ?? 0) * width, LEAST_WIDTH);
}
