// One check of one reply, and the two kinds that most checks are: of a board, and of a message.
import type { Doubt } from "../common/doubt";
import { quote } from "../common/explanation";
import type { FaultName } from "../common/faultNames";
import { hasHomeworkSigns, isFiveByFive, mayHoldBoard } from "../reading/boards";
import { isPieceOf } from "../reading/meanings";
import { hasBoard, namesRightly, type Part, partOf } from "../reading/replies";
import type { Difference, Finding } from "./findings";
import type { Step } from "./steps";

/** A finding, before it is known which criterion it is for and which moves led to it. */
export interface Check extends Omit<Finding, "criterion" | "fault"> {
  readonly difference?: Difference;
}

export type Outcome = Omit<Check, "situation">;

export const HOLDS: Outcome = { credit: "full" };

/** This many different lines that were not understood may be a board. */
const LINES_OF_A_BOARD = 3;
const UNREAD_BOARD: Doubt = {
  cause: "a board cannot be read",
  reason: "where a board is due, it prints lines that the grader cannot read",
};
// biome-ignore format: a table is read by its rows
const MESSAGES = {
  welcome: { what: "its welcome", ifMissing: "noWelcome", ifMisnamed: "noWelcome" },
  hit:     { what: "a hit",       ifMissing: "noHit",     ifMisnamed: "hitNames" },
  miss:    { what: "a miss",      ifMissing: "noMiss",    ifMisnamed: "missNames" },
  win:     { what: "the win",     ifMissing: "noWin",     ifMisnamed: "winNames" },
} as const;

/** Whether one of these `parts` is the board that is due. */
export function checkBoard(
  step: Step,
  parts: readonly Part[],
  due: Part | undefined,
  { board, ifWrong, ifMissing }: { board: string; ifWrong: FaultName; ifMissing: FaultName },
): Outcome {
  if (hasBoard(parts, due)) return HOLDS;
  const actual = parts.find(({ rows }) => rows);
  const failure = { credit: "none", subjects: ["board"] } as const;
  if (isUnread(step, actual)) return { ...failure, doubt: UNREAD_BOARD };
  const name = actual ? ifWrong : ifMissing;
  return { ...failure, difference: { name, board, expected: due?.text, actual: actual?.text } };
}

/**
 * Whether the board that is due may be there, in a form that we cannot read. We believe that a board
 * has another size only if it has the homework's signs, and the game's first board had that size too.
 */
export function isUnread({ given, firstBoard = [] }: Step, actual: Part | undefined): boolean {
  const rows = actual?.rows;
  if (rows) {
    const isLikeFirst =
      rows.length === firstBoard.length && rows[0]?.length === firstBoard[0]?.length;
    return !isFiveByFive(rows) && !(hasHomeworkSigns(rows) && isLikeFirst);
  }
  const unread = given.parts.filter(({ knownBy, rows }) => knownBy !== "words" && !rows);
  const lines = new Set(unread.map(({ text }) => text));
  return lines.size >= LINES_OF_A_BOARD || mayHoldBoard([...lines].join(""));
}

/** It fails only if the message is missing, or has the homework's words with the wrong players. */
export function checkMessage({ given, due }: Step, kind: keyof typeof MESSAGES): Outcome {
  const { what, ifMissing, ifMisnamed } = MESSAGES[kind];
  const message = partOf(given, kind);
  const failure = { credit: "none", subjects: [kind] } as const;
  if (!message) return { ...failure, difference: { name: ifMissing } };
  const isRight = namesRightly(message, partOf(due, kind));
  if (isRight && message.knownBy !== "guess") return HOLDS;
  // New words may name the players in another order, as in "Player 2's ship was hit by Player 1".
  const isPlain = message.knownBy === "words" || isPieceOf(message.text, kind);
  if (!isRight && isPlain) return { ...failure, difference: { name: ifMisnamed } };
  return { ...HOLDS, doubt: doubtAbout(message, what) };
}

/** The line earns its points, until a person finds that it does not say `what` is due. */
export function doubtAbout({ line }: Part, what: string): Doubt {
  return {
    cause: `it has words of its own for ${what}`,
    reason: `for ${what} it prints ${quote(line.trim())}`,
  };
}
