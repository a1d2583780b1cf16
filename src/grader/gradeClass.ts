// `battleship grade --class`: a gradebook, and a report for each student.

import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { isAbsolute, join, relative } from "node:path";
import { stringify } from "csv-stringify/sync";
import { Exit } from "../io/exit";
import { Failure, printable } from "../io/failure";
import { write } from "../io/stdio";
import type { Flags } from "../options/table";
import { countOf } from "../rules/wording";
import { STYLE_CODE } from "../terminal/text";
import { groupBy } from "./checkReport";
import { type Item, isHandedIn, itemsAt, itemsInZip, Refused } from "./files";
import { formatMark } from "./gradeReport";
import { type Mark, type Marker, totalOf, unmarked } from "./mark";
import { CRITERIA, CRITERION_NAMES, type Rubric } from "./rubric";
import { sourcesIn } from "./submission";
import { workThrough } from "./workers";

const COMMON_FAULTS = 5;
/** A loose file from a course site: the student, their number, the file's number and its name. */
const EXPORTED = /^([^_]+)_(?:LATE_)?(\d+)_\d+_./i;

/** Something at the top of the class's folder. It is read only when its turn comes. */
interface Handin {
  readonly name: string;
  items(): Item[];
}

export async function gradeClass(
  path: string,
  marker: Marker,
  rubric: Rubric,
  { out = "marks", jobs }: Flags,
): Promise<unknown> {
  const way = relative(path, out);
  if (!/^\.\.($|[/\\])/.test(way) && !isAbsolute(way))
    throw new Refused(`--out ${out} is inside it; name a folder elsewhere`);
  const students = studentsOf(await handinsAt(path));
  mkdirSync(out, { recursive: true });

  const rows = await workThrough(
    students,
    { thing: "student", jobs },
    async ({ student, file, handins }, abort) => {
      let mark: Mark;
      try {
        mark = await marker(await sourcesIn(handins.flatMap((handin) => handin.items())), abort);
      } catch (error) {
        // Whatever a submission brings about, it does not stop the run.
        if (error instanceof Failure) throw error;
        mark = unmarked(rubric, `It was not taken: ${(error as Error).message}.`);
      }
      if (!abort.aborted)
        writeFileSync(join(out, file), formatMark(mark, student).replace(STYLE_CODE, ""));
      const [note = ""] = mark.note.split("\n");
      const lacks = mark.scores
        .filter(({ why }) => why === "there is none")
        .map(({ criterion }) => `${CRITERIA[criterion][1]}.`);
      const faults = new Set(
        [note, ...mark.faults.map(({ rule }) => rule), ...lacks].filter(Boolean),
      );
      const lost = mark.scores
        .filter(({ points, most }) => points < most)
        .map(({ criterion }) => criterion);
      const cells = [
        printable(student),
        totalOf(mark, "points"),
        ...mark.scores.map(({ points }) => points),
      ];
      return structuredClone({
        cells: [...cells, printable(note || (lost[0] ? `Lost points: ${lost.join(" ")}` : ""))],
        faults: [...faults],
      });
    },
  );
  if (rows instanceof Exit) return rows;

  const header = ["student", "score", ...CRITERION_NAMES, "note"];
  const gradebook = join(out, "grades.csv");
  writeFileSync(
    gradebook,
    stringify([header, ...rows.map(({ cells }) => cells)], { escape_formulas: true }),
  );
  const common = [
    ...groupBy(
      rows.flatMap(({ faults }) => faults),
      String,
    ),
  ].sort(([, a], [, b]) => b.length - a.length);
  const lines = common
    .slice(0, COMMON_FAULTS)
    .map(([rule, { length }]) => `${`${length}`.padStart(5)}  ${rule}`);
  const summary = `Marked ${countOf(rows.length, "student")}: see ${gradebook}, and the reports beside it.`;
  return write(
    `${[summary, ...(lines[0] ? ["", "The most common faults, by the number of students:", ...lines] : [])].map(printable).join("\n")}\n`,
  );
}

async function handinsAt(path: string): Promise<Handin[]> {
  if (statSync(path).isDirectory()) {
    return readdirSync(path)
      .filter(isHandedIn)
      .map((name) => ({ name, items: () => itemsAt(join(path, name)) }));
  }
  const items = await itemsInZip(path);
  const byPart = (depth: number) => groupBy(items, (item) => item.path.split("/")[depth] ?? "");
  // A zip of the class's folder has that folder in it. One student's has their program.
  const isWrapped =
    byPart(0).size === 1 &&
    ![...byPart(1).keys()].some((name) => /^(battleship\.java|src)$/i.test(name)) &&
    byPart(1).size > 1;
  return [...byPart(isWrapped ? 1 : 0)].flatMap(([name, all]) =>
    name ? { name, items: () => all } : [],
  );
}

/** In the order of their names, each with a name and a report's file that no other has. */
function studentsOf(
  handins: readonly Handin[],
): { student: string; file: string; handins: Handin[] }[] {
  const sorted = handins.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const groups = [
    ...groupBy(sorted, ({ name }) => EXPORTED.exec(name)?.slice(1).join("_") ?? name),
  ];
  const shortName = (name: string): string =>
    EXPORTED.exec(name)?.[1] ?? name.replace(/(?<=.)\.(java|zip)$/i, "");
  const namesakes = groupBy(groups, ([, [{ name }]]) => shortName(name));
  const files = new Set<string>();
  return groups.map(([key, all]) => {
    const short = shortName(all[0].name);
    const student = namesakes.get(short)?.length === 1 ? short : key;
    const stem = student.slice(0, 60).replace(/[^\p{L}\p{M}\p{N} ._-]/gu, "_");
    let file = `${stem}.txt`;
    for (let n = 2; files.has(file.toLowerCase()); n++) file = `${stem}-${n}.txt`;
    files.add(file.toLowerCase());
    return { student, file, handins: all };
  });
}
