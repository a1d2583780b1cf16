// The question after a win, in the two-player games and in solo.
import type { Io } from "../io/io";
import { splitWords } from "../rules/coordinates";

export async function wantsToPlayAgain(io: Io): Promise<boolean> {
  const prompt = "Play again? (y/n)";
  for (;;) {
    const question = { prompt, awaited: "a yes or a no", form: "line", assumed: "n" } as const;
    const answer = splitWords(await io.ask(question)).join(" ");
    if (/^(y|yes|n|no)$/.test(answer)) return answer.startsWith("y");
    if (answer) io.reject("Please answer y or n.");
  }
}
