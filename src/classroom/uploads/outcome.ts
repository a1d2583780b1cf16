// What became of one student's mark, and how grades.csv says that.
import type { Row } from "../folder/gradesCsv";
import type { Verdict } from "../memory/uploadRule";
import type { Match, Mismatch } from "./matching";

/** In the words of the column `upload`. */
export type Fate = Verdict | Mismatch | "for review" | "locked in Moodle";

export interface Outcome {
  readonly row: Row;
  /** As it is uploaded, so after any scaling. */
  readonly mark: number;
  readonly match: Match;
  /** Empty also if they have no row of their own. */
  readonly cell: string;
  readonly fate: Fate;
  /** The last run saw another cell. */
  readonly isNew?: boolean;
  /** The mark needs no upload, but today's report may not be the one that went with it. */
  readonly hasOtherReport?: boolean;
}

export function goesUp(fate: Fate): boolean {
  return fate === "in this upload" || fate === "in this upload again";
}

/** The row for grades.csv. The report has been written already, so it says nothing of all this. */
export function withSite({ row, mark, cell, fate }: Outcome): Row {
  if (fate !== "differs") return { ...row, site: { cell, upload: fate } };
  const reason = `the site has ${cell || "a blank"}, and the mark to upload is ${mark}`;
  return { ...row, doubts: [{ cause: reason, reason }], site: { cell, upload: "for review" } };
}
