// `battleship grade --class`: a report for each student, grades.csv, and the files to upload.
import { Failure } from "../io/failure";
import { write } from "../io/stdio";
import type { Flags } from "../options/table";
import { type Rubric, totalIn } from "./common/rubric";
import { workThrough } from "./common/workers";
import { type Item, Refused, whyNot } from "./handins/files";
import { type Student, studentsAt } from "./handins/students";
import { NOTHING, type Submission, submissionOf } from "./handins/submission";
import { digestOfFiles } from "./handins/workDigest";
import { type Grade, unmarked } from "./marking/gradeGames";
import type { Marker } from "./marking/marker";
import { decided, NO_DECISIONS, readDecisions } from "./reporting/folder/decisions";
import { formatGrades, type Row, rowOf, withCopies } from "./reporting/folder/gradesCsv";
import {
  FEEDBACK,
  GRADES,
  isInside,
  MEMORY,
  openMarksFolder,
  UPLOAD,
  wouldReplace,
} from "./reporting/folder/marksFolder";
import { changesSince } from "./reporting/memory/changes";
import { formatMemory, readMemory, withRows } from "./reporting/memory/memory";
import { formatReport } from "./reporting/student/report";
import { planFeedback } from "./reporting/uploads/feedback";
import { readGradebook } from "./reporting/uploads/gradebook";
import { scaleFor } from "./reporting/uploads/scale";
import { fillIn } from "./reporting/uploads/upload";
import { formatSummary } from "./summary";

export async function gradeClass(
  path: string,
  { marker, rubric, abort }: { marker: Marker; rubric: Rubric; abort: AbortSignal },
  flags: Flags,
): Promise<void> {
  const { out = "marks", jobs, excel = false } = flags;
  if (isInside(path, out)) throw new Refused(`--out ${out} is inside it; name a folder elsewhere`);
  // Whatever cannot be used is refused before any marking.
  const total = totalIn(rubric);
  const gradebook =
    flags.gradebook === undefined ? undefined : readGradebook(flags.gradebook, flags.column);
  const scale = gradebook && scaleFor(gradebook, total, flags.outOf);
  const students = await studentsAt(path);
  const decisions =
    flags.decisions === undefined ? NO_DECISIONS : readDecisions(flags.decisions, students, total);
  refuseReplacing(path, flags, out);
  const folder = openMarksFolder(out);

  async function gradeOne(student: Student, abort: AbortSignal): Promise<Row> {
    const { work, grade } = await markStudent(student, marker, rubric, abort);
    const decision = decisions.byLabel.get(student.label);
    folder.write(student.report, formatReport(student.shownName, grade, work, { decision, scale }));
    return rowOf(student, grade, work);
  }

  try {
    const memory = readMemory(out);
    const marked = await workThrough(students, { thing: "student", jobs, abort }, gradeOne);
    const rows = withCopies(marked).map((row) =>
      decided(row, decisions.byLabel.get(row.student.label)),
    );
    folder.write(GRADES, formatGrades(rows, excel));
    const upload = gradebook && scale && fillIn(gradebook, rows, scale);
    if (upload) folder.write(UPLOAD, upload.text);
    const feedback = planFeedback(rows, upload);
    if (feedback && feedback.files.length > 0) {
      const { zipFeedback } = await import("./reporting/uploads/feedbackZip");
      folder.write(FEEDBACK, await zipFeedback(feedback.files, folder.read));
    }
    folder.write(MEMORY, formatMemory(withRows(memory, rows)));
    const earlier = folder.finish();
    const changes = changesSince(memory, rows);
    const run = { rows, total, out, earlier, changes, isForExcel: excel, upload, feedback };
    write(formatSummary({ ...run, unusedComments: decisions.unused }));
  } finally {
    folder.close();
  }
}

function refuseReplacing(classPath: string, flags: Flags, out: string): void {
  const given = { class: classPath, gradebook: flags.gradebook, decisions: flags.decisions };
  for (const [name, path] of Object.entries(given)) {
    if (path !== undefined && wouldReplace(out, path)) {
      throw new Failure(`this run would replace the ${name} ${path}; give a copy of it`, 2);
    }
  }
}

/** An error that a submission causes gives that student a review. Only a Failure stops the run. */
async function markStudent(
  student: Student,
  marker: Marker,
  rubric: Rubric,
  abort: AbortSignal,
): Promise<{ work: Submission; grade: Grade }> {
  let items: Item[] = [];
  try {
    items = student.items();
    const work = await submissionOf(items);
    return { work, grade: await marker(work, abort) };
  } catch (error) {
    if (error instanceof Failure) throw error;
    const work = { ...NOTHING, digest: await digestOfFiles(items) };
    return { work, grade: unmarked(rubric, `It was not taken: ${causeOf(error)}.`) };
  }
}

/** Words for a student's report. An error's own message may have a path of this machine. */
function causeOf(error: unknown): string {
  try {
    return whyNot(error);
  } catch {
    return `the grader failed with a ${(error as Error).name}`;
  }
}
