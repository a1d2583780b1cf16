// A course site's gradebook, read and filled in.
import { join } from "node:path";
import { expect, test } from "vitest";
import { fillIn, readGradebook } from "../../../src/grader/reporting/gradebook";
import { folderWith } from "../../support/handins";

const CANVAS = `Student,ID,SIS User ID,Section,HW3 (812),HW4 (813)
    Points Possible,,,,100.00,100.00
"Lee, Ann",4711,007,"A ""1""",,=1+1
Zoë,4712,,A,55,
`;
const MOODLE = `\ufeffIdentifier,Full name,Grade,Feedback comments\r
Participant 101,Ann Lee,,"one\ntwo"\r
Participant 4711,Bo,,\r
`;

const markOf = (site, id, score, review = "") => ({
  student: { label: `s${id}`, site, id },
  score,
  review,
});
const open = (text, column) => readGradebook(join(folderWith({ "g.csv": text }), "g.csv"), column);

test("one late student is added alone, and every other cell is as it was", () => {
  expect(fillIn(open(CANVAS, "HW3 (812)"), [markOf("Canvas", "4711", 92.5)])).toEqual({
    text: CANVAS.replace('""",,', '""",92.5,'),
    filled: 1,
    leftOut: ["1 row with no hand-in:", "  Zoë (4712)"],
  });
});

test("Moodle's rows are found by its own ids, and by no other site's", () => {
  const marks = [markOf("Moodle", "101", 100), markOf("Canvas", "4711", 3)];
  const { text, leftOut } = fillIn(open(MOODLE, "Grade"), marks);
  expect(text).toBe(MOODLE.replace("Lee,,", "Lee,100,"));
  expect(leftOut.join()).toMatch(/no row.*s4711.*no hand-in.*Bo \(Participant 4711\)/);
});

test("a mark for review, an id that is there twice and no id at all change no cell", () => {
  const twice = `${CANVAS}Ann again,4711,,,,\n`;
  const marks = [markOf("Canvas", "4711", 1), markOf("Canvas", "4712", 2, "Look."), markOf()];
  const { text, filled, leftOut } = fillIn(open(twice, "HW3 (812)"), marks);
  expect([text, filled]).toEqual([twice, 0]);
  expect(leftOut.join()).toMatch(/for review:, +s4712: Look.*no row.*twice:, +s4711/);
});

test.each([
  ["semicolons", 'Student;ID;HW\n"A;b";1;\n', 'Student;ID;HW\n"A;b";1;92.5\n'],
  ["decimal commas", "Student;ID;HW\nP;;100,00\nA;1;\n", "Student;ID;HW\nP;;100,00\nA;1;92,5\n"],
  ["a title and a short row", "Marks\n\nID,Name,HW\n1.0\n", "Marks\n\nID,Name,HW\n1.0,,92.5\n"],
])("a spreadsheet's file with %s is filled in its own form", (_, text, filled) => {
  expect(fillIn(open(text, "HW"), [markOf("Canvas", "1", 92.5)]).text).toBe(filled);
});

test.each([
  [CANVAS, undefined, '--column must say where the marks go. Its columns are: "Student", "ID",'],
  [CANVAS, "HW3", 'it has no column "HW3". Its columns are: "Student",'],
  [CANVAS, "ID", "holds the ids"],
  ["ID,HW,HW\n", "HW", "two columns"],
  ["Student,HW\n", "HW", "no column ID"],
  ['ID,HW\n1,"open\n', "HW", "not well-formed"],
  [Buffer.from(CANVAS, "latin1"), "HW3 (812)", "not CSV in UTF-8"],
  [Buffer.from(`\ufeff${CANVAS}`, "utf16le"), "HW3 (812)", "not CSV in UTF-8"],
])("a gradebook that cannot be used is refused with its cause (%#)", (text, column, cause) => {
  expect(() => open(text, column)).toThrow(cause);
});
