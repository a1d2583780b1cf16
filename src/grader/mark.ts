// From a submission's sources to its mark, with the faults that cost it points.

import type { Loop } from "../match/match";
import { otherSeat } from "../rules/game";
import { countOf } from "../rules/wording";
import { outputOf } from "./cases";
import { gradingGames } from "./games";
import { groupBy } from "./groups";
import type { Jdk } from "./jdk";
import { type Fault, type Judged, judgeGame } from "./judge";
import { type Answer, readAnswer } from "./reading";
import { CRITERION_NAMES, type Criterion, type Rubric } from "./rubric";
import type { Source } from "./submission";
import { SUBMISSION_SECONDS, tryProgram } from "./trial";

export interface Score {
  readonly criterion: Criterion;
  readonly points: number;
  readonly most: number;
  /** Why it has less than the most. */
  readonly why: string;
}

export interface Mark {
  readonly scores: readonly Score[];
  /** Each distinct one, logic first. */
  readonly faults: readonly Fault[];
  readonly sources: readonly Source[];
  /** What stopped the marking or cut it short, and on further lines the compiler's words. */
  readonly note: string;
}

export type Marker = (sources: readonly Source[], abort: AbortSignal) => Promise<Mark>;

export const NONE = "there is none";
const SYNTAX: readonly Criterion[] = ["for", "do-while", "printBattleShip"];

export function createMarker(loop: Loop, jdk: Jdk, rubric: Rubric): Marker {
  const games = gradingGames();
  const readings: Promise<Map<string, Answer[]>>[] = [];

  async function answersOf(missNamesDefender: boolean): Promise<Map<string, Answer[]>> {
    const answers = new Map<string, Answer[]>();
    for (const game of games) {
      const parts = (await outputOf(loop, game, { missNamesDefender })).split(
        /(?<=(?:location|column):\n)/,
      );
      answers.set(
        game.name,
        parts.map((answer) => readAnswer(answer, false)),
      );
    }
    return answers;
  }

  return async (sources, abort) => {
    if (sources.length === 0) return unmarked(rubric, "There is no .java file.");
    const running = tryProgram(jdk, sources, games, abort);
    readings[0] ??= answersOf(false);
    const trial = await running;
    if ("error" in trial) {
      return {
        ...unmarked(
          rubric,
          trial.error ? `It does not compile.\n${trial.error}` : "It has no main method.",
        ),
        sources,
      };
    }
    // Either reading of MISSED! is right, so a program is held to the one that it mostly follows.
    const misses = trial.played.flatMap(({ game, answers }) =>
      game.moves.flatMap(({ outcome, player }, n) =>
        outcome === "miss" ? answers[n + 1]?.match(/\d/)?.[0] === String(otherSeat(player)) : [],
      ),
    );
    const namesDefender = 2 * misses.filter(Boolean).length > misses.length;
    if (namesDefender) readings[1] ??= answersOf(true);
    const expected = await readings[Number(namesDefender)];
    const judged: Judged = {
      held: new Set(SYNTAX.filter((name) => trial.syntax.includes(name))),
      faults: [],
    };
    for (const played of trial.played)
      judgeGame(played, expected?.get(played.game.name) ?? [], judged);
    if (trial.played.some(({ answers }) => answers.length > 2)) judged.held.add("wording");

    const faults = distinct(judged.faults);
    const scores = CRITERION_NAMES.map((name) =>
      scoreFor(name, rubric[name], judged.held.has(name), faults),
    );
    const note = trial.isOutOfTime
      ? `After ${SUBMISSION_SECONDS} s, only ${trial.played.length} of ${games.length} games were played.`
      : "";
    return { scores, faults, sources, note };
  };
}

export function unmarked(rubric: Rubric, note: string): Mark {
  const scores = CRITERION_NAMES.map((criterion) => ({
    criterion,
    points: 0,
    most: rubric[criterion],
    why: "not marked",
  }));
  return { scores, faults: [], sources: [], note };
}

export function totalOf({ scores }: Mark, part: "points" | "most"): number {
  return Math.round(100 * scores.reduce((sum, score) => sum + score[part], 0)) / 100;
}

function scoreFor(
  criterion: Criterion,
  most: number,
  hasHeld: boolean,
  faults: readonly Fault[],
): Score {
  const count = faults.filter((fault) => fault.criterion === criterion).length;
  const score = (points: number, why: string): Score => ({ criterion, points, most, why });
  if (!hasHeld && SYNTAX.includes(criterion)) return score(0, NONE);
  if (!hasHeld && (count === 0 || criterion === "wording")) return score(0, "no game got this far");
  if (criterion === "wording")
    return score(Math.max(0, most - count), count > 0 ? countOf(count, "slip") : "");
  if (count === 0) return score(most, "");
  return hasHeld ? score(most / 2, "in some cases only") : score(0, "in no case");
}

/** Of faults that are alike, the one that takes the fewest moves to see. */
function distinct(faults: readonly Fault[]): Fault[] {
  const shortestFirst = faults.toSorted((a, b) => (a.moves?.length ?? 0) - (b.moves?.length ?? 0));
  const alike = groupBy(shortestFirst, ({ criterion, rule, key }) => [criterion, rule, key].join());
  const firsts = [...alike.values()].map(([first]) => first);
  return CRITERION_NAMES.flatMap((name) => firsts.filter(({ criterion }) => criterion === name));
}
