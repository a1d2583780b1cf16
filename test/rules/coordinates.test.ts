import { expect, test } from "vitest";
import { CLASSIC, HOMEWORK, mapCells } from "../../src/rules/board";
import {
  formatCell,
  formatCellName,
  parseCell,
  parseShip,
  parseTypedCells,
} from "../../src/rules/coordinates";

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

test.each(["B7", "B 7", "b-7", "B,7", "7B", "7 b", "(B7)", "[b, 7]", "B:7", "b07", "Ｂ７", "B7."])(
  "%j is B7",
  (text) => expect(parseCell(CLASSIC, text)).toEqual({ row: 1, column: 6 }),
);

test.each([
  [HOMEWORK, "23", "2 3"],
  [HOMEWORK, "2-3", "2 3"],
  [HOMEWORK, "0 1 2 3", "0 1|2 3"],
  [HOMEWORK, "01, 23", "0 1|2 3"],
  [HOMEWORK, "1 2 3", ""],
  [CLASSIC, "a1 b 2, c-10", "A1|B2|C10"],
  [CLASSIC, "a1 b", ""],
])("typed cells (%#): %j", (rules, text, cells) => {
  const typed = parseTypedCells(rules, text).map((cell) => formatCell(rules, cell));
  expect(typed.join("|")).toBe(cells);
});

test.each(["", "B", "B0", "B7 down", "B7 B8", "BB7", "1 2"])("%j is no cell name", (text) => {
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
  ["B2 horizontal", "B2 B3 B4"],
  ["B2 vertically", "B2 C2 D2"],
  ["b 2 right", "B2 B3 B4"],
  ["B4 left", "B2 B3 B4"],
  ["D2 up", "B2 C2 D2"],
  ["B2h", "B2 B3 B4"],
  ["2Bv", "B2 C2 D2"],
  ["down B2", "B2 C2 D2"],
  ["B2-B4", "B2 B3 B4"],
  ["B2 – B4", "B2 B3 B4"],
  ["B2-4", "B2 B3 B4"],
  ["B2B4", "B2 B3 B4"],
  ["from B2 to B4", "B2 B3 B4"],
  ["(B,2) south", "B2 C2 D2"],
  ["Ｂ２　ｄｏｗｎ", "B2 C2 D2"],
  ["B2 constructor", undefined],
  ["B2 down please", undefined],
])("the ship %j is %s", (text, cells) => {
  expect(parseShip(CLASSIC, text, 3)?.map(formatCellName).join(" ")).toBe(cells);
});
