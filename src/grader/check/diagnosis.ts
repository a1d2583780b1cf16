// For `check`: which rule a mismatch breaks, and a hint where its cause is known.

import { otherSeat, type Seat } from "../../rules/game";
import type { Move } from "../common/games";
import { crashesOnIndexOf, HINT, RULE } from "../common/messages";
import type { Run } from "../common/run";
import type { Mismatch } from "./compare";

const NO_INPUT = /NoSuchElementException/;
const REJECTION = /Choose different coordinates/;
const PROMPT = /^(Enter ship \d location|Player \d, enter hit row\/column):$/;

/** Java's words for a class in a package that was run without it: `(wrong name: hw/Battleship)`. */
const WRONG_NAME = /wrong name: ([\w$/]+)/;
/** `[0.003s][warning][os] ...` or `OpenJDK 64-Bit Server VM warning: ...` */
const JVM_WARNING = /^\[[\d.]+s\]\[warning|VM warning:/;

/** Which rule a missing or wrong line breaks. The first pattern that matches that line counts. */
const RULE_BY_LINE: [RegExp, keyof typeof RULE][] = [
  [/^Welcome/, "welcome"],
  [/ENTER YOUR SHIPS/, "call"],
  [/have a ship/, "shipRepeated"],
  [/already fired/, "shotRepeated"],
  [/HIT PLAYER/, "hit"],
  [/MISSED/, "miss"],
  [/WINS/, "win"],
  [/^Final/, "final"],
  [/^Enter ship/, "askShip"],
  [/enter hit/, "turns"],
];

/** The move whose answer the mismatch is in. None before the first prompt. */
export function moveBefore({ before }: Mismatch, moves: readonly Move[]): Move | undefined {
  return moves[before.filter(({ text }) => PROMPT.test(text)).length - 1];
}

/** With no mismatch, all of the output was right, and the program did not end well. */
export function ruleBroken(
  mismatch: Mismatch | undefined,
  move: Move | undefined,
  run: Run,
): string {
  if (!mismatch) return RULE.end;
  const { kind, before, expected, actual } = mismatch;
  if (kind !== "text") return RULE[kind];
  if (!expected) return RULE.end;
  if (ranOutOfInput(mismatch, run)) return RULE.input;
  if (REJECTION.test(before.at(-1)?.text ?? "")) return RULE.again;
  if (move && expected.text.startsWith("Invalid")) return RULE[`${move.phase}Off`];
  if (move && REJECTION.test(actual?.text ?? "") && !REJECTION.test(expected.text)) {
    return RULE[`${move.phase}Allowed`];
  }
  const rule = RULE_BY_LINE.find(([pattern]) => pattern.test(expected.text))?.[1];
  if (rule) return RULE[rule];
  if (actual?.text.startsWith("0 1 2 3 4 5")) return RULE.size;
  if (before.some(({ text }) => text.startsWith("Final"))) return RULE.final;
  return move?.phase === "ship" ? RULE.location : RULE.history;
}

/** The first that applies. `move` is the one before the mismatch. */
export function hintFor(
  mismatch: Mismatch | undefined,
  move: Move | undefined,
  run: Run,
): string | undefined {
  const expected = mismatch?.expected?.text ?? "";
  const actual = mismatch?.actual?.text ?? "";
  const next = mismatch?.next?.text;
  const lastWords = actual ? "" : run.stderr;
  const className = WRONG_NAME.exec(run.stderr)?.[1]?.replaceAll("/", ".");
  const joined = expected && actual.startsWith(expected) ? actual.slice(expected.length) : "";

  if (className) return `${HINT.package} ${className}.`;
  if (lastWords.includes("error: compilation failed")) return HINT.compile;
  if (lastWords.includes("Could not find or load main class")) return HINT.noClass;
  if (JVM_WARNING.test(actual)) return HINT.jvm;
  if (mismatch && ranOutOfInput(mismatch, run)) return HINT.scanners;
  if (expected.startsWith("Invalid") && crashesOnIndexOf(move, lastWords)) return HINT.index;
  if (move && namesDefender(move, expected, actual)) return HINT.missed;
  if (next && joined.trim().startsWith(next)) return HINT.println;
}

function namesDefender({ player }: Move, expected: string, actual: string): boolean {
  const missOf = (seat: Seat): string => `PLAYER ${seat} MISSED!`;
  return expected === missOf(player) && actual === missOf(otherSeat(player));
}

/** All was right up to a later prompt, and there it found no input, although some was left. */
function ranOutOfInput({ before, actual }: Mismatch, { stderr }: Run): boolean {
  const prompts = before.filter(({ text }) => PROMPT.test(text));
  const isAtLaterPrompt = prompts.length > 1 && prompts.at(-1) === before.at(-1);
  return isAtLaterPrompt && !actual && NO_INPUT.test(stderr);
}
