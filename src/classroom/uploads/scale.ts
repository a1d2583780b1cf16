// What the uploaded marks are out of, beside what the gradebook's column is out of.
import { toHundredths } from "../../grader/common/rubric";
import { Failure } from "../../io/failure";
import type { Gradebook } from "./gradebook";

export interface Scale {
  /** A score as the mark to upload. */
  markFor(score: number): number;
  /** Lines for the report of a student with this score. */
  explain(score: number): string[];
  /** Lines for the summary. */
  readonly account: readonly string[];
}

/** Throws a Failure if the column is not out of the `total`, and `outOf` does not say what to do. */
export function scaleFor(gradebook: Gradebook, total: number, outOf: number | undefined): Scale {
  const { maximum = outOf ?? total, isMoodle } = gradebook;
  const difference = `column is out of ${maximum}, and the marks are out of ${outOf ?? total}`;
  if (outOf === undefined) {
    if (maximum === total) return { markFor: (score) => score, explain: () => [], account: [] };
    const toScale = maximum > 0 ? `--out-of ${maximum} to scale them, or ` : "";
    const toKeep = `--out-of ${total} to upload them as they are`;
    throw new Failure(`the gradebook's ${difference}; add ${toScale}${toKeep}`, 2);
  }
  const account = [
    outOf !== total && `The uploaded marks are scaled from ${total} to ${outOf}.`,
    outOf !== maximum && `The gradebook's ${difference}.`,
    outOf > maximum && isMoodle && `Moodle will silently skip each mark above ${maximum}.`,
  ];
  const markFor = (score: number): number =>
    total === 0 ? 0 : toHundredths((score * outOf) / total);
  return {
    markFor,
    explain: (score) => [`On the course site, that is ${markFor(score)} out of ${maximum}.`],
    account: account.filter((line) => line !== false),
  };
}
