// The checks of a shot: its result, the history after it, and whose turn comes next.
import { otherSeat } from "../../rules/game";
import type { Move } from "../common/games";
import {
  boardsOf,
  has,
  numbersIn,
  type Part,
  partOf,
  playersIn,
  promptOf,
  saysPlainly,
} from "../reading/replies";
import { type Check, checkBoard, checkMessage, type Outcome, unsureOf } from "./checks";
import { endsFleet, finalBoardsIn, isShot, type Step } from "./steps";

const WHO_FIRES: Outcome = { verdict: "unsure", doubt: "nothing shows whose turn it is" };

export function checkResult(step: Step): Check[] {
  const { move } = step;
  if (!isShot(move)) return [];
  const kind = move.outcome === "miss" ? "miss" : "hit";
  const situation = `Player ${move.player}'s ${kind}`;
  return [{ situation, rule: kind, ...outcomeOfResult(step, move, kind) }];
}

function outcomeOfResult(step: Step, move: Move, kind: "hit" | "miss"): Outcome {
  const { given } = step;
  const opposite = partOf(given, kind === "miss" ? "hit" : "miss");
  const drawsOpposite = signAtShot(step, move) === (kind === "miss" ? "X" : "O");
  // Where the message and the board disagree, only one of them is wrong, and the game goes on.
  const hasWrongResult = (drawsOpposite && !partOf(given, kind)) || (opposite && !step.showsMove);
  if (hasWrongResult) return { verdict: "fails", leavesCourse: true, ...boardIfSilent(step) };
  // Beside the right message, "Player 1 missed:" may head a score.
  if (opposite) return has(given, kind) ? unsureOf(opposite) : { verdict: "fails" };
  const printsNothing = !has(given, "hit", "miss", "board");
  return { leavesCourse: step.isCutShort && printsNothing, ...checkMessage(step, kind) };
}

/** The boards of a reply to a shot, without the final ones. */
function historiesIn(step: Step): Part[] {
  const finals = finalBoardsIn(step);
  return boardsOf(step.given).filter((board) => !finals.includes(board));
}

function signAtShot(step: Step, { text }: Move): string | undefined {
  const [row = 0, column = 0] = text.split(" ").map(Number);
  return historiesIn(step)[0]?.rows?.[row]?.[column];
}

/** Where no plain message shows a wrong result, the report shows the board. */
function boardIfSilent({ given, due }: Step): Partial<Outcome> {
  if (saysPlainly(given, "hit", "miss")) return {};
  const [expected, actual] = [due, given].map((reply) => partOf(reply, "board")?.text);
  return { board: "The board after that shot", expected, actual };
}

export function checkHistory(step: Step): Check[] {
  const { move, due } = step;
  if (!isShot(move)) return [];
  const board = `Player ${move.player}'s target history`;
  const outcome = checkBoard(step, historiesIn(step), partOf(due, "board"), board);
  // After the last hit no ship is left to give away, so a board with ships would pass too.
  if (move.outcome === "win" && outcome.verdict === "holds") return [];
  return [{ situation: `${board} after a ${move.outcome}`, rule: "history", ...outcome }];
}

export function checkTurns(step: Step): Check[] {
  const { move, stop } = step;
  const beginsBattle = endsFleet(move) && move.player === 2;
  if (!move || move.outcome === "win" || !(beginsBattle || isShot(move))) return [];
  const shooter = String(otherSeat(move.player));
  const situation = `Player ${shooter}`;
  if (stop) {
    const rule = beginsBattle && stop.ending === "ends" ? "battle" : "turns";
    return [{ situation, rule, verdict: "fails", leavesCourse: true }];
  }
  const outcome = checkShooter(step, shooter);
  // That Player 1 fires first does not yet show that turns alternate.
  if (beginsBattle && outcome.verdict === "holds") return [];
  return [{ situation, rule: "turns", ...outcome }];
}

/** A prompt with the wrong number is only a slip of wording, if the right player then fires. */
function checkShooter(step: Step, shooter: string): Outcome {
  const prompt = promptOf(step.given);
  const named = playersIn(prompt)[0] ?? numbersIn(prompt)[0];
  if (named === shooter && !step.asksAsBefore) return { verdict: "holds" };
  const namesOtherPlainly = prompt?.knownBy === "words" && named !== shooter;
  switch (step.nextShooter()) {
    case "right":
      return { verdict: "holds" };
    case "unseen":
      return { verdict: "no evidence" };
    case "either":
      return { verdict: "no evidence", leavesCourse: true };
    case "wrong":
      return {
        verdict: "fails",
        leavesCourse: true,
        ...(namesOtherPlainly ? {} : nextBoardOf(step)),
      };
    case "unknown":
      if (namesOtherPlainly) return { verdict: "fails", leavesCourse: true };
      return { ...(prompt ? unsureOf(prompt) : WHO_FIRES), leavesCourse: true };
  }
}

/** Only the next shot's board shows who fired it. */
function nextBoardOf({ next }: Step): Partial<Outcome> {
  const [expected, actual] = [next?.due, next?.given].map(
    (reply) => reply && partOf(reply, "board")?.text,
  );
  return { showedAt: next?.move, board: "The board after that later move", expected, actual };
}
