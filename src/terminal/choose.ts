// One of a list: by `prompts` on the live screen, and by its number in a plain transcript.
import type { Io } from "../io/io";
import { parseNumbers } from "../rules/coordinates";

/** None if the player backs out. The live screen's list opens on its `current` row. */
export async function choose<T>(
  io: Io,
  prompt: string,
  choices: readonly (readonly [title: string, value: T])[],
  current = 0,
): Promise<T | undefined> {
  const titles = choices.map(([title]) => title);
  if (io.choose) return choices[(await io.choose(prompt, titles, Math.max(0, current))) ?? -1]?.[1];

  for (const [index, title] of titles.entries()) io.say(`${index + 1}. ${title}`);
  for (;;) {
    const question = `${prompt} (1 to ${titles.length}, or 0 to go back): `;
    const answer = await io.ask({ prompt: question, awaited: "a choice", form: "line" });
    const [number = -1] = parseNumbers(answer);
    if (number >= 0 && number <= titles.length) return choices[number - 1]?.[1];
  }
}
