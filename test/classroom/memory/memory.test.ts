// What a folder of marks remembers, case by case. weeks.test.ts mixes these at random.
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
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
    /New work: bo 1 mark moved: bo: 47 to 0 .* bo: 0 of 100, new work since your decision: 47 then, 0 now .*to decide anew, or delete its row/,
  );
  teacher.decisions.Bo = ["ok", "Seen again"];
  expect((await teacher.run()).upload.marks).toEqual({ Ann: 80, Bo: 0 });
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

test("a late student goes up alone", async () => {
  const { teacher, site, first } = await afterFirstRun();
  expect(first.summary).not.toContain("last run");
  await site.upload();
  const nothingNew = await teacher.run();
  expect(nothingNew.summary).toMatch(
    /nobody is new.*no mark to upload. 1 student left out, as the/,
  );
  site.handIn("Cy", workOf("Cy", 90));
  const { summary, upload } = await teacher.run();
  expect([upload.marks, Object.keys(upload.reports)]).toEqual([{ Cy: 90 }, ["Cy"]]);
  expect([summary, teacher.played]).toEqual([expect.stringContaining("class: cy "), ["Cy"]]);
});

test("a new report under the same mark goes up until a classmate's mark shows that it did", async () => {
  const { teacher, site } = await afterFirstRun();
  await site.upload();
  teacher.decisions.Ann = ["ok", "Well done"];
  await teacher.run();
  site.handIn("Cy", workOf("Cy", 90));
  expect((await teacher.run()).upload.marks).toEqual({ Ann: 80, Cy: 90 });
  await site.upload();
  const { upload, summary } = await teacher.run();
  expect([upload.marks, summary]).toEqual([{}, expect.stringContaining("The site has it.")]);
});

test("a classmate's mark says nothing of a report that came after it", async () => {
  const { teacher, site } = await afterFirstRun();
  await site.upload();
  site.handIn("Cy", workOf("Cy", 90));
  await teacher.run();
  await site.upload();
  teacher.decisions.Ann = ["ok", "Well done"];
  await teacher.grade();
  expect((await teacher.run()).upload.marks).toEqual({ Ann: 80 });
});

test("a copy of the folder remembers, also with other line ends and without its cache", async () => {
  const { teacher, site, memory } = await afterFirstRun();
  await site.upload();
  const text = `\ufeff${fs.readFileSync(memory, "utf8").replaceAll("\n", "\r\n")}`;
  folderWith({ "copy/memory.json": text }, teacher.folder);
  const { summary } = await teacher.run({ out: "copy" });
  expect(summary).toContain("1 student left out, as the site already has");
});

test("a memory of version 1 is read whole", async () => {
  const teacher = createTeacher("Moodle");
  const text = fs.readFileSync(pathOf("test/classroom/memory/v1.txt"));
  folderWith({ "marks/memory.json": text }, teacher.folder);
  teacher.site.handIn("Ann", workOf("Ann", 70));
  teacher.site.type("Ann", 80);
  teacher.site.handIn("Bo", workOf("Bo", 0));
  teacher.decisions.Bo = ["ok", "Just short"];
  expect((await teacher.run()).summary).toMatch(/Ann: 80 to 70.*47 then, 0 now.*80 becomes 70/);
});

test.each([
  ["empty", () => "", "it is damaged. Replace it"],
  ["cut short", (text) => text.slice(0, -20), "it is damaged"],
  ["another program's", () => "null", "it is damaged"],
  ["changed", (text) => text.replace('"mark": 80', '"mark": 81'), "it is damaged"],
  ["newer", (text) => text.replace('"version": 1', '"version": 2'), "a newer version"],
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
  expect([(await teacher.run()).rows, teacher.played.length]).toEqual([first.rows, 2]);

  site.handIn("Bo", workOf("Bo", 47, { dependsOnMachine: true }));
  expect([await playedAfter({}), await playedAfter({})]).toEqual([["Bo"], ["Bo"]]);
});
