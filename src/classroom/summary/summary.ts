// What the teacher is told when a class has been marked. It names those who need the teacher or are
// new since the last run, and counts the rest.
import { join } from "node:path";
import { counted, listed } from "../../grader/common/explanation";
import { groupBy } from "../../grader/common/groups";
import { printable } from "../../io/failure";
import { countOf } from "../../rules/wording";
import { indent } from "../../terminal/device/text";
import { HOW_TO_DECIDE_ANEW } from "../decisions/decision";
import type { Decisions } from "../decisions/decisionsFile";
import { findCopies } from "../exports/copies";
import type { Row } from "../folder/gradesCsv";
import { CHANGED_REPORTS, FEEDBACK, GRADES, UPLOAD } from "../folder/marksFolder";
import type { Feedback } from "../uploads/feedback";
import { goesUp, type Outcome } from "../uploads/outcome";
import type { Upload } from "../uploads/upload";
import { accountOf } from "./account";
import type { Changes } from "./changes";

const COMMON_FAULTS = 3;
const MOODLE_BOX =
  "Allow updating records that have been modified more recently in Moodle than in the spreadsheet";
const HOW_TO_RETURN = {
  Canvas: 'In Canvas, open the assignment and choose "Re-Upload Submissions".',
  Moodle: 'In Moodle, choose "Upload multiple feedback files in a zip".',
};
const HOW_TO_REPLACE = [
  "A mark on the site stays until you decide. Write or change that student's decision:",
  "your mark or ok replaces it, and its own number keeps it. To insist on a decision as it",
  'is, write something new, such as the date, in a column "checked".',
];
const HOW_TO_TRUST = [
  "A program is not played if it could reach more than the keyboard and the screen. Read",
  "the lines that its report lists. If they are harmless, grade that work by itself with",
  "--trust, and write the mark in your decisions. Trust a whole class only in a container.",
];

export interface ClassRun {
  readonly rows: readonly Row[];
  /** What the marks are out of. */
  readonly total: number;
  /** The folder of marks, and where in it an earlier run was moved to. */
  readonly out: string;
  readonly earlier?: string;
  readonly changes: Changes;
  readonly isForExcel: boolean;
  readonly upload?: Upload;
  readonly feedback?: Feedback;
  readonly changedReports?: Feedback;
  readonly decisions: Decisions;
}

export function formatSummary(run: ClassRun): string {
  const { rows, out, earlier, changes, upload, feedback, changedReports } = run;
  const fresh = new Set([...changes.newStudents, ...changes.newWork]);
  const late = rows.filter(({ student }) => student.isLate);
  const paragraphs = [
    upload?.warnings ?? [],
    [
      `Marked ${countOf(rows.length, "student")}: see ${join(out, GRADES)}, and the reports beside it.`,
      ...(earlier ? [`The earlier marks are kept in ${earlier}.`] : []),
      ...(run.isForExcel ? [] : suggestExcel(changes.newStudents)),
      ...(fresh.size > 0 ? commonFaults(rows) : []),
    ],
    changes.isFirstRun ? [] : listChanges(changes),
    [
      ...listReviews(run),
      ...listCures(run),
      ...listCopies(rows),
      ...listDecisions(run),
      ...listed("Not used, since your comment has no mark beside it", run.decisions.unused),
      ...listed("These decisions wait, as their student has left the class", run.decisions.waiting),
      ...counted(
        `${late.length} late, which only a late policy on the site takes points for`,
        late.length,
        namesOf(late.filter((row) => fresh.has(row))),
      ),
    ],
    upload ? describeUpload(upload, out) : [],
    feedback ? describeFeedback(feedback, out) : [],
    changedReports ? describeChangedReports(changedReports, out) : [],
  ];
  const texts = paragraphs.map((lines) => lines.map(printable).join("\n"));
  return `${texts.filter(Boolean).join("\n\n")}\n`;
}

function namesOf(rows: readonly Row[]): string[] {
  return rows.map(({ student }) => student.shownName);
}

