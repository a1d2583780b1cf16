// What a report shows. gradeGames.test.ts checks the report on each planted fault and variation.
import { describe, expect, test } from "vitest";
import { isMistake } from "../../../src/grader/common/gradingGames";
import { USUAL_RUBRIC } from "../../../src/grader/common/rubric";
import { NOTHING } from "../../../src/grader/handins/submission";
import { formatResults } from "../../../src/grader/reporting/report";
import { gradeOf } from "../../support/grading";
import { expectTrueReport } from "../../support/reports";
import { RIGHT, stop } from "../../support/student";
import { FAULTS, VARIATIONS } from "../marking/programs";

const pausing = VARIATIONS["a y between the players"].parts;
const PROGRAMS = {
  "a fault behind a pause": { parts: { ...pausing, ...FAULTS["no history"].parts } },
  "a fault in colour": { parts: { ...VARIATIONS.colours.parts, ...FAULTS["no validation"].parts } },
  "a lost turn under one prompt": { parts: { shotPrompt: () => "Fire:", costsTurn: () => true } },
  "no turns under one prompt": {
    parts: { shotPrompt: () => RIGHT.shotPrompt(2), nextPlayer: () => 1 },
  },
  "a late rejection": { parts: { complain: (io, say, text) => say(`${io.next()} ${text}`) } },
};

test.each(Object.entries(PROGRAMS))("the report is true of %s", async (_, { parts }) => {
  expectTrueReport(await gradeOf(parts));
});

test("the input of a fault has the keys for pauses, and the rejected entries", async () => {
  const { grade } = await gradeOf({ ...pausing, takenByShot: "X" });
  const [{ input, moves }] = grade.faults;
  expect(moves.some(isMistake)).toBe(true);
  expect(input.split("\n").slice(0, -1)).toEqual(
    moves
      .map(({ text }) => text)
      .toSpliced(10, 0, "y")
      .toSpliced(5, 0, "y"),
  );
});

test("a long line, and a long reply, are cut with …", async () => {
  const { report } = await gradeOf({
    hit: () => "",
    beforePrompt: (io) => io.print(`${"La".repeat(99)}\n`.repeat(9)),
  });
  expect(report).toMatch(/Actual: +("(La)+…"\n +){8}…\n/);
});

test("a report for review ends with its game, with each move and key where it was typed", async () => {
  const { report } = await gradeOf({ ...pausing, miss: () => "\x1b[34mSplash\x07" });
  const [, dialogue] = report.split("The game in doubt");
  expect(dialogue).toContain("  | Enter ship 1 location:\n  > 0 1\n  | Enter ship 2 location:\n");
  expect(dialogue).toContain(
    "next player's turn:\n  > y\n  | (100 blank lines)\n  | PLAYER 2, ENTER",
  );
  expect(dialogue).toMatch(/hit row\/column:\n {2}> \d \d\n {2}\| Splash\\u\{7\}\n/);
  expect(dialogue).toMatch(/\nThe program ends.\n$/);
  expect((await gradeOf(pausing)).report).not.toContain("The game in doubt");
});

test("a board in a box is one slip, and a reason for a review", async () => {
  const edge = "+---+---+\n";
  const draw = (rows) =>
    edge + rows.map((row, n) => `| row ${n} | ${row.join(" ")} |\n${edge}`).join("");
  const { lost, review } = await gradeOf({ draw });
  expect([lost.wording, review]).toEqual([9, expect.stringContaining("cannot read")]);
});

test("other words, and a space after them, are one slip", async () => {
  const miss = (player) => `\x1b[1mPlayer ${player} missed. `;
  expect((await gradeOf({ miss })).lost).toEqual({ wording: 9 });
});

