// The words that work on every page of the menu, and in the list of saved games.
import { Exit, type Leave } from "../io/exit";
import type { Io, Question } from "../io/io";
import { BACK } from "../terminal/words/choose";

/** Their short forms are left out, since Q may be a name. */
export function withMenuWords(io: Io, leave: Leave): Io {
  async function ask(question: Question): Promise<string> {
    const answer = await io.ask(question);
    const word = answer.trim().toLowerCase();
    if (word === "quit" || word === "exit") return leave(new Exit("quit"));
    if (word === "menu") return BACK;
    if (word !== "help") return answer;
    io.reject("Type your answer and press Enter. Type menu to go back, or quit to leave.");
    return ask(question);
  }
  return { ...io, ask };
}
