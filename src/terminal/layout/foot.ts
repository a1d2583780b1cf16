// The last two lines of a game's window: the words such as `help`, and the prompt. They stand in one
// place on every page, so that no word moves under the mouse pointer.
import type { Size } from "../device/screen";
import type { Appearance } from "../device/style";
import { columnsFor, fitBoards } from "../drawing/panels";
import type { Frame } from "./frame";

const LEAST_LEFT = 2;

/** Where those lines begin: below the first board, as it stands for most of the game. */
export function footLeft({ firstBoard: panel }: Frame, size: Size, appearance: Appearance): number {
  if (!panel) return LEAST_LEFT;
  // A board that has an owner is placed alone, but is one of two in the battle.
  const panels = panel.owner ? [panel, { ...panel, active: false }] : [panel];
  const { view, scale } = fitBoards({ title: "", panels }, size, appearance);
  return columnsFor(view.panels, scale, size.columns - 1).lefts[0] ?? LEAST_LEFT;
}
