// The homework's rules as a student needs to hear them: which one a difference breaks, and hints.
import type { Difference, Finding } from "./compare";
import type { Entry } from "./games";
import type { Run } from "./run";

const REJECTION = /Choose different coordinates/;
const PROMPT = /^(Enter ship \d location|Player \d, enter hit row\/column):$/;

const LOOKS: Record<Exclude<Difference["kind"], "text">, string> = {
  hiding: "100 blank lines follow each player's board, to hide it.",
  spaces:
    "A board's header starts with two spaces, each of its lines ends with one, and no other line has any at its ends.",
  "line ends": "A line ends with LF alone, not CRLF.",
  apostrophe: "An apostrophe is the plain ', not the curly one of a web page.",
  "blank lines":
    "The blank lines are those of the homework's example, and the last line ends with a newline.",
};

/** By the line that was due. The first that matches is the rule. */
const RULES: [RegExp, (phase: Entry["phase"] | undefined) => string][] = [
  [/^Welcome/, () => "The game begins with its welcome."],
  [/ENTER YOUR SHIPS/, () => "Each player is called to place five ships, Player 1 first."],
  [
    /^Invalid/,
    (phase) => `A ${phase} off the board is rejected: a row and a column are each 0 to 4.`,
  ],
  [/have a ship/, () => "A ship on the cell of any of that player's earlier ships is rejected."],
  [
    /already fired/,
    () => "A shot at a cell that this player has fired at is rejected, hit or miss.",
  ],
  [/HIT PLAYER/, () => "A shot at the other player's ship is a hit, and names both players."],
  [/MISSED/, () => "A shot at a cell where the other player has no ship is a miss."],
  [/WINS/, () => "The fifth hit wins, at once."],
  [/^Final/, () => "After the win come the final boards."],
  [/^Enter ship/, () => "Each player is asked for five ships, numbered from 1."],
  [/enter hit/, () => "The players fire in turn, Player 1 first, until one has five hits."],
];

/** The move whose answer the difference is in. None before the first prompt. */
export function moveBefore({ before }: Difference, moves: readonly Entry[]): Entry | undefined {
  return moves[before.filter(({ text }) => PROMPT.test(text)).length - 1];
}

export function ruleBroken(difference: Difference, move: Entry | undefined): string {
  const { kind, before, expected, actual } = difference;
  if (kind !== "text") return LOOKS[kind];
  if (!expected) return "The program ends after the final boards, and prints nothing more.";
  if (REJECTION.test(before.at(-1)?.text ?? "")) {
    return "After a rejected entry the same prompt comes again: a mistake costs no ship and no turn.";
  }
  if (move && REJECTION.test(actual?.text ?? "") && !REJECTION.test(expected.text)) {
    return move.phase === "ship"
      ? "A ship may be on any cell that has none of that player's own. The fleets may share cells."
      : "A player may fire at any cell that they have not fired at, whatever the other player did.";
  }
  const rule = RULES.find(([pattern]) => pattern.test(expected.text))?.[1](move?.phase);
  if (rule) return rule;
  if (before.some(({ text }) => text.startsWith("Final"))) {
    return "The final boards are Player 1's and then Player 2's: ships @, hits X and misses O.";
  }
  return move?.phase === "ship"
    ? "After the fifth ship comes that player's board, with @ for each ship."
    : "After a shot comes the shooter's own history: X for each hit, O for each miss, and no ships.";
}

export function hintFor({ verdict, difference }: Finding, { stderr }: Run): string | undefined {
  const [expected = "", actual = ""] = [difference?.expected?.text, difference?.actual?.text];
  const hints: [unknown, string][] = [
    [
      /Could not find or load main class/.test(stderr),
      "Compile it first, and give its folder: java -cp FOLDER Battleship.",
    ],
    [
      !actual && /NoSuchElementException/.test(stderr),
      "Make one Scanner on System.in, pass it around, and do not close it early. A Scanner reads ahead, so on a pipe a second one finds nothing left.",
    ],
    [
      !actual && /IndexOutOfBounds|IndexError/.test(stderr),
      "Check that a row and a column are 0 to 4 before you use them as indexes.",
    ],
    [
      !actual && /NumberFormatException|InputMismatchException/.test(stderr),
      "Read each number with nextInt(). It may be negative, or have several digits.",
    ],
    [
      /MISSED/.test(expected) && /^PLAYER \d MISSED!$/.test(actual),
      "The homework's example has the shooter's number here, and its prose the attacked player's. --miss-names-defender checks for the second.",
    ],
    [
      expected !== actual && expected === actual.replace(/[?\ufffd]+/g, "'"),
      "Type the apostrophe again: it is a curly one, pasted from a web page.",
    ],
    [
      expected && actual.startsWith(expected) && actual !== expected,
      "If the next line is joined to this one, use println and not print.",
    ],
    [
      verdict === "too slow",
      "Appearance for a loop that never ends, or that waits for input after the win.",
    ],
    [
      verdict === "endless output",
      "Appearance for a loop that prints without reading new coordinates.",
    ],
  ];
  return hints.find(([applies]) => applies)?.[1];
}
