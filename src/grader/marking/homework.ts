// The test games as the homework itself plays them, which is what a program is held against.
import type { Loop } from "../../match/match";
import { repliesTo } from "../common/cases";
import type { TestGame } from "../common/games";
import type { Played } from "../java/trial";
import { type Evidence, judgeGames } from "../judging/judge";
import { type ReadGame, readGames } from "../reading/readGames";

export interface Homework {
  readonly games: readonly ReadGame[];
  /** What a right program shows: every case of every criterion. */
  readonly evidence: Evidence;
}

/** Each reading of MISSED! is worked out once, when it is first needed. */
export function createHomework(
  loop: Loop,
  games: readonly TestGame[],
): (missNamesDefender: boolean) => Promise<Homework> {
  const readings = new Map<boolean, Promise<Homework>>();
  return (missNamesDefender) => {
    const reading = readings.get(missNamesDefender) ?? play(loop, games, missNamesDefender);
    readings.set(missNamesDefender, reading);
    return reading;
  };
}

async function play(
  loop: Loop,
  tests: readonly TestGame[],
  missNamesDefender: boolean,
): Promise<Homework> {
  const played: Played[] = [];
  for (const game of tests) {
    played.push({
      game,
      outputs: await repliesTo(loop, game, { missNamesDefender }),
      errorOutputs: [],
      pauseKeys: [],
      ending: "ends",
      place: "",
      exception: "",
      hasClosedInput: false,
    });
  }
  const games = readGames(played);
  return { games, evidence: judgeGames(games, games) };
}
