// One fault, explained to the student whose program has it.
import { sideBySide, wrap } from "../../terminal/device/text";
import { cutShort, describeMove, labelled, quote } from "../common/explanation";
import type { Move } from "../common/games";
import { groupBy } from "../common/groups";
import { HINT, RULE } from "../common/messages";
import { fileNameOf, type Source } from "../handins/submission";
import type { Ending } from "../java/protocol";
import type { Fault, Stop } from "../judging/findings";

const BOARD_WIDTH = 26;
const MOVES_WIDTH = 66;
const MOST_QUOTED_LINES = 4;
const MOST_BOARD_LINES = 12;
/** `Battleship.java:59` */
const PLACE = /^(?<file>.*):(?<number>\d+)$/;
/** The `-1` of "ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 5". */
const BAD_INDEX = /ArrayIndexOutOfBounds.*?(-?\d+)/;
const FOUND_NO_INPUT = /NoSuchElement|Scanner closed|Stream closed/;
/** "99 blank lines" is our own words, and no quotation. */
const COUNT_OF_BLANKS = /^\d+ blank line/;

/** What a program did where it printed nothing. */
const INSTEAD: Record<Ending, string> = {
  asks: "the program was waiting for input",
  ends: "the program had ended",
  crash: "the program had crashed",
  hang: "the program had stopped answering",
  flood: "the program printed only blank lines",
};

export function explainFault(fault: Fault, sources: readonly Source[]): string[] {
  const { rule, moves, showedAt, board, expected = "", actual = "", stop } = fault;
  // A fault of the source shows in no game.
  if (!moves) return labelled({ Rule: RULE[rule] });
  const move = moves.at(-1);
  const isSlip = fault.criterion === "wording";
  const nothing = isSlip ? "(left out)" : `(nothing: ${INSTEAD[stop?.ending ?? "asks"]})`;
  return labelled({
    Rule: RULE[rule],
    Before: !isSlip && describeMoves(moves.slice(0, -1)),
    Move: move && describeMove(move),
    Later: showedAt && describeMove(showedAt),
    Board: board && [board, ...besideEachOther(expected, actual, isSlip)],
    Expected: !board && quoteLines(expected, "(no such line)"),
    Actual: !board && quoteLines(actual, nothing),
    ...(stop && !isSlip && describeStop(stop, fault, sources)),
    Hint: fault.hint ?? (stop && hintAfter(stop, move)),
  });
}

function describeStop(
  stop: Stop,
  { board, actual, moves = [] }: Fault,
  sources: readonly Source[],
): Record<string, string | false> {
  const { file, number } = PLACE.exec(stop.place)?.groups ?? {};
  const source = sources.find(({ name }) => name === file);
  const line = source?.text.split(/\r\n?|\n/)[Number(number) - 1];
  const endsEarly = stop.ending === "ends" && moves.at(-1)?.outcome !== "win";
  return {
    Then: endsEarly && Boolean(board || actual) && "The program ended.",
    Crash: cutShort(stop.exception),
    Hang: stop.ending === "hang" && "It stops answering.",
    Output: stop.ending === "flood" && "It prints without end.",
    Line:
      source !== undefined &&
      line !== undefined &&
      `${fileNameOf(source)}:${number}: ${cutShort(line.trim())}`,
  };
}

/** The first few lines that are not blank. */
function quoteLines(text: string, ifNone: string): string[] {
  if (COUNT_OF_BLANKS.test(text)) return [text];
  const lines = text.split(/[\r\n]/).filter((line) => line.trim());
  return lines.length > 0 ? lines.slice(0, MOST_QUOTED_LINES).map(quote) : [ifNone];
}

function describeMoves(moves: readonly Move[]): string[] {
  const groups = groupBy(moves, ({ player, phase }) => `Player ${player}'s ${phase}s`);
  return [...groups].flatMap(([whose, all]) => {
    const listed = all.map(({ text }, n) => (n < all.length - 1 ? `${text},` : text));
    return wrap([`${whose}:`, ...listed], " ", MOVES_WIDTH);
  });
}

/** Where only the layout is wrong, spaces at a line's ends are dots. */
function besideEachOther(expected: string, actual: string, showsSpaces: boolean): string[] {
  const show = (line: string): string => (showsSpaces ? quote(line).slice(1, -1) : cutShort(line));
  const rowsOf = (text: string): string[] =>
    text ? text.replace(/\n$/, "").split("\n", MOST_BOARD_LINES).map(show) : ["(no board)"];
  const left = ["Expected", ...rowsOf(expected)];
  const right = ["Actual", ...rowsOf(actual)];
  return sideBySide([left, right], [0, BOARD_WIDTH]).map((line) => line.trimEnd());
}

/** Only where the cause is certain. */
function hintAfter({ exception, hasClosedInput }: Stop, move?: Move): string | undefined {
  if (hasClosedInput && FOUND_NO_INPUT.test(exception)) return HINT.closed;
  const index = BAD_INDEX.exec(exception)?.[1] ?? "";
  const isMovesNumber = move?.outcome === "off-board" && move.text.split(" ").includes(index);
  return isMovesNumber ? HINT.index : undefined;
}
