import { expect, test } from "vitest";
import { CLASSIC, HOMEWORK, mapCells } from "../src/board";
import { formatCell, formatCellName, parseCell, parseShip } from "../src/coordinates";

test.each([HOMEWORK, CLASSIC])("every cell's text reads back as that cell", (rules) => {
  const cells = mapCells(rules, (cell) => cell).flat();
  expect(cells.map((cell) => parseCell(rules, formatCell(rules, cell)))).toEqual(cells);
});

test.each(["1 2", " +1\t02 ", "1,2", "(1, 2)", "1;2 # aim"])("%j is row 1, column 2", (text) => {
  expect(parseCell(HOMEWORK, text)).toEqual({ row: 1, column: 2 });
});

test.each(["", "1", "12", "1 2 3", "1.5 2", "0x1 2", "1e0 2", "B2"])("%j is no pair", (text) => {
  expect(parseCell(HOMEWORK, text)).toBeUndefined();
});

test.each(["", "B", "B0", "7B", "B7 B8", "BB7", "1 2"])("%j is no cell name", (text) => {
  expect(parseCell(CLASSIC, text)).toBeUndefined();
});

test.each([
  ["B2 across", "B2 B3 B4"],
  ["b2 H", "B2 B3 B4"],
  ["B2 DOWN", "B2 C2 D2"],
  ["b2 v", "B2 C2 D2"],
  ["B2 B4", "B2 B3 B4"],
  ["d10, b10", "B10 C10 D10"],
  ["B2", undefined],
  ["B2 D4", undefined],
  ["B2 up", undefined],
  ["B2 down please", undefined],
])("the ship %j is %s", (text, cells) => {
  expect(parseShip(CLASSIC, text, 3)?.map(formatCellName).join(" ")).toBe(cells);
});
