// `battleship check`: plays the test games on a program, and compares its output byte for byte.
import { Exit } from "../../io/exit";
import { write } from "../../io/stdio";
import type { Loop } from "../../match/match";
import { formatCommandLine, formatFlags } from "../../options/format";
import type { Options } from "../../options/parse";
import { Misuse } from "../../options/values";
import { chooseGames, inputOf, outputOf } from "../common/cases";
import type { TestGame } from "../common/games";
import { createHangs } from "../common/hangs";
import { runProgram } from "../common/run";
import { untilSignal, workThrough } from "../common/workers";
import { formatJson, formatReport, type Passes, type Result, resultOf } from "./checkReport";
import { compare } from "./compare";

const USUAL_SECONDS = 10;

export async function check(loop: Loop, options: Options): Promise<Exit> {
  const { words, games: count, seed, timeout, loose, missNamesDefender, jobs } = options;
  if (/\.java$/i.test(words[0] ?? "")) {
    const instead = formatCommandLine(["battleship", "grade", ...words.slice(0, 1)]);
    throw new Misuse(`check takes a command; to mark a source file, write: ${instead}`);
  }
  const flags = formatFlags({ games: count, seed, timeout, loose, missNamesDefender });
  const hangs = createHangs();

  async function play(game: TestGame, abort: AbortSignal): Promise<Result> {
    const only = ["--only", game.name];
    const repeat = formatCommandLine(["battleship", "check", ...flags, ...only, "--", ...words]);
    if (hangs.firstIn(game) >= 0) return resultOf(game, { verdict: "too slow" }, repeat);
    const [run, expected] = await Promise.all([
      runProgram(words, inputOf(game), { seconds: timeout ?? USUAL_SECONDS, abort }),
      outputOf(loop, game, options),
    ]);
    if (run.cut === "too slow") hangs.note([], game.moves);
    else hangs.note(game.moves, []);
    return resultOf(game, compare(expected, run), repeat, run);
  }

  const results = await untilSignal((abort) =>
    workThrough(chooseGames(options), { thing: "game", jobs, abort }, play),
  );
  if (results instanceof Exit) return results;
  const passes: Passes = ({ verdict }) =>
    verdict === "exact" || (verdict === "looks only" && loose === true);
  write((options.json ? formatJson : formatReport)(results, passes));
  return new Exit("done", results.every(passes) ? 0 : 1);
}
