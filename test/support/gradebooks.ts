// Gradebooks as the course sites write them, and marks to fill in.
import { join } from "node:path";
import { accountOf } from "../../src/classroom/summary/account";
import { readGradebook } from "../../src/classroom/uploads/gradebook";
import { goesUp } from "../../src/classroom/uploads/outcome";
import { scaleFor } from "../../src/classroom/uploads/scale";
import { fillIn } from "../../src/classroom/uploads/upload";
import { folderWith } from "./handins";

export const open = (text, column) =>
  readGradebook(join(folderWith({ "g.csv": text }), "g.csv"), column);

export const markOf = (name, site, id, score = 90, doubts = []) => ({
  student: { key: `s${id}`, label: `s${id}`, shownName: `s${id}`, site, id, name },
  shown: { work: "the same" },
  score,
  doubts,
});

/** In a folder's first run. `marks` has those that go up, by their students' labels. */
export function fill(gradebook, rows, outOf = undefined, total = 100) {
  const upload = fillIn(gradebook, rows, scaleFor(gradebook, total, outOf), new Map());
  const sent = upload.outcomes.filter(({ fate }) => goesUp(fate));
  const marks = new Map(sent.map(({ row, mark }) => [row.student.label, mark]));
  return { ...upload, marks, account: accountOf(upload) };
}

/** Moodle's grading worksheet in English. Each of the `people` is an id's number and a name. */
export function worksheetOf(...people) {
  const header =
    "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments";
  const rowOf = ([id, name]) => `Participant ${id},${name},Submitted,,100.00,Yes,-,-,See [1]`;
  return `${[header, ...people.map(rowOf)].join("\n")}\n`;
}
