// A mark as a report that teaches, and as Gradescope's results.json.
import { printable } from "../../io/failure";
import { paint } from "../../terminal/device/style";
import { STYLE_CODE, sideBySide, wrap } from "../../terminal/device/text";
import { cutShort, describeMove, labelled, quote } from "../common/explanation";
import type { Move } from "../common/games";
import { groupBy } from "../common/groups";
import { HINT } from "../common/messages";
import type { Source } from "../handins/submission";
import type { Played } from "../java/trial";
import type { Fault } from "../marking/judge";
import { faultsOf, type Grade, type Score, totalOf } from "../marking/mark";
import { CRITERIA } from "../marking/rubric";

const TITLE_WIDTH = 52;
const BOARD_WIDTH = 26;
/** Past these, a report stops being read. */
const MOST_SLIPS = 20;
const MOST_LINES = 40;

export function formatMark(mark: Grade, name: string, inColour = false): string {
  const { scores, sources, note } = mark;
  const title = paint("bold", `${printable(name)}: ${summaryOf(mark)}`);
  const files = printable(sources.map((source) => source.name).join(", "));
  const logic = mark.faults.filter(({ criterion }) => criterion !== "wording");
  const slips = faultsOf(mark, "wording");
  const list = (thing: string, all: Fault[]): string[][] =>
    all.map((fault, n) => [
      paint("bold", `${thing} ${n + 1} of ${all.length}: ${CRITERIA[fault.criterion][1]}`),
      ...explainFault(fault, sources).map((line) => `  ${line}`),
    ]);
  const paragraphs = [
    files ? [title, `Marked: ${files}`] : [title],
    ...(note ? [linesOf(note)] : []),
    scores.map(formatScore),
    ...list("Fault", logic),
    ...list("Slip", slips).slice(0, MOST_SLIPS),
  ];
  const report = `${paragraphs.map((lines) => lines.join("\n")).join("\n\n")}\n`;
  return inColour ? report : report.replace(STYLE_CODE, "");
}

export function formatResults(mark: Grade): string {
  const tests = mark.scores.map(({ criterion, points, most, why }) => {
    const faults = faultsOf(mark, criterion).slice(0, MOST_SLIPS);
    const explained = faults.map((fault) => explainFault(fault, mark.sources).join("\n"));
    const output = [why, ...explained].join("\n\n") || "right";
    return { name: CRITERIA[criterion][1], score: points, max_score: most, output };
  });
  const output = [summaryOf(mark), ...(mark.note ? linesOf(mark.note) : [])].join("\n");
  return `${JSON.stringify({ score: totalOf(mark, "points"), output, tests }, undefined, 2)}\n`;
}

function formatScore({ criterion, points, most, why }: Score): string {
  const style = points === most ? "won" : points > 0 ? "warning" : "lost";
  const figures = `${paint(style, `${points}`.padStart(4))} of ${`${most}`.padEnd(3)}`;
  return `  ${CRITERIA[criterion][1].padEnd(TITLE_WIDTH)}${figures}${paint("quiet", why)}`.trimEnd();
}

function summaryOf(mark: Grade): string {
  return `${totalOf(mark, "points")} out of ${totalOf(mark, "most")}`;
}

function linesOf(text: string): string[] {
  const lines = text.trimEnd().split(/\r?\n/, MOST_LINES);
  return lines.map((line) => printable(cutShort(line).replaceAll("\t", " ")));
}

function explainFault(fault: Fault, sources: readonly Source[]): string[] {
  const { rule, moves = [], board, expected = "", actual = "", stopped } = fault;
  const move = moves.at(-1);
  const isSlip = fault.criterion === "wording";
  const [, file, number] = /^(.*):(\d+)$/.exec(stopped?.place ?? "") ?? [];
  const source = sources.find(({ name }) => name === file)?.text;
  const line = source?.split(/\r\n?|\n/)[Number(number) - 1];
  return labelled({
    Rule: rule,
    Before: !isSlip && describeMoves(moves.slice(0, -1)),
    Move: move && describeMove(move),
    Board: board && [board, ...besideEachOther(expected, actual, isSlip)],
    Expected: !board && quoteLines(expected),
    Actual: !board && quoteLines(actual),
    Crash: stopped && cutShort(stopped.exception),
    Hang: stopped?.ending === "hang" && "It stops answering.",
    Output: stopped?.ending === "flood" && "It prints without end.",
    Line: line !== undefined && `${stopped?.place}: ${cutShort(line.trim())}`,
    Hint: fault.hint ?? (stopped && hintAfter(stopped, move)),
  });
}

/** The first few that are not blank. A count of blank lines is our own words. */
function quoteLines(text: string): string[] {
  if (/^\d+ blank line/.test(text)) return [text];
  const lines = text.split(/[\r\n]/).filter((line) => line.trim());
  return lines[0] ? lines.slice(0, 4).map(quote) : ["(nothing)"];
}

function describeMoves(moves: readonly Move[]): string[] {
  return [...groupBy(moves, ({ player, phase }) => `Player ${player}'s ${phase}s`)].flatMap(
    ([whose, all]) =>
      wrap([`${whose}:`, ...all.map(({ text }, n) => text + (all[n + 1] ? "," : ""))], " ", 66),
  );
}

/** Where only the layout is wrong, spaces at a line's ends are dots. */
function besideEachOther(expected: string, actual: string, showsSpaces: boolean): string[] {
  const show = (line: string): string => (showsSpaces ? quote(line).slice(1, -1) : cutShort(line));
  const rowsOf = (text: string): string[] => text.replace(/\n$/, "").split("\n", 12).map(show);
  const left = ["Expected", ...rowsOf(expected)];
  const right = ["Actual", ...rowsOf(actual || "(no board)")];
  return sideBySide([left, right], [0, BOARD_WIDTH]).map((line) => line.trimEnd());
}

/** Only where the cause is certain. */
function hintAfter({ exception, hasClosedInput }: Played, move?: Move): string | undefined {
  const foundNoInput = /NoSuchElement|Scanner closed|Stream closed/.test(exception);
  if (hasClosedInput && foundNoInput) return HINT.closed;
  const index = /ArrayIndexOutOfBounds.*?(-?\d+)/.exec(exception)?.[1] ?? "";
  if (move?.outcome === "off-board" && move.text.split(" ").includes(index)) return HINT.index;
}
