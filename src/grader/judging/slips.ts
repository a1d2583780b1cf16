// Where a reply that means the right thing is not in the homework's words or spacing.
import { HIDING_LINES } from "../../io/plain";
import { countOf } from "../../rules/wording";
import { quote } from "../common/explanation";
import { HINT } from "../common/messages";
import { isSameBoard } from "../reading/boards";
import type { Kind } from "../reading/meanings";
import { type Part, partOf, type Reply, shapeOf, withoutCodes } from "../reading/replies";
import type { Difference } from "./findings";

/** A part of the homework's reply, and the program's part that stands for it. */
interface Pair {
  readonly due: Part;
  readonly given?: Part;
}

/**
 * A curly apostrophe, in whatever way an encoding has mangled it: `2’s`, `2â€™s` or `SHIPS\ufffd `.
 * Read as UTF-8, Shift JIS leaves an `f` after it.
 */
const CURLY = /(?<=\w)(?:\ufffdf|[^\p{ASCII}]{1,6})(?=[sS ])/gu;
/** Leaving out one of these costs the points of its criterion, so it is no slip as well. */
const CHARGED_IF_MISSING: Kind[] = ["welcome", "invalid", "board", "hit", "miss", "win"];

export function slipsIn(expected: Reply, actual: Reply): Difference[] {
  const pairs = pairUp(expected, actual);
  const isExtra = (part: Part): boolean =>
    part.text !== "" && !pairs.some(({ given }) => given === part);
  const extras = actual.parts.filter(isExtra);
  return [
    ...pairs.flatMap(({ due, given }) => (given ? slipsInPart(due, given) : slipsFor(due, pairs))),
    ...slipsInBlankLines(expected, actual, pairs),
    ...slipsInOrder(actual, pairs),
    ...slipsInCodes(actual),
    ...extras.map(({ shape, line }): Difference => ({ rule: "extra", key: shape, actual: line })),
  ];
}

/** Of a reply that throws its game off course, only the messages that were due can be compared. */
export function slipsInWordsAlone(expected: Reply, actual: Reply): Difference[] {
  return expected.parts.flatMap((due) => {
    const given = partOf(actual, due.kind);
    const isComparable = given && !due.rows && due.kind !== "ask" && due.kind !== "call";
    return isComparable ? slipsInLine(due, given) : [];
  });
}

function pairUp(expected: Reply, actual: Reply): Pair[] {
  const unpaired = new Set(actual.parts);
  function take(suits: (part: Part) => boolean, fromEnd = false): Part | undefined {
    const suitable = [...unpaired].filter(suits);
    const part = suitable.at(fromEnd ? -1 : 0);
    if (part) unpaired.delete(part);
    return part;
  }
  return expected.parts.map((due) => {
    const exact = take((part) => part.kind === due.kind && !part.rows && part.text === due.text);
    // Of several prompts, the last is the one that asks.
    return { due, given: exact ?? take(({ kind }) => kind === due.kind, due.kind === "ask") };
  });
}

/** For a part that is missing. */
function slipsFor(due: Part, pairs: readonly Pair[]): Difference[] {
  const followsRejection = pairs[0]?.due.kind === "invalid";
  const isPromptForMove = due.kind === "ask" && !followsRejection;
  const headsMissingBoards = due.kind === "final" && !pairs.at(-1)?.given;
  if (CHARGED_IF_MISSING.includes(due.kind) || isPromptForMove || headsMissingBoards) return [];
  return [{ rule: "words", key: due.shape, expected: due.text }];
}

function slipsInPart(due: Part, given: Part): Difference[] {
  if (given.text === due.text) return [];
  return due.rows ? slipsInBoard(due, given) : slipsInLine(due, given);
}

