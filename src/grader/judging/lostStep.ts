// Where a program may have been asking for something other than a move, and took our move for that.
import { has, promptOf } from "../reading/replies";
import type { Step } from "./steps";

/** It met a word where it wanted a number, or a line in another form than `2 3`. */
const MISREAD_INPUT = /InputMismatchException|NumberFormatException/;

/** The prompts, in any words, at which a program has been seen to take a move. */
export function promptsSeenToWork(steps: readonly Step[]): string[] {
  const missed = steps.findIndex(missesMove);
  const inStep = missed < 0 ? steps : steps.slice(0, missed);
  return inStep.filter(({ isOnCourse }) => isOnCourse).map(promptShapeOf);
}

/** A doubtful prompt matters only if a move then fails to show, or the game `leavesCourse`. */
export function findLostStep(
  steps: readonly Step[],
  leavesCourse: boolean,
  prompts: ReadonlySet<string>,
): Step | undefined {
  /** The first doubtful one of the steps before `end`, since the last sign of being in step. */
  function doubtBefore(end: number): Step | undefined {
    const before = steps.slice(0, end);
    const lastInStep = before.findLastIndex(({ showsMove }) => showsMove);
    return before.slice(Math.max(0, lastInStep)).find((step) => isDoubtful(step, prompts));
  }
  const missed = steps.findIndex((step, n) => missesMove(step) && doubtBefore(n) !== undefined);
  if (missed >= 0) return doubtBefore(missed);
  return leavesCourse ? doubtBefore(steps.length) : undefined;
}

/** A fleet or a shot should show in this reply, and does not. */
function missesMove({ due, showsMove }: Step): boolean {
  return has(due, "board") && !showsMove;
}

function isDoubtful(step: Step, prompts: ReadonlySet<string>): boolean {
  if (step.stop) return MISREAD_INPUT.test(step.stop.exception);
  const asksForMove = promptOf(step.given)?.knownBy === "words" || prompts.has(promptShapeOf(step));
  return !asksForMove && step.move?.outcome !== "win";
}

/** With the phase of the move that is due. A program that asks in silence has an empty prompt. */
function promptShapeOf({ given, due }: Step): string {
  return `${promptOf(due)?.shape} ${promptOf(given)?.shape ?? ""}`;
}
