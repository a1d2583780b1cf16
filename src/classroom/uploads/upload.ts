// The gradebook with the marks filled in, and an account of every student and cell for the summary.

import { listed } from "../../grader/common/explanation";
import { groupBy } from "../../grader/common/groups";
import { countOf } from "../../rules/wording";
import type { Row } from "../folder/gradesCsv";
import { type Entry, hasArrived, mayReplace, withOffers, withSiteNumbers } from "../memory/cells";
import type { Memory } from "../memory/memory";
import { numberIn } from "../sheets/csv";
import type { Gradebook, Person } from "./gradebook";
import { createMatcher, type Match, warningsAbout } from "./matching";
import type { Scale } from "./scale";
import { formatUpload } from "./uploadFile";
import { saysLocked } from "./worksheet";

/** The summary's lists, in order. Each has the noun that it counts, and what happened to those. */
const LISTS = {
  replaced: ["number", "replaced"],
  zero: ["mark", "of 0 to check on the site, as Moodle may skip a 0 beside a saved comment"],
  locked: ["student", "left out, as their grade is overridden or locked in Moodle"],
  "a person's": ["number", "kept, which no run in this folder has offered"],
  "no number": ["cell", "kept, with no number in it"],
  "other name": ["student", "left out, as the row with their id lacks their name"],
  "no row": ["student", "with no row in the gradebook"],
  "id twice": ["student", "whose id is there twice"],
} as const;

/** What the teacher can do about those in a list. */
const CURES: Partial<Record<string, string>> = {
  locked:
    "In Moodle's gradebook, clear each override or undo each lock. Then download the worksheet again.",
  "a person's": "To replace such a number, add or change that student's decision.",
};
const FEW_ROWS = 10;

interface Listed {
  readonly list: keyof typeof LISTS;
  readonly line: string;
}

/** A mark that goes into the gradebook. */
interface Change {
  readonly person: Person;
  readonly row: Row;
  readonly mark: number;
  readonly isByIdAlone: boolean;
}

/** The site has this student's mark and report. */
interface Arrived {
  readonly arrived: Row;
}

export interface Upload {
  /** The text of upload-changes.csv. */
  readonly text: string;
  readonly isForMoodle: boolean;
  /** What is uploaded, by the students' labels. */
  readonly marks: ReadonlyMap<string, number>;
  /** The labels of those who are left out because the site has their mark and report. */
  readonly arrived: ReadonlySet<string>;
  /** With what this gradebook showed, and what this upload offers. */
  readonly memory: Memory;
  /** For the summary: what must be read before all else, and then the rest. */
  readonly warnings: string[];
  readonly account: string[];
}

export function fillIn(
  gradebook: Gradebook,
  rows: readonly Row[],
  scale: Scale,
  before: Memory,
): Upload {
  const students = rows.map(({ student }) => student);
  const matches = students.map(createMatcher(gradebook, students));
  const pairs = rows.map((row, n) => ({ row, match: matches[n] as Match }));
  const memory = withSiteNumbers(
    before,
    pairs.flatMap(({ row, match }) => onSiteFor(row, match)),
  );
  const outcomes = pairs.flatMap(({ row, match }) => outcomeOf(row, match, scale, memory) ?? []);
  const changes = outcomes.filter((outcome) => "person" in outcome);
  const arrived = outcomes.flatMap((outcome) => ("arrived" in outcome ? outcome.arrived : []));
  const toList = [
    ...changes.flatMap(replacementIn),
    ...changes.flatMap(zeroInDoubtIn),
    ...outcomes.filter((outcome) => "list" in outcome),
  ];
  const marksByRow = new Map(changes.map(({ person, mark }) => [person.row, mark]));
  const offered = changes.map(({ row, mark }) => ({ row, number: mark }));
  return {
    text: formatUpload(gradebook, marksByRow),
    isForMoodle: gradebook.isMoodle,
    marks: new Map(changes.map(({ row, mark }) => [row.student.label, mark])),
    arrived: new Set(arrived.map(({ student }) => student.label)),
    memory: withOffers(memory, offered),
    warnings: warningsAbout(gradebook, students, matches),
    account: [
      ...scale.account,
      ...aboutArrived(arrived),
      ...aboutIdAlone(changes),
      ...formatLists(toList),
      ...aboutUnknownLocks(gradebook),
      ...withoutHandin(gradebook, matches),
    ],
  };
}

