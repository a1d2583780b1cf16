// Judges a game without mistakes, reply by reply, for as long as it is on course.
import { RULE } from "../common/messages";
import type { Criterion } from "../common/rubric";
import { has, messagesOf, numbersIn, partOf, promptOf, shapeOf } from "../reading/replies";
import { type Check, endsFleet, MISTAKES, REPLY_CHECKS } from "./criteria";
import { asSlips, type Finding, type Judgement, keyOf, type Problem } from "./findings";
import { slipsIn, slipsInWordsAlone } from "./slips";
import { type Step, showsMove } from "./steps";

export interface OrdinaryJudgement extends Judgement {
  /** The steps from the start in which the program was playing this game, and the one that left it. */
  readonly followed: readonly Step[];
  /** The first step at which it may have been reading something other than the next move. */
  readonly lostAt?: Step;
}

type Checked = Check & { readonly criterion: Criterion };

/** It met a word where it wanted a number, or a line in another form than `2 3`. */
const MISREAD_INPUT = /InputMismatchException|NumberFormatException/;
const ROW = /\b(row|x)\b/i;
const COLUMN = /\b(col|column|y)\b/i;

/** The prompts, in any words, at which a program has been seen to take a move. */
export function promptsSeenToWork(steps: readonly Step[]): string[] {
  const missed = steps.findIndex(missesMove);
  const inStep = missed < 0 ? steps : steps.slice(0, missed);
  return inStep.filter(({ isOnCourse }) => isOnCourse).map(promptShapeOf);
}

/** A fleet or a shot should show in this reply, and does not. */
function missesMove({ given, due }: Step): boolean {
  return has(due, "board") && !showsMove(given, due);
}

export function judgeOrdinary(steps: readonly Step[], prompts: Set<string>): OrdinaryJudgement {
  const judged: Judgement[] = [];
  const isWelcomeLate = !steps[0] || !has(steps[0].given, "welcome");
  /** The first step since the last sign of being in step, whose prompt may not be for a move. */
  let doubtFrom: number | undefined;
  let hasLeftCourse = false;

  for (const [n, step] of steps.entries()) {
    if (showsMove(step.given, step.due)) doubtFrom = undefined;
    const isDoubtConfirmed = doubtFrom !== undefined && missesMove(step);
    const asksForMove = prompts.has(promptShapeOf(step)) || looksLikeMovePrompt(step);
    const isWon = step.move?.outcome === "win";
    const isInDoubt = step.stop ? MISREAD_INPUT.test(step.stop.exception) : !asksForMove && !isWon;
    if (isInDoubt) doubtFrom ??= n;

    const { findings, isOffCourse } = judgeStep(step);
    const problems = isOffCourse
      ? slipsInWordsAlone(step.due, step.given)
      : slipsOf(step, isWelcomeLate);
    const slips = asSlips(problems, step.moves);
    judged.push({ findings, slips });
    hasLeftCourse = isOffCourse || isDoubtConfirmed;
    if (hasLeftCourse) break;
  }

  if (!hasLeftCourse || doubtFrom === undefined) {
    return { ...joined(judged), followed: steps.slice(0, judged.length) };
  }
  // Of the reply that ended with the doubtful prompt, only what held can be trusted.
  const lostAt = steps[doubtFrom];
  const held = judged[doubtFrom]?.findings.filter(({ credit }) => credit === "full") ?? [];
  const sure = joined([...judged.slice(0, doubtFrom), { findings: held, slips: [] }]);
  return {
    ...sure,
    followed: steps.slice(0, showsMove(lostAt?.given, lostAt?.due) ? doubtFrom + 1 : doubtFrom),
    lostAt,
  };
}

function joined(judged: readonly Judgement[]): Judgement {
  return {
    findings: judged.flatMap(({ findings }) => findings),
    slips: judged.flatMap(({ slips }) => slips),
  };
}

