// Which student a row of the decisions is about. A row stays with the student whom it was first
// about, although a name can pass to a namesake, and a label can change.
import { groupBy } from "../../grader/common/groups";
import { printable } from "../../io/failure";
import type { Student } from "../exports/students";
import { tidy } from "../sheets/csv";
import { lettersOf, namesAgree } from "../sheets/names";

export type Named = Pick<Student, "key" | "label" | "shownName" | "name" | "id">;
export type Owner = Pick<Student, "key" | "label">;

/** What earlier runs knew. */
export interface KnownOwners {
  /** For the `student` cell of each row that they read, that student's key. */
  readonly rowOwners: ReadonlyMap<string, string>;
  /** The students that the teacher was last shown, and so wrote any new row about. */
  readonly lastClass: readonly Named[];
}

/** Gives all those whom a `student` cell may mean. They may have left the class. */
export function createOwnerFinder(
  students: readonly Named[],
  { rowOwners, lastClass }: KnownOwners,
): (cell: string) => readonly Owner[] {
  const inLastClass = createLookUp(lastClass);
  const inThisClass = createLookUp(students);
  return (cell) => {
    const key = rowOwners.get(cell);
    if (key !== undefined) return [{ key, label: cell }];
    const shown = inLastClass(cell);
    return shown.length > 0 ? shown : inThisClass(cell);
  };
}

export function namesOnly({ key, label, shownName, name, id }: Named): Named {
  return { key, label, shownName, name, id };
}

/** A cell is tried as a label first, then as a name in the summary, and then as an id or a name. */
function createLookUp(students: readonly Named[]): (cell: string) => readonly Named[] {
  // A spreadsheet may trim a label, or drop the apostrophe of `'=1+1`.
  const loosely = (cell: string): string => tidy(cell).replace(/^'/, "");
  const exact = groupBy(students, ({ label }) => printable(label));
  const loose = groupBy(students, ({ label }) => loosely(printable(label)));
  const asShown = groupBy(students, ({ shownName }) => loosely(printable(shownName)));
  const byId = groupBy(students, ({ id = "" }) => id);
  const byLetters = groupBy(students, ({ label, name = label }) => lettersOf(name));

  function named(cell: string): readonly Named[] {
    const alike: readonly Named[] = byLetters.get(lettersOf(cell)) ?? [];
    return alike.filter(({ label, name = label }) => namesAgree(name, cell));
  }
  return (cell) => {
    if (!tidy(cell)) return [];
    return (
      exact.get(cell) ??
      loose.get(loosely(cell)) ??
      asShown.get(loosely(cell)) ??
      byId.get(tidy(cell)) ??
      named(cell)
    );
  };
}
