// A course site's gradebook, read and filled in. worksheet.test.ts has what is Moodle's alone.
import { expect, test } from "vitest";
import { withSite } from "../../../src/classroom/uploads/outcome";
import { fill, markOf, open, worksheetOf } from "../../support/gradebooks";

const CANVAS = `Student,ID,SIS User ID,Section,HW3 (812),HW4 (813)
    Points Possible,,,,100.00,100.00
"Lee, Ann",4711,007,"A ""1""",,=1+1
Zoë,4712,,A,55,
`;
const TWO_KINDS = /two kinds.*In Canvas, .*"Export".*In Moodle, .*"Download grading worksheet"/;
const IDA = 'Student,ID,Section,Grade\n"Moss, Ida",71,A,\n';

test("one late student is added alone, with no other row and no other assignment", () => {
  const gradebook = open(`Marks\n${CANVAS}`, "HW3 (812)");
  expect(fill(gradebook, [markOf("leeann", "Canvas", "4711", 92.5)])).toMatchObject({
    text: `Student,ID,SIS User ID,Section,HW3 (812)
    Points Possible,,,,100.00
"Lee, Ann",4711,007,"A ""1""",92.5
`,
    marks: { size: 1 },
    warnings: [],
    account: ["1 row with no hand-in: Zoë (4712)"],
  });
});

test("a mark for review, an id that is there twice and no id at all are not uploaded", () => {
  const twice = `${CANVAS}Ann again,4711,,,,\n`;
  const marks = [
    markOf("leeann", "Canvas", "4711"),
    markOf("zoe", "Canvas", "4712", 2, ["look"]),
    markOf(),
  ];
  const { text, account } = fill(open(twice, "HW3 (812)"), marks);
  expect(text).not.toContain("471");
  expect(account.join()).toMatch(/no row.*twice: s4711/);
});

// biome-ignore format: a table is read by its rows
test.each([
  ["semicolons", 'Student;ID;HW\n"A;b";1;\n', 'Student;ID;HW\n"A;b";1;92.5\n'],
  ["semicolons and a comma in a title", "Student;ID;Loops, arrays;HW\nPoints;;5,00;100,00\nA, b;1;;\n", "Student;ID;HW\nPoints;;100,00\nA, b;1;92,5\n"],
  ["tabs and a comma in a title", "Student\tID\tLoops, arrays\tHW\nPoints\t\t5,00\t100,00\nA, b\t1\t\t\n", "Student;ID;HW\nPoints;;100,00\nA, b;1;92,5\n"],
  ["a no-break space", "Student,ID\u00a0,\u00a0HW\nA b,1,\n", "Student,ID\u00a0,\u00a0HW\nA b,1,92.5\n"],
  ["decimal commas", "Student;ID;HW\nP;;100,00\nA b;1;\n", "Student;ID;HW\nP;;100,00\nA b;1;92,5\n"],
  ["a title and a short row", "Marks\n\nName,ID,HW\nA b,1.0\n", "Name,ID,HW\nA b,1.0,92.5\n"],
  ["tabs", "Student\tID\tHW\nA, b\t1\t\n", 'Student,ID,HW\n"A, b",1,92.5\n'],
  ["tabs and decimal commas", "Student\tID\tHW\nP\t\t100,00\nA, b\t1\t\n", "Student;ID;HW\nP;;100,00\nA, b;1;92,5\n"],
  ["a byte-order mark", "\ufeffLastName,FirstName,ID,HW\r\nA,b,1,\r\n", "LastName,FirstName,ID,HW\r\nA,b,1,92.5\r\n"],
])("a file with %s gives an upload that Canvas takes", (_, text, upload) => {
  expect(fill(open(text, "HW"), [markOf("ab", "Canvas", "1", 92.5)]).text).toBe(upload);
});

test.each([
  [CANVAS, undefined, '--column must say where the marks go. Its columns are: "Student", "ID",'],
  [CANVAS, "HW3", 'it has no column "HW3". Its columns are: "Student",'],
  [CANVAS, "ID", "holds the ids"],
  [CANVAS, "Student", "holds the names"],
  ["ID,HW,HW\n", "HW", "two columns"],
  ['"Last Name","First Name","Username","Student ID","HW"\nLee,Ann,alee1,7,\n', "HW", TWO_KINDS],
  ['"First name","Last name","ID number","Email address",HW\nAnn,Lee,,a@b.c,-\n', "HW", TWO_KINDS],
  ['ID,HW\n1,"open\n', "HW", "line 2: its quotes are not in pairs"],
  [Buffer.from(CANVAS, "latin1"), "HW3 (812)", "not CSV in UTF-8"],
  [Buffer.from(`\ufeff${CANVAS}`, "utf16le"), "HW3 (812)", "not CSV in UTF-8"],
])("a gradebook that cannot be used is refused with its cause (%#)", (text, column, cause) => {
  expect(() => open(text, column)).toThrow(cause);
});

