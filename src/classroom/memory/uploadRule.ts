// The rule for an upload. It goes by what runs have seen in a student's cell of the gradebook, and
// never guesses who wrote that.
//
// If the cell shows our mark, nothing goes up, and that number is ours. `EX` always stays. Otherwise
// the mark goes up only over:
// - a blank, unless a run has seen a mark there for the same work, so that the download is old;
// - a 0 that a run saw while the student had handed in nothing;
// - the number that was last ours;
// - the cell over which we made our last offer, if no run has seen it change since;
// - a cell that a run had shown before the teacher wrote or changed the student's decision.
// Any other cell stays. If our mark is the one that we last offered, the site has had the last word.
// If it is not, the student is for review.
//
// For example, we offer Ann's 95 over a blank, and the site's late policy makes it 85. Our mark is
// still 95, so the site has had the last word. Ann then hands in work that earns 100. The 85 was never
// ours, so she is for review. The teacher reads that and decides `ok`, and the 100 goes up.
import { roundTo } from "../../grader/common/rubric";
import { isNamed, numberIn } from "../sheets/csv";

/** What is remembered of one student's cell, in one column. */
export interface Cell {
  /** What the last run saw there. */
  readonly seen: string;
  /** The digest of their work in that run, and whether a run has seen a mark there for it. */
  readonly work?: string;
  readonly wasMarked?: boolean;
  /** It is a 0, which has been there since before they handed in anything. */
  readonly isForMissingWork?: boolean;
  /** The digest of their decision, if that is no newer than the first run that saw this cell. */
  readonly olderDecision?: string;
  /** The mark that we last offered, or that the cell has since shown as ours. */
  readonly ours?: number;
  /** The last offer. `over` goes when the cell changes, and `report` if that mark has had several. */
  readonly offer?: { readonly mark: number; readonly over?: string; readonly report?: string };
}

/** What this run knows of one student. The work, the decision and the report are digests. */
export interface Sight {
  readonly cell: string;
  /** How many the site shows. */
  readonly decimals: number;
  /** None while it is for review. */
  readonly mark?: number;
  readonly work: string;
  readonly decision?: string;
  readonly report: string;
}

export type Verdict =
  | "on the site"
  | "excused"
  | "in this upload"
  | "in this upload again"
  | "the site had the last word"
  | "blank in an old download"
  | "differs";

/** `cell` is the memory once it has seen this `sight`. */
export function judge(cell: Cell, sight: Sight, mark: number): Verdict {
  const { seen, offer } = cell;
  const wasOffered = offer?.mark === mark;
  if (isNamed(seen, "EX")) return "excused";
  if (shows(sight, mark)) return "on the site";
  if (mayReplace(cell, sight))
    return wasOffered && offer.over === seen ? "in this upload again" : "in this upload";
  if (!wasOffered) return "differs";
  return seen === "" ? "blank in an old download" : "the site had the last word";
}

function mayReplace(cell: Cell, sight: Sight): boolean {
  return (
    (cell.seen === "" && !cell.wasMarked) ||
    cell.isForMissingWork === true ||
    shows(sight, cell.ours) ||
    cell.offer?.over === cell.seen ||
    (sight.decision !== undefined && sight.decision !== cell.olderDecision)
  );
}

export function afterSeeing(before: Cell | undefined, sight: Sight): Cell {
  const { work, decision, mark } = sight;
  const seen = plainly(sight.cell);
  const { offer } = before ?? {};
  const isSame = before?.seen === seen;
  const hasMark = seen !== "" && !isNamed(seen, "EX");
  // A blank may be from an old download, so it does not show that the cell has changed.
  const hasChanged = seen !== "" && seen !== offer?.over;
  const hasDecidedSince = isSame && before.work !== undefined && before.olderDecision !== decision;
  return {
    seen,
    work,
    wasMarked: hasMark || (before?.work === work && before.wasMarked),
    isForMissingWork: isSame && before.isForMissingWork,
    olderDecision: hasDecidedSince ? undefined : decision,
    ours: shows(sight, mark) ? mark : before?.ours,
    offer: offer && hasChanged ? { ...offer, over: undefined } : offer,
  };
}

/** For a row with no hand-in. If an earlier run had one, this download merely lacks it. */
export function afterSeeingNoWork(before: Cell | undefined, cell: string): Cell {
  const seen = plainly(cell);
  return before?.work ? before : { seen, isForMissingWork: seen === "0" };
}

export function afterOffering(cell: Cell, { decimals, report }: Sight, mark: number): Cell {
  const { seen, offer } = cell;
  // If the site comes to show this mark, we cannot tell which of two such offers it came from.
  const looksAlike = offer && roundTo(decimals, offer.mark) === roundTo(decimals, mark);
  const isInDoubt = looksAlike && offer.over === seen && offer.report !== report;
  return {
    ...cell,
    ours: mark,
    offer: { mark, over: seen, report: isInDoubt ? undefined : report },
  };
}

function shows({ cell, decimals }: Sight, mark: number | undefined): boolean {
  return mark !== undefined && numberIn(cell) === roundTo(decimals, mark);
}

/** `85.00` and `85,0` are both `85`. */
function plainly(cell: string): string {
  return String(numberIn(cell) ?? cell);
}
