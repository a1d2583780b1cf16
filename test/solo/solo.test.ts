import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { count, lines, run } from "../support/program";
import { AGAIN, KEY, play, typed } from "../support/terminal";

// From the build, as another program would take them.
const { printGrid, won } = createRequire(import.meta.url)("../..");

const ROW = "Enter row (-1 to quit):";
const EVERY_CELL = Array.from({ length: 20 }, (_, n) => `${Math.floor(n / 5)} ${n % 5}`);

test("printGrid draws hits and misses in the hot-seat format", () => {
  expect(printGrid([[0, 1, -1]])).toBe("  0 1 2 \n0 - X O \n");
});

test("won needs a hit on every ship cell, and nothing else", () => {
  const ships = [[1, 0, 1]];
  expect(won([[1, -1, 0]], ships)).toBe(false);
  expect(won([[1, 0, -1]], ships)).toBe(false);
  expect(won([[1, -1, 1]], ships)).toBe(true);
});

test("the textbook's guesses give the textbook's results", () => {
  const { stdout } = run(["solo", "--demo"], "1 0 2 0 1 1 1 2 1 3 2 3 0 3");
  expect(stdout.match(/^(Hit!|Miss)$/gm).join(" ")).toBe("Hit! Miss Hit! Miss Hit! Hit! Hit!");
  expect(stdout).toMatch(/\nCongratulations! You won!\n$/);
});

test("a seed repeats a layout of five cells", () => {
  const sweep = (seed) => run(["solo", "--seed", seed], lines(EVERY_CELL)).stdout;
  expect(count(sweep("1"), "Hit!")).toBe(5);
  expect(sweep("1")).toBe(sweep("1"));
  expect(sweep("1")).not.toBe(sweep("2"));
});

test.each(["-1", "4", "99999999999999999999"])("row %s quits without a column", (row) => {
  const { status, stdout, stderr } = run(["solo"], lines(row));
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).not.toContain("column");
});

test("input that ends early exits 1", () => {
  expect(run(["solo"], "1\n")).toMatchObject({
    status: 1,
    stderr: "battleship: input ended while waiting for the player to enter a column\n",
  });
});

test("on a terminal, by numbers and by arrows", async () => {
  const game = play(["solo", "--demo"]);
  await game.asks(ROW);
  game.type(`1\r${KEY.right}`);
  await game.asks("Enter column:", "1");
  expect(game.rows()).toContain("1-[-]---");
  game.type(`\r${KEY.left}`);
  await game.asks(ROW, "1 0");
  game.type(typed("", "1 0"));
  await game.sees("You already guessed there.");
  expect(game.screen()).toContain("Guesses: 2, hits: 2 of 5");
  game.type(typed("0 3", "1 3", "2", "9", "3"));
  await game.sees(AGAIN);
  expect(game.screen()).toContain("You win!");
  expect(game.rows()).toContain("1XX-X-");
  expect(game.screen()).toContain("Congratulations! You won!");
  game.type(typed("y"));
  await game.sees("Guesses: 0, hits: 0 of 5");
});

test("on a terminal, 23 is a cell, a pair off the board is explained, and a lone row quits", async () => {
  const game = play(["solo", "--demo"]);
  await game.asks(ROW);
  game.type(typed("23", "4 2"));
  await game.sees('"4 2": off the edge; rows are 0 to 3, columns 0 to 4.');
  expect(game.screen()).toContain("2 3: Hit!");
  game.type(typed("4"));
  expect(await game.exit).toBe(0);
  expect(game.screen()).toContain("A row outside 0 to 3 quits.");
  expect(game.rows()).toEqual(["0---@-", "1@@-@-", "2---X-", "3-----"]);
});

test("on a terminal, 113 is rejected as 17 is, and a ship looks sunk once it is", async () => {
  const game = play(["solo", "--demo"]);
  await game.asks(ROW);
  game.type(typed("10", "113"));
  await game.sees('"113": off the edge');
  expect(game.screen()).toMatch(/== ===\n.*That cell is not on the board/s);
  game.type(typed("11"));
  await game.sees("xx ===");
  expect(run(["solo", "--demo"], "113\n")).toMatchObject({
    status: 0,
    stdout: expect.not.stringContaining("not on"),
  });
});

describe("on a terminal, a guess lands where it is aimed", () => {
  test.each([
    ["after a pair that is off the board", ["2 9", "03"], "0 3: Hit!"],
    ["with a whole cell in place of the column", ["2", "11"], "1 1: Hit!"],
    [
      "with a cell and then a column that are both off the board",
      ["2", "2 9", "7", "3"],
      "2 3: Hit!",
    ],
    ["after Esc has taken back the row", ["2", `${KEY.esc}1`, "0"], "1 0: Hit!"],
  ])("%s", async (_, answers, news) => {
    const game = play(["solo", "--demo"]);
    await game.asks(ROW);
    game.type(typed(answers));
    await game.sees("Guesses: 1,");
    expect(game.screen()).toContain(news);
  });

  test("a pair that is off the board leaves no row behind", async () => {
    const game = play(["solo", "--demo"]);
    await game.asks(ROW);
    game.type(typed("2 9"));
    await game.sees('"2 9": off the edge');
    expect(game.lastLine()).toBe(`${ROW} >`);
  });

  test("with a click in another row than the one that was given", async () => {
    const game = play(["solo", "--demo"]);
    await game.asks(ROW);
    game.type(typed("2"));
    await game.sees("Esc goes back");
    game.click(game.placeOf("0", "3"));
    await game.asks("Enter column:", "0 3");
    game.click(game.placeOf("0", "3"));
    await game.sees("0 3: Hit!");
  });
});
