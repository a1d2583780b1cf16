// A question on a board or a page: one answer, edited by keys and clicks.
import { isDeepStrictEqual } from "node:util";
import { inputEnded } from "../../io/failure";
import type { Question } from "../../io/io";
import type { Cell } from "../../rules/board";
import type { News, View } from "../../rules/view";
import type { Key } from "../device/keys";
import { type Field, fieldOf } from "../layout/aiming";
import type { Asking } from "../layout/frame";
import { howToAim } from "../layout/hints";
import { firstAfter, isForScrolling } from "../layout/scrolling";
import type { Display, Shown } from "./display";
import { type Answer, edit } from "./edit";

type Asked = Shown & { readonly asking: Asking };

const MOVE_POINTER: News = {
  phrases: [
    {
      text: "The mouse pointer shows where a ship is. Click Hide my board.",
      tone: "warning",
    },
  ],
};

/** The answer, as it was typed. */
export async function askOnBoard(
  display: Display,
  question: Question,
  bareView: View,
): Promise<string> {
  const { curtain, lastClick } = display;
  const { prompt, awaited, commands = [] } = question;
  const view = { ...bareView, buttons: question.buttons ?? bareView.buttons };
  const field = fieldOf(view);
  let answer: Answer = { text: "" };
  let scroll = 0;

  function current(): Asked {
    const asking = { prompt, commands, answer: answer.text };
    const cover = curtain.cover();
    if (cover) return { ...cover, lastClick, scroll };
    return withPointerWarning(display, question, { view, asking, lastClick, scroll });
  }

  /** A click on a word or a button is what that stands for. */
  function click(key: Extract<Key, { x: number }>): Answer {
    const layout = display.layOut(current());
    const action = key.name === "click" ? layout.actionAt(key) : undefined;
    const cell = field && layout.cellAt(key);
    // A double click must not press whatever its first click has brought under the pointer.
    if (action && key.isRepeat && !isDeepStrictEqual(action, display.lastAction)) return answer;
    display.lastAction = action;
    if (!action) return press(key, cell);
    return "key" in action ? press(action.key) : { text: action.answer, entered: true };
  }

  /** `under` is the cell that a click fell on. */
  function press(key: Key, under?: Cell): Answer {
    if (scrollsWith(key)) return answer;
    if (curtain.cover()) {
      const word = curtain.press(key);
      scroll = 0;
      return word === undefined ? answer : { text: word, entered: true };
    }
    const canGoBack = question.isPage || field?.only === "column";
    if (canGoBack && key.name === "escape") return { text: "", entered: true };
    const next = edit(answer, key, field, under);
    if (next.text !== answer.text) display.rejection = undefined;
    if (field && key.name === "enter" && !next.entered)
      refuseEmptyAnswer(display, field, key.isRepeat);
    return next;
  }

  /** False if the page fits, or the key is none for scrolling. */
  function scrollsWith(key: Key): boolean {
    // With a crosshair, the arrows move that, and a short window scrolls to follow it.
    if (!isForScrolling(key) || (field && !curtain.cover())) return false;
    const { scrolling } = display.layOut(current());
    if (scrolling) scroll = firstAfter(scrolling, key);
    return scrolling !== undefined;
  }

  curtain.turnTo(view, question);
  display.show(current);
  while (!answer.entered) {
    const key = await display.nextKey(view.seat);
    if (key.name === "end-of-input" && !current().asking.answer) throw inputEnded(awaited);
    answer = "x" in key ? click(key) : press(key);
  }
  display.showNothing();
  display.rejection = undefined;
  return answer.text;
}

/** Only the player who left the pointer on a ship is warned. It would give the other one a clue. */
function withPointerWarning(display: Display, { placer }: Question, asked: Asked): Asked {
  const { view } = asked;
  const pointer = display.lastClick;
  const isHandingOver = placer !== undefined && view.secret && !view.target;
  if (!isHandingOver || pointer?.by !== placer) return asked;
  const cell = display.layOut(asked).cellAt(pointer);
  const isOnShip = cell && view.panels[0]?.grid[cell.row]?.[cell.column] === "@";
  return isOnShip
    ? { ...asked, view: { ...view, news: [...(view.news ?? []), MOVE_POINTER] } }
    : asked;
}

function refuseEmptyAnswer(display: Display, field: Field, isDoubledLineEnd = false): void {
  if (isDoubledLineEnd) display.keyboard.dropRepeats();
  else
    display.rejection = [`Nothing is aimed at yet: ${howToAim(field, display.appearance.mouse)}.`];
}
