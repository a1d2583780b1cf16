// A question whose answer is any text, such as a name, on the title screen.
import type { Key } from "../device/keys";
import { widthOf } from "../device/text";
import { layOutTitleScreen, type TitleScreen } from "../layout/titleScreen";
import type { Display } from "./display";
import { edit, signsIn } from "./edit";

/** The text on each side of the cursor. */
interface Line {
  readonly before: string;
  readonly after: string;
}

/** None if it was left with Esc. `ended` is thrown for Ctrl-D. */
export async function askForText(
  display: Display,
  heading: string,
  ended: Error,
): Promise<string | undefined> {
  const { screen, appearance } = display;
  const warnings = display.takeRejection();
  let line: Line = { before: "", after: "" };

  function layOut(): TitleScreen & { cursorBack: number } {
    const size = screen.size();
    // A long answer loses its start, so what follows the cursor must leave room for the cursor.
    const after = firstSigns(line.after, size.columns / 3);
    const dialog = { heading, rows: [], answer: line.before + after, warnings };
    return { ...layOutTitleScreen(dialog, size, appearance), cursorBack: widthOf(after) };
  }
  display.showLines(layOut);

  for (;;) {
    const pressed = await display.nextKey();
    const action = pressed.name === "click" ? layOut().actionAt(pressed) : undefined;
    const key = action && "key" in action ? action.key : pressed;
    const text = line.before + line.after;
    if (key.name === "end-of-input" && text === "") throw ended;
    if (key.name === "enter" || key.name === "escape") {
      display.showNothing();
      return key.name === "enter" ? text : undefined;
    }
    line = editLine(line, key);
  }
}

function editLine({ before, after }: Line, key: Key): Line {
  const previous = signsIn(before).at(-1) ?? "";
  const next = signsIn(after)[0] ?? "";
  switch (key.name) {
    case "left":
      return { before: before.slice(0, before.length - previous.length), after: previous + after };
    case "right":
      return { before: before + next, after: after.slice(next.length) };
    case "home":
      return { before: "", after: before + after };
    case "end":
      return { before: before + after, after: "" };
    case "delete":
      return { before, after: after.slice(next.length) };
    case "clear":
      return { before: "", after: "" };
    default:
      return { before: edit({ text: before }, key).text, after };
  }
}

function firstSigns(text: string, width: number): string {
  const signs = signsIn(text);
  while (widthOf(signs.join("")) > width) signs.pop();
  return signs.join("");
}