/** The number in this student's own cell, if there is one. */
function onSiteFor(row: Row, match: Match): Entry[] {
  const isOwn = match.kind === "id and name" || match.kind === "id alone";
  const number = isOwn ? numberIn(match.person.cell) : undefined;
  return number === undefined ? [] : [{ row, number }];
}

/** None for a mark that is for review, which the summary lists by itself. */
function outcomeOf(
  row: Row,
  match: Match,
  scale: Scale,
  memory: Memory,
): Change | Arrived | Listed | undefined {
  const { shownName } = row.student;
  if (match.kind === "no row") return { list: "no row", line: shownName };
  const { kind, person } = match;
  if (kind === "id twice") return { list: kind, line: shownName };
  if (kind === "other name") {
    return {
      list: kind,
      line: `${shownName}: that row is ${describe(person)}`,
    };
  }
  if (row.doubts.length > 0) return undefined;
  const mark = scale.markFor(row.score);
  const number = numberIn(person.cell);
  if (number === mark && hasArrived(memory, { row, number })) return { arrived: row };
  if (saysLocked(person.changeable))
    return { list: "locked", line: `${shownName}: the mark is ${mark}` };
  const stays = `${shownName}: ${person.cell} stays, and the mark is ${mark}`;
  // Such as EX, which excuses a student.
  if (person.cell && number === undefined) return { list: "no number", line: stays };
  if (number !== undefined && !mayReplace(memory, { row, number })) {
    return { list: "a person's", line: stays };
  }
  return { person, row, mark, isByIdAlone: kind === "id alone" };
}

function replacementIn({ person: { cell }, row, mark }: Change): Listed[] {
  const isReplaced = cell !== "" && numberIn(cell) !== mark;
  return isReplaced
    ? [{ list: "replaced", line: `${row.student.shownName}: ${cell} becomes ${mark}` }]
    : [];
}

function zeroInDoubtIn({ person, row, mark }: Change): Listed[] {
  const mayBeSkipped = mark === 0 && person.cell === "" && person.isModified;
  return mayBeSkipped ? [{ list: "zero", line: row.student.shownName }] : [];
}

function aboutArrived({ length }: readonly Row[]): string[] {
  if (length === 0) return [];
  return [`${countOf(length, "student")} left out, as the site already has their mark and report.`];
}

function withoutHandin({ people }: Gradebook, matches: readonly Match[]): string[] {
  const ids = new Set(matches.flatMap((match) => (match.kind === "no row" ? [] : match.person.id)));
  const without = people.filter(({ id }) => !ids.has(id));
  const heading = `${countOf(without.length, "row")} with no hand-in`;
  // When one section of a course is marked, this would be all the other sections.
  const isMostOfClass = without.length > Math.max(matches.length, FEW_ROWS);
  return isMostOfClass ? [`${heading}.`] : listed(heading, without.map(describe));
}

function describe({ name, id }: Person): string {
  return name ? `${name} (${id})` : id;
}

/** In a language that we do not know, we cannot tell which of the column's two words is "no". */
function aboutUnknownLocks({ people }: Gradebook): string[] {
  const byWord = [...groupBy(people, ({ changeable = "" }) => changeable)];
  if (byWord.length !== 2 || byWord.some(([word]) => saysLocked(word))) return [];
  return [
    'The column "Grade can be changed" is in a language that the grader does not know.',
    'Moodle will skip the marks of the rows that say "no", but not their reports.',
    ...byWord.flatMap(([word, rows]) => listed(`The rows that say "${word}"`, rows.map(describe))),
  ];
}

function aboutIdAlone(changes: readonly Change[]): string[] {
  const count = changes.filter(({ isByIdAlone }) => isByIdAlone).length;
  if (count === 0) return [];
  return [`${countOf(count, "mark")} went by the id alone, as there was no name to compare.`];
}

function formatLists(all: readonly Listed[]): string[] {
  return Object.entries(LISTS).flatMap(([name, [thing, what]]) => {
    const lines = all.filter(({ list }) => list === name).map(({ line }) => line);
    const cure = lines.length > 0 && CURES[name];
    return [...listed(`${countOf(lines.length, thing)} ${what}`, lines), ...(cure ? [cure] : [])];
  });
}