function slipsInLine(due: Part, given: Part): Difference[] {
  const line = given.text.trim();
  const words = due.text.includes("'") ? line.replace(CURLY, "'") : line;
  // A wrong player in a result or a win costs that criterion's points, so it is no slip as well.
  const isResult = due.kind === "hit" || due.kind === "miss" || due.kind === "win";
  const differsInNumber = isResult && shapeOf(words) === due.shape;
  const slips: Difference[] = [];
  if (words !== due.text.trim() && !differsInNumber) {
    slips.push({ rule: "words", key: due.shape, change: changeIn(shapeOf(words), due.shape) });
  }
  if (words !== line) slips.push({ rule: "apostrophe", hint: HINT.apostrophe });
  if (!given.text.endsWith("\n")) slips.push({ rule: "ownLine", hint: HINT.println });
  else if (given.text !== `${line}\n`) slips.push({ rule: "trimmed" });
  return slips.map((slip) => ({ ...slip, expected: due.text, actual: given.line }));
}

/** The words and signs that are new, or else those that are left out. None if there are neither. */
function changeIn(given: string, due: string): string | undefined {
  const piecesOf = (text: string): string[] => text.match(/\p{L}+|\S/gu) ?? [];
  const onlyIn = (text: string, other: string): string =>
    [...new Set(piecesOf(text))].filter((piece) => !piecesOf(other).includes(piece)).join(" ");
  const added = onlyIn(given, due);
  const leftOut = onlyIn(due, given);
  if (added) return `with ${added}`;
  return leftOut ? `without ${leftOut}` : undefined;
}

/** A board with wrong marks costs its criterion's points, so only a right one can have a slip. */
function slipsInBoard(due: Part, given: Part): Difference[] {
  const isRight = given.rows?.length === due.rows?.length && isSameBoard(given.rows, due.rows);
  const layoutOf = (text: string): string => text.replace(/[-@XO]/g, "-");
  if (!isRight || layoutOf(given.text) === layoutOf(due.text)) return [];
  return [{ rule: "layout", board: "A board", expected: due.text, actual: given.text }];
}

/** The order is judged only where no part is missing. */
function slipsInOrder(actual: Reply, pairs: readonly Pair[]): Difference[] {
  if (pairs.some(({ given }) => !given)) return [];
  const printed = actual.parts.filter((part) => pairs.some(({ given }) => given === part));
  const at = pairs.findIndex(({ given }, n) => given !== printed[n]);
  if (at < 0) return [];
  return [{ rule: "order", expected: pairs[at]?.due.text, actual: wholeTextOf(printed[at]) }];
}

/** Blank lines are counted only between parts that follow each other in both replies. */
function slipsInBlankLines(expected: Reply, actual: Reply, pairs: readonly Pair[]): Difference[] {
  const between = pairs.flatMap(({ due, given }, n) => {
    const previous = pairs[n - 1];
    if (!given || (previous && !previous.given)) return [];
    const follows = actual.parts[actual.parts.indexOf(given) - 1] === previous?.given;
    const place = previous ? { side: "after", part: previous.due } : { side: "before", part: due };
    return follows ? slipsInBlanks(place, due.blanksBefore, given.blanksBefore) : [];
  });
  const last = pairs.at(-1);
  if (!last?.given || last.given !== actual.parts.at(-1)) return between;
  const place = { side: "after", part: last.due };
  return [...between, ...slipsInBlanks(place, expected.blanksAfter, actual.blanksAfter)];
}

function slipsInBlanks(
  place: { side: string; part: Part },
  due: number,
  given: number,
): Difference[] {
  // Fewer than 100 blank lines costs the `blank-lines` points, so it is no slip as well.
  const hidesTooLittle = due >= HIDING_LINES.length && given < HIDING_LINES.length;
  if (due === given || hidesTooLittle) return [];
  const { side, part } = place;
  const where = `${side} ${part.rows ? "a board" : quote(part.text.trim())}`;
  // Blank lines at the start of any reply are one habit.
  const key = `${side === "after" ? part.kind : "start"} ${given > due}`;
  const expected = `${countOf(due, "blank line")} ${where}`;
  const actual = `${countOf(given, "blank line")} ${where}`;
  return [{ rule: "blank lines", key, expected, actual, isDescribed: true }];
}

function slipsInCodes({ lineWithCode }: Reply): Difference[] {
  return lineWithCode
    ? [{ rule: "codes", expected: withoutCodes(lineWithCode), actual: lineWithCode }]
    : [];
}

function wholeTextOf(part: Part | undefined): string | undefined {
  return part?.rows ? part.text : part?.line;
}
