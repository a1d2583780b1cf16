// A reason for a person to review a mark.
import { capitalized } from "../../rules/wording";

export interface Doubt {
  /** A few words for the summary. They are the same for all doubts of one kind. */
  readonly cause: string;
  /** What was seen, as one clause. */
  readonly reason: string;
}

/** The doubts as one sentence. Empty if there are none. */
export function reviewOf({ doubts }: { doubts: readonly Doubt[] }): string {
  const text = doubts.map(({ reason }) => reason).join("; ");
  return text && `${capitalized(text)}.`;
}
