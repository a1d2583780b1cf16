// `battleship grade`, on solutions of our own. It needs a JDK.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, test, vi } from "vitest";
import { worksheetOf } from "../support/gradebooks";
import { climbingZip, folderWith, unzip, zipOf } from "../support/handins";
import { changed, HAS_JDK, JDK, RIGHT, withoutJvm } from "../support/java";
import {
  envWith,
  isAlive,
  PATIENT,
  pathOf,
  preload,
  run,
  start,
  tempFolder,
} from "../support/program";
import { play } from "../support/terminal";

function readMarks(folder) {
  const rows = parse(fs.readFileSync(join(folder, "grades.csv")), { columns: true, bom: true });
  return Object.fromEntries(rows.map((row) => [row.student, row]));
}

const read = (...path) => fs.readFileSync(join(...path), "utf8");

const CACHE = ".battleship-cache";
const NEARLY_HIDES = changed(["repeat(100)", "repeat(99)"]);
const TWO_PROGRAMS = {
  "al_9_5_Battleship.java": RIGHT,
  "al_9_6_BattleshipFinal.java": `${RIGHT}//`,
};

let sharedRun = null;
/** One class is played for all the tests that need its programs. Its `cache` is for their folders. */
function markSharedClass() {
  sharedRun ??= playSharedClass();
  return sharedRun;
}

async function playSharedClass() {
  const submissions = folderWith({
    "in a package/src/hw 3/Battleship.java": `package edu.hw3;\n${RIGHT}`,
    "two files/Main.java":
      "public class Main { public static void main(String[] a) throws Exception { Game.play(a); } }",
    "two files/Game.java": changed(["class Battleship", "class Game"], ["void main", "void play"]),
    "two files/Calculator.java":
      "public class Calculator { public static void main(String[] a) { broken } }",
    "ann_4711_815_Battleship.java": "broken",
    "ann_4711_816_Battleship-1.java": `\ufeff${RIGHT.replaceAll("\n", "\r\n")}`,
    "=1+1.java": Buffer.from(`// It\x92s mine\n${RIGHT}`, "latin1"),
    "zipped.zip": await zipOf({
      "hw/Battleship.java": RIGHT,
      "__MACOSX/hw/._Battleship.java": "\0\x05",
    }),
    "stale/Battleship.java": changed(["int me = 1;", "int me = 1"]),
    "stale/Battleship.class": "old",
    "welcome.java":
      'class A { public static void main(String[] a) { System.out.println("Welcome to Battleship!"); } }',
    "climbs.zip": await climbingZip(),
    "huge.zip": await zipOf({ "Battleship.java": RIGHT, zeros: Buffer.alloc(65 * 2 ** 20) }),
    "damaged.zip": "PK",
    "empty/": "",
    "essay.pdf": "%PDF",
    "ansi.java": Buffer.from("class Zo\xeb { }", "latin1"),
    ".DS_Store": "",
    "leeann_1_815_Battleship.java": NEARLY_HIDES,
    ...TWO_PROGRAMS,
  });
  const out = tempFolder();
  const before = fs.readdirSync(submissions, { recursive: true });
  const { status, stdout } = run(["grade", "--class", submissions, "--out", out], "", {
    env: { LC_ALL: "tr_TR.ISO-8859-9" },
  });
  const names = fs.readdirSync(out).filter((name) => name !== CACHE);
  const cached = fs.readdirSync(join(out, CACHE)).map((name) => join(CACHE, name));
  return {
    status,
    stdout,
    before,
    after: fs.readdirSync(submissions, { recursive: true }),
    marks: readMarks(out),
    files: Object.fromEntries(
      names.map((name) => [name, name.endsWith(".txt") && read(out, name)]),
    ),
    cache: Object.fromEntries(
      cached.map((name) => [join("marks", name), fs.readFileSync(join(out, name))]),
    ),
  };
}

