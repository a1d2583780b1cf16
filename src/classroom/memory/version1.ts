// Opens a memory of version 1, which release 4.0.0 wrote. It numbered its runs, kept every offer,
// and did not know which column of the gradebook it had seen.
import { digestOf } from "../../grader/common/digest";
import type { Before, KeptDecision, Shown } from "../decisions/decision";
import type { Cell } from "./uploadRule";

const USUAL_TOTAL = 100;

interface Version1 {
  readonly students: Record<string, OldStudent>;
  /** By the student's key, such as `Canvas/4711`. */
  readonly cells: Record<string, OldCell>;
}

interface OldStudent {
  readonly shown: Shown;
  readonly mark: number;
  /** `run` is the first that had this row. */
  readonly decision?: KeptDecision & { readonly run: number };
}

interface OldCell {
  /** The last number that a gradebook showed, and the run since which it has been there. */
  readonly onSite?: { readonly number: number; readonly since: number };
  /** The newest is last. `report` is the digest of a report's text. */
  readonly offers: readonly { number: number; report: string; runs: number[] }[];
}

interface Migrated {
  readonly students: ReadonlyMap<string, Before & { readonly mark: number }>;
  readonly cells: ReadonlyMap<string, Cell>;
  readonly hasOwnRubric: boolean;
}

export function fromVersion1(stored: object): Migrated {
  const { students, cells } = stored as Version1;
  const newStudents = Object.entries(students).map(
    ([key, student]) => [key, { ...student, decision: decisionOf(student) }] as const,
  );
  // The column is left out, for `inColumn` to fill in.
  const newCells = Object.entries(cells).map(
    ([key, cell]) =>
      [`/${key.split("/").at(-1)}`, cellOf(cell, students[key] as OldStudent)] as const,
  );
  // It kept no rubric, so only another total shows that there was one.
  const hasOwnRubric = Object.values(students).some(({ shown }) => shown.total !== USUAL_TOTAL);
  return { students: new Map(newStudents), cells: new Map(newCells), hasOwnRubric };
}

/** The cells of version 1 are taken to be of the first column that a later run is given. */
export function inColumn(column: string, cells: ReadonlyMap<string, Cell>): Map<string, Cell> {
  return new Map([...cells].map(([key, cell]) => [key.startsWith("/") ? column + key : key, cell]));
}

function decisionOf({ decision }: OldStudent): KeptDecision | undefined {
  return decision && { mark: decision.mark, comment: decision.comment, about: decision.about };
}

function cellOf({ onSite, offers }: OldCell, student: OldStudent): Cell {
  const seen = String(onSite?.number ?? "");
  const since = onSite?.since ?? 0;
  const last = offers.at(-1);
  const isUnchangedSinceOffer = since <= (last?.runs.at(-1) ?? 0);
  // Version 1 offered a new report under a mark that was on the site, and only guessed if it arrived.
  const wasOfferedAgain = isUnchangedSinceOffer && onSite?.number === last?.number;
  const isDecisionOlder = student.decision && student.decision.run <= since;
  return {
    seen,
    work: student.shown.work,
    // It did not note a blank, so an offer that is still open may have been made over one.
    wasMarked: onSite !== undefined && !isUnchangedSinceOffer,
    olderDecision: isDecisionOlder ? digestOf(decisionOf(student)) : undefined,
    ours: last?.number,
    offer: last && {
      mark: last.number,
      over: isUnchangedSinceOffer ? seen : undefined,
      report: wasOfferedAgain ? undefined : last.report,
    },
  };
}
