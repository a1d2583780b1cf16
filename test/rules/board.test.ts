import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { printBattleShip } from "../../src/printBattleShip";
import {
  CLASSIC,
  createBoard,
  fire,
  HOMEWORK,
  locationBoard,
  placeShip,
  reportShot,
  shipFrom,
  shipsAfloat,
  targetHistory,
} from "../../src/rules/board";
import { placeRandomShips } from "../../src/rules/dealing";
import { createRandom } from "../../src/rules/random";

const at = (row, column) => ({ row, column });

describe("placing", () => {
  test.each([at(-1, 0), at(0, -1), at(5, 0), at(0, 5), at(Infinity, 0)])("%o is off", (cell) => {
    const board = createBoard(HOMEWORK);
    expect(placeShip(board, [cell])).toBe("off-board");
    expect(fire(board, cell)).toBe("off-board");
    expect(board).toEqual(createBoard(HOMEWORK));
  });

  test("ships may touch, but not overlap, overhang or be of another length", () => {
    const board = createBoard(CLASSIC);
    expect(placeShip(board, shipFrom(at(0, 6), "across", 5))).toBe("off-board");
    expect(placeShip(board, shipFrom(at(0, 0), "across", 4))).toBe("wrong-length");
    expect(placeShip(board, shipFrom(at(0, 5), "across", 5))).toBe("placed");
    expect(placeShip(board, shipFrom(at(0, 9), "down", 4))).toBe("overlap");
    expect(placeShip(board, shipFrom(at(1, 9), "down", 4))).toBe("placed");
    expect(board.ships).toHaveLength(2);
  });

  test("a random fleet is legal, and keeps the ships placed before it", () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(HOMEWORK, CLASSIC), (seed, rules) => {
        const board = createBoard(rules);
        const first = shipFrom(at(0, 0), "down", rules.fleet[0].length);
        placeShip(board, first);
        placeRandomShips(board, createRandom(seed));
        expect(board.ships[0]).toEqual(first);
        expect(board.ships.map(({ length }) => length)).toEqual(rules.fleet.map((s) => s.length));
        const shown = printBattleShip(locationBoard(board)).match(/@/g);
        expect(shown).toHaveLength(board.ships.flat().length);
      }),
    );
  });

  test("every legal random fleet is as likely as any other", () => {
    // On 2x3, two dominoes lie in 22 ways. Redrawing only the second would make some twice as common.
    const rules = { rows: 2, columns: 3, lettered: false, fleet: [{ length: 2 }, { length: 2 }] };
    const random = createRandom(1);
    const counts = new Map();
    for (let draw = 0; draw < 22_000; draw++) {
      const board = createBoard(rules);
      placeRandomShips(board, random);
      const key = JSON.stringify(board.ships);
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(22);
    for (const times of counts.values()) expect(Math.abs(times - 1000)).toBeLessThan(120);
  });
});

test("a shot is marked on both boards, and the last hit on a ship sinks it", () => {
  const board = createBoard({ ...HOMEWORK, rows: 2, columns: 3, fleet: [{ length: 2 }] });
  placeShip(board, shipFrom(at(0, 0), "across", 2));
  expect([at(0, 0), at(1, 2), at(0, 0), at(1, 2)].map((cell) => fire(board, cell))).toEqual([
    "hit",
    "miss",
    "already-fired",
    "already-fired",
  ]);
  expect(printBattleShip(locationBoard(board))).toBe("  0 1 2 \n0 X @ - \n1 - - O \n");
  expect(printBattleShip(targetHistory(board), true)).toBe("  1 2 3 \nA X - - \nB - - O \n");
  expect(reportShot(board, at(0, 0))).toEqual({ cell: at(0, 0), hit: true, sunk: undefined });
  expect(shipsAfloat(board)).toBe(1);
  fire(board, at(0, 1));
  expect(reportShot(board, at(0, 1)).sunk).toBe(0);
  expect(shipsAfloat(board)).toBe(0);
});

test("a seed repeats its sequence, and differs by purpose and in its high bits", () => {
  const draw = (...args) => {
    const random = createRandom(...args);
    return Array.from({ length: 8 }, () => random(1000)).join();
  };
  expect(draw(7)).toBe(draw(7));
  const others = [draw(8), draw(7 + 2 ** 32), draw(7, "computer fleet"), draw(7, "computer aim")];
  expect(new Set([draw(7), ...others, draw(), draw()]).size).toBe(7);
});
