// What a folder of marks remembers, case by case. weeks.test.ts mixes these at random.
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { digestOf } from "../../../src/grader/common/digest";
import { folderWith, zipOf } from "../../support/handins";
import { pathOf } from "../../support/program";
import { createTeacher, workOf } from "../../support/teacher";

/** After a first run, in which Ann has 80 and Bo is for review with 47. */
async function afterFirstRun() {
  const teacher = createTeacher();
  teacher.site.handIn("Ann", workOf("Ann", 80));
  teacher.site.handIn("Bo", workOf("Bo", 47));
  const first = await teacher.run();
  const memory = join(teacher.folder, "marks", "memory.json");
  return { teacher, site: teacher.site, first, memory };
}

test("new work is for review again, until its row is changed", async () => {
  const { teacher, site } = await afterFirstRun();
  teacher.decisions.Bo = ["ok", "Just\nshort"];
  expect((await teacher.run()).upload.marks).toEqual({ Ann: 80, Bo: 47 });
  site.handIn("Bo", workOf("Bo", 0));
  // This is how a spreadsheet saves the same comment.
  teacher.decisions.Bo = ["OK", "Just\r\nshort"];
  const { summary, upload } = await teacher.run();
  expect(upload.marks).toEqual({ Ann: 80 });
  expect(summary).toMatch(
    /New work: bo 1 mark moved: bo: 47 to 0 .* bo: 0 of 100, new work since your decision: 47 then, 0 now .*To decide anew, .*"checked".*delete its row/,
  );
  teacher.decisions.Bo = ["ok", "Seen again"];
  expect((await teacher.run()).upload.marks).toEqual({ Ann: 80, Bo: 0 });
});

test.each([
  [undefined, "x", true],
  ["2027-01-02", "2027-01-03", true],
  ["seen", "seen.", true],
  ["2027-01-02", "1/2/27", false],
  ["2027-01-02", "02.01.2027", false],
  ["January 2, 2027", "02-Jan-27", false],
  ["seen by 2", "read by 2", true],
  ["seen", " seen ", false],
  ["seen", "", false],
])("checked as %j and then as %j decides anew: %j", async (before, after, isAnew) => {
  const { teacher, site } = await afterFirstRun();
  teacher.decisions.Bo = [85, "Fine", before];
  await teacher.run();
  site.handIn("Bo", workOf("Bo", 30));
  await teacher.run();
  teacher.decisions.Bo = [85, "Fine", after];
  const { score, report } = (await teacher.run()).rows.Bo;
  expect([score, report.includes("Fine")]).toEqual([isAnew ? 85 : 30, isAnew]);
  expect(report).not.toMatch(/seen|2027/);
});

test("something new in checked puts the same decision over a number on the site", async () => {
  const { teacher, site } = await afterFirstRun();
  teacher.decisions.Ann = [46, ""];
  await teacher.run();
  await site.upload();
  site.type("Ann", 80);
  expect((await teacher.run()).upload.marks).toEqual({});
  teacher.decisions.Ann = [46, "", "today"];
  expect((await teacher.run()).upload.marks).toEqual({ Ann: 46 });
});

test.each([
  ["a run has read it", true],
  ["no run has read it yet", false],
])("a row waits for a student who has left, if %s", async (_, isRead) => {
  const { teacher } = await afterFirstRun();
  teacher.decisions.bo = [85, ""];
  if (isRead) await teacher.run();
  const folder = join(teacher.folder, "class");
  fs.rmSync(join(folder, "bo_102_10201_Battleship.java"));
  const grade = (flags) => teacher.grade({ gradebook: undefined, ...flags });
  const waits = "wait, as their student has left the class: bo (line 2)";
  expect((await grade()).summary).toContain(waits);
  await grade({ decisions: undefined });

  folderWith({ "bo_109_8_B.java": workOf("Other", 90) }, folder);
  const withNamesake = await grade();
  expect([withNamesake.rows.Bo.score, withNamesake.summary]).toEqual([
    90,
    expect.stringContaining(waits),
  ]);
  teacher.decisions = { ...teacher.decisions, 109: [70, ""] };
  expect((await grade()).rows.Bo.score).toBe(70);

  folderWith({ "bo_102_10201_Battleship.java": workOf("Bo", 47) }, folder);
  await grade();
  const grades = fs.readFileSync(join(teacher.folder, "marks/grades.csv"), "utf8");
  expect(grades).toMatch(/^bo_102,85,.*\nbo_109,70,/m);
});