describe.runIf(HAS_JDK)("work as it is handed in", () => {
  test("every entry of a class gets a row, none stops the run, and nothing in them is written", async () => {
    const { status, stdout, marks, files, before, after } = await markSharedClass();
    expect(
      Object.fromEntries(
        Object.values(marks).map(({ student, score }) => [student, Number(score)]),
      ),
    ).toEqual({
      ...{
        "in a package": 100,
        "two files": 100,
        ann: 100,
        "'=1+1": 100,
        zipped: 100,
        welcome: 3.5,
        leeann: 97.5,
        al: 100,
      },
      ...{ stale: 0, climbs: 0, huge: 0, damaged: 0, empty: 0, "essay.pdf": 0, ansi: 0 },
    });
    expect([marks.ansi.review, marks["essay.pdf"].review, marks.stale.review]).toEqual([
      `The mark is under half: it does not compile with JDK ${JDK}. The file ansi.java is not UTF-8.`,
      "The mark is under half: there is no .java file. Found: essay.pdf.",
      `The mark is under half: it does not compile with JDK ${JDK}.`,
    ]);
    expect(`${marks.climbs.note} ${marks.huge.note}`).toMatch(/climbs out.*limit of 64 MiB/);
    expect(files["stale.txt"]).toMatch(
      /^(?!.*not marked).*does not compile with JDK \d+.*Battleship.java:13: error: ';' expected/s,
    );
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(
        /15 students.*common faults.*\n +2 +There is no .java file\n.*\n\d+ marks are for review.*damaged: 0 of 100, it was not taken\n {2}empty: 0 of 100, there is no .java file\n.* {2}stale: 0 of 100, it does not compile with JDK \d+\n.* {2}welcome: 3.5 of 100, it ends early\n/s,
      ),
    ]);
    // A report for each, and then grades.csv, feedback.zip and the memory.
    expect([after, Object.keys(files).length]).toEqual([before, 18]);
  });

  test("a course site's zip is a class, with progress on a terminal", async () => {
    const files = {
      "export/ann_1_2_hw.zip": await zipOf({ "Battleship.java": RIGHT }),
      "export/ann_LATE_3_4_hw.zip": await zipOf({ "Battleship.java": RIGHT }),
    };
    const { cache } = await markSharedClass();
    const folder = folderWith({ "export.zip": await zipOf(files), ...cache });
    const args = ["grade", "--class", join(folder, "export.zip"), "--out", join(folder, "marks")];
    const terminal = play(args, { env: withoutJvm() });
    expect([await terminal.exit, terminal.raw]).toEqual([
      0,
      expect.stringContaining("0 of 2 students"),
    ]);
    const review = (other) => `Its code is identical to that of ${other}.`;
    expect(readMarks(join(folder, "marks"))).toMatchObject({
      ann_1: { score: "100", name: "ann", id: "1", late: "", review: review("ann_3") },
      ann_3: { score: "100", name: "ann", id: "3", late: "yes", review: review("ann_1") },
    });
    expect(terminal.raw).toMatch(/identical.*\s+ann_1; ann_3.*\s+1 late, .*: ann_3/);
    const report = read(folder, "marks", "ann_3.txt");
    expect(report).toContain(
      "100 out of 100\n\nMarked: export/ann_LATE_3_4_hw.zip/Battleship.java\n",
    );
    expect(report).not.toMatch(/ann_1|identical|review/);
  });

  test("one file gets a report, in colour on a terminal, with the rubric's points", async () => {
    const folder = folderWith({
      "B.java": changed(["repeat(100)", "repeat(9)"]),
      "rubric.json": '\ufeff{"blank-lines": 25, "for": 0}',
    });
    const terminal = play([
      "grade",
      join(folder, "B.java"),
      "--rubric",
      join(folder, "rubric.json"),
    ]);
    expect(await terminal.exit).toBe(0);
    expect(terminal.everything()).toMatch(/^B.java: 93 out of 118.*100 blank lines +0 of 25/s);
    expect(terminal.raw).toContain("\x1b[1;38;5;196m    0");
  });

  /** Gives a function that runs `run_autograder` on a source, and the folder that it works in. */
  function createAutograder() {
    // Another user must be able to read the program, wherever this checkout is.
    const root = tempFolder();
    fs.chmodSync(root, 0o755);
    fs.cpSync(pathOf("dist"), join(root, "dist"), { recursive: true });
    for (const name of ["yauzl", "pend"]) {
      const module = join("node_modules", name);
      fs.cpSync(pathOf(module), join(root, module), { recursive: true });
    }
    const script = `#!/bin/sh\nexec ${root}/dist/battleship.js "$@" $MORE_FLAGS\n`;
    fs.writeFileSync(join(root, "battleship"), script, { mode: 0o755 });
    fs.copyFileSync(process.execPath, join(root, "node"));
    function autograde(source, MORE_FLAGS = "") {
      folderWith({ "submission/Battleship.java": source, "source/secret": "" }, root);
      const PATH = `${root}:${process.env.PATH}`;
      const env = envWith({ AUTOGRADER: root, PATH, TMPDIR: "/tmp", MORE_FLAGS });
      expect(spawnSync(pathOf("examples/gradescope/run_autograder"), { env }).status).toBe(0);
      return JSON.parse(read(root, "results", "results.json"));
    }
    return { root, autograde };
  }

  test("the example for Gradescope writes a valid results.json, and hides it even with --trust", () => {
    const { root, autograde } = createAutograder();
    const pries = changed([
      "// The end.",
      `for (String path : new String[] {"${root}/results/results.json", "${root}/source/secret"})
        if (new java.io.File(path).canRead()) throw new Error(path);`,
    ]);
    // Only root can run a program as another user.
    const isRoot = process.getuid?.() === 0;
    expect(autograde(isRoot ? pries : RIGHT, "--trust")).toMatchObject({
      score: 100,
      output: "100 out of 100",
      output_format: "text",
      tests: { length: 16, 0: { score: 6, max_score: 6 } },
    });
  });

  test.each([
    [["nothing.java"], "there is no such file or folder"],
    [["climbs.zip"], "climbs out of its folder"],
    [["--class", "climbs.zip"], "climbs out of its folder"],
    [["--class", "."], "--out marks is inside it"],
    [["B.java", "--rubric", "typo.json"], "'wordng' is none of prompts,"],
    [["B.java", "--rubric", "B.java"], "it is not JSON"],
    [["B.java", "--out", "x"], "--out needs --class"],
    [["B.java", "--excel"], "--excel needs --class"],
    [["--class", "c", "--column", "x"], "--column needs --gradebook"],
    [["--class", "c", "--gradebook", "upload.csv"], 'Its columns are: "Student", "ID", "HW"'],
    [["--class", "c", "--gradebook", "upload.csv", "--column", "HW", "--out", "."], "a copy"],
    [["--class", "feedback.zip", "--out", "."], "would replace the class"],
    [["--class", "empty"], "it has no student's work: it is empty"],
    [["--class", "nobody"], "it has no student's work, but only index.html"],
    [["--class", "c", "--out-of", "10"], "--out-of needs --gradebook"],
    [["--class", "c", "--out-of", "0"], "--out-of must be a number above 0"],
    [["--class", "c", "--gradebook", "ten.csv", "--column", "HW"], "add --out-of 10"],
    [["B.java", "--decisions", "mine.csv"], "--decisions needs --class"],
    [["--class", "c", "--decisions", "mine.csv"], 'line 3: the class has no student "bo"'],
    [["--class", "c", "--decisions", "grades.csv", "--out", "."], "a copy"],
    [["--class", "c", "--out", "B.java"], "cannot write the marks in B.java"],
  ])("grade %j exits 2 and says why", async (args, words) => {
    const cwd = folderWith({
      "B.java": RIGHT,
      "climbs.zip": await climbingZip(),
      "feedback.zip": await zipOf({ "ann.java": "" }),
      "typo.json": '{"wordng": 1}',
      "upload.csv": "Student,ID,HW\n",
      "ten.csv": "Student,ID,HW\nPoints Possible,,10\n",
      "grades.csv": "student,mark\nann,\n",
      "mine.csv": "student,mark\nann,1\nbo,1\n",
      "c/ann/": "",
      "empty/": "",
      "nobody/index.html": "",
    });
    expect(run(["grade", ...args], "", { cwd, env: withoutJvm() })).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(words),
    });
    expect(fs.existsSync(join(cwd, "marks"))).toBe(false);
  });
});

