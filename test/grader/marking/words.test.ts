// Words cost only wording, and hide no fault.
import fc from "fast-check";
import { expect, test } from "vitest";
import { cases } from "../../support/cases";
import { gradeOf, logicOf } from "../../support/grading";
import { change } from "./grammar";
import { FAULTS } from "./programs";

const RUNS = { ...cases(20), endOnFailure: true };
const CASES = RUNS.numRuns;

/** A line in the very place of a missing message is that message in other words. */
const SUPPLIES = {
  "no welcome": ["atStart"],
  "a repeated shot is called a miss": ["before miss", "after miss"],
};
/** In other words, the message that has the fault may no longer have it. */
const IS_IN = {
  "hits name the wrong players": "hit",
  "a repeated shot is called a miss": "miss",
  "Player 1 always wins": "win",
};

test("a right game keeps its points for logic, and at most one in five is for review", async () => {
  const right = logicOf(await gradeOf({}));
  let reviews = 0;
  const property = fc.asyncProperty(change, async ({ what, parts }) => {
    const result = await gradeOf(parts);
    if (result.review) reviews++;
    else expect(logicOf(result), `${what}\n${result.report}`).toEqual(right);
  });
  await fc.assert(property, RUNS);
  if (process.env.CASES) console.log(`Right games: ${reviews} of ${CASES} for review`);
  expect(reviews).toBeLessThanOrEqual(CASES / 5);
});

test("a planted fault costs the same points, or the mark is for review", async () => {
  const alone = new Map();
  let reviews = 0;
  const fault = fc.constantFrom(...Object.keys(FAULTS));
  const property = fc.asyncProperty(
    fault,
    change,
    async (name, { what, parts, place, rewords }) => {
      const planted = FAULTS[name].parts;
      fc.pre(Object.keys(parts).every((part) => !(part in planted)));
      fc.pre(!SUPPLIES[name]?.includes(place) && !(rewords && IS_IN[name] === rewords));
      if (!alone.has(name)) alone.set(name, logicOf(await gradeOf(planted)));
      const result = await gradeOf({ ...planted, ...parts });
      if (result.review) reviews++;
      else expect(logicOf(result), `${name}; ${what}\n${result.report}`).toEqual(alone.get(name));
    },
  );
  await fc.assert(property, RUNS);
  if (process.env.CASES) console.log(`Faulty games: ${reviews} of ${CASES} for review`);
});
