// `battleship grade --class`: a gradebook, and a report for each student.
import { mkdirSync, writeFileSync } from "node:fs";
import { isAbsolute, join, relative } from "node:path";
import { stringify } from "csv-stringify/sync";
import { Exit } from "../io/exit";
import { Failure, printable } from "../io/failure";
import { write } from "../io/stdio";
import type { Flags } from "../options/table";
import { countOf } from "../rules/wording";
import { groupBy } from "./common/groups";
import { workThrough } from "./common/workers";
import { Refused } from "./handins/files";
import { type Student, studentsAt } from "./handins/students";
import { type Source, sourcesIn } from "./handins/submission";
import { type Grade, reviewOf, unmarked } from "./marking/grade";
import type { Marker } from "./marking/marker";
import { CRITERION_NAMES, type Rubric } from "./marking/rubric";
import { totalOf } from "./marking/scoring";
import { formatReport } from "./reporting/report";

const HEADER = ["student", "score", ...CRITERION_NAMES, "note", "review"];
const COMMON_FAULTS = 5;

/** A student's line in the gradebook, and the rules that they broke. */
type Row = { cells: (string | number)[]; faults: string[] };

export async function gradeClass(
  path: string,
  marker: Marker,
  rubric: Rubric,
  { out = "marks", jobs }: Flags,
): Promise<Exit | undefined> {
  const way = relative(path, out);
  const isInside = !/^\.\.($|[/\\])/.test(way) && !isAbsolute(way);
  if (isInside) throw new Refused(`--out ${out} is inside it; name a folder elsewhere`);
  const students = await studentsAt(path);
  mkdirSync(out, { recursive: true });

  async function gradeOne({ name, file, items }: Student, abort: AbortSignal): Promise<Row> {
    let mark: Grade;
    let sources: Source[] = [];
    try {
      sources = await sourcesIn(items());
      mark = await marker(sources, abort);
    } catch (error) {
      // Whatever a submission brings about, it does not stop the run.
      if (error instanceof Failure) throw error;
      mark = unmarked(rubric, `It was not taken: ${(error as Error).message}.`);
    }
    if (!abort.aborted) writeFileSync(join(out, file), formatReport(name, mark, sources));
    // A slice of a string keeps all of it alive, and a clone does not.
    return structuredClone(rowOf(name, mark));
  }

  const rows = await workThrough(students, { thing: "student", jobs }, gradeOne);
  if (rows instanceof Exit) return rows;
  const table = [HEADER, ...rows.map(({ cells }) => cells)];
  const gradebook = join(out, "grades.csv");
  writeFileSync(gradebook, stringify(table, { escape_formulas: true }));
  const summary = `Marked ${countOf(rows.length, "student")}: see ${gradebook}, and the reports beside it.`;
  write(`${[summary, ...commonFaults(rows)].map(printable).join("\n")}\n`);
}

function rowOf(name: string, mark: Grade): Row {
  const [note = ""] = mark.note.split("\n");
  const lost = mark.scores.filter(({ points, most }) => points < most);
  const faults = [note, ...mark.faults.map(({ rule }) => rule)].filter(Boolean);
  const losses = lost[0] ? `Lost points: ${lost.map(({ criterion }) => criterion).join(" ")}` : "";
  const points = [totalOf(mark.scores, "points"), ...mark.scores.map((score) => score.points)];
  const cells = [printable(name), ...points, printable(note || losses), printable(reviewOf(mark))];
  return { cells, faults: [...new Set(faults)] };
}

function commonFaults(rows: readonly Row[]): string[] {
  const faults = rows.flatMap((row) => row.faults);
  const alike = [...groupBy(faults, String).values()].sort((a, b) => b.length - a.length);
  if (alike.length === 0) return [];
  const lines = alike.map((all) => `${String(all.length).padStart(5)}  ${all[0]}`);
  const heading = "The most common faults, with the number of students and the rule:";
  return ["", heading, ...lines.slice(0, COMMON_FAULTS)];
}
