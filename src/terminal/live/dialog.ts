// A question that has no board, on the title screen. `prompts` keeps, words and answers it, on
// streams of its own: it is fed only the keys that it handles well, and its lines go in our frame.
import { PassThrough, Writable } from "node:stream";
import type { PromptObject } from "prompts";
import type { Keyboard } from "../device/keyboard";
import type { Screen } from "../device/screen";
import type { Appearance } from "../device/style";
import { STYLE_CODE } from "../device/text";
import { layOutTitleScreen, type TitleScreen } from "../drawing/titleScreen";
import { edit } from "./edit";

export interface Devices {
  readonly screen: Screen;
  readonly keyboard: Keyboard;
  readonly appearance: Appearance;
  /** Draws what is current. There is none between questions, so a hidden board stays hidden. */
  redraw?: () => void;
}

/** What `prompts` lets a callback see of a question in progress. */
interface Element {
  value: unknown;
  outputText: string;
  optionsPerPage: number;
  render(): void;
}

/** None if it was left with Esc. `ended` is thrown for Ctrl-D. */
export async function runDialog<Value>(
  devices: Devices,
  question: Omit<PromptObject, "name">,
  warnings: readonly string[],
  ended: Error,
): Promise<Value | undefined> {
  const { screen, keyboard, appearance } = devices;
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
  devices.redraw = () => screen.drawFrame(layOut().lines, !isList);

  const press = (name: string, ctrl = false) => stdin.emit("keypress", undefined, { name, ctrl });
  for (;;) {
    if (!keyboard.hasQueued()) devices.redraw?.();
    const key = await keyboard.next();
    const text = isList ? "" : String(element.value);
    if (key.name === "end-of-input" && text === "") throw ended;
    const steps = key.name === "click" ? layOut().stepsTo(key.y) : undefined;
    for (let step = 0; step < Math.abs(steps ?? 0); step++) press((steps ?? 0) > 0 ? "down" : "up");
    if (key.name === "enter" || key.name === "escape" || steps !== undefined) {
      press(key.name === "escape" ? "escape" : "enter");
      break;
    }
    if (isList && (key.name === "up" || key.name === "down")) press(key.name);
    if (isList) continue;
    const after = edit({ text }, key).text;
    for (let length = text.length; length > after.length; length--) press("backspace");
    // By UTF-16 unit, since `prompts` moves its cursor by one for each key.
    for (const unit of after.slice(text.length).split("")) stdin.emit("keypress", unit, {});
  }
  devices.redraw = undefined;
  return (await answered)?.answer;
}
