// The teacher's own marks, as spreadsheets save them.
import { join } from "node:path";
import { expect, test } from "vitest";
import { readDecisions } from "../../../src/grader/reporting/decisions";
import { folderWith } from "../../support/handins";

const LABELS = ["ann", "Zoe\u0308", "=1+1", "bo", "bo ", "a\tb"];
const read = (text) =>
  Object.fromEntries(readDecisions(join(folderWith({ "d.csv": text }), "d.csv"), LABELS, 100));

test.each([
  "student,mark\nann,92.5\n",
  "\ufeffStudent ;score;MARK;;\r\nann;60;92,5;;\r\n;;;;\r\nnobody;1;;;\r\nann;2;;;\r\n",
  'Decisions\n\nmark\tstudent\n"92.50"\t ann\u00a0',
  "sep=;\rstudent;mark;comment\rann;92.5\r",
])("%j gives Ann 92.5", (text) => {
  expect(read(text)).toEqual({ ann: { mark: 92.5, comment: "" } });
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
  ["student,mark\n bo,1", "one of two students"],
  ["student,mark\nann,101", 'line 2: the mark "101" is no number from 0 to 100'],
  ["student,mark\nann,-1", "no number from 0"],
  ["student,mark\nann,85%", "no number from 0"],
  ["student,mark\nann,92,5", "line 2: it has more cells"],
  ["student,score\nann,1", 'a column "mark"'],
  ["student,mark,mark\nann,1,2", 'two columns "mark"'],
  [Buffer.from("student,mark\nZoë,1", "latin1"), 'save it as "CSV UTF-8"'],
])("%j is refused", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
