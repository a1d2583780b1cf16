// From a program's sources to its grade: it is compiled, played and judged.
import type { Loop } from "../../match/match";
import { gradingGames } from "../common/gradingGames";
import type { Rubric } from "../common/rubric";
import type { Submission } from "../handins/submission";
import type { Jdk } from "../java/jdk";
import { tryProgram } from "../java/trial";
import { keysFor } from "../reading/pauses";
import { explainErrors } from "./compileErrors";
import { type Grade, gradeGames, unmarked } from "./gradeGames";
import { createHomework } from "./homework";

export type Marker = (submission: Submission, abort: AbortSignal) => Promise<Grade>;

export function createMarker(loop: Loop, jdk: Jdk, rubric: Rubric): Marker {
  const games = gradingGames();
  const homeworkFor = createHomework(loop, games);

  async function mark(work: Submission, abort: AbortSignal): Promise<Grade> {
    const running = tryProgram(jdk, work.sources, { games, keysFor }, abort);
    // We play our own games while the JVM starts.
    const [trial] = await Promise.all([running, homeworkFor(false)]);
    switch (trial.kind) {
      case "tried":
        return gradeGames(trial, rubric, homeworkFor);
      case "not compiled": {
        const { note, doubts } = explainErrors(trial, work, jdk.version);
        return unmarked(rubric, note, doubts);
      }
      case "no main": {
        const doubt = `it has a method named main, but not one that JDK ${jdk.version} would start`;
        const note = "It has no main method.\nJava starts: public static void main(String[] args)";
        return unmarked(rubric, note, trial.features.includes("MAIN") ? [doubt] : []);
      }
      case "compiler stopped":
        return unmarked(rubric, "It was not compiled.", ["the compiler did not finish"]);
    }
  }

  return async (work, abort) => {
    const { note, doubts } = work;
    const grade = note ? unmarked(rubric, note) : await mark(work, abort);
    return { ...grade, doubts: [...doubts, ...grade.doubts] };
  };
}
