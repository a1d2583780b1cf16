// A question on a board or a page: one answer, edited by keys and clicks.
import { inputEnded } from "../../io/failure";
import type { Question } from "../../io/io";
import type { Cell } from "../../rules/board";
import type { View } from "../../rules/view";
import type { Key, Mouse } from "../device/keys";
import { canTurn, type Field, fieldOf, readCrosshair } from "../layout/aiming";
import type { Asking } from "../layout/frame";
import { howToAim } from "../layout/hints";
import { firstAfter, isForScrolling } from "../layout/scrolling";
import type { Display, Shown } from "./display";
import { type Answer, edit } from "./edit";
import { createPointerGuard } from "./pointerGuard";

type Asked = Omit<Shown, "asking"> & { readonly asking: Asking };

/** The answer, as it was typed. */
export async function askOnBoard(
  display: Display,
  question: Question,
  view: View,
): Promise<string> {
  const { curtain, lastClick } = display;
  const { prompt, awaited, commands = [], buttons } = question;
  const field = fieldOf(view);
  // A refused ship stays where it was aimed, so that it can be turned or moved from there.
  let answer: Answer = (display.rejection && display.unfitShip) || { text: "" };
  let scroll = 0;

  const uncovered = (): Asked => ({
    view,
    asking: { prompt, commands, buttons, answer: answer.text },
    lastClick,
    scroll,
  });
  const mayEnter = createPointerGuard(display, question, uncovered);

  function current(): Asked {
    const cover = curtain.cover();
    return cover ? { ...cover, lastClick, scroll } : uncovered();
  }

  /** A click on a word or a button is what that stands for. */
  function click(key: Mouse): Answer {
    const layout = display.layOut(current());
    const action = display.actionOf(key, layout);
    if (action === "nothing") return answer;
    if (!action) return press(key, field && layout.cellAt(key));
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
    const isBareEnter = key.name === "enter" && answer.text.trim() === "" && !curtain.cover();
    if (isBareEnter && !(await mayEnter())) answer = { text: "" };
    else answer = "x" in key ? click(key) : press(key);
  }
  display.showNothing();
  display.rejection = undefined;
  const isUnfit =
    field && canTurn(field) && readCrosshair(field, answer.text).preview?.fits === false;
  display.unfitShip = isUnfit ? { ...answer, pointed: true, entered: false } : undefined;
  return answer.text;
}

function refuseEmptyAnswer(display: Display, field: Field, isDoubledLineEnd = false): void {
  if (isDoubledLineEnd) display.keyboard.dropRepeats();
  else
    display.rejection = [`Nothing is aimed at yet: ${howToAim(field, display.appearance.mouse)}.`];
}
