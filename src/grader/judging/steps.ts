// A game as steps: each move, with the program's reply beside the one that is due.
import { type Move, SHIPS } from "../common/games";
import { isMistake } from "../common/gradingGames";
import type { Criterion } from "../common/rubric";
import type { Rows } from "../reading/boards";
import { type Exchange, exchangesOf, type ReadGame, stopsAt } from "../reading/readGames";
import {
  boardsOf,
  clearlyHas,
  hasBoard,
  namesRightly,
  type Part,
  partOf,
  promptOf,
} from "../reading/replies";
import type { Difference, Fault, Stop } from "./findings";

export interface Step extends Exchange {
  /** The moves so far, and the last of them. There is no move before the first reply. */
  readonly moves: readonly Move[];
  readonly move?: Move;
  /** The prompt at which that move was typed. */
  readonly prompt?: Part;
  /** The lines with words that the program printed on System.err. */
  readonly errors: readonly string[];
  /** Set if the program reads no more after this reply. */
  readonly stop?: Stop;
  readonly isFlipped: boolean;
  /** The first that the program printed in this game. */
  readonly firstBoard?: Rows;
  /** In a game with mistakes: the step after the same good moves, in the game without them. */
  readonly twin?: Step;
}

/** `homework` has the right replies to the same game. */
export function stepsOf(played: ReadGame, homework: readonly ReadGame[]): Step[] {
  const { game, replies, errorOutputs, isFlipped } = played;
  const { ending, place, exception, wasWaiting, hasClosedInput } = played;
  const stop = { ending, place, exception, wasWaiting, hasClosedInput };
  const firstBoard = replies.map((reply) => partOf(reply, "board")).find(Boolean)?.rows;
  return exchangesOf(played, homework).map(({ given, due }, n) => ({
    given,
    due,
    moves: game.moves.slice(0, n),
    move: game.moves[n - 1],
    prompt: promptOf(replies[n - 1]),
    errors: linesWithWords(errorOutputs[n]),
    stop: stopsAt(played, n) ? stop : undefined,
    isFlipped,
    firstBoard,
  }));
}

function linesWithWords(text: string | undefined): string[] {
  return text ? text.split("\n").filter((line) => /\p{L}/u.test(line)) : [];
}

/** Pairs each step of a game with mistakes with its twin. It stops where the `twins` run out. */
export function withTwins(steps: readonly Step[], twins: readonly Step[]): Step[] {
  const paired: Step[] = [];
  let goodMoves = 0;
  for (const step of steps.slice(1)) {
    if (!twins[goodMoves + 1]) break;
    if (!isRejectionDue(step)) goodMoves++;
    paired.push({ ...step, twin: twins[goodMoves] });
  }
  return paired;
}

export function isRejectionDue({ move }: Step): boolean {
  return move !== undefined && isMistake(move);
}

export function endsFleet(move: Move | undefined): move is Move & { phase: "ship" } {
  return move?.phase === "ship" && move.number === SHIPS;
}

export function isShot(move: Move | undefined): move is Move & { phase: "shot" } {
  return move?.phase === "shot";
}

/** The result that is due for a shot, and the other one. */
export function resultsOf({ outcome }: Move): { right: "hit" | "miss"; wrong: "hit" | "miss" } {
  return outcome === "miss" ? { right: "miss", wrong: "hit" } : { right: "hit", wrong: "miss" };
}

/** The boards after the winning shot, without the history that comes first. */
export function finalBoardsIn({ move, given }: Step): Part[] {
  if (move?.outcome !== "win") return [];
  const boards = boardsOf(given);
  if (boards.length > 2) return boards.slice(-2);
  // With fewer than three, only the place of the win or of the heading tells which is missing.
  const heading = given.parts.findIndex(({ kind }) => kind === "win" || kind === "final");
  if (heading < 0) return boards.length === 2 ? boards : [];
  return given.parts.slice(heading).filter(({ rows }) => rows);
}

/** The boards of a reply to a shot, without the final ones. */
export function historiesIn(step: Step): Part[] {
  const finals = finalBoardsIn(step);
  return boardsOf(step.given).filter((board) => !finals.includes(board));
}

/** What a report calls one of the boards that are due. The final boards follow a history. */
export function nameOfBoard({ move, due }: Step, board: Part | undefined): string {
  const index = boardsOf(due).indexOf(board as Part);
  if (index > 0) return `Player ${index}'s final board`;
  return `Player ${move?.player}'s ${isShot(move) ? "target history" : "location board"}`;
}

/** The reply has the right board, or else the right result of a shot with the right players. */
export function showsMove({ move, given, due }: Step): boolean {
  if (hasBoard(given.parts, partOf(due, "board"))) return true;
  if (!isShot(move)) return false;
  const { right } = resultsOf(move);
  return clearlyHas(given, right) && namesRightly(partOf(given, right), partOf(due, right));
}

/** A shot at a cell of both fleets would also hit for the wrong player, or on the wrong board. */
export function isAtBothFleets({ move, moves }: Step): boolean {
  return (
    moves.filter(({ outcome, text }) => outcome === "placed" && text === move?.text).length > 1
  );
}

/**
 * Unless the difference says what was expected and printed, we show the lines of the two replies.
 */
export function faultAt(step: Step, criterion: Criterion, difference: Difference): Fault {
  const lines = difference.board ? {} : linesToCompare(step);
  const stop = difference.name === "noEnd" ? step.stop : undefined;
  return { ...lines, ...difference, criterion, moves: step.moves, stop };
}

/** The right reply and the program's, as a report quotes them. */
export function linesToCompare({ due, given }: Step): Omit<Difference, "name"> {
  return { expected: due.lines, actual: given.lines, printsBoard: clearlyHas(given, "board") };
}
