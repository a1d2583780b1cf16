// What judging finds: evidence for and against each criterion, and the faults to tell a student.
import type { Move } from "../common/games";
import type { Criterion } from "../common/rubric";
import type { Transcript } from "../java/protocol";

/** What is wrong. Two problems with the same rule and key are one. */
export interface Problem {
  /** The rule that it breaks. */
  readonly rule: string;
  /** Sets it apart from others against that rule. */
  readonly key?: string;
  /** Whose board it is. */
  readonly board?: string;
  readonly expected?: string;
  readonly actual?: string;
  readonly hint?: string;
}

/** How a program stopped. */
export type Stop = Pick<Transcript, "ending" | "place" | "exception" | "hasClosedInput">;

/** A problem, and where it showed. One of wording is called a slip. */
export interface Fault extends Problem {
  readonly criterion: Criterion;
  /** The moves that led to it. */
  readonly moves?: readonly Move[];
  /** The later move at which it showed, if it did not at once. */
  readonly showedAt?: Move;
  /** None if the program went on to read another move. */
  readonly stop?: Stop;
}

/** One try of a criterion. */
export interface Finding {
  readonly criterion: Criterion;
  /** Where it was tried, such as "Player 2's miss". */
  readonly situation: string;
  readonly credit: "full" | "half" | "none";
  /** Why it has less than full credit. None if the grader is not sure of that. */
  readonly fault?: Fault;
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

export function asSlips(problems: readonly Problem[], moves: readonly Move[]): Fault[] {
  return problems.map((problem) => ({ ...problem, criterion: "wording", moves }));
}
