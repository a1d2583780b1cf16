// Text from outside, long and made to trip a pattern. None of this is timed:
// a reader that is not linear would need minutes for it.
import { expect, test } from "vitest";
import { parseOptions } from "../src/options/parse";
import { parseShip, parseTypedCells, splitWords } from "../src/rules/coordinates";
import { parseSave } from "../src/saves/format";
import { splitSequences } from "../src/terminal/device/keys";
import { sample } from "./support/program";

const FILLERS = [
  " ",
  "\n",
  " \n",
  "\u00a0",
  "1",
  "0",
  "a",
  "a1",
  "1 ",
  "111,",
  ",",
  ":",
  "-",
  "\x1b[",
];
const long = (filler) => filler.repeat(300_000 / filler.length);

test.each(FILLERS)("a long run of %j is refused by every reader", (filler) => {
  const text = long(filler);
  const save = sample("homework-placing");
  for (const line of ["options", "names", "score", "draws", "ship 1"]) {
    expect(parseSave(save.replace(line, `${line} x${text}?`))).toBeTypeOf("string");
  }
  expect(parseSave(`x${text}x`)).toBe("it is not a saved game");
  for (const start of ["", "a", "a1 "]) {
    const line = `${start}${text}? ?`;
    expect(parseShip({ lettered: true }, line, 2)).toBeUndefined();
    expect([true, false].flatMap((lettered) => parseTypedCells({ lettered }, line))).toEqual([]);
  }
  expect(splitWords(`${text} x`).at(-1)).toBe("x");
  expect(splitSequences(`${text}\r`).rest).toBe("");
  for (const args of [
    ["--fleet"],
    ["--seed"],
    ["check", "x", "--timeout"],
    ["serve", "--host"],
    ["join"],
  ]) {
    expect(() => parseOptions([...args, `1${text}?`])).toThrow("See 'battleship --help'");
  }
});