describe("a report says nothing that its own quotations deny", () => {
  const crash = () => {
    throw stop("crash", "java.lang.ArrayIndexOutOfBoundsException: Index -1");
  };
  const ends = () => {
    throw stop("ends");
  };
  /** It reads the entry after a rejected one, and then uses the rejected one. */
  function usesRejected(io) {
    const cell = RIGHT.readCell(io);
    if (this.rejected) crash();
    this.rejected = this.isFiring && cell[0] === -1;
    return cell;
  }
  const phases = {
    atStart() {
      Object.assign(this, { isFiring: false, rejected: false });
    },
    afterHiding(_, player) {
      this.isFiring = player === 2;
    },
  };
  function failsToFire(io) {
    return this.isFiring ? crash() : RIGHT.readCell(io);
  }
  function shipsFromOne(io) {
    return RIGHT.readCell(io).map((number) => number - Number(!this.isFiring));
  }
  const testing = (_, io) => io.say("testing");
  const calculator = (_, io) => io.say(`Sum: ${io.pause("Enter a number:\n")}`);

  // biome-ignore format: a table is read by its rows
  test.each([
    ["two ships, a board and an exit", { ships: 2, beforeHiding: ends }, /fewer than five ships.*Actual: +\(only a board\)\n +Then: +The program ended/s, /nothing:|at most 60/],
    ["a ship that is asked for and not read", { readCell: crash }, /The next ship is not read/, /not asked for/],
    ["the same in other words", { readCell: crash, shipPrompt: () => "Boat?" }, /The next ship is not read/, /not asked for/],
    ["a shot that is asked for and not read", { ...phases, readCell: failsToFire }, /The next shot is not read/, /not asked for/],
    ["a rejected cell that is used, and a typo", { ...phases, readCell: usesRejected, hit: (...both) => RIGHT.hit(...both).slice(0, -1) }, /changes the game.*Expected: "PLAYER 1 HIT PLAYER 2's SHIP!"\n +"Player 2/s, /Hint:/],
    ["a game that the grader lost", { ...phases, readCell: shipsFromOne, shotPrompt: () => "Where now?" }, /Turns alternate.*because the grader could not follow/, /because of fault/],
    ["a good move that is dropped in silence", { ...FAULTS["rejects row 0"].parts, invalid: "" }, /A good ship is asked for again/, /good ship is rejected/],
    ["a test line", { main: testing }, /under half: it ended before the first move/, /For its welcome|% of the game|Slip/],
    ["another exercise", { main: calculator }, /it asked "Enter a number:"/, /For its welcome|% of the game/],
  ])("%s", async (_, parts, said, unsaid) => {
    const result = await gradeOf(parts);
    expect(result.report).toMatch(said);
    expect(result.report).not.toMatch(unsaid);
    expectTrueReport(result);
  });

  test("a wrong board after a rejected entry stands beside the program's own, under that name", async () => {
    const { parts } = FAULTS["rejects a row before it reads the column"];
    const { report } = await gradeOf({ ...parts, ...FAULTS["the history shows ships"].parts });
    expect(report).toMatch(/that later move\n +Without that entry +Actual/);
  });

  test("a criterion with no points has no fault, unless that is in the way of another", async () => {
    const rubric = { ...USUAL_RUBRIC, "do-while": 0, wording: 0, win: 0 };
    const parts = { ...FAULTS["no do...while"].parts, ...VARIATIONS.typos.parts };
    expect((await gradeOf(parts, { rubric })).report).not.toMatch(/Fault|Slip/);
    const { report } = await gradeOf({ hitsToWin: 6 }, { rubric });
    expect(report).toMatch(/because of fault 1.*Fault 1 of 1: The win comes late/s);
  });
});

describe("a report says only what was seen", () => {
  const headingsOf = ({ report }) =>
    [...report.matchAll(/^(?:Fault|Slip) .*?: (.*)/gm)].map(([, heading]) => heading);
  const onErr = VARIATIONS["rejections on System.err"].parts;

  test("repeated shots that were taken are one fault, and are not called rejected", async () => {
    const result = await gradeOf({
      atStart() {
        this.takenByShot = "";
      },
      afterBoard(_, __, ___, player) {
        this.takenByShot = player === 2 ? "" : "XO";
      },
    });
    expect(headingsOf(result)).toEqual(["A repeated shot is not rejected"]);
    expect(result.report).not.toContain("Rejected:");
  });

  test("so they are where a wrong edge leaves only a game with every kind of mistake", async () => {
    const result = await gradeOf({ ...FAULTS["rejects row 0"].parts, takenByShot: "" });
    expect(headingsOf(result)).toEqual([
      "A good ship is rejected",
      "A good shot is rejected",
      "A repeated shot is not rejected",
    ]);
    expect([result.total, result.review]).toEqual([88, ""]);
  });

  test("a wrong edge does not hide that rejections go to System.err", async () => {
    const isOff = (row, column) => RIGHT.isOff(row, column) || column === 4;
    const result = await gradeOf({ ...onErr, isOff });
    expect([result.total, ...headingsOf(result)]).toEqual([
      95,
      "A good ship is rejected",
      "A good shot is rejected",
      "A message goes to System.err",
    ]);
  });

  test("a turn that is lost after a rejection on System.err is called that", async () => {
    const result = await gradeOf({ ...onErr, ...FAULTS["a repeated shot costs the turn"].parts });
    expect(headingsOf(result)[0]).toBe("A rejected shot costs the turn");
  });

  test("a program that drops the answer after a rejection has still asked again", async () => {
    function complain(io, say, text) {
      say(text);
      say(this.lastPrompt);
      RIGHT.readCell(io);
    }
    function shipPrompt(ship) {
      this.lastPrompt = RIGHT.shipPrompt(ship);
      return this.lastPrompt;
    }
    const { report } = await gradeOf({ complain, shipPrompt });
    expect(report).toContain("A rejected entry changes the game");
    expect(report).not.toMatch(/Hint:|A rejected ship is not asked for again/);
  });

  test("one crash at one line is shown once, whatever it throws", async () => {
    function isOff(row, column) {
      if (!RIGHT.isOff(row, column)) return false;
      throw stop(
        "crash",
        row < 0 ? "java.lang.NumberFormatException" : "java.lang.Error",
        "B.java:9",
      );
    }
    const { report, grade } = await gradeOf({ isOff });
    expect(report.match(/Crash:/g)).toHaveLength(1);
    expect(formatResults(grade, NOTHING).match(/Crash:|costs this too/g)).toEqual([
      "Crash:",
      "costs this too",
    ]);
  });

  test.each([
    [{ blankLines: 101 }, "101 blank lines after Player 1's location board"],
    [{ afterShot: (io) => io.say("") }, "2 blank lines after Player 1's target history"],
    [{ atEnd: (io) => io.say("") }, "1 blank line after Player 2's final board"],
    [{ showsFleet: false }, "0 of 8  in none of the cases tried"],
  ])("its words are exact (%#)", async (parts, words) => {
    expect((await gradeOf(parts)).report).toContain(words);
  });

  test("a row that was not reached names the fault in its way, and no other", async () => {
    const { report, grade } = await gradeOf({
      blankLines: 0,
      afterBoard(_io, _isHit, _hits, player) {
        this.hitsToWin = player === 1 ? 6 : 5;
      },
    });
    expect(report).toMatch(
      /final boards +3 of 6 +only some cases were reached, because of fault 2\n/,
    );
    expect(report).toContain("Fault 2 of 2: The win comes late");
    expect(formatResults(grade, NOTHING)).toContain(
      'reached, because of fault \\"The win comes late',
    );
  });

  test("so does a row for mistakes, and it names every fault in its way", async () => {
    const { report } = await gradeOf({
      ...FAULTS["rejects row 0"].parts,
      ...FAULTS["no firing phase"].parts,
    });
    expect(report).toMatch(
      /costs no turn +0 of 8 +no game got this far, because of faults 1 and 2\n/,
    );
  });

  test("a row for mistakes names only the faults that ended its games' twins", async () => {
    const { report } = await gradeOf({ ...FAULTS["crashes on every miss"].parts, hitsToWin: 6 });
    expect(report).toContain("Fault 2 of 2: The win comes late");
    expect(report).toMatch(/A repeated shot .*, because of fault 1[;\n]/);
  });

  test("a fault that merely comes after a rejected entry is not said to need it", async () => {
    const result = await gradeOf({
      isOff: (row, column) => row !== -3 && RIGHT.isOff(row, column),
    });
    expect(headingsOf(result)).toEqual([
      "A ship off the board is not rejected: the program crashes",
    ]);
    expect(result.report).toContain("Rejected: Player 1's second ship, `-1 -1`");
  });
});
