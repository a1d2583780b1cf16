// A question that has no board. `prompts` draws and answers it, on streams of its own: it is fed
// only the keys that it handles well, and what it draws is fitted to what the terminal can show.

import { PassThrough, Writable } from "node:stream";
import type { PromptObject } from "prompts";
import { edit } from "./edit";
import type { Keyboard } from "./keyboard";
import type { Key } from "./keys";
import type { Screen } from "./screen";
import { codeOf, STYLE_CODE } from "./style";

/** Its cyan, green, yellow and grey are hard to read on white or on black. */
const COLOURS: Record<string, string> = {
  36: codeOf("accent").replace("1;", ""),
  32: codeOf("won").replace("1;", ""),
  33: codeOf("warning"),
  90: codeOf("quiet"),
};

export interface Devices {
  readonly screen: Screen;
  readonly keyboard: Keyboard;
  /** Draws what is current. There is none between questions, so a hidden board stays hidden. */
  redraw?: () => void;
}

/** What `prompts` lets a callback see of a question in progress. */
interface Element {
  firstRender: boolean;
  value: unknown;
  render(): void;
}

/** None if a list was left with Esc. `ended` is thrown for Ctrl-D. */
export async function runDialog(
  devices: Devices,
  question: PromptObject,
  ended: Error,
): Promise<unknown> {
  const { screen, keyboard } = devices;
  const { default: prompts } = await import("prompts");
  const stdin = new PassThrough();
  const stdout = new Writable({
    write(chunk: Buffer, _encoding, done) {
      screen.drawDialog(chunk.toString().replace(STYLE_CODE, (code, n) => COLOURS[n] ?? code));
      done();
    },
  });
  Object.defineProperty(stdout, "columns", { get: () => screen.size().columns });

  let answered: Promise<Record<string, unknown>> | undefined;
  const element = await new Promise<Element>((resolve) => {
    answered = prompts({
      ...question,
      stdin,
      stdout,
      onRender() {
        resolve(this as unknown as Element);
      },
    });
  });
  devices.redraw = () => {
    // After Ctrl-Z, the shell has written below what was drawn.
    element.firstRender = !screen.isInDialog();
    element.render();
  };

  const isList = question.type === "select";
  const press = (name: string, ctrl = false) => stdin.emit("keypress", undefined, { name, ctrl });
  for (;;) {
    const key = await keyboard.next();
    const text = isList ? "" : String(element.value);
    if (key.name === "end-of-input" && text === "") throw ended;
    if (key.name === "enter" || (isList && key.name === "escape")) {
      press(key.name);
      break;
    }
    if (isList && (key.name === "up" || key.name === "down")) press(key.name);
    if (isList) continue;
    const { keep, add } = editText(text, key);
    for (let length = text.length; length > keep; length--) press("backspace");
    // By UTF-16 unit, since `prompts` moves its cursor by one for each key.
    for (const unit of add.split("")) stdin.emit("keypress", unit, {});
  }
  const answers = await answered;
  devices.redraw = undefined;
  screen.print([]);
  return answers?.[String(question.name)];
}

function editText(text: string, key: Key): { keep: number; add: string } {
  const after = edit({ text }, key).text;
  return { keep: Math.min(text.length, after.length), add: after.slice(text.length) };
}
