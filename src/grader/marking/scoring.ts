// From the evidence to the points of each criterion.
import { countOf } from "../../rules/wording";
import { type Criterion, toHundredths } from "../common/rubric";
import type { Fault, Finding } from "../judging/findings";

export interface Score {
  readonly criterion: Criterion;
  readonly points: number;
  readonly most: number;
  /** Why it has less than the most. */
  readonly why: string;
  /** It lost points for something that no game showed. */
  readonly isUnseen?: boolean;
  /** The faults that kept the games from showing it. */
  readonly keptBy?: readonly Fault[];
  /** Its points before a limit on the mark made them fewer. */
  readonly scaledFrom?: number;
}

export type Earned = Pick<Score, "points" | "why" | "isUnseen">;

const NEVER_SEEN: Earned = { points: 0, why: "no game got this far", isUnseen: true };

/** Of the total, for a program with which an ordinary game cannot be played. */
const UNPLAYABLE_SHARE = 0.6;

/** All of the points only if each of the `cases` that a right program shows has held, every time. */
export function earnedBy(
  findings: readonly Finding[],
  cases: readonly string[],
  most: number,
): Earned {
  if (findings.length === 0) return NEVER_SEEN;
  const failed = findings.filter(({ credit }) => credit !== "full");
  const isUnclear = failed.length > 0 && failed.every(({ fault }) => !fault);
  if (findings.every(({ credit }) => credit === "none")) {
    return { points: 0, why: isUnclear ? "not understood" : "in none of the cases tried" };
  }
  if (failed.length > 0) {
    const isAlwaysClose = findings.every(({ credit }) => credit === "half");
    if (isUnclear) return { points: most / 2, why: "not understood in some cases" };
    return { points: most / 2, why: isAlwaysClose ? "in part" : "in some cases only" };
  }
  const isEachReached = cases.every((each) => findings.some(({ situation }) => situation === each));
  return isEachReached
    ? { points: most, why: "" }
    : { points: most / 2, why: "only some cases were reached", isUnseen: true };
}

/** A point off for each slip, and of the rest the `share` of the game that was printed. */
export function earnedByWording(slips: number, share: number, most: number): Earned {
  if (share === 0) return NEVER_SEEN;
  const left = Math.max(0, most - slips);
  const points = share < 1 ? Math.floor(2 * left * share) / 2 : left;
  const reasons = [
    slips > 0 && countOf(slips, "slip"),
    share < 1 && `${Math.round(100 * share)}% of the game was printed`,
  ];
  const why = reasons.filter(Boolean).join(", and ");
  return { points: toHundredths(points), why, isUnseen: share < 1 };
}

/** Games that were not played earn nothing. */
export function forGamesPlayed(earned: Earned, played: number, all: number): Earned {
  if (played === all) return earned;
  const why = `${played} of its ${countOf(all, "game")} played`;
  return { points: toHundredths((earned.points * played) / all), why };
}

export function limitIfUnplayable(scores: readonly Score[]): number {
  return toHundredths(UNPLAYABLE_SHARE * totalOf(scores, "most"));
}

/** Each score made smaller alike, so that they still add up to the mark. */
export function scaledTo(limit: number, scores: readonly Score[]): Score[] {
  const total = totalOf(scores, "points");
  if (total <= limit) return [...scores];
  const factor = limit / total;
  // Rounding the running total keeps the sum exact.
  const totalUpTo = (end: number): number =>
    toHundredths(factor * totalOf(scores.slice(0, end), "points"));
  return scores.map((score, n) => {
    if (score.points === 0) return score;
    const points = toHundredths(totalUpTo(n + 1) - totalUpTo(n));
    return { ...score, points, scaledFrom: score.points };
  });
}

/** The fault is of this criterion, or has kept the games from showing it. */
export function isChargedTo(fault: Fault, { criterion, keptBy = [] }: Score): boolean {
  return criterion === fault.criterion || keptBy.includes(fault);
}

export function totalOf(scores: readonly Score[], part: "points" | "most"): number {
  return toHundredths(scores.reduce((sum, score) => sum + score[part], 0));
}
