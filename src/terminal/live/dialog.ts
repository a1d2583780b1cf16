// A list to choose from, on the title screen. The package `prompts` runs it, but never touches the
// terminal. We pass it only the keys that it handles well, and draw its lines ourselves.
import { PassThrough, Writable } from "node:stream";
import type { List } from "../../io/io";
import type { Key } from "../device/keys";
import { STYLE_CODE } from "../device/text";
import { stepOf } from "../layout/scrolling";
import { layOutTitleScreen, listWidth, type TitleScreen } from "../layout/titleScreen";
import type { Display } from "./display";

/** `prompts` puts this many columns before each title, for its pointer. */
const POINTER_WIDTH = 4;

/** What `prompts` lets a callback see of a question in progress. */
interface Element {
  choices: { title: string }[];
  cursor: number;
  outputText: string;
  optionsPerPage: number;
  render(): void;
}

/** The index of a title. None if it was left with Esc. `ended` is thrown for Ctrl-D. */
export async function chooseFromList(
  display: Display,
  { heading, titles, initial, danger }: List,
  ended: Error,
): Promise<number | undefined> {
  const { screen, appearance } = display;
  const warnings = display.takeRejection();
  const { default: prompts } = await import("prompts");
  const stdin = new PassThrough();
  const stdout = new Writable({ write: (_chunk, _encoding, done) => done() });
  let answered: Promise<{ answer?: number }> | undefined;
  const element = await new Promise<Element>((resolve) => {
    function onRender(this: unknown): void {
      resolve(this as Element);
    }
    const choices = titles(Infinity).map((title, value) => ({ title, value }));
    const question = { type: "select", message: heading, choices, initial } as const;
    answered = prompts({ ...question, name: "answer", stdin, stdout, onRender });
  });

  function layOut(): TitleScreen {
    const size = screen.size();
    element.optionsPerPage = Math.max(2, size.rows - 6 - warnings.length);
    const fitted = titles(listWidth(size) - POINTER_WIDTH);
    for (const [n, choice] of element.choices.entries()) choice.title = fitted[n] ?? "";
    element.render();
    const rows = element.outputText.replace(STYLE_CODE, "").trimEnd().split("\n").slice(1);
    return layOutTitleScreen({ heading, rows, warnings, danger }, size, appearance);
  }
  display.showLines(layOut);

  function press(name: string): void {
    stdin.emit("keypress", undefined, { name });
  }

  /** It stops at the list's ends, where an arrow would go round. */
  function move(rows: number): void {
    const target = Math.max(0, Math.min(element.cursor + rows, element.choices.length - 1));
    const steps = target - element.cursor;
    for (let step = 0; step < Math.abs(steps); step++) press(steps > 0 ? "down" : "up");
  }

  /** A click on a hint is that hint's key. One on a row moves to that row, and is Enter. */
  function keyFor(key: Key): Key {
    // The first of a double click has opened this list, so the second was not aimed at it.
    if (key.name !== "click" || key.isRepeat) return key;
    const layout = layOut();
    const action = layout.actionAt(key);
    const steps = layout.stepsTo(key.y);
    if (steps === undefined) return action && "key" in action ? action.key : key;
    move(steps);
    return { name: "enter" };
  }

  for (;;) {
    const key = keyFor(await display.nextKey());
    if (key.name === "end-of-input") throw ended;
    if (key.name === "enter" || key.name === "escape") {
      press(key.name);
      display.showNothing();
      return (await answered)?.answer;
    }
    if (key.name === "up" || key.name === "down") press(key.name);
    else move(stepOf(key, element.optionsPerPage));
  }
}
