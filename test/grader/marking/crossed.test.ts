// Two rows of the tables in one program. Unless its mark is for review, each keeps its own price.
// A seeded sample of the pairs is tried, and with CASES every pair is.
import fc from "fast-check";
import { expect, test } from "vitest";
import { gradeOf, logicOf } from "../../support/grading";
import { FAULTS, VARIATIONS } from "./programs";

const SAMPLE = 30;
const MOST_FOR_REVIEW = 0.1;
const ROWS = { ...FAULTS, ...VARIATIONS };

/** Pairs whose changes cancel: one program prints what another would, that has neither or just one. */
// biome-ignore format: a table is read by its rows
const CANCELLING = [
  ["49 blank lines", "a blank line before each prompt", "that line is the fiftieth"],
  ["a silent rejection", "a line before a rejection", "that line is the missing message"],
  ["no rejection has a message", "a line before a rejection", "that line is the missing message"],
  ["crashes in the final boards", "a win after the final boards", "the win has moved behind the crash, so there is none"],
  ["rejects row 0", "takes 0 0 as used", "`0 0` is rejected before it is looked up"],
  ["each fires at their own fleet", "Player 2 fires first", "every shot lands as it should, and only the names are swapped"],
];
/** Each of these once gave a wrong report with no review, so it is always tried. */
const HARD = [
  ["X and O are swapped", "Player 2 fires first"],
  ["X and O are swapped", "each fires at their own fleet"],
  ["columns before rows", "no location boards"],
  ["crashes on an index of its own", "rejects row 0"],
  ["a repeated shot is called a miss", "a line before a rejection"],
  ["a repeated shot is called a miss", "rejections on System.err"],
  ["crashes on every miss", "a prompt that counts every try"],
  ["no location boards", "bold to the end of a prompt's line"],
  ["takes 0 0 as used", "a repeated shot is called a miss"],
  ["takes 0 0 as used", "rejections on System.err"],
  ["wins at the sixth hit", "a question after each shot"],
];

const isAmong = (pairs, [first, second]) => pairs.some(([a, b]) => a === first && b === second);
/** Two rows that replace the same part cannot be in one program. */
const fit = ([first, second]) =>
  Object.keys(ROWS[first].parts).every((part) => !(part in ROWS[second].parts));

const faults = Object.keys(FAULTS);
const PAIRS = faults
  .flatMap((first, n) =>
    [...faults.slice(n + 1), ...Object.keys(VARIATIONS)].map((second) => [first, second]),
  )
  .filter((pair) => fit(pair) && !isAmong(CANCELLING, pair));
const tried = process.env.CASES
  ? PAIRS
  : [...HARD, ...fc.sample(fc.constantFrom(...PAIRS), SAMPLE)];

const alone = new Map();
async function gradeAlone(name) {
  if (!alone.has(name)) alone.set(name, await gradeOf(ROWS[name].parts));
  return alone.get(name);
}

const gradeBoth = (first, second) => gradeOf({ ...ROWS[first].parts, ...ROWS[second].parts });

/** A variation changes no criterion but wording. A second fault raises no mark, and brings no third. */
async function expectBothPrices(both, first, second) {
  const fault = await gradeAlone(first);
  if (second in VARIATIONS) {
    expect([logicOf(both), both.named], both.report).toEqual([logicOf(fault), fault.named]);
    return;
  }
  const other = await gradeAlone(second);
  expect(both.total, both.report).toBeLessThanOrEqual(Math.min(fault.total, other.total));
  expect([...fault.named, ...other.named], both.report).toEqual(expect.arrayContaining(both.named));
}

/** For each pair whose rows need no review by themselves: whether the two together do. */
const newReviews = [];

test.each(tried)("%s, and %s", async (first, second) => {
  const both = await gradeBoth(first, second);
  if (both.review) expect(both.report).toContain(`For review: ${both.review}`);
  else await expectBothPrices(both, first, second);
  const [one, other] = [await gradeAlone(first), await gradeAlone(second)];
  if (!one.review && !other.review) newReviews.push(both.review !== "");
});

test("few of those pairs are for review, unless one of their rows is by itself", () => {
  expect(newReviews.length).toBeGreaterThan(SAMPLE / 2);
  expect(newReviews.filter(Boolean).length / newReviews.length).toBeLessThanOrEqual(
    MOST_FOR_REVIEW,
  );
});

test.each(CANCELLING)("%s, and %s, is an exception: %s", async (first, second) => {
  const both = await gradeBoth(first, second);
  expect(both.review).toBe("");
  await expect(expectBothPrices(both, first, second)).rejects.toThrow();
});
