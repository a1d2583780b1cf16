// The lines of text around the boards: the top line, the legend, news and the prompt.
import type { Seat } from "../../rules/game";
import type { Phrase, Sign, View } from "../../rules/view";
import { type Appearance, paint, type Style } from "../device/style";
import { clip, padTo, widthOf, wrap, wrapWords } from "../device/text";
import { hasPictures, TILES } from "../drawing/pen";
import { drawPixels, lettering } from "../drawing/pixels";

const BRAND = " BATTLESHIP ";
/** The height of a banner's letters, and one more below them. */
const LETTER_PIXELS = 6;
/** Black letters on each player's colour, and white ones on blue. */
const BANNER_COLOURS = {
  1: { ink: 16, paper: 214 },
  2: { ink: 16, paper: 213 },
  none: { ink: 231, paper: 25 },
};
const PICTURE_NAMES: Partial<Record<Sign, string>> = { X: "fire:", "*": "flag:", O: "splash:" };

/** A bar across the window. In a narrow one, the game's name is left out first, then the score. */
export function drawTitle(
  { title, score = "", seat }: Omit<View, "panels">,
  columns: number,
): string {
  const text = clip(columns, title);
  const right = widthOf(`${text}   ${score} `) <= columns ? `${score} ` : "";
  const latest = columns - widthOf(text + right) - (right ? 3 : 0);
  const start = Math.min(Math.floor((columns - widthOf(text)) / 2), latest);
  const line = padTo(start, start > BRAND.length ? BRAND : "") + text;
  return paint(`bar${seat ?? ""}`, padTo(columns - widthOf(right), line) + right);
}

/** In large letters if the terminal and the font have them. The score stands above them. */
export function drawBanner(view: View, columns: number, appearance: Appearance): string[] {
  const { banner = "", score = "", seat } = view;
  const rows = hasPictures(appearance, 2) ? lettering(banner) : undefined;
  const width = rows?.[0]?.length ?? 0;
  if (!rows || width > columns) {
    const edge = paint(`bar${seat ?? ""}`, (appearance.colour ? " " : "=").repeat(columns));
    return [edge, drawTitle({ title: banner, score, seat }, columns), edge];
  }
  const left = Math.floor((columns - width) / 2);
  const { ink, paper } = BANNER_COLOURS[seat ?? "none"];
  const colourAt = (x: number, y: number): number => (rows[y]?.[x - left] === "#" ? ink : paper);
  const top = paint(`bar${seat ?? ""}`, `${padTo(columns - widthOf(score) - 1, "")}${score} `);
  return [top, ...drawPixels(columns, LETTER_PIXELS, colourAt)];
}

/** Pictures need no legend, except in the race, where each player's hits have their own picture. */
export function drawLegend(view: View, width: number, inPictures: boolean): string[] {
  const { legend = [], target, lettered } = view;
  if (inPictures && !legend.some(([sign]) => sign === "*")) return [];
  if (inPictures) return legend.map(([sign, is]) => paint("quiet", `${PICTURE_NAMES[sign]} ${is}`));
  const previews = [["+", "fits here"] as const, ["!", "does not fit"] as const];
  const signs = [...legend, ...(target?.ship && lettered ? previews : [])];
  const entries = signs.map(([sign, is]) => `${paint(TILES[sign], sign)} ${paint("quiet", is)}`);
  return wrap(entries, "   ", width);
}

export function drawPhrases(phrases: readonly Phrase[], width: number): string[] {
  const pieces = phrases.flatMap(({ text, tone }) =>
    wrapWords(text, width).map((line) => paint(tone, line)),
  );
  return wrap(pieces, " ", width);
}

export function drawWarning(text: string, width: number): string[] {
  return drawPhrases([{ text, tone: "warning" }], width);
}

/** In a narrow window the prompt gives way to the answer, and a long answer shows its end. */
export function drawPrompt(prompt: string, answer: string, width: number, seat?: Seat): string {
  const shown = [...answer];
  const room = Math.max(width - widthOf(prompt) - 3, Math.ceil(width / 2));
  while (shown.length > 0 && widthOf(shown.join("")) > room) shown.shift();
  const start = clip(width - widthOf(shown.join("")) - 3, prompt.trimEnd());
  return `${paint(promptStyleOf(seat), `${start} >`)} ${shown.join("")}`;
}

export function promptStyleOf(seat: Seat | undefined): Style {
  return seat ? `player${seat}` : "bold";
}
