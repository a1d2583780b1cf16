// What holds of the report on every planted fault and variation.
import { expect, test } from "vitest";
import { isMistake } from "../../../src/grader/common/gradingGames";
import { CRITERIA } from "../../../src/grader/common/rubric";
import { failureOf } from "../../../src/grader/judging/findings";
import { compare } from "../../../src/grader/reporting/comparison";
import { GAMES, gradeOf } from "../../support/grading";
import { play, RIGHT } from "../../support/student";
import { FAULTS, VARIATIONS } from "../marking/programs";

const pausing = VARIATIONS["a y between the players"].parts;
const PROGRAMS = {
  ...VARIATIONS,
  ...FAULTS,
  "a fault behind a pause": { parts: { ...pausing, ...FAULTS["no history"].parts } },
  "a fault in colour": { parts: { ...VARIATIONS.colours.parts, ...FAULTS["no validation"].parts } },
  "a lost turn under one prompt": { parts: { shotPrompt: () => "Fire:", costsTurn: () => true } },
  "no turns under one prompt": {
    parts: { shotPrompt: () => RIGHT.shotPrompt(2), nextPlayer: () => 1 },
  },
  "a late rejection": { parts: { complain: (io, say, text) => say(`${io.next()} ${text}`) } },
};

/** A quotation of a report, as the text that it shows. */
function unquoted(line) {
  const text = line.slice(1, -1).replaceAll("·", " ");
  return text.replace(/\\u\{(\w+)\}/g, (_, code) =>
    String.fromCodePoint(Number.parseInt(code, 16)),
  );
}

test.each(Object.entries(PROGRAMS))("%s", async (_, { parts }) => {
  const program = { ...RIGHT, ...parts };
  const { grade, report } = await gradeOf(parts);
  const printed = GAMES.flatMap((game) => play(program, game).outputs);
  const wholeLines = new Set(printed.flatMap((output) => output.split("\n")));

  for (const fault of grade.faults.filter(({ moves }) => moves)) {
    const { Expected, Actual, Board } = compare(fault);
    expect(Board ?? Actual, report).toBeDefined();
    if (Board) expect(fault.actual?.trim()).not.toBe(fault.expected.trim());
    else expect(Actual).not.toEqual(Expected);
    for (const line of Actual?.filter((line) => line.startsWith('"')) ?? []) {
      const isWhole =
        wholeLines.has(unquoted(line)) || line.endsWith('…"') || fault.name === "order";
      expect(isWhole, line).toBe(true);
    }
    if (fault.criterion === "wording" || fault.moves.length === 0) continue;

    // One crash is listed once, with the input of the first fault that has it.
    const listed = grade.faults.find(({ stop }) => isSameCrash(stop, fault.stop)) ?? fault;
    expect(report).toContain(`at a time:\n${listed.input}`);
    expect(replay(program, fault.input)).toContain(
      fault.isDescribed ? "" : (fault.actual ?? "").split("\n")[0],
    );
  }

  const headings = [...report.matchAll(/^Fault \d+ of \d+: (.*)/gm)].map(([, heading]) => heading);
  for (const { title } of Object.values(CRITERIA)) expect(headings).not.toContain(title);
  for (const [, ships] of report.matchAll(/Player \d's ships: (.*)/g)) {
    expect(ships).toMatch(/^([0-4] [0-4](, |$)){1,5}$/);
    expect(new Set(ships.split(", ")).size).toBe(ships.split(", ").length);
  }
});

function isSameCrash(first, second) {
  return first?.ending === "crash" && failureOf(first) === failureOf(second);
}

/** What the program prints, without its codes, if it gets just this input. */
function replay(program, input) {
  const moves = input
    .split("\n")
    .slice(0, -1)
    .map((text) => ({ text }));
  return play(program, { moves }, () => [])
    .outputs.join("")
    .replaceAll("\x1b[31m", "")
    .replaceAll("\x1b[0m", "");
}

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
