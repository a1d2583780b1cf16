// One of a list: by `prompts` on the live screen, and by its number in a plain transcript.
import type { Io, Titles } from "../../io/io";
import { parseNumbers } from "../../rules/coordinates";

/** The answer when a question on the title screen is left with Esc. It cannot be typed. */
export const BACK = "\x1b";

/** The index of a title, or -1 if the player backs out. The live screen opens on `current`. */
export async function choose(
  io: Io,
  prompt: string,
  list: readonly string[] | Titles,
  current = 0,
  danger?: string,
): Promise<number> {
  const titlesFor = typeof list === "function" ? list : () => list;
  if (io.choose) {
    const index = await io.choose({ heading: prompt, titles: titlesFor, initial: current, danger });
    return index ?? -1;
  }

  const titles = titlesFor(Infinity);
  for (const [index, title] of titles.entries()) io.say(`${index + 1}. ${title}`);
  for (;;) {
    const question = `${prompt} (1 to ${titles.length}, or 0 to go back): `;
    const answer = await io.ask({ prompt: question, awaited: "a choice", form: "line" });
    if (answer === BACK) return -1;
    const [number = -1] = parseNumbers(answer);
    if (number >= 0 && number <= titles.length) return number - 1;
  }
}
