// The plain Io: the Java program's transcript, with no escape codes.
import { parseCell } from "../rules/coordinates";
import { inputEnded, printable } from "./failure";
import type { Io, Question } from "./io";
import { createScanner, type ReadBytes } from "./scanner";

export const HIDING_LINES = "\n".repeat(100);

export interface Streams {
  read: ReadBytes;
  write(text: string): void;
  /** A person types the answers, and their terminal shows them, line ends included. */
  typed?: boolean;
  /** Until the next read, each line that is typed goes to `onLine` instead. */
  divert?(onLine: (line: string) => void): void;
  close?(): void;
}

export interface TranscriptStyle {
  /** Leave out the grid after each shot. */
  brief?: boolean;
  /** Print each answer after its prompt. */
  echo?: boolean;
}

export function createPlainIo(streams: Streams, { brief, echo }: TranscriptStyle = {}): Io {
  let unwritten = "";
  let scanner = createScanner(read, streams.typed);

  function write(text: string): void {
    unwritten += text;
  }

  function flush(): void {
    const text = unwritten;
    unwritten = "";
    streams.write(text);
  }

  function read(): ReturnType<ReadBytes> {
    // The other side may be waiting for the prompt.
    flush();
    return streams.read();
  }

  function say(line: string): void {
    unwritten += `${line}\n`;
  }

  async function ask({ prompt, awaited, form, commands = [], aliases }: Question): Promise<string> {
    const sameLine = prompt.endsWith(" ");
    write(sameLine ? prompt : `${prompt}\n`);
    const answer = await scanner[form](aliases ? [...commands, ...aliases] : commands);
    if (answer === undefined) {
      if (sameLine) write("\n");
      throw inputEnded(awaited + scanner.misreading());
    }
    if (echo && !streams.typed) say(printable(answer.trim()));
    else if (sameLine && !streams.typed) write("\n");
    return answer;
  }

  return {
    interactive: false,
    write,
    recap: brief ? () => {} : write,
    say,
    reject: say,
    ask,
    cellsIn(rules, answer) {
      const cell = parseCell(rules, answer);
      return cell ? [cell] : [];
    },
    async pause() {},
    wait(notice, _view, respond) {
      if (streams.divert) {
        streams.divert((line) => {
          for (const text of respond?.(line)?.text ?? []) say(text);
          flush();
        });
        scanner = createScanner(read, streams.typed);
      }
      if (notice) say(notice);
      flush();
    },
    ring() {},
    hide: () => write(HIDING_LINES),
    finish(_view, ...lines) {
      for (const line of lines) say(line);
    },
    close() {
      streams.close?.();
      flush();
    },
  };
}
