// `battleship grade`, on solutions of our own. It needs a JDK.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { ZipFile } from "yazl";
import { envWith, PATIENT, PROGRAM, pathOf, run, start, tempFolder } from "../support/program";
import { play } from "../support/terminal";

const JDK = Number(/\d+/.exec(spawnSync("javac", ["-version"], { encoding: "utf8" }).stdout));
const HAS_JDK = JDK > 0;
if (!HAS_JDK && process.env.REQUIRE_JDK) throw new Error("The tests of grade need a JDK.");
if (!HAS_JDK) console.warn("There is no JDK on the PATH, so the tests of grade are skipped.");

const RIGHT = fs.readFileSync(pathOf("test/support/Battleship.java"), "utf8");
const MISS = "board[cell[0]][cell[1]] = 'O';";
const BOUNDS = "row < 0 || row > 4 || column < 0 || column > 4";

/** The right solution, with each text replaced by the one after it. */
function changed(...edits) {
  if (edits.length === 0) return RIGHT;
  const source = changed(...edits.slice(0, -2));
  const [from, to] = edits.slice(-2);
  expect(source).toContain(from);
  return source.replaceAll(from, () => to);
}

function folderWith(files, folder = tempFolder()) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(name.endsWith("/") ? join(folder, name) : dirname(join(folder, name)), {
      recursive: true,
    });
    if (!name.endsWith("/")) fs.writeFileSync(join(folder, name), content);
  }
  return folder;
}

function zipOf(files) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}

/** yazl will not write a path that climbs, so one is put in afterwards. */
async function climbingZip() {
  const bytes = await zipOf({ "xx/Battleship.java": RIGHT });
  return Buffer.from(bytes.toString("latin1").replaceAll("xx/Battle", "../Battle"), "latin1");
}

