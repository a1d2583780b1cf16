// How each criterion is checked. The compiler refuses one that is in none of these tables.
import { HIDING_LINES } from "../../io/plain";
import { otherSeat } from "../../rules/game";
import { countOf } from "../../rules/wording";
import type { Move } from "../common/games";
import { RULE } from "../common/messages";
import type { Criterion } from "../common/rubric";
import {
  boardsOf,
  has,
  hasBoard,
  hasLetters,
  namesRightly,
  numbersIn,
  type Part,
  partOf,
  playersIn,
  promptOf,
} from "../reading/replies";
import type { Problem } from "./findings";
import type { Step } from "./steps";

/** By the kind of move that must be rejected. mistakes.ts checks these. */
export const MISTAKES = {
  "ship off-board": { criterion: "ship-off-board", rule: RULE.shipOff },
  "ship repeated": { criterion: "ship-duplicate", rule: RULE.shipRepeated },
  "shot off-board": { criterion: "shot-off-board", rule: RULE.shotOff },
  "shot repeated": { criterion: "shot-repeated", rule: RULE.shotRepeated },
} as const;

/** Each is a feature of the source, and has a rule of the criterion's name. */
export const SOURCE_CRITERIA = [
  { criterion: "for", feature: "FOR" },
  { criterion: "do-while", feature: "DO_WHILE" },
  { criterion: "printBattleShip", feature: "PRINT_BATTLESHIP" },
] as const;

type CheckedElsewhere =
  | (typeof MISTAKES)[keyof typeof MISTAKES]["criterion"]
  | (typeof SOURCE_CRITERIA)[number]["criterion"]
  | "wording";

export interface Check extends Problem {
  readonly situation: string;
  readonly holds: boolean;
  /** It fails, but comes close enough for half of the points. */
  readonly isClose?: boolean;
  /** It fails, but words that were not understood may have been what it looked for. */
  readonly isUnclear?: boolean;
  /** It fails, but in this game that shows nothing either way. */
  readonly isUndecided?: boolean;
  /** If it fails, the game is off course. */
  readonly isFatal?: boolean;
  /** It can fail its criterion, but is too little to show that the criterion holds. */
  readonly earnsNothing?: boolean;
}

/** The checks of a reply to a good move, in the order in which a reply prints what they look for. */
export const REPLY_CHECKS: Record<Exclude<Criterion, CheckedElsewhere>, (step: Step) => Check[]> = {
  "location-board": (step) => (endsFleet(step.move) ? [showsFleet(step, step.move)] : []),
  "blank-lines": (step) => (endsFleet(step.move) ? [hidesFleet(step, step.move)] : []),
  "hit-and-miss": (step) => (isShot(step.move) ? [announcesResult(step, step.move)] : []),
  "target-history": (step) => (isShot(step.move) ? [showsHistory(step, step.move)] : []),
  win: checkWin,
  "final-boards": checkFinalBoards,
  prompts: checkPrompts,
  turns: checkTurns,
};

const SIZE = 5;
/** This many blank lines still hide a board on most screens. */
const NEARLY_ENOUGH_BLANKS = 50;
/** This many lines that were not understood may be a board. */
const LINES_OF_A_BOARD = 3;

export function endsFleet(move: Move | undefined): move is Move & { phase: "ship" } {
  return move?.phase === "ship" && move.number === SIZE;
}

function isShot(move: Move | undefined): move is Move & { phase: "shot" } {
  return move?.phase === "shot";
}

function showsFleet(step: Step, { player }: Move): Check {
  const { due, given } = step;
  const board = `Player ${player}'s location board`;
  const check = { ...showsBoard(step, given.parts, partOf(due, "board"), board), situation: board };
  const rows = partOf(given, "board")?.rows;
  if (step.isFlipped) return { ...check, rule: RULE.rowFirst, holds: false };
  const isMisshapen = rows && (rows.length !== SIZE || rows.some((row) => row.length !== SIZE));
  if (isMisshapen) return { ...check, rule: RULE.size, holds: false };
  return { ...check, rule: RULE.location };
}

function hidesFleet({ given: { parts, blanksAfter } }: Step, { player }: Move): Check {
  const afterBoard = parts.slice(parts.findIndex(({ rows }) => rows) + 1);
  const blanks = Math.max(blanksAfter, ...afterBoard.map(({ blanksBefore }) => blanksBefore));
  return {
    situation: `Player ${player}`,
    rule: RULE.hiding,
    holds: blanks >= HIDING_LINES.length,
    isClose: blanks >= NEARLY_ENOUGH_BLANKS,
    expected: countOf(HIDING_LINES.length, "blank line"),
    actual: countOf(blanks, "blank line"),
  };
}

/** A name that is left out is a slip of wording, and a wrong one is a fault. */
function announcesResult(step: Step, move: Move): Check {
  const { due, given } = step;
  const kind = move.outcome === "miss" ? "miss" : "hit";
  const result = partOf(given, kind);
  // In "A hit on Player 2!", the one name may be either player's.
  const namesOneOfTwo = kind === "hit" && playersIn(result).length === 1;
  const saysOpposite = !result && has(given, "hit", "miss");
  return {
    situation: `Player ${move.player}'s ${kind}`,
    rule: RULE[kind],
    holds: result !== undefined && (namesOneOfTwo || namesRightly(result, partOf(due, kind))),
    isUnclear: !result && !saysOpposite && linesNotUnderstood(step) > 0,
    isFatal: saysOpposite && !showsHistory(step, move).holds,
  };
}

