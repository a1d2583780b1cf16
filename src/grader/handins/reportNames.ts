// The file names of students' reports.
import { readExported } from "./sites";

/** `Dan Scott (104)` */
const NAME_AND_ID = /^(.*) \((\w+)\)$/;
const MOST_FILE_NAME_LENGTH = 60;

/** Whether we may have given this `file` name to the report of a student who is shown so. */
export function isReportName(file: string, shownName: string): boolean {
  const stem = file.replace(/\.txt$/, "");
  const isEntry = readExported(stem) !== undefined || stem.length >= MOST_FILE_NAME_LENGTH;
  const [, name = shownName, id] = NAME_AND_ID.exec(shownName) ?? [];
  const labels = [shownName, name, `${name}_${id}`].map(fileNameFor);
  return isEntry || labels.includes(stem) || labels.includes(stem.replace(/-\d+$/, ""));
}

/** A report's name, without `.txt` or a number. It never begins with a dot, which would hide it. */
export function fileNameFor(label: string): string {
  return label.slice(0, MOST_FILE_NAME_LENGTH).replace(/^\.|[^\p{L}\p{M}\p{N} ._-]/gu, "_");
}

/** The same for two file names that some disks take for one: they ignore case and Unicode's forms. */
export function foldedFileName(name: string): string {
  return name.normalize().toLowerCase();
}
