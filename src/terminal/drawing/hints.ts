// The line that says what can be pressed, clicked and typed now.
import { formatCell } from "../../rules/coordinates";
import type { View } from "../../rules/view";
import { paint } from "../device/style";
import { wrap } from "../device/text";
import { arrowThatStays, canTurn, type Field, fieldOf, readCrosshair } from "./crosshair";
import { type Frame, questionOf } from "./frame";
import { type Link, plainHint, wordLink } from "./links";

export const HINT_SEPARATOR = paint("quiet", " · ");

/** The hints in each form, from the fullest to the words alone. */
export function hintsFor(frame: Frame, mouse: boolean): Link[][] {
  const question = questionOf(frame);
  if (!question) return [[plainHint("Ctrl-C quits")]];
  const words = question.commands
    .filter((word) => word !== "status")
    .map((word) => wordLink(word, { answer: word }, mouse));
  const field = fieldOf(frame.view);
  if (!field) return [mouse && words.length > 0 ? [plainHint("click or type"), ...words] : words];

  const aiming = plainHint(howToAim(field, mouse));
  const turning = canTurn(field) ? [wordLink("Tab turns", { key: { name: "tab" } }, mouse)] : [];
  const enter = field.ship ? "Enter places" : "Enter fires";
  const { aimed } = readCrosshair(field, question.answer);
  const next = aimed
    ? [wordLink(enter, { key: { name: "enter" } }, mouse)]
    : startHint(field, frame.view, question.answer);
  return [
    [aiming, ...turning, ...next, ...words],
    [aiming, ...next, ...words],
    [...(aimed ? next : [aiming]), ...words],
    words,
  ];
}

export function drawHints(hints: readonly Link[], width: number): string[] {
  return wrap(
    hints.map(({ drawn }) => drawn),
    HINT_SEPARATOR,
    width,
  );
}

export function howToAim(field: Field, mouse: boolean): string {
  const ways = mouse ? "click, arrows, or type" : "arrows, or type";
  if (field.only === "column") return `${ways} a number`;
  return `${ways} ${field.lettered ? "B4" : "2 3"}`;
}

/** Any other first arrow moves off the cell where the arrows start, so this tells how to choose it. */
function startHint(field: Field, { panels }: View, answer: string): Link[] {
  const { row, column } = field.rest;
  const isFree = panels.find(({ active }) => active)?.grid[row]?.[column] === "-";
  const arrow = arrowThatStays(field);
  if (!arrow || !isFree || answer !== "") return [];
  return [plainHint(`${arrow === "up" ? "Up" : "Left"} picks ${formatCell(field, field.rest)}`)];
}
