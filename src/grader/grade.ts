// `battleship grade`: a mark for one submission, and why.
import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Exit } from "../io/exit";
import { Failure } from "../io/failure";
import { isTerminal, write } from "../io/stdio";
import type { Loop } from "../match/match";
import type { Options } from "../options/parse";
import { type Flags, flagOf } from "../options/table";
import { Misuse } from "../options/values";
import { hasColour } from "../terminal/device/style";
import { type Rubric, readRubric, USUAL_RUBRIC } from "./common/rubric";
import { untilSignal, workThrough } from "./common/workers";
import { itemsAt, Refused, whyNot } from "./handins/files";
import { NOTHING, submissionOf } from "./handins/submission";
import { openJdk } from "./java/jdk";
import { unmarked } from "./marking/gradeGames";
import { createMarker, type Marker } from "./marking/marker";
import { formatReport, formatResults } from "./reporting/report";

const FOR_A_CLASS = ["out", "gradebook", "column", "outOf", "decisions", "excel"] as const;
const FOR_A_GRADEBOOK = ["column", "outOf"] as const;

export interface Tools {
  readonly marker: Marker;
  readonly rubric: Rubric;
  /** All else that a grade depends on, beside the work and the grader's own code. */
  readonly setting: object;
  readonly abort: AbortSignal;
}

/** What is done with the work at this path. By default it is one submission, and gets its report. */
type Job = (path: string, tools: Tools, flags: Flags) => Promise<void>;

export async function grade(
  loop: Loop,
  options: Options,
  job: Job = gradeOne,
): Promise<Exit | undefined> {
  const [path = ""] = options.words;
  const { json, trust: isTrusted = false } = options;
  refuseMisuse(options);
  let rubric = USUAL_RUBRIC;

  async function gradeAll(abort: AbortSignal): Promise<undefined> {
    const jdk = await openJdk(abort);
    try {
      const marker = createMarker(loop, jdk, rubric, isTrusted);
      const setting = { jdk: jdk.fullVersion, isTrusted };
      await job(path, { marker, rubric, setting, abort }, options);
    } finally {
      await jdk.close();
    }
  }

  try {
    if (options.rubric !== undefined) rubric = readRubric(options.rubric);
    if (!existsSync(path)) throw new Refused("there is no such file or folder");
    return await untilSignal(gradeAll);
  } catch (error) {
    const why = error instanceof Failure ? error.message : `cannot grade ${path}: ${whyNot(error)}`;
    // A Failure has no message when the reader of stdout has closed it. Then we end silently.
    if (!why) throw error;
    if (json) writeEmptyResults(rubric, why);
    throw new Failure(why, 2);
  }
}

function refuseMisuse(options: Options): void {
  const stray = FOR_A_CLASS.find((name) => options[name] !== undefined);
  if (stray && !options.class) throw new Misuse(`${flagOf(stray)} needs --class`);
  if (options.class && options.json) {
    throw new Misuse("--json is for one submission, and not for --class");
  }
  const needsGradebook = FOR_A_GRADEBOOK.find((name) => options[name] !== undefined);
  if (needsGradebook && options.gradebook === undefined) {
    throw new Misuse(`${flagOf(needsGradebook)} needs --gradebook`);
  }
}

async function gradeOne(path: string, { marker, abort }: Tools, { json }: Flags): Promise<void> {
  const work = await submissionOf(itemsAt(path));
  const grades = await workThrough([work], { thing: "submission", abort }, marker);
  // A report may be handed to its student, so it has no path of this machine.
  const name = basename(resolve(path));
  const inColour = hasColour(process.env) && isTerminal(1);
  for (const grade of grades) {
    write(json ? formatResults(grade, work) : formatReport(name, grade, work, { inColour }));
  }
}

/** Gradescope shows a student nothing unless the file is there. */
function writeEmptyResults(rubric: Rubric, why: string): void {
  try {
    write(formatResults(unmarked(rubric, why), NOTHING));
  } catch {
    // The output itself may be what cannot be written. stderr still gets the cause.
  }
}
