// The plain Io: the Java program's transcript, with no escape codes.
import { inputEnded } from "../failure";
import type { Io, Question } from "./io";
import { createScanner, type Source } from "./scanner";
import { flush, read, write } from "./stdio";

export const HIDING_LINES = "\n".repeat(100);

export interface Input {
  read: Source;
  /** Forget whatever is typed until the next read. */
  discard?(): void;
  close?(): void;
}

/** `echoed` says that a terminal shows the answers, and with them the ends of their lines. */
export function createPlainIo(echoed: boolean, input: Input = { read }): Io {
  const startScanning = () =>
    createScanner(() => {
      // The other side may be waiting for the prompt.
      flush();
      return input.read();
    });
  let scanner = startScanning();

  function say(...lines: string[]): void {
    for (const line of lines) write(`${line}\n`);
  }

  function scan({ form, commands }: Question): Promise<string | undefined> {
    if (form === "words" || form === "line") return scanner[form]();
    return scanner.numbers(form === "pair" ? 2 : 1, commands);
  }

  return {
    interactive: false,
    write,
    say,
    reject: say,
    async ask(question) {
      const sameLine = question.prompt.endsWith(" ");
      write(sameLine ? question.prompt : `${question.prompt}\n`);
      const answer = await scan(question);
      if (sameLine && (!echoed || answer === undefined)) write("\n");
      if (answer === undefined) throw inputEnded(question.awaited);
      return answer;
    },
    wait(notice) {
      if (input.discard) {
        input.discard();
        scanner = startScanning();
      }
      say(notice);
      flush();
    },
    hide: () => write(HIDING_LINES),
    finish: (_view, ...lines) => say(...lines),
    close() {
      input.close?.();
      flush();
    },
  };
}
