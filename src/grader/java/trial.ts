// What a submission does in each test game.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { inputOf } from "../common/cases";
import type { TestGame } from "../common/games";
import { createHangs } from "../common/hangs";
import type { Source } from "../handins/submission";
import type { Jdk } from "./jdk";

/** For all of one submission's games, which as a rule need about two seconds. */
export const SUBMISSION_SECONDS = 75;

/** "asks" is a read after the last move that it was given. */
type Ending = "ends" | "asks" | "crash" | "hang" | "flood";

/** One game as a program played it. */
export interface Played {
  readonly game: TestGame;
  /** What it printed before its first read, and then after each move that it read. */
  readonly answers: readonly string[];
  readonly ending: Ending;
  /** Where it crashed or hung, as FILE:LINE. */
  readonly place: string;
  readonly exception: string;
  readonly hasClosedInput: boolean;
}

/** `error` is the compiler's words, or empty if there is no main. */
export type Trial =
  { error: string } | { syntax: string[]; played: Played[]; isOutOfTime: boolean };

/** Plays the games on a submission, which is compiled in a folder of its own. */
export async function tryProgram(
  jdk: Jdk,
  sources: readonly Source[],
  games: readonly TestGame[],
  abort: AbortSignal,
): Promise<Trial> {
  const cwd = mkdtempSync(join(jdk.scratch, "work-"));
  mkdirSync(join(cwd, "classes"));
  const hangs = createHangs();
  const played = [] as Played[];
  let program = sources.map(({ name, text }) => ["source", name, text]);
  let seconds = SUBMISSION_SECONDS;
  let left = games;
  let syntax: string[] | undefined;

  // A hang costs its JVM, and the games that are left go on in another.
  while (left.length > 0 && seconds >= 1 && !abort.aborted) {
    const lines = [...program, ...left.map((game) => ["game", inputOf(game)])];
    const { reports, took } = await jdk.run(lines, { cwd, abort, seconds });
    seconds -= took;
    if (!syntax) {
      const [kind, text = "The compiler did not finish.", found = ""] = reports.shift() ?? [];
      if (kind !== "compiled") return { error: text };
      program = [["main", text]];
      syntax = found.split(" ");
    }
    const hasDied = reports.length < left.length && reports.at(-1)?.[0] !== "hang" && seconds >= 1;
    if (hasDied) reports.push(["crash", "", "the JVM itself ended", "", ""]);
    for (const [n, game] of left.slice(0, reports.length).entries()) {
      const [how, place = "", exception = "", closed, ...answers] = reports[n] ?? [];
      const ending = how as Ending;
      played.push({ game, answers, ending, place, exception, hasClosedInput: closed === "true" });
      const at = ending === "hang" ? Math.max(0, answers.length - 2) : answers.length - 1;
      hangs.note(game.moves.slice(0, at), ending === "hang" ? game.moves.slice(at, at + 1) : []);
    }
    // A game stops short of a move that is known to hang it.
    left = left.slice(reports.length).flatMap((game) => {
      const at = hangs.firstIn(game);
      return at === 0 ? [] : { ...game, moves: at < 0 ? game.moves : game.moves.slice(0, at) };
    });
  }
  rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
  return { syntax: syntax ?? [], played, isOutOfTime: left.length > 0 };
}
