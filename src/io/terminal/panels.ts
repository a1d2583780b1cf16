// Boards side by side, with their colours, brackets and labels.
import { type Cell, includesCell, type Mark } from "../../board";
import { type Pen, printBattleShip } from "../../printBattleShip";
import type { Crosshair } from "./crosshair";
import type { Panel } from "./scene";
import { padTo, paint, type Style, widthOf } from "./style";

const GUTTER = "  ";
/** Room for the longest status and roster line, so that the second board never shifts. */
const PANEL_WIDTH = 26;
const ROSTER_WIDTH = 15;

const SYMBOL_STYLES: Record<string, Style> = {
  "-": "blue",
  "@": ["bold", "green"],
  X: ["bold", "red"],
  O: "cyan",
  "#": "magenta",
  "+": ["bold", "yellow"],
  "!": ["bold", "red", "inverse"],
};
const ROSTER_STYLES = { "": "reset", next: ["bold", "yellow"], sunk: "magenta" } satisfies Record<
  string,
  Style
>;

/** The three parts are apart so that a short window can drop some. */
export interface Drawing {
  readonly labels: string;
  /** The column numbers, then a line for each row. */
  readonly grids: readonly string[];
  readonly statuses: string;
}

/** As much as fits in `width`: first the rosters go, then the panel that is not in play. */
export function drawPanels(
  panels: readonly Panel[],
  width: number,
  crosshair?: Crosshair,
): Drawing {
  const bare = panels.map((panel) => ({ ...panel, roster: undefined }));
  const widthFor = (choice: readonly Panel[]): number =>
    choice.reduce((sum, panel) => sum + panelWidth(panel) + GUTTER.length, -GUTTER.length);
  const shown =
    [panels, bare].find((choice) => widthFor(choice) <= width) ??
    bare.filter((panel) => panel.active || panels.length === 1);

  const columns = shown.map((panel) =>
    drawPanel(panel, panels.length > 1, panel.active ? crosshair : undefined).map((line) =>
      panel === shown.at(-1) ? line : padTo(panelWidth(panel), line),
    ),
  );
  const lines = (columns[0] ?? []).map((_, row) => columns.map((panel) => panel[row]).join(GUTTER));
  return { labels: lines[0] ?? "", grids: lines.slice(1, -1), statuses: lines.at(-1) ?? "" };
}

/** A legend's entry begins with the symbol that it explains. */
export function drawLegendEntry(entry: string): string {
  return paintSymbol(entry.charAt(0)) + entry.slice(1);
}

function panelWidth({ grid, lettered, roster }: Panel): number {
  const gridWidth = widthOf(printBattleShip(grid.slice(0, 1), lettered).split("\n")[0] ?? "");
  return roster?.length ? gridWidth + ROSTER_WIDTH : PANEL_WIDTH;
}

function drawPanel(panel: Panel, hasRival: boolean, crosshair: Crosshair | undefined): string[] {
  const { label, grid, lettered, roster, status, active } = panel;
  const rows = printBattleShip(grid, lettered, penFor(panel, crosshair)).split("\n").slice(0, -1);
  return [
    active && hasRival ? paint(["bold", "yellow"], `${label} <`) : paint("bold", label),
    ...rows.map((line, row) => {
      const ship = roster?.[row - 1];
      return ship ? `${line} ${paint(ROSTER_STYLES[ship.state], ship.text)}` : line;
    }),
    status,
  ];
}

function penFor({ last, sunk = [] }: Panel, crosshair: Crosshair | undefined): Pen {
  const aimed = crosshair?.aimed ? crosshair.cell : undefined;
  const preview = crosshair?.preview;

  function symbolAt(mark: Mark, cell: Cell): string {
    if (preview && includesCell(preview.ship, cell)) return preview.fits ? "+" : "!";
    return includesCell(sunk, cell) ? "#" : mark;
  }

  return {
    label(text, { row, column }) {
      const inLine = crosshair && (row === crosshair.cell.row || column === crosshair.cell.column);
      return inLine ? paint(["bold", "yellow"], text) : text;
    },
    mark: (mark, cell) => paintSymbol(symbolAt(mark, cell)),
    gap(cell) {
      const bracket = bracketAt(cell, aimed, "[]");
      return bracket ? paint(["bold", "yellow"], bracket) : (bracketAt(cell, last, "()") ?? " ");
    },
  };
}

/** The bracket, if any, that goes in the gap to the left of `cell` to enclose `enclosed`. */
function bracketAt(cell: Cell, enclosed: Cell | undefined, pair: string): string | undefined {
  return enclosed?.row === cell.row ? pair[cell.column - enclosed.column] : undefined;
}

function paintSymbol(symbol: string): string {
  const style = SYMBOL_STYLES[symbol];
  return style ? paint(style, symbol) : symbol;
}
