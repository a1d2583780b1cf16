// Who is a student, in each course site's export, and which of their files are marked.
import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findCopies, fingerprintOf } from "../../../src/classroom/exports/copies";
import { studentsAt } from "../../../src/classroom/exports/students";
import { submissionOf } from "../../../src/grader/handins/submission";
import { folderWith, withFlags, zipOf, zipRenaming } from "../../support/handins";

const MAIN = "class Battleship { public static void main(String[] a) { new Board(); } }";
const OLD = `${MAIN} // old`;
const BOARD = "class Board {}";
const asZip = (bytes) => join(folderWith({ "class.zip": bytes }), "class.zip");

/** A line for each student: their label, name, id and lateness, and the ends of the marked paths. */
async function rowsAt(path) {
  const rows = [];
  for (const { label, name = "", id = "", isLate, items } of await studentsAt(path)) {
    const { sources, doubts, note } = await submissionOf(items());
    expect(sources.map(({ text }) => text)).not.toContain(OLD);
    const files = sources.map((source) => source.name).join(" ");
    rows.push(
      [
        label,
        name,
        id,
        isLate ? "late" : "",
        files,
        note || doubts.length > 0 ? "review" : "",
      ].join("|"),
    );
  }
  return rows;
}

const BLACKBOARD = "_attempt_2026-09-14-21-03-11";
const BRIGHTSPACE = "271836-442356 - Ann Lee - Dec 5, 2026";

