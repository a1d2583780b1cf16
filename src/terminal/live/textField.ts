// A question whose answer is any text, such as a name, on the title screen.
import { inputEnded } from "../../io/failure";
import type { Question } from "../../io/io";
import type { Key } from "../device/keys";
import { widthOf } from "../device/text";
import { layOutTitleScreen, type TitleScreen } from "../layout/titleScreen";
import type { Display } from "./display";
import { edit, signsIn, startOfLastWord } from "./edit";

/** The ` Lee` of ` Lee Ray`: any spaces, and the word after them. */
const NEXT_WORD = /^ *[^ ]*/;

/** The text on each side of the cursor. */
interface Line {
  readonly before: string;
  readonly after: string;
}

/** None if it was left with Esc. */
export async function askForText(
  display: Display,
  { prompt: heading, initial = "", awaited }: Question,
): Promise<string | undefined> {
  const { screen, appearance } = display;
  const warnings = display.takeRejection();
  let line: Line = { before: initial, after: "" };

  function layOut(): TitleScreen {
    const size = screen.size();
    // A long answer loses its start, so what follows the cursor must leave room for the cursor.
    const after = firstSigns(line.after, size.columns / 3);
    const dialog = { heading, rows: [], answer: line.before + after, warnings };
    return { ...layOutTitleScreen(dialog, size, appearance), caret: { back: widthOf(after) } };
  }
  display.showLines(layOut);

  for (;;) {
    const pressed = await display.nextKey();
    const isSingleClick = pressed.name === "click" && !pressed.isRepeat;
    const action = isSingleClick ? layOut().actionAt(pressed) : undefined;
    const key = action && "key" in action ? action.key : pressed;
    const text = line.before + line.after;
    if (key.name === "end-of-input" && text === "") throw inputEnded(awaited);
    if (key.name === "enter" || key.name === "escape") {
      display.showNothing();
      return key.name === "enter" ? text : undefined;
    }
    line = editLine(line, key);
  }
}

function editLine(line: Line, key: Key): Line {
  const { before, after } = line;
  switch (key.name) {
    case "left":
      return moveCursor(line, -(signsIn(before).at(-1) ?? "").length);
    case "right":
      return moveCursor(line, (signsIn(after)[0] ?? "").length);
    case "word-left":
      return moveCursor(line, startOfLastWord(before) - before.length);
    case "word-right":
      return moveCursor(line, (NEXT_WORD.exec(after)?.[0] ?? "").length);
    case "home":
      return { before: "", after: before + after };
    case "end":
      return { before: before + after, after: "" };
    case "delete":
      return { before, after: signsIn(after).slice(1).join("") };
    case "erase-rest":
      return { before, after: "" };
    case "clear":
      return { before: "", after: "" };
    default:
      return { before: edit({ text: before }, key).text, after };
  }
}

function moveCursor({ before, after }: Line, steps: number): Line {
  const text = before + after;
  const cursor = before.length + steps;
  return { before: text.slice(0, cursor), after: text.slice(cursor) };
}

function firstSigns(text: string, width: number): string {
  const signs = signsIn(text);
  while (widthOf(signs.join("")) > width) signs.pop();
  return signs.join("");
}
