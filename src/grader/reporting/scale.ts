// What the uploaded marks are out of, beside what the gradebook's column is out of.
import { Failure } from "../../io/failure";
import type { Flags } from "../../options/table";
import { toHundredths, totalIn, USUAL_RUBRIC } from "../common/rubric";
import type { Gradebook } from "./gradebook";

export interface Scale {
  /** A score as the mark to upload. */
  markFor(score: number): number;
  /** Lines for the summary. */
  readonly account: readonly string[];
}

/** Throws a Failure if the marks would not fit the column, and no flag shows that this is meant. */
export function scaleFor({ maximum }: Gradebook, total: number, flags: Flags): Scale {
  const { outOf = total } = flags;
  const isChosen = flags.outOf !== undefined || flags.rubric !== undefined;
  const difference = `column is out of ${maximum}, and the marks are out of ${outOf}`;
  if (maximum !== undefined && maximum < totalIn(USUAL_RUBRIC) && !isChosen) {
    const toScale = maximum > 0 ? `--out-of ${maximum} to scale them, or ` : "";
    const toKeep = `--out-of ${total} to upload them as they are`;
    throw new Failure(`the gradebook's ${difference}; add ${toScale}${toKeep}`, 2);
  }
  const account: string[] = [];
  if (outOf !== total) account.push(`The uploaded marks are scaled from ${total} to ${outOf}.`);
  if (maximum !== undefined && maximum !== outOf) account.push(`The gradebook's ${difference}.`);
  return {
    markFor: (score) => (total === 0 ? 0 : toHundredths((score * outOf) / total)),
    account,
  };
}
