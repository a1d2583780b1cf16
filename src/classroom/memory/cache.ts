// Grades from earlier runs, so that a program is played only once. Losing them costs only time.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { gunzipSync, gzipSync } from "node:zlib";
import { digestOf } from "../../grader/common/digest";
import type { Tools } from "../../grader/grade";
import { fileNameOf } from "../../grader/handins/submission";
import type { Grade } from "../../grader/marking/gradeGames";
import type { Marker } from "../../grader/marking/marker";
import type { MarksFolder } from "../folder/marksFolder";

export function withCache({ marker, rubric, setting }: Tools, folder: MarksFolder): Marker {
  const build = digestOfBuild();
  return async (work, abort) => {
    const { sources, note, doubts } = work;
    if (note) return marker(work, abort);
    const files = sources.map((source) => [fileNameOf(source), source.name, source.text]);
    const name = digestOf([build, rubric, setting, files, doubts]);
    const kept = readGrade(folder, name);
    if (kept) return kept;
    const grade = await marker(work, abort);
    // A report tells its faults apart by their identity, which JSON would lose. Gzip has a checksum.
    if (!grade.dependsOnMachine) folder.writeCached(name, gzipSync(serialize(grade)));
    return grade;
  };
}

function readGrade(folder: MarksFolder, name: string): Grade | undefined {
  try {
    return deserialize(gunzipSync(folder.readCached(name)));
  } catch {
    return undefined;
  }
}

/** Once built, this file is in dist/parts, with all of the grader's code and its Java. */
function digestOfBuild(): string {
  const names = readdirSync(__dirname, { recursive: true, encoding: "utf8" }).sort();
  const code = names.filter((name) => /\.(js|java)$/.test(name));
  return digestOf(code.map((name) => digestOf(readFileSync(join(__dirname, name)))));
}
