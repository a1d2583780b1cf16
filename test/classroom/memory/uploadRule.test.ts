// The rule for an upload, case by case. weeks.test.ts mixes these at random.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../support/handins";
import { createTeacher, workOf } from "../../support/teacher";

/** Ann has handed in work that earns 92, and one run has offered that. */
async function afterOffer(kind, settings, flags) {
  const teacher = createTeacher(kind, settings);
  teacher.site.handIn("Ann", workOf("Ann", 92));
  await teacher.run(flags);
  return { teacher, site: teacher.site };
}

/** Changes the text of the gradebook that has been downloaded. */
function editGradebook({ folder }, from, to) {
  const text = readFileSync(join(folder, "book.csv"), "utf8").replaceAll(from, to);
  folderWith({ "book.csv": text }, folder);
}

test("an appeal that restores the grader's mark stays, also on a second laptop", async () => {
  const { teacher, site } = await afterOffer();
  await site.upload();
  teacher.decisions.Ann = [46, ""];
  expect((await teacher.run()).summary).toContain("ann: 92.00 becomes 46");
  await site.upload();
  await teacher.run();
  site.type("Ann", 92);
  const { upload, rows, summary } = await teacher.run();
  expect([upload.marks, rows.Ann.upload]).toEqual([{}, "the site had the last word"]);
  expect(summary).toMatch(/No mark is for review.*last word: ann: 92.00 stays, and the mark is 46/);
  expect(summary).not.toMatch(/decide|change that/);
  expect((await teacher.run()).summary).toContain("has had the last word. ");

  for (const _ of [1, 2]) {
    const laptop = await teacher.run({ out: "laptop" });
    expect([laptop.upload.marks, laptop.rows.Ann.review]).toEqual([
      {},
      "The site has 92.00, and the mark to upload is 46.",
    ]);
    expect(laptop.rows.Ann.report).not.toMatch(/review|site/);
  }
  teacher.decisions.Ann = [46, "Really"];
  expect((await teacher.run({ out: "laptop" })).upload.marks).toEqual({ Ann: 46 });
});

test("a 0 for missing work gives way, but not one that a run first sees beside the work", async () => {
  const { teacher, site } = await afterOffer("Canvas", { givesZero: true });
  site.passDeadline();
  await teacher.run();
  site.handIn("Bo", workOf("Bo", 40));
  expect((await teacher.run()).summary).toContain("bo: 40 of 100, it is low; the site has 0.00");
  site.handIn("Bo", workOf("Bo", 70));
  expect((await teacher.run()).upload.marks.Bo).toBe(70);
  expect((await teacher.run({ out: "laptop" })).rows.Bo.review).toContain("site has 0.00");
});

test("a person's 0 stays, although one download lacked that student's work", async () => {
  const { teacher, site } = await afterOffer();
  site.type("Ann", 0);
  site.handIn("Bo", workOf("Bo", 70));
  site.named("Ann").handIns = 0;
  await teacher.run();
  site.named("Ann").handIns = 1;
  expect((await teacher.run()).upload.marks).toEqual({ Bo: 70 });
});

test.each([
  ["a late policy", { latePenalty: 10 }, "82.00"],
  ["letters", { hasLetters: true }, "A"],
])("with %s, the site has the last word, and new work is for review", async (_, settings, cell) => {
  const { teacher, site } = await afterOffer("Canvas", settings);
  site.named("Ann").isLate = true;
  await site.upload();
  const { upload, changed, rows, summary } = await teacher.run();
  expect([upload.marks, upload.reports, changed, rows.Ann.site]).toEqual([{}, {}, {}, cell]);
  expect(summary).not.toContain("no points");
  site.handIn("Ann", workOf("Ann", 75));
  expect((await teacher.run()).summary).toMatch(
    `the site has ${cell}, and the mark to upload is 75`,
  );
  teacher.decisions.Ann = ["ok", ""];
  expect((await teacher.run()).upload.marks).toEqual({ Ann: 75 });
});

test.each([
  ["Moodle", { decimals: 0 }, "on the site"],
  ["Moodle", { decimals: 1 }, "for review"],
  ["Canvas", {}, "for review"],
])("on %s with %j, a mark of 97.5 beside a 98 is %s", async (kind, settings, upload) => {
  const teacher = createTeacher(kind, settings);
  teacher.site.handIn("Ann", workOf("Ann", 97.5));
  teacher.site.type("Ann", 98);
  await teacher.run();
  // As a spreadsheet saves it.
  editGradebook(teacher, /98\.0+/g, "98");
  expect((await teacher.grade()).rows.Ann.upload).toBe(upload);
});

