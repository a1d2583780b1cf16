// What becomes of each student's mark, given the gradebook. ../memory/uploadRule.ts has the rule.
import { digestOf } from "../../grader/common/digest";
import type { Row } from "../folder/gradesCsv";
import {
  afterOffering,
  afterSeeing,
  afterSeeingNoWork,
  type Cell,
  judge,
} from "../memory/uploadRule";
import { inColumn } from "../memory/version1";
import type { Gradebook, Person } from "./gradebook";
import { createMatcher, type Match, warningsAbout } from "./matching";
import { type Fate, goesUp, type Outcome } from "./outcome";
import type { Scale } from "./scale";
import { formatUpload } from "./uploadFile";
import { saysLocked } from "./worksheet";

/** With one of these, the mark does not go up, and so nor does a report with it. */
const SETTLED: readonly Fate[] = [
  "on the site",
  "the site had the last word",
  "blank in an old download",
];

export interface Upload {
  readonly gradebook: Gradebook;
  readonly scale: Scale;
  /** The text of upload-changes.csv. */
  readonly text: string;
  /** One for each row, in their order. */
  readonly outcomes: readonly Outcome[];
  /** The rows of the gradebook that have no hand-in. */
  readonly absent: readonly { readonly person: Person; readonly isNew: boolean }[];
  /** What the teacher must read before all else. */
  readonly warnings: string[];
  /** With what this gradebook showed, and what this upload offers. */
  readonly cells: ReadonlyMap<string, Cell>;
}

export function fillIn(
  gradebook: Gradebook,
  rows: readonly Row[],
  scale: Scale,
  remembered: Upload["cells"],
): Upload {
  const { columnKey, decimals, people } = gradebook;
  const cells = inColumn(columnKey, remembered);
  const keyOf = ({ id, participant }: Person): string =>
    `${columnKey}/${participant?.number ?? id}`;
  const students = rows.map(({ student }) => student);
  const matches = students.map(createMatcher(gradebook, students));
  const warnings = warningsAbout(gradebook, students, matches);

  const outcomes = rows.map((row, n): Outcome => {
    const match = matches[n] as Match;
    const mark = scale.markFor(row.score);
    if (match.kind !== "id and name" && match.kind !== "id alone") {
      return { row, mark, match, fate: match.kind, cell: "" };
    }
    const person = match.person as Person;
    const { after, ...decided } = decide(row, mark, person, decimals, cells.get(keyOf(person)));
    cells.set(keyOf(person), after);
    return { row, mark, match, cell: person.cell, ...decided };
  });

  const ids = new Set(matches.map((match) => match.person?.id));
  const absent = people
    .filter(({ id }) => !ids.has(id))
    .map((person) => ({ person, isNew: !cells.has(keyOf(person)) }));
  // Where the two files do not fit each other, a row without a hand-in may well have one.
  if (warnings.length === 0) {
    for (const { person } of absent) {
      cells.set(keyOf(person), afterSeeingNoWork(cells.get(keyOf(person)), person.cell));
    }
  }

  const marks = outcomes.flatMap(({ match, mark, fate }) =>
    goesUp(fate) && match.person ? [[match.person.row, mark] as const] : [],
  );
  const text = formatUpload(gradebook, new Map(marks));
  return { gradebook, scale, text, outcomes, absent, warnings, cells };
}

/** For a student whose own row this is. `before` and `after` are the memory of their cell. */
function decide(
  row: Row,
  mark: number,
  { cell, changeable }: Person,
  decimals: number,
  before?: Cell,
): Pick<Outcome, "fate" | "isNew" | "hasOtherReport"> & { after: Cell } {
  const { shown, points, decision, doubts } = row;
  // We go by what the report tells. Its text also changes with the names that a site gives to files.
  const report = digestOf([shown, points, decision?.mark, decision?.comment]);
  const sight = {
    cell,
    decimals,
    report,
    work: shown.work,
    decision: decision && digestOf(decision),
  };
  if (doubts.length > 0) return { fate: "for review", after: afterSeeing(before, sight) };

  const seen = afterSeeing(before, { ...sight, mark });
  const fate = judge(seen, sight, mark);
  if (goesUp(fate) && saysLocked(changeable)) return { fate: "locked in Moodle", after: seen };
  if (goesUp(fate)) return { fate, after: afterOffering(seen, sight, mark) };
  // A memory of version 1 has the digest of the text.
  const wentUp = [report, row.reportDigest].includes(seen.offer?.report ?? "");
  const hasOtherReport = SETTLED.includes(fate) && !wentUp;
  return { fate, hasOtherReport, isNew: before?.seen !== seen.seen, after: seen };
}