// biome-ignore format: a table is read by its rows
const EXPORTS = {
  "Canvas": [
    { "leeann_4711_815_Battleship.java": OLD, "leeann_4711_817_Battleship-1.java": MAIN, "leeann_4711_816_Board.java": BOARD, "leeann_4711_text.html": "",
      "kimbo_LATE_4712_818_Battleship.java": MAIN, "oh_4713_link.html": "" },
    ["kimbo|kimbo|4712|late|Battleship.java|", "leeann|leeann|4711||Battleship_1.java Board.java|", "oh|oh|4713|||review"]],
  "an older Canvas": [
    { "leeann_late_3011_900001_Battleship.java": MAIN, "leeann_late_3011_text.html": "", "team_a_late_3012_900002_Battleship.java": MAIN, "late_anon_aB3xZ_815_Battleship.java": MAIN },
    ["late_anon_aB3xZ_815_Battleship||aB3xZ|late|Battleship.java|", "leeann|leeann|3011|late|Battleship.java|", "team_a_late_3012_900002_Battleship|team_a|3012|late|Battleship.java|"]],
  "Canvas groups": [
    { "team_a_4721_821_Board.java": BOARD, "team_a_4721_822_Battleship.java": MAIN, "team_2_LATE_4722_823_Battleship.java": MAIN, "team_3_4723_824_Battleship.java": MAIN },
    ["team_2_LATE_4722_823_Battleship|team_2|4722|late|Battleship.java|", "team|team_3|4723||Battleship.java|", "team_a|team_a|4721||Battleship.java Board.java|"]],
  "Canvas, with two programs": [
    { "leeann_4711_815_Battleship.java": OLD, "leeann_4711_816_Battleship-1.java": OLD, "leeann_LATE_4711_817_BattleshipFinal.java": MAIN },
    ["leeann|leeann|4711|late|BattleshipFinal.java|review"]],
  "a Canvas quiz": [
    { "ekjo4711_question_4712_815_Battleship.java": MAIN, "ekjo4711_question_4713_816_Board.java": BOARD },
    ["ekjo|ekjo|4711||Battleship.java Board.java|"]],
  "anonymous Canvas": [
    { "anon_aB3xZ_815_Battleship.java": MAIN, "anon_aB3xZ_816_Board.java": BOARD, "LATE_anon_12345_817_Battleship.java": MAIN },
    ["LATE_anon_12345_817_Battleship||12345|late|Battleship.java|", "anon_aB3xZ||aB3xZ||Battleship.java Board.java|"]],
  "Moodle": [
    { "Ann Lee_101_assignsubmission_file/Battleship.java": MAIN, "Ann Lee_101_assignsubmission_onlinetext/onlinetext.html": "", "Ann Lee_102_assignsubmission_file_/Battleship.java": MAIN },
    ["Ann Lee_101_assignsubmission_file|Ann Lee|101||Battleship.java|", "Ann Lee_102_assignsubmission_file_|Ann Lee|102||Battleship.java|"]],
  "Moodle without folders": [
    { "Ann Lee_101_assignsubmission_file_Battleship.java": MAIN, "Ann Lee_101_assignsubmission_file_Board.java": BOARD },
    ["Ann Lee|Ann Lee|101||Battleship.java Board.java|"]],
  "Moodle, one student alone": [
    { "Ann Lee_101_assignsubmission_file/Main.java": MAIN, "Ann Lee_101_assignsubmission_file/Board.java": BOARD },
    ["Ann Lee_101_assignsubmission_file|Ann Lee|101||Main.java Board.java|"]],
  "Blackboard": [
    { [`HW_3_1001${BLACKBOARD}_Battleship.java`]: MAIN, [`HW_3_1001${BLACKBOARD}.txt`]: "", [`HW_3_1002${BLACKBOARD}.txt`]: "",
      [`HW_3_a_lee${BLACKBOARD}_Battleship-2.java`]: OLD, "HW_3_a_lee_attempt_2026-09-15-08-00-00_Battleship.java": MAIN },
    [`HW_3_1001${BLACKBOARD}_Battleship||1001||Battleship.java|`, `HW_3_1002${BLACKBOARD}.txt||1002|||review`, "a_lee||a_lee||Battleship.java|"]],
  "Brightspace": [
    { [`${BRIGHTSPACE} 1149 AM - Battleship.java`]: OLD, [`${BRIGHTSPACE} 1150 AM - Board.java`]: BOARD, [`${BRIGHTSPACE} 105 PM - Battleship.java`]: MAIN, "index.html": "" },
    ["Ann Lee|Ann Lee|271836||Battleship.java Board.java|"]],
  "Brightspace with folders": [
    { [`${BRIGHTSPACE} 1205 AM/Battleship.java`]: OLD, [`${BRIGHTSPACE} 1149 AM/Battleship.java`]: MAIN, "271837-442356 - Bo - Dec 5, 2026 1149 AM/Battleship.java": MAIN, "index.html": "" },
    ["Ann Lee|Ann Lee|271836||Battleship.java|", "271837-442356 - Bo - Dec 5, 2026 1149 AM|Bo|271837||Battleship.java|"]],
  "Brightspace with the day first": [
    { "7-5 - Ann- Marie Lee - 05 March 2026 612 PM - Battleship.java": MAIN, "7-5 - Ann- Marie Lee - 05 March 2026 1149 AM - Battleship (1).java": OLD, "7-5 - Ann- Marie Lee - 28 February 2026 2359 - Board.java": BOARD },
    ["Ann- Marie Lee|Ann- Marie Lee|7||Battleship.java Board.java|"]],
  "Brightspace with times that cannot be read": [
    { "7-5 - Ann - 2 Mär 2026 1812 - Battleship.java": MAIN, "7-5 - Ann - 28 Feb 2026 1812 - Battleship (1).java": OLD, "7-5 - Ann - 2026年3月2日 1812 - Board.java": BOARD },
    ["Ann|Ann|7||Battleship.java Board.java|review"]],
  "Gradescope": [
    { "assignment_9_export/submission_111/Battleship.java": MAIN, "assignment_9_export/submission_metadata.yml": "" },
    ["submission_111||||Battleship.java|"]],
  "GitHub Classroom": [
    { "hw3-ann/src/Battleship.java": MAIN, "hw3-ann/.git/HEAD": "", "hw3-bo/Battleship.java": MAIN },
    ["hw3-ann||||Battleship.java|", "hw3-bo||||Battleship.java|"]],
  "names that begin with a dot": [
    { ".Ann_101_assignsubmission_file/Battleship.java": MAIN, ".Ann_101_assignsubmission_file/.old/Battleship.java": OLD, ".bo/Battleship.java": MAIN, ".cy_1_2_a.pdf": "",
      ".git/HEAD": "", ".DS_Store": "", "._di_3_4_Battleship.java": OLD, "__MACOSX/Battleship.java": OLD },
    [".Ann_101_assignsubmission_file|.Ann|101||Battleship.java|", ".bo||||Battleship.java|", ".cy|.cy|1|||review"]],
  "an export's folder, and a spreadsheet": [
    { "submissions/ann_1_2_Battleship.java": MAIN, "grades.csv": "" },
    ["ann|ann|1||Battleship.java|"]],
  "an export's folder, and other files": [
    { "submissions/ann_1_2_Battleship.java": MAIN, "submissions/bo_3_4_Battleship.java": MAIN, "submissions/cy.java": MAIN, "di.java": MAIN },
    ["ann|ann|1||Battleship.java|", "bo|bo|3||Battleship.java|", "cy||||cy.java|", "di||||di.java|"]],
  "a student's folder with a site's file in it": [
    { "ann/leeann_1_2_B.java": MAIN, "bo.java": MAIN },
    ["ann||||leeann_1_2_B.java|", "bo||||bo.java|"]],
  "names that only look like a site's": [
    { "HW_3_1001_Battleship.java": MAIN, "HW_3_1002_Battleship.java": MAIN, "cs_hw_3_1_ann.java": MAIN, "cs_hw_3_2_bo.java": MAIN, "cy.java": MAIN, "cy-1.java": MAIN },
    ["HW_3_1001_Battleship", "HW_3_1002_Battleship", "cs_hw_3_1_ann", "cs_hw_3_2_bo", "cy-1", "cy"].map((label) => `${label}||||${label.replace("-", "_")}.java|`)],
};