test("EX stays, with no review, whatever is decided", async () => {
  const { teacher, site } = await afterOffer();
  site.type("Ann", "EX");
  await teacher.run();
  teacher.decisions.Ann = [50, ""];
  const { upload, rows } = await teacher.run();
  expect([upload.marks, rows.Ann.review, rows.Ann.upload]).toEqual([{}, "", "excused"]);
});

test("a blank where a run has seen a mark is an old download, unless the work is new", async () => {
  const { teacher, site } = await afterOffer();
  expect((await teacher.run()).summary).toContain(
    "offered before, and not yet shown by the site: ann",
  );
  await site.upload();
  await teacher.run();
  site.type("Ann", "");
  const { upload, summary } = await teacher.run();
  expect([upload.marks, summary]).toEqual([{}, expect.stringContaining("an old download: ann")]);
  site.handIn("Ann", workOf("Ann", 95));
  expect((await teacher.run()).upload.marks).toEqual({ Ann: 95 });
});

test("a number that equals our mark is ours, whoever typed it", async () => {
  const teacher = createTeacher();
  teacher.site.handIn("Ann", workOf("Ann", 92));
  teacher.site.type("Ann", 92);
  expect(Object.keys((await teacher.run()).changed)).toEqual(["Ann"]);
  teacher.site.handIn("Ann", workOf("Ann", 95));
  expect((await teacher.run()).upload.marks).toEqual({ Ann: 95 });
});

test("a decision does not replace a number that arrives in the same run", async () => {
  const { teacher, site } = await afterOffer();
  site.type("Ann", 70);
  teacher.decisions.Ann = [60, ""];
  expect((await teacher.run()).rows.Ann.upload).toBe("for review");
});

test("one column says nothing of another, and a new title is no other column", async () => {
  const { teacher, site } = await afterOffer();
  async function fateIn(column) {
    site.downloadWork();
    site.downloadGradebook();
    editGradebook(teacher, "Grade", column);
    await teacher.mark({ column });
    return /,([^,]*)\n$/.exec(readFileSync(join(teacher.folder, "marks/grades.csv"), "utf8"))[1];
  }
  expect(await fateIn("HW (812)")).toBe("in this upload");
  site.type("Ann", 92);
  site.handIn("Ann", workOf("Ann", 95));
  expect([await fateIn("Quiz (813)"), await fateIn("Ships (812)")]).toEqual([
    "for review",
    "in this upload",
  ]);
});

test("under --out-of, it is the scaled mark that is ours", async () => {
  const { teacher, site } = await afterOffer("Canvas", {}, { outOf: 10 });
  await site.upload();
  site.handIn("Ann", workOf("Ann", 95));
  expect((await teacher.run({ outOf: 10 })).upload.marks).toEqual({ Ann: 9.5 });
  site.type("Ann", 7);
  expect((await teacher.run({ outOf: 10 })).rows.Ann.upload).toBe("the site had the last word");
});

test("a row that is matched by its id alone is remembered too", async () => {
  const teacher = createTeacher();
  const uploads = [];
  for (const points of [92, 95]) {
    teacher.site.handIn("Ann", workOf("Ann", points));
    teacher.site.downloadWork();
    teacher.site.downloadGradebook();
    editGradebook(teacher, /^(Ann|Bo|Cy)/gm, "");
    const { summary, upload } = await teacher.grade();
    expect(summary).toContain("by the id alone");
    uploads.push(upload.marks.Ann);
    await teacher.site.upload();
  }
  expect(uploads).toEqual([92, 95]);
});

test("a comment after the upload is in changed-reports.zip in every run, and never in feedback.zip", async () => {
  const { teacher, site } = await afterOffer();
  await site.upload();
  teacher.decisions.Ann = ["ok", "Well done"];
  for (const _ of [1, 2]) {
    const { upload, changed, summary } = await teacher.run();
    expect([upload, changed]).toEqual([
      { marks: {}, reports: {} },
      { Ann: expect.stringContaining("Well done") },
    ]);
    expect(summary).toMatch(/changed-reports.zip has 1 report.* only once/);
  }
  delete teacher.decisions.Ann;
  expect((await teacher.run()).changed).toEqual({});
});

test("so is a report whose mark was offered with two different ones", async () => {
  const { teacher, site } = await afterOffer();
  await site.upload();
  teacher.decisions.Ann = ["ok", "Well done"];
  expect((await teacher.grade()).upload.reports.Ann).toContain("Well done");
  expect(Object.keys((await teacher.run()).changed)).toEqual(["Ann"]);
});

test("a new name that the site gives to the same file changes no report", async () => {
  const { teacher, site } = await afterOffer();
  await site.upload();
  site.handIn("Ann", workOf("Ann", 92));
  const { upload, changed } = await teacher.run();
  expect([upload.reports, changed]).toEqual([{}, {}]);
});
