// For any class, the upload of marks and the zip of reports name the same students.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { gradeClass } from "../../../src/classroom/gradeClass";
import { USUAL_RUBRIC } from "../../../src/grader/common/rubric";
import * as stdio from "../../../src/io/stdio";
import { cases } from "../../support/cases";
import { folderWith, unzip } from "../../support/handins";

afterEach(() => vi.restoreAllMocks());

/** Too long for a number. */
const idOf = (n) => `13507000000000471${n}`;
const name = fc.constantFrom("Ann Lee", "Bo Kim", "Zo\u00eb Ek", "Zoe\u0308 Ek");
const number = fc.integer({ min: 1, max: 6 });
const person = fc.record({
  number,
  name,
  cell: fc.constantFrom("", "", "", "7", "EX"),
  canChange: fc.constantFrom("Yes", "Yes", "Yes", "No"),
  isForReview: fc.constantFrom(false, false, false, true),
  /** A team's name, or one from another course, may stand beside this id in the export. */
  exported: fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, name, fc.constant("Team 1")),
});
const course = fc.record({
  people: fc.uniqueArray(person, { selector: (who) => who.number, minLength: 1 }),
  strangers: fc.array(person, { maxLength: 2 }),
});

const SITES = {
  Canvas: {
    pathOf: (who, name) =>
      `${name.replace(" ", "").toLowerCase()}_${idOf(who.number)}_9${idOf(who.number)}_B.java`,
    header: ["Student", "ID", "Section", "Grade"],
    rowOf: (who) => [who.name, idOf(who.number), "A", who.cell],
    markedIn: (row) => row.ID,
    receiverOf(entry) {
      const [user, file] = entry.split("_").filter((part) => /^\d+$/.test(part));
      return file === `9${user}` ? user : "nobody";
    },
  },
  Moodle: {
    pathOf: (who, name) => `${name}_${idOf(who.number)}_assignsubmission_file/B.java`,
    header: ["Identifier", "Full name", "Grade", "Grade can be changed", "Last modified (grade)"],
    rowOf: (who) => [`Participant ${idOf(who.number)}`, who.name, who.cell, who.canChange, "-"],
    markedIn: (row) => row.Identifier.split(" ")[1],
    receiverOf: (entry) => entry.split("_")[1],
  },
};

/** Each source is its own grade, and no two have one score. */
async function marker({ sources }) {
  const { points, isForReview } = JSON.parse(sources[0].text);
  const scores = [{ criterion: "wording", points, most: 100, why: "" }];
  return { scores, faults: [], note: "", doubts: isForReview ? [{ cause: "?", reason: "?" }] : [] };
}

test.each(Object.entries(SITES))(
  "on %s, each row gets the mark of the report that its student gets",
  async (_, site) => {
    vi.spyOn(stdio, "write").mockImplementation(() => {});
    let uploadedInAll = 0;
    const property = fc.asyncProperty(course, async ({ people, strangers }) => {
      const handins = [...people, ...strangers].map((who, n) => [
        `class/${site.pathOf(who, who.exported ?? who.name)}`,
        JSON.stringify({ points: 60 + n, isForReview: who.isForReview }),
      ]);
      const book = stringify([site.header, ...people.map(site.rowOf)]);
      const folder = folderWith({ ...Object.fromEntries(handins), "book.csv": book });
      const flags = {
        out: join(folder, "marks"),
        gradebook: join(folder, "book.csv"),
        column: "Grade",
      };
      const { signal: abort } = new AbortController();
      await gradeClass(join(folder, "class"), { marker, rubric: USUAL_RUBRIC, abort }, flags);

      const rows = parse(readFileSync(join(flags.out, "upload-changes.csv")), { columns: true });
      const zip = join(flags.out, "feedback.zip");
      const files = existsSync(zip) ? await unzip(readFileSync(zip)) : {};
      rmSync(folder, { recursive: true });
      const marks = rows.map((row) => [site.markedIn(row), row.Grade]);
      const reports = Object.entries(files).map(([entry, text]) => [
        site.receiverOf(entry),
        /(\d+) out of/.exec(text)[1],
      ]);
      expect(reports.sort()).toEqual(marks.sort());
      uploadedInAll += rows.length;
    });
    await fc.assert(property, cases(60));
    expect(uploadedInAll).toBeGreaterThan(15);
  },
);
