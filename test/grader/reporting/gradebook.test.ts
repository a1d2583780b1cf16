// A course site's gradebook, read and filled in.
import { join } from "node:path";
import { expect, test } from "vitest";
import { readGradebook } from "../../../src/grader/reporting/gradebook";
import { scaleFor } from "../../../src/grader/reporting/scale";
import { fillIn } from "../../../src/grader/reporting/upload";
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

const markOf = (site, id, score, doubt) => ({
  student: { label: `s${id}`, site, id },
  score,
  doubts: doubt ? [doubt] : [],
});
const named = (name, site, id, score = 90) => ({
  ...markOf(site, id, score),
  student: { label: `s${id}`, site, id, name },
});
const fill = (gradebook, marks, flags = {}, total = 100) =>
  fillIn(gradebook, marks, scaleFor(gradebook, total, flags));
const open = (text, column) => readGradebook(join(folderWith({ "g.csv": text }), "g.csv"), column);

test("one late student is added alone, and every other cell is as it was", () => {
  expect(fill(open(CANVAS, "HW3 (812)"), [named("leeann", "Canvas", "4711", 92.5)])).toMatchObject({
    whole: CANVAS.replace('""",,', '""",92.5,'),
    filled: 1,
    warnings: [],
    account: ["1 row with no hand-in:", "  Zoë (4712)"],
  });
});

test("Moodle's rows are found by its own ids, and by no other site's", () => {
  const marks = [markOf("Moodle", "101", 100), markOf("Canvas", "4711", 3)];
  const { whole, account } = fill(open(MOODLE, "Grade"), marks);
  expect(whole).toBe(MOODLE.replace("Lee,,", "Lee,100,"));
  expect(account.join()).toMatch(/no row.*s4711.*no hand-in.*Bo \(Participant 4711\)/);
});

test("a mark for review, an id that is there twice and no id at all change no cell", () => {
  const twice = `${CANVAS}Ann again,4711,,,,\n`;
  const marks = [markOf("Canvas", "4711", 1), markOf("Canvas", "4712", 2, "look"), markOf()];
  const { whole, filled, account } = fill(open(twice, "HW3 (812)"), marks);
  expect([whole, filled]).toEqual([twice, 0]);
  expect(account.join()).toMatch(/for review:, +s4712: Look.*no row.*twice:, +s4711/);
});

test.each([
  ["semicolons", 'Student;ID;HW\n"A;b";1;\n', 'Student;ID;HW\n"A;b";1;92.5\n'],
  ["tabs", "Student\tID\tHW\nA, b\t1\t\n", "Student\tID\tHW\nA, b\t1\t92.5\n"],
  [
    "a no-break space",
    "Student,ID\u00a0,\u00a0HW\nA,1,\n",
    "Student,ID\u00a0,\u00a0HW\nA,1,92.5\n",
  ],
  ["decimal commas", "Student;ID;HW\nP;;100,00\nA;1;\n", "Student;ID;HW\nP;;100,00\nA;1;92,5\n"],
  ["a title and a short row", "Marks\n\nID,Name,HW\n1.0\n", "Marks\n\nID,Name,HW\n1.0,,92.5\n"],
])("a spreadsheet's file with %s is filled in its own form", (_, text, filled) => {
  expect(fill(open(text, "HW"), [markOf("Canvas", "1", 92.5)]).whole).toBe(filled);
});

test.each([
  [CANVAS, undefined, '--column must say where the marks go. Its columns are: "Student", "ID",'],
  [CANVAS, "HW3", 'it has no column "HW3". Its columns are: "Student",'],
  [CANVAS, "ID", "holds the ids"],
  [CANVAS, "Student", "holds the names"],
  ["ID,HW,HW\n", "HW", "two columns"],
  ["Student,HW\n", "HW", "no column ID"],
  ['ID,HW\n1,"open\n', "HW", "not well-formed"],
  [Buffer.from(CANVAS, "latin1"), "HW3 (812)", "not CSV in UTF-8"],
  [Buffer.from(`\ufeff${CANVAS}`, "utf16le"), "HW3 (812)", "not CSV in UTF-8"],
])("a gradebook that cannot be used is refused with its cause (%#)", (text, column, cause) => {
  expect(() => open(text, column)).toThrow(cause);
});

