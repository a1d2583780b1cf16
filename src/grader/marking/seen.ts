// A program's games, read and judged, before anything is given points.
import type { Tried } from "../java/trial";
import { SOURCE_CRITERIA } from "../judging/criteria";
import type { Fault, Finding } from "../judging/findings";
import { type Evidence, ignoresInput, judgeGames } from "../judging/judge";
import { namesDefender, readGames, readOwnWords } from "../reading/readGames";
import { withoutStrayRejections } from "../reading/strayRejections";
import { distinct } from "./distinct";
import type { Homework } from "./homework";

/** All that the games showed of a program. */
export interface Seen {
  readonly tried: Tried;
  readonly homework: Homework;
  readonly evidence: Evidence;
  /** It prints the same game whatever is typed. */
  readonly isFixed: boolean;
  /** Those of the games, and then those of the source. */
  readonly findings: readonly Finding[];
  readonly slips: readonly Fault[];
}

/** Gives the right games, for either reading of MISSED!. */
export type HomeworkFor = (missNamesDefender: boolean) => Promise<Homework>;

export async function readAndJudge(tried: Tried, homeworkFor: HomeworkFor): Promise<Seen> {
  const usual = await homeworkFor(false);
  const read = withoutStrayRejections(readGames(tried.played, usual.games), tried.mixesReads);
  const games = readOwnWords(read, usual.games);
  const homework = await homeworkFor(namesDefender(games));
  const isFixed = ignoresInput(games);
  const judged = judgeGames(games, homework.games);
  const evidence = isFixed ? promptsAloneOf(judged) : judged;
  const findings = [...evidence.games.flatMap((game) => game.findings), ...sourceFindings(tried)];
  const slips = distinct(evidence.games.flatMap((game) => game.slips));
  return { tried, homework, evidence, isFixed, findings, slips };
}

function sourceFindings({ features }: Tried): Finding[] {
  return SOURCE_CRITERIA.map(({ criterion, feature }) => {
    if (features.includes(feature)) return { criterion, situation: "source", credit: "full" };
    return {
      criterion,
      situation: "source",
      credit: "none",
      fault: { criterion, name: criterion },
    };
  });
}

/** Output that does not depend on the input is right only by chance, except for its prompts. */
function promptsAloneOf({ games }: Evidence): Evidence {
  const isRightPrompt = ({ criterion, credit }: Finding): boolean =>
    criterion === "prompts" && credit === "full";
  return {
    games: games.map((game) => ({
      ...game,
      findings: game.findings.filter(isRightPrompt),
      slips: [],
    })),
    printed: new Set(),
    isPlayable: false,
  };
}
