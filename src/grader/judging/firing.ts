// The checks of a shot: its result, the history after it, and whose turn comes next.
import { otherSeat } from "../../rules/game";
import { partOf, seemsToHave } from "../reading/replies";
import { type Check, checkBoard, checkMessage, doubtAbout, HOLDS } from "./checks";
import { historiesIn, isShot, nameOfBoard, resultsOf, type Step } from "./steps";

export function checkResult(step: Step): Check[] {
  const { move, given } = step;
  if (!isShot(move)) return [];
  const { right, wrong } = resultsOf(move);
  const situation = `Player ${move.player}'s ${right}`;
  const opposite = partOf(given, wrong);
  if (!opposite) return [{ situation, ...checkMessage(step, right) }];
  // If the right message is there too, a line like "Player 1 missed:" may just begin a score.
  if (seemsToHave(given, right))
    return [{ situation, ...HOLDS, doubt: doubtAbout(opposite, `a ${right}`) }];
  const name = right === "hit" ? "hitAsMiss" : "missAsHit";
  return [{ situation, credit: "none", subjects: [right, wrong], difference: { name } }];
}

export function checkHistory(step: Step): Check[] {
  const { move, due } = step;
  if (!isShot(move)) return [];
  const expected = partOf(due, "board");
  const board = nameOfBoard(step, expected);
  const names = { board, ifWrong: "history", ifMissing: "noHistory" } as const;
  const outcome = checkBoard(step, historiesIn(step), expected, names);
  // After the fifth hit, every ship is an X. So this board cannot show that ships are kept hidden.
  if (move.outcome === "win" && outcome.credit === "full") return [];
  return [{ situation: `${board} after a ${move.outcome}`, ...outcome }];
}

/** If the turn had not passed, course.ts would have ended the game here. So this check holds. */
export function checkTurns({ move }: Step): Check[] {
  if (!isShot(move) || move.outcome === "win") return [];
  return [{ situation: `Player ${otherSeat(move.player)}`, ...HOLDS }];
}
