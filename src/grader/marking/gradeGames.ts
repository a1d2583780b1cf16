// From what a program did in the test games to its grade. No I/O.
import type { Doubt } from "../common/doubt";
import { CRITERION_NAMES, type Criterion, type Rubric } from "../common/rubric";
import type { Played, Tried } from "../java/trial";
import type { Fault } from "../judging/findings";
import type { Evidence } from "../judging/judge";
import { findCounting, type PlayMore } from "./counting";
import { distinct } from "./distinct";
import {
  countingDoubt,
  fixedOutputDoubt,
  type GameDoubt,
  losesLogic,
  playDoubts,
  replayDoubts,
  type Unseen,
  usesDoubts,
  waitingDoubts,
} from "./doubts";
import { withHint } from "./hints";
import { lowMarkDoubts, seenInGames, seenInNote } from "./lowMark";
import { seeInOwnNumbers } from "./ownNumbers";
import {
  type Earned,
  earnedBy,
  earnedByWording,
  forGamesPlayed,
  isChargedTo,
  limitIfUnplayable,
  type Score,
  scaledTo,
  totalOf,
} from "./scoring";
import { type HomeworkFor, readAndJudge, type Seen } from "./seen";
import { faultsInTheWay } from "./unreached";

export interface Grade {
  readonly scores: readonly Score[];
  /** Each distinct one, in the order of the criteria. */
  readonly faults: readonly Fault[];
  /** What stopped the marking or limits the mark, and on further lines the compiler's words. */
  readonly note: string;
  readonly doubts: readonly Doubt[];
  /** The game that shows the first doubt that has one. */
  readonly gameInDoubt?: Played;
  /** The program could not be played at all, and the note says why. */
  readonly isUnmarked?: boolean;
  /** The guard stopped it, and --trust would have it played. */
  readonly needsTrust?: boolean;
  /** So another run may give another grade, as on a machine that is less busy. */
  readonly dependsOnMachine?: boolean;
}

export async function gradeGames(
  tried: Tried,
  rubric: Rubric,
  homeworkFor: HomeworkFor,
  playMore: PlayMore,
): Promise<Grade> {
  const seen = await readAndJudge(tried, homeworkFor);
  const counting = await findCounting(seen.evidence, playMore);
  if (counting.fromOne.length === 0) return gradeOf(seen, rubric);

  const asTyped = gradeOf(seen, rubric, [countingDoubt(counting)]);
  const own = counting.isThroughout && (await seeInOwnNumbers(seen, playMore, homeworkFor));
  const grade = own ? gradeOf(own, rubric) : asTyped;
  // If its own numbers suit it less, as where only its check is wrong, then it does not count so.
  return totalOf(grade.scores, "points") < totalOf(asTyped.scores, "points") ? asTyped : grade;
}

function gradeOf(seen: Seen, rubric: Rubric, known: readonly GameDoubt[] = []): Grade {
  const sure = sureFaults(seen);

  const earned = scoresFor(seen, sure, rubric);
  const unsure = [...known, ...doubtsAbout(seen, earned)];
  const { scores, note } = limited(earned, seen.evidence, unsure.length > 0);

  const faults = sure.filter((fault) => costsPoints(fault, scores));
  const slips = seen.slips.filter((slip) => costsPoints(slip, scores));
  const doubts = [...unsure, ...lowMarkDoubts(scores, seenInGames(seen.evidence, faults, earned))];
  return {
    scores,
    note,
    faults: [...faults, ...slips],
    doubts: doubts.map(({ cause, reason }) => ({ cause, reason })),
    gameInDoubt: doubts.find(({ played }) => played)?.played,
  };
}

/**
 * A file, a window or the like may explain any crash, and any game that cannot be played. A thread
 * seldom does, so the teacher gets those faults to check.
 */
function sureFaults({ tried, evidence, findings }: Seen): Fault[] {
  const found = distinct(findings.flatMap(({ fault }) => fault ?? []));
  const faults = found.map((fault) => withHint(fault, tried));
  if (tried.unlisted.length === 0 || !losesLogic(evidence)) return faults;
  return faults.filter(({ moves, stop }) => !moves || (evidence.isPlayable && !stop));
}

/** A teacher may give a criterion no points. Its faults then matter only if they are in another's way. */
function costsPoints(fault: Fault, scores: readonly Score[]): boolean {
  return scores.some((score) => score.most > 0 && isChargedTo(fault, score));
}

function scoresFor(seen: Seen, faults: readonly Fault[], rubric: Rubric): Score[] {
  const { evidence, homework, slips } = seen;
  const sharePrinted = evidence.printed.size / homework.partsPrinted;
  return CRITERION_NAMES.map((criterion) => {
    const most = rubric[criterion];
    const earned =
      criterion === "wording"
        ? earnedByWording(slips.length, sharePrinted, most)
        : earnedFor(criterion, most, seen);
    const keptBy = earned.isUnseen ? faultsInTheWay(criterion, faults, evidence, homework) : [];
    return { criterion, most, ...earned, keptBy };
  });
}

function doubtsAbout({ tried, evidence, isFixed }: Seen, scores: readonly Score[]): GameDoubt[] {
  const isFull = scores.every(({ points, most }) => points === most);
  const ofTrial = isFull ? [] : [...replayDoubts(tried), ...waitingDoubts(tried)];
  if (isFixed) return [...ofTrial, fixedOutputDoubt(tried)];
  const ofPlay = playDoubts(tried, evidence, unseenIn(scores, evidence));
  return [...ofTrial, ...usesDoubts(tried, evidence), ...ofPlay];
}

function limited(
  scores: readonly Score[],
  { isPlayable }: Evidence,
  isUnsure: boolean,
): Pick<Grade, "scores" | "note"> {
  const limit = limitIfUnplayable(scores);
  if (isPlayable || totalOf(scores, "points") < limit) return { scores, note: "" };
  const cause = isUnsure
    ? "The grader could not follow an ordinary game"
    : "Two people cannot play an ordinary game";
  const note = `${cause} as far as the fifth hit with it, so it gets at most ${limit} points from the grader.`;
  return { note, scores: scaledTo(limit, scores) };
}

/** The first line of the `note` says why the program was not played. */
export function unmarked(rubric: Rubric, note: string): Grade {
  const none = { points: 0, why: "not marked" };
  const scores = CRITERION_NAMES.map((name) => ({ ...none, criterion: name, most: rubric[name] }));
  const doubts = lowMarkDoubts(scores, seenInNote(note));
  return { scores, faults: [], note, doubts, isUnmarked: true };
}

function earnedFor(
  criterion: Criterion,
  most: number,
  { tried, homework, findings }: Seen,
): Earned {
  const tries = homework.tries.get(criterion) ?? [];
  const situations = [...new Set(tries.map(({ situation }) => situation))];
  const games = [...new Set(tries.map(({ game }) => game))];
  const own = findings.filter((finding) => finding.criterion === criterion);
  const earned = earnedBy(own, situations, most);
  if (games.length === 0) return earned.why ? { ...earned, why: "there is none" } : earned;
  const played = games.filter((game) => !tried.unplayed.some(({ name }) => name === game.name));
  return forGamesPlayed(earned, played.length, games.length);
}

function unseenIn(scores: readonly Score[], { isPlayable }: Evidence): Unseen {
  if (isPlayable) return scores.some(({ isUnseen }) => isUnseen) ? "something" : "nothing";
  return totalOf(scores, "points") >= limitIfUnplayable(scores) ? "beyond the limit" : "something";
}
