// Pictures as text. A character is two square pixels, one above the other.
import { FONT, LETTERS, SHEETS, SPRITES } from "./pictures";

export type Sprite = (typeof SPRITES)[number];
/** The pixel at a place, or "." where there is none. */
export type Picture = (x: number, y: number) => string;

/** A character, and the colours of its ink and of what is behind it. */
type HalfBlock = { char: string; front?: number; back?: number };

const FONT_HEIGHT = 5;

/** The colours of a picture's pixels, as lines of half blocks. None is the terminal's own. */
export function drawPixels(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => number | undefined,
): string[] {
  return Array.from({ length: height / 2 }, (_, line) => {
    let text = "";
    let previous = "";
    for (let x = 0; x < width; x++) {
      const top = colourAt(x, 2 * line);
      const bottom = colourAt(x, 2 * line + 1);
      const { char, front, back } = halfBlock(top, bottom);
      const code = `\x1b[${front ? `38;5;${front};` : ""}${back ? `48;5;${back}` : "49"}m`;
      text += code === previous ? char : code + char;
      previous = code;
    }
    return `${text}\x1b[0m`;
  });
}

/** In common fonts the upper half block stops short of the top, so it is used only where it must be. */
function halfBlock(top: number | undefined, bottom: number | undefined): HalfBlock {
  if (top === bottom) return { char: " ", back: top };
  if (bottom === undefined) return { char: "▀", front: top };
  return { char: "▄", front: bottom, back: top };
}

/** A sprite, enlarged and centred in a cell of this size. */
export function spriteAt(name: Sprite, size: number): Picture {
  const rows = bestSprite(name, size);
  const scale = Math.floor(size / rows.length);
  const margin = (size % rows.length) / 2;
  // A hull's first or last column goes on through the margin, to meet the next cell's.
  const goesOnLeft = name === "middle" || name === "bow";
  const goesOnRight = name === "middle" || name === "stern";
  return (x, y) => {
    let column = Math.floor((x - margin) / scale);
    if (goesOnLeft) column = Math.max(column, 0);
    if (goesOnRight) column = Math.min(column, rows.length - 1);
    return rows[Math.floor((y - margin) / scale)]?.[column] ?? ".";
  };
}

/** The one that leaves the least margin, and of two such the finer. */
function bestSprite(name: Sprite, size: number): string[] {
  const index = SPRITES.indexOf(name);
  const sprites = Object.values(SHEETS)
    .map((sheet) => sheet.flatMap((row) => row.split(" ")[index] ?? []))
    .filter(({ length }) => length > 0 && length <= size);
  return sprites.reduce((best, rows) => (size % rows.length <= size % best.length ? rows : best));
}

/** Rows of "#" and ".". None if the font lacks one of the letters. */
export function lettering(text: string): string[] | undefined {
  const letters = [...text.toUpperCase()];
  if (!letters.every((letter) => `${LETTERS} `.includes(letter))) return undefined;
  return FONT.slice(0, FONT_HEIGHT).map((start, row) => {
    const glyphs = `${start} ${FONT[row + FONT_HEIGHT]}`.split(" ");
    return letters.map((letter) => glyphs[LETTERS.indexOf(letter)] ?? "..").join(".");
  });
}