test.each([
  ["Brightspace", IDA, "Moss, Ida"],
  ["Canvas", "LastName,FirstName,ID,Grade\nEk,Ida,71,\n", "Ek Ida"],
])("a student from %s does not fill another's row, and both are named", (site, text, other) => {
  const {
    marks: filled,
    warnings,
    account,
  } = fill(open(text, "Grade"), [markOf("Jo Ek", site, "71")]);
  expect([filled.size, warnings]).toEqual([0, [expect.stringContaining("their names do not")]]);
  expect(account.join()).toMatch(new RegExp(`s71: that row is ${other}`));
  expect(account.join()).not.toContain("no hand-in");
});

test("another site's id proves nothing, and Canvas's own stands alone only without a name", () => {
  const blackboard = fill(open(IDA, "Grade"), [markOf(undefined, "Blackboard", "71")]);
  expect(blackboard).toMatchObject({
    marks: { size: 0 },
    warnings: [expect.stringContaining("another site's ids prove nothing")],
  });
  const nameless = open("ID,Grade\n71,\n", "Grade");
  expect(fill(nameless, [markOf("Ida Moss", "Brightspace", "71")]).marks.size).toBe(0);
  expect(fill(nameless, [markOf("mossida", "Canvas", "71")])).toMatchObject({
    marks: { size: 1 },
    account: ["1 mark went by the id alone, as there was no name to compare."],
  });
});

test("two hand-ins with one id are not uploaded", () => {
  const marks = [markOf("mossida", "Canvas", "71", 1), markOf("ida_moss", "Canvas", "71", 2)];
  const { marks: filled, account } = fill(open(IDA, "Grade"), marks);
  expect([filled.size, account[0]]).toEqual([0, expect.stringContaining("2 marks whose id is")]);
});

test.each([
  [markOf(), "No name in the class has an id"],
  [markOf("Ida Moss", "Moodle", "71"), "The export is Moodle's, and the gradebook is not"],
  [markOf(undefined, "Canvas", "71"), "anonymous, so its ids are not in the gradebook"],
  [markOf(undefined, "Canvas", "71"), "A run without --gradebook gives feedback.zip"],
  [markOf("mossida", "Canvas", "72"), "different courses"],
])("if nobody has a row, the likely cause is given (%#)", (mark, cause) => {
  expect(fill(open(IDA, "Grade"), [mark]).warnings).toEqual([expect.stringContaining(cause)]);
});

test("an excuse stays, and so does each number that we did not offer", () => {
  const text = "Student,ID,HW\nAnn,1,EX\nBo,2,55.50\nCy,3,\nDi,4,0\n";
  const marks = ["Ann", "Bo", "Cy", "Di"].map((name, n) => markOf(name, "Canvas", `${n + 1}`));
  const upload = fill(open(text, "HW"), marks);
  expect(upload.text).toBe("Student,ID,HW\nCy,3,90\n");
  expect(upload.account.join(" ").replace(/ +/g, " ")).toMatch(
    /^1 mark left out, as the student is excused: s1: EX stays, and the mark is 90$/,
  );
  expect(upload.outcomes.map((each) => withSite(each).doubts[0]?.reason)).toEqual([
    undefined,
    "the site has 55.50, and the mark to upload is 90",
    undefined,
    "the site has 0, and the mark to upload is 90",
  ]);
});

const outOf = (maximum) =>
  `Student,ID,Grade\n,,Manual Posting\n    Points Possible,,${maximum}\nIda,71,\n`;

test.each([
  ["Canvas", outOf("10.00")],
  ["Moodle", worksheetOf([71, "Ida"]).replace("100.00", '"10,00"')],
])("a column of %s's that is out of 10 needs --out-of", (site, text) => {
  const gradebook = open(text, "Grade");
  const marks = [markOf("Ida", site, "71", 10.05)];
  expect(() => fill(gradebook, marks)).toThrow(/out of 10, .* out of 100; add --out-of 10 to/);
  expect(fill(gradebook, marks, 10).text).toContain(",1.01");
});

test.each([
  [10, 98],
  [200, 100],
  [100, 50],
  [0, 100],
])("a column out of %d is refused for marks out of %d", (maximum, total) => {
  const gradebook = open(outOf(maximum), "Grade");
  expect(() => fill(gradebook, [], undefined, total)).toThrow(`--out-of ${total} to upload them`);
});

test("a column that is out of the rubric's own total needs no flag", () => {
  const upload = fill(open(outOf(50), "Grade"), [markOf("Ida", "Canvas", "71", 49)], undefined, 50);
  expect([upload.text, upload.account]).toEqual([expect.stringContaining("Ida,71,49\n"), []]);
});

test.each([
  ["Canvas", outOf(100), "The gradebook's column is out of 100, and the marks are out of 110."],
  ["Moodle", worksheetOf([71, "Ida"]), "Moodle will silently skip each mark above 100."],
])("%s gets the --out-of that is asked for, and the summary tells of it", (site, book, words) => {
  const { text, account } = fill(open(book, "Grade"), [markOf("Ida", site, "71", 100)], 110);
  expect([text, account.at(-1)]).toEqual([expect.stringContaining(",110"), words]);
});

test("a column that Canvas works out by itself is refused", () => {
  expect(() => open(outOf("(read only)"), "Grade")).toThrow("is (read only), so Canvas would");
});
