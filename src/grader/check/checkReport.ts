// The results of `check`, as words for a student and as Gradescope's results.json.
import { countOf } from "../../rules/wording";
import { cutShort, describeMove, labelled, quote } from "../common/explanation";
import type { TestGame } from "../common/games";
import { groupBy } from "../common/groups";
import type { Run } from "../common/run";
import type { Assessment, Line, Mismatch, Verdict } from "./compare";
import { hintFor, moveBefore, ruleBroken } from "./diagnosis";

const STDERR_LINES = 6;
const STACK_FRAMES = 2;
/** The `-1` of "Index -1 out of bounds". */
const VARYING_NUMBER = /-?\d+/g;
/** `\tat Battleship.main(Battleship.java:9)` */
const FRAME = /^\s+at /;
/** A frame in Java's or Node's own code. */
const SYSTEM_FRAME = /^\s+at (java\.base\/|.*\(node:)/;

/** It holds no part of a program's output, so that memory stays flat. */
export interface Result {
  readonly name: string;
  readonly verdict: Verdict;
  /** The same for games that one fault spoils. */
  readonly cause: string;
  readonly explanation: readonly string[];
}

export type Passes = (result: Result) => boolean;

/** `repeat` is the command that plays this game again. With no `run`, it was not tried. */
export function resultOf(
  game: TestGame,
  assessment: Assessment,
  repeat: string,
  run?: Run,
): Result {
  const { name } = game;
  const { verdict, mismatch } = assessment;
  if (verdict === "exact") return { name, verdict, cause: "", explanation: ["exact"] };
  const move = mismatch && moveBefore(mismatch, game.moves);
  const stderr = endOf(run?.stderr ?? "");
  const neverBegan = verdict === "crashed" && run?.stdout === "";
  const rule = run && !neverBegan ? ruleBroken(mismatch, move, run) : undefined;
  const explanation = labelled({
    Verdict: describeVerdict(verdict, run),
    Rule: rule,
    Move: move && describeMove(move),
    ...(mismatch && showMismatch(mismatch)),
    stderr,
    Hint: run && hintFor(mismatch, move, run),
    Repeat: repeat,
  });
  // A program that just stops is grouped by where or how it stopped, and any other by its rule.
  const justStopped = !mismatch?.actual && (verdict === "too slow" || stderr.length > 0);
  const line = stderr.find((each) => FRAME.test(each));
  const howItStopped = `${verdict} ${line ?? stderr.join().replace(VARYING_NUMBER, "")}`;
  const cause = rule && !justStopped ? rule : howItStopped;
  // A slice would keep the program's whole output in memory. A clone keeps only what we need.
  return structuredClone({ name, verdict, cause, explanation });
}

export function formatReport(results: readonly Result[], passes: Passes): string {
  const failed = results.filter((result) => !passes(result));
  const causes = [...groupBy(failed, ({ cause }) => cause)].flatMap(([, spoiled], index, all) => [
    `Cause ${index + 1} of ${all.length} spoils ${countOf(spoiled.length, "game")}, such as ${spoiled[0].name}`,
    ...spoiled[0].explanation.map((line) => `  ${line}`),
    "",
  ]);
  const byVerdict = groupBy(results, ({ verdict }) => verdict);
  const verdicts = [...byVerdict].map(([name, all]) => `${all.length} ${name}`).join(", ");
  const onlyLooks = failed.length > 0 && failed.every(({ verdict }) => verdict === "looks only");
  const total = `${results.length - failed.length} of ${countOf(results.length, "game")} passed.`;
  const advice = onlyLooks ? " With --loose, all would." : "";
  return [...causes, `Verdicts: ${verdicts}.`, total + advice, ""].join("\n");
}

export function formatJson(results: readonly Result[], passes: Passes): string {
  const tests = results.map((result) => ({
    name: result.name,
    score: Number(passes(result)),
    max_score: 1,
    output: result.explanation.join("\n"),
  }));
  return `${JSON.stringify({ tests }, undefined, 2)}\n`;
}

/** The last lines, where the exception is. Of a stack trace, only the program's first frames. */
function endOf(stderr: string): string[] {
  let frames = 0;
  const lines = stderr.split(/\r?\n/).filter((line) => {
    if (SYSTEM_FRAME.test(line) || line.trim() === "") return false;
    frames = FRAME.test(line) ? frames + 1 : 0;
    return frames <= STACK_FRAMES;
  });
  return lines.slice(-STDERR_LINES).map((line) => cutShort(line).replaceAll("\t", "  "));
}

function describeVerdict(verdict: Verdict, run: Run | undefined): string {
  if (!run) return "too slow: not played, because it has a kind of move on which the program hangs";
  const how = typeof run.status === "number" ? "with exit code" : "killed by";
  if (verdict === "crashed") return `crashed, ${how} ${run.status}`;
  if (verdict === "endless output") return "endless output: over 1 MiB";
  return verdict === "looks only" ? "different in looks only" : verdict;
}

function showMismatch({ kind, expected, actual }: Mismatch): Record<string, string> {
  if (kind === "ending") {
    return {
      Expected: `${quote(" \n")} after the last mark`,
      Actual: `${quote(actual?.raw ?? "")} after it`,
    };
  }
  const show = (line: Line | undefined): string => {
    if (!line) return "(the end of the output)";
    const quoted = `${quote(line.raw)} (line ${line.number})`;
    const isOfBlanks = kind === "hiding" || kind === "blank lines";
    return isOfBlanks ? `${countOf(line.blanksBefore, "blank line")}, then ${quoted}` : quoted;
  };
  return { Expected: show(expected), Actual: show(actual) };
}
