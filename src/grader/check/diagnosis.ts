// For `check`: which rule a mismatch breaks, and a hint where its cause is known.

import type { Move } from "../common/games";
import { HINT, RULE } from "../common/messages";
import type { Run } from "../common/run";
import type { Assessment, Line, Mismatch } from "./compare";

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

/** The first that applies. */
export function hintFor({ verdict, mismatch }: Assessment, run: Run): string | undefined {
  const expected = mismatch?.expected?.text ?? "";
  const actual = mismatch?.actual?.text ?? "";
  const next = mismatch?.next?.text;
  const stoppedBy = (pattern: RegExp): boolean => !actual && pattern.test(run.stderr);
  const className = WRONG_NAME.exec(run.stderr)?.[1]?.replaceAll("/", ".");
  const joined = expected && actual.startsWith(expected) ? actual.slice(expected.length) : "";
  const uncurled = actual.replace(/[?\ufffd]+/g, "'");

  if (className) return `${HINT.package} ${className}.`;
  if (stoppedBy(/error: compilation failed/)) return HINT.compile;
  if (stoppedBy(/Could not find or load main class/)) return HINT.noClass;
  if (JVM_WARNING.test(actual)) return HINT.jvm;
  if (mismatch && (foundNoInput(mismatch, run) || ranOutOfInput(mismatch, run)))
    return HINT.scanners;
  if (stoppedBy(/IndexOutOfBounds|IndexError/) && expected.startsWith("Invalid")) return HINT.index;
  if (stoppedBy(/NumberFormatException|InputMismatchException/)) return HINT.numbers;
  if (/MISSED/.test(expected) && /^PLAYER \d MISSED!$/.test(actual)) return HINT.missed;
  if (expected !== actual && expected === uncurled) return HINT.apostrophe;
  if (next && joined.trim().startsWith(next)) return HINT.println;
  if (verdict === "too slow") return HINT.loop;
  if (verdict === "endless output") return HINT.flood;
}

/**
 * It crashed because a Scanner found no input. A test game has all that is needed, so some was
 * lost.
 */
function foundNoInput({ expected }: Mismatch, { stderr }: Run): boolean {
  return expected !== undefined && NO_INPUT.test(stderr);
}

/** It found no input at a prompt, although some was left. Then it crashed, or asked for ever. */
function ranOutOfInput({ before, actual, after = [] }: Mismatch, { stderr, cut }: Run): boolean {
  const prompts = before.filter(({ text }) => PROMPT.test(text));
  if (prompts.length < 2 || prompts.at(-1) !== before.at(-1)) return false;
  if (!actual) return NO_INPUT.test(stderr);
  const isIdle = ({ text }: Line): boolean => PROMPT.test(text) || text.startsWith("Invalid");
  return cut === "endless output" && [actual, ...after].every(isIdle);
}