describe.each(Object.entries(EXPORTS))("%s", (_, [files, rows]) => {
  test("as a folder", async () => expect(await rowsAt(folderWith(files))).toEqual(rows));
  test("as a zip", async () => expect(await rowsAt(asZip(await zipOf(files)))).toEqual(rows));
});

test.each([
  ["HW_3_", ["j_smith"]],
  ["Battleship_", ["j_doe", "j_smith"]],
  ["CS_Homework 3_", ["1001"]],
  ["HW_3_final_", ["a", "b_c", "d"]],
])("on Blackboard, after %s come the users %j", async (assignment, users) => {
  const files = users.map((user) => [`${assignment}${user}${BLACKBOARD}_B.java`, MAIN]);
  const students = await studentsAt(folderWith(Object.fromEntries(files)));
  expect(students.map(({ id }) => id)).toEqual(users);
});

test("a report is never a hidden file", async () => {
  expect((await studentsAt(folderWith({ ".bo.java": MAIN })))[0].report).toBe("_bo.txt");
});

test("two names that differ only in their Unicode form get reports that differ on a Mac too", async () => {
  const students = await studentsAt(
    asZip(await zipOf({ "Zo\u00eb.java": "", "Zoe\u0308.java": "" })),
  );
  expect(students.map(({ report }) => report.normalize())).toEqual(["Zoë.txt", "Zoë-2.txt"]);
});

test("the files in a zip have the zip's time", async () => {
  const folder = folderWith({
    [`${BRIGHTSPACE} 1149 AM - hw-1.zip`]: await zipOf({ "Battleship.java": OLD }),
    [`${BRIGHTSPACE} 1150 AM - hw.zip`]: await zipOf({ "Battleship.java": MAIN }),
  });
  expect(await rowsAt(folder)).toEqual(["Ann Lee|Ann Lee|271836||Battleship.java|"]);
});

test("of a helper that was handed in twice, the later is taken", async () => {
  const folder = folderWith({
    [`${BRIGHTSPACE} 900 AM/Battleship.java`]: MAIN,
    [`${BRIGHTSPACE} 900 AM/Board.java`]: `${BOARD} // old`,
    [`${BRIGHTSPACE} 1000 AM/Board.java`]: BOARD,
  });
  const [ann] = await studentsAt(folder);
  expect(await submissionOf(ann.items())).toMatchObject({
    sources: [{}, { text: BOARD }],
    doubts: [],
  });
});

test("an entry / refuses no class", async () => {
  const zip = await zipRenaming("~", "/", { "~": "", "ann.java": MAIN });
  expect(await rowsAt(asZip(zip))).toEqual(["ann||||ann.java|"]);
});

test("a name from macOS or Linux is UTF-8, though no flag says so", async () => {
  const zip = withFlags(await zipOf({ "Zoë.java": MAIN }), (flags) => flags & ~0x800);
  expect((await studentsAt(asZip(zip)))[0]).toMatchObject({ label: "Zoë", report: "Zoë.txt" });
});

test.runIf(process.platform === "linux")("names that are not UTF-8 lose nobody", async () => {
  const folder = folderWith({ "ann/Battleship.java": MAIN });
  for (const name of ["ann/r\xe9sum\xe9.txt", "Zo\xe9.java", "Zo\xeb.java"]) {
    fs.writeFileSync(Buffer.from(join(folder, name), "latin1"), MAIN);
  }
  expect(await rowsAt(folder)).toEqual([
    "Zo\ufffd.java||||Zo_.java|",
    "Zo\ufffd.java-2||||Zo_.java|",
    "ann||||Battleship.java|",
  ]);
});

test("identical sources are found, whatever their names, comments and spacing", async () => {
  const files = {
    "ann.java": `${MAIN}\nclass A { String s = "a //b"; char c = ' '; }`,
    "bo/B.java": `// Bea Clark\r\n${MAIN} class A{/* mine */String s="a //b";\tchar c=' ';}`,
    "cy.java": `${MAIN}\nclass A { String s = "a //c"; char c = ' '; }`,
    "dan.java": `${MAIN}\nclass A { String s = "a//b"; char c = ' '; }`,
    "di/": "",
    "ed/": "",
  };
  const prints = [];
  for (const { label, items } of await studentsAt(folderWith(files))) {
    prints.push({ label, fingerprint: fingerprintOf(await submissionOf(items())) });
  }
  expect(findCopies(prints)).toMatchObject([[{ label: "ann" }, { label: "bo" }]]);
});
