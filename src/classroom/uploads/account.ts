// The summary's account of an upload. It names those who need the teacher or are new since the last
// run, and counts the rest.
import { counted, listed } from "../../grader/common/explanation";
import { groupBy } from "../../grader/common/groups";
import { countOf } from "../../rules/wording";
import type { Gradebook, Person } from "./gradebook";
import { goesUp, type Outcome } from "./outcome";
import type { Upload } from "./upload";
import { saysLocked } from "./worksheet";

const FEW_ROWS = 10;

interface List {
  /** What follows "2 marks". */
  readonly what: string;
  readonly has: (outcome: Outcome) => boolean;
  /** Whose names are given. By default, everybody's. */
  readonly names?: "none" | "new";
  readonly detail?: (outcome: Outcome) => string;
  readonly cure?: string;
}

const stays = ({ cell, mark }: Outcome): string => `${cell} stays, and the mark is ${mark}`;

// biome-ignore format: a table is read by its rows
const LISTS: readonly List[] = [
  { what: "already on the site", has: ({ fate }) => fate === "on the site", names: "none" },
  { what: "went by the id alone, as there was no name to compare", names: "none",
    has: ({ fate, match }) => goesUp(fate) && match.kind === "id alone" },
  { what: "in the place of another", has: ({ fate, cell }) => fate === "goes up" && cell !== "",
    detail: ({ cell, mark }) => `${cell} becomes ${mark}` },
  { what: "offered before, and not yet shown by the site", has: ({ fate }) => fate === "goes up again" },
  { what: "of 0 to check on the site, as Moodle may skip a 0 beside a saved comment",
    has: ({ fate, mark, cell, match }) => goesUp(fate) && mark === 0 && !cell && !!match.person?.isModified },
  { what: "left out, as a blank where a run has seen a mark means an old download",
    has: ({ fate, cell }) => fate === "old download" || (fate === "differs" && !cell),
    cure: "Download the gradebook again." },
  { what: "left out, as the site has had the last word", has: ({ fate }) => fate === "last word",
    names: "new", detail: stays },
  { what: "left out, as the student is excused", has: ({ fate }) => fate === "excused",
    names: "new", detail: stays },
  { what: "left out, as the grade is overridden or locked in Moodle", has: ({ fate }) => fate === "locked",
    detail: ({ mark }) => `the mark is ${mark}`,
    cure: "In Moodle's gradebook, clear each override or undo each lock. Then download the worksheet again." },
  { what: "left out, as the row with that id lacks the name", has: ({ fate }) => fate === "other name",
    detail: ({ match }) => `that row is ${describe(match.person as Person)}` },
  { what: "with no row in the gradebook", has: ({ fate }) => fate === "no row" },
  { what: "whose id is there twice", has: ({ fate }) => fate === "id twice" },
];

export function accountOf(upload: Upload): string[] {
  return [
    ...upload.scale.account,
    ...LISTS.flatMap((list) => formatList(list, upload.outcomes.filter(list.has))),
    ...aboutUnknownLocks(upload.gradebook),
    ...aboutAbsent(upload),
  ];
}

function formatList({ what, names, detail, cure }: List, all: readonly Outcome[]): string[] {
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
