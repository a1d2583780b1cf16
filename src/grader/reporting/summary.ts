// What the teacher is told when a class has been marked.
import { join } from "node:path";
import { printable } from "../../io/failure";
import { countOf } from "../../rules/wording";
import { listed } from "../common/explanation";
import { groupBy } from "../common/groups";
import { findCopies } from "../handins/copies";
import type { Feedback } from "./feedback";
import type { Row } from "./gradesCsv";
import { FEEDBACK, GRADES, UPLOAD } from "./marksFolder";
import type { Upload } from "./upload";

const COMMON_FAULTS = 5;
const MOODLE_BOX =
  "Allow updating records that have been modified more recently in Moodle than in the spreadsheet";
const HOW_TO_RETURN = {
  Canvas: 'In Canvas, open the assignment and choose "Re-Upload Submissions".',
  Moodle: 'In Moodle, choose "Upload multiple feedback files in a zip".',
};

export interface ClassRun {
  readonly rows: readonly Row[];
  /** The folder of marks, and where in it an earlier run was moved to. */
  readonly out: string;
  readonly earlier: readonly string[];
  readonly isForExcel: boolean;
  readonly upload?: Upload;
  readonly feedback?: Feedback;
}

export function formatSummary({
  rows,
  out,
  earlier,
  isForExcel,
  upload,
  feedback,
}: ClassRun): string {
  const lines = [
    ...(upload?.warnings ?? []),
    `Marked ${countOf(rows.length, "student")}: see ${join(out, GRADES)}, and the reports beside it.`,
    ...countReviews(rows),
    ...countDecisions(rows),
    ...(earlier.length > 0 ? [`The earlier marks are kept as ${earlier.join(", and in ")}.`] : []),
    ...(isForExcel ? [] : suggestExcel(rows)),
    ...listCopies(rows),
    ...commonFaults(rows),
    ...(upload ? describeUpload(upload, out) : []),
    ...(feedback ? describeFeedback(feedback, out) : []),
  ];
  return `${lines.map(printable).join("\n")}\n`;
}

function countReviews(rows: readonly Row[]): string[] {
  const count = rows.filter(({ doubts }) => doubts.length > 0).length;
  if (count === 0) return ["No mark is for review."];
  return [`${countOf(count, "mark")} ${count === 1 ? "is" : "are"} for review: see that column.`];
}

function countDecisions(rows: readonly Row[]): string[] {
  const count = rows.filter(({ graderScore }) => graderScore !== undefined).length;
  return count === 0 ? [] : [`Your decisions set ${countOf(count, "mark")}.`];
}

/** Without a byte-order mark, Excel reads UTF-8 as another encoding. */
function suggestExcel(rows: readonly Row[]): string[] {
  const names = rows.map(({ student }) => student.label + (student.name ?? ""));
  const isAscii = names.every((name) => /^\p{ASCII}*$/u.test(name));
  return isAscii ? [] : ["Some names are not ASCII. To open grades.csv in Excel, add --excel."];
}

function listCopies(rows: readonly Row[]): string[] {
  const groups = findCopies(rows).map((group) => group.map(({ student }) => student.label));
  if (groups.length === 0) return [];
  const heading = "These students' sources are identical, which their reports do not say:";
  return ["", heading, ...groups.map((labels) => `  ${labels.join(", ")}`)];
}

function commonFaults(rows: readonly Row[]): string[] {
  const faults = rows.flatMap((row) => row.faults);
  const alike = [...groupBy(faults, String).values()].sort((a, b) => b.length - a.length);
  if (alike.length === 0) return [];
  const lines = alike.map((all) => `${String(all.length).padStart(5)}  ${all[0]}`);
  const heading = "The most common faults, with the number of students:";
  return ["", heading, ...lines.slice(0, COMMON_FAULTS)];
}

function describeUpload({ filled, account, isForMoodle }: Upload, out: string): string[] {
  const how = isForMoodle
    ? [
        'In Moodle, choose "Upload grading worksheet". It silently skips rows unless you tick',
        `"${MOODLE_BOX}".`,
      ]
    : ['In Canvas, open the Gradebook and choose "Import".'];
  return [
    "",
    `To upload: ${join(out, UPLOAD)}, with ${countOf(filled, "mark")}.`,
    ...how,
    ...account,
  ];
}

function describeFeedback({ site, files, unreached }: Feedback, out: string): string[] {
  const how = [
    `To upload: ${join(out, FEEDBACK)}, with ${countOf(files.length, "report")}.`,
    HOW_TO_RETURN[site],
  ];
  return [
    "",
    ...(files.length > 0 ? how : [`There is no ${FEEDBACK}, as no report can go into it.`]),
    ...listed(
      `${site} cannot take these students' reports in a zip. Attach them by hand`,
      unreached,
    ),
  ];
}
