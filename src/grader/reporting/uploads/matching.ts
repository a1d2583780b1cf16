// Which row of the gradebook is a student's. The id and the name must both say so.
import { groupBy } from "../../common/groups";
import type { Student } from "../../handins/students";
import { folded } from "../folder/csv";
import { namesAgree } from "../folder/names";
import type { Gradebook, Person } from "./gradebook";

/** What an export tells of a student. */
export type Identity = Pick<Student, "site" | "name" | "id">;

export type Match =
  | { readonly kind: "no row" }
  /** Only "id and name" and "id alone" are filled in. With "id alone", there is no name to compare. */
  | {
      readonly kind: "id and name" | "id alone" | "other name" | "id twice";
      readonly person: Person;
    };

/** Gives the match for any of these `students`. */
export function createMatcher(
  gradebook: Gradebook,
  students: readonly Identity[],
): (student: Identity) => Match {
  const byId = groupBy(gradebook.people, ({ id }) => id);
  const byNumber = groupBy(gradebook.people, ({ participant }) => participant?.number ?? "");
  // Moodle numbers its participants anew for each assignment, so no other site knows them.
  function peopleWithIdOf(student: Identity): readonly Person[] {
    const { site, id } = student;
    if (!id || isAnonymous(student)) return [];
    return (site === "Moodle" ? byNumber : byId).get(id) ?? [];
  }
  const claims = groupBy(students, (student) => String(peopleWithIdOf(student)[0]?.row));
  const allCells = new Set(gradebook.rows.flat().map(folded));
  const isInSomeCell = (name: string): boolean => allCells.has(folded(name));

  return (student) => {
    const [person, another] = peopleWithIdOf(student);
    if (!person) return { kind: "no row" };
    const name = realNameOf(student, person);
    if (another) return { kind: "id twice", person };
    // If the worksheet has no names, a name from the export that is in some cell is a team's name.
    // The export's id is then the team's too.
    const isOtherName = name && (person.name ? !namesAgree(name, person.name) : isInSomeCell(name));
    if (isOtherName) return { kind: "other name", person };
    if (claims.get(String(person.row))?.length !== 1) return { kind: "id twice", person };
    return { kind: name && person.name ? "id and name" : "id alone", person };
  };
}

/** For anonymous marking, Canvas makes up ids that are not in its gradebook. */
function isAnonymous({ site, name }: Identity): boolean {
  return site === "Canvas" && name === undefined;
}

/**
 * In blind marking, the export calls everybody "Participant" or the like, which is no real name.
 */
function realNameOf({ name }: Identity, { participant }: Person): string | undefined {
  const word = participant?.word ?? "";
  const isThatWord = name && namesAgree(name, word) && namesAgree(word, name);
  return isThatWord ? undefined : name;
}

/** Why none of these students may have a row. `matches` are theirs. */
export function whyNoneMatch(
  { isMoodle }: Gradebook,
  students: readonly Identity[],
  matches: readonly Match[],
): string {
  if (students.every(({ id }) => !id)) {
    return "No name in the class has an id. Give the export as the course site made it.";
  }
  if (students.some(isAnonymous)) {
    return "The export is anonymous, so its ids are not in the gradebook. Enter the marks in SpeedGrader, or download the submissions again once Canvas shows their names.";
  }
  if (matches.some(({ kind }) => kind === "other name")) {
    return "Some ids agree, but their names do not. They may be teams' ids, or another site's.";
  }
  if (students.some(({ site }) => site === "Moodle") !== isMoodle) {
    const [is, isNot] = isMoodle ? ["gradebook", "export"] : ["export", "gradebook"];
    return `The ${is} is Moodle's, and the ${isNot} is not.`;
  }
  return "No id agrees. The two may be from different courses or assignments.";
}
