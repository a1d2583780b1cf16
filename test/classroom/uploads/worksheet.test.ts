// Moodle's grading worksheet, in any language.
import { expect, test } from "vitest";
import { fill, markOf, open, worksheetOf } from "../../support/gradebooks";

const IDA = markOf("Ida Moss", "Moodle", "71");
const TIME = '"Montag, 28. Dezember 2026, 03:55"';
const table = (...rows) => `${rows.join("\n")}\n`;
/** The columns from the grade on, in German. */
const GERMAN = "Bewertung,Bestwertung,Änderbar,Zuletzt (Abgabe),Zuletzt (Bewertung)";

test("the upload has the id, the name, the grade and its time, for the rows with a mark", () => {
  const text = `\ufeff${worksheetOf([70, "Bo"], [71, "Ida Moss"])}`.replaceAll("\n", "\r\n");
  expect(fill(open(text, "Grade"), [IDA]).text).toBe(
    "\ufeffIdentifier,Full name,Grade,Last modified (grade)\r\nParticipant 71,Ida Moss,90,-\r\n",
  );
});

// biome-ignore format: a table is read by its rows
test.each([
  ["comments", `ID,Name,Status,${GERMAN},Feedback`, `Teilnehmer/in71,Ida Moss,Da,,"100,00",Ja,-,${TIME},Gut`],
  ["a workflow", "ID,Name,Bewertung,Best,Stand,Änderbar,Abgabe,Zuletzt (Bewertung)", `Teilnehmer/in71,Ida Moss,,100,Neu,Ja,-,${TIME}`],
  ["online text", "ID,Name,Bewertung,Best,Änderbar,Abgabe,Text,Zuletzt (Bewertung)", `Teilnehmer/in71,Ida Moss,,100,Ja,-,,${TIME}`],
  ["a title", `Aufgabe 3\nID,Name,${GERMAN},Ziel`, `Teilnehmer/in71,Ida Moss,,100,Ja,2026年 12月 28日 03:55,${TIME},Erreicht`],
])("a translated worksheet with %s is known by its shape", (_, header, row) => {
  const { text } = fill(open(table(header, row), "Bewertung"), [IDA]);
  expect(text).toBe(
    table("ID,Name,Bewertung,Zuletzt (Bewertung)", `Teilnehmer/in71,Ida Moss,90,${TIME}`),
  );
});

test("no header need be in Latin letters", () => {
  const text = table("識別子;氏名;評点;最大;可;提出;評定", "参加者\u00a071;Ida Moss;;100;Yes;-;-");
  expect(fill(open(text, "評点"), [IDA]).text).toBe(
    table("識別子;氏名;評点;評定", "参加者\u00a071;Ida Moss;90;-"),
  );
});

// biome-ignore format: a table is read by its rows
test.each([
  ["its last columns are cut off", "Grade", table("Identifier,Full name,Grade,Maximum Grade", "Participant 71,Ida,,100")],
  ["one time is cut off", "Bewertung", table("ID,Name,Bewertung,Best,Änderbar,Zuletzt", "Teil71,Ida,,100,Ja,-")],
  ["a third column may be that time", "Bewertung", table(`ID,Name,${GERMAN},Feedback`, "Teil71,Ida,,100,Ja,-,-,-")],
  ["a time is missing in one row", "Bewertung", table(`ID,Name,${GERMAN}`, "Teil71,Ida,,100,Ja,-,-", "Teil72,Bo,,100,Ja,-,")],
  ["the column is before the grade", "Status", worksheetOf([71, "Ida"])],
  ["the column is after the grade", "Feedback comments", worksheetOf([71, "Ida"])],
])("a worksheet is refused if %s", (_, column, text) => {
  expect(() => open(text, column)).toThrow('"Last modified (grade)" cannot be found for certain');
});

test.each([
  ["Grade", worksheetOf([71, "Ida"]).replace("Maximum Grade", "Scale")],
  ["Bewertung", table(`ID,Name,${GERMAN}`, "Teil71,Ida,,100.00,Ja,-,-")],
])("a scale beside %s is refused", (column, text) => {
  expect(() => open(text.replace("100.00", "Fail   Pass"), column)).toThrow(
    /scale "Fail Pass".*set to English/,
  );
});

test("rows are found by Moodle's own ids, and by no other site's", () => {
  const gradebook = open(worksheetOf([71, "Ida Moss"], [4711, "Bo"]), "Grade");
  const { marks: filled, account } = fill(gradebook, [IDA, markOf("bo", "Canvas", "4711")]);
  expect(filled.size).toBe(1);
  expect(account.join()).toMatch(/no row.*s4711.*no hand-in.*Bo \(Participant 4711\)/);
});

const ENDING = "Grade,Maximum Grade,Last modified (grade)";
const blind = (id) => `Teil${id},Abgegeben,,100,Ja,-,-`;

