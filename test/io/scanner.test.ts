import fc from "fast-check";
import { expect, test } from "vitest";
import { Failure } from "../../src/io/failure";
import { createScanner } from "../../src/io/scanner";
import { cases } from "../support/cases";
import { cutAnywhere } from "../support/chunks";

const MIB = 1024 * 1024;
const pair = (scanner) => scanner.pair(["undo", "random"]);

async function answersOf(chunks, ask = pair) {
  const rest = chunks.map((chunk) => Buffer.from(chunk));
  const scanner = createScanner(() => rest.shift());
  const answers = [];
  for (let answer = await ask(scanner); answer !== undefined; answer = await ask(scanner)) {
    answers.push(answer);
  }
  return answers;
}

test.each([
  ["1\n\n2 3\n4", ["1 2", "3 4"]],
  ["1 2# 9 9\r3 4 #\n", ["1 2", "3 4"]],
  ["1 x 3 4\n0 0", ["1 x", "0 0"]],
  ["1\nMy game 2\n0 0", ["1 my", "0 0"]],
  ["1 2 oops 3 4\n0 0", ["1 2", "oops", "0 0"]],
  ["0 0 UNDO undo 1 1 random\n2 2", ["0 0", "undo", "undo", "1 1", "random", "2 2"]],
  ["Random game 7\n0 0", ["random game", "0 0"]],
  ["1 undo 2\n0 0", ["1 undo", "0 0"]],
  ["random", ["random"]],
  ["1 2 3", ["1 2"]],
])("%j is the answers %j", async (input, answers) => {
  expect(await answersOf([input])).toEqual(answers);
});

test("words skips lines without any, and line skips none", async () => {
  const input = ["\n# note\nA1 down\r\n \nB2"];
  expect(await answersOf(input, (s) => s.words())).toEqual(["A1 down", "B2"]);
  expect(await answersOf(input, (s) => s.line())).toEqual(["", "# note", "A1 down", " ", "B2"]);
});

test.each(["1 2\n", "1 2\r", "1 2 ", "x "])("%j is answered without another read", async (text) => {
  const chunks = [Buffer.from(text)];
  const scanner = createScanner(() => chunks.shift() ?? expect.unreachable());
  expect(await pair(scanner)).toBe(text.trim());
});

test.each([
  ["spaces", " "],
  ["a word", "7"],
  ["a comment", "#"],
])("a line of %s may have 1 MiB and no more", async (_, filler) => {
  const line = (length) => ["0 0 ", filler.repeat(length - 4), "\r\n1 1 1 1"];
  expect((await answersOf(line(MIB))).at(-1)).toBe("1 1");
  await expect(answersOf(line(MIB + 1))).rejects.toThrow(Failure);
});

test("no bytes crash the reader, and no way of cutting them changes its answers", async () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.constantFrom("1", "-2", " ", "\r", "\n", "\r\n", "#", ",", "\u00a0", "undo", "é", "😀"),
  );
  const mark = fc.constantFrom([], [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff]);
  const bytes = fc
    .tuple(mark, fc.array(piece, { maxLength: 60, size: "max" }))
    .map(([start, pieces]) => Buffer.concat([start, ...pieces].map((part) => Buffer.from(part))));
  const ask = fc.constantFrom(
    pair,
    (scanner) => scanner.words(),
    (scanner) => scanner.line(),
  );
  await fc.assert(
    fc.asyncProperty(cutAnywhere(bytes), ask, async ({ whole, chunks }, how) => {
      const outcomeOf = (parts) => answersOf(parts, how).catch(({ exitCode }) => exitCode);
      expect(await outcomeOf(chunks)).toEqual(await outcomeOf([whole]));
      expect(await outcomeOf(chunks)).toBeDefined();
    }),
    cases(500),
  );
});
