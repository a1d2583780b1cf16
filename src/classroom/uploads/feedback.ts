// Gives each report in a zip the name that the course site needs.
import { groupBy } from "../../grader/common/groups";
import { newestUploadFirst } from "../../grader/handins/attempts";
import { readExported } from "../exports/sites";
import type { Row } from "../folder/gradesCsv";

/**
 * Canvas shows a report under the name of the student's own file, so we need a text file or a zip.
 */
const OPENS_AS_TEXT = /\.(java|txt)$/i;
const OPENS_AS_ZIP = /\.zip$/i;
/** In a zip, these would begin a folder or a drive. A site would read what follows as a new name. */
const UNSAFE = /[\\/:\p{Cc}]/gu;
/** The start of a part between underscores that is all digits. Canvas would take it for an id. */
const BEFORE_NUMBER = /(?:^|_)(?=\d+(?:_|$))/g;
/** The start of a name's last part, if that begins with `link`. Canvas would ignore such a file. */
const BEFORE_LINK = /(?<=_)(?=link[^_]*$)/;

export const REPORT_IN_ZIP = "report.txt";

export interface FeedbackFile {
  /** In feedback.zip. */
  readonly name: string;
  /** The report's name in the folder of marks. */
  readonly report: string;
  /** It must be a zip with the report in it. */
  readonly isZip: boolean;
}

export interface Feedback {
  readonly site: "Canvas" | "Moodle";
  readonly files: readonly FeedbackFile[];
  /** Those whose report is due, but cannot reach them in this way. */
  readonly unreached: readonly string[];
}

/** For the reports of the `due` among the `rows`. None unless the export is Canvas's or Moodle's. */
export function planFeedback(rows: readonly Row[], due: readonly Row[]): Feedback | undefined {
  const sites = rows.map(({ student }) => student.site);
  const site = sites.find((each) => each === "Canvas" || each === "Moodle");
  if (!site) return undefined;
  const byId = groupBy(rows, ({ student }) => `${student.site} ${student.id}`);
  const files: FeedbackFile[] = [];
  const unreached: string[] = [];
  for (const { student } of due) {
    // Two reports with one id would both go to the same person.
    const hasOwnId = student.site === site && byId.get(`${site} ${student.id}`)?.length === 1;
    const name = hasOwnId && (site === "Canvas" ? nameForCanvas : nameForMoodle)(student);
    if (name) files.push({ name, report: student.report, isZip: OPENS_AS_ZIP.test(name) });
    else unreached.push(student.shownName);
  }
  return { site, files, unreached };
}

/** `leeann_4711_815_Battleship.java`: the user's id, and the id of a file that they handed in. */
function nameForCanvas({ name = "anon", id, entries }: Row["student"]): string | undefined {
  const uploads = entries.flatMap((entry) => {
    const { file, when } = readExported(entry) ?? {};
    return file && when?.uploadId ? { file, uploadId: when.uploadId } : [];
  });
  const newestFirst = uploads.sort(newestUploadFirst);
  const upload =
    newestFirst.find(({ file }) => OPENS_AS_TEXT.test(file)) ??
    newestFirst.find(({ file }) => OPENS_AS_ZIP.test(file));
  if (!upload) return undefined;
  const parts = [name.replace(BEFORE_NUMBER, "-"), id, upload.uploadId, upload.file];
  return parts.join("_").replace(UNSAFE, "-").replace(BEFORE_LINK, "report-");
}

/** `Ann Lee_101_assignsubmission_file/report.txt`. Moodle takes the second part for the id. */
function nameForMoodle({ name = "", id, entries }: Row["student"]): string {
  const onePart = name.replaceAll("_", " ").replace(UNSAFE, "-");
  // Some versions end a folder's name with an underscore.
  const end = entries.some((entry) => entry.endsWith("_")) ? "_" : "";
  return `${onePart}_${id}_assignsubmission_file${end}/${REPORT_IN_ZIP}`;
}
