// The mouse pointer stays when a fleet is hidden, and may show the other player where a ship is. We
// know only where it last clicked, so we can ask its owner to move it, but must not insist.
import type { Question } from "../../io/io";
import type { Display, Shown } from "./display";

const MOVE_POINTER = "Move the mouse pointer off your ships, then press Enter again.";
/** An Enter that comes sooner than this after another is doubled or held. */
const DOUBLED_MILLISECONDS = 500;
/** A held key may first repeat later than that, but then it repeats again within this time. */
const REPEAT_MILLISECONDS = 150;

/** Takes each Enter that gives no answer. Resolves to whether that Enter may go through. */
export function createPointerGuard(
  display: Display,
  question: Question,
  current: () => Shown,
): () => Promise<boolean> {
  const { keyboard } = display;
  let lastEnter: number | undefined;

  async function isHeld(): Promise<boolean> {
    await keyboard.rest(REPEAT_MILLISECONDS);
    return keyboard.peek()?.name === "enter";
  }

  return async () => {
    if (!wouldShowShip(display, question, current())) return true;
    const isSecond =
      lastEnter !== undefined && performance.now() - lastEnter > DOUBLED_MILLISECONDS;
    if (isSecond && !(await isHeld())) return true;
    lastEnter = performance.now();
    display.rejection = [MOVE_POINTER];
    return false;
  };
}

/** Only the owner's own click counts. Otherwise the warning itself would be a clue. */
function wouldShowShip(display: Display, { placer }: Question, shown: Shown): boolean {
  const { view } = shown;
  const pointer = display.lastClick;
  const isHandingOver = placer !== undefined && view.secret && !view.target;
  if (!isHandingOver || pointer?.by !== placer) return false;
  const cell = display.layOut(shown).cellAt(pointer);
  return cell !== undefined && view.panels[0]?.grid[cell.row]?.[cell.column] === "@";
}
