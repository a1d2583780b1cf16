// Compiles a submission in a scratch folder, and plays the games on it through GradingRunner.java.

import { execFile, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Failure } from "../io/failure";
import { inputOf } from "./cases";
import type { TestGame } from "./games";
import { createHangs } from "./hangs";
import { type Limits, runProgram } from "./run";
import type { Source } from "./submission";

const RUNNER = "GradingRunner";
const LEAST_JDK = 11;
/** For all of one submission's games, which as a rule need about two seconds. */
export const SUBMISSION_SECONDS = 75;
const MAX_REPORT_BYTES = 16 * 1024 * 1024;
const JVM_FLAGS =
  "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow -Xmx256m -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US -Djava.awt.headless=true".split(
    " ",
  );

/** One game as a program played it. */
export interface Played {
  readonly game: TestGame;
  /** What it printed before its first read, and then after each move that it read. */
  readonly answers: readonly string[];
  /** "asks" is a read after the last move that it was given. */
  readonly ending: "ends" | "asks" | "crash" | "hang" | "flood";
  /** Where it crashed or hung, as FILE:LINE, and on a second line the exception. */
  readonly detail: string;
  readonly hasClosedInput: boolean;
}

/** `error` is the compiler's words, or empty if there is no main. */
export type Trial =
  { error: string } | { syntax: string[]; played: Played[]; isOutOfTime: boolean };

export interface Jdk {
  run(sources: readonly Source[], games: readonly TestGame[], abort: AbortSignal): Promise<Trial>;
  close(): void;
}

/** For `many` submissions the runner is compiled first. For one, starting from its source is quicker. */
export function openJdk(many: boolean): Jdk {
  // No setting of the grader's may change a mark.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/JAVA.*OPTIONS|^CLASSPATH$/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), LC_ALL: "C.UTF-8" };
  const modules = spawnSync("java", ["--list-modules"], { env, encoding: "utf8" }).stdout;
  if (!(Number(/^jdk\.compiler@(\d+)/m.exec(modules)?.[1]) >= LEAST_JDK)) {
    throw new Failure(`grade needs a JDK, ${LEAST_JDK} or newer, and found none on the PATH`, 2);
  }
  const scratch = mkdtempSync(join(tmpdir(), "battleship-grade-"));
  const runner = join(scratch, `${RUNNER}.java`);
  copyFileSync(join(__dirname, `${RUNNER}.java`), runner);
  let compiled: Promise<unknown> | undefined;

  async function start(
    fromSource: boolean,
    lines: string[][],
    limits: Limits,
  ): Promise<string[][]> {
    if (!fromSource)
      compiled ??= promisify(execFile)(
        "java",
        ["-m", "jdk.compiler/com.sun.tools.javac.Main", "-nowarn", runner],
        { env },
      );
    if (!fromSource) await compiled;
    const command = ["java", ...JVM_FLAGS, ...(fromSource ? [runner] : ["-cp", scratch, RUNNER])];
    const input = lines.map((fields) =>
      fields.map((field) => Buffer.from(field).toString("base64")).join(" "),
    );
    const { stdout } = await runProgram(command, input.join("\n"), {
      ...limits,
      env,
      maxBytes: MAX_REPORT_BYTES,
    });
    const reports = stdout
      .split(/\r?\n/)
      .slice(0, -1)
      .filter((line) => line.startsWith("@@"));
    return reports.map((line) =>
      line
        .slice(2)
        .split(" ")
        .map((field) => Buffer.from(field, "base64").toString()),
    );
  }

  async function run(
    sources: readonly Source[],
    games: readonly TestGame[],
    abort: AbortSignal,
  ): Promise<Trial> {
    const cwd = mkdtempSync(join(scratch, "work-"));
    mkdirSync(join(cwd, "classes"));
    const [hangs, played] = [createHangs(), [] as Played[]];
    let program = sources.map(({ name, text }) => ["source", name, text]);
    let [seconds, left] = [SUBMISSION_SECONDS, games];
    let syntax: string[] | undefined;
    // A hang costs its JVM, and the games that are left go on in another.
    while (left.length > 0 && seconds >= 1 && !abort.aborted) {
      const lines = [...program, ...left.map((game) => ["game", inputOf(game)])];
      const onTick = (passed: number): void => {
        seconds -= passed;
      };
      const reports = await start(!many && !syntax, lines, { cwd, abort, seconds, onTick });
      if (!syntax) {
        const [kind, text = "The compiler did not finish.", found = ""] = reports.shift() ?? [];
        if (kind !== "compiled") return { error: text };
        [program, syntax] = [[["main", text]], found.split(" ")];
      }
      const hasHung = reports.at(-1)?.[1] === "hang";
      const isCutOff = reports.length < left.length && !hasHung && seconds >= 1;
      if (isCutOff) reports.push(["game", "crash", "\nthe JVM itself ended", "", ""]);
      for (const [n, game] of left.slice(0, reports.length).entries()) {
        const [, ending, detail = "", closed, ...answers] = reports[n] ?? [];
        played.push({
          game,
          answers,
          ending: ending as Played["ending"],
          detail,
          hasClosedInput: closed === "true",
        });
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

  return { run, close: () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }) };
}
