// Boards side by side, as large as the window allows, with their labels and fleets.
import { printBattleShip } from "../../printBattleShip";
import type { Panel, View } from "../../rules/view";
import { type Appearance, paint } from "../device/style";
import { clip, padTo, sideBySide, widthOf, wrap } from "../device/text";
import { hasPictures, type Overlay, penFor, type Scale } from "./pen";

const LEAST_GUTTER = 3;
const MOST_GUTTER = 8;
/** The row labels, left of the first cell. */
const MARGIN = 2;
/** Room for a label, and for the words beside a lone board. */
const LEAST_WIDTH = 26;
const ASIDE_WIDTH = 26;
/** By a ship's length. */
const SILHOUETTES = ["", "▙", "▙▖", "▄▙▖", "▄▙▄▖", "▄▄▙▄▖", "▄▙▄▙▄▖"];
const MOST_HEIGHT = 7;

export const SMALLEST: Scale = { width: 2, height: 1 };

/** Where the panels stand. A lone panel may have a second column, for words. */
export interface Columns {
  /** Of each column's first cell, or its first word. */
  readonly lefts: number[];
  readonly width: number;
  readonly hasAside: boolean;
}

/** The tallest cells that fit in this many columns and lines. None if not even SMALLEST does. */
export function scaleFor(
  panels: readonly Panel[],
  columns: number,
  lines: number,
  appearance: Appearance,
): Scale | undefined {
  const rows = panels[0]?.grid.length ?? 1;
  const tallest = Math.max(1, Math.min(MOST_HEIGHT, Math.floor(lines / rows)));
  const scales = Array.from({ length: tallest }, (_, less) => tallest - less).flatMap((height) => {
    // A sign has the middle of an odd width, and a picture is square.
    const widths = hasPictures(appearance, height) ? [2 * height] : [2 * height + 1, 2 * height];
    return widths.map((width) => ({ width, height }));
  });
  return scales.find((scale) => totalWidth(panels, scale) <= columns);
}

export function totalWidth(panels: readonly Panel[], scale: Scale): number {
  return panels.length * (MARGIN + panelWidth(panels, scale) + LEAST_GUTTER) - LEAST_GUTTER;
}

/** The panels, centred in `columns`. A lone one stands where the first of two would. */
export function columnsFor(panels: readonly Panel[], scale: Scale, columns: number): Columns {
  const width = panelWidth(panels, scale);
  const spare = (second: number): number => columns - 2 * MARGIN - width - second;
  const seconds = panels.length > 1 ? [width] : [width, ASIDE_WIDTH];
  const second = seconds.find((each) => spare(each) >= LEAST_GUTTER);
  const alone = MARGIN + Math.max(0, (columns - MARGIN - width) >> 1);
  if (!second) return { lefts: [alone], width, hasAside: false };
  const gutter = Math.max(LEAST_GUTTER, Math.min(MOST_GUTTER, Math.round(spare(second) / 3)));
  const left = MARGIN + ((spare(second) - gutter) >> 1);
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
    const style = seat ? (`${isIdle ? "idle" : "player"}${seat}` as const) : "bold";
    return label ? [paint(style, clip(width + MARGIN - pointer.length, label) + pointer)] : [];
  });
  return sideBySide(labels, lefts);
}

/** What stands below the panels, in each form from the fullest to the shortest. */
export function drawFooters({ panels }: View, { lefts, width }: Columns): string[][] {
  return (["names", "silhouettes", "status"] as const).map((form) => {
    const footers = panels.map((panel) => {
      const fleet = form === "status" ? [] : drawFleet(panel, width, form === "names");
      const status = panel.status.map((line) => paint("quiet", clip(width, line)));
      const last = fleet.at(-1) ?? "";
      const only = status[0] ?? "";
      if (fleet.length === 0 || widthOf(last + only) + 2 > width) return [...fleet, ...status];
      return fleet.with(-1, padTo(width - widthOf(only), last) + only);
    });
    return sideBySide(footers, lefts);
  });
}

/** Each ship as a silhouette, with an x where it is known to be hit. */
export function drawFleet({ fleet = [] }: Panel, width: number, withNames: boolean): string[] {
  const longest = Math.max(...fleet.map(({ hits }) => hits.length));
  const ships = fleet.map(({ name, hits, state }) => {
    // Where every ship is one cell, there is room to draw each as a boat.
    const outline = SILHOUETTES[longest === 1 ? 3 : hits.length] ?? "";
    const style = state === "next" ? "accent" : state && "quiet";
    const cells = [...outline].map((char, n) => {
      if (state && state !== "sunk") return paint(style, "▁");
      if (longest === 1) return hits[0] ? paint("hit", n === 1 ? "x" : " ") : paint("steel", char);
      return hits[n] ? paint("hit", "x") : paint("steel", char);
    });
    if (!name || !withNames) return cells.join("");
    return padTo(width < 38 ? 16 : 19, paint(style, name.padEnd(11)) + cells.join(""));
  });
  return wrap(ships, " ", width + 3).map((line) => line.trimEnd());
}

function panelWidth([panel]: readonly Panel[], { width }: Scale): number {
  return Math.max((panel?.grid[0]?.length ?? 0) * width, LEAST_WIDTH);
}
