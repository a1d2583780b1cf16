// `battleship grade`: a mark for one submission, and why.
import { existsSync } from "node:fs";
import { Exit } from "../io/exit";
import { Failure } from "../io/failure";
import { isTerminal, write } from "../io/stdio";
import type { Loop } from "../match/match";
import type { Options } from "../options/parse";
import { Misuse } from "../options/values";
import { hasColour } from "../terminal/device/style";
import { workThrough } from "./common/workers";
import { itemsAt, Refused, whyNot } from "./handins/files";
import { sourcesIn } from "./handins/submission";
import { type Jdk, openJdk } from "./java/jdk";
import { unmarked } from "./marking/grade";
import { createMarker, type Marker } from "./marking/marker";
import { readRubric, USUAL_RUBRIC } from "./marking/rubric";
import { formatReport, formatResults } from "./reporting/report";

export async function grade(loop: Loop, options: Options): Promise<Exit | undefined> {
  const [path = ""] = options.words;
  const { json, out, class: isClass } = options;
  if (isClass && json) throw new Misuse("--json is for one submission, and not for --class");
  if (!isClass && out !== undefined) throw new Misuse("--out needs --class");
  let rubric = USUAL_RUBRIC;
  let jdk: Jdk | undefined;
  try {
    if (options.rubric !== undefined) rubric = readRubric(options.rubric);
    if (!existsSync(path)) throw new Refused("there is no such file or folder");
    jdk = openJdk();
    const marker = createMarker(loop, jdk, rubric);
    if (!isClass) return await gradeOne(path, marker, json);
    return await (await import("./gradeClass")).gradeClass(path, marker, rubric, options);
  } catch (error) {
    const why = error instanceof Failure ? error.message : `cannot grade ${path}: ${whyNot(error)}`;
    if (!why) throw error;
    // Gradescope shows a student nothing unless the file is there.
    if (json) write(formatResults(unmarked(rubric, why), []));
    throw new Failure(why, 2);
  } finally {
    jdk?.close();
  }
}

async function gradeOne(path: string, marker: Marker, json = false): Promise<Exit | undefined> {
  const sources = await sourcesIn(itemsAt(path));
  const marks = await workThrough([sources], { thing: "submission" }, marker);
  if (marks instanceof Exit) return marks;
  const colour = hasColour(process.env) && isTerminal(1);
  for (const mark of marks)
    write(json ? formatResults(mark, sources) : formatReport(path, mark, sources, colour));
}
