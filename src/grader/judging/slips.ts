// Where a reply that means the right thing is not in the homework's words or spacing.
import { HIDING_LINES } from "../../io/plain";
import { countOf } from "../../rules/wording";
import { quote } from "../common/explanation";
import { HINT } from "../common/messages";
import { hasHomeworkSigns } from "../reading/boards";
import { hasLetters, type Part, type Reply, shapeOf, withoutCodes } from "../reading/replies";
import type { Difference, Fault, Finding, Subject } from "./findings";
import { nameOfBoard, type Step } from "./steps";

interface Slip extends Difference {
  readonly subject?: Subject;
}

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

const CELL = /[-@XO]/;

/**
 * The slips in a reply. A part that one of the `findings` charges for is left out, and each line
 * gives one slip at most.
 */
export function slipsAt(step: Step, findings: readonly Finding[]): Fault[] {
  const { due, given, moves } = step;
  if (given === due) return [];
  const charged = new Set(findings.flatMap(({ subjects = [] }) => subjects));
  const slips = slipsIn(step, charged).filter(({ subject }) => !subject || !charged.has(subject));
  const isFirstInLine = ({ actual, board }: Slip, n: number): boolean =>
    !actual || board !== undefined || slips.findIndex((other) => other.actual === actual) === n;
  return slips.filter(isFirstInLine).map((slip) => ({ ...slip, criterion: "wording", moves }));
}

function slipsIn(step: Step, charged: ReadonlySet<Subject>): Slip[] {
  const { due: expected, given: actual } = step;
  const pairs = pairUp(expected, actual).map((pair, n, all) =>
    pair.given || charged.has(pair.due.kind)
      ? pair
      : { ...pair, given: lineInPlace(n, all, actual) },
  );
  return [
    ...pairs.flatMap(slipsInPair),
    ...slipsInBlankLines(step, pairs),
    ...slipsInOrder(actual, pairs),
    ...slipsInCodes(actual),
    ...slipsInExtraLines(actual, pairs),
  ];
}

function pairUp(expected: Reply, actual: Reply): Pair[] {
  const unpaired = new Set(actual.parts);
  function take(suits: (part: Part) => boolean, fromEnd: boolean): Part | undefined {
    const suitable = [...unpaired].filter(suits);
    const part = suitable.at(fromEnd ? -1 : 0);
    if (part) unpaired.delete(part);
    return part;
  }
  return expected.parts.map((due) => {
    // Of several prompts, the last is the one that asks.
    const fromEnd = due.kind === "ask";
    const isExact = (part: Part): boolean =>
      part.kind === due.kind && !part.rows && part.text === due.text;
    return { due, given: take(isExact, fromEnd) ?? take(({ kind }) => kind === due.kind, fromEnd) };
  });
}

/**
 * The one line between the neighbours of a message that is missing. Whatever it says, that is one
 * change of wording, and not a message left out and a line added.
 */
function lineInPlace(n: number, pairs: readonly Pair[], { parts }: Reply): Part | undefined {
  const before = pairs[n - 1];
  const after = pairs[n + 1];
  if (pairs[n]?.due.rows || (before && !before.given) || !after?.given) return undefined;
  const start = before?.given ? parts.indexOf(before.given) + 1 : 0;
  const between = parts.slice(start, parts.indexOf(after.given));
  const [line, another] = between.filter(({ text }) => text !== "");
  const isFree = !another && !line?.rows && !pairs.some(({ given }) => given === line);
  return isFree ? line : undefined;
}

function slipsInPair({ due, given }: Pair): Slip[] {
  const slip = { subject: due.kind, expected: due.text };
  if (!given) return [{ ...slip, name: "leftOut", key: due.shape }];
  if (given.text === due.text) return [];
  if (!due.rows) return [{ ...slip, ...differenceInLine(due, given), actual: given.line }];
  const ofBoard = { ...slip, board: "A board", actual: given.text };
  const slips: Slip[] = [];
  if (hasOtherSigns(due, given)) slips.push({ ...ofBoard, name: "signs" });
  if (hasOtherLayout({ due, given })) slips.push({ ...ofBoard, name: "layout" });
  return slips;
}

/** It differs from the homework's board in more than its cells. */
function hasOtherLayout({ due, given }: Pair): boolean {
  if (!given?.rows) return false;
  const isKept = (sign: string, at: number): boolean => CELL.test(sign) || sign === given.text[at];
  return given.text.length !== due.text.length || ![...due.text].every(isKept);
}

function hasOtherSigns(due: Part, given: Part): boolean {
  if (hasOtherLayout({ due, given })) return !hasHomeworkSigns(given.rows ?? []);
  // In the homework's layout we can also see the signs that are read as its own, such as `x`.
  return [...due.text].some((sign, at) => CELL.test(sign) && !CELL.test(given.text[at] ?? ""));
}