test("a decision is about the work that was shown, and not about what came with it", async () => {
  const { teacher, site } = await afterFirstRun();
  teacher.decisions.Bo = [85, ""];
  site.handIn("Bo", workOf("Bo", 10));
  expect((await teacher.run()).rows.Bo.review).toContain("47 then, 10 now");
});

test("the same program, handed in again with other line ends, is no new work", async () => {
  const { teacher, site } = await afterFirstRun();
  site.handIn("Bo", `${workOf("Bo", 47)}\n`);
  await teacher.run();
  teacher.decisions.Bo = [85, ""];
  site.handIn("Bo", `${workOf("Bo", 47)}\r\n`);
  expect((await teacher.run()).upload.marks.Bo).toBe(85);
});

test.each([
  ["a file that is no source", { "bo/B.pdf": "one" }, { "bo/B.pdf": "two" }],
  ["a damaged zip", { "bo/hw.zip": "PK 1" }, { "bo/hw.zip": "PK 2" }],
  ["an archive beside the program", { "bo/B.java": workOf("Bo", 60) }, { "bo/B.rar": "Rar!" }],
  ["a source that is passed over", { "bo/B.java": workOf("Bo", 60) }, { "bo/Other.java": "" }],
])("%s is new work too", async (_, before, added) => {
  const teacher = createTeacher();
  const grade = async () => (await teacher.grade({ gradebook: undefined })).rows.Bo;
  teacher.decisions.bo = [85, ""];
  folderWith(before, join(teacher.folder, "class"));
  expect(await grade()).toMatchObject({ score: 85, review: "" });
  folderWith(added, join(teacher.folder, "class"));
  expect((await grade()).review).toContain("New work since your decision");
});

test("a student is known again when their label changes, and their work comes zipped", async () => {
  const { teacher } = await afterFirstRun();
  teacher.decisions = { 102: [85, ""] };
  await teacher.run();
  const folder = join(teacher.folder, "class");
  fs.rmSync(folder, { recursive: true });
  const zip = await zipOf({ "B.java": workOf("Bo", 47) });
  folderWith({ "bo_102_7_hw.zip": zip, "bo_109_8_B.java": workOf("Other", 90) }, folder);
  expect((await teacher.grade()).summary).toMatch(/last run: New in the class: bo_109 No mark is/);
});

test("a mark above a new total is for review, and only a new one is refused", async () => {
  const { teacher } = await afterFirstRun();
  teacher.decisions.Bo = [95, ""];
  await teacher.run();
  teacher.total = 93;
  expect((await teacher.run()).summary).toContain("total since your decision: 100 then, 93 now");
  teacher.decisions.Bo = [94, ""];
  await expect(teacher.run()).rejects.toThrow("no number from 0 to 93");
});

test("decisions for another class refuse no run, and are remembered", async () => {
  const { teacher, site } = await afterFirstRun();
  teacher.decisions.Bo = [85, ""];
  await teacher.run();
  site.named("Bo").handIns = 0;
  await teacher.run({ decisions: undefined });
  site.handIn("Bo", workOf("Bo", 47));
  await expect(teacher.run({ decisions: undefined })).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringMatching(/decisions for bo. Add --decisions .*"student,mark"/),
  });
});

