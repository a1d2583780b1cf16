// What judging finds: evidence for and against each criterion, and the faults to tell a student.
import type { Doubt } from "../common/doubt";
import type { FaultName } from "../common/faultNames";
import type { Move } from "../common/games";
import type { Criterion } from "../common/rubric";
import type { Transcript } from "../java/protocol";
import type { Kind } from "../reading/meanings";

/** The part of a reply that a fault is about: a message, a board, or the lines that hide one. */
export type Subject = Kind | "hiding";

/** How a reply differs from the one that is due. Two with the same name and key are one. */
export interface Difference {
  readonly name: FaultName;
  readonly key?: string;
  /** The words that a message has in place of the homework's. The same change is one slip. */
  readonly change?: string;
  /** Whose board it is. */
  readonly board?: string;
  readonly expected?: string;
  readonly actual?: string;
  /** The reply had a board, which `actual` leaves out. */
  readonly printsBoard?: boolean;
  /** `expected` is the program's own board, in the same game without the rejected entry. */
  readonly isBesideTwin?: boolean;
  /** `expected` and `actual` describe the output, as "99 blank lines" does, and do not quote it. */
  readonly isDescribed?: boolean;
  readonly hint?: string;
  /** The later move at which it showed, if it did not at once. */
  readonly showedAt?: Move;
}

/** How a program stopped. */
export type Stop = Pick<
  Transcript,
  "ending" | "place" | "exception" | "wasWaiting" | "hasClosedInput"
>;

/** A difference, and where it showed. One of wording is called a slip. */
export interface Fault extends Difference {
  readonly criterion: Criterion;
  /** The moves that led to it. */
  readonly moves?: readonly Move[];
  /** The mistakes among them that the program was seen to reject. */
  readonly rejected?: readonly Move[];
  /** It comes right after a rejected entry, and the same move alone was handled rightly. */
  readonly needsRejection?: boolean;
  /** All that was typed until it showed, keys at pauses too. A slip has none. */
  readonly input?: string;
  /** How the program stopped, if that is part of the fault. */
  readonly stop?: Stop;
}

/** One try of a criterion. With less than full credit, it has a fault or else a doubt. */
export interface Finding {
  readonly criterion: Criterion;
  /** Where it was tried, such as "Player 2's miss". */
  readonly situation: string;
  /** The mistake that tried it, if one did. */
  readonly mistake?: Move;
  readonly credit: "full" | "half" | "none";
  readonly fault?: Fault;
  /** What was seen that a person must check. */
  readonly doubt?: Doubt;
  /** The parts of the reply that this finding charges for. They are not charged again as slips. */
  readonly subjects?: readonly Subject[];
}

export interface Judgement {
  readonly findings: Finding[];
  readonly slips: Fault[];
}

export interface GameJudgement extends Judgement {
  /** The one of the findings that took the game off its course, if any did. */
  readonly ending?: Finding;
}

/** The same for every hang, for all endless output, and for every crash on one line. */
export function failureOf(stop: Stop | undefined): string | undefined {
  if (stop?.ending === "crash") return `crash at ${stop.place || stop.exception.split(":")[0]}`;
  return stop?.ending === "ends" ? undefined : stop?.ending;
}

export function joined(judgements: readonly Judgement[]): Judgement {
  return {
    findings: judgements.flatMap(({ findings }) => findings),
    slips: judgements.flatMap(({ slips }) => slips),
  };
}
