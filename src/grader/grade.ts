// `battleship grade`: a mark for one submission, and why.
import { existsSync } from "node:fs";
import { Exit } from "../io/exit";
import { Failure } from "../io/failure";
import { isTerminal, write } from "../io/stdio";
import type { Loop } from "../match/match";
import type { Options } from "../options/parse";
import { Misuse } from "../options/values";
import { adapt, appearanceOf } from "../terminal/style";
import { itemsAt, Refused, whyNot } from "./files";
import { formatMark, formatResults } from "./gradeReport";
import { type Jdk, openJdk } from "./jdk";
import { createMarker, unmarked } from "./mark";
import { readRubric } from "./rubric";
import { sourcesIn } from "./submission";
import { workThrough } from "./workers";

export async function grade(loop: Loop, options: Options): Promise<unknown> {
  const {
    words: [path = ""],
    json,
  } = options;
  if (options.class ? json : options.out !== undefined) {
    throw new Misuse(
      json ? "--json is for one submission, and not for --class" : "--out needs --class",
    );
  }
  let rubric = readRubric(undefined);
  let jdk: Jdk | undefined;
  try {
    rubric = readRubric(options.rubric);
    if (!existsSync(path)) throw new Refused("there is no such file or folder");
    jdk = openJdk();
    const marker = createMarker(loop, jdk, rubric);
    if (options.class)
      return await (await import("./gradeClass")).gradeClass(path, marker, rubric, options);
    const sources = await sourcesIn(itemsAt(path));
    const marks = await workThrough([sources], { thing: "submission" }, marker);
    if (marks instanceof Exit) return marks;
    const appearance = { ...appearanceOf(process.env, {}), unicode: true };
    const colour = appearance.colour && isTerminal(1);
    return write(
      marks
        .map((mark) =>
          json ? formatResults(mark) : adapt({ ...appearance, colour }, formatMark(mark, path)),
        )
        .join(""),
    );
  } catch (error) {
    const message =
      error instanceof Failure ? error.message : `cannot grade ${path}: ${whyNot(error)}`;
    if (!message) throw error;
    // Gradescope shows a student nothing unless the file is there.
    if (json) write(formatResults(unmarked(rubric, message)));
    throw new Failure(message, 2);
  } finally {
    jdk?.close();
  }
}
