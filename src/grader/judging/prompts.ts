// Whether a program's prompt asks for the move that the grader types next.
import { SHIPS } from "../common/games";
import { clearlyHas, hasInHomeworkWords, numbersIn, playersIn, promptOf } from "../reading/replies";
import { endsFleet, isAtBothFleets, isShot, type Step, showsMove } from "./steps";

/** Pairs of a homework's prompt and a prompt at which the program was seen to take that move. */
export type WorkingPrompts = ReadonlySet<string>;

/**
 * Collects the prompts of these games without mistakes, up to the last step that proves that the
 * program took its moves as we meant them.
 */
export function workingPromptsIn(games: readonly (readonly Step[])[]): WorkingPrompts {
  return new Set(
    games.flatMap((steps) => {
      const unshown = steps.findIndex(isOutOfStep);
      const inStep = unshown < 0 ? steps : steps.slice(0, unshown);
      const proof = inStep.findLastIndex((step) => isProof(step, steps));
      return steps.slice(0, Math.max(0, proof)).map(pairOf);
    }),
  );
}

/** It is the homework's own prompt for that ship or player, or it has been seen to work. */
export function asksForNextMove(step: Step, working: WorkingPrompts): boolean {
  const given = promptOf(step.given);
  const due = promptOf(step.due);
  if (given?.text === due?.text || working.has(pairOf(step))) return true;
  const isSame = (read: typeof playersIn): boolean => String(read(given)) === String(read(due));
  return given?.knownBy === "words" && isSame(numbersIn) && isSame(playersIn);
}

function isOutOfStep(step: Step): boolean {
  return isShot(step.move) ? !showsMove(step) : hasInHomeworkWords(step.given, "hit", "miss");
}

/** A miss proves little, since most cells are water for both players. */
function isProof(step: Step, steps: readonly Step[]): boolean {
  // Even a wrong board shows that five ships were taken, if no board came before the first five.
  const firstBoard = steps.findIndex(({ given }) => clearlyHas(given, "board"));
  if (endsFleet(step.move) && clearlyHas(step.given, "board") && firstBoard === SHIPS) return true;
  return (
    !clearlyHas(step.due, "miss") && showsMove(step) && !(isShot(step.move) && isAtBothFleets(step))
  );
}

/** A program that asks in silence has an empty prompt. */
function pairOf({ given, due }: Step): string {
  return `${promptOf(due)?.text}${promptOf(given)?.text ?? ""}`;
}
