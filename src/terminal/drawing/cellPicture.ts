// A cell as a picture: water, then what lies in it, then an effect and the crosshair.
import type { Sign } from "../../rules/view";
import { PALETTE } from "./pictures";
import { drawPixels, type Picture, type Sprite, spriteAt } from "./pixels";

/** All that decides how a cell is drawn. */
export interface CellLook {
  readonly sign: DrawnSign;
  /** Which part of a ship in sight it is. */
  readonly part?: Sprite;
  readonly isDown?: boolean;
  /** A key of the palette. */
  readonly water: string;
  readonly isIdle?: boolean;
  /** A board gets many misses, which must not outshine its few hits. */
  readonly isQuiet?: boolean;
  readonly isAimedAt?: boolean;
  /** How far the effect of a shot has come, from 0 up to 1. */
  readonly effect?: number;
}

/** A preview adds two signs: the ship fits, and it does not. */
export type DrawnSign = Sign | "+" | "!";

const drawn = new Map<string, string[]>();

/** `size` pixels wide and high. A board has few different cells, so each is drawn once. */
export function drawCell(look: CellLook, size: number): string[] {
  const { sign, part, isDown, water, isIdle, isQuiet, isAimedAt, effect } = look;
  const key = [size, sign, part, isDown, water, isIdle, isQuiet, isAimedAt, effect].join();
  const lines = drawn.get(key) ?? paintLayers(look, size);
  drawn.set(key, lines);
  return lines;
}

function paintLayers(look: CellLook, size: number): string[] {
  const layers = [crosshairOf(look, size), effectOf(look, size), ...layersOf(look, size)];
  return drawPixels(size, size, (x, y) => {
    const pixel = layers.map((layer) => layer?.(x, y) ?? ".").find((each) => each !== ".");
    return PALETTE[pixel ?? look.water]?.[look.isIdle ? "dim" : "lit"];
  });
}

/** The top one first. */
function layersOf(
  { sign, part, isDown, isQuiet }: CellLook,
  size: number,
): (Picture | undefined)[] {
  const sprite = (name: Sprite): Picture => spriteAt(name, size);
  const across = part && sprite(part);
  const hull = across && isDown ? (x: number, y: number) => across(y, x) : across;
  const recoloured = (rim: string, inside: string): Picture | undefined =>
    hull && recolour(hull, rim, inside);
  if (part === "boat" && (sign === "X" || sign === "#")) return [sprite("wreck")];
  const pictures: Record<DrawnSign, () => (Picture | undefined)[]> = {
    "-": () => [],
    "~": () => [sprite("clear")],
    O: () => [isQuiet ? recolour(sprite("splash"), "m", "m") : sprite("splash")],
    "@": () => [hull],
    X: () => [sprite("fire"), hull],
    "*": () => [sprite("flag")],
    "#": () => [recoloured("b", "c")],
    "+": () => [recoloured("g", ".")],
    "!": () => [sprite("cross"), recoloured("n", "r")],
  };
  return pictures[sign]();
}

function recolour(hull: Picture, rim: string, inside: string): Picture {
  return (x, y) => {
    const pixel = hull(x, y);
    if (pixel === ".") return pixel;
    return pixel === "h" ? rim : inside;
  };
}

/** A ring of spray or a ball of fire. It only grows, so nothing flashes. */
function effectOf({ sign, effect }: CellLook, size: number): Picture | undefined {
  if (effect === undefined) return undefined;
  const middle = (size - 1) / 2;
  const radius = size * (0.3 + 0.4 * effect);
  // From the middle outwards.
  const rings = sign === "O" ? "..fw" : "wyor";
  return (x, y) => rings[Math.floor((4 * Math.hypot(x - middle, y - middle)) / radius)] ?? ".";
}

function crosshairOf({ isAimedAt }: CellLook, size: number): Picture | undefined {
  if (!isAimedAt) return undefined;
  const fromEdge = (n: number): number => Math.min(n, size - 1 - n);
  return (x, y) => {
    const across = fromEdge(x);
    const down = fromEdge(y);
    const isOnEdge = across === 0 || down === 0;
    const isNearCorner = across + down < Math.round(size / 4);
    return isOnEdge && isNearCorner ? "y" : ".";
  };
}
