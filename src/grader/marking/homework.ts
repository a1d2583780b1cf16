// The test games as our own game plays them. A student's program is compared with these.
import type { Loop } from "../../match/match";
import { repliesTo } from "../common/cases";
import type { TestGame } from "../common/games";
import { groupBy } from "../common/groups";
import type { Played } from "../java/trial";
import { type Evidence, judgeGames } from "../judging/judge";
import { type ReadGame, readGames } from "../reading/readGames";

export interface Homework {
  readonly games: readonly ReadGame[];
  /** How many parts of the game a right program prints. */
  readonly partsPrinted: number;
  /** How the games try each criterion. One that is about the source is not here. */
  readonly tries: ReadonlyMap<string, readonly Try[]>;
}

export interface Try {
  /** Such as "Player 2's miss". */
  readonly situation: string;
  readonly game: TestGame;
}

/**
 * `PLAYER n MISSED!` may name either player. We play the games for each when it is first needed.
 */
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
      wasWaiting: false,
      hasClosedInput: false,
    });
  }
  const games = readGames(played);
  const evidence = judgeGames(games, games);
  return { games, partsPrinted: evidence.printed.size, tries: triesIn(evidence) };
}

function triesIn({ games }: Evidence): Homework["tries"] {
  const all = games.flatMap(({ played: { game }, findings }) =>
    findings.map(({ criterion, situation }) => ({ criterion, situation, game })),
  );
  return groupBy(all, ({ criterion }) => criterion);
}
