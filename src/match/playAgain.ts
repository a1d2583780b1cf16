// The question after a win, in the two-player games and in solo.
import type { Io } from "../io/io";
import { normalizeLine } from "../rules/coordinates";
import type { View } from "../rules/view";

/** Only the live screen asks. A transcript ends with its one game. */
export async function wantsToPlayAgain(io: Io, view?: () => View): Promise<boolean> {
  return io.interactive && askToPlayAgain(io, view);
}

async function askToPlayAgain(io: Io, view?: () => View): Promise<boolean> {
  const question = { prompt: "Play again? (y/n)", awaited: "a yes or a no", form: "line" } as const;
  const buttons = [
    { label: "Yes", answer: "y" },
    { label: "No", answer: "n" },
  ];
  for (;;) {
    const answer = normalizeLine(await io.ask({ ...question, buttons, view }));
    if (/^(y|yes|n|no)$/.test(answer)) return answer.startsWith("y");
    if (answer) io.reject("Please answer y or n.");
  }
}