const IDA = 'Student,ID,Section,Grade\n"Moss, Ida",71,A,\n';
const worksheet = (header, ...rows) => [header, ...rows, ""].join("\n");
const ENGLISH = "Identifier,Full name,Status,Grade";

test.each([
  ["Team Blue", "Moodle", worksheet(ENGLISH, "Participant 71,Ida Moss,Submitted,"), "Ida Moss"],
  ["Jo Ek", "Brightspace", IDA, "Moss, Ida"],
  ["Jo Ek", "Canvas", "LastName,FirstName,ID,Grade\nEk,Ida,71,\n", "Ek Ida"],
  ["Equipo Azul", "Moodle", worksheet("Identificador,Nombre,Grade", "Participante71,Ida,"), "Ida"],
  ["Team Blue", "Moodle", "Identifier,Status,Group,Grade\nParticipant 71,-,Team Blue,\n", "71"],
])("%s from %s does not fill another's row, and both are named", (name, site, text, other) => {
  const { whole, warnings, account } = fill(open(text, "Grade"), [named(name, site, "71")]);
  expect([whole, warnings]).toEqual([text, [expect.stringContaining("their names do not")]]);
  expect(account[1]).toMatch(new RegExp(`s71: .*${name}.*${other}`));
});

const BLIND = ["Participante 7,Enviado,", "Participante 8,Enviado,", "Participante 71,Enviado,"];

test.each([
  [undefined, "Blackboard", IDA],
  ["Participant", "Moodle", worksheet(ENGLISH, "Participant 71,Ida Moss,Submitted,")],
  ["Teilnehmer_in", "Moodle", worksheet("ID,Name,Grade", "Teilnehmer/in71,Ida Moss,")],
  ["Ida Moss", "Moodle", worksheet("Identifier,Status,Grade", "Participant 71,Submitted,")],
  ["Ida Moss", "Moodle", worksheet("Identificador,Estado,Grade", ...BLIND)],
])("without two names the id stands alone, and the summary says so (%#)", (name, site, text) => {
  const { whole, account } = fill(open(text, "Grade"), [named(name, site, "71")]);
  expect([whole, account[0]]).toEqual([
    text.replace(/\n$/, "90\n"),
    "1 mark went by the id alone, as there was no name to compare.",
  ]);
});

test.each([
  [
    "ID,Vollständiger Name,Status,Bewertung,Bestwertung",
    "Teilnehmer/in71,Ida Moss,Abgegeben,#,100",
  ],
  [
    "Tarea 3\nIdentificador;Nombre completo;Estado;Bewertung",
    "Participante\u00a071;Ida Moss;Enviado;#",
  ],
  ["識別子,氏名,ステータス,Bewertung", "参加者71,Ida Moss,提出済み,#"],
])("a worksheet is known by its shape: %s", (header, row) => {
  const text = worksheet(header, row);
  const gradebook = open(text.replace("#", ""), "Bewertung");
  const { whole, account } = fill(gradebook, [named("Ida Moss", "Moodle", "71")]);
  expect([whole, account]).toEqual([text.replace("#", "90"), []]);
});

test("a user name that ends in a number is still found", () => {
  const text = "ID,Name,HW\nalee12,Ann Lee,\n";
  expect(fill(open(text, "HW"), [markOf("Blackboard", "alee12", 9)]).filled).toBe(1);
});

test("two hand-ins with one id are not uploaded", () => {
  const marks = [named("mossida", "Canvas", "71", 1), named("ida_moss", "Canvas", "71", 2)];
  const { whole, account } = fill(open(IDA, "Grade"), marks);
  expect([whole, account[0]]).toEqual([IDA, "2 students whose id is there twice:"]);
});

test.each([
  [markOf(), "No name in the class has an id"],
  [markOf("Moodle", "71"), "The export is Moodle's, and the gradebook is not"],
  [markOf("Canvas", "72"), "different courses"],
])("if nobody has a row, the likely cause is given (%#)", (mark, cause) => {
  expect(fill(open(IDA, "Grade"), [mark]).warnings).toEqual([expect.stringContaining(cause)]);
});