/** No lines, not even the heading, if there are no `items`. */
function itemized(heading: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${heading}:`, ...indent(2, items)] : [];
}

function listChanges({ newRubric, newStudents, newWork, withdrawn, moved }: Changes): string[] {
  const marks = moved.map(({ row, from }) => `${row.student.shownName}: ${from} to ${row.score}`);
  const lines = [
    ...(newRubric ? [`The rubric has changed from ${newRubric.from} to ${newRubric.to}.`] : []),
    ...listed("New in the class", namesOf(newStudents)),
    ...listed("New work", namesOf(newWork)),
    ...listed(`${countOf(withdrawn.length, "decision")} withdrawn`, namesOf(withdrawn)),
    ...listed(`${countOf(marks.length, "mark")} moved`, marks),
  ];
  if (lines.length > 0) return itemized("Since the last run", lines);
  return ["Since the last run, nobody is new, no work has changed and no mark has moved."];
}

function listReviews({ rows, total, upload, feedback }: ClassRun): string[] {
  const lines = rows.flatMap(({ student, score, doubts: [doubt] }, n) => {
    const { fate, cell } = upload?.outcomes[n] ?? {};
    // A decision would replace that cell, so the teacher must have seen it.
    const onSite = fate === "for review" && cell ? `; the site has ${cell}` : "";
    return doubt ? `${student.shownName}: ${score} of ${total}, ${doubt.cause}${onSite}` : [];
  });
  if (lines.length === 0) return ["No mark is for review."];
  const marks = `${countOf(lines.length, "mark")} ${lines.length === 1 ? "is" : "are"}`;
  const leftOut = upload || feedback ? ", and in no file to upload" : "";
  return itemized(`${marks} for review${leftOut}`, lines);
}

function listCures({ rows, upload }: ClassRun): string[] {
  const undecided = rows.filter(({ isDecided }) => !isDecided);
  return [
    ...(undecided.some(({ decision }) => decision) ? HOW_TO_DECIDE_ANEW : []),
    ...(undecided.some(({ needsTrust }) => needsTrust) ? HOW_TO_TRUST : []),
    ...(upload?.outcomes.some(({ fate }) => fate === "differs") ? HOW_TO_REPLACE : []),
  ];
}

function listDecisions({ rows, total, upload, changes }: ClassRun): string[] {
  const isSettled = ({ isDecided, doubts }: Row): boolean => !!isDecided && doubts.length === 0;
  const fresh = new Set(changes.decided);
  const lines = rows.flatMap((row, n) => {
    if (!isSettled(row) || !fresh.has(row)) return [];
    const { student, score, shown } = row;
    const grader =
      score === shown.graderMark
        ? "as the grader gave"
        : `where the grader gave ${shown.graderMark}`;
    return `${student.shownName}: ${score} of ${total}, ${grader}.${describeFate(upload?.outcomes[n])}`;
  });
  const count = rows.filter(isSettled).length;
  const heading = `Your decisions settle ${countOf(count, "mark")}`;
  if (lines.length === 0) return counted(heading, count, []);
  return itemized(lines.length < count ? `${heading}. New` : heading, lines);
}

function describeFate(outcome: Outcome | undefined): string {
  if (!outcome) return "";
  if (goesUp(outcome.fate)) return ` It is uploaded as ${outcome.mark}.`;
  return outcome.fate === "on the site" ? " The site has that mark." : " It is not uploaded.";
}

/** Without a byte-order mark, Excel reads UTF-8 as another encoding. */
function suggestExcel(rows: readonly Row[]): string[] {
  const names = rows.map(({ student }) => student.label + (student.name ?? ""));
  const isAscii = names.every((name) => /^\p{ASCII}*$/u.test(name));
  return isAscii ? [] : ["Some names are not ASCII. To open grades.csv in Excel, add --excel."];
}

function listCopies(rows: readonly Row[]): string[] {
  const undecided = findCopies(rows).filter((group) => group.some(({ isDecided }) => !isDecided));
  const groups = undecided.map((group) => namesOf(group).join("; "));
  return itemized("These students' code is identical, which their reports do not say", groups);
}

function commonFaults(rows: readonly Row[]): string[] {
  const faults = rows.flatMap((row) => row.faults);
  const alike = [...groupBy(faults, String).values()].sort((a, b) => b.length - a.length);
  const lines = alike.map((all) => `${String(all.length).padStart(3)}  ${all[0]}`);
  const heading = "The most common faults, with the number of students";
  return itemized(heading, lines.slice(0, COMMON_FAULTS));
}

function describeUpload(upload: Upload, out: string): string[] {
  const count = upload.outcomes.filter(({ fate }) => goesUp(fate)).length;
  const account = accountOf(upload);
  if (count === 0) return ["There is no mark to upload.", ...account];
  const how = upload.gradebook.isMoodle
    ? [
        'In Moodle, choose "Upload grading worksheet". It silently skips rows unless you tick',
        `"${MOODLE_BOX}".`,
      ]
    : ['In Canvas, open the Gradebook and choose "Import".'];
  return [`To upload: ${join(out, UPLOAD)}, with ${countOf(count, "mark")}.`, ...how, ...account];
}

function describeFeedback({ site, files, unreached }: Feedback, out: string): string[] {
  const how = [
    `To upload: ${join(out, FEEDBACK)}, with ${countOf(files.length, "report")}.`,
    HOW_TO_RETURN[site],
  ];
  return [
    ...(files.length > 0 ? how : [`There is no report to upload, and so no ${FEEDBACK}.`]),
    ...listed(
      `${site} cannot take these students' reports in a zip. Attach them by hand`,
      unreached,
    ),
  ];
}

function describeChangedReports({ files, unreached }: Feedback, out: string): string[] {
  const zip = `${join(out, CHANGED_REPORTS)} has ${countOf(files.length, "report")}`;
  const how = [
    `${zip} that may not have gone up with a mark.`,
    "Upload it only once, after your last run, in the same way as feedback.zip.",
  ];
  return [
    ...(files.length > 0 ? how : []),
    ...listed("These reports may have changed too. Attach them by hand at the end", unreached),
  ];
}
