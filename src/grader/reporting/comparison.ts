// What was expected beside what a program printed, shown so that the eye finds the difference.

import { printable } from "../../io/failure";
import { sideBySide, widthOf } from "../../terminal/device/text";
import { cutShort, quote } from "../common/explanation";
import type { Ending } from "../java/protocol";
import type { Fault } from "../judging/findings";

const BOARD_WIDTH = 26;
const MOST_QUOTED_LINES = 8;
const MOST_BOARD_LINES = 12;

/** What a program did where it printed no more. */
const INSTEAD: Record<Ending, string> = {
  asks: "the program was waiting for input",
  ends: "the program had ended",
  crash: "the program had crashed",
  hang: "the program had stopped answering",
  flood: "the program printed only blank lines",
};

/** What it did after printing something. */
const THEN: Record<Ending, string> = {
  asks: "(and then the program waits for input)",
  ends: "(and then the program ends)",
  crash: "(and then the program crashes)",
  hang: "(and then the program stops answering)",
  flood: "(and then the program prints without end)",
};

type Sides = [expected: string[], actual: string[]];

/** Rows for `labelled`. There are none if the two would look alike. */
export function compare(fault: Fault): Record<string, string[]> {
  const [expected, actual] = fault.board ? showBoards(fault) : showLines(fault);
  if (String(expected) === String(actual)) return {};
  if (!fault.board) return { Expected: expected, Actual: actual };
  const width = Math.max(BOARD_WIDTH, ...expected.map((line) => widthOf(line) + 2));
  const columns = [
    [fault.isBesideTwin ? "Without that entry" : "Expected", ...expected],
    ["Actual", ...actual],
  ];
  return { Board: [fault.board, ...sideBySide(columns, [0, width]).map((line) => line.trimEnd())] };
}

/** Where only the layout is wrong, spaces at a line's ends are dots. */
function showBoards({ expected, actual, criterion }: Fault): Sides {
  const show = (line: string): string =>
    criterion === "wording" ? quote(line).slice(1, -1) : printable(cutShort(line.trimEnd()));
  const rowsOf = (text = ""): string[] =>
    text ? firstOf(text.replace(/\n$/, "").split("\n"), MOST_BOARD_LINES, show) : ["(no board)"];
  return [rowsOf(expected), rowsOf(actual)];
}

function showLines(fault: Fault): Sides {
  const { expected = "", actual = "", name, stop } = fault;
  if (fault.isDescribed) return [[expected], [actual]];
  const ending = stop?.ending ?? "asks";
  const due = quoteLines(expected, "(no such line)");
  const given = quoteLines(actual, describeNoLines(fault));
  if (name === "ownLine")
    return [
      [...due, "(and then a new line)"],
      [...given, "(and no new line after that message)"],
    ];
  if (name === "noEnd")
    return [
      [...due, THEN.ends],
      [...given, THEN[ending]],
    ];
  const differsInStop = stop !== undefined && String(due) === String(given);
  return [due, differsInStop ? [...given, THEN[ending]] : given];
}

function describeNoLines({ criterion, printsBoard, stop }: Fault): string {
  const ending = stop?.ending ?? "asks";
  if (criterion === "wording") return "(left out)";
  return printsBoard ? "(only a board)" : `(nothing: ${INSTEAD[ending]})`;
}

/** Those that are not blank. */
function quoteLines(text: string, ifNone: string): string[] {
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.length > 0 ? firstOf(lines, MOST_QUOTED_LINES, quote) : [ifNone];
}

function firstOf(lines: readonly string[], most: number, show: (line: string) => string): string[] {
  const shown = lines.slice(0, most).map(show);
  return lines.length > most ? [...shown, "…"] : shown;
}
