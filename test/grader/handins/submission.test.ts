// From one student's work to the sources of their program.
import { expect, test } from "vitest";
import { itemsAt } from "../../../src/grader/handins/files";
import { submissionOf } from "../../../src/grader/handins/submission";
import { climbingZip, folderWith, withFlags, zipOf, zipRenaming } from "../../support/handins";

const MAIN = "class Battleship { public static void main(String[] a) {} }";
const OLD = `${MAIN} // old`;
const UTF16 = Buffer.from(`\ufeff${MAIN}`, "utf16le");
const zipped = (text) => zipOf({ "Battleship.java": text });
const encrypted = async () => withFlags(await zipped(OLD), (flags) => flags | 1);

async function take(files) {
  const { sources, ...rest } = await submissionOf(itemsAt(folderWith(files), "ann"));
  return { marked: sources.map(({ path }) => path).join(), sources, ...rest };
}

test.each([
  ["hw.zip/Battleship.java", "hw-1.zip/Battleship.java"],
  ["hw-2.zip/Battleship.java", "hw-10.zip/Battleship.java"],
  ["Battleship.java", "Battleship (1).java"],
  ["Battleship-1.java", "Battleship-2.java"],
  ["Battleship.java", "Battleship-1.zip/Battleship.java"],
])("%s is passed over for %s", async (older, newer) => {
  const fileAt = async (path, text) =>
    path.includes("/") ? { [path.split("/")[0]]: await zipped(text) } : { [path]: text };
  expect(
    await take({ ...(await fileAt(older, OLD)), ...(await fileAt(newer, MAIN)) }),
  ).toMatchObject({
    marked: `ann/${newer}`,
    passedOver: [`ann/${older}`],
    doubts: [],
  });
});

test.each([
  [
    "class Battleship { class total {} void main() {} }",
    "class Sum { void main() { int[] total = {}; f(total.length); } }",
  ],
  [
    "class total {} class Battleship { void main() {} }",
    "class Sum { void main() { int total = 0; } }",
  ],
  ["class Battleship { int total; void main() {} }", "class Sum { class total {} void main() {} }"],
])("a variable is not taken for another file's class (%#)", async (game, other) => {
  const { marked, doubts } = await take({ "Battleship.java": game, "Sum.java": other });
  expect([marked, doubts]).toEqual(["ann/Battleship.java", []]);
});

test("a main that only starts the game is preferred to other homework", async () => {
  const { marked, doubts } = await take({
    "Launcher.java": "class Launcher { void main() { Game.play(); } }",
    "Game.java": 'class Game { String title = "Battleship"; }',
    "A.java": "class A { void main() {} }",
    "GameTest.java": "class GameTest { void main() { Game.play(); } }",
  });
  expect([marked, doubts]).toEqual(["ann/Launcher.java,ann/Game.java", []]);
});

test.each([
  ["an empty file named .zip", () => ""],
  ["an empty zip", () => zipOf({})],
  ["an encrypted zip", encrypted],
  ["a zip that climbs", climbingZip],
])("%s beside the program is passed over", async (_, make) => {
  expect(await take({ "Battleship.java": MAIN, "notes.zip": await make() })).toMatchObject({
    marked: "ann/Battleship.java",
    passedOver: [expect.stringMatching(/^ann\/notes.zip.* \(.+\)$/)],
    doubts: [],
  });
});

const USES_BOARD = "class Battleship { void main() { new Board(); } }";
const BOARD = "class Board {}";

test("a word with `test` in it makes no test of a file that uses a helper", async () => {
  const later = { "Battleship_LATEST.java": `${USES_BOARD} //`, "Board.java": BOARD };
  const { doubts } = await take({ "Battleship.java": USES_BOARD, ...later });
  expect(doubts).toEqual([expect.stringContaining("Battleship_LATEST.java differ")]);
});

test.each([
  ["Board.java", "Board (1).java", []],
  ["old/Board (1).java", "Board.java", []],
  ["OtherBoard.java", "Board.java", [expect.stringContaining("nothing tells which")]],
])("of two helpers, %s is passed over for %s", async (older, newer, doubts) => {
  const files = { "Battleship.java": USES_BOARD, [older]: `${BOARD} // old`, [newer]: BOARD };
  expect(await take(files)).toMatchObject({ marked: `ann/Battleship.java,ann/${newer}`, doubts });
});

