// From a submission's sources to its mark, with the faults that cost it points.
import type { Loop } from "../../match/match";
import { otherSeat } from "../../rules/game";
import { countOf } from "../../rules/wording";
import { outputOf } from "../common/cases";
import { gradingGames, type TestGame } from "../common/games";
import { groupBy } from "../common/groups";
import type { Source } from "../handins/submission";
import type { Jdk } from "../java/jdk";
import { type Played, SUBMISSION_SECONDS, tryProgram } from "../java/trial";
import { type Fault, judgeGame } from "./judge";
import { partOf, playersIn, type Reply, readReply } from "./reading";
import { CRITERION_NAMES, type Criterion, type Rubric } from "./rubric";

export interface Score {
  readonly criterion: Criterion;
  readonly points: number;
  readonly most: number;
  /** Why it has less than the most. */
  readonly why: string;
}

export interface Grade {
  readonly scores: readonly Score[];
  /** Each distinct one, logic first. */
  readonly faults: readonly Fault[];
  readonly sources: readonly Source[];
  /** What stopped the marking or cut it short, and on further lines the compiler's words. */
  readonly note: string;
}

export type Marker = (sources: readonly Source[], abort: AbortSignal) => Promise<Grade>;

const AFTER_PROMPT = /(?<=(?:location|column):\n)/;
export const NONE = "there is none";
const SYNTAX: readonly Criterion[] = ["for", "do-while", "printBattleShip"];

export function createMarker(loop: Loop, jdk: Jdk, rubric: Rubric): Marker {
  const games = gradingGames();
  /** The homework's answers, for each reading of MISSED! that has been needed. */
  const readings: Promise<Map<string, Reply[]>>[] = [];
  function expectedFor(missNamesDefender: boolean): Promise<Map<string, Reply[]>> {
    const reading =
      readings[Number(missNamesDefender)] ?? answersTo(games, loop, missNamesDefender);
    readings[Number(missNamesDefender)] = reading;
    return reading;
  }

  return async (sources, abort) => {
    if (sources.length === 0) return unmarked(rubric, "There is no .java file.");
    const running = tryProgram(jdk, sources, games, abort);
    // The usual reading is worked out while the JVM starts.
    void expectedFor(false);
    const trial = await running;
    if ("error" in trial) {
      const note = trial.error ? `It does not compile.\n${trial.error}` : "It has no main method.";
      return { ...unmarked(rubric, note), sources };
    }
    const { played, syntax, isOutOfTime } = trial;
    const expected = await expectedFor(namesDefender(played));
    const held = new Set(SYNTAX.filter((name) => syntax.includes(name)));
    if (played.some(({ answers }) => answers.length > 2)) held.add("wording");
    const all = played.flatMap((each) => judgeGame(each, expected.get(each.game.name) ?? [], held));
    const faults = distinct(all);
    const scores = CRITERION_NAMES.map((name) =>
      scoreFor(name, rubric[name], held.has(name), faultsOf({ faults }, name).length),
    );
    const late = `After ${SUBMISSION_SECONDS} s, only ${played.length} of ${games.length} games were played.`;
    return { scores, faults, sources, note: isOutOfTime ? late : "" };
  };
}

/** By each game's name. */
async function answersTo(games: TestGame[], loop: Loop, missNamesDefender: boolean) {
  const answers = new Map<string, Reply[]>();
  for (const game of games) {
    const output = await outputOf(loop, game, { missNamesDefender });
    const parts = output.split(AFTER_PROMPT).map((answer) => readReply(answer, false));
    answers.set(game.name, parts);
  }
  return answers;
}

/** Either reading of MISSED! is right, so a program is held to the one that it mostly follows. */
function namesDefender(played: readonly Played[]): boolean {
  const misses = played.flatMap(({ game, answers }) =>
    game.moves.flatMap(({ outcome, player }, n) => {
      if (outcome !== "miss") return [];
      const miss = partOf(readReply(answers[n + 1] ?? "", false), "miss");
      return playersIn(miss).startsWith(String(otherSeat(player)));
    }),
  );
  return 2 * misses.filter(Boolean).length > misses.length;
}

export function unmarked(rubric: Rubric, note: string): Grade {
  const none = { points: 0, why: "not marked" };
  const scores = CRITERION_NAMES.map((name) => ({ ...none, criterion: name, most: rubric[name] }));
  return { scores, faults: [], sources: [], note };
}

export function faultsOf({ faults }: Pick<Grade, "faults">, criterion: Criterion): Fault[] {
  return faults.filter((fault) => fault.criterion === criterion);
}

export function totalOf({ scores }: Grade, part: "points" | "most"): number {
  return Math.round(100 * scores.reduce((sum, score) => sum + score[part], 0)) / 100;
}

function scoreFor(criterion: Criterion, most: number, hasHeld: boolean, faults: number): Score {
  const score = (points: number, why: string): Score => ({ criterion, points, most, why });
  if (!hasHeld && SYNTAX.includes(criterion)) return score(0, NONE);
  const isReached = hasHeld || (faults > 0 && criterion !== "wording");
  if (!isReached) return score(0, "no game got this far");
  if (faults === 0) return score(most, "");
  if (criterion === "wording") return score(Math.max(0, most - faults), countOf(faults, "slip"));
  return hasHeld ? score(most / 2, "in some cases only") : score(0, "in no case");
}

/** Of faults that are alike, the one that takes the fewest moves to see. */
function distinct(faults: readonly Fault[]): Fault[] {
  const shortestFirst = faults.toSorted((a, b) => (a.moves?.length ?? 0) - (b.moves?.length ?? 0));
  const alike = groupBy(shortestFirst, ({ criterion, rule, key }) => [criterion, rule, key].join());
  const firsts = [...alike.values()].map(([first]) => first);
  return CRITERION_NAMES.flatMap((name) => faultsOf({ faults: firsts }, name));
}
