// What became of one student's mark, and how grades.csv says that.
import type { Row } from "../folder/gradesCsv";
import type { Verdict } from "../memory/uploadRule";
import type { Match } from "./matching";

export type Fate = Verdict | "for review" | "locked" | "no row" | "other name" | "id twice";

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

const IN_WORDS: Record<Fate, string> = {
  "goes up": "in this upload",
  "goes up again": "in this upload again",
  "on the site": "on the site",
  "last word": "the site had the last word",
  "old download": "blank in an old download",
  excused: "excused",
  differs: "for review",
  "for review": "for review",
  locked: "locked in Moodle",
  "no row": "no row in the gradebook",
  "other name": "that row has another name",
  "id twice": "that id is there twice",
};

export function goesUp(fate: Fate): boolean {
  return fate === "goes up" || fate === "goes up again";
}

/** The row for grades.csv. The report has been written already, so it says nothing of all this. */
export function withSite({ row, mark, cell, fate }: Outcome): Row {
  const reason = `the site has ${cell || "a blank"}, and the mark to upload is ${mark}`;
  const doubts = fate === "differs" ? [{ cause: reason, reason }] : row.doubts;
  return { ...row, doubts, site: { cell, upload: IN_WORDS[fate] } };
}
