// The file names of students' reports.
import { readExported } from "./sites";

/** `Dan Scott (104)` */
const NAME_AND_ID = /^(?<name>.*) \((?<id>\w+)\)$/;
/** The `-2` of `ann-2`, which sets it apart from another `ann`. */
const NUMBER_AT_END = /-\d+$/;
const MOST_FILE_NAME_LENGTH = 60;

/**
 * Whether the grader could have named this student's report `file`. It names a report after the
 * student's entry in the export, or else after their name.
 */
export function isReportName(file: string, shownName: string): boolean {
  const stem = file.replace(/\.txt$/, "");
  const isEntry = readExported(stem) !== undefined || stem.length >= MOST_FILE_NAME_LENGTH;
  const { name = shownName, id } = NAME_AND_ID.exec(shownName)?.groups ?? {};
  const labels = [shownName, name, `${name}_${id}`].map(fileNameFor);
  return isEntry || labels.includes(stem) || labels.includes(stem.replace(NUMBER_AT_END, ""));
}

/** A report's name, without `.txt` or a number. It never begins with a dot, which would hide it. */
export function fileNameFor(label: string): string {
  return label.slice(0, MOST_FILE_NAME_LENGTH).replace(/^\.|[^\p{L}\p{M}\p{N} ._-]/gu, "_");
}

/** The same for two file names that some disks take for one: they ignore case and Unicode's forms. */
export function foldedFileName(name: string): string {
  return name.normalize().toLowerCase();
}
