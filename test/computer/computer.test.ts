import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HABITS } from "../../bench/fleets.mjs";
import { createAim } from "../../src/computer/aim";
import { hideShips } from "../../src/computer/hide";
import { createOddsMaker } from "../../src/computer/odds";
import {
  CLASSIC,
  createBoard,
  fire,
  HOMEWORK,
  includesCell,
  isNear,
  isSunk,
  placeShip,
  reportShot,
  shipsAfloat,
} from "../../src/rules/board";
import { formatCellName, parseCellName, parseShip } from "../../src/rules/coordinates";
import { placeRandomShips } from "../../src/rules/dealing";
import { LEVELS } from "../../src/rules/game";
import { makeRules, SEA_BATTLE } from "../../src/rules/houseRules";
import { createRandom } from "../../src/rules/random";
import { cases } from "../support/cases";
import { CLASSIC_FLEET, cellNames } from "../support/fleets";
import { anyRules } from "../support/games";
import { lines, run } from "../support/program";

function randomBoard(rules, seed) {
  const board = createBoard(rules);
  placeRandomShips(board, createRandom(seed));
  return board;
}

/** Fails on a shot that is repeated or off the board, so it also cannot go on for ever. */
function sink(board, level, seed, revealed = []) {
  const aim = createAim(level, board.rules, createRandom(seed, "computer aim"), revealed);
  const reports = [];
  while (shipsAfloat(board) > 0) {
    const cell = aim(reports);
    expect(["hit", "miss"]).toContain(fire(board, cell));
    reports.push(reportShot(board, cell));
  }
  return reports;
}

/** Mean shots for the classic fleets that `fleetOf` makes from a Random. */
function strength(level, fleetOf, games, revealed = []) {
  const all = Array.from({ length: games }, (_, seed) =>
    sink({ rules: CLASSIC, ships: fleetOf(createRandom(seed)), shots: [] }, level, seed, revealed),
  );
  return all.flat().length / games;
}

const againstUniform = {};
function uniformStrength(level) {
  againstUniform[level] ??= strength(level, HABITS.Uniform, cases(24).numRuns);
  return againstUniform[level];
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
      fc.property(fc.nat(), anyRules, (seed, rules) => {
        const board = randomBoard(rules, seed);
        const hits = sink(board, level, seed).filter(({ hit }) => hit);
        expect(hits).toHaveLength(board.ships.flat().length);
      }),
      cases(4),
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
      cases(3),
    );
  });
});

test.each(["normal", "hard"])("%s plays like easy against one-cell ships", (level) => {
  const shots = (name) => sink(randomBoard(HOMEWORK, 1), name, 1);
  expect(shots(level)).toEqual(shots("easy"));
});

test.each(LEVELS.slice(1))("with --apart, %s never fires beside a wreck", (level) => {
  for (const seed of [1, 2, 3]) {
    const board = randomBoard(makeRules(SEA_BATTLE), seed);
    sink(board, level, seed);
    const wasted = board.shots.filter((cell, turn) => {
      const before = { ...board, shots: board.shots.slice(0, turn) };
      const wrecks = board.ships.filter((ship) => isSunk(before, ship)).flat();
      return isNear(wrecks, cell) && !includesCell(wrecks, cell);
    });
    expect(wasted).toEqual([]);
  }
});

describe("the expert", () => {
  test.each([
    ["Every ship along an edge", 36],
    ["All in one 5x5 corner", 36],
    ["Stacked: A1 to E1, all across", 36],
    ["All within three of one side", 42],
    ["Apart, the three smallest along an edge", 47],
  ])("sees through: %s", (habit, most) => {
    expect(strength("expert", HABITS[habit], cases(6).numRuns)).toBeLessThan(most);
  });

  test("learns a habit, and a fleet that is placed again", () => {
    const edges = HABITS["Every ship along an edge"];
    const seen = [100, 101].map((seed) => edges(createRandom(seed)));
    expect(strength("expert", edges, 6, seen)).toBeLessThan(strength("expert", edges, 6) - 1);
    const same = HABITS.Uniform(createRandom(7));
    expect(strength("expert", () => same, 3, [same, same])).toBeLessThan(25);
  });

  test("hides better than chance", () => {
    const hidden = strength("hard", (random) => hideShips(CLASSIC, random), cases(24).numRuns);
    expect(hidden).toBeGreaterThan(uniformStrength("hard") + 2);
  });
});

test.each(LEVELS.slice(1))("%s follows a line of hits, and returns to a stray hit", (level) => {
  const next = (text) =>
    formatCellName(createAim(level, CLASSIC, createRandom(1))(reportsOf(text)));
  expect(next("E5! E4 E6!")).toBe("E7");
  expect(["D4", "F4", "E3"]).toContain(next("E4! E5! E6!4"));
});

test("each level is far stronger than the one below", () => {
  const [easy, normal, hard] = LEVELS.slice(0, 3).map(uniformStrength);
  expect(easy).toBeGreaterThan(93);
  expect(normal).toBeLessThan(60);
  expect(hard).toBeLessThan(47);
});

test("the odds place a sunk ship, and know that an unsunk one goes on", () => {
  const rules = { ...CLASSIC, rows: 1, columns: 6, fleet: [{ length: 3 }, { length: 2 }] };
  const { struck } = createOddsMaker(rules)(reportsOf("A3! A4! A5!1"));
  expect(struck).toEqual([1, 1, 1, 1, 1, 0]);
});

test("a placement counts for less where other ships are likely", () => {
  const rules = { ...CLASSIC, rows: 1, columns: 6, fleet: [{ length: 3 }, { length: 2 }] };
  // One of the short ship's five placements has the first cell. Of the 6 real fleets, 2 do.
  expect(createOddsMaker(rules)([]).hidden[1][0]).toBeCloseTo(2 / 6, 1);
});

test("hard's rounding is as released, since it settles exact ties", () => {
  const ships = HABITS["None on an edge"](createRandom(5));
  const board = { rules: CLASSIC, ships, shots: [] };
  const aim = createAim("hard", CLASSIC, createRandom(5));
  const reports = [];
  while (reports.length < 43) {
    const cell = aim(reports);
    fire(board, cell);
    reports.push(reportShot(board, cell));
  }
  const [, , cruiser] = createOddsMaker(CLASSIC)(reports).hidden;
  expect(cruiser.reduce((sum, chance) => sum + chance) / 3).toBe(0.5000000000000001);
});

test("until its first hit, hard keeps to one colour of the chequerboard", () => {
  for (const seed of [1, 2, 3]) {
    const aim = createAim("hard", CLASSIC, createRandom(seed));
    const misses = [];
    while (misses.length < 20) misses.push({ cell: aim(misses), hit: false, sunk: undefined });
    expect(new Set(misses.map(({ cell }) => (cell.row + cell.column) % 2)).size).toBe(1);
  }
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
