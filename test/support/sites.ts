// A made-up Canvas and Moodle: what they export, and what they do with an upload.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { folderWith, unzip } from "./handins";

const FORMS = {
  Canvas: {
    pathOf: ({ name, id, handIns, isLate }) =>
      `${name.toLowerCase()}${isLate ? "_LATE" : ""}_${id}_${id}0${handIns}_Battleship${handIns > 1 ? `-${handIns - 1}` : ""}.java`,
    header: ["Student", "ID", "Section", "Grade"],
    rowOf: ({ name, id, cell }) => [name, id, "A", cell],
    idIn: (row) => row.ID,
  },
  Moodle: {
    pathOf: ({ name, id }) => `${name}_${id}_assignsubmission_file/Battleship.java`,
    header: ["Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)"],
    rowOf: ({ name, id, cell }, most) => [`Participant ${id}`, name, cell, most, "-"],
    idIn: (row) => row.Identifier.split(" ")[1],
  },
};

/**
 * The teacher works in `folder`, with the downloads `class` and `book.csv`. Canvas's `settings` are
 * `latePenalty`, `givesZero` and `hasLetters`, and Moodle's is `decimals`.
 */
export function createSite(kind, names, folder, settings = {}) {
  const { latePenalty = 0, givesZero, hasLetters, decimals = 2 } = settings;
  const { pathOf, header, rowOf, idIn } = FORMS[kind];
  const people = names.map((name, n) => ({ name, id: `${101 + n}`, cell: "", handIns: 0 }));
  const named = (name) => people.find((who) => who.name === name);
  const nameWith = (id) => people.find((who) => who.id === id).name;
  let isPastDeadline = false;

  /** A mark as a download has it. */
  function cellFor(mark) {
    if (typeof mark !== "number") return mark;
    return hasLetters ? ("FFFFFFDCBAA"[Math.floor(mark / 10)] ?? "A") : mark.toFixed(decimals);
  }

  /** The reports in one of the folder's zips, by their students' names. */
  async function reportsIn(name, out = "marks") {
    const zip = join(folder, out, name);
    const files = Object.entries(existsSync(zip) ? await unzip(readFileSync(zip)) : {});
    return Object.fromEntries(
      files.map(([entry, text]) => [nameWith(entry.split("_")[1]), String(text)]),
    );
  }

  /** The marks and the reports of the two files to upload, by their students' names. */
  async function offered(out = "marks") {
    const rows = parse(readFileSync(join(folder, out, "upload-changes.csv")), { columns: true });
    return {
      marks: Object.fromEntries(rows.map((row) => [nameWith(idIn(row)), Number(row.Grade)])),
      reports: await reportsIn("feedback.zip", out),
    };
  }

  return {
    named,
    cellFor,
    offered,
    reportsIn,
    handIn(name, source) {
      Object.assign(named(name), { source, isLate: isPastDeadline });
      named(name).handIns++;
    },
    passDeadline() {
      const missing = people.filter(({ handIns, cell }) => handIns === 0 && cell === "");
      for (const who of givesZero && !isPastDeadline ? missing : []) who.cell = cellFor(0);
      isPastDeadline = true;
    },
    /** A person types a mark on the site. */
    type(name, mark) {
      named(name).cell = cellFor(mark);
    },
    downloadWork() {
      rmSync(join(folder, "class"), { recursive: true, force: true });
      const handedIn = people.filter(({ handIns }) => handIns > 0);
      const files = handedIn.map((who) => [pathOf(who), who.source]);
      folderWith(Object.fromEntries(files), join(folder, "class"));
    },
    /** Gives its cells, by the students' names. */
    downloadGradebook(most = 100) {
      const rows = people.map((who) => rowOf(who, cellFor(most)));
      folderWith({ "book.csv": stringify([header, ...rows]) }, folder);
      return Object.fromEntries(people.map(({ name, cell }) => [name, cell]));
    },
    async upload(out) {
      const { marks, reports } = await offered(out);
      for (const [name, mark] of Object.entries(marks)) {
        named(name).cell = cellFor(Math.max(0, mark - (named(name).isLate ? latePenalty : 0)));
      }
      for (const [name, report] of Object.entries(reports)) named(name).report = report;
    },
  };
}
