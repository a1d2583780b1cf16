// The pen that printBattleShip draws a panel with: pictures, or the homework's signs on tiles.
import type { Pen } from "../../printBattleShip";
import { type Cell, includesCell, isNear, isSameCell, type Ship } from "../../rules/board";
import type { Panel, Sign } from "../../rules/view";
import { type Appearance, paint, type Style } from "../device/style";
import { blanks } from "../device/text";
import { type CellLook, type DrawnSign, drawCell } from "./cellPicture";
import type { Sprite } from "./pixels";

/** A cell's size in characters. At a width of 2, brackets stand in the gaps between cells. */
export interface Scale {
  readonly width: number;
  readonly height: number;
}

export interface Crosshair {
  readonly cell: Cell;
  /** The answer names the cell, so Enter takes it. Otherwise the cell is only where arrows start. */
  readonly aimed: boolean;
  readonly preview?: { readonly ship: Ship; readonly fits: boolean };
}

/** What is drawn over the boards, and on what kind of terminal. */
export interface Overlay {
  readonly appearance: Appearance;
  readonly crosshair?: Crosshair;
  readonly effectAt?: (panel: Panel, cell: Cell) => number | undefined;
}

export const TILES: Record<DrawnSign, Style> = {
  "-": "sea",
  "~": "clearSea",
  "@": "hull0",
  X: "fire",
  "*": "otherFire",
  O: "foam",
  "#": "wreck0",
  "+": "fits",
  "!": "clashes",
};
const SHADES = [0, 1, 2, 3] as const;

export function hasPictures({ colour, unicode }: Appearance, height: number): boolean {
  return colour && unicode && height > 1;
}

export function penFor(panel: Panel, { width, height }: Scale, overlay: Overlay): Pen<Sign> {
  const { appearance, effectAt } = overlay;
  // Until something is aimed at, only the labels show where the arrows start.
  const pointed = panel.active ? overlay.crosshair : undefined;
  const crosshair = pointed?.aimed ? pointed : undefined;
  const { ship: preview = [], fits } = crosshair?.preview ?? {};
  const middle = Math.floor((width - 1) / 2);
  const middleLine = Math.floor((height - 1) / 2);
  const ships = panel.ships ?? [];
  const shades = shadesOf(ships);
  const isInLine = (cell: Cell): boolean => sharesLine(crosshair?.cell, cell);
  const isLastShot = (cell: Cell): boolean => panel.isIdle === true && isSameCell(panel.last, cell);

  /** A key of the palette. */
  function waterAt(cell: Cell): string {
    if (isLastShot(cell)) return "5";
    const isEven = (cell.row + cell.column) % 2 === 0;
    if (isInLine(cell)) return isEven ? "3" : "4";
    return isEven ? "1" : "2";
  }

  function lookOf(cell: Cell): CellLook {
    const isPreview = includesCell(preview, cell);
    const ship = isPreview ? preview : ships.find((cells) => includesCell(cells, cell));
    const effect = effectAt?.(panel, cell);
    const previewSign = fits ? "+" : "!";
    return {
      sign: isPreview ? previewSign : (panel.grid[cell.row]?.[cell.column] ?? "-"),
      part: ship && partOf(ship, cell),
      isDown: ship && ship[0]?.column === ship[1]?.column,
      water: waterAt(cell),
      isIdle: panel.isIdle && effect === undefined,
      isQuiet: !isLastShot(cell),
      isAimedAt: isSameCell(crosshair?.cell, cell),
      effect,
    };
  }

  function tileAt(cell: Cell): Style {
    const { sign, isAimedAt, effect, isIdle } = lookOf(cell);
    const shade = shades[ships.findIndex((ship) => includesCell(ship, cell))] ?? 0;
    const isEven = width === 2 || (cell.row + cell.column) % 2 === 0;
    if (effect !== undefined) return sign === "O" ? "spray" : "blast";
    if (sign === "@" || sign === "#") return `${sign === "@" ? "hull" : "wreck"}${shade}`;
    if (sign === "O" && isIdle) return "idleFoam";
    if (sign !== "-") return TILES[sign];
    if (isIdle) return isEven ? "idleSea" : "otherIdleSea";
    if (width > 2 && isInLine(cell)) return isAimedAt ? "aimed" : "seaInLine";
    return isEven ? "sea" : "otherSea";
  }

  function bracketsAt(cell: Cell): string | undefined {
    if (isSameCell(crosshair?.cell, cell)) return "[]";
    return isSameCell(panel.last, cell) ? "()" : undefined;
  }

  function labelText(text: string, { row, column = 0 }: Partial<Cell>, line: number): string {
    if (row !== undefined) return (line === middleLine ? text : " ").padEnd(width > 2 ? 2 : 1);
    if (width > 2) return text.padStart(middle + 1).padEnd(width - 1);
    // A number of two digits takes the room of the next one too.
    return column > 9 && column % 2 === 0 ? "" : text;
  }

  /** The space left of a cell of one character. It holds a bracket of that cell or of the one before. */
  function narrowGap(cell: Cell): string {
    const left = { row: cell.row, column: cell.column - 1 };
    const closing = bracketsAt(left)?.[1];
    const opening = bracketsAt(cell)?.[0];
    const bracket = closing === "]" ? closing : (opening ?? closing);
    if (bracket === "[" || bracket === "]") return paint("aimed", bracket);
    const sea = panel.isIdle ? "idleSea" : "sea";
    const tile = tileAt(cell);
    return paint(tileAt(left) === tile ? tile : sea, bracket ?? " ");
  }

  /** A cell's lines. */
  function draw(cell: Cell): string[] {
    const look = lookOf(cell);
    if (hasPictures(appearance, height)) return drawCell(look, width);
    const sign = look.sign === "-" && appearance.unicode ? "·" : look.sign;
    const tile = tileAt(cell);
    if (width === 2) return [paint(tile, sign)];
    // Without colour, a ship is made solid by its own sign.
    const fill = !appearance.colour && height > 1 && "@X*#+!".includes(sign) ? sign : " ";
    const [open = fill, close = fill] = bracketsAt(cell) ?? "";
    const lines = blanks(height).with(middleLine, fill.repeat(middle - 1) + open + sign + close);
    return lines.map((text) => paint(tile, text.padEnd(width, fill)));
  }

  const cells = panel.grid.map((signs, row) => signs.map((_, column) => draw({ row, column })));
  return {
    height,
    label: (text, of, line) =>
      paint(sharesLine(pointed?.cell, of) ? "bold" : "quiet", labelText(text, of, line)),
    mark: (_, { row, column }, line) => cells[row]?.[column]?.[line] ?? "",
    gap: (cell) => (width > 2 ? "" : narrowGap(cell)),
  };
}

function sharesLine(cell: Cell | undefined, { row, column }: Partial<Cell>): boolean {
  return cell !== undefined && (row === cell.row || column === cell.column);
}

function partOf(ship: Ship, cell: Cell): Sprite {
  if (ship.length === 1) return "boat";
  if (isSameCell(ship[0], cell)) return "stern";
  return isSameCell(ship.at(-1), cell) ? "bow" : "middle";
}

/** For each ship, a shade that no ship beside it has. */
function shadesOf(ships: readonly Ship[]): (typeof SHADES)[number][] {
  const shades: (typeof SHADES)[number][] = [];
  for (const ship of ships) {
    const taken = shades.filter((_, n) => ship.some((cell) => isNear(ships[n] ?? [], cell)));
    shades.push(SHADES.find((shade) => !taken.includes(shade)) ?? 0);
  }
  return shades;
}
