// The answer being typed: a `prompts` text prompt, fed one key at a time.
import { PassThrough, Writable } from "node:stream";

import prompts = require("prompts");

/** No answer is near this long, and `prompts` slows with every character. */
const MAX_LENGTH = 200;

export interface Field {
  text(): string;
  type(text: string): void;
  backspace(): void;
  replace(text: string): void;
  submit(): Promise<string>;
}

export function openField(message: string): Field {
  const stdin = new PassThrough();
  // `prompts` redraws by erasing and counting lines, which flickers and doubles lines on a resize.
  // So its own drawing, colours included, is dropped, and its value is drawn with the frame.
  const stdout = new Writable({ write: (_chunk, _encoding, done) => done() });
  let text = "";
  const answered = prompts({
    type: "text",
    name: "answer",
    message,
    stdin,
    stdout,
    onState: ({ value }: { value: string }) => {
      text = value;
    },
  });

  function type(typed: string): void {
    // By UTF-16 unit, since `prompts` moves its cursor by one for each key.
    for (const unit of typed.split("")) stdin.emit("keypress", unit, {});
  }

  function replace(replacement: string): void {
    // Ctrl-G is the key that `prompts` clears its field with.
    stdin.emit("keypress", undefined, { ctrl: true, name: "g" });
    type(replacement);
  }

  return {
    text: () => text,
    type(typed) {
      if (text.length < MAX_LENGTH) type(typed);
    },
    backspace: () => replace([...text].slice(0, -1).join("")),
    replace,
    async submit() {
      stdin.emit("keypress", "\r", { name: "return" });
      return (await answered).answer;
    },
  };
}