test.each(["/*", '\\""" /*', "/* \\\\"])("a text block with %s hides no helper", async (text) => {
  const main = `class Battleship { String s = """\n${text}"""; void main() { new Board(); } }`;
  const { marked } = await take({ "Battleship.java": main, "Board.java": BOARD });
  expect(marked).toBe("ann/Battleship.java,ann/Board.java");
});

test("a zip may have an entry /", async () => {
  const zip = await zipRenaming("~", "/", { "~": "", "Battleship.java": MAIN });
  expect((await take({ "hw.zip": zip })).marked).toBe("ann/hw.zip/Battleship.java");
});

test.each([
  [
    async () => ({
      "hw.zip": await zipRenaming("A.java", "B.java", { "A.java": OLD, "B.java": MAIN }),
    }),
    "ann/hw.zip/B.java is there twice",
  ],
  [() => ({ "Battleship.java": MAIN, "Battleship_LATEST.java": OLD }), "nothing tells which"],
  [() => ({ "Battleship.java": MAIN, "BattleshipTest.java": OLD }), "nothing tells which"],
  [
    () => ({ "Battleship.java": MAIN, "old/Battleship.java": OLD, "old/Battleship (1).java": OLD }),
    "old/Battleship (1).java differ",
  ],
  [() => ({ "Battleship.java": MAIN, "copy/Battleship.java": OLD }), "nothing tells which"],
  [
    async () => ({ "hw.zip": await zipped(MAIN), "hw-1.zip": "PK" }),
    "ann/hw-1.zip was handed in later",
  ],
  [() => ({ "Battleship.java": MAIN, "Battleship-1.java": "oops" }), "was handed in later"],
  [() => ({ "Battleship.java": MAIN, "Board.java": UTF16 }), "as it is not UTF-8"],
])("a program is marked, but for review (%#)", async (make, doubt) => {
  const { sources, doubts } = await take(await make());
  expect([sources[0].text, doubts]).toEqual([MAIN, [expect.stringContaining(doubt)]]);
});

test.each(["java.txt", "7z", "rar", "tar.gz", "docx", "pdf"])("a .%s is named", async (type) => {
  const { note } = await take({ [`Battleship.${type}`]: MAIN });
  expect(note).toBe(`There is no .java file. Found: ann/Battleship.${type}.`);
});

test("a source in UTF-16 is said not to be UTF-8", async () => {
  expect((await take({ "Battleship.java": UTF16 })).note).toContain("not UTF-8");
});

test("an empty file is called empty", async () => {
  for (const text of ["", "\ufeff \r\n"]) {
    expect((await take({ "Battleship.java": text })).note).toBe("The .java file is empty.");
  }
  await expect(take({ "hw.zip": "" })).rejects.toThrow("hw.zip is empty");
});

test("the compiler gets a name that a class can have", async () => {
  const { sources } = await take({ "3 Battleship (1).java": MAIN });
  expect(sources[0].name).toBe("_3_Battleship__1_.java");
});

test("a submission may have 20 zips and 4 MiB of sources, and no more", async () => {
  const zips = async (count) => {
    const zip = await zipped(MAIN);
    return Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.zip`, zip]));
  };
  expect((await take(await zips(20))).sources).toHaveLength(1);
  await expect(take(await zips(21))).rejects.toThrow("over 20 zips");
  expect((await take({ "B.java": MAIN.padEnd(4 * 2 ** 20) })).sources).toHaveLength(1);
  // Without the sources, which a failure would take minutes to print.
  const tooLarge = take({ "B.java": MAIN.padEnd(4 * 2 ** 20 + 1) }).then(() => "taken");
  await expect(tooLarge).rejects.toThrow("limit of 4 MiB");
});

test("a submission's zip may unpack to 64 MiB, and no more", async () => {
  const zip = await zipOf({ "B.java": MAIN, zeros: "0" });
  // The size that the last entry claims.
  zip.writeUInt32LE(64 * 2 ** 20, zip.lastIndexOf("PK\x01\x02") + 24);
  await expect(take({ "hw.zip": zip })).rejects.toThrow("limit of 64 MiB");
});

test("a submission may have 10,000 files, and no more", async () => {
  const files = Array.from({ length: 10_001 }, (_, n) => [`${n}`, ""]);
  await expect(take(Object.fromEntries(files))).rejects.toThrow("over 10000 files");
});
