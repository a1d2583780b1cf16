// The teacher's own marks, as people type them and as spreadsheets save them.
import { join } from "node:path";
import { expect, test } from "vitest";
import { prefaceOf } from "../../../src/classroom/decisions/decision";
import { readDecisions } from "../../../src/classroom/decisions/decisionsFile";
import { shownOf } from "../../../src/classroom/folder/gradesCsv";
import { NOTHING } from "../../../src/grader/handins/submission";
import { formatReport } from "../../../src/grader/reporting/report";
import { gradeOf } from "../../support/grading";
import { folderWith } from "../../support/handins";

const STUDENTS = [
  ...["ann", "Zoe\u0308", "=1+1", "bo", "bo ", "a\tb"].map((label) => ({ label })),
  { label: "Dan Scott_104_assignsubmission_file", name: "Dan Scott", id: "104" },
  { label: "ekjo_1", name: "ekjo", id: "1" },
  { label: "ekjo_2", name: "ekjo", id: "2" },
  { label: "mossida", name: "mossida", id: "3" },
  { label: "Al Ng_5_file", shownName: "Al Ng (5)", name: "Al Ng", id: "5" },
].map((student) => ({ key: student.label, shownName: student.label, ...student }));
const FIRST_RUN = { rowOwners: new Map(), lastClass: [] };
const decisionsIn = (text) =>
  readDecisions(join(folderWith({ "d.csv": text }), "d.csv"), STUDENTS, FIRST_RUN, () => 100);
const read = (text) => Object.fromEntries(decisionsIn(text).byKey);

function reportWith(decision, name, grade) {
  const preface = prefaceOf(decision, grade, shownOf(grade, NOTHING));
  return formatReport(name, grade, NOTHING, { preface });
}

test.each([
  "student,mark\nann,92.5\n",
  "\ufeffStudent ;score;MARK;;\r\nann;60;92,5;;\r\n;;;;\r\nnobody;1;;;\r\nann;2;;;\r\n",
  'Decisions\n\nmark\tstudent\n"92.50"\t ann\u00a0',
  "sep=;\rstudent;mark;comment\rann;92.5\r",
])("%j gives Ann 92.5", (text) => {
  expect(read(text)).toEqual({ ann: { mark: 92.5, comment: "" } });
});

test.each([
  ['ann, 85, "It plays well, really"', "It plays well, really"],
  ['ann,85,"It plays well, really"  ', "It plays well, really"],
  ['ann,85,Prints "MISS" wrongly', 'Prints "MISS" wrongly'],
  ['ann,85,"MISS" is wrong', '"MISS" is wrong'],
  ['ann,85,"""MISS"" is wrong.\nSee me."', '"MISS" is wrong.\nSee me.'],
  ['bo,,"Good" work\r\nann,85,"""MISS""\r\nSee me."\r', '"MISS"\r\nSee me.'],
  ["ann,85,5 off for lateness", "5 off for lateness"],
])("%s is read as it was meant", (line, comment) => {
  expect(read(`student, mark, comment\n${line}\n`)).toEqual({ ann: { mark: 85, comment } });
});

test.each([
  ["dan scott", "Dan Scott_104_assignsubmission_file"],
  ["104", "Dan Scott_104_assignsubmission_file"],
  ['"Moss, Ida"', "mossida"],
  ["2", "ekjo_2"],
  ["Al Ng (5)", "Al Ng_5_file"],
])("%s is the student %s", (cell, label) => {
  expect(Object.keys(read(`student,mark\n${cell},1`))).toEqual([label]);
});

test("a comment with no mark is listed, and a number after a mark may have a column of its own", () => {
  const { byKey, unused } = decisionsIn("student,mark,score,comment\nann,85,5,\nbo,,5,Good\n");
  expect([[...byKey.keys()], unused]).toEqual([["ann"], ["bo (line 3)"]]);
});

test("ok accepts the grader's mark, and its report has the comment but no word of a review", async () => {
  const { ann: decision } = read("student,mark,comment\nann, OK ,Come and see me\n");
  const { grade, review } = await gradeOf({ ships: 4 });
  const report = reportWith(decision, "Ann", grade);
  expect(review).toContain("under half");
  expect(report).toMatch(/^Ann: 19.5 out of 100\nCome and see me\n\n {2}The welcome/);
  expect(report).not.toMatch(/review|teacher|in doubt/);
});

test("a name and a comment reach the report whole, but for their controls", async () => {
  const { grade } = await gradeOf({});
  const comment = "\u200fنمی\u200cخواهم 👩\u200d💻";
  const decision = { mark: 1, comment: `${comment}\x1b[2J\u202e` };
  const report = reportWith(decision, "علی\u200cرضا a\u200c", grade);
  expect(report).toMatch(/^علی\u200cرضا a\\u\{200c\}: 1 out of 100\n/);
  expect(report).toContain(`\n${comment}\\u{1b}[2J\\u{202e}\n`);
});

test("a student is found as grades.csv or a spreadsheet spells them", () => {
  const decisions = read("student,mark,comment\nZoë,0,Late\n'=1+1,100,\nbo ,3,\na\\u{9}b,4,\n");
  expect(decisions).toEqual({
    "Zoe\u0308": { mark: 0, comment: "Late" },
    "=1+1": { mark: 100, comment: "" },
    "bo ": { mark: 3, comment: "" },
    "a\tb": { mark: 4, comment: "" },
  });
});

test.each([
  ['student,mark,comment\r\nann,1,"a\r\nb"\r\n\r\ncy,2,', 'line 5: the class has no student "cy"'],
  ["student,mark\nann,1\nann,1", 'line 3: "ann" already has a mark'],
  ["student,mark\nJo Ek,1", '"Jo Ek" may be any of ekjo_1, ekjo_2'],
  ["student,mark\nDan,1", 'no student "Dan"'],
  ["student,mark\nNad Scott,1", "no student"],
  ["student,mark\n,1", "no student"],
  ['student,mark,comment\nann,1,"Good\nbo,2,"Bad"\n', "line 2: its quotes are not in pairs"],
  ['student,mark,comment\nann,1,\nbo,2,"Bad\n', "line 3: its quotes are not in pairs"],
  ["student,mark,comment\nann,85,5", 'line 2: "85,5" may be one mark, or the mark 85 with'],
  ["student,mark,comment\nann,85,Good, really", "line 2: it has more cells"],
  ["student,mark\nann,101", 'line 2: the mark "101" is no number from 0 to 100'],
  ["student,mark\nann,-1", "no number from 0"],
  ["student,mark\nann,85%", "no number from 0"],
  ["student,mark\nann,92,5", "write 92.5"],
  ["\ufeff\r\n", "it is empty"],
  ["student,score\nann,1", 'a column "mark"'],
  ["student,mark,checked,Checked\nann,1,a,b", 'two columns "checked"'],
  ["student,mark,mark\nann,1,2", 'two columns "mark"'],
  [Buffer.from("student,mark\nZoë,1", "latin1"), 'save it as "CSV UTF-8"'],
])("%j is refused", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