test("a run that forgets the rubric is refused, until one has gone back to the usual points", async () => {
  const { teacher } = await afterFirstRun();
  teacher.total = 93;
  const changed = "The rubric has changed from the usual points to wording 3.";
  expect((await teacher.run()).summary).toContain(changed);
  expect((await teacher.run()).summary).not.toContain("rubric");
  teacher.total = 100;
  await expect(teacher.run({ rubric: undefined })).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringMatching(/Add --rubric .* with only \{\}/),
  });
  expect((await teacher.run()).summary).toContain("from wording 3 to the usual points.");
  expect((await teacher.run({ rubric: undefined })).summary).toContain("nobody is new");
});

test("a late student goes up alone", async () => {
  const { teacher, site, first } = await afterFirstRun();
  expect(first.summary).not.toContain("last run");
  await site.upload();
  const nothingNew = await teacher.run();
  expect(nothingNew.summary).toMatch(
    /nobody is new.*no mark to upload. 1 mark already on the site. 1 row with no hand-in. /,
  );
  site.handIn("Cy", workOf("Cy", 90));
  const { summary, upload } = await teacher.run();
  expect([upload.marks, Object.keys(upload.reports)]).toEqual([{ Cy: 90 }, ["Cy"]]);
  expect([summary, teacher.played]).toEqual([expect.stringContaining("class: cy "), ["Cy"]]);
});

test("a copy of the folder remembers, also with other line ends and without its cache", async () => {
  const { teacher, site, memory } = await afterFirstRun();
  await site.upload();
  const text = `\ufeff${fs.readFileSync(memory, "utf8").replaceAll("\n", "\r\n")}`;
  folderWith({ "copy/memory.json": text }, teacher.folder);
  const { summary } = await teacher.run({ out: "copy" });
  expect(summary).toContain("1 mark already on the site");
});

/** In v1.txt, Ann's 80 is on the site. Bo has the decision `ok`, and his 47 has only been offered. */
function afterVersion1(change = () => {}) {
  const teacher = createTeacher("Moodle");
  const { checksum: _, ...stored } = JSON.parse(
    fs.readFileSync(pathOf("test/classroom/memory/v1.txt")),
  );
  change(stored);
  const text = JSON.stringify({ ...stored, checksum: digestOf(stored) });
  folderWith({ "marks/memory.json": text }, teacher.folder);
  teacher.site.handIn("Ann", workOf("Ann", 80));
  teacher.site.type("Ann", 80);
  teacher.site.handIn("Bo", workOf("Bo", 47));
  teacher.decisions.Bo = ["ok", "Just short"];
  return teacher;
}

test("a memory of version 1 keeps its decisions, and its marks are still ours", async () => {
  const teacher = afterVersion1();
  fs.copyFileSync(
    pathOf("test/classroom/memory/v1.txt"),
    join(teacher.folder, "marks/memory.json"),
  );
  teacher.site.handIn("Ann", workOf("Ann", 70));
  teacher.site.handIn("Bo", workOf("Bo", 0));
  expect((await teacher.run()).summary).toMatch(/Ann: 80 to 70.*47 then, 0 now.*80.00 becomes 70/);
});

test("it keeps its last offers, also through a run without a gradebook", async () => {
  const teacher = afterVersion1();
  await teacher.run({ gradebook: undefined });
  teacher.site.type("Ann", 85);
  const { rows, summary } = await teacher.run();
  expect([rows.Ann.upload, rows.Bo.upload]).toEqual([
    "the site had the last word",
    "in this upload again",
  ]);
  expect(summary).toMatch(/nobody is new.*Your decisions settle 1 mark\. /);
});

test("its other total shows that it had a rubric", async () => {
  await afterVersion1().run({ rubric: undefined });
  const teacher = afterVersion1(({ students }) => {
    students["Moodle/101"].shown.total = 93;
  });
  await expect(teacher.run({ rubric: undefined })).rejects.toThrow("drop the rubric");
  teacher.total = 93;
  expect((await teacher.run()).summary).not.toContain("rubric");
});

