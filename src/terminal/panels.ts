// Boards side by side, as large as the window allows, with their labels and rosters.
import { printBattleShip } from "../printBattleShip";
import type { Panel, View } from "../rules/view";
import type { Crosshair } from "./crosshair";
import { penFor, type Scale } from "./pen";
import { type Appearance, paint } from "./style";
import { centre, padTo, widthOf } from "./text";

const GUTTER = 3;
/** The row labels, left of the first cell. */
export const MARGIN = 2;
const ROSTER_WIDTH = 16;
/** Room for the usual status, so that the second board never shifts. */
const LEAST_WIDTH = 26;
const MOST_HEIGHT = 7;

export interface Arrangement extends Scale {
  /** The named ships are listed beside each grid. */
  readonly rosters: boolean;
}

/** The parts are apart so that a short window can drop some. */
export interface Drawing {
  readonly labels: string;
  /** The column numbers, then the lines of each row. */
  readonly grids: readonly string[];
  readonly statuses: readonly string[];
  /** Where the active panel's first cell begins on its line. */
  readonly left: number;
}

export const SMALLEST: Arrangement = { width: 2, height: 1, rosters: false };

/** The tallest cells that fit in this many columns and lines. None if not even SMALLEST does. */
export function arrange(
  panels: readonly Panel[],
  columns: number,
  lines: number,
): Arrangement | undefined {
  const rows = panels[0]?.grid.length ?? 1;
  const tallest = Math.max(1, Math.min(MOST_HEIGHT, Math.floor(lines / rows)));
  const arrangements = Array.from({ length: tallest }, (_, less) => tallest - less).flatMap(
    (height) =>
      [true, false].flatMap((rosters) =>
        [2 * height + 1, 2 * height].map((width) => ({ width, height, rosters })),
      ),
  );
  return arrangements.find((arrangement) => totalWidth(panels, arrangement) <= columns);
}

export function totalWidth(panels: readonly Panel[], arrangement: Arrangement): number {
  return panels.reduce((sum, panel) => sum + panelWidth(panel, arrangement) + GUTTER, -GUTTER);
}

/** The panels of `view`, centred in `columns`. */
export function drawPanels(
  view: View,
  arrangement: Arrangement,
  columns: number,
  appearance: Appearance,
  crosshair?: Crosshair,
): Drawing {
  let x = Math.max(0, Math.floor((columns - totalWidth(view.panels, arrangement)) / 2));
  let left = 0;
  let gridLines = 0;
  const lines: string[] = [];
  for (const panel of view.panels) {
    const width = panelWidth(panel, arrangement);
    const indent = Math.floor((width - boardWidth(panel, arrangement)) / 2);
    const pen = penFor(panel, arrangement, appearance, panel.active ? crosshair : undefined);
    const grid = printBattleShip(panel.grid, view.lettered, pen).split("\n").slice(0, -1);
    const roster = arrangement.rosters ? drawRoster(panel) : [];
    // Text is centred on the grid where it can be, and else on the panel.
    const caption = (text: string): string =>
      centre(
        Math.min(width, Math.max(gridWidth(panel, arrangement) + 2 * indent, widthOf(text))),
        text,
      );
    const isMarked = panel.active && view.panels.length > 1 && crosshair;
    const parts = [
      caption(isMarked ? paint("accent", `${panel.label} <`) : paint("bold", panel.label)),
      ...grid.map((line, n) => " ".repeat(indent) + line + (roster[n - 1] ?? "")),
      ...[...panel.status, ...(arrangement.rosters ? [] : listAfloat(panel))].map(caption),
    ];
    for (const [n, part] of parts.entries()) lines[n] = padTo(x, lines[n] ?? "") + part;
    if (panel.active) left = x + indent + MARGIN;
    gridLines = grid.length;
    x += width + GUTTER;
  }
  const [labels = "", ...rest] = lines;
  return { labels, grids: rest.slice(0, gridLines), statuses: rest.slice(gridLines), left };
}

function gridWidth({ grid }: Panel, { width }: Scale): number {
  return MARGIN + (grid[0]?.length ?? 0) * width;
}

function boardWidth(panel: Panel, arrangement: Arrangement): number {
  const ships = arrangement.rosters ? (panel.roster?.length ?? 0) : 0;
  if (ships > panel.grid.length * arrangement.height) return Number.POSITIVE_INFINITY;
  return gridWidth(panel, arrangement) + (ships > 0 ? ROSTER_WIDTH : 0);
}

function panelWidth(panel: Panel, arrangement: Arrangement): number {
  const texts = [`${panel.label} <`, ...panel.status].map(widthOf);
  return Math.max(boardWidth(panel, arrangement), LEAST_WIDTH, ...texts);
}

function drawRoster({ roster = [] }: Panel): string[] {
  return roster.map(({ name, length, state }) =>
    paint(state === "next" ? "accent" : state, ` ${name.padEnd(10)} ${state ?? length}`),
  );
}

/** What stands in for a roster that has no room. */
function listAfloat({ roster = [] }: Panel): string[] {
  const lengths = roster.map(({ length, state }) => (state === "sunk" ? "#" : length));
  return roster.length > 0 ? [`Ships: ${lengths.join(" ")}`] : [];
}