function showsHistory(step: Step, { player, outcome }: Move): Check {
  const finals = outcome === "win" ? finalBoardsIn(step) : [];
  const others = step.given.parts.filter((part) => !finals.includes(part));
  const board = `Player ${player}'s target history`;
  return {
    ...showsBoard(step, others, partOf(step.due, "board"), board),
    situation: `${board} after a ${outcome}`,
    rule: RULE.history,
    // After the last hit no ship is left to give away, so a board with ships would pass too.
    earnsNothing: outcome === "win",
  };
}

function checkWin(step: Step): Check[] {
  const { move, due, given, stop } = step;
  if (!isShot(move)) return [];
  const win = partOf(given, "win");
  const ends = stop?.ending === "ends";
  const check = { situation: `Player ${move.player} wins`, rule: RULE.win };
  if (move.outcome !== "win") {
    return [{ ...check, holds: !win && !ends, isFatal: true, earnsNothing: true }];
  }
  const holds = win !== undefined && namesRightly(win, partOf(due, "win"));
  const isUnclear = !win && linesNotUnderstood(step) > 0;
  if (!holds) return [{ ...check, holds, isUnclear, isFatal: !win && !stop }];
  // A crash on the way to the final boards is charged there alone.
  const stopsBeforeBoards = stop !== undefined && finalBoardsIn(step).length < 2;
  return [{ ...check, rule: RULE.end, holds: ends || stopsBeforeBoards }];
}

function checkFinalBoards(step: Step): Check[] {
  if (step.move?.outcome !== "win") return [];
  const finals = finalBoardsIn(step);
  const checks = boardsOf(step.due)
    .slice(-2)
    .map((due, n) =>
      showsBoard(step, finals.slice(n, n + 1), due, `Player ${n + 1}'s final board`),
    );
  const firstWrong = checks.find(({ holds }) => !holds) ?? { holds: true };
  return [{ ...firstWrong, situation: `Player ${step.move.player} wins`, rule: RULE.final }];
}

/** The last two boards after the win or its heading. Without either, after the history. */
function finalBoardsIn({ given: { parts } }: Step): Part[] {
  const announced = parts.findIndex(({ kind }) => kind === "win" || kind === "final");
  const boards = parts.slice(announced + 1).filter(({ rows }) => rows);
  return announced >= 0 || boards.length > 1 ? boards.slice(-2) : [];
}

function checkPrompts(step: Step): Check[] {
  const { move, given } = step;
  if (!move) {
    // Any words at the very start greet the players.
    const holds = has(given, "welcome") || given.parts[0]?.kind === "other";
    return [
      { situation: "welcome", rule: RULE.welcome, holds },
      asksForShip(step, 1, RULE.askShip),
    ];
  }
  if (move.phase === "shot") return [];
  if (move.number < SIZE) return [asksForShip(step, move.player, RULE.askShip)];
  return move.player === 1 ? [asksForShip(step, 2, RULE.call)] : [];
}

/** A program that asks without a word is still in the game, if it plays on as it should. */
function asksForShip(step: Step, player: number, rule: string): Check {
  const { move, given, isOnCourse } = step;
  const isMidFleet = move !== undefined && !endsFleet(move);
  const endsFleetEarly = isMidFleet && has(given, "call", "board") && !isOnCourse;
  const holds = has(given, "ask") && !step.stop && !endsFleetEarly;
  return { situation: `Player ${player}`, rule, holds, isFatal: !isOnCourse };
}

/** A prompt with the wrong number is only a slip of wording, if the right player then fires. */
function checkTurns(step: Step): Check[] {
  const { move, given } = step;
  const beginsBattle = endsFleet(move) && move.player === 2;
  if (!move || move.outcome === "win" || !(beginsBattle || move.phase === "shot")) return [];
  const shooter = String(otherSeat(move.player));
  const prompt = promptOf(given);
  const named = playersIn(prompt)[0] ?? numbersIn(prompt)[0];
  const check = { situation: `Player ${shooter}`, rule: RULE.turns, isFatal: true };
  if (step.stop) return [{ ...check, holds: false }];
  const namesShooter = named === shooter && prompt?.text !== step.prompt?.text;
  if (namesShooter) return [{ ...check, holds: true, earnsNothing: beginsBattle }];
  const next = step.nextShooter();
  return [
    {
      ...check,
      holds: next === "right" || next === "unseen",
      earnsNothing: beginsBattle || next === "unseen",
      isUndecided: next === "either",
      isUnclear: next === "unknown" && (named ?? shooter) === shooter,
    },
  ];
}

function showsBoard(
  step: Step,
  parts: readonly Part[],
  due: Part | undefined,
  board: string,
): Omit<Check, "situation" | "rule"> {
  const actual = parts.find(({ rows }) => rows)?.text;
  const unread = step.given.parts.filter(({ kind }) => kind === "other" || kind === "aside");
  const isUnclear = actual === undefined && unread.length >= LINES_OF_A_BOARD;
  return { holds: hasBoard(parts, due), isUnclear, board, expected: due?.text, actual };
}

function linesNotUnderstood({ given, stop }: Step): number {
  // Endless output is no message.
  if (stop?.ending === "flood") return 0;
  return given.parts.filter((part) => part.kind === "other" && hasLetters(part)).length;
}
