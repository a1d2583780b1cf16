// A program that counts from 1 throughout is played in its own numbers. It loses the criteria for the
// board's edges, and its other faults are then found as in any program.
import type { Move, TestGame } from "../common/games";
import { HINT } from "../common/messages";
import type { Criterion } from "../common/rubric";
import type { Finding } from "../judging/findings";
import { type Evidence, withInput } from "../judging/judge";
import { faultAt } from "../judging/steps";
import { hasZero, type PlayMore } from "./counting";
import { type HomeworkFor, readAndJudge, type Seen } from "./seen";

const EDGE_CRITERIA: readonly Criterion[] = ["ship-off-board", "shot-off-board"];
/** The index of the step after Player 1's first ship. */
const FIRST_SHIP = 1;
const LARGEST_INT = 2 ** 31 - 1;

/** `usual` is what the games in the homework's numbers showed. */
export async function seeInOwnNumbers(
  usual: Seen,
  playMore: PlayMore,
  homeworkFor: HomeworkFor,
): Promise<Seen | undefined> {
  const charged = chargeFor(usual.evidence);
  const games = usual.homework.games.map(({ game }) => countedFromOne(game));
  const tried = charged.length > 0 ? await playMore(games) : undefined;
  if (!tried) return undefined;
  const seen = await readAndJudge(tried, homeworkFor);
  const findings = seen.findings.map(
    (finding): Finding =>
      EDGE_CRITERIA.includes(finding.criterion) ? { ...finding, credit: "none" } : finding,
  );
  return { ...seen, findings: [...charged, ...findings] };
}

function countedFromOne({ name, moves }: TestGame): TestGame {
  const plusOne = (number: string): string => String(Math.min(Number(number) + 1, LARGEST_INT));
  const inOwnNumbers = (move: Move): Move => ({
    ...move,
    text: move.text.replace(/-?\d+/g, plusOne),
    isFromOne: true,
  });
  return { name, moves: moves.map(inOwnNumbers) };
}

/** The one fault, for each of its criteria. It shows at a first ship that has a 0. */
function chargeFor({ games }: Evidence): Finding[] {
  const game = games.find(
    ({ played, steps }) => played.isOrdinary && hasZero(steps[FIRST_SHIP]?.move),
  );
  const step = game?.steps[FIRST_SHIP];
  if (!game || !step) return [];
  return EDGE_CRITERIA.map((criterion) => {
    const difference = { name: "fromOne", hint: HINT.fromOne } as const;
    const fault = { ...faultAt(step, criterion, difference), stop: step.stop };
    return withInput({ criterion, situation: "counting", credit: "none", fault }, game.played);
  });
}
