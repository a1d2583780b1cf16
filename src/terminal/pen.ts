// How a cell looks: its tile of water or steel, its sign, and the brackets around that.
import type { Pen } from "../printBattleShip";
import type { Cell } from "../rules/board";
import type { Panel, Sign } from "../rules/view";
import { type Crosshair, isSameCell } from "./crosshair";
import { type Appearance, paint, type Style } from "./style";

/** A cell's size in characters. At a width of 2, brackets stand in the gaps between cells. */
export interface Scale {
  readonly width: number;
  readonly height: number;
}

/** A preview adds two signs: the ship fits, and it does not. */
export type Shown = Sign | "+" | "!";

export const TILES: Record<Shown, Style> = {
  "-": "sea",
  "~": "clearSea",
  "@": "hull0",
  X: "fire",
  "*": "otherFire",
  O: "foam",
  "#": "wreck",
  "+": "fits",
  "!": "clashes",
};
const HULLS = ["hull0", "hull1", "hull2"] as const;

export function penFor(
  panel: Panel,
  scale: Scale,
  appearance: Appearance,
  crosshair?: Crosshair,
): Pen<Sign> {
  const { width, height } = scale;
  const [middle, middleLine] = [Math.floor((width - 1) / 2), Math.floor((height - 1) / 2)];
  const preview = crosshair?.preview;
  const isInLine = ({ row, column }: Partial<Cell>): boolean =>
    crosshair !== undefined && (row === crosshair.cell.row || column === crosshair.cell.column);

  function shownAt(cell: Cell): Shown | undefined {
    if (preview?.ship.some((at) => isSameCell(at, cell))) return preview.fits ? "+" : "!";
    return panel.grid[cell.row]?.[cell.column];
  }

  function tileAt(cell: Cell): Style {
    const shown = shownAt(cell) ?? "-";
    if (shown === "@") {
      const ship = panel.ships?.findIndex((cells) => cells.some((at) => isSameCell(at, cell)));
      return HULLS[(ship ?? 0) % HULLS.length] ?? "hull0";
    }
    if (shown !== "-" || width === 2) return TILES[shown];
    if (crosshair?.aimed && !preview && isSameCell(crosshair.cell, cell)) return "aimed";
    if (crosshair?.aimed && !preview && isInLine(cell)) return "seaInLine";
    return (cell.row + cell.column) % 2 === 0 ? "sea" : "otherSea";
  }

  function bracketsAt(cell: Cell): string | undefined {
    if (isSameCell(crosshair?.cell, cell)) return "[]";
    return isSameCell(panel.last, cell) ? "()" : undefined;
  }

  function signAt(cell: Cell): string {
    const shown = shownAt(cell) ?? "-";
    return shown === "-" && appearance.unicode ? "·" : shown;
  }

  function labelText(text: string, { row, column = 0 }: Partial<Cell>, line: number): string {
    if (row !== undefined) return (line === middleLine ? text : " ").padEnd(width > 2 ? 2 : 1);
    if (width > 2) return text.padStart(middle + 1).padEnd(width - 1);
    // A number of two digits takes the room of the next one too.
    return column > 9 && column % 2 === 0 ? "" : text;
  }

  function narrowGap(cell: Cell): string {
    const left = { row: cell.row, column: cell.column - 1 };
    const [closing, opening] = [bracketsAt(left)?.[1], bracketsAt(cell)?.[0]];
    const bracket = closing === "]" ? closing : (opening ?? closing);
    if (bracket === "[" || bracket === "]") return paint("aimed", bracket);
    return paint(tileAt(left) === tileAt(cell) ? tileAt(cell) : "sea", bracket ?? " ");
  }

  function wideMark(cell: Cell, line: number): string {
    const sign = signAt(cell);
    // Without colour, a ship is made solid by its own sign.
    const fill = !appearance.colour && height > 1 && "@X*#+!".includes(sign) ? sign : " ";
    const [open = fill, close = fill] = bracketsAt(cell) ?? "";
    const text = line === middleLine ? fill.repeat(middle - 1) + open + sign + close : "";
    return paint(tileAt(cell), text.padEnd(width, fill));
  }

  return {
    height,
    label: (text, of, line) =>
      paint(isInLine(of) ? "accent" : undefined, labelText(text, of, line)),
    mark: (_, cell, line) => (width > 2 ? wideMark(cell, line) : paint(tileAt(cell), signAt(cell))),
    gap: (cell) => (width > 2 ? "" : narrowGap(cell)),
  };
}
