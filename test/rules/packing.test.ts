// A rule that is added to the one check of a ship's place binds every dealt fleet.
import { expect, test, vi } from "vitest";
import { CLASSIC, createBoard } from "../../src/rules/board";
import { createRandom } from "../../src/rules/random";

const isOnEdge = ({ row, column }) => row % 6 === 0 || column % 6 === 0;

vi.resetModules();
vi.doMock("../../src/rules/board", async (load) => {
  const board = await load();
  const refusePlace = (rules, others, ship) =>
    ship.some(isOnEdge) ? { reason: "on-an-edge" } : board.refusePlace(rules, others, ship);
  return { ...board, refusePlace };
});
const { hasRoom, packShips } = await import("../../src/rules/packing");
// Other test files run in this process too, and must get the real rules.
vi.doUnmock("../../src/rules/board");
vi.resetModules();

const boardFor = (lengths) =>
  createBoard({ ...CLASSIC, rows: 7, columns: 7, fleet: lengths.map((length) => ({ length })) });

test("under a trial rule, no ship on an edge, a crowded board is packed by that rule", () => {
  const cells = packShips(boardFor([5, 5, 5, 4, 4]), createRandom(1)).flat();
  expect([cells.length, cells.filter(isOnEdge)]).toEqual([23, []]);
  expect(hasRoom(boardFor([6]))).toBe(false);
});
