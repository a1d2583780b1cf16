// One check of one reply, and the two kinds that most checks are: of a board, and of a message.
import { quote } from "../common/explanation";
import { beginsAs, isPieceOf, type Kind } from "../reading/meanings";
import { has, hasBoard, namesRightly, type Part, partOf } from "../reading/replies";
import type { Difference } from "./findings";
import type { Step } from "./steps";

export interface Check extends Difference {
  readonly situation: string;
  /** "close" earns half, and "unsure" asks for a review. "no evidence" is neither for nor against. */
  readonly verdict: "holds" | "close" | "fails" | "unsure" | "no evidence";
  /** Why it is unsure. */
  readonly doubt?: string;
  /** The program is no longer playing this game, so nothing after this check counts. */
  readonly leavesCourse?: boolean;
}

export type Outcome = Omit<Check, "situation" | "rule">;

/** This many lines that were not understood may be a board. */
const LINES_OF_A_BOARD = 3;

/** Whether one of these `parts` is the board that is due. */
export function checkBoard(
  step: Step,
  parts: readonly Part[],
  due: Part | undefined,
  board: string,
): Outcome {
  const actual = parts.find(({ rows }) => rows)?.text;
  const difference = { board, expected: due?.text, actual };
  if (hasBoard(parts, due)) return { verdict: "holds", ...difference };
  if (actual !== undefined) return { ...difference, verdict: "fails" };
  const unread = step.given.parts.filter(({ rows, knownBy }) => !rows && knownBy !== "words");
  const mayBeThere = unread.length >= LINES_OF_A_BOARD && step.stop?.ending !== "flood";
  return {
    ...difference,
    verdict: mayBeThere && !has(step.given, "board") ? "unsure" : "fails",
    doubt: "some of its output was not understood, and may be a board",
    leavesCourse: step.isCutShort,
  };
}

/** It fails only if the message is missing, or has the homework's words with the wrong players. */
export function checkMessage({ given, due, stop }: Step, kind: Kind): Outcome {
  const message = partOf(given, kind);
  if (!message) return { verdict: "fails" };
  if (message.knownBy === "guess") {
    // Endless output is no message.
    return stop?.ending === "flood" ? { verdict: "fails" } : unsureOf(message);
  }
  if (namesRightly(message, partOf(due, kind))) return { verdict: "holds" };
  // In other words, such as "Player 2 was hit by Player 1", the names may come in another order.
  const isPlain = beginsAs(message.text, kind) || isPieceOf(message.text, kind);
  return isPlain ? { verdict: "fails" } : unsureOf(message);
}

export function unsureOf({ line }: Part): Outcome {
  const doubt = `its line ${quote(line.trim())} was not understood, and may or may not say what is due`;
  return { verdict: "unsure", doubt };
}