// biome-ignore format: a table is read by its rows
test.each([
  ["Participant", "Grade", worksheetOf([71, "Ida Moss"])],
  ["Teilnehmer_in", "Bewertung", table(`ID,Name,${GERMAN}`, "Teilnehmer/in71,Ida Moss,,100,Ja,-,-")],
  ["Participant", "Grade", table(`Identifier,Status,${ENDING}`, "Participant 71,Submitted,,100,-")],
  ["Teil", "Bewertung", table(`Kennung,Stand,${GERMAN}`, ...[7, 8, 71].map(blind))],
])("in blind marking the id stands alone, and the summary says so (%#)", (name, column, text) => {
  const upload = fill(open(text, column), [markOf(name, "Moodle", "71")]);
  expect([upload.text, upload.account[0]]).toEqual([
    expect.stringMatching(/71,(Ida Moss,)?90,-\n$/),
    "1 mark went by the id alone, as there was no name to compare.",
  ]);
});

const teams = (team) =>
  table(`Identifier,Status,Group,${ENDING}`, `Participant 71,-,${team},,100,-`);
const TEAM = "This is a team assignment";

// biome-ignore format: a table is read by its rows
test.each([
  ["Team Blue", "71", worksheetOf([71, "Ida Moss"]), "names do not"],
  ["Ida Moss", "71", table(`Identifier,Status,${ENDING}`, "Participant 71,-,,100,-"), "the worksheet has none. Download both again, and if that does not help, with the site set to English"],
  ["Team 1", "71", teams("Team_1"), TEAM],
  ["Anns team", "71", teams("Ann's team"), TEAM],
  ["Participant", "71", teams("Participant"), TEAM],
  ["Team Blue", "2", teams("Team Red"), TEAM],
  ["Anns team", "2", table(`ID,Name,Stand,Gruppe,${GERMAN}`, "Teil71,Ida,Da,Ann's team,,100,Ja,-,-"), TEAM],
])("the folder %s_%s fills no row, and the summary says why (%#)", (name, id, text, cause) => {
  const column = text.includes("Bewertung") ? "Bewertung" : "Grade";
  const upload = fill(open(text, column), [markOf(name, "Moodle", id)]);
  expect([upload.marks.size, upload.warnings[0]]).toEqual([0, expect.stringContaining(cause)]);
  expect(upload.warnings.join().includes("without --gradebook gives feedback.zip")).toBe(cause === TEAM);
  expect(upload.account.join()).toContain(`s${id}`);
});

test("a column of user names is not taken for teams", () => {
  const text = table(
    `Identifier,Full name,Username,${ENDING}`,
    "Participant 71,Ida Moss,ida.moss,,100,-",
  );
  const upload = fill(open(text, "Grade"), [IDA, markOf("Bo Kim", "Moodle", "72")]);
  expect([upload.marks.size, upload.warnings]).toEqual([1, []]);
});

const NAMES = ["Ann", "Bo", "Cy"];
/** Each of the `rows` has the cells from the grade on. */
function fillThree(columns, rows, score = 90) {
  const lines = rows.map((cells, n) => `Teil${n},${NAMES[n]},${cells}`);
  const gradebook = open(table(`ID,Name,${columns}`, ...lines), columns.split(",")[0]);
  return fill(
    gradebook,
    rows.map((_, n) => markOf(NAMES[n], "Moodle", `${n}`, score)),
  );
}
const ENGLISH =
  "Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade)";

test.each([
  [ENGLISH, ["No", "No", "Yes"], ["s2"]],
  [GERMAN, ["Ja", "Nein", "Ja"], ["s0", "s2"]],
  [GERMAN, ["Ja", "Nein"], ["s0"]],
  [GERMAN, ["Nein", "Nein", "Ja"], ["s2"]],
  [GERMAN, ["Όχι", "Όχι", "Όχι"], []],
])("a grade that cannot be changed is left out and listed (%#)", (columns, cells, uploaded) => {
  const { marks, account } = fillThree(
    columns,
    cells.map((cell) => `,100,${cell},-,-`),
  );
  expect([...marks.keys()]).toEqual(uploaded);
  expect(account.join()).toMatch(/locked in Moodle:.*s1: the mark is 90.*clear each override/);
  expect(account.join()).not.toContain("language");
});

test("in a language that we do not know, every row goes up, and two words are told apart", () => {
  const fillWith = (...words) =>
    fillThree(
      GERMAN,
      words.map((word) => `,100,${word},-,-`),
    );
  const { marks, account } = fillWith("Ei", "Kyllä", "Ei");
  expect([marks.size, account.slice(-2)]).toEqual([
    3,
    ['The rows that say "Ei": Ann (Teil0); Cy (Teil2)', 'The rows that say "Kyllä": Bo (Teil1)'],
  ]);
  expect(fillWith("Kyllä", "Kyllä").account).toEqual([]);
});

test("a 0 for a row with a time but no grade is uploaded, and listed to be checked", () => {
  const rows = [`,100,Ja,-,${TIME}`, ",100,Ja,-,-"];
  const { marks, account } = fillThree(GERMAN, rows, 0);
  expect([marks.size, account.join(" ")]).toEqual([
    2,
    expect.stringMatching(/^1 mark of 0 to check.* s0$/),
  ]);
  expect(fillThree(GERMAN, rows, 1).account.join()).not.toContain("to check");
});
