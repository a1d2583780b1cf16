// What judging finds: evidence for and against each criterion, and the faults to tell a student.
import type { Move } from "../common/games";
import type { RuleName } from "../common/messages";
import type { Criterion } from "../common/rubric";
import type { Transcript } from "../java/protocol";

/** How a program breaks a rule. Two differences with the same rule and key are one. */
export interface Difference {
  readonly rule: RuleName;
  /** Sets it apart from others against that rule. */
  readonly key?: string;
  /** What a message has for the homework's words. The same change in several messages is one slip. */
  readonly change?: string;
  /** Whose board it is. */
  readonly board?: string;
  readonly expected?: string;
  readonly actual?: string;
  /** Those two are our own words, such as "99 blank lines", and no quotations. */
  readonly isDescribed?: boolean;
  readonly hint?: string;
  /** The later move at which it showed, if it did not at once. */
  readonly showedAt?: Move;
}

/** How a program stopped. */
export type Stop = Pick<Transcript, "ending" | "place" | "exception" | "hasClosedInput">;

/** A difference, and where it showed. One of wording is called a slip. */
export interface Fault extends Difference {
  readonly criterion: Criterion;
  /** The moves that led to it. */
  readonly moves?: readonly Move[];
  /** All that was typed until it showed, keys at pauses too. A slip has none. */
  readonly input?: string;
  /** None if the program went on to read another move. */
  readonly stop?: Stop;
}

/** One try of a criterion. With less than full credit, it has a fault or else a doubt. */
export interface Finding {
  readonly criterion: Criterion;
  /** Where it was tried, such as "Player 2's miss". */
  readonly situation: string;
  readonly credit: "full" | "half" | "none";
  readonly fault?: Fault;
  readonly doubt?: string;
}

export interface Judgement {
  readonly findings: Finding[];
  readonly slips: Fault[];
}

export function stopOf({ ending, place, exception, hasClosedInput }: Transcript): Stop {
  return { ending, place, exception, hasClosedInput };
}

/** Crashes on two lines are two faults. */
export function keyOf(stop: Stop | undefined): string | undefined {
  if (!stop || stop.ending === "ends") return undefined;
  return stop.ending === "crash" ? stop.place : stop.ending;
}

export function asSlips(differences: readonly Difference[], moves: readonly Move[]): Fault[] {
  return differences.map((difference) => ({ ...difference, criterion: "wording", moves }));
}

export function joined(judgements: readonly Judgement[]): Judgement {
  return {
    findings: judgements.flatMap(({ findings }) => findings),
    slips: judgements.flatMap(({ slips }) => slips),
  };
}
