// A mark as a report that teaches, and as Gradescope's results.json.
import { printable } from "../io/failure";
import { paint } from "../terminal/style";
import { wrap } from "../terminal/text";
import type { Entry } from "./games";
import { groupBy } from "./groups";
import type { Fault } from "./judge";
import { type Mark, totalOf } from "./mark";
import { CRITERIA } from "./rubric";
import { cutShort, describeMove, HINT, labelled, quote } from "./rules";
import type { Source } from "./submission";
import type { Played } from "./trial";

const [TITLE_WIDTH, BOARD_WIDTH] = [52, 26];
/** Past these, a report stops being read. */
const [MOST_SLIPS, MOST_LINES] = [20, 40];
const STOPS = { crash: "Crash", hang: "Hang", flood: "Output", ends: "", asks: "" } as const;

/** With colour, which `adapt` takes out. */
export function formatMark(mark: Mark, name: string): string {
  const { scores, faults, sources, note } = mark;
  const table = scores.map(({ criterion, points, most, why }) => {
    const figures = paint(
      points === most ? "won" : points > 0 ? "warning" : "lost",
      `${points}`.padStart(4),
    );
    return `  ${CRITERIA[criterion][1].padEnd(TITLE_WIDTH)}${figures} of ${`${most}`.padEnd(3)}${paint("quiet", why)}`.trimEnd();
  });
  const [logic = [], slips = []] = [false, true].map((isSlip) =>
    faults.filter(({ criterion }) => (criterion === "wording") === isSlip),
  );
  const list = (thing: string, all: Fault[], most: number): string[] =>
    all
      .slice(0, most)
      .flatMap((fault, n) => [
        "",
        paint("bold", `${thing} ${n + 1} of ${all.length}: ${CRITERIA[fault.criterion][1]}`),
        ...explainFault(fault, sources).map((line) => `  ${line}`),
      ]);
  return [
    paint("bold", `${printable(name)}: ${summaryOf(mark)}`),
    ...(sources.length > 0
      ? [`Marked: ${printable(sources.map((source) => source.name).join(", "))}`]
      : []),
    ...(note ? ["", ...linesOf(note)] : []),
    "",
    ...table,
    ...list("Fault", logic, Infinity),
    ...list("Slip", slips, MOST_SLIPS),
    "",
  ].join("\n");
}

export function formatResults(mark: Mark): string {
  const tests = mark.scores.map(({ criterion, points, most, why }) => {
    const faults = mark.faults
      .filter((fault) => fault.criterion === criterion)
      .slice(0, MOST_SLIPS);
    const output = [why, ...faults.map((fault) => explainFault(fault, mark.sources).join("\n"))];
    return {
      name: CRITERIA[criterion][1],
      score: points,
      max_score: most,
      output: output.join("\n\n") || "right",
    };
  });
  const output = [summaryOf(mark), ...(mark.note ? linesOf(mark.note) : [])].join("\n");
  return `${JSON.stringify({ score: totalOf(mark, "points"), output, tests }, undefined, 2)}\n`;
}

function summaryOf(mark: Mark): string {
  return `${totalOf(mark, "points")} out of ${totalOf(mark, "most")}`;
}

function linesOf(text: string): string[] {
  return text
    .trimEnd()
    .split(/\r?\n/, MOST_LINES)
    .map((line) => printable(cutShort(line).replaceAll("\t", " ")));
}

function explainFault(fault: Fault, sources: readonly Source[]): string[] {
  const { rule, moves = [], board, expected = "", actual = "", stopped } = fault;
  const [move, isSlip] = [moves.at(-1), fault.criterion === "wording"];
  const [place = "", exception] = stopped?.detail.split("\n") ?? [];
  const [, file, number] = /^(.*):(\d+)$/.exec(place) ?? [];
  const line = sources.find(({ name }) => name === file)?.text.split(/\r\n?|\n/)[
    Number(number) - 1
  ];
  const stop = { crash: exception, hang: "It stops answering.", flood: "It prints without end." }[
    stopped?.ending as string
  ];
  return labelled({
    Rule: rule,
    Before: !isSlip && describeMoves(moves.slice(0, -1)),
    Move: move && describeMove(move),
    ...(board
      ? { Board: [board, ...besideEachOther(expected, actual, isSlip)] }
      : { Expected: quoteLines(expected), Actual: quoteLines(actual) }),
    [STOPS[stopped?.ending ?? "ends"]]: stop && cutShort(stop),
    Line: line !== undefined && `${place}: ${cutShort(line.trim())}`,
    Hint: fault.hint ?? (stopped && hintAfter(stopped, move)),
  });
}

/** The first few that are not blank. A count of blank lines is our own words. */
function quoteLines(text: string): string[] {
  if (/^\d+ blank line/.test(text)) return [text];
  const lines = text.split(/[\r\n]/).filter((line) => line.trim());
  return lines[0] ? lines.slice(0, 4).map(quote) : ["(nothing)"];
}

function describeMoves(moves: readonly Entry[]): string[] {
  return [...groupBy(moves, ({ player, phase }) => `Player ${player}'s ${phase}s`)].flatMap(
    ([whose, all]) =>
      wrap([`${whose}:`, ...all.map(({ text }, n) => text + (all[n + 1] ? "," : ""))], " ", 66),
  );
}

/** Where only the layout is wrong, spaces at a line's ends are dots. */
function besideEachOther(expected: string, actual: string, showsSpaces: boolean): string[] {
  const [left = [], right = []] = [expected, actual || "(no board)"].map((text) =>
    text
      .replace(/\n$/, "")
      .split("\n", 12)
      .map((line) => (showsSpaces ? quote(line).slice(1, -1) : cutShort(line))),
  );
  const rows = Array.from({ length: Math.max(left.length, right.length) }, (_, n) => [
    left[n],
    right[n],
  ]);
  return [["Expected", "Actual"], ...rows].map(([ours = "", theirs = ""]) =>
    (ours.padEnd(BOARD_WIDTH) + theirs).trimEnd(),
  );
}

/** Only where the cause is certain. */
function hintAfter(
  { detail, hasClosedInput }: Played,
  move: Entry | undefined,
): string | undefined {
  if (hasClosedInput && /NoSuchElement|Scanner closed|Stream closed/.test(detail)) {
    return "Closing a Scanner closes System.in for good. Close it at the very end, or not at all.";
  }
  const index = /ArrayIndexOutOfBounds.*?(-?\d+)/.exec(detail)?.[1] ?? "";
  return move?.outcome === "off-board" && move.text.split(" ").includes(index)
    ? HINT.index
    : undefined;
}
