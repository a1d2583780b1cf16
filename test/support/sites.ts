// A made-up Canvas and Moodle: what they export, and what they do with an upload.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { folderWith, unzip } from "./handins";

const FORMS = {
  Canvas: {
    pathOf: ({ name, id, handIns }) =>
      `${name.toLowerCase()}_${id}_${id}0${handIns}_Battleship${handIns > 1 ? `-${handIns - 1}` : ""}.java`,
    header: ["Student", "ID", "Section", "Grade"],
    rowOf: ({ name, id, cell }) => [name, id, "A", cell],
    idIn: (row) => row.ID,
  },
  Moodle: {
    pathOf: ({ name, id }) => `${name}_${id}_assignsubmission_file/Battleship.java`,
    header: ["Identifier", "Full name", "Grade", "Last modified (grade)"],
    rowOf: ({ name, id, cell }) => [`Participant ${id}`, name, cell, "-"],
    idIn: (row) => row.Identifier.split(" ")[1],
  },
};
export const SITE_NAMES = Object.keys(FORMS);

/** The teacher works in `folder`, with the downloads `class` and `book.csv`. */
export function createSite(kind, names, folder) {
  const { pathOf, header, rowOf, idIn } = FORMS[kind];
  const people = names.map((name, n) => ({ name, id: `${101 + n}`, cell: "", handIns: 0 }));
  const named = (name) => people.find((who) => who.name === name);
  const nameWith = (id) => people.find((who) => who.id === id).name;

  /** The marks and the reports of the two files to upload, by their students' names. */
  async function offered(out = "marks") {
    const rows = parse(readFileSync(join(folder, out, "upload-changes.csv")), { columns: true });
    const zip = join(folder, out, "feedback.zip");
    const files = Object.entries(existsSync(zip) ? await unzip(readFileSync(zip)) : {});
    return {
      marks: Object.fromEntries(rows.map((row) => [nameWith(idIn(row)), Number(row.Grade)])),
      reports: Object.fromEntries(
        files.map(([entry, text]) => [nameWith(entry.split("_")[1]), String(text)]),
      ),
    };
  }

  return {
    named,
    offered,
    handIn(name, source) {
      named(name).source = source;
      named(name).handIns++;
    },
    /** A person types a mark on the site. */
    type(name, cell) {
      named(name).cell = String(cell);
    },
    downloadWork() {
      rmSync(join(folder, "class"), { recursive: true, force: true });
      const handedIn = people.filter(({ handIns }) => handIns > 0);
      const files = handedIn.map((who) => [pathOf(who), who.source]);
      folderWith(Object.fromEntries(files), join(folder, "class"));
    },
    /** Gives its cells, by the students' names. */
    downloadGradebook() {
      folderWith({ "book.csv": stringify([header, ...people.map(rowOf)]) }, folder);
      return Object.fromEntries(people.map(({ name, cell }) => [name, cell]));
    },
    async upload() {
      const { marks, reports } = await offered();
      for (const [name, mark] of Object.entries(marks)) named(name).cell = mark.toFixed(2);
      for (const [name, report] of Object.entries(reports)) named(name).report = report;
    },
  };
}
