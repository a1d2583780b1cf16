// From made-up exports to made-up gradebooks, with ids that collide and people who share a name.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { studentsAt } from "../../../src/classroom/exports/students";
import { readGradebook } from "../../../src/classroom/uploads/gradebook";
import { withSite } from "../../../src/classroom/uploads/outcome";
import { cases } from "../../support/cases";
import { fill } from "../../support/gradebooks";
import { folderWith } from "../../support/handins";

const id = fc.integer({ min: 101, max: 108 });
const first = fc.constantFrom("Ann", "Anna", "Jo", "Joann", "Zoë");
const last = fc.constantFrom("Lee", "Leeson", "Ek", "O'Ek");
const joined = ({ first, last }) => `${last}${first}`.toLowerCase().replace("'", "");

const EXPORTS = {
  Canvas: (who) => `${joined(who)}_${who.id}_815_B.java`,
  quiz: (who) => `${joined(who)}${who.id}_question_${who.otherId}_815_B.java`,
  Brightspace: (who) => `${who.id}-5000 - ${who.first} ${who.last} - 05 March 2026 612 PM - B.java`,
  Moodle: (who) => `${who.first} ${who.last}_${who.id}_assignsubmission_file/B.java`,
};
const GRADEBOOKS = [
  {
    sites: ["Canvas", "quiz", "Brightspace"],
    top: [
      ["Student", "ID", "Section", "Mark"],
      ["Points Possible", "", "", "100"],
    ],
    rowOf: (who) => [`${who.last}, ${who.first}`, `${who.id}`, "A", who.cell],
  },
  {
    sites: ["Moodle"],
    top: [["Identificador", "Nombre", "Estado", "Mark", "Máxima", "Cambiable", "Entrega", "Nota"]],
    rowOf: ({ id, first, last, cell }) => [
      `Participante${id}`,
      `${first} ${last}`,
      "Enviado",
      cell,
      "100",
      "Sí",
      "-",
      "-",
    ],
  },
];

const person = fc.record({
  id,
  otherId: id,
  first,
  last,
  cell: fc.constantFrom("", "", "7", "EX"),
});
const course = fc.record({
  book: fc.constantFrom(...GRADEBOOKS),
  site: fc.constantFrom(...Object.keys(EXPORTS)),
  enrolled: fc.uniqueArray(person, { selector: (who) => who.id, minLength: 1, maxLength: 6 }),
  absent: fc.nat(2),
  // They are teams, or from another course.
  strangers: fc.array(person, { maxLength: 3 }),
  delimiter: fc.constantFrom(",", ";", "\t"),
});

test("no row gets another person's mark, and every student is filled in or listed", async () => {
  let filledInAll = 0;
  const property = fc.asyncProperty(course, async (made) => {
    const { book, site, enrolled, absent, strangers, delimiter } = made;
    const nameOf = EXPORTS[site];
    const authors = new Map(
      [...strangers, ...enrolled.slice(absent)].map((who) => [nameOf(who), who]),
    );
    fc.pre(authors.size > 0);
    const rows = [...book.top, ...enrolled.map(book.rowOf)];
    const files = [...authors.keys()].map((name) => [`class/${name}`, ""]);
    const folder = folderWith({
      ...Object.fromEntries(files),
      "g.csv": stringify(rows, { delimiter }),
    });

    const students = await studentsAt(join(folder, "class"));
    const gradebook = readGradebook(join(folder, "g.csv"), "Mark");
    const authorsOf = new Map(students.map((each) => [each, authors.get(each.items()[0].path)]));
    rmSync(folder, { recursive: true });
    // No two have the same score, so a score tells whose it is.
    const marks = students.map((student, n) => ({
      student,
      shown: { work: "the same" },
      score: 50 + n,
      doubts: [],
    }));
    const { text, account, outcomes } = fill(gradebook, marks);

    const uploaded = parse(text, { delimiter: /[,;\t]/.exec(text)[0], columns: true });
    const ownerOf = (score) => {
      const row = uploaded.find(({ Mark }) => Mark === `${score}`);
      return row && enrolled.find((who) => (row.ID ?? row.Identificador).endsWith(who.id));
    };
    const listed = account.flatMap((line) => line.trim().split(/[:;](?: |$)/));
    const forReview = outcomes.map(withSite).filter(({ doubts }) => doubts.length > 0);
    listed.push(...forReview.map(({ student }) => student.shownName));
    for (const { student, score } of marks) {
      const author = authorsOf.get(student);
      const owner = ownerOf(score);
      const isSame = (who) => who.id === author.id && joined(who) === joined(author);
      if (owner) expect([isSame(owner), owner.cell]).toEqual([true, ""]);
      else expect(listed).toContain(student.shownName);

      const isAlone = [...authors.values()].filter((who) => who.id === author.id).length === 1;
      const hasFreeRow = enrolled.some((who) => isSame(who) && who.cell === "");
      if (isAlone && hasFreeRow && book.sites.includes(site)) expect(owner).toBeDefined();
    }
    filledInAll += uploaded.length + 1 - book.top.length;
  });
  await fc.assert(property, cases(100));
  expect(filledInAll).toBeGreaterThan(30);
});
