// A question on a board or a page: one answer, edited by keys and clicks.
import { inputEnded } from "../../io/failure";
import type { Question } from "../../io/io";
import type { Cell } from "../../rules/board";
import type { News, View } from "../../rules/view";
import type { Key, Mouse } from "../device/keys";
import { type Field, fieldOf } from "../layout/aiming";
import type { Asking } from "../layout/frame";
import { howToAim } from "../layout/hints";
import { firstAfter, isForScrolling } from "../layout/scrolling";
import type { Display, Shown } from "./display";
import { type Answer, edit } from "./edit";

type Asked = Omit<Shown, "asking"> & { readonly asking: Asking };

const POINTER_ON_SHIP: News = {
  phrases: [{ text: "The mouse pointer shows where a ship is.", tone: "warning" }],
};

/** The answer, as it was typed. */
export async function askOnBoard(
  display: Display,
  question: Question,
  view: View,
): Promise<string> {
  const { curtain, lastClick } = display;
  const { prompt, awaited, commands = [], buttons } = question;
  const field = fieldOf(view);
  let answer: Answer = { text: "" };
  let scroll = 0;

  const uncovered = (): Asked => ({
    view,
    asking: { prompt, commands, buttons, answer: answer.text },
    lastClick,
    scroll,
  });
  const mustClick = (): boolean => isPointerOnShip(display, question, uncovered());

  function current(): Asked {
    const cover = curtain.cover();
    if (cover) return { ...cover, lastClick, scroll };
    return mustClick() ? askingForClick(uncovered()) : uncovered();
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
    if (key.name === "enter" && answer.text.trim() === "" && mustClick()) return { text: "" };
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

  // The game's rejection would say to press Enter.
  if (mustClick()) display.rejection = undefined;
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

/**
 * Whether the fleet would be hidden with the pointer on a ship, for the other player to see. Only
 * the owner's own click counts. Otherwise the warning itself would be a clue.
 */
function isPointerOnShip(display: Display, { placer }: Question, asked: Asked): boolean {
  const { view } = asked;
  const pointer = display.lastClick;
  const isHandingOver = placer !== undefined && view.secret && !view.target;
  if (!isHandingOver || pointer?.by !== placer) return false;
  const cell = display.layOut(asked).cellAt(pointer);
  return cell !== undefined && view.panels[0]?.grid[cell.row]?.[cell.column] === "@";
}

/** To click the button, the player must move the pointer. */
function askingForClick({ view, asking, ...rest }: Asked): Asked {
  return {
    ...rest,
    view: { ...view, news: [...(view.news ?? []), POINTER_ON_SHIP] },
    asking: { ...asking, prompt: `Click "${view.buttons?.[0]?.label}"` },
  };
}

function refuseEmptyAnswer(display: Display, field: Field, isDoubledLineEnd = false): void {
  if (isDoubledLineEnd) display.keyboard.dropRepeats();
  else
    display.rejection = [`Nothing is aimed at yet: ${howToAim(field, display.appearance.mouse)}.`];
}
