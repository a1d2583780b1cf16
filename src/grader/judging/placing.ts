// The checks of the welcome and of placing ships.
import { HIDING_LINES } from "../../io/plain";
import { countOf } from "../../rules/wording";
import { SHIPS, SIZE } from "../common/games";
import { has, partOf, promptOf } from "../reading/replies";
import { type Check, checkBoard, checkMessage } from "./checks";
import { endsFleet, type Step } from "./steps";

/** This many blank lines still hide a board on most screens. */
const NEARLY_ENOUGH_BLANKS = 50;

export function checkLocationBoard(step: Step): Check[] {
  const { move, due, given } = step;
  if (!endsFleet(move)) return [];
  const board = `Player ${move.player}'s location board`;
  const check = { ...checkBoard(step, given.parts, partOf(due, "board"), board), situation: board };
  const rows = partOf(given, "board")?.rows;
  if (step.isFlipped) return [{ ...check, rule: "rowFirst", verdict: "fails" }];
  const isMisshapen = rows && (rows.length !== SIZE || rows.some((row) => row.length !== SIZE));
  if (isMisshapen) return [{ ...check, rule: "size", verdict: "fails" }];
  return [{ ...check, rule: "location" }];
}

export function checkHiding(step: Step): Check[] {
  if (!endsFleet(step.move)) return [];
  const blanks = blanksAfterBoard(step);
  const check = { situation: `Player ${step.move.player}`, rule: "hiding" } as const;
  if (blanks >= HIDING_LINES.length) return [{ ...check, verdict: "holds" }];
  return [
    {
      ...check,
      verdict: blanks >= NEARLY_ENOUGH_BLANKS ? "close" : "fails",
      expected: countOf(HIDING_LINES.length, "blank line"),
      actual: countOf(blanks, "blank line"),
      isDescribed: true,
      leavesCourse: step.isCutShort && step.stop?.ending !== "ends",
    },
  ];
}

/** The most in a row. A line of the program's own among them takes none away. */
function blanksAfterBoard({ given: { parts, blanksAfter } }: Step): number {
  let most = 0;
  let run = 0;
  for (const { kind, blanksBefore } of parts.slice(parts.findIndex(({ rows }) => rows) + 1)) {
    run += blanksBefore;
    most = Math.max(most, run);
    if (kind !== "other" && kind !== "aside") run = 0;
  }
  return Math.max(most, run + blanksAfter);
}

export function checkPrompts(step: Step): Check[] {
  const { move } = step;
  if (!move) {
    const welcome = checkMessage(step, "welcome");
    const leavesCourse = welcome.verdict !== "holds" && step.isCutShort;
    return [
      { ...welcome, situation: "welcome", rule: "welcome", leavesCourse },
      asksForShip(step, 1, "askShip"),
    ];
  }
  if (move.phase === "shot") return [];
  if (move.number < SHIPS) return [asksForShip(step, move.player, "askShip")];
  return move.player === 1 ? [asksForShip(step, 2, "call")] : [];
}

/** A program that asks without a word is still in the game, if it plays on as it should. */
function asksForShip(step: Step, player: number, rule: "askShip" | "call"): Check {
  const { move, given, isOnCourse } = step;
  const check = { situation: `Player ${player}`, rule };
  const isMidFleet = move !== undefined && !endsFleet(move);
  const endsFleetEarly = isMidFleet && has(given, "call", "board") && !isOnCourse;
  if (promptOf(given) && !step.stop && !endsFleetEarly) return { ...check, verdict: "holds" };
  return { ...check, verdict: "fails", leavesCourse: !isOnCourse };
}
