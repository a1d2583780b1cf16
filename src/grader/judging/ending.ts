// The checks of the win, the final boards and the program's end.
import { boardsOf, hasBoard, hasInHomeworkWords } from "../reading/replies";
import { type Check, checkBoard, checkMessage, HOLDS } from "./checks";
import { finalBoardsIn, isShot, nameOfBoard, type Step } from "./steps";

export function checkWin(step: Step): Check[] {
  const { move, given, stop } = step;
  if (!isShot(move)) return [];
  const situation = `Player ${move.player} wins`;
  if (move.outcome !== "win") {
    // Playing on is no evidence that the program can be won. Only a win that comes too early
    // counts.
    if (!hasInHomeworkWords(given, "win")) return [];
    return [{ situation, credit: "none", subjects: ["win"], difference: { name: "earlyWin" } }];
  }
  const announced = checkMessage(step, "win");
  // A crash on the way to the final boards is charged there alone.
  const ends = stop?.ending === "ends" || (stop !== undefined && finalBoardsIn(step).length < 2);
  if (ends || announced.difference) return [{ situation, ...announced }];
  const difference = { name: "noEnd" } as const;
  return [{ ...announced, situation, credit: "none", subjects: ["ask"], difference }];
}

export function checkFinalBoards(step: Step): Check[] {
  if (step.move?.outcome !== "win") return [];
  const finals = finalBoardsIn(step);
  const due = boardsOf(step.due).slice(-2);
  const isSwapped = hasBoard(finals.slice(0, 1), due[1]) && hasBoard(finals.slice(1), due[0]);
  const outcomes = due.map((board, n) =>
    checkBoard(step, finals.slice(n, n + 1), board, {
      board: nameOfBoard(step, board),
      ifWrong: isSwapped ? "finalOrder" : "final",
      ifMissing: "noFinal",
    }),
  );
  const outcome = outcomes.find(({ credit }) => credit !== "full") ?? HOLDS;
  // If the boards are missing, we do not charge for their heading as well.
  const subjects = finals.length === 0 ? (["board", "final"] as const) : outcome.subjects;
  return [{ situation: `Player ${step.move.player} wins`, ...outcome, subjects }];
}
