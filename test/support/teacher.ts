// A teacher who marks one class again and again, with a stand-in for the marker.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { vi } from "vitest";
import { gradeClass } from "../../src/classroom/gradeClass";
import { CRITERION_NAMES, USUAL_RUBRIC } from "../../src/grader/common/rubric";
import * as stdio from "../../src/io/stdio";
import { folderWith } from "./handins";
import { createSite } from "./sites";

export const NAMES = ["Ann", "Bo", "Cy"];

/** A source that gets these points. Two with one `author` and the same points are copies. */
export const workOf = (author, points, more = {}) => JSON.stringify({ author, points, ...more });

export function createTeacher(kind = "Canvas", settings = {}) {
  const folder = folderWith({ "rubric.json": "{}" });
  const site = createSite(kind, NAMES, folder, settings);
  const teacher = {
    folder,
    site,
    /** By name, each as its mark, its comment, and what is in `checked`. */
    decisions: {},
    total: 100,
    /** A newer JDK takes this many points off every mark. */
    jdk: 0,
    /** The authors of the programs that the last run played. */
    played: [],
    mark,
    grade,
    /** The whole routine: download both files, and run the command. */
    run(flags) {
      site.downloadWork();
      site.downloadGradebook(flags?.outOf ?? teacher.total);
      return grade(flags);
    },
  };

  async function marker({ sources }) {
    const { author, points, ...more } = JSON.parse(sources[0].text);
    teacher.played.push(author);
    const score = {
      criterion: "wording",
      points: points - teacher.jdk,
      most: teacher.total,
      why: "",
    };
    const doubts = points < 50 ? [{ cause: "it is low", reason: "it is low" }] : [];
    const scores = CRITERION_NAMES.map((criterion) =>
      criterion === "wording" ? score : { criterion, points: 0, most: 0, why: "" },
    );
    return { scores, faults: [], note: "", doubts, ...more };
  }

  /** Runs the command on the files that have been downloaded. */
  async function mark(otherFlags = {}) {
    const rows = Object.entries(teacher.decisions).map(([name, [mark, comment, checked]]) => [
      name,
      mark,
      comment,
      checked,
    ]);
    folderWith(
      { "mine.csv": stringify([["student", "mark", "comment", "checked"], ...rows]) },
      folder,
    );
    const out = otherFlags.out ?? "marks";
    const flags = {
      gradebook: join(folder, "book.csv"),
      column: "Grade",
      decisions: join(folder, "mine.csv"),
      // The command has read this file already, and gives its points with the tools.
      rubric: join(folder, "rubric.json"),
      ...otherFlags,
      out: join(folder, out),
    };
    const rubric = { ...USUAL_RUBRIC, wording: teacher.total - 90 };
    const tools = {
      marker,
      rubric,
      setting: { jdk: teacher.jdk, isTrusted: flags.trust },
      abort: new AbortController().signal,
    };
    let summary = "";
    teacher.played = [];
    const spy = vi.spyOn(stdio, "write").mockImplementation((text) => {
      summary += text;
    });
    try {
      await gradeClass(join(folder, "class"), tools, flags);
    } finally {
      spy.mockRestore();
    }
    return { summary, flags, out };
  }

  /** The same, with all that it wrote. */
  async function grade(otherFlags) {
    const { summary, flags, out } = await mark(otherFlags);
    const read = (name) => readFileSync(join(flags.out, name), "utf8");
    const table = parse(read("grades.csv"), { columns: true });
    const marks = table.map((row) => {
      const name = NAMES.find((each) => row.student.toLowerCase().startsWith(each.toLowerCase()));
      const { review, site, upload } = row;
      const report = read(`${row.student}.txt`);
      return [name, { score: Number(row.score), review, site, upload, report }];
    });
    const upload = flags.gradebook && (await site.offered(out));
    const changed = await site.reportsIn("changed-reports.zip", out);
    return {
      summary: summary.replace(/\s+/g, " "),
      rows: Object.fromEntries(marks),
      upload,
      changed,
    };
  }

  return teacher;
}
