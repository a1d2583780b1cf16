// From a program's sources to its grade: it is compiled, played and judged.
import type { Loop } from "../../match/match";
import type { Source } from "../handins/submission";
import type { Jdk } from "../java/jdk";
import { tryProgram } from "../java/trial";
import { type Grade, gradeGames, unmarked } from "./grade";
import { createHomework } from "./homework";
import type { Rubric } from "./rubric";
import { gradingGames } from "./testGames";

export type Marker = (sources: readonly Source[], abort: AbortSignal) => Promise<Grade>;

export function createMarker(loop: Loop, jdk: Jdk, rubric: Rubric): Marker {
  const games = gradingGames();
  const homeworkFor = createHomework(loop, games);

  return async (sources, abort) => {
    if (sources.length === 0) return unmarked(rubric, "There is no .java file.");
    const running = tryProgram(jdk, sources, games, abort);
    // The usual reading is worked out while the JVM starts.
    const [trial] = await Promise.all([running, homeworkFor(false)]);
    switch (trial.kind) {
      case "tried":
        return gradeGames(trial, rubric, homeworkFor);
      case "not compiled":
        return unmarked(rubric, ["It does not compile.", ...trial.errors].join("\n"));
      case "no main": {
        const doubt = `it has a method named main, but not one that JDK ${jdk.version} would start`;
        const note = "It has no main method.\nJava starts: public static void main(String[] args)";
        return unmarked(rubric, note, trial.features.includes("main") ? [doubt] : []);
      }
      case "compiler stopped":
        return unmarked(rubric, "It was not compiled.", ["the compiler did not finish"]);
    }
  };
}
