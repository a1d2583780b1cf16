// Random weeks of marking, in two folders. The test's own account has only what really happened: who
// wrote each cell, what each student received, and what the teacher was shown and decided.
import { rmSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cases } from "../../support/cases";
import { createTeacher, NAMES, workOf } from "../../support/teacher";

const SITES = [
  ["Canvas", {}],
  ["Canvas", { latePenalty: 20, givesZero: true }],
  ["Canvas", { hasLetters: true, givesZero: true }],
  ["Moodle", { decimals: 0 }],
];

const name = fc.constantFrom(...NAMES);
const event = (kind, fields, weight) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), ...fields }),
});
const usually = (usual, rare) => fc.constantFrom(usual, usual, usual, usual, rare);
const EVENTS = fc.oneof(
  event(
    "hand in",
    { name, points: fc.constantFrom(40, 60, 79.5), isCopy: usually(false, true) },
    3,
  ),
  event("decide", { name, mark: fc.constantFrom("ok", 60, 88), comment: fc.nat(1) }, 3),
  event("check", { name }, 1),
  event("withdraw", { name }, 1),
  event("type", { name, cell: fc.constantFrom(60, 80, 75, 88, "EX", "") }, 2),
  event("deadline", {}, 1),
  event("set", { total: usually(100, 93), jdk: usually(0, 1) }, 1),
);
const day = fc.record({
  events: fc.array(EVENTS, { maxLength: 3 }),
  out: usually("marks", "laptop"),
  isGradebookFresh: usually(true, false),
  isUploaded: fc.constantFrom(true, true, false),
});
const week = fc.array(day, { minLength: 5, maxLength: 7 });

function happen(teacher, accounts, { kind, name, ...event }) {
  const { site, decisions } = teacher;
  const account = accounts[name];
  if (kind === "hand in") site.handIn(name, workOf(event.isCopy ? "Ann" : name, event.points));
  const [mark, comment, checked = 0] = decisions[name] ?? [];
  const rows = {
    decide: site.named(name ?? "Ann").source && [event.mark, `Comment ${event.comment}`, checked],
    check: mark && [mark, comment, ++account.checks],
  };
  if (rows[kind]) {
    decisions[name] = rows[kind];
    account.decidedOver.push(...Object.values(account.folders).map(({ cell }) => cell));
    account.isDecidedSinceReport = true;
  }
  if (kind === "withdraw") delete decisions[name];
  if (kind === "type") {
    site.type(name, event.cell);
    // By folder: what its last run had shown when this was typed.
    account.typed = { shown: structuredClone(account.folders) };
    account.decidedOver = [];
  }
  if (kind === "deadline") site.passDeadline();
  if (kind === "set") Object.assign(teacher, event);
}

/** A decision holds only for what the folder's last run had shown. */
function checkDecision(teacher, name, inFolder, { score, review, report }) {
  const { source } = teacher.site.named(name);
  const now = { source, total: teacher.total, graderMark: JSON.parse(source).points - teacher.jdk };
  const row = teacher.decisions[name];
  if (String(row) !== String(inFolder.row)) inFolder.about = inFolder.shown ?? now;
  Object.assign(inFolder, { row, shown: now });
  const [mark, comment] = row ?? [];
  const parts = mark === "ok" ? ["source", "total", "graderMark"] : ["source", "total"];
  const holds = row !== undefined && parts.every((part) => inFolder.about[part] === now[part]);
  expect(score).toBe(holds && mark !== "ok" ? mark : now.graderMark);
  expect(report.includes(comment ?? "Comment")).toBe(holds);
  expect(review.includes("since your")).toBe(row !== undefined && !holds);
  if (holds) expect(review).toMatch(/^$|^The site has/);
}

/** grades.csv says truly what became of the mark, and a report goes up only with its mark. */
function checkAccount({ site }, name, cell, { rows, upload, changed }) {
  const { score, review, report, ...row } = rows[name];
  const isSent = row.upload.startsWith("in this upload");
  expect(row.site).toBe(cell);
  expect([upload.marks[name], upload.reports[name]]).toEqual(
    isSent ? [score, report] : [undefined, undefined],
  );
  expect(row.upload === "for review").toBe(review !== "");
  expect(row.upload).not.toBe("");
  if (row.upload === "on the site") expect(cell).toBe(site.cellFor(score));
  if (isSent || review) expect(changed[name]).toBeUndefined();
  expect(report).not.toContain("site has");
}

