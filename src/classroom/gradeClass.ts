// `battleship grade --class`: a report for each student, grades.csv, and the files to upload.
import { describeRubric, totalIn, USUAL_POINTS } from "../grader/common/rubric";
import { workThrough } from "../grader/common/workers";
import type { Tools } from "../grader/grade";
import { type Item, Refused, whyNot } from "../grader/handins/files";
import { NOTHING, type Submission, submissionOf } from "../grader/handins/submission";
import { digestOfFiles } from "../grader/handins/workDigest";
import { type Grade, unmarked } from "../grader/marking/gradeGames";
import { formatReport } from "../grader/reporting/report";
import { Failure } from "../io/failure";
import { write } from "../io/stdio";
import type { Flags } from "../options/table";
import { doubtAbout, keep, mostFor, prefaceOf, settle } from "./decisions/decision";
import { type Decisions, readDecisions } from "./decisions/decisionsFile";
import { type Student, studentsAt } from "./exports/students";
import { formatGrades, type Row, rowOf, shownOf, withCopies } from "./folder/gradesCsv";
import {
  CHANGED_REPORTS,
  FEEDBACK,
  GRADES,
  isInside,
  type MarksFolder,
  MEMORY,
  openMarksFolder,
  UPLOAD,
} from "./folder/marksFolder";
import { withCache } from "./memory/cache";
import { formatMemory, type Memory, readMemory, withRows } from "./memory/memory";
import { refuseDroppingDecisions, refuseDroppingRubric, refuseReplacing } from "./refusals";
import { changesSince } from "./summary/changes";
import { formatSummary } from "./summary/summary";
import { type Feedback, planFeedback } from "./uploads/feedback";
import { readGradebook } from "./uploads/gradebook";
import { goesUp, withSite } from "./uploads/outcome";
import { type Scale, scaleFor } from "./uploads/scale";
import { fillIn, type Upload } from "./uploads/upload";

/** What a report needs beside the work. It is read before any marking, so a refusal comes at once. */
interface Inputs {
  readonly scale?: Scale;
  readonly memory: Memory;
  readonly decisions: Decisions;
}

export async function gradeClass(path: string, tools: Tools, flags: Flags): Promise<void> {
  const { out = "marks", jobs, excel = false } = flags;
  if (isInside(path, out)) throw new Refused(`--out ${out} is inside it; name a folder elsewhere`);
  const total = totalIn(tools.rubric);
  const gradebook =
    flags.gradebook === undefined ? undefined : readGradebook(flags.gradebook, flags.column);
  const scale = gradebook && scaleFor(gradebook, total, flags.outOf);
  const students = await studentsAt(path);
  refuseReplacing(path, flags, out);
  const folder = openMarksFolder(out);
  try {
    // No other run can change the memory now.
    const memory = readMemory(out);
    if (flags.rubric === undefined) refuseDroppingRubric(memory);
    const decisions = decisionsFor(students, flags.decisions, memory, total);
    const inputs = { scale, memory, decisions };
    const marker = withCache(tools, folder);
    const pace = { thing: "student", jobs, abort: tools.abort };
    const marked = await workThrough(students, pace, (student, abort) =>
      reportOn(student, inputs, { ...tools, marker, abort }, folder),
    );
    const decided = withCopies(marked).map((row) =>
      row.isDecided && row.decision ? { ...row, ...settle(row, row.decision) } : row,
    );
    const upload = gradebook && scale && fillIn(gradebook, decided, scale, memory.cells);
    const rows = upload?.outcomes.map(withSite) ?? decided;
    folder.write(GRADES, formatGrades(rows, excel));
    const zips = await writeUploads(rows, upload, folder);
    const cells = upload?.cells ?? memory.cells;
    const { rowOwners } = decisions;
    const rubric = describeRubric(tools.rubric);
    const now = { ...memory, cells, rowOwners, rubric, hasOwnRubric: rubric !== USUAL_POINTS };
    folder.write(MEMORY, formatMemory(withRows(now, rows)));
    const earlier = folder.finish();
    const changes = changesSince(memory, rows, rubric);
    const run = { rows, total, out, earlier, changes, isForExcel: excel, upload, ...zips };
    write(formatSummary({ ...run, decisions }));
  } finally {
    folder.close();
  }
}

function decisionsFor(
  students: readonly Student[],
  path: string | undefined,
  memory: Memory,
  total: number,
): Decisions {
  if (path === undefined) {
    refuseDroppingDecisions(memory, students);
    return { byKey: new Map(), rowOwners: memory.rowOwners, waiting: [], unused: [] };
  }
  return readDecisions(path, students, memory, (key, row) =>
    mostFor(row, memory.students.get(key), total),
  );
}

/** Marks one student, and writes their report. */
async function reportOn(
  student: Student,
  { memory, decisions, scale }: Inputs,
  tools: Tools,
  folder: MarksFolder,
): Promise<Row> {
  const { work, grade: given } = await markStudent(student, tools);
  const shown = shownOf(given, work);
  const written = decisions.byKey.get(student.key);
  const decision = written && keep(written, memory.students.get(student.key), shown);
  const doubt = decision && doubtAbout(decision, shown);
  const grade = doubt ? { ...given, doubts: [doubt, ...given.doubts] } : given;
  const holding = doubt ? undefined : written;
  const decided = holding ? prefaceOf(holding, grade, shown) : { lines: [] };
  const scaled = scale?.explain(holding?.mark ?? shown.graderMark) ?? [];
  const preface = { ...decided, lines: [...scaled, ...decided.lines] };
  const report = formatReport(student.shownName, grade, work, { preface });
  folder.write(student.report, report);
  return { ...rowOf(student, grade, work, report), decision, isDecided: holding !== undefined };
}

async function writeUploads(
  rows: readonly Row[],
  upload: Upload | undefined,
  folder: MarksFolder,
): Promise<{ feedback?: Feedback; changedReports?: Feedback }> {
  async function writeZip(name: string, due: readonly Row[]): Promise<Feedback | undefined> {
    const plan = planFeedback(rows, due);
    if (!plan || plan.files.length === 0) return plan;
    const { zipFeedback } = await import("./uploads/feedbackZip");
    folder.write(name, await zipFeedback(plan.files, folder.read));
    return plan;
  }

  if (!upload) {
    const settled = rows.filter(({ doubts }) => doubts.length === 0);
    return { feedback: await writeZip(FEEDBACK, settled) };
  }
  folder.write(UPLOAD, upload.text);
  const sent = upload.outcomes.flatMap(({ row, fate }) => (goesUp(fate) ? row : []));
  const changed = upload.outcomes.flatMap(({ row, hasOtherReport }) => (hasOtherReport ? row : []));
  return {
    feedback: await writeZip(FEEDBACK, sent),
    changedReports: await writeZip(CHANGED_REPORTS, changed),
  };
}

/** An error that a submission causes gives that student a review. Only a Failure stops the run. */
async function markStudent(
  student: Student,
  { marker, rubric, abort }: Tools,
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
