// Runs that are refused before any marking, since they would lose something of the teacher's.
import { listSome } from "../grader/common/explanation";
import { Failure } from "../io/failure";
import type { Flags } from "../options/table";
import type { Student } from "./exports/students";
import { wouldReplace } from "./folder/marksFolder";
import type { Memory } from "./memory/memory";

export function refuseReplacing(classPath: string, flags: Flags, out: string): void {
  const { gradebook, decisions, rubric } = flags;
  const given = { class: classPath, gradebook, decisions, rubric };
  for (const [name, path] of Object.entries(given)) {
    if (path !== undefined && wouldReplace(out, path)) {
      throw new Failure(`this run would replace the ${name} ${path}; give a copy of it`, 2);
    }
  }
}

/** For a run without --decisions. Throws a Failure if the folder has any for these students. */
export function refuseDroppingDecisions(memory: Memory, students: readonly Student[]): void {
  const decided = students.filter(({ key }) => memory.students.get(key)?.decision);
  if (decided.length === 0) return;
  const names = listSome(decided.map(({ shownName }) => shownName));
  const cure =
    'Add --decisions with your file. To withdraw them all, give a file with only the line "student,mark"';
  throw new Failure(`this run would drop your decisions for ${names}. ${cure}`, 2);
}

/** For a run without --rubric. Throws a Failure if the folder's last run had other points. */
export function refuseDroppingRubric({ hasOwnRubric }: Memory): void {
  if (!hasOwnRubric) return;
  const cure =
    "Add --rubric with your file. To go back to the usual points, give a file with only {}";
  throw new Failure(`this run would drop the rubric of your last run. ${cure}`, 2);
}
