// Where an answer that means the right thing is not in the homework's words or spacing.
import { HIDING_LINES } from "../io/plain";
import { countOf } from "../rules/wording";
import { type Answer, type Kind, type Part, partOf, showsBoard } from "./reading";
import { HINT, quote, RULE } from "./rules";

/** Slips with the same rule and key are one slip. */
export interface Slip {
  /** The rule that it breaks, or what is wrong with the words. */
  readonly rule: string;
  /** Sets it apart from others against that rule. */
  readonly key?: string;
  /** Whose board it is. */
  readonly board?: string;
  readonly expected?: string;
  readonly actual?: string;
  readonly hint?: string;
}

const CURLY = /[‘’\ufffd]/g;
/** Without these the meaning is missing too, and that is charged elsewhere. */
const MEANINGFUL: Kind[] = ["welcome", "board", "hit", "miss", "win"];

export function slipsIn(expected: Answer, actual: Answer): Slip[] {
  const unmatched = [...actual.parts];
  const matches = expected.parts.map(({ kind }) => {
    const index = unmatched.findIndex((part) => part.kind === kind);
    return index < 0 ? undefined : unmatched.splice(index, 1)[0];
  });
  const slips = expected.parts.flatMap((due, n): Slip[] => {
    const given = matches[n];
    if (!given) {
      const isCharged =
        MEANINGFUL.includes(due.kind) ||
        (due.kind === "ask" && expected.parts[0]?.kind !== "invalid");
      // A message that was not understood is still one slip, and not two.
      const other = unmatched.find(({ kind }) => kind === "other");
      if (other) unmatched.splice(unmatched.indexOf(other), 1);
      return isCharged
        ? []
        : [{ rule: RULE.words, key: shapeOf(due), expected: due.text, actual: other?.text ?? "" }];
    }
    const follows =
      actual.parts[actual.parts.indexOf(given) - 1] === matches[n - 1] &&
      (n === 0 || matches[n - 1]);
    return [
      ...(due.rows ? slipsInBoard(due, given) : slipsInLine(due, given)),
      ...(follows
        ? slipsInBlanks(expected.parts[n - 1], due.blanksBefore, given.blanksBefore)
        : []),
    ];
  });
  const [last, lastGiven] = [expected.parts.at(-1), actual.parts.at(-1)];
  if (lastGiven === matches.at(-1))
    slips.push(...slipsInBlanks(last, expected.blanksAfter, actual.blanksAfter));
  if (actual.code) slips.push({ rule: "The output has no terminal codes.", actual: actual.code });
  const extras = unmatched.filter(({ kind }) => kind !== "welcome");
  return [
    ...slips,
    ...extras.map((part) => ({
      rule: "The program prints nothing that the homework does not.",
      key: shapeOf(part),
      expected: "",
      actual: part.text,
    })),
  ];
}

/** Of an answer that throws its game off course, only a rejection's words still count. */
export function slipsInRejection(expected: Answer, actual: Answer): Slip[] {
  const [due, given] = [partOf(expected, "invalid"), partOf(actual, "invalid")];
  return due && given ? slipsInLine(due, given) : [];
}

function slipsInLine(due: Part, given: Part): Slip[] {
  const evidence = { expected: due.text, actual: given.text };
  const words = given.text.replace(CURLY, "'").trim();
  const isJoined = !given.text.endsWith("\n");
  const slips: [unknown, Slip][] = [
    [
      words !== due.text.trim() &&
        !(MEANINGFUL.includes(due.kind) && shapeOf({ ...given, text: words }) === shapeOf(due)),
      { rule: RULE.words, key: shapeOf(due) },
    ],
    [given.text.match(CURLY), { rule: RULE.apostrophe, hint: HINT.apostrophe }],
    [isJoined, { rule: "Each message is a line of its own.", hint: HINT.println }],
    [
      !isJoined && `${given.text.trim()}\n` !== given.text,
      { rule: "A message has no space at its ends." },
    ],
  ];
  return slips.flatMap(([applies, slip]) => (applies ? { ...slip, ...evidence } : []));
}

/** A wrong board is charged as that. */
function slipsInBoard(due: Part, given: Part): Slip[] {
  const isRight = given.rows?.length === 5 && showsBoard(given, due);
  const layoutOf = (text: string): string => text.replace(/[-@XO]/g, "-");
  if (!isRight || layoutOf(given.text) === layoutOf(due.text)) return [];
  return [
    {
      rule: "A board is laid out as printBattleShip does it, with its signs and spaces.",
      board: "A board",
      expected: due.text,
      actual: given.text,
    },
  ];
}

/** Too few to hide a board are charged as that. */
function slipsInBlanks(after: Part | undefined, due: number, given: number): Slip[] {
  if (due === given || (due >= HIDING_LINES.length && given < due)) return [];
  const place = !after
    ? "before an answer"
    : `after ${after.rows ? "a board" : quote(after.text.trim())}`;
  const [expected, actual] = [due, given].map(
    (count) => `${countOf(count, "blank line")} ${place}`,
  );
  return [{ rule: RULE["blank lines"], key: `${after?.kind} ${given > due}`, expected, actual }];
}

/** The same for every player and ship. */
function shapeOf({ rows, text }: Part): string {
  return rows ? "a board" : text.trim().replace(/-?\d+/g, "#");
}
