// A question that has no board, on the title screen. `prompts` keeps, words and answers it, on
// streams of its own: it is fed only the keys that it handles well, and its lines go in our frame.
import { PassThrough, Writable } from "node:stream";
import type { PromptObject } from "prompts";
import type { Key } from "../device/keys";
import { STYLE_CODE } from "../device/text";
import { layOutTitleScreen, type TitleScreen } from "../layout/titleScreen";
import type { Display } from "./display";
import { edit } from "./edit";

/** What `prompts` lets a callback see of a question in progress. */
interface Element {
  value: unknown;
  outputText: string;
  optionsPerPage: number;
  render(): void;
}

/** None if it was left with Esc. `ended` is thrown for Ctrl-D. */
export async function runDialog<Value>(
  display: Display,
  question: Omit<PromptObject, "name">,
  ended: Error,
): Promise<Value | undefined> {
  const { screen, appearance } = display;
  const warnings = display.takeRejection();
  const { default: prompts } = await import("prompts");
  const stdin = new PassThrough();
  const stdout = new Writable({ write: (_chunk, _encoding, done) => done() });
  let answered: Promise<{ answer?: Value }> | undefined;
  const element = await new Promise<Element>((resolve) => {
    function onRender(this: unknown): void {
      resolve(this as Element);
    }
    answered = prompts({ ...question, name: "answer", stdin, stdout, onRender });
  });

  const isList = question.type === "select";
  function layOut(): TitleScreen {
    const size = screen.size();
    element.optionsPerPage = Math.max(2, size.rows - 6 - warnings.length);
    element.render();
    const rows = element.outputText.replace(STYLE_CODE, "").trimEnd().split("\n").slice(1);
    const answer = isList ? undefined : String(element.value);
    const heading = String(question.message);
    return layOutTitleScreen({ heading, rows, answer, warnings }, size, appearance);
  }
  display.showLines(() => layOut().lines, !isList);

  function press(name: string): void {
    stdin.emit("keypress", undefined, { name });
  }

  /** A click on a hint is that hint's key. One on a row moves to that row, and is Enter. */
  function keyFor(key: Key): Key {
    if (key.name !== "click") return key;
    const layout = layOut();
    const action = layout.actionAt(key);
    const steps = layout.stepsTo(key.y);
    if (steps === undefined) return action && "key" in action ? action.key : key;
    for (let step = 0; step < Math.abs(steps); step++) press(steps > 0 ? "down" : "up");
    return { name: "enter" };
  }

  function type(key: Key, text: string): void {
    const after = edit({ text }, key).text;
    for (let length = text.length; length > after.length; length--) press("backspace");
    // By UTF-16 unit, since `prompts` moves its cursor by one for each key.
    for (const unit of after.slice(text.length).split("")) stdin.emit("keypress", unit, {});
  }

  for (;;) {
    const key = keyFor(await display.nextKey());
    const text = isList ? "" : String(element.value);
    if (key.name === "end-of-input" && text === "") throw ended;
    if (key.name === "enter" || key.name === "escape") {
      press(key.name);
      display.showNothing();
      return (await answered)?.answer;
    }
    if (!isList) type(key, text);
    else if (key.name === "up" || key.name === "down") press(key.name);
  }
}
