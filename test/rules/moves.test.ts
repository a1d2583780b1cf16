// The library's moves, given whatever a careless program might give them.
import fc from "fast-check";
import { expect, test } from "vitest";
import { allCells, HOMEWORK, includesCell, isLegalFleet, shipFrom } from "../../src/rules/board";
import { addShip, createGame, fireShot, SEATS, turnOf, undoShips } from "../../src/rules/game";
import { makeRules } from "../../src/rules/houseRules";
import { dealtGame } from "../support/games";

const odd = fc.constantFrom(-1, 0.5, 1.5, 5, Number.NaN, Infinity, "1", undefined, null);
const number = fc.oneof({ arbitrary: fc.nat(4), weight: 5 }, { arbitrary: odd, weight: 1 });
const cell = fc.record({ row: number, column: number });
const seat = fc.constantFrom(...SEATS);
const line = fc.tuple(cell, fc.constantFrom("across", "down"), fc.nat(3));
const ship = fc.oneof(
  line.map((parts) => shipFrom(...parts)),
  fc.array(cell, { maxLength: 2 }),
);
const call = fc.oneof(
  fc.record({ kind: fc.constant("add"), seat, ship }),
  fc.record({ kind: fc.constant("fire"), cell }),
  fc.record({ kind: fc.constant("undo"), seat, count: fc.oneof(fc.nat(2), odd) }),
);

/** Makes the call, and checks that a move which was taken is one. False if it was refused. */
function make(game, before, { kind, seat, ship, cell, count }) {
  const cells = allCells(game.rules);
  if (kind === "add") {
    if (addShip(game, seat, ship) !== "placed") return false;
    const fleet = game.rules.fleet.slice(0, before.fleets[seat].length + 1);
    expect(isLegalFleet({ ...game.rules, fleet }, [...before.fleets[seat], ship])).toBe(true);
    expect(ship.filter((each) => !includesCell(cells, each))).toEqual([]);
  } else if (kind === "fire") {
    if (typeof fireShot(game, cell) === "string") return false;
    expect(includesCell(cells, cell)).toBe(true);
    expect(game.shots).toMatchObject([...before.shots, { by: turnOf(before).shooter, cell }]);
  } else {
    if (!undoShips(game, seat, count)) return false;
    expect(game.fleets[seat].length).toBeLessThan(before.fleets[seat].length);
    expect(before.shots).toEqual([]);
  }
  return true;
}

test("any call is a legal move, or changes nothing", () => {
  const rules = fc.constantFrom(HOMEWORK, makeRules({ size: 5, fleet: [2, 1], apart: true }));
  const calls = fc.array(call, { minLength: 20, maxLength: 40 });
  const taken = new Set();
  fc.assert(
    fc.property(rules, fc.boolean(), calls, (rules, isDealt, calls) => {
      const game = isDealt ? dealtGame(rules, 1) : createGame(rules, { seed: 1 });
      for (const each of calls) {
        const before = structuredClone(game);
        if (make(game, before, each)) taken.add(each.kind);
        else expect(game).toEqual(before);
      }
    }),
  );
  expect(taken).toEqual(new Set(["add", "fire", "undo"]));
});

test("a whole fleet takes no empty ship, and half a row is off the board", () => {
  const game = dealtGame(HOMEWORK, 1);
  expect(addShip(game, 1, [])).toBe("wrong-length");
  expect(fireShot(game, { row: 0.5, column: 0 })).toBe("off-board");
});

test("a game that the computer won in one turn cannot be undone", () => {
  const game = dealtGame(makeRules({ again: true }), 1, { 1: {}, 2: { computer: "easy" } });
  game.first = 2;
  for (const [cell] of game.fleets[1]) fireShot(game, cell);
  expect([undoShips(game, 1), game.shots.length]).toEqual([false, 5]);
});
