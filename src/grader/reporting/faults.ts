// One fault, explained to the student whose program has it.
import { wrap } from "../../terminal/device/text";
import { cutShort, describeMove, labelled } from "../common/explanation";
import { FAULTS } from "../common/faultNames";
import type { Move } from "../common/games";
import { isMistake } from "../common/gradingGames";
import { groupBy } from "../common/groups";
import { crashesOnIndexOf, HINT, RULE } from "../common/messages";
import { fileNameOf, type Source } from "../handins/submission";
import type { Fault, Stop } from "../judging/findings";
import { compare } from "./comparison";

const MOVES_WIDTH = 66;
const MOST_REJECTED = 4;
/** `Battleship.java:59` */
const PLACE = /^(?<file>.*):(?<number>\d+)$/;
const STILL_WAITING = "It was still waiting when the grader gave up.";
const FOUND_NO_INPUT = /NoSuchElement|Scanner closed|Stream closed/;

export function headingOf(fault: Fault): string {
  const after = fault.needsRejection ? ", after an entry that was rejected" : "";
  const crash = fault.stop?.ending === "crash" ? ": the program crashes" : "";
  return FAULTS[fault.name].heading + after + crash;
}

/** Its lines, to be indented under a heading. */
export function explainFault(fault: Fault, sources: readonly Source[]): string[] {
  const { name, moves, showedAt, stop } = fault;
  const rule = RULE[FAULTS[name].rule];
  // A fault of the source shows in no game.
  if (!moves) return labelled({ Rule: rule });
  const move = moves.at(-1);
  const isSlip = fault.criterion === "wording";
  return labelled({
    Rule: rule,
    Before: !isSlip && describeMoves(moves.slice(0, -1)),
    Rejected: describeRejected(fault.rejected ?? []),
    Move: move && describeMove(move),
    Later: showedAt && describeMove(showedAt),
    ...compare(fault),
    ...(stop && !isSlip && describeStop(stop, fault, sources)),
    Hint: fault.hint ?? (stop && hintAfter(stop, fault)),
  });
}

/** We say to type them, because a program with several Scanners loses lines that are pasted. */
export function inputOf({ input }: Fault): string[] {
  if (!input) return [];
  return [
    "  To see it, start the program and type these lines, one at a time:",
    ...input.slice(0, -1).split("\n"),
  ];
}

function describeStop(
  stop: Stop,
  { board, printsBoard, actual, moves = [] }: Fault,
  sources: readonly Source[],
): Record<string, string | false> {
  const { file, number } = PLACE.exec(stop.place)?.groups ?? {};
  const source = sources.find(({ name }) => name === file);
  const line = source?.text.split(/\r\n?|\n/)[Number(number) - 1];
  const endsEarly = stop.ending === "ends" && moves.at(-1)?.outcome !== "win";
  return {
    Then: endsEarly && Boolean(board || printsBoard || actual) && "The program ended.",
    Crash: cutShort(stop.exception),
    Hang: stop.ending === "hang" && (stop.wasWaiting ? STILL_WAITING : "It stops answering."),
    Output: stop.ending === "flood" && "It prints without end.",
    Line:
      source !== undefined &&
      line !== undefined &&
      `${fileNameOf(source)}:${number}: ${cutShort(line.trim())}`,
  };
}

function describeRejected(moves: readonly Move[]): string[] {
  const rejected = moves.map(describeMove);
  const shown = rejected.slice(-MOST_REJECTED);
  return rejected.length > shown.length ? ["…", ...shown] : shown;
}

function describeMoves(moves: readonly Move[]): string[] {
  const taken = moves.filter((move) => !isMistake(move));
  const groups = groupBy(taken, ({ player, phase }) => `Player ${player}'s ${phase}s`);
  return [...groups].flatMap(([whose, all]) => {
    const listed = all.map(({ text }, n) => (n < all.length - 1 ? `${text},` : text));
    return wrap([`${whose}:`, ...listed], " ", MOVES_WIDTH);
  });
}

function hintAfter({ exception, hasClosedInput }: Stop, fault: Fault): string | undefined {
  if (hasClosedInput && FOUND_NO_INPUT.test(exception)) return HINT.closed;
  // A program that has just rejected this entry, or the one before it, does have that check.
  const lacksCheck =
    (fault.name === "shipOff" || fault.name === "shotOff") && !fault.needsRejection;
  return lacksCheck && crashesOnIndexOf(fault.moves?.at(-1), exception) ? HINT.index : undefined;
}
