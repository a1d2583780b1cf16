// A week of marking one class, with the built program and real Java.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../support/handins";
import { changed, HAS_JDK, RIGHT, withoutJvm } from "../support/java";
import { envWith, pathOf, preload, run, tempFolder } from "../support/program";
import { createSite } from "../support/sites";

const CRASHES = changed(["row < 0 || ", ""], ["Final boards", "Final Boards"]);
/** Only one game has this ship. It waits, and so costs no time on the processor. */
const HANGS_ONCE =
  'if (row == 2147483647 && taken.equals("@")) new java.util.concurrent.Semaphore(0).acquireUninterruptibly();';
const BROKEN = changed(["int me = 1;", "int me = 1"]);

test.runIf(HAS_JDK)("the same command marks a class through a week", async () => {
  const cwd = tempFolder();
  const site = createSite("Canvas", ["Ann", "Bo", "Cy"], cwd);
  const read = (path) => fs.readFileSync(join(cwd, path), "utf8");
  const decide = (rows) => folderWith({ "mine.csv": `student,mark,comment\n${rows}` }, cwd);
  /** A run with no new program must need no JVM. */
  function grade(flags = ["--decisions", "mine.csv"], env = withoutJvm()) {
    site.downloadWork();
    site.downloadGradebook();
    const book = ["--gradebook", "book.csv", "--column", "Grade"];
    return run(["grade", "--class", "class", ...book, ...flags], "", { cwd, env });
  }
  const marks = async () => (await site.offered()).marks;

  site.handIn("Ann", CRASHES);
  site.handIn("Bo", BROKEN);
  decide("");
  expect(grade(undefined, {}).stdout).toContain("bo: 0 of 100, it does not compile");
  const played = read("marks/ann.txt");
  decide("bo,85,One semicolon\n");
  grade();
  expect([await marks(), read("marks/ann.txt")]).toEqual([{ Ann: 91, Bo: 85 }, played]);
  await site.upload();
  expect(grade([])).toMatchObject({ status: 2, stderr: expect.stringContaining("--decisions") });

  // Ann's appeal is granted on the site, and Cy is late.
  site.type("Ann", 95);
  site.handIn("Cy", "");
  const memory = read("marks/memory.json");
  const blocked = { NODE_OPTIONS: preload("open-in-excel").join(" "), OPEN_FILE: "cy.txt" };
  const { status, stderr } = grade(undefined, withoutJvm(blocked));
  expect([status, stderr, read("marks/memory.json")]).toEqual([
    2,
    expect.stringContaining("cy.txt"),
    memory,
  ]);
  site.handIn("Cy", RIGHT);
  expect(grade(undefined, {}).stdout).toMatch(
    /New in the class: cy\n.*ann: 95.00 stays, and the mark is 91/s,
  );
  expect(await marks()).toEqual({ Cy: 100 });
  await site.upload();

  site.handIn("Bo", RIGHT);
  expect(grade(undefined, {}).stdout).toMatch(
    /bo: 100 of 100, new work since your decision: 0 then, 100 now/,
  );
  expect([await marks(), read("marks/bo.txt").includes("semicolon")]).toEqual([{}, false]);
  decide("");
  expect(grade().stdout).toMatch(/1 decision withdrawn: bo\n.*bo: 100 of 100, a classmate has/s);
});

test.runIf(HAS_JDK)("another build plays again, and so does a program that hung", () => {
  const cwd = folderWith({
    "class/ann.java": BROKEN,
    "class/bo.java": changed(["if (row < 0", `${HANGS_ONCE} if (row < 0`]),
  });
  fs.cpSync(pathOf("dist"), join(cwd, "dist"), { recursive: true });
  fs.symlinkSync(pathOf("node_modules"), join(cwd, "node_modules"));
  function keptAfterRun(settings) {
    spawnSync(process.execPath, ["dist/battleship.js", "grade", "--class", "class"], {
      cwd,
      env: envWith(settings),
    });
    return fs.readdirSync(join(cwd, "marks", ".battleship-cache")).length;
  }
  expect(keptAfterRun()).toBe(1);
  fs.rmSync(join(cwd, "class/bo.java"));
  expect(keptAfterRun(withoutJvm())).toBe(1);
  fs.appendFileSync(join(cwd, "dist/parts/runner/StandIns.java"), "\n");
  expect(keptAfterRun()).toBe(2);
});
