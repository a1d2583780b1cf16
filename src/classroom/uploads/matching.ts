// Which row of the gradebook is a student's. The id and the name must both say so. If the site
// has left the names out of its files, the id is enough.
import { groupBy } from "../../grader/common/groups";
import type { Student } from "../exports/students";
import { isNamed } from "../sheets/csv";
import { lettersOf, namesAgree } from "../sheets/names";
import type { Gradebook, Person } from "./gradebook";

const TEAMS =
  "This is a team assignment. A team's folder does not tell whose it is, so enter the teams' marks on the site.";
const REPORTS_ALONE = "A run without --gradebook gives feedback.zip, with the reports to upload.";

/** What an export tells of a student. */
export type Identity = Pick<Student, "site" | "name" | "id">;

/** With "id alone", there is no name to compare. */
type Evidence = "id and name" | "id alone";
export type Mismatch = "no row in the gradebook" | "row has another name" | "id is there twice";

export interface Match {
  readonly kind: Evidence | Mismatch;
  /** The row with the student's id, if there is one. */
  readonly person?: Person;
}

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
  const hasTeams = isTeamAssignment(gradebook, students);

  function evidenceFor({ site, name }: Identity, person: Person): Evidence | undefined {
    // A team's folder has the team's id, which may be some participant's number too.
    if (name && isWordForParticipant(name, person)) return hasTeams ? undefined : "id alone";
    if (name && person.name) return namesAgree(name, person.name) ? "id and name" : undefined;
    // Another site's id proves nothing.
    return site === "Canvas" && !gradebook.isMoodle ? "id alone" : undefined;
  }

  return (student) => {
    const [person, another] = peopleWithIdOf(student);
    if (!person) return { kind: "no row in the gradebook" };
    if (another) return { kind: "id is there twice", person };
    const kind = evidenceFor(student, person);
    if (!kind) return { kind: "row has another name", person };
    const isOnlyClaim = claims.get(String(person.row))?.length === 1;
    return { kind: isOnlyClaim ? kind : "id is there twice", person };
  };
}

/** For anonymous marking, Canvas makes up ids that are not in its gradebook. */
function isAnonymous({ site, name }: Identity): boolean {
  return site === "Canvas" && name === undefined;
}

/** In blind marking, Moodle's export calls everybody "Participant", or that word in its language. */
function isWordForParticipant(name: string, { participant }: Person): boolean {
  const word = participant?.word ?? "";
  return namesAgree(name, word) && namesAgree(word, name);
}

/** Its worksheet has a column "Group". In another language, that column has the folders' names. */
function isTeamAssignment(gradebook: Gradebook, students: readonly Identity[]): boolean {
  const { isMoodle, header, rows, people, markColumn, uploadColumns } = gradebook;
  if (!isMoodle) return false;
  const folders = new Set(students.flatMap(({ name }) => (name ? lettersOf(name) : [])));
  // A user name such as ann.lee has the letters of a folder too, but also those of its own row.
  const isInTeam = ({ row, name }: Person, column: number): boolean => {
    const letters = lettersOf(rows[row]?.[column] ?? "");
    return letters !== "" && letters !== lettersOf(name) && folders.has(letters);
  };
  const hasTeams = (column: number): boolean =>
    isNamed(header[column] ?? "", "Group") || people.some((person) => isInTeam(person, column));
  return [...header.keys()].some(
    (n) => n < markColumn && !uploadColumns.includes(n) && hasTeams(n),
  );
}

/** What the teacher must read before all else. `matches` are those of the `students`. */
export function warningsAbout(
  gradebook: Gradebook,
  students: readonly Identity[],
  matches: readonly Match[],
): string[] {
  const isLeftOut = ({ kind }: Match): boolean =>
    kind === "no row in the gradebook" || kind === "row has another name";
  if (matches.some(isLeftOut) && isTeamAssignment(gradebook, students))
    return [TEAMS, REPORTS_ALONE];
  if (!matches.every(isLeftOut)) return [];
  return [`No student has a row in the gradebook. ${whyNoneMatch(gradebook, students, matches)}`];
}

function whyNoneMatch(
  { isMoodle }: Gradebook,
  students: readonly Identity[],
  matches: readonly Match[],
): string {
  if (students.every(({ id }) => !id)) {
    return "No name in the class has an id. Give the export as the course site made it.";
  }
  if (students.some(isAnonymous)) {
    return `The export is anonymous, so its ids are not in the gradebook. Enter the marks in SpeedGrader, or download the submissions again once Canvas shows their names. ${REPORTS_ALONE}`;
  }
  const rivals = matches.flatMap(({ person }) => person ?? []);
  if (students.every(({ name }) => !name)) {
    return "The export has no names, and another site's ids prove nothing. Enter the marks on the site.";
  }
  if (rivals.length > 0 && rivals.every(({ name }) => !name)) {
    return "The export has names, and the worksheet has none. Download both again, and if that does not help, with the site set to English.";
  }
  if (rivals.length > 0) {
    return "Some ids agree, but their names do not. They may be teams' ids, or another site's.";
  }
  if (students.some(({ site }) => site === "Moodle") !== isMoodle) {
    const [is, isNot] = isMoodle ? ["gradebook", "export"] : ["export", "gradebook"];
    return `The ${is} is Moodle's, and the ${isNot} is not.`;
  }
  return "No id agrees. The two may be from different courses or assignments.";
}
