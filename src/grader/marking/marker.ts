// From a program's sources to its grade: it is compiled, played and judged.
import type { Loop } from "../../match/match";
import { gradingGames } from "../common/gradingGames";
import type { Rubric } from "../common/rubric";
import { fileNameOf, notUtf8, type Source, type Submission } from "../handins/submission";
import type { Jdk } from "../java/jdk";
import { tryProgram } from "../java/trial";
import { type Grade, gradeGames, unmarked } from "./gradeGames";
import { createHomework } from "./homework";

/**
 * The compiler's complaint about U+FFFD, which stands for a byte that was not UTF-8: in a name, or
 * twice in a `char`.
 */
const GARBLED = /illegal character: '\\ufffd'|'\ufffd[^']+'/;

export type Marker = (submission: Submission, abort: AbortSignal) => Promise<Grade>;

export function createMarker(loop: Loop, jdk: Jdk, rubric: Rubric): Marker {
  const games = gradingGames();
  const homeworkFor = createHomework(loop, games);

  async function mark(sources: readonly Source[], abort: AbortSignal): Promise<Grade> {
    const running = tryProgram(jdk, sources, games, abort);
    // The usual reading is worked out while the JVM starts.
    const [trial] = await Promise.all([running, homeworkFor(false)]);
    switch (trial.kind) {
      case "tried":
        return gradeGames(trial, rubric, homeworkFor);
      case "not compiled":
        return notCompiled(trial.errors, sources);
      case "no main": {
        const doubt = `it has a method named main, but not one that JDK ${jdk.version} would start`;
        const note = "It has no main method.\nJava starts: public static void main(String[] args)";
        return unmarked(rubric, note, trial.features.includes("main") ? [doubt] : []);
      }
      case "compiler stopped":
        return unmarked(rubric, "It was not compiled.", ["the compiler did not finish"]);
    }
  }

  function notCompiled(errors: readonly string[], sources: readonly Source[]): Grade {
    const sourceOf = (error: string): Source | undefined =>
      sources.find(({ name }) => error.startsWith(`${name}:`));
    const garbled = sourceOf(errors.find((error) => GARBLED.test(error)) ?? "");
    if (garbled) {
      const { note, doubts } = notUtf8(garbled.path);
      return unmarked(rubric, note, doubts);
    }
    const withPaths = errors.map((error) => {
      const source = sourceOf(error);
      return source ? fileNameOf(source) + error.slice(source.name.length) : error;
    });
    return unmarked(
      rubric,
      [`It does not compile with JDK ${jdk.version}.`, ...withPaths].join("\n"),
    );
  }

  return async ({ sources, note, doubts }, abort) => {
    const grade = note ? unmarked(rubric, note) : await mark(sources, abort);
    return { ...grade, doubts: [...doubts, ...grade.doubts] };
  };
}