function judgeStep(step: Step): { findings: Finding[]; isOffCourse: boolean } {
  const findings: Finding[] = [];
  const endsGame = step.move?.outcome === "win" && step.stop?.ending === "ends";
  for (const check of checksOf(step)) {
    const counts = check.holds ? !check.earnsNothing : !check.isUndecided;
    if (counts) findings.push(findingOf(check, step));
    // A program that stops too soon is charged only for the first thing that it left out.
    const stopsHere = step.stop && !endsGame && !isPrintedAnyway(check, step);
    if (!check.holds && (check.isFatal || stopsHere)) return { findings, isOffCourse: true };
  }
  return { findings, isOffCourse: false };
}

/** A wrong board or a wrong result was printed, so the program did not stop for that. */
function isPrintedAnyway({ criterion, board, actual }: Checked, { given }: Step): boolean {
  if (criterion === "hit-and-miss") return has(given, "hit", "miss", "board");
  return board !== undefined && actual !== undefined && criterion !== "final-boards";
}

function checksOf(step: Step): Checked[] {
  const refusal = refusalOf(step);
  if (refusal) return [{ ...refusal, situation: "a good move", holds: false, isFatal: true }];
  return Object.entries(REPLY_CHECKS).flatMap(([criterion, checksFor]) =>
    checksFor(step).map((check) => ({ ...check, criterion: criterion as Criterion })),
  );
}

/** If the program did not take the move for what it is, nothing else in its reply can be judged. */
function refusalOf(step: Step): { criterion: Criterion; rule: string } | undefined {
  const { move, given } = step;
  if (!move || has(given, "hit", "miss", "board")) return undefined;
  const rejection = partOf(given, "invalid");
  const prompt = promptOf(given);
  const asksAgain = numbersIn(prompt).length > 0 && prompt?.text === step.prompt?.text;
  // A word such as "taken", or a prompt that never changes, is not enough alone.
  const signs = [rejection !== undefined, asksAgain && move.phase === "ship", !step.isOnCourse];
  if (signs.filter(Boolean).length >= 2) {
    // That is a fault of the check that rejected it.
    const takenFor = /already/i.test(rejection?.text ?? "") ? "repeated" : "off-board";
    const { criterion } = MISTAKES[`${move.phase} ${takenFor}`];
    return { criterion, rule: RULE[`${move.phase}Allowed`] };
  }
  if (step.isOnCourse) return undefined;
  const nextNumber = Number(numbersIn(prompt)[0]);
  const asksForSixth = endsFleet(move) && nextNumber === Number(numbersIn(step.prompt)[0]) + 1;
  return asksForSixth ? { criterion: "prompts", rule: RULE.askShip } : undefined;
}

function findingOf(check: Checked, { moves, due, given, stop }: Step): Finding {
  const { criterion, situation, rule, board } = check;
  if (check.holds) return { criterion, situation, credit: "full" };
  if (check.isUnclear) return { criterion, situation, credit: "none" };
  const expected = check.expected ?? messagesOf(due);
  const actual = board ? check.actual : (check.actual ?? messagesOf(given));
  const fault = { criterion, rule, key: keyOf(stop), board, expected, actual, moves, stop };
  return { criterion, situation, credit: check.isClose ? "half" : "none", fault };
}

function slipsOf({ move, due, given, stop }: Step, isWelcomeLate: boolean): Problem[] {
  // A late welcome costs points of `prompts`, and what follows the end points of `win`.
  const isCharged = (kind: string): boolean =>
    (kind === "welcome" && isWelcomeLate) || (kind === "ask" && move?.outcome === "win" && !stop);
  const parts = given.parts.filter(({ kind }) => !isCharged(kind));
  return slipsIn(due, { ...given, parts });
}

/** With the phase of the move that is due. A program that asks in silence has an empty prompt. */
function promptShapeOf({ given, due }: Step): string {
  const prompt = promptOf(given);
  const duePrompt = promptOf(due);
  return `${duePrompt && shapeOf(duePrompt)} ${prompt ? shapeOf(prompt) : ""}`;
}

/** It has a ship's or a player's number, and does not ask for a row or a column alone. */
function looksLikeMovePrompt({ given }: Step): boolean {
  const text = promptOf(given)?.text ?? "";
  const isAboutMove = /ship|hit|row|location|coordinate/i.test(text);
  return isAboutMove && /\d/.test(text) && ROW.test(text) === COLUMN.test(text);
}
