// Random weeks of marking. The test keeps its own account of what the teacher did and saw.
import { rmSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cases } from "../../support/cases";
import { SITE_NAMES } from "../../support/sites";
import { createTeacher, NAMES, workOf } from "../../support/teacher";

const name = fc.constantFrom(...NAMES);
const event = (kind, fields, weight) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), ...fields }),
});
const usually = (usual, rare) => fc.constantFrom(usual, usual, usual, usual, rare);
const EVENTS = fc.oneof(
  event("hand in", { name, points: fc.constantFrom(40, 60, 80), isCopy: usually(false, true) }, 3),
  event("decide", { name, mark: fc.constantFrom("ok", 60, 88), comment: fc.nat(1) }, 3),
  event("withdraw", { name }, 1),
  event("type", { name, cell: fc.constantFrom(60, 75, 76, "EX", "") }, 2),
  event("set", { total: usually(100, 93), jdk: usually(0, 1) }, 1),
);
const day = fc.record({
  events: fc.array(EVENTS, { maxLength: 3 }),
  isGradebookFresh: usually(true, false),
  isUploaded: fc.constantFrom(true, true, false),
});
const week = fc.array(day, { minLength: 5, maxLength: 7 });

function happen(teacher, { kind, name, ...event }) {
  const { site, decisions } = teacher;
  if (kind === "hand in") site.handIn(name, workOf(event.isCopy ? "Ann" : name, event.points));
  if (kind === "decide" && site.named(name).source) {
    decisions[name] = [event.mark, `Comment ${event.comment}`];
  }
  if (kind === "withdraw") delete decisions[name];
  if (kind === "type") site.type(name, event.cell);
  if (kind === "set") Object.assign(teacher, event);
}

/** What a run shows of a student. */
function shownOf({ site, total, jdk }, name) {
  const { source } = site.named(name);
  return { source, total, graderMark: JSON.parse(source).points - jdk };
}

/** Rule 1. Gives whether the student has a decision that holds. */
function checkDecision(teacher, name, account, { rows }) {
  const now = shownOf(teacher, name);
  const row = teacher.decisions[name];
  if (String(row) !== String(account.row)) {
    account.about = account.shown ?? now;
    account.numberAtDecision = account.number;
  }
  Object.assign(account, { row, shown: now });
  const { score, review, report } = rows[name];
  const [mark, comment] = row ?? [];
  const parts = mark === "ok" ? ["source", "total", "graderMark"] : ["source", "total"];
  const holds = row !== undefined && parts.every((part) => account.about[part] === now[part]);
  expect(score).toBe(holds && mark !== "ok" ? mark : now.graderMark);
  expect(report.includes(comment ?? "Comment")).toBe(holds);
  expect(review.includes("since your")).toBe(row !== undefined && !holds);
  if (holds) expect(review).toBe("");
  return holds;
}

/** Rules 3 and 4. Gives what became of the mark. */
function checkUpload(name, cell, account, holds, { rows, upload, summary }) {
  const { score, review, report } = rows[name];
  const isSent = name in upload.marks;
  expect([upload.marks[name], upload.reports[name]]).toEqual(
    isSent ? [score, report] : [undefined, undefined],
  );
  const isPersons = cell === "EX" || (cell !== "" && !account.offered.has(Number(cell)));
  const isOverruled = holds && cell !== "EX" && account.numberAtDecision === Number(cell);
  const wasSentAlike =
    account.offered.get(score) === report && cell !== "" && Number(cell) === score;
  if (isSent) account.offered.set(score, report);

  if (review) {
    expect(isSent).toBe(false);
    return "review";
  }
  if (isPersons && !isOverruled) {
    expect(isSent).toBe(false);
    expect(summary.toLowerCase()).toContain(`${name}: ${cell} stays`.toLowerCase());
    return "kept";
  }
  if (!wasSentAlike) expect(isSent).toBe(true);
  else if (account.arrivedWith === report) expect(isSent).toBe(false);
  if (isSent) account.arrivedWith = undefined;
  if (isPersons) return "overruled";
  return isSent ? "sent" : "arrived";
}

/** Notes a number that the gradebook shows for the first time. */
function see(cell, account) {
  const number = Number.parseFloat(cell);
  if (Number.isNaN(number) || number === account.number) return;
  const arrivedWith = account.offered.get(number);
  Object.assign(account, { number, arrivedWith, numberAtDecision: undefined });
}

/** Rule 2, for a run that leaves out --decisions. */
async function checkRefusal(teacher, accounts) {
  if (NAMES.every((name) => !accounts[name].row)) return;
  await expect(teacher.grade({ decisions: undefined })).rejects.toThrow("drop your decisions");
  expect(teacher.played).toEqual([]);
}

async function playWeek(kind, days, fates) {
  const teacher = createTeacher(kind);
  const { site } = teacher;
  const accounts = Object.fromEntries(NAMES.map((name) => [name, { offered: new Map() }]));
  site.handIn("Ann", workOf("Ann", 60));
  site.handIn("Bo", workOf("Bo", 40));
  let cells = site.downloadGradebook();
  // An old gradebook, or a person who types one of our numbers, can feign that an upload was made.
  let isMisled = false;

  for (const { events, isGradebookFresh, isUploaded } of days) {
    for (const each of events) happen(teacher, each);
    isMisled ||= !isGradebookFresh || events.some(({ cell }) => cell === 60);
    site.downloadWork();
    if (isGradebookFresh) cells = site.downloadGradebook();
    await checkRefusal(teacher, accounts);
    const withdrawn = NAMES.filter((name) => accounts[name].row && !teacher.decisions[name]);
    const result = await teacher.grade();
    expect(Number(/(\d) decisions? withdrawn/.exec(result.summary)?.[1] ?? 0)).toBe(
      withdrawn.length,
    );

    for (const name of Object.keys(result.rows)) {
      see(cells[name], accounts[name]);
      const holds = checkDecision(teacher, name, accounts[name], result);
      const fate = checkUpload(name, cells[name], accounts[name], holds, result);
      fates.add(fate);
      if (fate === "arrived" && !isMisled) {
        expect(site.named(name).report).toBe(result.rows[name].report);
      }
    }
    const again = await teacher.grade();
    expect([again.rows, again.upload, teacher.played]).toEqual([result.rows, result.upload, []]);
    expect(again.summary).not.toContain("withdrawn");
    if (isUploaded) await site.upload();
  }
  rmSync(teacher.folder, { recursive: true });
}

test.each(SITE_NAMES)("on %s, no week lets anything stale go up", async (kind) => {
  const fates = new Set();
  await fc.assert(
    fc.asyncProperty(week, (days) => playWeek(kind, days, fates)),
    cases(25),
  );
  expect([...fates].sort()).toEqual(["arrived", "kept", "overruled", "review", "sent"]);
});
