// `battleship check`: plays the test games on a program, one game on each core.
import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { Exit, exitOn } from "../io/exit";
import { isTerminal, write } from "../io/stdio";
import type { Loop } from "../match/match";
import { formatCommandLine, formatFlags } from "../options/format";
import type { Options } from "../options/parse";
import { chooseGames, inputOf, outputOf } from "./cases";
import { compare } from "./compare";
import type { TestGame } from "./games";
import { formatJson, formatReport, type Result } from "./report";
import { runProgram } from "./run";

const USUAL_SECONDS = 10;
/** A program that is too slow on each of its first so many games is spared the rest. */
const TRIAL_GAMES = 3;
const KEPT_STDERR = 4096;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

export async function check(loop: Loop, options: Options): Promise<Exit> {
  const stopper = new AbortController();
  setMaxListeners(0, stopper.signal);
  // The programs are in process groups of their own, which Ctrl-C does not reach.
  const onSignal = (signal: string): void => stopper.abort(exitOn(signal));
  for (const signal of SIGNALS) process.on(signal, onSignal);
  const showProgress = (text: string): void =>
    void (isTerminal(2) && process.stderr.write(`\r${text}\x1b[K`));

  const games = chooseGames(options);
  const results = await playAll(loop, games, options, stopper, showProgress).finally(() =>
    showProgress(""),
  );
  for (const signal of SIGNALS) process.off(signal, onSignal);
  if (stopper.signal.reason instanceof Exit) return stopper.signal.reason;
  stopper.signal.throwIfAborted();

  const { words, games: count, seed, timeout, loose, missNamesDefender } = options;
  const flags = formatFlags({ games: count, seed, timeout, loose, missNamesDefender });
  const repeat = ({ name }: TestGame): string =>
    formatCommandLine(["battleship", "check", ...flags, "--only", name, "--", ...words]);
  write((options.json ? formatJson : formatReport)(results, repeat));
  return new Exit("done", results.every(({ passed }) => passed) ? 0 : 1);
}

async function playAll(
  loop: Loop,
  games: readonly TestGame[],
  options: Options,
  stopper: AbortController,
  showProgress: (text: string) => void,
): Promise<Result[]> {
  const results = games.map((game): Result => ({ game, verdict: "too slow", passed: false }));
  const queue = games.entries();
  let done = 0;
  let endTrial: (passed: boolean) => void;
  const trial = new Promise<boolean>((resolve) => {
    endTrial = resolve;
  });
  stopper.signal.addEventListener("abort", () => endTrial(false));

  async function work(): Promise<void> {
    for (const [index, game] of queue) {
      if ((index >= TRIAL_GAMES && !(await trial)) || stopper.signal.aborted) return;
      const result = await playOne(loop, game, options, stopper.signal);
      results[index] = result;
      showProgress(`${++done} of ${games.length} games`);
      if (result.verdict !== "too slow" || done === TRIAL_GAMES)
        endTrial(result.verdict !== "too slow");
    }
  }

  showProgress(`0 of ${games.length} games`);
  const workers = Array.from({ length: availableParallelism() }, work);
  await Promise.all(workers.map((worker) => worker.catch((error) => stopper.abort(error))));
  return results;
}

async function playOne(
  loop: Loop,
  game: TestGame,
  options: Options,
  abort: AbortSignal,
): Promise<Result> {
  const { words, timeout = USUAL_SECONDS, loose } = options;
  const [run, expected] = await Promise.all([
    runProgram(words, inputOf(game), timeout, abort),
    outputOf(loop, game, options),
  ]);
  const { verdict, difference } = compare(expected, run);
  const passed = verdict === "exact" || (verdict === "looks only" && loose === true);
  return {
    game,
    verdict,
    difference,
    passed,
    run: { ...run, stdout: "", stderr: run.stderr.slice(0, KEPT_STDERR) },
  };
}
