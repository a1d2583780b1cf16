// Judges a game without mistakes, reply by reply, for as long as it is on course.
import type { Move } from "../common/games";
import type { Criterion } from "../common/rubric";
import { has, linesOf, numbersIn, partOf, promptOf, type Reply } from "../reading/replies";
import type { Check } from "./checks";
import { MISTAKES, REPLY_CHECKS } from "./criteria";
import { asSlips, type Finding, type Judgement, joined, keyOf } from "./findings";
import { findLostStep } from "./lostStep";
import { slipsIn, slipsInWordsAlone } from "./slips";
import { endsFleet, type Step } from "./steps";

export interface OrdinaryJudgement extends Judgement {
  /** The steps from the start in which the program was playing this game, and the one that left it. */
  readonly followed: readonly Step[];
  /** The first step at which it may have been reading something other than the next move. */
  readonly lostAt?: Step;
}

interface JudgedStep extends Judgement {
  readonly leavesCourse: boolean;
}

type Checked = Check & { readonly criterion: Criterion };

export function judgeOrdinary(
  steps: readonly Step[],
  prompts: ReadonlySet<string>,
): OrdinaryJudgement {
  const judged = judgeWhileOnCourse(steps);
  const followed = steps.slice(0, judged.length);
  const leavesCourse = judged.at(-1)?.leavesCourse === true;
  const lostAt = findLostStep(followed, leavesCourse, prompts);
  if (!lostAt) return { ...joined(judged), followed };

  // Of the reply that ended with the doubtful prompt, only what held can be trusted.
  const at = steps.indexOf(lostAt);
  const held = judged[at]?.findings.filter(({ credit }) => credit === "full") ?? [];
  return {
    ...joined([...judged.slice(0, at), { findings: held, slips: [] }]),
    followed: steps.slice(0, lostAt.showsMove ? at + 1 : at),
    lostAt,
  };
}

/** Up to the step that leaves the game's course, and with it. */
function judgeWhileOnCourse(steps: readonly Step[]): JudgedStep[] {
  const isWelcomeLate = !steps[0] || !has(steps[0].given, "welcome");
  const judged: JudgedStep[] = [];
  for (const step of steps) {
    judged.push(judgeStep(step, isWelcomeLate));
    if (judged.at(-1)?.leavesCourse) break;
  }
  return judged;
}

function judgeStep(step: Step, isWelcomeLate: boolean): JudgedStep {
  const checks = checksOf(step);
  const last = checks.findIndex(({ leavesCourse }) => leavesCourse);
  const leavesCourse = last >= 0;
  const counted = leavesCourse ? checks.slice(0, last + 1) : checks;
  const slips = leavesCourse
    ? slipsInWordsAlone(step.due, withoutFlood(step))
    : slipsIn(step.due, withoutCharged(step, isWelcomeLate));
  return {
    findings: counted.flatMap((check) => findingOf(check, step) ?? []),
    slips: asSlips(slips, step.moves),
    leavesCourse,
  };
}

function checksOf(step: Step): Checked[] {
  const refusal = refusalOf(step);
  if (refusal) {
    return [{ ...refusal, situation: "a good move", verdict: "fails", leavesCourse: true }];
  }
  return Object.entries(REPLY_CHECKS).flatMap(([criterion, checksFor]) =>
    checksFor(step).map((check) => ({ criterion: criterion as Criterion, ...check })),
  );
}

/** If the program did not take the move for what it is, nothing else in its reply can be judged. */
function refusalOf(step: Step): Pick<Checked, "criterion" | "rule"> | undefined {
  const { move, given } = step;
  if (!move || step.isOnCourse || has(given, "hit", "miss", "board")) return undefined;
  const rejection = partOf(given, "invalid");
  const prompt = promptOf(given);
  // A prompt without a number is the same for every move.
  if (rejection || (step.asksAsBefore && numbersIn(prompt).length > 0)) {
    // That is a fault of the check that rejected it. A cell that the other player got is on the board.
    const isOthersToo = ({ phase, text }: Move): boolean =>
      phase === move.phase && text === move.text;
    const isUsed =
      step.moves.slice(0, -1).some(isOthersToo) || /already/i.test(rejection?.text ?? "");
    const takenFor = isUsed ? "repeated" : "off-board";
    return {
      criterion: MISTAKES[`${move.phase} ${takenFor}`].criterion,
      rule: `${move.phase}Allowed`,
    };
  }
  const nextNumber = Number(numbersIn(prompt)[0]);
  const asksForSixth = endsFleet(move) && nextNumber === Number(numbersIn(step.prompt)[0]) + 1;
  return asksForSixth ? { criterion: "prompts", rule: "askShip" } : undefined;
}

function findingOf(check: Checked, { moves, due, given, stop }: Step): Finding | undefined {
  const { criterion, situation, verdict, doubt } = check;
  if (verdict === "no evidence") return undefined;
  if (verdict === "holds") return { criterion, situation, credit: "full" };
  if (verdict === "unsure") return { criterion, situation, credit: "none", doubt };
  const lines = check.board ? {} : { expected: linesOf(due), actual: linesOf(given) };
  const fault = { ...lines, ...check, key: keyOf(stop), moves, stop };
  return { criterion, situation, credit: verdict === "close" ? "half" : "none", fault };
}

/** In endless output, only the homework's own words are surely a message. */
function withoutFlood({ given, stop }: Step): Reply {
  if (stop?.ending !== "flood") return given;
  return { ...given, parts: given.parts.filter(({ knownBy }) => knownBy === "words") };
}

/** What costs points of logic is no slip as well: a late welcome, an early win, a prompt after the end. */
function withoutCharged({ move, given, due, stop }: Step, isWelcomeLate: boolean): Reply {
  const isCharged = (kind: string): boolean => {
    if (kind === "welcome") return isWelcomeLate;
    if (kind === "ask") return move?.outcome === "win" && !stop;
    return (kind === "hit" || kind === "miss" || kind === "win") && !has(due, kind);
  };
  return { ...given, parts: given.parts.filter(({ kind }) => !isCharged(kind)) };
}
