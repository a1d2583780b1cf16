// The checks of the welcome and of placing ships.
import { HIDING_LINES } from "../../io/plain";
import { countOf } from "../../rules/wording";
import { SHIPS } from "../common/games";
import { isFiveByFive } from "../reading/boards";
import { partOf, seemsToHave } from "../reading/replies";
import { type Check, checkBoard, checkMessage, HOLDS, isUnread } from "./checks";
import { endsFleet, isShot, nameOfBoard, type Step } from "./steps";

/** This many blank lines still hide a board on most screens. */
const NEARLY_ENOUGH_BLANKS = 50;

export function checkLocationBoard(step: Step): Check[] {
  const { move, due, given } = step;
  if (!endsFleet(move)) return [];
  const expected = partOf(due, "board");
  const board = nameOfBoard(step, expected);
  const actual = partOf(given, "board");
  const rows = actual?.rows;
  const isMisshapen = rows && !isFiveByFive(rows) && !isUnread(step, actual);
  if ((rows && step.isFlipped) || isMisshapen) {
    const name = step.isFlipped ? "rowFirst" : "size";
    const difference = { name, board, expected: expected?.text, actual: actual?.text } as const;
    return [{ situation: board, credit: "none", subjects: ["board"], difference }];
  }
  const names = { board, ifWrong: "location", ifMissing: "noLocation" } as const;
  return [{ situation: board, ...checkBoard(step, given.parts, expected, names) }];
}

export function checkHiding(step: Step): Check[] {
  if (!endsFleet(step.move)) return [];
  const blanks = blanksAfterBoard(step);
  const situation = `Player ${step.move.player}`;
  if (blanks >= HIDING_LINES.length) return [{ situation, ...HOLDS }];
  const difference = {
    name: "hiding",
    expected: countOf(HIDING_LINES.length, "blank line"),
    actual: countOf(blanks, "blank line"),
    isDescribed: true,
  } as const;
  const credit = blanks >= NEARLY_ENOUGH_BLANKS ? "half" : "none";
  return [{ situation, credit, subjects: ["hiding"], difference }];
}

/** The longest run of blank lines. A line of the program's own in that run does not break it. */
function blanksAfterBoard({ given: { parts, blanksAfter } }: Step): number {
  let most = 0;
  let run = 0;
  for (const { kind, text, blanksBefore } of parts.slice(parts.findIndex(({ rows }) => rows) + 1)) {
    // A line of nothing but terminal codes has no text, and is blank on the screen.
    run += blanksBefore + Number(text === "");
    most = Math.max(most, run);
    if (kind !== "other" && kind !== "aside") run = 0;
  }
  return Math.max(most, run + blanksAfter);
}

export function checkWelcome(step: Step): Check[] {
  return step.move ? [] : [{ situation: "welcome", ...checkMessage(step, "welcome") }];
}

/**
 * A missing prompt is a fault, but we can still follow the game if the program plays on rightly.
 */
export function checkShipPrompt({ move, given }: Step): Check[] {
  const isLastShip = move?.number === SHIPS;
  if (isShot(move) || (isLastShip && move.player === 2)) return [];
  const situation = `Player ${isLastShip ? 2 : (move?.player ?? 1)}`;
  if (seemsToHave(given, "ask")) return [{ situation, ...HOLDS }];
  return [{ situation, credit: "none", subjects: ["ask"], difference: { name: "noShipPrompt" } }];
}
