// Judges a game without mistakes, reply by reply, as far as it is on course.
import type { Criterion } from "../common/rubric";
import { partOf } from "../reading/replies";
import type { Check } from "./checks";
import type { Cause, Departure } from "./course";
import type { ReplyCriterion } from "./criteria";
import { checkFinalBoards, checkWin } from "./ending";
import { type Difference, type Finding, type GameJudgement, joined } from "./findings";
import { checkHistory, checkResult, checkTurns } from "./firing";
import { checkHiding, checkLocationBoard, checkShipPrompt, checkWelcome } from "./placing";
import { slipsAt } from "./slips";
import { faultAt, type Step } from "./steps";

type Checker = (step: Step) => Check[];
type Checks = readonly (readonly [Criterion, Checker])[];

/** The checks of what a reply tells. The compiler refuses a criterion that has no check. */
const TELLING = listOf<Exclude<ReplyCriterion, "turns">>({
  prompts: checkWelcome,
  "location-board": checkLocationBoard,
  "blank-lines": checkHiding,
  "hit-and-miss": checkResult,
  "target-history": checkHistory,
  win: checkWin,
  "final-boards": checkFinalBoards,
});
/** The checks of what it then asks for. */
const ASKING = listOf<"prompts" | "turns">({ prompts: checkShipPrompt, turns: checkTurns });

function listOf<Name extends Criterion>(checks: Record<Name, Checker>): Checks {
  return Object.entries(checks) as [Name, Checker][];
}

/** The `steps` end with that of the `departure`, if there is one. */
export function judgeOrdinary(steps: readonly Step[], departure?: Departure): GameJudgement {
  // A late welcome is charged at the start, so it must not be a slip where it appears.
  const atStart = steps
    .slice(0, 1)
    .flatMap((step) => findingsAt(step, [["prompts", checkWelcome]]));
  const onCourse = steps
    .filter((step) => step !== departure?.step)
    .map((step) => {
      const findings = findingsAt(step, [...TELLING, ...ASKING]);
      return { findings, slips: slipsAt(step, [...atStart, ...findings]) };
    });
  if (!departure) return joined(onCourse);
  const last = judgeDeparture(departure);
  return { ...joined([...onCourse, last]), ending: last.ending };
}

function findingsAt(step: Step, checks: Checks): Finding[] {
  return checks.flatMap(([criterion, check]) =>
    // This runs for every check of every move, where a rest pattern would be slow.
    check(step).map(({ situation, credit, subjects, doubt, difference }) => ({
      criterion,
      situation,
      credit,
      subjects,
      doubt,
      fault: difference && faultAt(step, criterion, difference),
    })),
  );
}

/** What was right before the game left its course counts, and the cause is the only fault. */
function judgeDeparture({ step, cause }: Departure): GameJudgement {
  const told = findingsAt(step, TELLING);
  // New words before a stop may be the message that is due. Otherwise they may be part of the fault.
  const held = told.filter(({ credit, doubt }) => credit === "full" && (!doubt || step.stop));
  if (typeof cause === "string") return { findings: held, slips: [] };
  const { criterion } = cause;
  const fault = { ...faultAt(step, criterion, differenceOf(cause, step)), stop: step.stop };
  const subjects = ["ask", "call"] as const;
  const finding = { criterion, situation: "off course", credit: "none", fault, subjects } as const;
  // Only wrong words count as slips here. Any other difference may come from the fault itself.
  const slips = slipsAt(step, [...told, finding]).filter(({ name }) => name === "words");
  return { findings: [...held, finding], slips, ending: finding };
}

function differenceOf({ name, shownBy }: Cause, step: Step): Difference {
  if (!shownBy) return { name };
  const expected = partOf(shownBy.due, "board")?.text;
  const actual = partOf(shownBy.given, "board")?.text;
  if (shownBy === step) return { name, board: "The board after that shot", expected, actual };
  return {
    name,
    showedAt: shownBy.move,
    board: "The board after that later move",
    expected,
    actual,
  };
}
