import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  CLASSIC,
  createBoard,
  fire,
  HOMEWORK,
  placeRandomShips,
  placeShip,
  reportShot,
  shipsAfloat,
} from "../src/board";
import { createAim } from "../src/computer";
import { formatCellName, parseCellName, parseShip } from "../src/coordinates";
import { createOddsMaker } from "../src/odds";
import { createRandom } from "../src/random";
import { CLASSIC_FLEET, cellNames } from "./support/fleets";
import { lines, run } from "./support/program";

const LEVELS = ["easy", "normal", "hard"];

function randomBoard(rules, seed) {
  const board = createBoard(rules);
  placeRandomShips(board, createRandom(seed));
  return board;
}

/** Fails on a shot that is repeated or off the board, so it also cannot go on for ever. */
function sink(board, level, seed) {
  const aim = createAim(level, board.rules, createRandom(seed, "computer aim"));
  const reports = [];
  while (shipsAfloat(board) > 0) {
    const cell = aim(reports);
    expect(["hit", "miss"]).toContain(fire(board, cell));
    reports.push(reportShot(board, cell));
  }
  return reports;
}

/** `B2` is a miss, `B2!` a hit, and `B2!4` sinks the fleet's ship 4. */
function reportsOf(text) {
  return text.split(" ").map((word) => {
    const [name, sunk] = word.split("!");
    return { cell: parseCellName(name), hit: sunk !== undefined, sunk: sunk ? +sunk : undefined };
  });
}

describe.each(LEVELS)("%s", (level) => {
  test("never repeats a shot, and ends every game", () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(CLASSIC, HOMEWORK), (seed, rules) => {
        const board = randomBoard(rules, seed);
        const hits = sink(board, level, seed).filter(({ hit }) => hit);
        expect(hits).toHaveLength(board.ships.flat().length);
      }),
      { numRuns: 40 },
    );
  });

  test("sinks a fleet that is packed into a corner", () => {
    const board = createBoard(CLASSIC);
    for (const [index, text] of CLASSIC_FLEET.entries()) {
      placeShip(board, parseShip(CLASSIC, text, CLASSIC.fleet[index].length));
    }
    expect(sink(board, level, 1).filter(({ sunk }) => sunk !== undefined)).toHaveLength(5);
  });

  test("fires the same shots at two fleets until their results differ", () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(), (seed, fleet) => {
        const [a, b] = [fleet, fleet + 1].map((n) => sink(randomBoard(CLASSIC, n), level, seed));
        const split = a.findIndex(({ hit, sunk }, n) => hit !== b[n].hit || sunk !== b[n].sunk);
        const cells = (reports) => reports.slice(0, split + 1).map(({ cell }) => cell);
        expect(cells(a)).toEqual(cells(b));
      }),
      { numRuns: 10 },
    );
  });

  test("plays like easy against one-cell ships", () => {
    const shots = (name) => sink(randomBoard(HOMEWORK, 1), name, 1);
    expect(shots(level)).toEqual(shots("easy"));
  });
});

test.each(["normal", "hard"])("%s follows a line of hits, and returns to a stray hit", (level) => {
  const next = (text) =>
    formatCellName(createAim(level, CLASSIC, createRandom(1))(reportsOf(text)));
  expect(next("E5! E4 E6!")).toBe("E7");
  expect(["D4", "F4", "E3"]).toContain(next("E4! E5! E6!4"));
});

test("each level is far stronger than the one below", () => {
  const [easy, normal, hard] = LEVELS.map((level) => {
    const games = Array.from({ length: 100 }, (_, n) => sink(randomBoard(CLASSIC, n), level, n));
    return games.flat().length / games.length;
  });
  expect(easy).toBeGreaterThan(93);
  expect(normal).toBeLessThan(60);
  expect(hard).toBeLessThan(47);
});

test("the odds place a sunk ship, and know that an unsunk one goes on", () => {
  const rules = { ...CLASSIC, rows: 1, columns: 6, fleet: [{ length: 3 }, { length: 2 }] };
  const { struck } = createOddsMaker(rules)(reportsOf("A3! A4! A5!1"));
  expect(struck).toEqual([1, 1, 1, 1, 1, 0]);
});

describe("on a pipe", () => {
  const game = (fleet, ...args) =>
    run(["--classic", "--computer", "hard", ...args], lines(fleet, cellNames("ABCDEFGHIJ", 10)));
  const shotsOf = ({ stdout }) => stdout.match(/(?<=PLAYER 2 FIRES AT )\w+/g);

  test.each([[], ["--salvo"]])("its fleet is secret until the end (%#)", (...args) => {
    const result = game(CLASSIC_FLEET, "--seed", "4", ...args);
    expect([result.status, result.stderr]).toEqual([0, ""]);
    const [during, after] = result.stdout.split("\n".repeat(100))[1].split("Final boards:");
    expect(during).not.toMatch(/@|Player 2, enter|PLAYER 2, ENTER/);
    expect(after).toContain("@");
    const announced = during.match(/FIRES AT \w+\.\nPLAYER 2 (HIT|MISSED)/g);
    expect(announced).toHaveLength(shotsOf(result).length);
  });

  test("a seed fixes its aim however the fleet was placed, and no seed varies it", () => {
    const seeded = (fleet) => shotsOf(game(fleet, "--seed", "4"));
    expect(seeded(["random"])[0]).toBe(seeded(CLASSIC_FLEET)[0]);
    expect(seeded(CLASSIC_FLEET)).toEqual(seeded(CLASSIC_FLEET));
    expect(game(CLASSIC_FLEET).stdout).not.toBe(game(CLASSIC_FLEET).stdout);
  });
});
