// Students who handed in the same program.
import { digestOf } from "../../grader/common/digest";
import { groupBy } from "../../grader/common/groups";
import { bareCodeOf } from "../../grader/handins/sources";
import type { Submission } from "../../grader/handins/submission";

/** The same whatever the files' names, comments and spacing. Empty where there is no program. */
export function fingerprintOf({ sources }: Submission): string {
  const texts = sources.map(bareCodeOf).filter(Boolean);
  if (texts.length === 0) return "";
  return digestOf(texts.sort());
}

/** Each group of two or more that have one program. */
export function findCopies<T extends { fingerprint: string }>(all: readonly T[]): T[][] {
  const withProgram = all.filter(({ fingerprint }) => fingerprint !== "");
  const groups = groupBy(withProgram, ({ fingerprint }) => fingerprint);
  return [...groups.values()].filter((group) => group.length > 1);
}
