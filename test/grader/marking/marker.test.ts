// From sources to a grade. A program that cannot be played gets 0, for review, with the reason.
import { afterAll, describe, expect, test } from "vitest";
import { playHotSeat } from "../../../src/battleship";
import { reviewOf } from "../../../src/grader/common/doubt";
import { USUAL_RUBRIC } from "../../../src/grader/common/rubric";
import { NOTHING } from "../../../src/grader/handins/submission";
import { openJdk } from "../../../src/grader/java/jdk";
import { createMarker } from "../../../src/grader/marking/marker";
import { totalOf } from "../../../src/grader/marking/scoring";
import { formatResults } from "../../../src/grader/reporting/report";
import { changed, HAS_JDK, JDK, RIGHT } from "../../support/java";

describe.runIf(HAS_JDK)("in a JVM", async () => {
  const jdk = HAS_JDK && (await openJdk(new AbortController().signal));
  const marker = createMarker(playHotSeat, jdk, USUAL_RUBRIC);
  afterAll(() => jdk.close());
  const NOT_COMPILED = `it does not compile with JDK ${JDK}`;

  function mark(text) {
    const work = { sources: [{ name: "B_1.java", path: "hw/B-1.java", text }], doubts: [] };
    return marker(work, new AbortController().signal);
  }

  test.each([
    ["an import of JavaFX", `import javafx.util.Pair;\n${RIGHT}`, NOT_COMPILED],
    ["a missing semicolon", changed(["int me = 1;", "int me = 1"]), NOT_COMPILED],
    [
      // 表示 in Shift-JIS, whose second byte is a backslash
      "another encoding",
      `class B { String s = "${Buffer.from("955c8ea6", "hex")}"; }`,
      `${NOT_COMPILED}. The file B-1.java is not UTF-8`,
    ],
  ])("%s", async (_, text, seen) => {
    const grade = await mark(text);
    expect(reviewOf(grade)).toBe(`The mark is under half: ${seen}.`);
    expect(grade.doubts[0].cause).toBe(NOT_COMPILED);
    expect(grade.note).toMatch(/after JDK \d+, a newer JDK may accept it.\nB-1.java:\d+: error/);
  });

  test("a program that counts from 1 is played again in its own numbers", async () => {
    const { scores, faults, doubts } = await mark(changed(["nextInt()", "nextInt() - 1"]));
    expect([totalOf(scores, "points"), doubts]).toEqual([84, []]);
    expect(faults.map(({ name }) => name)).toEqual(["fromOne", "fromOne"]);
  });

  test("results.json has the compiler's words, or the lines that kept a program from being played", async () => {
    const resultsOf = async (text) => JSON.parse(formatResults(await mark(text), NOTHING));
    expect(await resultsOf("broken")).toMatchObject({
      score: 0,
      output: expect.stringContaining("error: "),
      tests: { length: 16 },
    });
    expect(await resultsOf(changed(["// The end.", 'new java.io.File("secret");']))).toMatchObject({
      score: 0,
      review: expect.stringContaining("it was not played"),
      output: expect.stringMatching(/homework needs none .*\n {2}B-1.java:24, java.io.File\n/),
    });
  });

  test("a program without a main", async () => {
    expect(reviewOf(await mark("class B {}"))).toContain("under half: it has no main method");
  });
});
