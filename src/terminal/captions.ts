// The lines of text around the boards: title, legend, hints, news and the prompt.
import type { Command } from "../io/io";
import type { Phrase, View } from "../rules/view";
import { canTurn, fieldOf } from "./crosshair";
import { type Shown, TILES } from "./pen";
import { paint } from "./style";
import { widthOf, wrap, wrapWords } from "./text";

export interface News extends Phrase {
  readonly cell?: string;
}

export function drawTitle({ title, score }: View, width: number): string[] {
  const parts = [paint("bold", title), ...(score ? [score] : [])];
  const whole = [paint("banner", " BATTLESHIP "), ...parts].join("   ");
  return widthOf(whole) <= width ? [whole] : wrap(parts, "   ", width);
}

export function drawLegend(view: View, width: number): string[] {
  const { legend = [], target, lettered, panels } = view;
  const previews = [["+", "fits here"] as const, ["!", "does not fit"] as const];
  const signs: (readonly [Shown, string])[] = [
    ...legend,
    ...(target?.ship && lettered ? previews : []),
  ];
  const entries = [
    ...signs.map(([sign, meaning]) => `${paint(TILES[sign], sign)} ${meaning}`),
    ...(panels.some(({ last }) => last) ? ["( ) last shot"] : []),
    ...(target ? ["[ ] crosshair"] : []),
  ];
  return wrap(entries, "   ", width);
}

/** The keys, then the words that the question takes. With no question, there are no `commands`. */
export function drawHints(
  view: View,
  commands: readonly Command[] | undefined,
  width: number,
): string[] {
  const words = (commands ?? []).filter((word) => word !== "status");
  const lines = [keysFor(view), words.length > 0 ? [`Or type ${words[0]}`, ...words.slice(1)] : []];
  if (!commands) lines.push(["Ctrl-C quits"]);
  return [
    ...lines.flatMap((hints) => wrap(hints, " · ", width)),
    ...(view.tip ? wrapWords(view.tip, width) : []),
  ].map((line) => paint("quiet", line));
}

function keysFor(view: View): string[] {
  const field = fieldOf(view);
  if (!field) return [];
  const cell = field.only === "column" ? "a number" : field.lettered ? "B4" : "2 3";
  if (canTurn(field))
    return [`Arrows or type ${cell} down`, "Tab turns", "Enter places", "Esc erases"];
  return [`Arrows or type ${cell}`, field.ship ? "Enter places" : "Enter fires", "Esc erases"];
}

/** Oldest first, each a few lines. All that is said about one shot is one piece, with its cell. */
export function drawNews(news: readonly News[], width: number): string[][] {
  const starts = news.flatMap(({ cell }, n) => (cell && cell === news[n - 1]?.cell ? [] : n));
  return starts.map((start, piece) => {
    const lines = news.slice(start, starts[piece + 1]);
    const { cell, text = "" } = lines[0] ?? {};
    const label = cell && !text.includes(cell) ? [{ text: `${cell}:` }] : [];
    return drawPhrases([...label, ...lines], width);
  });
}

export function drawPhrases(phrases: readonly Phrase[], width: number): string[] {
  const pieces = phrases.flatMap(({ text, tone }) =>
    wrapWords(text, width).map((line) => paint(tone, line)),
  );
  return wrap(pieces, " ", width);
}

/** In a narrow window the prompt gives way to the answer, and a long answer shows its end. */
export function drawPrompt(prompt: string, answer: string, width: number): string {
  const shown = [...answer];
  const room = Math.max(width - prompt.length - 3, Math.ceil(width / 2));
  while (widthOf(shown.join("")) > room) shown.shift();
  const start = prompt.trimEnd().slice(0, Math.max(0, width - widthOf(shown.join("")) - 3));
  return `${paint("bold", start)} ${paint("accent", ">")} ${shown.join("")}`;
}
