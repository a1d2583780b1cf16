// From a program's sources to its grade: it is compiled, played and judged.
import type { Loop } from "../../match/match";
import type { TestGame } from "../common/games";
import { gradingGames } from "../common/gradingGames";
import type { Rubric } from "../common/rubric";
import type { Submission } from "../handins/submission";
import type { Jdk } from "../java/jdk";
import { dependsOnMachine, LIMITS, type Trial, tryProgram } from "../java/trial";
import { keysFor } from "../reading/pauses";
import { explainErrors } from "./compileErrors";
import type { PlayMore } from "./counting";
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
    const trials: Trial[] = [];
    async function play(tests: readonly TestGame[]): Promise<Trial> {
      const trial = await tryProgram(jdk, work.sources, { games: tests, keysFor }, abort, limits);
      trials.push(trial);
      return trial;
    }
    const playMore: PlayMore = (tests) =>
      play(tests).then((trial) => (trial.kind === "tried" ? trial : undefined));

    // We play our own games while the JVM starts.
    const [trial] = await Promise.all([play(games), homeworkFor(false)]);
    const grade = await gradeOf(trial, work, playMore);
    return { ...grade, dependsOnMachine: trials.some(dependsOnMachine) };
  }

  async function gradeOf(trial: Trial, work: Submission, playMore: PlayMore): Promise<Grade> {
    switch (trial.kind) {
      case "tried":
        return gradeGames(trial, rubric, homeworkFor, playMore);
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
