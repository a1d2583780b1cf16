// Results as words for a student, and as Gradescope's results.json.
import { printable } from "../io/failure";
import { countOf } from "../rules/wording";
import type { Difference, Finding, Line } from "./compare";
import type { Entry, TestGame } from "./games";
import { hintFor, moveBefore, ruleBroken } from "./rules";
import type { Run } from "./run";

const SHOWN_LENGTH = 160;
const STDERR_LINES = 6;
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

export interface Result extends Finding {
  readonly game: TestGame;
  readonly passed: boolean;
  /** None for a game that was not tried. */
  readonly run?: Run;
}

/** The command that plays one game again. */
export type Repeat = (game: TestGame) => string;

export function formatReport(results: readonly Result[], repeat: Repeat): string {
  const verdicts = results.map(
    ({ passed, verdict, game, run }) =>
      `${passed ? "ok  " : "FAIL"}  ${verdict.padEnd(14)}  ${game.name}${run ? "" : " (not tried)"}`,
  );
  const byCause = new Map<string, Result[]>();
  for (const result of results.filter(({ passed }) => !passed)) {
    const cause = causeOf(result);
    byCause.set(cause, [...(byCause.get(cause) ?? []), result]);
  }
  const causes = [...byCause.values()].flatMap(([first, ...others], index) => {
    if (!first) return [];
    const spoiled = `spoils ${countOf(others.length + 1, "game")}, such as ${first.game.name}`;
    return [
      "",
      `Cause ${index + 1} of ${byCause.size} ${spoiled}`,
      ...explain(first, repeat).map((line) => `  ${line}`),
    ];
  });
  const passed = results.filter((result) => result.passed).length;
  const onlyLooks =
    passed < results.length &&
    results.every((each) => each.passed || each.verdict === "looks only");
  const total = `${passed} of ${countOf(results.length, "game")} passed.${onlyLooks ? " With --loose, all would." : ""}`;
  return `${[...verdicts, ...causes, "", total].join("\n")}\n`;
}

export function formatJson(results: readonly Result[], repeat: Repeat): string {
  const tests = results.map((result) => ({
    name: result.game.name,
    score: result.passed ? 1 : 0,
    max_score: 1,
    output: result.verdict === "exact" ? "exact" : explain(result, repeat).join("\n"),
  }));
  return `${JSON.stringify({ tests }, undefined, 2)}\n`;
}

/** A program that just stops is known by how it stopped, and any other by the rule it broke. */
function causeOf({ verdict, difference, game, run }: Result): string {
  const justStopped = !difference?.actual && verdict !== "looks only";
  if (justStopped && verdict === "too slow") return verdict;
  const [message = "", place = ""] = run?.stderr.trim().split("\n", 2) ?? [];
  if (!difference || (justStopped && message)) {
    return `${verdict} ${message.replace(/[-\d]+/g, "")} ${place}`;
  }
  return ruleBroken(difference, moveBefore(difference, game.moves));
}

function explain(result: Result, repeat: Repeat): string[] {
  const { difference, game, run } = result;
  const move = difference && moveBefore(difference, game.moves);
  const stderr = run?.stderr.trim().split(/\r?\n/, STDERR_LINES).filter(Boolean) ?? [];
  const rows: [string, string | undefined][] = [
    ["Verdict", describeVerdict(result)],
    [
      "Rule",
      difference
        ? ruleBroken(difference, move)
        : run && "After the final boards the program ends, with exit code 0.",
    ],
    ["Move", move && describeMove(move)],
    ...(difference ? showDifference(difference) : []),
    ...stderr.map((line, n): [string, string] => [
      n === 0 ? "stderr" : "",
      cutShort(line.replaceAll("\t", "  ")),
    ]),
    ["Hint", run && hintFor(result, run)],
    ["Repeat", repeat(game)],
  ];
  return rows.flatMap(([label, text]) =>
    text ? `${(label && `${label}:`).padEnd(10)}${printable(text)}` : [],
  );
}

function describeVerdict({ verdict, run }: Result): string {
  if (!run) return "too slow: not tried, since the first three games all were";
  if (verdict === "crashed") {
    return `crashed, ${typeof run.status === "number" ? "with exit code" : "killed by"} ${run.status}`;
  }
  if (verdict === "endless output") return "endless output: over 1 MiB";
  return verdict === "looks only" ? "different in looks only" : verdict;
}

function describeMove({ player, phase, number, text }: Entry): string {
  const suffix = { 21: "st", 22: "nd", 23: "rd" }[number] ?? "th";
  return `Player ${player}'s ${ORDINALS[number - 1] ?? number + suffix} ${phase}, \`${text}\``;
}

function showDifference({ kind, expected, actual }: Difference): [string, string][] {
  const counts = kind === "hiding" || kind === "blank lines";
  if (counts && !expected)
    return [["Expected", "one newline after the last board, and nothing in a blank line"]];
  const show = (line: Line | undefined): string => {
    if (!line) return "(the end of the output)";
    const blanks = counts ? `${countOf(line.blanksBefore, "blank line")}, then ` : "";
    return `${blanks}"${visible(cutShort(line.raw))}" (line ${line.number})`;
  };
  return [
    ["Expected", show(expected)],
    ["Actual", show(actual)],
  ];
}

/** Spaces at a line's ends become dots, and whatever is not ASCII its code. */
function visible(line: string): string {
  const names: Record<string, string> = { "\r": "\\r", "\t": "\\t" };
  return line
    .replace(/[^ -~]/gu, (char) => names[char] ?? `\\u{${char.codePointAt(0)?.toString(16)}}`)
    .replace(/^ +| +(?=(\\r)?$)/g, (spaces) => "·".repeat(spaces.length));
}

function cutShort(text: string): string {
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}...` : text;
}
