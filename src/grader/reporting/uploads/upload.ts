// The gradebook with the marks filled in, and an account of every student and cell for the summary.
import { countOf } from "../../../rules/wording";
import { listed } from "../../common/explanation";
import { numberIn } from "../folder/csv";
import type { Row } from "../folder/gradesCsv";
import type { Gradebook, Person } from "./gradebook";
import { createMatcher, type Match, warningsAbout } from "./matching";
import type { Scale } from "./scale";
import { formatUpload } from "./uploadFile";

/** The summary's lists, in order. Each has the noun that it counts, and what happened to those. */
const LISTS = {
  replaced: ["number", "replaced"],
  zero: ["mark", "of 0 to check on the site, as Moodle may skip a 0 beside a saved comment"],
  locked: ["student", "left out, as their grade seems to be locked in Moodle"],
  "no number": ["cell", "kept, with no number in it"],
  "other name": ["student", "left out, as the row with their id lacks their name"],
  "no row": ["student", "with no row in the gradebook"],
  "id twice": ["student", "whose id is there twice"],
} as const;

const FEW_ROWS = 10;

interface Listed {
  readonly list: keyof typeof LISTS;
  readonly line: string;
}

/** A mark that goes into the gradebook. */
interface Change {
  readonly person: Person;
  readonly student: Row["student"];
  readonly mark: number;
  readonly isByIdAlone: boolean;
}

export interface Upload {
  /** The text of upload-changes.csv. */
  readonly text: string;
  readonly isForMoodle: boolean;
  /** What is uploaded, by the students' labels. */
  readonly marks: ReadonlyMap<string, number>;
  /** For the summary: what must be read before all else, and then the rest. */
  readonly warnings: string[];
  readonly account: string[];
}

export function fillIn(gradebook: Gradebook, marks: readonly Row[], scale: Scale): Upload {
  const students = marks.map(({ student }) => student);
  const matches = students.map(createMatcher(gradebook, students));
  const outcomes = marks.flatMap((mark, n) => outcomeOf(mark, matches[n] as Match, scale) ?? []);
  const changes = outcomes.filter((outcome) => "person" in outcome);
  const toList = [
    ...changes.flatMap(replacementIn),
    ...changes.flatMap(zeroInDoubtIn),
    ...outcomes.filter((outcome) => "list" in outcome),
  ];
  const marksByRow = new Map(changes.map(({ person, mark }) => [person.row, mark]));
  return {
    text: formatUpload(gradebook, marksByRow),
    isForMoodle: gradebook.isMoodle,
    marks: new Map(changes.map(({ student, mark }) => [student.label, mark])),
    warnings: warningsAbout(gradebook, students, matches),
    account: [
      ...scale.account,
      ...aboutIdAlone(changes),
      ...formatLists(toList),
      ...withoutHandin(gradebook, matches),
    ],
  };
}

/** None for a mark that is for review, which the summary lists by itself. */
function outcomeOf(
  { student, score, doubts }: Row,
  match: Match,
  scale: Scale,
): Change | Listed | undefined {
  const { shownName } = student;
  if (match.kind === "no row") return { list: "no row", line: shownName };
  const { kind, person } = match;
  if (kind === "id twice") return { list: kind, line: shownName };
  if (kind === "other name") {
    return {
      list: kind,
      line: `${shownName}: that row is ${describe(person)}`,
    };
  }
  if (doubts.length > 0) return undefined;
  const mark = scale.markFor(score);
  if (person.isLocked) return { list: "locked", line: `${shownName}: the mark is ${mark}` };
  // Such as EX, which excuses a student.
  if (person.cell && numberIn(person.cell) === undefined) {
    return {
      list: "no number",
      line: `${shownName}: ${person.cell} stays, and the mark is ${mark}`,
    };
  }
  return { person, student, mark, isByIdAlone: kind === "id alone" };
}

function replacementIn({ person: { cell }, student, mark }: Change): Listed[] {
  const isReplaced = cell !== "" && numberIn(cell) !== mark;
  return isReplaced
    ? [{ list: "replaced", line: `${student.shownName}: ${cell} becomes ${mark}` }]
    : [];
}

function zeroInDoubtIn({ person, student, mark }: Change): Listed[] {
  const mayBeSkipped = mark === 0 && person.cell === "" && person.isModified;
  return mayBeSkipped ? [{ list: "zero", line: student.shownName }] : [];
}

function withoutHandin({ people }: Gradebook, matches: readonly Match[]): string[] {
  const ids = new Set(matches.flatMap((match) => (match.kind === "no row" ? [] : match.person.id)));
  const without = people.filter(({ id }) => !ids.has(id));
  const heading = `${countOf(without.length, "row")} with no hand-in`;
  // When a late student is marked alone, this would be the whole class.
  const isMostOfClass = without.length > Math.max(matches.length, FEW_ROWS);
  return isMostOfClass ? [`${heading}.`] : listed(heading, without.map(describe));
}

function describe({ name, id }: Person): string {
  return name ? `${name} (${id})` : id;
}

function aboutIdAlone(changes: readonly Change[]): string[] {
  const count = changes.filter(({ isByIdAlone }) => isByIdAlone).length;
  if (count === 0) return [];
  return [`${countOf(count, "mark")} went by the id alone, as there was no name to compare.`];
}

function formatLists(all: readonly Listed[]): string[] {
  return Object.entries(LISTS).flatMap(([name, [thing, what]]) => {
    const lines = all.filter(({ list }) => list === name).map(({ line }) => line);
    return listed(`${countOf(lines.length, thing)} ${what}`, lines);
  });
}