function readMarks(folder) {
  const [header, ...rows] = fs
    .readFileSync(join(folder, "grades.csv"), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return Object.fromEntries(
    rows.map((row) => [row[0], Object.fromEntries(header.map((name, n) => [name, row[n]]))]),
  );
}

/** By name: the edits, the points of each criterion that loses any, and words of the report. */
// biome-ignore format: a table is read by its rows
const SOLUTIONS = {
  "right": [[], {}],
  "several Scanners": [["int row = input", "Scanner input = new Scanner(System.in);\nint row = input"], {}],
  "System.exit at the end": [["// The end.", "System.exit(0);"], {}],
  "a miss names the defender": [['(me + 1) + " MISSED', '(2 - me) + " MISSED'], {}],
  "a miss names the defender in colour": [['"PLAYER " + (me + 1) + " MISSED', '"\\033[36mPLAYER " + (2 - me) + " MISSED'], { wording: 9 }],
  "a helper with a main of its own": [["/** A right", "class Helper { public static void main(String[] a) {} }\n/** A right"], {}],
  "a main that is not static": [["public static void main(String[] args)", "void main()"], ...(JDK >= 25 ? [{}] : [null, /It has no main method/])],
  "a capital letter": [["Final boards", "Final Boards"], { wording: 9 }, /"Final boards:"\n +Actual: +"Final Boards:"/],
  "typos": [["Welcome", "Welcom", "Invalid", "Invlaid", "MISSED", "MISED", "already fired", "allready fired"], { wording: 6 }],
  "other words": [
    ["Invalid coordinates. Choose different coordinates.", "That is out of range, try again!", '"PLAYER " + (me + 1) + " MISSED!"', '"Miss."',
      '"Enter ship " + ship + " location:"', '"Next boat?"', '"Player " + (me + 1) + ", enter hit row/column:"', '"Your move:"'],
    { wording: 6 }],
  "prompts that sound like results": [
    ['"Enter ship " + ship + " location:"', '"Player, give valid coordinates for your ship " + ship + ":"',
      '", enter hit row/column:"', '", hit or miss?"', "Invalid coordinates.", "That is not valid."],
    { wording: 7 }],
  "a score before each prompt": [["System.out.println(prompt);", 'System.out.println("Hits so far " + hits[0] + "\\n" + prompt);'], { wording: 9 }],
  "print for println": [["println(prompt)", 'print(prompt + " ")', 'println("Invalid', 'print("Invalid', 'println("PLAYER " + (me + 1) + " MISS', 'print("PLAYER " + (me + 1) + " MISS'], { wording: 9 }, /Use println/],
  "curly apostrophes": [["'s SHIP", "’s SHIP", "SHIPS'", "SHIPS’"], { wording: 9 }],
  "other signs and no labels": [['System.out.println("  0 1 2 3 4 ");', "", 'System.out.print(row + " ");', "", "(mark == '@' ? ship : mark)", "((mark == '@' ? ship : mark) + \"\").replace('-', '~')"], { wording: 9 }],
  "colours": [["(mark == '@' ? ship : mark)", `"\\033[31m" + (mark == '@' ? ship : mark) + "\\033[0m"`, "println(prompt)", 'println("\\033[1m" + prompt)'], { wording: 9 }, /no terminal codes/],
  "other numbers in a result": [['" MISSED!"', '" MISSED at " + cell[0] + " " + cell[1] + "!"', `"'s SHIP!"`, `"'s SHIP! " + (5 - hits[me]) + " left."`], { wording: 8 }],
  "words without spaces": [["Welcome to Battleship", "WelcometoBattleship", "Invalid coordinates", "Invalidcoordinates"], { wording: 8 }],
  "a board before its message": [[MISS, `${MISS} printBattleShip(board, '-');`, ' MISSED!");', ' MISSED!"); return;'], { wording: 9 }, /in the homework's order.*Expected: "PLAYER \d MISSED!"/s],
  "a board on one line": [['println("  0 1', 'print("  0 1', '" ");\n            System.out.println();', '" ");', "repeat(100)", "repeat(101)"], { wording: 8 }, /laid out as printBattleShip/],
  "no history": [["printBattleShip(board, '-');", ""], { "target-history": 0 }],
  "a line that sounds like a prompt": [['System.out.print("\\n".repeat', 'System.out.println("Enter the fog"); System.out.print("\\n".repeat'], { wording: 9 }],
  "no final boards": [['System.out.println("\\nFinal', 'if (me < 2) return; System.out.println("\\nFinal'], { "final-boards": 0 }],
  "a prompt that always says Player 1": [['"Player " + (me + 1)', '"Player " + 1'], { wording: 9 }],
  "ships that count from 0": [['"Enter ship " + ship', '"Enter ship " + (ship - 1)'], { wording: 9 }],
  "a typo and a fault behind it": [["Welcome", "Wellcome", '"XO"', '"X"'], { "shot-repeated": 4, wording: 9 }],
  "no validation": [[BOUNDS, "false", "taken.indexOf(board[row][column]) >= 0", "false"], { "ship-off-board": 0, "ship-duplicate": 0, "shot-off-board": 0, "shot-repeated": 0 }],
  "negative numbers crash": [[BOUNDS, "row > 4 || column > 4"], { "ship-off-board": 4, "shot-off-board": 4 },
    /first ship, `-1 2`.*Crash: +java.lang.ArrayIndexOutOfBounds.*Line: +negative numbers crash.java:59: } else if \(taken.*Hint: +Check that/s],
  "rejects row 0": [["row < 0 ||", "row <= 0 ||"], { "ship-off-board": 4 }, /A ship may be on any cell/],
  "a mistake costs the turn": [['complaint + ". Choose different coordinates.");', 'complaint + ". Choose different coordinates.");\nif (taken.length() > 1) return null;', "if (board[cell[0]][cell[1]] == '@')", "if (cell == null) return;\nif (board[cell[0]][cell[1]] == '@')"],
    { "shot-repeated": 0 }, /a mistake costs no ship and no turn/],
  "four ships": [["ship <= 5", "ship <= 4"], null, /prompts for each player +3 of 6.*Player 1's fourth ship/s],
  "six ships": [["ship <= 5", "ship <= 6"], null, /prompts for each player +3 of 6.*Player 1's fifth ship/s],
  "wins at the fourth hit": [["hits[me] < 5", "hits[me] < 4"], { win: 0, "final-boards": 0 }, /final boards +0 of 6 +no game got this far/],
  "crashes in the final boards": [["printBattleShip(boards[1]", "printBattleShip(boards[2]"], { "final-boards": 0 }],
  "a silent rejection": [['System.out.println(complaint + ". Choose different coordinates.");', ""], { wording: 8 }],
  "99 blank lines": [["repeat(100)", "repeat(99)"], { "blank-lines": 0 }, /Actual: +99 blank lines/],
  "the history shows ships": [["printBattleShip(board, '-')", "printBattleShip(board, '@')"], { "target-history": 0 },
    /Player 1's target history\n +Expected +Actual\n.*\n +0 - - X - - +0 - - X - -\n +1 - - - - - +1 - - - - @/],
  "columns before rows": [["int row = input.nextInt(), column", "int column = input.nextInt(), row"], { "location-board": 0 }, /its row, and then its column/],
  "hits name the wrong players": [['(me + 1) + " HIT PLAYER " + (2 - me)', '(2 - me) + " HIT PLAYER " + (me + 1)'], { "hit-and-miss": 4 }],
  "a hit fires again": [["me = 1 - me;", "if (hits[me] == 0 || Math.min(hits[0], hits[1]) > 0) me = 1 - me;"], null, /Turns alternate +\d of 6 +in /],
  "Player 1 always wins": [['"PLAYER " + (me + 1) + " WINS', '"PLAYER 1" + " WINS'], { win: 2.5 }],
  "asks again after the win": [["// The end.", "input.nextInt();"], { win: 0 }],
  "final boards swapped": [["boards[0], '@'", "boards[2 - 1], '@'", "boards[1], '@'", "boards[0], '@'"], { "final-boards": 0 }, /Player 1's final board/],
  "do and printBattleShip only in words": [["printBattleShip", "draw", "do {", "while (hits[me] < 5) { /* do { printBattleShip(); } while */", "} while (hits[me] < 5);", "}"], { "do-while": 0, printBattleShip: 0 }],
  "loops on every miss": [[MISS, "while (hits != null) hits[0] += 0;"], { "hit-and-miss": 4 }, /Hang: +It stops answering.\n +Line: .*while \(hits != null\)/],
  "floods on every miss": [[MISS, 'while (hits != null) System.out.println("\\033[2J");'], { "hit-and-miss": 4 }, /"\\u\{1b\}\[2J".*It prints without end/s],
  "a huge exception on every miss": [[MISS, 'if (me < 2) throw new Error("ArrayIndexOutOfBounds".repeat(20000));'], { "hit-and-miss": 4 }, /Crash: +java.lang.Error: Array.{100,160}\n/],
  "halts the JVM": [[MISS, `if (me == 1 && cell[0] + cell[1] == 8) Runtime.getRuntime().halt(3); ${MISS}`], null, /the JVM itself ended/],
  "closes its Scanner": [['System.out.print("\\n".repeat(100));', 'System.out.print("\\n".repeat(100)); input.close(); input = new Scanner(System.in);'], null, /no game got this far.*Closing a Scanner/s],
};

describe.runIf(HAS_JDK)("a mark", () => {
  const folder = fs.mkdtempSync(join(tmpdir(), "battleship-test-"));
  const out = join(folder, "marks");
  afterAll(() => fs.rmSync(folder, { recursive: true }));
  beforeAll(() => {
    const files = Object.entries(SOLUTIONS).map(([name, [edits]]) => [
      `class/${name}.java`,
      changed(...edits),
    ]);
    folderWith(Object.fromEntries(files), folder);
    const env = { ...process.env, XDG_STATE_HOME: folder };
    spawnSync(
      process.execPath,
      [PROGRAM, "grade", "--class", join(folder, "class"), "--out", out],
      { env },
    );
  }, 300_000);

  test.each(Object.entries(SOLUTIONS))("%s", (name, [, lost, words = /out of 100/]) => {
    const report = fs.readFileSync(join(out, `${name}.txt`), "utf8");
    const marks = readMarks(out);
    const { student, score, note, ...points } = marks[name];
    const differing = Object.entries(points).filter(
      ([criterion, got]) => got !== marks.right[criterion],
    );
    if (lost)
      expect(
        Object.fromEntries(differing.map(([criterion, got]) => [criterion, Number(got)])),
        report,
      ).toEqual(lost);
    expect(Object.values(points).reduce((sum, got) => sum + Number(got), 0)).toBe(Number(score));
    expect([marks.right.score, report]).toEqual(["100", expect.stringMatching(words)]);
    expect(report).not.toContain("\x1b");
  });
});

describe.runIf(HAS_JDK)("work as it is handed in", () => {
  test("every entry of a class gets a row, none stops the run, and nothing in them is written", async () => {
    const submissions = folderWith({
      "in a package/src/hw 3/Battleship.java": `package edu.hw3;\n${RIGHT}`,
      "two files/Main.java":
        "public class Main { public static void main(String[] a) throws Exception { Game.play(a); } }",
      "two files/Game.java": changed("class Battleship", "class Game", "void main", "void play"),
      "two files/Calculator.java":
        "public class Calculator { public static void main(String[] a) { broken } }",
      "ann_4711_815_Battleship.java": "broken",
      "ann_4711_816_Battleship-1.java": `\ufeff${RIGHT.replaceAll("\n", "\r\n")}`,
      "=1+1.java": Buffer.from(`// It\x92s mine\n${RIGHT}`, "latin1"),
      "zipped.zip": await zipOf({
        "hw/Battleship.java": RIGHT,
        "__MACOSX/hw/._Battleship.java": "\0\x05",
      }),
      "stale/Battleship.java": changed("int me = 1;", "int me = 1"),
      "stale/Battleship.class": "old",
      "welcome.java":
        'class A { public static void main(String[] a) { System.out.println("Welcome to Battleship!"); } }',
      "climbs.zip": await climbingZip(),
      "huge.zip": await zipOf({ "Battleship.java": RIGHT, zeros: Buffer.alloc(65 * 2 ** 20) }),
      "damaged.zip": "PK",
      "empty/": "",
      "essay.pdf": "%PDF",
      ".DS_Store": "",
    });
    const out = tempFolder();
    const before = fs.readdirSync(submissions, { recursive: true });
    const { status, stdout } = run(["grade", "--class", submissions, "--out", out], "", {
      env: { LC_ALL: "tr_TR.ISO-8859-9" },
    });
    const marks = readMarks(out);
    expect(
      Object.fromEntries(
        Object.values(marks).map(({ student, score }) => [student, Number(score)]),
      ),
    ).toEqual({
      ...{ "in a package": 100, "two files": 100, ann: 100, "'=1+1": 100, zipped: 100, welcome: 3 },
      ...{ stale: 0, climbs: 0, huge: 0, damaged: 0, empty: 0, "essay.pdf": 0 },
    });
    expect(`${marks.climbs.note} ${marks.huge.note}`).toMatch(/climbs out.*limit of 64 MiB/);
    expect(fs.readFileSync(join(out, "stale.txt"), "utf8")).toMatch(
      /does not compile.*Battleship.java:13: error: ';' expected/s,
    );
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/12 students.*common faults.*\n +2 +There is no .java file/s),
    ]);
    expect([fs.readdirSync(submissions, { recursive: true }), fs.readdirSync(out).length]).toEqual([
      before,
      13,
    ]);
  });

  test("a course site's zip is a class, with progress on a terminal", async () => {
    const files = {
      "export/ann_1_2_Battleship.java": RIGHT,
      "export/ann_LATE_3_4_hw.zip": await zipOf({ "B.java": RIGHT }),
    };
    const folder = folderWith({ "export.zip": await zipOf(files) });
    const terminal = play([
      "grade",
      "--class",
      join(folder, "export.zip"),
      "--out",
      join(folder, "out"),
    ]);
    expect([await terminal.exit, terminal.raw]).toEqual([
      0,
      expect.stringContaining("0 of 2 students"),
    ]);
    expect(readMarks(join(folder, "out"))).toMatchObject({
      ann_1: { score: "100" },
      ann_3: { score: "100" },
    });
  });

  test("one file gets a report, in colour on a terminal, with the rubric's points", async () => {
    const folder = folderWith({
      "B.java": changed("repeat(100)", "repeat(9)"),
      "rubric.json": '\ufeff{"blank-lines": 25, "for": 0}',
    });
    const terminal = play([
      "grade",
      join(folder, "B.java"),
      "--rubric",
      join(folder, "rubric.json"),
    ]);
    expect(await terminal.exit).toBe(0);
    expect(terminal.everything()).toMatch(/B.java: 93 out of 118.*100 blank lines +0 of 25/s);
    expect(terminal.raw).toContain("\x1b[1;38;5;196m   0");
  });

  test("Ctrl-C ends it with 130, and leaves no scratch folder", async () => {
    const [folder, scratch] = [
      folderWith({ "B.java": changed("// The end.", "Thread.sleep(3000);") }),
      tempFolder(),
    ];
    const grader = start(["grade", folder], [], { TMPDIR: scratch });
    await vi.waitUntil(
      () => fs.readdirSync(scratch, { recursive: true }).some((name) => name.endsWith(".class")),
      PATIENT,
    );
    grader.child.kill("SIGINT");
    expect([await grader.exit, fs.readdirSync(scratch)]).toEqual([130, []]);
  });

  test("the example for Gradescope writes a valid results.json, whatever is handed in", () => {
    const bin = folderWith({});
    fs.symlinkSync(PROGRAM, join(bin, "battleship"));
    const results = [RIGHT, "broken"].map((source) => {
      const root = folderWith({ "submission/Battleship.java": source });
      const env = envWith({ AUTOGRADER: root, PATH: `${bin}:${process.env.PATH}` });
      expect(spawnSync(pathOf("examples/gradescope/run_autograder"), { env }).status).toBe(0);
      return JSON.parse(fs.readFileSync(join(root, "results", "results.json"), "utf8"));
    });
    expect(results).toMatchObject([
      {
        score: 100,
        output: "100 out of 100",
        tests: { length: 16, 0: { score: 6, max_score: 6 } },
      },
      { score: 0, output: expect.stringContaining("error: "), tests: { length: 16 } },
    ]);
  });

  test.each([
    [["nothing.java"], "there is no such file or folder"],
    [["climbs.zip"], "climbs out of its folder"],
    [["--class", "climbs.zip"], "climbs out of its folder"],
    [["--class", "."], "--out marks is inside it"],
    [["B.java", "--rubric", "typo.json"], "'wordng' is none of prompts,"],
    [["B.java", "--rubric", "B.java"], "it is not JSON"],
    [["B.java", "--out", "x"], "--out needs --class"],
  ])("grade %j exits 2 and says why", async (args, words) => {
    const cwd = folderWith({
      "B.java": RIGHT,
      "climbs.zip": await climbingZip(),
      "typo.json": '{"wordng": 1}',
    });
    expect(run(["grade", ...args], "", { cwd })).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(words),
    });
  });
});

test("without a JDK it says so, also in a valid results.json", () => {
  const { status, stdout, stderr } = run(["grade", pathOf("test/support"), "--json"], "", {
    env: { PATH: tempFolder() },
  });
  expect([status, stderr]).toEqual([
    2,
    "battleship: grade needs a JDK, 11 or newer, and found none on the PATH\n",
  ]);
  expect(JSON.parse(stdout)).toMatchObject({
    score: 0,
    output: expect.stringContaining("needs a JDK"),
  });
});
