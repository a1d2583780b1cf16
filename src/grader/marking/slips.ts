// Where an answer that means the right thing is not in the homework's words or spacing.
import { HIDING_LINES } from "../../io/plain";
import { countOf } from "../../rules/wording";
import { quote } from "../common/explanation";
import { HINT, RULE } from "../common/messages";
import { type Kind, type Part, partOf, type Reply, showsBoard } from "./reading";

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

export function slipsIn(expected: Reply, actual: Reply): Slip[] {
  const unmatched = [...actual.parts];
  function take(kind: Kind): Part | undefined {
    const kinds = unmatched.map((part) => part.kind);
    // Of several lines that sound like a prompt, the last is the one that asks.
    const index = kind === "ask" ? kinds.lastIndexOf(kind) : kinds.indexOf(kind);
    return index < 0 ? undefined : unmatched.splice(index, 1)[0];
  }
  const matches = expected.parts.map(({ kind }) => take(kind));
  const isRejection = expected.parts[0]?.kind === "invalid";

  const slips = expected.parts.flatMap((due, n): Slip[] => {
    const given = matches[n];
    const previous = matches[n - 1];
    if (!given) {
      // A message that was not understood is still one slip, and not two.
      const instead = take("other")?.text;
      if (MEANINGFUL.includes(due.kind) || (due.kind === "ask" && !isRejection)) return [];
      // Without the final boards, their heading is no further fault.
      if (due.kind === "final" && !matches.at(-1)) return [];
      return [{ rule: RULE.words, key: shapeOf(due), expected: due.text, actual: instead }];
    }
    const own = due.rows ? slipsInBoard(due, given) : slipsInLine(due, given);
    const follows = actual.parts[actual.parts.indexOf(given) - 1] === previous;
    if (!follows || (n > 0 && !previous)) return own;
    return [...own, ...slipsInBlanks(expected.parts[n - 1], due.blanksBefore, given.blanksBefore)];
  });
  if (actual.parts.at(-1) === matches.at(-1)) {
    slips.push(...slipsInBlanks(expected.parts.at(-1), expected.blanksAfter, actual.blanksAfter));
  }
  slips.push(...slipsInOrder(actual.parts, matches));
  if (actual.code) slips.push({ rule: RULE.codes, actual: actual.code });
  for (const part of unmatched.filter(({ kind }) => kind !== "welcome")) {
    slips.push({ rule: RULE.extra, key: shapeOf(part), actual: part.text });
  }
  return slips;
}

/** Of an answer that throws its game off course, only a rejection's words still count. */
export function slipsInRejection(expected: Reply, actual: Reply): Slip[] {
  const due = partOf(expected, "invalid");
  const given = partOf(actual, "invalid");
  return due && given ? slipsInLine(due, given) : [];
}

function slipsInLine(due: Part, given: Part): Slip[] {
  const words = given.text.replace(CURLY, "'").trim();
  // A wrong number in such a message is a wrong meaning.
  const isCharged = MEANINGFUL.includes(due.kind) && shapeOf({ text: words }) === shapeOf(due);
  const slips: Slip[] = [];
  if (words !== due.text.trim() && !isCharged) slips.push({ rule: RULE.words, key: shapeOf(due) });
  if (given.text.match(CURLY)) slips.push({ rule: RULE.apostrophe, hint: HINT.apostrophe });
  if (!given.text.endsWith("\n")) slips.push({ rule: RULE.ownLine, hint: HINT.println });
  else if (`${given.text.trim()}\n` !== given.text) slips.push({ rule: RULE.trimmed });
  return slips.map((slip) => ({ ...slip, expected: due.text, actual: given.text }));
}

/** `matches` are in the homework's order. Where one is missing, another may stand in its place. */
function slipsInOrder(parts: readonly Part[], matches: (Part | undefined)[]): Slip[] {
  const printed = parts.filter((part) => matches.includes(part));
  const at = printed.findIndex((part, n) => part !== matches[n]);
  if (at < 0 || printed.length < matches.length) return [];
  return [{ rule: RULE.order, expected: matches[at]?.text, actual: printed[at]?.text }];
}

/** A wrong board is charged as that. */
function slipsInBoard(due: Part, given: Part): Slip[] {
  const isRight = given.rows?.length === 5 && showsBoard(given, due);
  const layoutOf = (text: string): string => text.replace(/[-@XO]/g, "-");
  if (!isRight || layoutOf(given.text) === layoutOf(due.text)) return [];
  return [{ rule: RULE.layout, board: "A board", expected: due.text, actual: given.text }];
}

/** Too few to hide a board are charged as that. */
function slipsInBlanks(after: Part | undefined, due: number, given: number): Slip[] {
  if (due === given || (due >= HIDING_LINES.length && given < due)) return [];
  const what = after && (after.rows ? "a board" : quote(after.text.trim()));
  const place = what ? `after ${what}` : "before an answer";
  const [expected, actual] = [due, given].map((n) => `${countOf(n, "blank line")} ${place}`);
  return [{ rule: RULE["blank lines"], key: `${after?.kind} ${given > due}`, expected, actual }];
}

/** The same for every player and ship. */
function shapeOf({ rows, text }: Pick<Part, "rows" | "text">): string {
  return rows ? "a board" : text.trim().replace(/-?\d+/g, "#");
}
