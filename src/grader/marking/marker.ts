// From a program's sources to its grade: it is compiled, played and judged.
import type { Loop } from "../../match/match";
import { gradingGames } from "../common/gradingGames";
import type { Rubric } from "../common/rubric";
import type { Submission } from "../handins/submission";
import type { Jdk } from "../java/jdk";
import { dependsOnMachine, LIMITS, type Trial, tryProgram } from "../java/trial";
import { keysFor } from "../reading/pauses";
import { explainErrors } from "./compileErrors";
import { type Grade, gradeGames, unmarked } from "./gradeGames";
import { createHomework } from "./homework";
import { explainUnlisted } from "./notAllowed";

const MAIN = "Java starts: public static void main(String[] args)";

export type Marker = (submission: Submission, abort: AbortSignal) => Promise<Grade>;

export function createMarker(loop: Loop, jdk: Jdk, rubric: Rubric, isTrusted = false): Marker {
  const limits = { ...LIMITS, isTrusted };
  const games = gradingGames();
  const homeworkFor = createHomework(loop, games);

  async function mark(work: Submission, abort: AbortSignal): Promise<Grade> {
    const running = tryProgram(jdk, work.sources, { games, keysFor }, abort, limits);
    // We play our own games while the JVM starts.
    const [trial] = await Promise.all([running, homeworkFor(false)]);
    return { ...(await gradeOf(trial, work)), dependsOnMachine: dependsOnMachine(trial) };
  }

  async function gradeOf(trial: Trial, work: Submission): Promise<Grade> {
    switch (trial.kind) {
      case "tried":
        return gradeGames(trial, rubric, homeworkFor);
      case "not compiled":
        return unmarked(rubric, explainErrors(trial.errors, work.sources, jdk.version));
      case "not allowed":
        return {
          ...unmarked(rubric, explainUnlisted(trial.unlisted, work.sources)),
          needsTrust: true,
        };
      case "no main":
        return unmarked(
          rubric,
          `It has no main method that JDK ${jdk.version} would start.\n${MAIN}`,
        );
      case "compiler stopped":
        return unmarked(rubric, "The compiler did not finish.");
    }
  }

  return async (work, abort) => {
    const grade = work.note ? unmarked(rubric, work.note) : await mark(work, abort);
    const doubts = work.doubts.map((reason) => ({ cause: "it is not clear what to mark", reason }));
    return { ...grade, doubts: [...doubts, ...grade.doubts] };
  };
}
