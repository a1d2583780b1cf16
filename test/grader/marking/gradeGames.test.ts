// Reading, judging and scoring, on text alone.
import { describe, expect, test } from "vitest";
import { USUAL_RUBRIC } from "../../../src/grader/common/rubric";
import { NOTHING } from "../../../src/grader/handins/submission";
import { formatResults } from "../../../src/grader/reporting/report";
import { GAMES, gradeOf } from "../../support/grading";
import { expectTrueReport } from "../../support/reports";
import { play, RIGHT, stop } from "../../support/student";
import { countingFromOne, FAULTS, readingLines, VARIATIONS } from "./programs";

const sumOf = ({ grade }) => grade.scores.reduce((sum, { points }) => sum + points, 0);

test.each(Object.entries(VARIATIONS))(
  "variation: %s",
  async (_, { parts, wording, words = /./, review: reason = "" }) => {
    const result = await gradeOf(parts);
    const { lost, review, report, named } = result;
    expect({ lost, review, named }, report).toEqual({
      lost: wording < 10 ? { wording } : {},
      review: reason,
      named: [],
    });
    expect(report).toMatch(words);
    expect(report).not.toContain("\x1b");
    expectTrueReport(result);
  },
);

test.each(Object.entries(FAULTS))("fault: %s", async (_, { parts, words = /./, ...expected }) => {
  const result = await gradeOf(parts);
  const { lost, named = Object.keys(lost) } = expected;
  expect(result, result.report).toMatchObject({ review: "", ...expected, named });
  if (lost) expect(result.lost, result.report).toEqual(lost);
  expect(sumOf(result)).toBeCloseTo(result.total);
  expect(result.report).toMatch(words);
  expectTrueReport(result);
});

