// A failure to compile is for review if it may not be the student's fault.
import { afterAll, describe, expect, test } from "vitest";
import { playHotSeat } from "../../../src/battleship";
import { USUAL_RUBRIC } from "../../../src/grader/common/rubric";
import { openJdk } from "../../../src/grader/java/jdk";
import { explainErrors } from "../../../src/grader/marking/compileErrors";
import { createMarker } from "../../../src/grader/marking/marker";
import { HAS_JDK, JDK } from "../../support/java";

const inMain = (code) => `class B { public static void main(String[] a) { ${code} } }`;
const workOf = (text, passedOver = []) => ({
  sources: [{ name: "B.java", path: "B.java", text }],
  passedOver,
  doubts: [],
});

test.each([
  [25, "void main() { }"],
  [25, "class Board { } void play() { } void main(String[] a) { }"],
  [25, inMain('IO.println("Hi");')],
  [22, inMain("for (var _ : a) { }")],
  [16, "record Cell(int row) { }"],
  [15, inMain('var s = """\n""";')],
  [14, inMain('switch (a[0]) { case "x" -> { } }')],
])("syntax of JDK %d is for review before it, and not from it on: %s", (since, text) => {
  const doubtsIn = (jdk) => explainErrors({ errors: [], isSyntax: true }, workOf(text), jdk).doubts;
  expect(doubtsIn(since - 1)).toEqual([expect.stringContaining(`with JDK ${since} or newer`)]);
  expect(doubtsIn(since)).toEqual([]);
});

describe.runIf(HAS_JDK)("in a JVM", async () => {
  const jdk = HAS_JDK && (await openJdk());
  const marker = createMarker(playHotSeat, jdk, USUAL_RUBRIC);
  afterAll(() => jdk.close());
  const ifOld = (doubt) => (JDK < 25 ? doubt : /^$/);

  test.each([
    [inMain("int n /* IO.println() */"), ["Board.java"], /^$/],
    [inMain("n++;"), [], /^$/],
    // 表示 in Shift-JIS, whose second byte is a backslash
    [inMain(`String s = "${Buffer.from("955c8ea6", "hex")}";`), [], /B.java is not UTF-8/],
    [inMain("new Board();"), ["hw.7z"], /may compile with a file that was passed over: hw.7z/],
    [inMain("Math.ofLaterJava();"), [], ifOld(/a newer one may have/)],
    [inMain("IO.println(n);"), [], ifOld(/the class IO/)],
  ])("%s beside %j", async (text, passedOver, doubt) => {
    const { note, doubts } = await marker(workOf(text, passedOver), new AbortController().signal);
    expect(note).toContain("does not compile");
    expect(doubts.join()).toMatch(doubt);
  });
});
