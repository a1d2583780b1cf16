// The summary's account of an upload. It names those who need the teacher or are new since the last
// run, and counts the rest.
import { counted, listed } from "../../grader/common/explanation";
import { groupBy } from "../../grader/common/groups";
import { countOf } from "../../rules/wording";
import type { Gradebook, Person } from "../uploads/gradebook";
import { type Fate, goesUp, type Outcome } from "../uploads/outcome";
import type { Upload } from "../uploads/upload";
import { saysLocked } from "../uploads/worksheet";

const FEW_ROWS = 10;

interface List {
  /** Who is on it: those with this fate, or those of whom this is true. */
  readonly has: Fate | ((outcome: Outcome) => boolean);
  /** What follows "2 marks". */
  readonly what: string;
  /** Whose names are given. By default, everybody's. */
  readonly names?: "none" | "new";
  readonly detail?: (outcome: Outcome) => string;
  readonly cure?: string;
}

const stays = ({ cell, mark }: Outcome): string => `${cell} stays, and the mark is ${mark}`;

// biome-ignore format: a table is read by its rows
const LISTS: readonly List[] = [
  { has: "on the site", what: "already on the site", names: "none" },
  { has: ({ fate, match }) => goesUp(fate) && match.kind === "id alone",
    what: "went by the id alone, as there was no name to compare", names: "none" },
  { has: ({ fate, cell }) => fate === "in this upload" && cell !== "",
    what: "in the place of another", detail: ({ cell, mark }) => `${cell} becomes ${mark}` },
  { has: "in this upload again", what: "offered before, and not yet shown by the site" },
  { has: mayBeSkipped, what: "of 0 to check on the site, as Moodle may skip a 0 beside a saved comment" },
  { has: isOldBlank, what: "left out, as a blank where a run has seen a mark means an old download",
    cure: "Download the gradebook again." },
  { has: "the site had the last word", what: "left out, as the site has had the last word", names: "new", detail: stays },
  { has: "excused", what: "left out, as the student is excused", names: "new", detail: stays },
  { has: "locked in Moodle", what: "left out, as the grade is overridden or locked in Moodle",
    detail: ({ mark }) => `the mark is ${mark}`,
    cure: "In Moodle's gradebook, clear each override or undo each lock. Then download the worksheet again." },
  { has: "row has another name", what: "left out, as the row with that id lacks the name",
    detail: ({ match }) => `that row is ${describe(match.person as Person)}` },
  { has: "no row in the gradebook", what: "with no row in the gradebook" },
  { has: "id is there twice", what: "whose id is there twice" },
];

export function accountOf(upload: Upload): string[] {
  return [
    ...upload.scale.account,
    ...LISTS.flatMap((list) => formatList(list, upload.outcomes)),
    ...aboutUnknownLocks(upload.gradebook),
    ...aboutAbsent(upload),
  ];
}

function mayBeSkipped({ fate, mark, cell, match }: Outcome): boolean {
  return goesUp(fate) && mark === 0 && cell === "" && match.person?.isModified === true;
}

function isOldBlank({ fate, cell }: Outcome): boolean {
  return fate === "blank in an old download" || (fate === "differs" && cell === "");
}

function formatList(
  { has, what, names, detail, cure }: List,
  outcomes: Upload["outcomes"],
): string[] {
  const all = outcomes.filter(typeof has === "function" ? has : ({ fate }) => fate === has);
  if (all.length === 0) return [];
  const named = all.filter(({ isNew }) => !names || (names === "new" && isNew));
  const lines = named.map(
    (each) => each.row.student.shownName + (detail ? `: ${detail(each)}` : ""),
  );
  return [
    ...counted(`${countOf(all.length, "mark")} ${what}`, all.length, lines),
    ...(cure ? [cure] : []),
  ];
}

function aboutAbsent({ absent, outcomes }: Upload): string[] {
  const fresh = absent.filter(({ isNew }) => isNew).map(({ person }) => describe(person));
  // When one section of a course is marked, this would be all the other sections.
  const isMostOfClass = fresh.length > Math.max(outcomes.length, FEW_ROWS);
  const heading = `${countOf(absent.length, "row")} with no hand-in`;
  return counted(heading, absent.length, isMostOfClass ? [] : fresh);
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