describe("where it cannot be sure, it says so and names no fault", () => {
  const fixed = play(RIGHT, GAMES[0]).outputs;
  function printsOneGame(_, io) {
    for (const [n, output] of fixed.entries()) {
      if (n > 0) RIGHT.readCell(io);
      io.print(output);
    }
  }
  function readsOneNumberALine(io) {
    const row = Number.parseInt(io.pause(""), 10);
    return [row, Number.parseInt(io.pause("And the column:\n"), 10)];
  }
  function wantsCommas(io) {
    io.pause("");
    throw stop("crash", 'java.lang.NumberFormatException: For input string: "0 1"');
  }
  function lacksConsole() {
    throw stop("crash", "java.lang.NullPointerException");
  }

  // biome-ignore format: a table is read by its rows
  test.each([
    ["a pause in silence", { beforeHiding: (io) => io.pause("") }, /After Player 1's fifth ship, `2 1`, it read on without a prompt/],
    ["a pause in unknown words", { beforeHiding: (io) => io.pause("Weiter?\n") }, /it asked "Weiter\?"/],
    ["an unknown question at the start", { atStart: (io) => io.pause("Level 1 or 2:\n") }, /Before the first move, it asked "Level 1 or 2:"/],
    ["one number to a line", { readCell: readsOneNumberALine }, /it asked "And the column:"/],
    ["another form of input", { readCell: wantsCommas }, /it stopped with "java.lang.NumberFormatException/],
    ["System.console()", { readCell: lacksConsole, unlisted: ["java.lang.System.console"] }, /System.console/],
    ["words against the board", { miss: () => "That was no hit." }, /For a miss it prints "That was no hit."/],
    ["both results", { afterBoard: (io, isHit, _, player) => isHit && io.say(RIGHT.miss(player)) }, /For a hit it prints "PLAYER 1 MISSED!"/],
    ["a score before the win", { win: (player) => `P1 missed = 0 ${RIGHT.win(player)}` }, /For the win it prints "P1 missed/],
    ["a sentence before the heading, and no win", { win: () => "", final: "\nWell done. Final boards:\n" }, /For the win it prints "Well done/],
    ["no hit message, and a line far from its place", { hit: () => "", afterBoard: (io, isHit) => isHit && io.say("Keep going") }, /For a hit it prints "Keep going"/],
    ["no win, and a score at the end", { win: () => "", atEnd: (io) => io.say("5 WINS") }, /For the win it prints "5 WINS"/],
    ["names in another order", { hit: (player, other) => `Player ${other} was hit by Player ${player}` }, /For a hit it prints "Player 2 was hit/],
    ["one line for the win or for its heading", { win: () => "", final: "\nThe winner takes all\n" }, /For the win it prints "The winner takes all"/],
    ["results that are swapped", { hit: () => "Splash, only water.", miss: () => "Kaboom! Ship destroyed." }, /hit it prints "Splash, only water."; for a miss it prints "Kaboom! Ship destroyed."/],
    ["one line for the welcome or for the call", { welcome: "", call: (player) => ["Ann first", "Now Bo"][player - 1] }, /For its welcome it prints "Ann first"/],
    ["two lines for a rejection", { invalid: "Oh dear\nThat is no good" }, /For a rejection it prints "Oh dear"/],
    ["final boards side by side", { finalBoards: ({ 1: one, 2: two }) => [one.map((row, n) => [...row, ` ${n}`, ...two[n]])] }, /cannot read/],
    ["final boards that share their labels", { finalBoards: ({ 1: one, 2: two }) => [one.map((row, n) => [...row, " ", ...two[n]])] }, /cannot read/],
    ["a board on one line", { draw: (rows) => `${JSON.stringify(rows)}\n` }, /cannot read/],
    ["a frame that looks like rows", { draw: (rows) => `*******\n${rows.map((row) => `*${row.join("")}*\n`).join("")}*******\n` }, /cannot read/],
    ["one fixed game", { main: printsOneGame }, /the same game whatever is typed/],
  ])("%s", async (_, parts, reason) => {
    const { review, named, report, grade } = await gradeOf(parts);
    expect([review, named], report).toEqual([expect.stringMatching(reason), []]);
    expect(review).toMatch(/^[A-Z].*\.$/);
    expect(report.split("\n")[1]).toBe(`For review: ${review}`);
    expect(report).toMatch(/\n\nThe game in doubt, .*\n( {2}[|>].*\n)*The program .*\n$/);
    const results = JSON.parse(formatResults(grade, NOTHING));
    expect([results.review, results.output.split("\n")[1]]).toEqual([review, `For review: ${review}`]);
    expect(results.extra_data).toEqual({ review });
  });

  test("one fixed game gets at most 20, whether or not it reads its input", async () => {
    for (const main of [printsOneGame, (_, io) => io.print(fixed.join(""))]) {
      expect((await gradeOf({ main })).total).toBeLessThanOrEqual(20);
    }
  });

  test("games that were not played earn nothing", async () => {
    const { review, lost } = await gradeOf({}, { count: 6 });
    expect(review).toMatch(`${GAMES.length - 6} of ${GAMES.length} games went unplayed`);
    expect(lost).toMatchObject({ "ship-off-board": 0, "shot-repeated": 0 });
    expect(lost.turns).toBeLessThan(2);
  });

  test("a game that went differently when it was played again matters only if points are lost", async () => {
    const changedReplay = play({ ...RIGHT, welcome: "Hello again" }, GAMES[0]);
    expect((await gradeOf({}, { changedReplay })).review).toBe("");
    const { review, report } = await gradeOf({ blankLines: 99 }, { changedReplay });
    expect(review).toBe("It played differently when given the same moves again.");
    expect(report).toContain("| Hello again");
  });

  test.each(["afterShot", "atEnd"])("points that are lost to our patience %s", async (place) => {
    function waits() {
      throw { ...stop("hang"), wasWaiting: true };
    }
    const { review, report } = await gradeOf({ [place]: waits });
    expect(review).toMatch(/^After .*, it was still waiting when the grader gave up/);
    expect(report).not.toContain("Two people");
  });

  test("a device that has cost nothing needs no review", async () => {
    const { total, review } = await gradeOf({ unlisted: ["java.lang.ProcessBuilder"] });
    expect([total, review]).toEqual([100, ""]);
  });
});

describe("a mark under half is for review", () => {
  const crashes = FAULTS["crashes in the final boards"].parts;
  const ALL_IN = (points) =>
    Object.fromEntries(Object.keys(USUAL_RUBRIC).map((name) => [name, points[name] ?? 0]));

  test.each([
    [10, ""],
    [
      10.01,
      expect.stringMatching(
        /^The mark is under half: it crashed after Player 1's .* shot, `\d \d`, with "java.lang.Error".$/,
      ),
    ],
  ])("10 points that are earned, beside %d that are lost", async (lost, review) => {
    const rubric = ALL_IN({ turns: 10, "final-boards": lost });
    expect(await gradeOf(crashes, { rubric })).toMatchObject({ total: 10, review });
  });

  test.each([
    [{ "blank-lines": 2, "shot-repeated": 9 }, "A repeated shot is not rejected"],
    [{ "blank-lines": 9, "shot-repeated": 2 }, "Too few blank lines hide a board"],
    [{ "blank-lines": 9, win: 2, "final-boards": 8 }, "The win comes early, before the fifth hit"],
  ])("with the points %j, it is known by its costliest fault", async (points, heading) => {
    const faults = { blankLines: 0, takenByShot: "", hitsToWin: 4, atEnd: (io) => io.next() };
    const { review } = await gradeOf(faults, { rubric: ALL_IN(points) });
    expect(review.toLowerCase()).toContain(
      `the mark is under half: its costliest fault is "${heading.toLowerCase()}".`,
    );
  });
});

test("a win in other words is not taken for a hit that is missing", async () => {
  const { lost } = await gradeOf({
    hit: () => "",
    win: (player) => `Player ${player} has sunk them all`,
  });
  expect(lost).toEqual({ "hit-and-miss": 4, wording: 9 });
});

test("a rejection that sounds like a hit is not taken for one", async () => {
  const { parts, lost } = FAULTS["rejects a ship on the other player's cell"];
  const result = await gradeOf({ ...parts, duplicate: "Player 1, that would hit your own ship" });
  expect(result.lost).toEqual({ ...lost, wording: 9 });
});

// This is not timed: a search that held every line against every other would need hours.
test("endless output in a program's own words is judged", async () => {
  function floods(_, io) {
    io.print("Go\n".repeat(20_000));
    throw stop("flood");
  }
  expect((await gradeOf({ main: floods }, { count: 3 })).report).toContain(
    "It prints without end.",
  );
});

test("endless output where the win is due does not announce it", async () => {
  function afterBoard(io, _, hits) {
    if (hits < 5) return;
    io.print("Go\n".repeat(50));
    throw stop("flood");
  }
  expect((await gradeOf({ afterBoard })).lost).toEqual({ win: 0, "final-boards": 0 });
});

test("prompts in new words are followed, though the only board is wrong", async () => {
  const { parts } = FAULTS["stops after Player 1 has placed"];
  const draw = (rows) => RIGHT.draw(rows.toReversed());
  const { review, named } = await gradeOf({ ...parts, draw, shipPrompt: (n) => `Boat ${n}?` });
  expect([review, named]).toEqual([expect.stringMatching(/^The mark is under/), ["prompts"]]);
});

test("a typo is a slip in the reply at which the game leaves its course, but its prompt is none", async () => {
  const { parts } = FAULTS["a hit fires again"];
  const hit = (...players) => RIGHT.hit(...players).replace("'s", "'S");
  const { grade } = await gradeOf({ ...parts, hit });
  expect(grade.faults.map(({ name }) => name)).toEqual(["sameShooter", "words"]);
});

test("a wrong edge in one player's shots costs only that check, also where both fire at a cell", async () => {
  const program = { player: undefined };
  function shotPrompt(player) {
    program.player = player;
    return RIGHT.shotPrompt(player);
  }
  const { named } = await gradeOf({
    atStart: () => Object.assign(program, { player: undefined }),
    shotPrompt,
    isOff: (row, column) => RIGHT.isOff(row, column) || (program.player === 2 && row === 0),
  });
  expect(named).toEqual(["shot-off-board"]);
});

test.each([
  [(row) => row === 4, { "ship-off-board": 4 }],
  [(_, column) => column === 0, { "ship-off-board": 4, "shot-off-board": 4 }],
])(
  "ships are rejected in row 4, and shots cost more only at another edge (%#)",
  async (isBad, lost) => {
    const program = { isFiring: false };
    const isWrong = (row, column) => (program.isFiring ? isBad(row, column) : row === 4);
    const result = await gradeOf({
      atStart: () => Object.assign(program, { isFiring: false }),
      afterHiding: (_, player) => Object.assign(program, { isFiring: player === 2 }),
      isOff: (row, column) => RIGHT.isOff(row, column) || isWrong(row, column),
    });
    expect(result.lost).toEqual(lost);
    expect(result.report).toContain("A good shot is rejected");
  },
);

test("a good move that is rejected in the program's own words for a used cell is charged as that", async () => {
  const { lost } = await gradeOf({ ...FAULTS["takes 0 0 as used"].parts, duplicate: "Taken" });
  expect(lost).toEqual({ "ship-duplicate": 4, "shot-repeated": 4, wording: 9 });
});

test("a win in new words keeps its points, for review, if the program crashes after it", async () => {
  const { parts } = FAULTS["crashes in the final boards"];
  const { lost, review } = await gradeOf({ ...parts, win: () => "That was the last one" });
  expect([lost.win, review]).toEqual([undefined, 'For the win it prints "That was the last one".']);
});

describe("where a game leaves its course", () => {
  const namesOf = ({ grade }) =>
    grade.faults.filter(({ criterion }) => criterion !== "wording").map(({ name }) => name);

  test("under one prompt for both players, the next history shows who fired", async () => {
    const result = await gradeOf({
      ...FAULTS["a hit fires again"].parts,
      shotPrompt: () => "Fire:",
    });
    expect(namesOf(result)).toContain("sameShooter");
    expect(result.report).toMatch(/The turn does not pass.*The board after that later move/s);
  });

  test("without a message, the sign on the board shows that a hit was taken for a miss", async () => {
    const result = await gradeOf({ hit: () => "", miss: () => "", target: (player) => player });
    expect(result.report).toMatch(/A hit is taken for a miss.*The board after that shot/s);
  });

  test("a program that ends by itself after a shot has ended the game early", async () => {
    function afterShot() {
      throw stop("ends");
    }
    expect(namesOf(await gradeOf({ afterShot }))).toEqual(["earlyEnd"]);
  });

  test("a wrong result is for review if what it hid could raise the mark, or is in new words", async () => {
    const ownFleet = FAULTS["each fires at their own fleet"].parts;
    for (const parts of [
      { features: [], blankLines: 0, takenByShip: "", showsFleet: false },
      { hit: () => "", miss: () => "" },
    ]) {
      const { review } = await gradeOf({ ...ownFleet, ...parts });
      expect(review).toContain("kept the grader from following the game");
    }
  });

  test("messages and boards disagree only if a game went on after a wrong result", async () => {
    const draw = (rows) => RIGHT.draw(rows).replaceAll("O", "-");
    const reviewWith = async (name) => (await gradeOf({ ...FAULTS[name].parts, draw })).review;
    expect(await reviewWith("a hit is called a miss")).toContain("disagree");
    expect(await reviewWith("each fires at their own fleet")).not.toContain("disagree");
  });

  test("points that no game showed are for review, also if every game kept its course", async () => {
    const { review } = await gradeOf({ shipPrompt: () => "" });
    expect(review).toBe("The test games did not show all that earns points.");
  });
});

test.each([
  [{ hitsToWin: 2 }, 89],
  [{ hitsToWin: 4, win: () => "Bravo!", final: "" }, 89],
  [{ hitsToWin: 4, win: () => "", final: "", finalBoards: () => [] }, 60],
  [{ hitsToWin: 1 }, 60],
  [{ hitsToWin: 4, afterBoard: (io, _, hits, who) => hits === 3 && io.say(RIGHT.win(who)) }, 60],
])(
  "an early end escapes the limit if it is announced, after hits and misses (%#)",
  async (parts, total) => {
    expect(await gradeOf(parts)).toMatchObject({ total, review: "" });
  },
);

describe("the empty rest of a line", () => {
  const atShots = ({ ship }) => !ship;
  const BY_LINES = readingLines(atShots);
  const namesIn = ({ grade }) => grade.faults.map(({ name, hint }) => [name, hint?.slice(0, 13)]);
  const crashing = (exception) =>
    readingLines(atShots, () => {
      throw stop("crash", `java.lang.${exception}`);
    });

  test.each([
    [{ invalid: "No such cell!", shotPrompt: (player) => `Player ${player}, fire:` }, 95],
    [{ invalid: "No such cell!", shotPrompt: () => "Fire:", promptEnd: " " }, 94],
    [{ complain: (io, _, text) => io.error(text) }, 96],
  ])("is one fault also in other words (%#)", async (parts, total) => {
    const result = await gradeOf({ ...BY_LINES, ...parts });
    expect(result, result.report).toMatchObject({ total, named: ["prompts"], review: "" });
  });

  test.each([
    'NumberFormatException: For input string: ""',
    "StringIndexOutOfBoundsException: String index out of range: 0",
    "ArrayIndexOutOfBoundsException: Index 1 out of bounds for length 1",
  ])("is the cause of the crash %s", async (exception) => {
    const result = await gradeOf(crashing(exception));
    expect(namesIn(result)).toEqual([["unreadShot", "After nextInt"]]);
    expectTrueReport(result);
  });

  test("is also found where only a second try reads it", async () => {
    const result = await gradeOf(readingLines(({ wasRejected }) => wasRejected));
    expect([result.total, namesIn(result)]).toEqual([97, [["strayRejection", "After nextInt"]]]);
  });

  test("is the cause if it costs the turn", async () => {
    const result = await gradeOf({ ...BY_LINES, costsTurn: () => true });
    expect(namesIn(result)).toContainEqual(["strayRejection", "After nextInt"]);
    expect(result.report).not.toMatch(/good ship is rejected|fires first/);
  });

  test("is not named without evidence", async () => {
    expect(namesIn(await gradeOf({ ...BY_LINES, mixesReads: false }))).toEqual([
      ["strayRejection", undefined],
    ]);
    expect(namesIn(await gradeOf(crashing("NullPointerException")))).toEqual([
      ["unreadShot", undefined],
    ]);
  });
});

describe("a program that counts from 1", () => {
  const FROM_ONE = countingFromOne();
  const EDGES = { "ship-off-board": 0, "shot-off-board": 0 };

  test("loses a slip for its labels, and its other faults have its own numbers", async () => {
    const draw = (rows) => RIGHT.draw(rows).replace(/\d/g, (digit) => Number(digit) + 1);
    const result = await gradeOf({ ...FROM_ONE, draw, takenByShip: "" });
    expect([result.lost, result.review]).toEqual([
      { ...EDGES, "ship-duplicate": 0, wording: 9 },
      "",
    ]);
    expect(result.report).toMatch(/A duplicate ship is not rejected.*time:\n1 2\n1 2\n/s);
    expectTrueReport(result);
  });

  test.each([
    [{ isOff: () => false }, 84],
    [{ invalid: "Nope", shipPrompt: () => "Next boat:" }, 82],
    [{ miss: (player, _, { row }) => `PLAYER ${player} MISSED in row ${row}!` }, 83],
  ])("is known without the homework's rejection or words (%#)", async (parts, total) => {
    expect(await gradeOf({ ...FROM_ONE, ...parts })).toMatchObject({ total, review: "" });
  });

  test("is known by its ships if it has no shots", async () => {
    const { grade } = await gradeOf({ ...FROM_ONE, ...FAULTS["no firing phase"].parts });
    expect(grade.faults.map(({ name }) => name)).toEqual(["fromOne", "noBattle", "fromOne"]);
  });

  test("has its boards read at the cells that it means", async () => {
    const silent = { hit: () => "", miss: () => "", target: (player) => player };
    const { grade } = await gradeOf({ ...FROM_ONE, ...silent });
    const { moves, board } = grade.faults.find(({ name }) => name === "hitAsMiss");
    expect([moves.length, board]).toEqual([11, "The board after that shot"]);
    expect(grade.faults.map(({ name }) => name)).not.toContain("history");
  });

  test.each([
    [({ ship }) => ship > 0, "the rows of its ships, the columns of its ships[;.]"],
    [({ ship }) => !ship, "the rows of its shots, the columns of its shots[;.]"],
    [(_, n) => n === 0, "the rows of its ships, the rows of its shots[;.]"],
  ])("only in part is for review (%#)", async (isFromOne, what) => {
    const { review, report } = await gradeOf(countingFromOne(isFromOne));
    expect(review).toMatch(new RegExp(`^It counts from 1 in part, .* takes 5 for ${what}`));
    expect(report).not.toContain("are counted from 1");
  });

  test("keeps the better mark, for review, if its own numbers suit it less", async () => {
    const readCell = (io) => RIGHT.readCell(io).map((n) => [-1, 1, 2, 3, 4, 0][n] ?? n);
    const rubric = { ...USUAL_RUBRIC, "ship-off-board": 900, "location-board": 900 };
    const { review } = await gradeOf({ readCell }, { rubric });
    expect(review).toContain("counts from 1 in part");
  });

  test("is not one that takes only 0", async () => {
    const { report, played } = await gradeOf({ isOff: (_, column) => column > 0 });
    expect(played.length).toBeGreaterThan(GAMES.length);
    expect(report).not.toContain("from 1");
  });

  test("costs no other program any more games", async () => {
    const { played } = await gradeOf({ hitsToWin: 6 });
    expect(played).toHaveLength(GAMES.length);
  });
});

test("a board of spaces shows that prompts in new words work, and shows a fault", async () => {
  const words = { shipPrompt: () => "Next boat?", shotPrompt: () => "Your move:" };
  const { parts } = VARIATIONS["spaces between bars"];
  const { lost, review } = await gradeOf({ ...parts, ...words, historyShip: "@" });
  expect([lost, review]).toEqual([{ "target-history": 0, wording: 6 }, ""]);
});

test("a typo hides no fault behind it", async () => {
  const { lost } = await gradeOf({ welcome: "Wellcome to Battleship!\n", takenByShot: "X" });
  expect(lost).toEqual({ "shot-repeated": 4, wording: 9 });
});

test("the wording points stop at 0", async () => {
  const rubric = { ...USUAL_RUBRIC, wording: 2 };
  expect((await gradeOf(VARIATIONS.typos.parts, { rubric })).lost).toEqual({ wording: 0 });
});

test("the limit for a program that cannot be played follows the rubric", async () => {
  const rubric = { ...USUAL_RUBRIC, wording: 110 };
  expect((await gradeOf(FAULTS["crashes on every miss"].parts, { rubric })).total).toBe(120);
});

test("a program that prints nothing gets nothing for what was not played", async () => {
  const { total, report } = await gradeOf({ main() {}, features: [] });
  expect([total, report]).toEqual([0, expect.stringContaining("the program had ended")]);
});

test("a report says when the program was waiting for input", async () => {
  const complain = (io) => io.next();
  expect((await gradeOf({ complain })).report).toContain("the program was waiting for input");
});