/** The lines without letters that touch a board with another layout. That slip covers them too. */
function framesIn(parts: readonly Part[], pairs: readonly Pair[]): Part[] {
  const isDrawing = (part: Part | undefined): boolean =>
    part?.kind === "other" && !hasLetters(part);
  return pairs.filter(hasOtherLayout).flatMap(({ given }) => {
    let first = parts.indexOf(given as Part);
    let last = first;
    while (isDrawing(parts[first - 1]) && parts[first]?.blanksBefore === 0) first--;
    while (isDrawing(parts[last + 1]) && parts[last + 1]?.blanksBefore === 0) last++;
    return parts.slice(first, last + 1);
  });
}

function differenceInLine(due: Part, given: Part): Difference {
  const line = given.text.trim();
  const words = due.text.includes("'") ? line.replace(CURLY, "'") : line;
  if (words !== due.text.trim()) {
    return { name: "words", key: due.shape, change: changeIn(shapeOf(words), due.shape) };
  }
  if (words !== line) return { name: "apostrophe" };
  return given.text.endsWith("\n") ? { name: "trimmed" } : { name: "ownLine", hint: HINT.println };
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

/** Several lines in a row, such as a board in a box, are one slip wherever they stand. */
function slipsInExtraLines({ parts }: Reply, pairs: readonly Pair[]): Slip[] {
  const accountedFor = new Set([...pairs.map(({ given }) => given), ...framesIn(parts, pairs)]);
  const isExtra = (part: Part): boolean => part.text !== "" && !accountedFor.has(part);
  const blocks: [Part, ...Part[]][] = [];
  for (const [n, part] of parts.entries()) {
    if (!isExtra(part)) continue;
    const block = blocks.at(-1);
    const goesOn = block && block.at(-1) === parts[n - 1] && part.blanksBefore === 0;
    if (goesOn) block.push(part);
    else blocks.push([part]);
  }
  return blocks.map((block) => {
    const [first] = block;
    const lines = new Set(block.map(wholeTextOf));
    const key = lines.size > 1 ? "a block" : first.shape;
    return { name: "extra", subject: first.kind, key, actual: [...lines].join("") };
  });
}

/** The order is judged only where no part is missing. */
function slipsInOrder(actual: Reply, pairs: readonly Pair[]): Slip[] {
  if (pairs.some(({ given }) => !given)) return [];
  const printed = actual.parts.filter((part) => pairs.some(({ given }) => given === part));
  const at = pairs.findIndex(({ given }, n) => given !== printed[n]);
  if (at < 0) return [];
  return [{ name: "order", expected: pairs[at]?.due.text, actual: wholeTextOf(printed[at]) }];
}

/** Blank lines are counted only between parts that follow each other in both replies. */
function slipsInBlankLines(step: Step, pairs: readonly Pair[]): Slip[] {
  const { due: expected, given: actual } = step;
  const between = pairs.flatMap(({ due, given }, n) => {
    const previous = pairs[n - 1];
    if (!given || (previous && !previous.given)) return [];
    const follows = actual.parts[actual.parts.indexOf(given) - 1] === previous?.given;
    const place = previous ? { side: "after", part: previous.due } : { side: "before", part: due };
    return follows ? slipsInBlanks(step, place, due.blanksBefore, given.blanksBefore) : [];
  });
  const last = pairs.at(-1);
  if (!last?.given || last.given !== actual.parts.at(-1)) return between;
  const place = { side: "after", part: last.due };
  return [...between, ...slipsInBlanks(step, place, expected.blanksAfter, actual.blanksAfter)];
}

function slipsInBlanks(
  step: Step,
  place: { side: string; part: Part },
  due: number,
  given: number,
): Slip[] {
  if (due === given) return [];
  const { side, part } = place;
  const where = `${side} ${part.rows ? nameOfBoard(step, part) : quote(part.text.trim())}`;
  // Blank lines at the start of any reply are one slip.
  const key = `${side === "after" ? part.kind : "start"} ${given > due}`;
  const expected = `${countOf(due, "blank line")} ${where}`;
  const actual = `${countOf(given, "blank line")} ${where}`;
  const subject = due >= HIDING_LINES.length ? "hiding" : undefined;
  return [{ name: "blankLines", subject, key, expected, actual, isDescribed: true }];
}

function slipsInCodes({ lineWithCode }: Reply): Slip[] {
  return lineWithCode
    ? [{ name: "codes", expected: withoutCodes(lineWithCode), actual: lineWithCode }]
    : [];
}

function wholeTextOf(part: Part | undefined): string | undefined {
  return part?.rows ? part.text : part?.line;
}
