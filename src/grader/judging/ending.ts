// The checks of the win, the final boards and the program's end.
import { boardsOf, partOf, saysPlainly } from "../reading/replies";
import { type Check, checkBoard, checkMessage } from "./checks";
import { finalBoardsIn, isShot, type Step } from "./steps";

export function checkWin(step: Step): Check[] {
  const { move, stop } = step;
  if (!isShot(move)) return [];
  const check = { situation: `Player ${move.player} wins`, rule: "win" } as const;
  if (move.outcome !== "win") return checkNoWinYet(step).map((early) => ({ ...check, ...early }));
  if (floodsInPlaceOfWin(step)) return [{ ...check, verdict: "fails", leavesCourse: true }];
  const announced = checkMessage(step, "win");
  const hasFinalBoards = finalBoardsIn(step).length === 2;
  if (announced.verdict !== "holds") {
    // It plays on, or has crashed on the way here.
    const isNoWin = !partOf(step.given, "win") && !hasFinalBoards;
    return [{ ...check, ...announced, leavesCourse: isNoWin && stop?.ending !== "ends" }];
  }
  // A crash on the way to the final boards is charged there alone.
  const ends = stop?.ending === "ends" || (stop !== undefined && !hasFinalBoards);
  return [{ ...check, rule: "end", verdict: ends ? "holds" : "fails" }];
}

/** Endless output is no message, even where one is due. */
function floodsInPlaceOfWin({ given, stop }: Step): boolean {
  const line = partOf(given, "win");
  if (stop?.ending !== "flood" || line?.knownBy !== "place") return false;
  return given.parts.filter(({ shape }) => shape === line.shape).length > 1;
}

/** That a game goes on is too little to show that it can be won, so only a failure is a finding. */
function checkNoWinYet({
  given,
  stop,
  isOnCourse,
}: Step): Pick<Check, "verdict" | "leavesCourse">[] {
  const saysWin = saysPlainly(given, "win");
  const showsFinalBoards = boardsOf(given).length > 2;
  const isOver = stop?.ending === "ends" || (!isOnCourse && (saysWin || showsFinalBoards));
  return isOver || saysWin ? [{ verdict: "fails", leavesCourse: isOver }] : [];
}

export function checkFinalBoards(step: Step): Check[] {
  if (step.move?.outcome !== "win") return [];
  const finals = finalBoardsIn(step);
  const outcomes = boardsOf(step.due)
    .slice(-2)
    .map((due, n) =>
      checkBoard(step, finals.slice(n, n + 1), due, `Player ${n + 1}'s final board`),
    );
  const firstWrong = outcomes.find(({ verdict }) => verdict !== "holds") ?? { verdict: "holds" };
  return [{ ...firstWrong, situation: `Player ${step.move.player} wins`, rule: "final" }];
}