test("an excuse stays, and each number that is replaced is listed", () => {
  const text = "Student,ID,HW\nAnn,1,EX\nBo,2,55.50\nCy,3,90.00\nDi,4,0\n";
  const marks = ["Ann", "Bo", "Cy", "Di"].map((name, n) => named(name, "Canvas", `${n + 1}`));
  expect(fill(open(text, "HW"), marks)).toMatchObject({
    whole: "Student,ID,HW\nAnn,1,EX\nBo,2,90\nCy,3,90\nDi,4,90\n",
    filled: 3,
    account: [
      ...["2 numbers replaced:", "  s2: 55.50 becomes 90", "  s4: 0 becomes 90"],
      ...["1 cell kept, with no number in it:", "  s1: EX stays, and the mark is 90"],
    ],
  });
});

const OUT_OF_TEN = [
  ["Canvas", "Student,ID,HW\n,,Manual Posting\n    Points Possible,,10.00\nIda,71,#\n"],
  ["Moodle", "Identifier,Full name,HW,Maximum Grade\nParticipant 71,Ida,#,10.00\n"],
  ["Moodle", 'ID,Name,HW,Bestwertung\nTeilnehmer/in71,Ida,#,"10,00"\n'],
];

test.each(OUT_OF_TEN)("a column of %s's that is out of 10 needs --out-of (%#)", (site, text) => {
  const gradebook = open(text.replace("#", ""), "HW");
  const marks = [named("Ida", site, "71", 10.05)];
  expect(() => fill(gradebook, marks)).toThrow(/out of 10, .* out of 100; add --out-of 10 to/);
  expect(fill(gradebook, marks, { outOf: 10 })).toMatchObject({
    whole: text.replace("#", "1.01"),
    account: ["The uploaded marks are scaled from 100 to 10."],
  });
});

test.each([
  [10, { rubric: "r.json" }, 12, 12],
  [10, { outOf: 100 }, 100, 100],
  [120, {}, 100, 100],
  [10, { rubric: "r.json", outOf: 11 }, 50, 11],
])("a column out of %d with %j is filled, and told of", (maximum, flags, total, outOf) => {
  const gradebook = open(`Student,ID,HW\nPoints Possible,,${maximum}\nIda,71,\n`, "HW");
  const { whole, account } = fill(gradebook, [named("Ida", "Canvas", "71", total)], flags, total);
  expect(whole).toContain(`Ida,71,${outOf}\n`);
  expect(account.at(-1)).toContain(`out of ${maximum}, and the marks are out of ${outOf}.`);
});

test("Canvas's changes have only the rows with a mark, and only the one assignment", () => {
  const { changes } = fill(open(`Marks\n${CANVAS}`, "HW4 (813)"), [named("zoe", "Canvas", "4712")]);
  expect(changes).toBe(
    "Student,ID,SIS User ID,Section,HW4 (813)\n    Points Possible,,,,100.00\nZoë,4712,,A,90\n",
  );
});

test.each([
  ["100.00", 'Student,ID,Section,HW\nP,,,100.00\n"A, b",1,S,92.5\n'],
  ["100,00", "Student;ID;Section;HW\nP;;;100,00\nA, b;1;S;92,5\n"],
])("Canvas's changes have no tabs, with a number such as %s", (points, changes) => {
  const text = `Student|ID|Section|HW\nP|||${points}\nA, b|1|S|\n`.replaceAll("|", "\t");
  expect(fill(open(text, "HW"), [markOf("Canvas", "1", 92.5)]).changes).toBe(changes);
});

test("Moodle's changes keep every column, and only the rows with a mark", () => {
  const { changes } = fill(open(MOODLE, "Grade"), [named("Bo", "Moodle", "4711")]);
  expect(changes).toBe(
    "\ufeffIdentifier,Full name,Grade,Feedback comments\r\nParticipant 4711,Bo,90,\r\n",
  );
});
