// Pictures as text. A character is two square pixels, one above the other.
import { FONT, LETTERS, SHEETS, SPRITES } from "./pictures";

export type Sprite = (typeof SPRITES)[number];
/** The pixel at a place, or "." where there is none. */
export type Picture = (x: number, y: number) => string;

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
      const [char, front, back] =
        top === bottom ? [" ", undefined, top] : top ? ["▀", top, bottom] : ["▄", bottom, top];
      const code = `\x1b[${front ? `38;5;${front};` : ""}${back ? `48;5;${back}` : "49"}m`;
      text += code === previous ? char : code + char;
      previous = code;
    }
    return `${text}\x1b[0m`;
  });
}

/** A hull goes on through the margin, to meet the next cell's. */
export function spriteAt(name: Sprite, size: number): Picture {
  const sheets = Object.values(SHEETS).filter(({ length }) => length <= size);
  const sprites = sheets.map((sheet) => sheet.map((row) => row.split(" ")[SPRITES.indexOf(name)]));
  const drawn = (rows: readonly unknown[]): number => size - (size % rows.length);
  const rows = sprites.filter(([row]) => row).reduce((a, b) => (drawn(b) >= drawn(a) ? b : a));
  const scale = Math.floor(size / rows.length);
  const margin = (size % rows.length) / 2;
  const from = name === "middle" || name === "bow" ? 0 : -1;
  const to = name === "middle" || name === "stern" ? rows.length - 1 : rows.length;
  return (x, y) => {
    const column = Math.max(from, Math.min(to, Math.floor((x - margin) / scale)));
    return rows[Math.floor((y - margin) / scale)]?.[column] ?? ".";
  };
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
