// feedback.zip, read by the rules that each course site has for a name in it.
import { rmSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { studentsAt } from "../../../src/classroom/exports/students";
import { planFeedback } from "../../../src/classroom/uploads/feedback";
import { zipFeedback } from "../../../src/classroom/uploads/feedbackZip";
import { cases } from "../../support/cases";
import { folderWith, unzip } from "../../support/handins";

/** The plan and the zip for an export with these names. Each report's text is its student's id. */
async function feedbackFor(names, isForReview = () => false) {
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, ""])));
  const students = await studentsAt(folder);
  rmSync(folder, { recursive: true });
  const rows = students.map((student) => ({ student }));
  const plan = planFeedback(
    rows,
    rows.filter(({ student }) => !isForReview(student)),
  );
  const readReport = (name) => Buffer.from(students.find(({ report }) => report === name).id);
  return { plan, files: plan && (await unzip(await zipFeedback(plan.files, readReport))) };
}

// biome-ignore format: a table is read by its rows
test.each([
  [["leeann_LATE_4711_815_B.java", "leeann_4711_817_B-1.java", "leeann_4711_818_hw.zip"], "leeann_4711_817_B-1.java"],
  [["team_a_4721_821_B.java", "team_a_4721_822_notes.pdf"], "team_a_4721_821_B.java"],
  [["mossida_135070000000004715_135070000000098761_A.java", "mossida_135070000000004715_135070000000098762_B.java"], "mossida_135070000000004715_135070000000098762_B.java"],
  [["ekjo_4711_815_linkedShips.java"], "ekjo_4711_815_report-linkedShips.java"],
  [["ekjo_4711_815_link_my_linked.java"], "ekjo_4711_815_link_my_report-linked.java"],
  [["team_2_4722_823_B.java"], "team-2_4722_823_B.java"],
  [["ekjo4711_question_4712_815_B.java"], "ekjo_4711_815_B.java"],
  [["LATE_anon_aB3xZ_815_B.java"], "anon_aB3xZ_815_B.java"],
  [["Ann Lee_101_assignsubmission_file/hw.zip"], "Ann Lee_101_assignsubmission_file/report.txt"],
  [["Ann Lee_101_assignsubmission_file_/B.java"], "Ann Lee_101_assignsubmission_file_/report.txt"],
  [["Teilnehmer_in_101_assignsubmission_file_B.java"], "Teilnehmer in_101_assignsubmission_file/report.txt"],
])("%j gets its report as %s", async (names, name) => {
  expect(Object.keys((await feedbackFor(names)).files)).toEqual([name]);
});

test("on Canvas, a student who handed in a zip gets a zip", async () => {
  const { files } = await feedbackFor(["kimbo_4712_816_hw.zip"]);
  expect(await unzip(files["kimbo_4712_816_hw.zip"])).toEqual({
    "report.txt": Buffer.from("4712"),
  });
});

test("a report is left out if it is for review, would not open, or has no id of its own", async () => {
  const names = [
    "a_1_11_B.java",
    "b_2_12_B.pdf",
    "c_3_text.html",
    "d_4_14_B.java",
    "e_4_15_B.java",
  ];
  const { plan } = await feedbackFor([...names, "f.java"], ({ id }) => id === "1");
  expect(plan).toEqual({
    site: "Canvas",
    files: [],
    unreached: ["b", "c", "d", "e", "f"],
  });
});

test("another site's export gets none", async () => {
  expect((await feedbackFor(["submission_111/B.java"])).plan).toBeUndefined();
});

const id = fc.integer({ min: 1001, max: 1020 });
const student = fc.record({
  id,
  name: fc.constantFrom("leeann", "Lee Ann", "team_a", "team_7", "7", "zoë", "a:b"),
  file: fc.oneof(
    fc.constantFrom("B.java", "hw.zip"),
    id.map((other) => `x\\bo_${other}_${other + 5000}_B.java`),
    id.map((other) => `${other}_${other + 5000}_B.java`),
  ),
});
const SITES = {
  Canvas: {
    nameOf: ({ name, id, file }) => `${name}_${id}_${id + 5000}_${file}`,
    // Folders are ignored, and the first two parts that are all digits are a user and their file.
    receiverOf(entry) {
      const parts = entry.split("/").at(-1).split("_");
      const [user, file] = parts.filter((part) => /^\d+$/.test(part));
      return Number(file) === Number(user) + 5000 ? user : undefined;
    },
  },
  Moodle: {
    nameOf: ({ name, id, file }) => `${name}_${id}_assignsubmission_file/${file}`,
    receiverOf: (entry) => entry.split("_")[1],
  },
};

test.each(Object.entries(SITES))("on %s, each student gets their own report alone", (_, site) => {
  const people = fc.uniqueArray(student, { selector: (each) => each.id, minLength: 1 });
  const property = fc.asyncProperty(people, async (all) => {
    const { files } = await feedbackFor(all.map(site.nameOf));
    const received = [];
    for (const [name, bytes] of Object.entries(files)) {
      const report = name.endsWith(".zip") ? (await unzip(bytes))["report.txt"] : bytes;
      received.push([site.receiverOf(name), String(report)]);
    }
    expect(received.sort()).toEqual(all.map(({ id }) => [`${id}`, `${id}`]).sort());
  });
  return fc.assert(property, cases(30));
});
