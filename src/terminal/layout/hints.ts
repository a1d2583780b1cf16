// The line that says what can be pressed, clicked and typed now.
import type { Command } from "../../io/io";
import { paint } from "../device/style";
import { wrap } from "../device/text";
import { canTurn, type Field, fieldOf, readCrosshair } from "./aiming";
import { type Frame, questionOf } from "./frame";
import { type Clickable, plainHint, wordLink } from "./links";

const SEPARATOR = paint("quiet", " · ");

/** These come first, in this order, because every page of a game has the same ones of them. */
export const STEADY_WORDS: readonly Command[] = ["help", "menu", "quit"];

/** The hints in each form, from the fullest to the words alone. */
export function hintsFor(frame: Frame, mouse: boolean): Clickable[][] {
  const question = questionOf(frame);
  const offered = question?.commands ?? frame.words ?? [];
  const steady = STEADY_WORDS.filter((word) => offered.includes(word));
  const others = offered.filter((word) => !steady.includes(word) && word !== "status");
  const words = [...steady, ...others].map((word) => ({
    ...wordLink(word, { answer: word }, mouse),
    isWord: true,
  }));
  const field = fieldOf(frame.view);
  if (!question || !field)
    return mouse && words.length > 0
      ? [[plainHint("click or type a word"), ...words], words]
      : [words];

  const aiming = plainHint(howToAim(field, mouse));
  const turning = canTurn(field) ? [wordLink("Tab turns", { key: { name: "tab" } }, mouse)] : [];
  const back =
    field.only === "column" ? [wordLink("Esc goes back", { key: { name: "escape" } }, mouse)] : [];
  const enter = field.ship ? "Enter places" : "Enter fires";
  const { aimed } = readCrosshair(field, question.answer);
  const next = aimed ? [wordLink(enter, { key: { name: "enter" } }, mouse)] : [];
  return [
    [aiming, ...turning, ...next, ...back, ...words],
    [aiming, ...next, ...words],
    [...(aimed ? next : [aiming]), ...words],
    words,
  ];
}

/**
 * The words begin the last line, so that each keeps its place for the mouse while the other hints
 * change. Those follow on that line if they fit, and else stand above it.
 */
export function drawHints(hints: readonly Clickable[], width: number): string[] {
  const inLines = (links: readonly Clickable[]): string[] =>
    wrap(
      links.map(({ drawn }) => drawn),
      SEPARATOR,
      width,
    );
  const words = hints.filter(({ isWord }) => isWord);
  const others = hints.filter(({ isWord }) => !isWord);
  const together = inLines([...words, ...others]);
  // A second line of words would push the first one up.
  return together.length === 1 ? together : [...inLines(others), ...inLines(words).slice(0, 1)];
}

export function howToAim(field: Field, mouse: boolean): string {
  const ways = mouse ? "click, arrows, or type" : "arrows, or type";
  if (field.only === "column") return `${ways} a number`;
  return `${ways} ${field.lettered ? "B4" : "2 3"}`;
}
