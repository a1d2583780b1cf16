// For `check`: which rule a difference breaks, and a hint where its cause is known.
import type { Difference, Finding, Line } from "./compare";
import type { Entry } from "./games";
import { HINT, RULE } from "./rules";
import type { Run } from "./run";

const REJECTION = /Choose different coordinates/;
const PROMPT = /^(Enter ship \d location|Player \d, enter hit row\/column):$/;

/** By the line that was due. The first that matches is the rule. */
const RULES: [RegExp, keyof typeof RULE][] = [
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

/** The move whose answer the difference is in. None before the first prompt. */
export function moveBefore({ before }: Difference, moves: readonly Entry[]): Entry | undefined {
  return moves[before.filter(({ text }) => PROMPT.test(text)).length - 1];
}

export function ruleBroken(difference: Difference, move: Entry | undefined, run: Run): string {
  const { kind, before, expected, actual } = difference;
  if (kind !== "text") return RULE[kind];
  if (!expected) return RULE.end;
  if (isStarved(difference, run)) return RULE.input;
  if (REJECTION.test(before.at(-1)?.text ?? "")) return RULE.again;
  if (move && expected.text.startsWith("Invalid")) return RULE[`${move.phase}Off`];
  if (move && REJECTION.test(actual?.text ?? "") && !REJECTION.test(expected.text)) {
    return RULE[`${move.phase}Allowed`];
  }
  const rule = RULES.find(([pattern]) => pattern.test(expected.text))?.[1];
  if (rule) return RULE[rule];
  if (actual?.text.startsWith("0 1 2 3 4 5")) return RULE.size;
  if (before.some(({ text }) => text.startsWith("Final"))) return RULE.final;
  return move?.phase === "ship" ? RULE.location : RULE.history;
}

export function hintFor({ verdict, difference }: Finding, run: Run): string | undefined {
  const [expected = "", actual = "", next = ""] = [
    difference?.expected?.text,
    difference?.actual?.text,
    difference?.next?.text,
  ];
  const stoppedBy = (pattern: RegExp): boolean => !actual && pattern.test(run.stderr);
  const className = /wrong name: ([\w$/]+)/.exec(run.stderr)?.[1]?.replaceAll("/", ".");
  const joined = actual.startsWith(expected) ? actual.slice(expected.length).trim() : "";
  const hints: [unknown, string][] = [
    [
      className,
      `The source has a package line. Compile it with javac -d FOLDER, and run java -cp FOLDER ${className}.`,
    ],
    [
      stoppedBy(/error: compilation failed/),
      "It does not compile. The compiler's words are above.",
    ],
    [
      stoppedBy(/Could not find or load main class/),
      "Java found no class of that name. battleship grade takes the source as it is, and shows any compile error.",
    ],
    [
      /^\[[\d.]+s\]\[warning|VM warning:/.test(actual),
      "That line is the JVM's own, not the program's. Run java with -Xlog:disable -XX:+DisplayVMOutputToStderr.",
    ],
    [difference && isStarved(difference, run), HINT.scanners],
    [stoppedBy(/IndexOutOfBounds|IndexError/) && expected.startsWith("Invalid"), HINT.index],
    [
      stoppedBy(/NumberFormatException|InputMismatchException/),
      "Read each number with nextInt(). It may be negative, or have several digits.",
    ],
    [
      /MISSED/.test(expected) && /^PLAYER \d MISSED!$/.test(actual),
      "The homework's example has the shooter's number here, and its prose the attacked player's. --miss-names-defender checks for the second.",
    ],
    [expected !== actual && expected === actual.replace(/[?\ufffd]+/g, "'"), HINT.apostrophe],
    [expected && next && joined.startsWith(next), HINT.println],
    [
      verdict === "too slow",
      "Look for a loop that never ends, or that waits for input after the win.",
    ],
    [verdict === "endless output", HINT.flood],
  ];
  return hints.find(([applies]) => applies)?.[1];
}

/** At a prompt with input left, it found none: it stopped for that, or rejected nothing for ever. */
function isStarved({ before, actual, after = [] }: Difference, { stderr, cut }: Run): boolean {
  const prompts = before.filter(({ text }) => PROMPT.test(text));
  if (prompts.length < 2 || prompts.at(-1) !== before.at(-1)) return false;
  if (!actual) return /NoSuchElementException/.test(stderr);
  const isIdle = ({ text }: Line): boolean => PROMPT.test(text) || text.startsWith("Invalid");
  return cut === "endless output" && [actual, ...after].every(isIdle);
}
