// The rules in words: for the help, and for why an answer will not do.
import type { Rules } from "../../rules/board";
import { formatCell, rowLetter } from "../../rules/coordinates";
import type { Game, Seat } from "../../rules/game";
import { lengthsOf } from "../../rules/houseRules";
import type { Refusal } from "../../rules/moves";
import { SWITCHES, switchesOn } from "../../rules/switches";
import { countOf } from "../../rules/wording";

export function aboutRules(rules: Rules, isLive: boolean): string[] {
  const { fleet, lettered, rows, columns } = rules;
  const sizes = lettered ? `of ${lengthsOf(rules).join(", ")} cells` : "one cell each";
  const placingFirst = switchesOn(rules).toReversed(); // The last switch is about placing.
  const sentences = [
    `Each player hides ${countOf(fleet.length, "ship")} (${sizes}) on a ${rows}x${columns} board.`,
    "You fire in turn, and the first to sink the other's fleet wins.",
    ...placingFirst.map((name) => `${SWITCHES[name].rule}.`),
    ...(rules.apart && isLive ? ["A ~ marks water beside a sunk ship, and takes no shot."] : []),
    "A mistake never costs a turn.",
  ];
  const forms = lettered
    ? "A cell is like B4, and a ship like B4 across, B4 down or B4-B6."
    : "A cell is its row and column, like 2 3.";
  return [sentences.join(" "), forms];
}

/** None if the game's own message says it all. `placer` is set while a ship is asked for. */
export function explainRefusal(
  game: Game,
  placer: Seat | undefined,
  refusal: Refusal,
): string | undefined {
  const { rules } = game;
  const { name, length = 1 } = (placer && rules.fleet[game.fleets[placer].length]) || {};
  const shipName = (index: number): string => rules.fleet[index]?.name ?? `ship ${index + 1}`;
  switch (refusal.reason) {
    case "unreadable":
      return length > 1 ? "write a ship like B4 across, B4 down or B4-B6" : formOfCell(rules);
    case "not-a-line":
      return "diagonal; a ship lies in one row or column";
    case "wrong-length":
      return `that is ${countOf(refusal.length, "cell")}; the ${name} needs ${length}`;
    case "off-board":
      if (!refusal.isPartlyOn) return offTheEdge(rules);
      return `the ${name}, of ${length} cells, would run off the board`;
    case "overlap":
      return `your ${shipName(refusal.other)} is there`;
    case "touching":
      return `that would touch your ${shipName(refusal.other)}`;
    case "too-many":
      return `that is ${refusal.cells} cells; you have ${countOf(refusal.shots, "shot")}`;
    case "twice":
      return `${formatCell(rules, refusal.cell)} is there twice`;
    case "known-water":
      return `${formatCell(rules, refusal.cell)} is beside a sunk ship, and ships never touch`;
    case "already-fired": {
      const { cell, hit } = refusal.shot;
      return `your earlier shot at ${formatCell(rules, cell)} was a ${hit ? "hit" : "miss"}`;
    }
    case "nothing-to-undo":
    case "no-room":
      return undefined;
    default:
      // The compiler refuses a reason that has no case above.
      return refusal satisfies never;
  }
}

/** On a lettered board, a Cyrillic or Greek letter can look just like the right one. */
export function explainLetter(answer: string): string | undefined {
  const [letter] = /[^\P{L}\p{Script=Latin}\p{Script=Common}]/u.exec(answer) ?? [];
  return letter && `${letter} is not a Latin letter; switch your keyboard's layout`;
}

function formOfCell({ lettered }: Rules): string {
  return lettered ? "write a letter and a number, like B4" : "write a row and a column, like 2 3";
}

function offTheEdge({ lettered, rows, columns }: Rules): string {
  if (!lettered) return `off the edge; rows and columns are 0 to ${rows - 1}`;
  return `off the edge; rows are A to ${rowLetter(rows - 1)}, columns 1 to ${columns}`;
}