test.each([
  [1, "in this upload"],
  [2, "for review"],
])("its decision of run 2 over a number that run %i first saw is %s", async (since, upload) => {
  const teacher = afterVersion1(({ cells }) => {
    cells["Moodle/102"] = { offers: [], onSite: { number: 60, since } };
  });
  teacher.site.type("Bo", 60);
  expect((await teacher.run()).rows.Bo.upload).toBe(upload);
});

test.each([
  [[1], []],
  [[1, 2], ["Ann"]],
])("its report that was offered in the runs %j is changed for %j", async (runs, changed) => {
  const { report } = (await afterVersion1().run()).rows.Ann;
  const teacher = afterVersion1(({ cells }) => {
    Object.assign(cells["Moodle/101"].offers[0], { runs, report: digestOf(report) });
  });
  expect(Object.keys((await teacher.run()).changed)).toEqual(changed);
});

test.each([
  ["empty", () => "", "it is damaged. Replace it"],
  ["cut short", (text) => text.slice(0, -20), "it is damaged"],
  ["another program's", () => "null", "it is damaged"],
  ["changed", (text) => text.replace('"mark": 80', '"mark": 81'), "it is damaged"],
  ["newer", (text) => text.replace('"version": 2', '"version": 3'), "a newer version"],
])("a memory that is %s is refused, and an earlier one can replace it", async (_, spoil, cause) => {
  const { teacher, memory } = await afterFirstRun();
  await teacher.run();
  fs.writeFileSync(memory, spoil(fs.readFileSync(memory, "utf8")));
  await expect(teacher.run()).rejects.toThrow(cause);
  fs.copyFileSync(join(teacher.folder, "marks/earlier-1/memory.json"), memory);
  expect((await teacher.run()).summary).toContain("nobody is new");
});

test("an earlier run takes a number above the highest", async () => {
  const { teacher } = await afterFirstRun();
  folderWith({ "marks/earlier-2/": "", "marks/earlier-10/": "" }, teacher.folder);
  expect((await teacher.run()).summary).toContain("earlier-11.");
});

test("a program is played again only if something that its grade depends on has changed", async () => {
  const { teacher, site, first } = await afterFirstRun();
  const playedAfter = async (change) => {
    Object.assign(teacher, change);
    await teacher.run();
    return teacher.played.toSorted();
  };
  expect(await playedAfter({})).toEqual([]);
  expect(await playedAfter({ total: 95 })).toEqual(["Ann", "Bo"]);
  expect(await playedAfter({ total: 100, jdk: 1 })).toEqual(["Ann", "Bo"]);
  expect(await playedAfter({ jdk: 0 })).toEqual([]);
  await teacher.run({ out: "trusted", trust: true });
  await teacher.run({ out: "trusted" });
  expect(teacher.played.toSorted()).toEqual(["Ann", "Bo"]);

  const cache = join(teacher.folder, "marks", ".battleship-cache");
  for (const name of fs.readdirSync(cache)) fs.truncateSync(join(cache, name), 40);
  const { rows } = await teacher.run({ gradebook: undefined });
  expect([rows.Ann.report, rows.Bo.report]).toEqual([first.rows.Ann.report, first.rows.Bo.report]);
  expect(teacher.played).toHaveLength(2);

  site.handIn("Bo", workOf("Bo", 47, { dependsOnMachine: true }));
  expect([await playedAfter({}), await playedAfter({})]).toEqual([["Bo"], ["Bo"]]);
});

test.each([
  ["a source's name", { "bo/A.java": workOf("Bo", 60) }, { "bo/B.java": workOf("Bo", 60) }],
  [
    "a doubt about the hand-in",
    { "bo/B.java": workOf("Bo", 60) },
    { "bo/B.java": workOf("Bo", 60), "bo/C.java": "\0" },
  ],
])("it is also played again if only %s is new", async (_, before, after) => {
  const teacher = createTeacher();
  for (const files of [before, after]) {
    fs.rmSync(join(teacher.folder, "class"), { recursive: true, force: true });
    folderWith(files, join(teacher.folder, "class"));
    await teacher.grade({ gradebook: undefined });
    expect(teacher.played).toEqual(["Bo"]);
  }
});