describe.runIf(HAS_JDK)("from the export to the gradebook", () => {
  const playClass = (cwd, ...flags) => run(["grade", "--class", "class", ...flags], "", { cwd });
  /** For a class that has no source, or whose programs are in the cache. */
  const gradeClass = (cwd, ...flags) =>
    run(["grade", "--class", "class", ...flags], "", { cwd, env: withoutJvm() });
  const ENDLESS = changed(["// The end.", "for (;;);"]);

  /** The id of the JVM in which the grader is playing a game, or of the one with another `argument`. */
  function jvmOf({ child }, argument = "work-") {
    const find = () =>
      spawnSync("pgrep", ["-P", `${child.pid}`, "-f", argument], { encoding: "utf8" });
    return vi.waitUntil(() => Number(find().stdout), PATIENT);
  }

  test("the upload has the marks, and the summary lists who is left out", () => {
    const downloaded = `Student,ID,HW3 (812)\r\nPoints Possible,,100\r\n"Lee, Zoë",4711,\r\nBo,4712,7\r\nCy,4713,\r\n`;
    const cwd = folderWith({
      "class/leezoë_4711_815_hw/": "",
      "class/bo_4712_816_Battleship.pdf": "",
      "class/di_4714_817_Battleship.pdf": "",
      "downloaded.csv": downloaded,
      "mine.csv": "student,mark\nleezoë,ok\n",
    });
    const { status, stdout } = gradeClass(
      cwd,
      "--gradebook",
      "downloaded.csv",
      "--column",
      "HW3 (812)",
      "--decisions",
      "mine.csv",
    );
    expect([status, read(cwd, "downloaded.csv")]).toEqual([0, downloaded]);
    expect(read(cwd, "marks", "upload-changes.csv")).toBe(
      `Student,ID,HW3 (812)\r\nPoints Possible,,100\r\n"Lee, Zoë",4711,0\r\n`,
    );
    expect(stdout).toContain("leezoë: 0 of 100, as the grader gave. It is uploaded as 0.\n");
    expect(read(cwd, "marks", "leezoë.txt")).toBe(
      "leezoë: 0 out of 100\nThere is no .java file.\n",
    );
    expect(stdout).toMatch(
      /add --excel.*in no file to upload:\n {2}bo: 0 of 100, .*\n {2}di: .*with 1 mark.*no row.*: di\n.*no hand-in: Cy \(4713\)/s,
    );
  });

  test("a review, a decision and a second run give every student's mark", async () => {
    const cwd = folderWith({
      ...(await markSharedClass()).cache,
      "class/leeann_1_815_Battleship.java": NEARLY_HIDES,
      "class/kimbo_2_816_Battleship.pdf": "",
      "book.csv":
        'Student,ID,Section,HW2,HW3\nPoints Possible,,,5,10\n"Lee, Ann",1,A,,\n"Kim, Bo",2,A,4,\n',
    });
    const flags = ["--gradebook", "book.csv", "--column", "HW3", "--out-of", "10"];
    const top = 'Student,ID,Section,HW3\nPoints Possible,,,10\n"Lee, Ann",1,A,9.75\n';
    expect(gradeClass(cwd, ...flags).stdout).toContain("To upload: marks/upload-changes.csv");
    expect(read(cwd, "marks", "upload-changes.csv")).toBe(top);

    const [header, bo, ann] = read(cwd, "marks", "grades.csv").split("\n");
    const mine = `${header},mark,comment\n${bo},85,"Good.\nNext time, a .java file."\n${ann},,Fine\n`;
    folderWith({ "mine.csv": mine }, cwd);
    const { stdout } = gradeClass(cwd, ...flags, "--decisions", "mine.csv");
    expect(stdout).toContain(`No mark is for review.
Your decisions settle 1 mark:
  kimbo: 85 of 100, where the grader gave 0. It is uploaded as 8.5.
Not used, since your comment has no mark beside it: leeann (line 4)
`);
    expect(stdout).toMatch(/Attach them by hand:\s+kimbo\n/);
    expect(read(cwd, "marks", "upload-changes.csv")).toBe(`${top}"Kim, Bo",2,A,8.5\n`);
    expect(readMarks(join(cwd, "marks"))).toMatchObject({
      leeann: { score: "97.5" },
      kimbo: { score: "85", review: "", note: expect.stringMatching(/gave 0.*no .java file/) },
    });
    const report = read(cwd, "marks", "kimbo.txt");
    expect(report).toMatch(
      /^kimbo: 85 out of 100\n.* 8.5 out of 10.\n.*\nGood.\nNext time, a .java file.\n\n.*gave 0/,
    );
    expect(report).not.toContain("review");
  });

  test("Moodle's export and worksheet give the two files to upload, and how to upload them", async () => {
    const cwd = folderWith({
      "class/Ann Lee_101_assignsubmission_file/": "",
      "class/Bo Kim_102_assignsubmission_file/Battleship.pdf": "",
      "book.csv": worksheetOf([101, "Ann Lee"], [102, "Bo Kim"]),
      "mine.csv": "student,mark\nAnn Lee,100\n",
    });
    const { stdout } = gradeClass(
      cwd,
      "--gradebook",
      "book.csv",
      "--column",
      "Grade",
      "--decisions",
      "mine.csv",
    );
    expect(stdout).toMatch(/"Allow updating records .*feedback.zip, with 1 report.*in a zip"/s);
    expect(read(cwd, "marks", "upload-changes.csv")).toMatch(/\nParticipant 101,Ann Lee,100,-\n$/);
    const files = await unzip(fs.readFileSync(join(cwd, "marks", "feedback.zip")));
    expect(Object.entries(files).map(([name, text]) => [name, String(text)])).toEqual([
      [
        "Ann Lee_101_assignsubmission_file/report.txt",
        read(cwd, "marks", "Ann Lee_101_assignsubmission_file.txt"),
      ],
    ]);
    fs.rmSync(join(cwd, "class/Ann Lee_101_assignsubmission_file"), { recursive: true });
    expect(gradeClass(cwd).stdout).toContain("and so no feedback.zip");
    expect(fs.existsSync(join(cwd, "marks", "feedback.zip"))).toBe(false);
  });

  test("a program that uses a file is for review, and --trust plays it for that run alone", () => {
    const cwd = folderWith({ "gradebook.csv": "secret" });
    const deletes = `new java.io.File("${cwd}/gradebook.csv").delete();`;
    folderWith({ "class/ann/Battleship-1.java": changed(["// The end.", deletes]) }, cwd);
    const isThere = () => fs.existsSync(join(cwd, "gradebook.csv"));
    const STOPPED = /ann: 0 of 100, it was not played\n.*Read.* with\n--trust, and write the mark/s;
    expect([playClass(cwd).stdout, isThere()]).toEqual([expect.stringMatching(STOPPED), true]);
    expect(read(cwd, "marks", "ann.txt")).toMatch(
      /^ann: 0 out of 100\nFor review: .*\nIt was not played: .*\n {2}Battleship-1.java:24, java.io.File\n/s,
    );

    expect(playClass(cwd, "--trust").stdout).toContain("ann: 0 to 100");
    expect([isThere(), fs.readdirSync(join(cwd, "marks/.battleship-cache")).length]).toEqual([
      false,
      1,
    ]);
    expect(gradeClass(cwd).stdout).toMatch(STOPPED);
  });

  test("one section is marked, and the summary does not list the whole course", () => {
    const rows = Array.from({ length: 30 }, (_, n) => `Ann,${n + 1},\n`).join("");
    const cwd = folderWith({
      "class/ann_LATE_1_2_hw/": "",
      "book.csv": `Student,ID,HW\n${rows}`,
      "mine.csv": "student,mark\nann,ok\n",
    });
    const { stdout } = gradeClass(
      cwd,
      "--gradebook",
      "book.csv",
      "--column",
      "HW",
      "--decisions",
      "mine.csv",
    );
    expect(stdout).toContain("\n29 rows with no hand-in.\n");
    expect(read(cwd, "marks", "upload-changes.csv")).toBe("Student,ID,HW\nAnn,1,0\n");
  });

  test("a folder that cannot be read puts no path of this machine into its report", () => {
    const cwd = folderWith({ "class/ann/locked/": "" });
    const env = withoutJvm({ NODE_OPTIONS: preload("unreadable").join(" ") });
    run(["grade", "--class", join(cwd, "class")], "", { cwd, env });
    const report = read(cwd, "marks", "ann.txt");
    expect(report).toContain("It was not taken: locked cannot be read or written (EACCES).");
    expect(report).not.toContain(cwd);
  });

  test("a Moodle student is shown by name, and their report is moved aside when they have gone", () => {
    const long = "Maria de la Soledad Fernandez de Cordoba y Aguilar";
    const names = ["Dan Scott_104", "Dan Scott_105", "Bo Kim_106", `${long}_107`];
    const folders = names.map((name) => `${name}_assignsubmission_file`);
    const cwd = folderWith(Object.fromEntries(folders.map((name) => [`class/${name}/`, ""])));
    expect(gradeClass(cwd).stdout).toMatch(
      /\n {2}Bo Kim: 0 .*\n {2}Dan Scott \(104\): 0 .*\n {2}Dan Scott \(105\): 0/,
    );
    expect(read(cwd, "marks", `${folders[0]}.txt`)).toMatch(/^Dan Scott \(104\): 0 out of 100\n/);
    expect(Object.keys(readMarks(join(cwd, "marks")))).toEqual(folders.toSorted());

    fs.rmSync(join(cwd, "class"), { recursive: true });
    gradeClass(folderWith({ "class/ann/": "" }, cwd));
    const reports = fs.readdirSync(join(cwd, "marks")).filter((name) => name.endsWith(".txt"));
    expect(reports).toEqual(["ann.txt"]);
  });

  test("a second run keeps the first apart, and deletes nothing", () => {
    const cwd = folderWith({
      "class/ann/": "",
      "class/bo/": "",
      "marks/notes.txt": "mine",
      "marks/grades-earlier-1.csv": "from 2.0.0",
    });
    expect(gradeClass(cwd).stdout).not.toContain("earlier");
    expect(read(cwd, "marks", "grades.csv")).toMatch(/^student,.*,note,review,name,id,late\n/);
    fs.copyFileSync(join(cwd, "marks/ann.txt"), join(cwd, "marks/ann, commented.txt"));
    folderWith({ "marks/grades.csv": "corrected", "class/cy/": "", "marks/cy.txt": "mine" }, cwd);
    fs.rmdirSync(join(cwd, "class/bo"));
    const { stdout } = gradeClass(cwd, "--excel");
    expect(stdout).toContain("kept in marks/earlier-1.");
    expect(fs.readdirSync(join(cwd, "marks"), { recursive: true }).sort()).toEqual([
      ...["ann, commented.txt", "ann.txt", "cy.txt", "earlier-1"],
      ...["earlier-1/ann.txt", "earlier-1/bo.txt", "earlier-1/cy.txt", "earlier-1/grades.csv"],
      "earlier-1/memory.json",
      ...["grades-earlier-1.csv", "grades.csv", "memory.json", "notes.txt"],
    ]);
    expect(read(cwd, "marks", "earlier-1", "grades.csv")).toBe("corrected");
    expect(read(cwd, "marks", "grades-earlier-1.csv")).toBe("from 2.0.0");
    expect(read(cwd, "marks", "grades.csv")).toMatch(/^\ufeffstudent,/);
  });

  /** A run that is playing a game without end, into a folder that has an earlier run. */
  async function startEndlessRun(settings) {
    const cwd = folderWith({
      "slow/bo.java": ENDLESS,
      "class/ann/": "",
      "marks/grades.csv": "old",
    });
    const env = { TMPDIR: tempFolder(), ...settings };
    const grader = start(["grade", "--class", "slow"], [], env, { cwd });
    const jvms = [await jvmOf(grader), await jvmOf(grader, "Compiler.java")];
    async function endWith(signal) {
      grader.child.kill(signal);
      const status = await grader.exit;
      await vi.waitUntil(() => !jvms.some(isAlive), PATIENT);
      expect(read(cwd, "marks", "grades.csv")).toBe("old");
      return status;
    }
    return { cwd, env, endWith };
  }

  test("a run keeps out a second with the same process id, and after Ctrl-C it leaves nothing", async () => {
    const { cwd, env, endWith } = await startEndlessRun({
      NODE_OPTIONS: preload("process-1").join(" "),
    });
    const [lock, ...others] = fs.readdirSync(join(cwd, "marks"));
    const { status, stderr } = run(["grade", "--class", "class"], "", {
      cwd,
      env: withoutJvm(env),
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining(`delete marks/${lock}\n`)]);
    expect(fs.readdirSync(join(cwd, "marks"))).toEqual([lock, ...others]);

    expect(await endWith("SIGINT")).toBe(130);
    expect(fs.readdirSync(join(cwd, "marks"))).toEqual(["grades.csv"]);
    expect(fs.readdirSync(env.TMPDIR)).toEqual([]);
  });

  test("after SIGKILL no JVM lives on, and the next run finds the earlier marks", async () => {
    const { cwd, endWith } = await startEndlessRun();
    await endWith("SIGKILL");
    const shown = fs.readdirSync(join(cwd, "marks")).filter((name) => !name.startsWith("."));
    expect(shown).toEqual(["grades.csv"]);
    gradeClass(cwd);
    expect(fs.readdirSync(join(cwd, "marks"))).toEqual([
      "ann.txt",
      "earlier-1",
      "grades.csv",
      "memory.json",
    ]);
  });

  test.each(["list-modules", "Compiler", "Runner"])(
    "Ctrl-C while java is starting (%s) ends as any other does",
    async (argument) => {
      const cwd = folderWith({ "class/ann.java": RIGHT, "class/bo.java": RIGHT });
      const java = spawnSync("which", ["java"], { encoding: "utf8" }).stdout.trim();
      // As a terminal does, it signals the grader's whole process group.
      const script = `#!/bin/sh
        case "$*" in *${argument}*) kill -INT -$PPID;; esac
        case "$*" in *list-modules*) echo "java.home = ${cwd}";; esac
        exec ${java} "$@"`;
      fs.mkdirSync(join(cwd, "bin"));
      fs.writeFileSync(join(cwd, "bin/java"), script, { mode: 0o755 });
      const env = { TMPDIR: tempFolder(), PATH: `${cwd}/bin:${process.env.PATH}` };
      const grader = start(["grade", "--class", "class"], [], env, { cwd, detached: true });
      expect([await grader.exit, grader.stderr, fs.readdirSync(env.TMPDIR)]).toEqual([130, "", []]);
    },
  );

  test.each(["upload-changes.csv", "bo.txt", "memory.json"])(
    "if %s cannot be moved, nothing changes",
    (name) => {
      const cwd = folderWith({
        "class/ann/": "",
        "class/bo/": "",
        "marks/grades.csv": "old",
        "marks/ann.txt": "ann: 1 out of 100\n",
        "marks/upload-changes.csv": "old upload",
      });
      const contents = () =>
        fs.readdirSync(join(cwd, "marks")).map((file) => [file, read(cwd, "marks", file)]);
      const before = contents();
      const env = withoutJvm({ NODE_OPTIONS: preload("open-in-excel").join(" "), OPEN_FILE: name });
      const { status, stderr } = run(["grade", "--class", "class"], "", { cwd, env });
      expect([status, contents()]).toEqual([2, before]);
      expect(stderr).toMatch(new RegExp(`cannot move ${name} .*Nothing was changed.*close it`));
    },
  );

  test("a first run that fails leaves no folder of its own behind", () => {
    const cwd = folderWith({ "class/ann/": "", "term/": "" });
    const env = withoutJvm({ NODE_OPTIONS: preload("full-disk").join(" "), FULL: "term" });
    const args = ["grade", "--class", "class", "--out", "term/hw3/marks"];
    expect(run(args, "", { cwd, env }).stderr).toContain("ENOSPC");
    expect(fs.readdirSync(join(cwd, "term"))).toEqual([]);
  });

  test("another container's run is believed until it has long been idle", () => {
    const lock = "marks/.unfinished-4000000-0a1b2c3d-Xy12Ab/";
    const cwd = folderWith({ "class/ann/": "", [lock]: "" });
    expect(gradeClass(cwd).stderr).toContain("another run is writing");
    const anHourAgo = new Date(Date.now() - 3_600_000);
    fs.utimesSync(join(cwd, lock), anHourAgo, anHourAgo);
    expect([gradeClass(cwd).status, fs.existsSync(join(cwd, lock))]).toEqual([0, false]);
  });

  test.each([
    ["class", "link/new/marks"],
    ["link", "class/marks"],
  ])("a link does not hide that the class %s has %s inside it", (path, out) => {
    const cwd = folderWith({ "class/ann/": "" });
    fs.symlinkSync("class", join(cwd, "link"));
    const { status, stderr } = run(["grade", "--class", path, "--out", out], "", {
      cwd,
      env: withoutJvm(),
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining("is inside it")]);
  });

  test("each earlier run has a number of its own, and takes its uploads with it", () => {
    const cwd = folderWith({ "class/ann_1_2_a.pdf": "", "book.csv": "Student,ID,HW\nBo,2,\n" });
    const { stdout } = gradeClass(cwd, "--gradebook", "book.csv", "--column", "HW");
    expect(stdout).toMatch(/^No student has a row in the gradebook. No id agrees/);
    folderWith({ "marks/upload.csv": "from version 1" }, cwd);
    gradeClass(cwd);
    gradeClass(cwd);
    expect(fs.readdirSync(join(cwd, "marks"), { recursive: true }).sort()).toEqual([
      ...["ann.txt", "earlier-1", "earlier-1/ann.txt", "earlier-1/grades.csv"],
      ...["earlier-1/memory.json", "earlier-1/upload-changes.csv", "earlier-1/upload.csv"],
      ...["earlier-2", "earlier-2/ann.txt", "earlier-2/grades.csv", "earlier-2/memory.json"],
      ...["grades.csv", "memory.json"],
    ]);
  });

  test("a doubt about a hand-in, and work that is refused, reach the review and stay out of the upload", async () => {
    const cwd = folderWith({
      ...(await markSharedClass()).cache,
      "class/bo_2_7_hw.zip": "PK",
      "class/cy_3_8_hw/Battleship.java": changed(["int me = 1;", "int me = 1"]),
      "book.csv": "Student,ID,HW\nAl,9,\nBo,2,\nCy,3,\n",
    });
    folderWith(TWO_PROGRAMS, join(cwd, "class"));
    gradeClass(cwd, "--gradebook", "book.csv", "--column", "HW");
    expect(readMarks(join(cwd, "marks"))).toMatchObject({
      al: { score: "100", review: expect.stringContaining("nothing tells which") },
      bo: { score: "0", review: expect.stringContaining("it was not taken") },
    });
    expect(read(cwd, "marks", "upload-changes.csv")).toBe("Student,ID,HW\n");
  });

  test.each([
    ["marks", "cannot write the marks in marks"],
    ["scratch", "cannot write in scratch"],
  ])("a full disk for the %s is one line and exit 2, and leaves nothing", (full, cause) => {
    const cwd = folderWith({ "class/ann/": "", "marks/": "", "scratch/": "" });
    const env = {
      NODE_OPTIONS: preload("full-disk").join(" "),
      FULL: full === "marks" ? full : "",
      TMPDIR: "scratch",
    };
    expect(run(["grade", "--class", "class"], "", { cwd, env: withoutJvm(env) })).toEqual({
      status: 2,
      stdout: "",
      stderr: `battleship: ${cause} (ENOSPC)\n`,
    });
    expect(fs.readdirSync(join(cwd, full))).toEqual([]);
  });
});

test("without a JDK it says so, also in a valid results.json", () => {
  const { status, stdout, stderr } = run(["grade", pathOf("test/support"), "--json"], "", {
    env: { PATH: tempFolder(), JAVA_HOME: "" },
  });
  expect([status, stderr]).toEqual([
    2,
    "battleship: grade needs a JDK, 11 or newer, and found no java on the PATH or in JAVA_HOME\n",
  ]);
  expect(JSON.parse(stdout)).toMatchObject({
    score: 0,
    output: expect.stringContaining("needs a JDK"),
  });
});