/** Just before an upload that has this student's mark. */
function checkUpload({ site }, name, account, out, download, report) {
  const { cell } = site.named(name);
  const { typed, received, folders } = account;
  const shownBefore = typed?.shown[out];
  const isTypedBack = typed !== undefined && shownBefore?.cell === cell;
  const isDownloadOld = download.typed !== typed || download.received !== received;

  if (typed && cell !== "") {
    // A number that equals our mark is ours, whoever typed it.
    const isOurMark = [shownBefore?.mark, ...(typed.marks?.[out] ?? [])].includes(cell);
    const isDecided = account.decidedOver.includes(cell);
    expect(isDecided || isOurMark || isTypedBack || isDownloadOld, `${name}'s ${cell}`).toBe(true);
  }
  if (received?.report === report && !account.isDecidedSinceReport) {
    const isErased = typed !== undefined && (cell === "" || typed.shown[out]?.mark === cell);
    const wasLeftAsItWas = received.cellsBefore[out] === cell || received.cellBefore === cell;
    const mayRepeat = wasLeftAsItWas || isTypedBack || isDownloadOld || isErased;
    expect(mayRepeat, `${name}'s report`).toBe(true);
  }
  const cellsBefore = Object.fromEntries(
    Object.entries(folders).map(([key, each]) => [key, each.cell]),
  );
  Object.assign(account, {
    typed: undefined,
    received: { report, cellBefore: cell, cellsBefore },
    isDecidedSinceReport: false,
  });
}

/** For a run that leaves out --decisions. */
async function checkRefusal(teacher, accounts, out) {
  if (NAMES.every((name) => !accounts[name].folders[out]?.row)) return;
  const flags = { out, outOf: teacher.total, decisions: undefined };
  await expect(teacher.grade(flags)).rejects.toThrow("drop your decisions");
  expect(teacher.played).toEqual([]);
}

async function playWeek([kind, settings], days, fates) {
  const teacher = createTeacher(kind, settings);
  const { site } = teacher;
  const accounts = Object.fromEntries(
    NAMES.map((name) => [name, { folders: {}, decidedOver: [], checks: 0 }]),
  );
  site.handIn("Ann", workOf("Ann", 60));
  site.handIn("Bo", workOf("Bo", 40));
  function downloadGradebook() {
    const cells = site.downloadGradebook();
    return Object.fromEntries(
      NAMES.map((name) => [name, { ...accounts[name], cell: cells[name] }]),
    );
  }
  let download = downloadGradebook();

  for (const { events, out, isGradebookFresh, isUploaded } of days) {
    for (const each of events) happen(teacher, accounts, each);
    site.downloadWork();
    if (isGradebookFresh) download = downloadGradebook();
    await checkRefusal(teacher, accounts, out);
    // The marks go up as they are, whatever the rubric's total.
    const flags = { out, outOf: teacher.total };
    const withdrawn = NAMES.filter(
      (name) => accounts[name].folders[out]?.row && !teacher.decisions[name],
    );
    const result = await teacher.grade(flags);
    const listed = /(\d) decisions? withdrawn/.exec(result.summary)?.[1] ?? 0;
    expect(Number(listed)).toBe(withdrawn.length);

    for (const [name, row] of Object.entries(result.rows)) {
      const { folders, typed } = accounts[name];
      folders[out] ??= {};
      checkDecision(teacher, name, folders[out], row);
      checkAccount(teacher, name, download[name].cell, result);
      folders[out].cell = row.site;
      if (/upload|on the site/.test(row.upload)) folders[out].mark = site.cellFor(row.score);
      if (typed && row.upload === "on the site")
        typed.marks = { ...typed.marks, [out]: [row.site] };
      fates.add(row.upload);
    }
    const again = await teacher.grade(flags);
    expect([again.upload, again.changed, teacher.played]).toEqual([
      result.upload,
      result.changed,
      [],
    ]);
    expect(again.summary).not.toContain("withdrawn");
    if (!isUploaded) continue;
    for (const [name, report] of Object.entries(result.upload.reports)) {
      checkUpload(teacher, name, accounts[name], out, download[name], report);
    }
    await site.upload(out);
  }
  rmSync(teacher.folder, { recursive: true });
}

test("on any site, no week replaces a person's number or sends a report twice", async () => {
  const fates = new Set();
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...SITES), week, (site, days) => playWeek(site, days, fates)),
    cases(50),
  );
  expect([...fates]).toEqual(
    expect.arrayContaining(["in this upload", "for review", "the site had the last word"]),
  );
});
