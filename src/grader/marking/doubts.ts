// Why a person should look at a program's mark. Each reason says what was seen, as one clause.
import { countOf } from "../../rules/wording";
import type { Doubt } from "../common/doubt";
import { describeMove, listSome, quote } from "../common/explanation";
import { FAULTS, type FaultName } from "../common/faultNames";
import { groupBy } from "../common/groups";
import { movesReadIn, type Played, type Tried } from "../java/trial";
import type { Departure } from "../judging/course";
import type { Evidence, JudgedGame } from "../judging/judge";
import { isShot, resultsOf, type Step } from "../judging/steps";
import { hasInHomeworkWords, promptOf } from "../reading/replies";
import type { Counting } from "./counting";

export interface GameDoubt extends Doubt {
  /** A game that shows it. */
  readonly played?: Played;
}

export function fixedOutputDoubt({ played }: Tried): GameDoubt {
  const reason = "it prints the same game whatever is typed";
  return { cause: reason, reason, played: played[0] };
}

export function countingDoubt({ fromOne }: Counting): GameDoubt {
  const cause = "it counts from 1 in part";
  const what = listSome(fromOne, 4);
  return { cause, reason: `${cause}, since it refuses 0 and takes 5 for ${what}` };
}

/** The faults that we saw may come from what an earlier game left behind, and not from the program. */
export function replayDoubts({ changedReplay }: Tried): GameDoubt[] {
  const reason = "it played differently when given the same moves again";
  return changedReplay ? [{ cause: reason, reason, played: changedReplay }] : [];
}

/** That our patience ran out does not prove that the program would never have gone on. */
export function waitingDoubts({ played }: Tried): GameDoubt[] {
  const waited = played.find(({ wasWaiting }) => wasWaiting);
  if (!waited) return [];
  const cause = "it was still waiting when the grader gave up";
  const where = whereIs({ move: movesReadIn(waited).at(-1) });
  return [{ cause, reason: `${where}, ${cause}, and it may only be slow`, played: waited }];
}

/** What the program uses that the grader cannot play. That matters only if it has lost points. */
export function usesDoubts({ unlisted, startsThreads }: Tried, evidence: Evidence): GameDoubt[] {
  if (!losesLogic(evidence)) return [];
  const { played } = evidence.games.find(({ departure }) => departure) ?? evidence.games[0] ?? {};
  const names = listSome([...new Set(unlisted.map(({ name }) => name))]);
  const reasons = [
    names && `it uses ${names}, which may work otherwise on the student's machine`,
    startsThreads &&
      "it starts a thread, and the grader hurries its sleeps, so it may play otherwise for a person",
  ];
  const cause = "it uses what the grader cannot play faithfully";
  return reasons.flatMap((reason) => (reason ? { cause, reason, played } : []));
}

export function losesLogic({ games, isPlayable }: Evidence): boolean {
  const fallsShort = ({ findings }: JudgedGame): boolean =>
    findings.some(({ credit }) => credit !== "full");
  return !isPlayable || games.some(fallsShort);
}

/**
 * What no game showed: "nothing" that cost points, "something" that did, or something that makes no
 * difference, since the program has earned all that an unplayable one may get.
 */
export type Unseen = "nothing" | "something" | "beyond the limit";

export function playDoubts(tried: Tried, { games }: Evidence, unseen: Unseen): GameDoubt[] {
  const ranOut = unplayedDoubts(tried);
  const lost = earliestOf(games.filter(({ departure }) => departure?.cause === "unknown"));
  const needsCause = unseen !== "nothing" && ranOut.length === 0 && lost.length === 0;
  return [
    ...lost,
    ...(needsCause ? unseenDoubts(games, unseen) : []),
    ...ranOut,
    ...wordDoubts(games),
    ...contradictionDoubts(games),
  ];
}

/**
 * Where a result is wrong and the board is right, we follow the game by that board. That is not
 * safe with a program whose boards are wrong elsewhere.
 */
function contradictionDoubts(games: readonly JudgedGame[]): GameDoubt[] {
  function goesOnAfter({ findings, endedBy }: JudgedGame, ...names: FaultName[]): boolean {
    return findings.some(({ fault }) => fault && fault !== endedBy && names.includes(fault.name));
  }
  const byBoard = games.find((game) => goesOnAfter(game, "hitAsMiss", "missAsHit"));
  if (!byBoard || !games.some((game) => goesOnAfter(game, "history"))) return [];
  const cause = "its messages and its boards disagree";
  const reason = `${cause}, and each is wrong at times, so the grader cannot tell which to follow`;
  return [{ cause, reason, played: byBoard.played }];
}

/**
 * Points for what was never seen need a review, unless the program itself stopped in every game
 * that fell short. Beyond the limit, we need only be sure that no game can be played.
 */
function unseenDoubts(games: readonly JudgedGame[], unseen: Unseen): GameDoubt[] {
  const short = games.filter(({ departure }) => departure && departure.cause !== "a mistake");
  if (short.length === 0) {
    const { played } = games.find(({ departure }) => departure) ?? games[0] ?? {};
    const reason = "the test games did not show all that earns points";
    return [{ cause: reason, reason, played }];
  }
  const isInDoubt = (departure: Departure): boolean =>
    isGivenUp(departure) && !(unseen === "beyond the limit" && saysItsFault(departure));
  return earliestOf(short.filter(({ departure }) => departure && isInDoubt(departure)));
}

/** In the homework's own words, it rejects a good move or gives a shot the wrong result. */
function saysItsFault({ step: { move, given } }: Departure): boolean {
  return (
    hasInHomeworkWords(given, "invalid") ||
    (isShot(move) && hasInHomeworkWords(given, resultsOf(move).wrong))
  );
}

/**
 * The program was still reading, so it was we who gave up. After the fifth hit there is no move
 * left to give.
 */
function isGivenUp({ step }: Departure): boolean {
  return !step.stop && step.move?.outcome !== "win";
}

/** The one that was followed for the fewest moves. */
export function shortestOf(games: readonly JudgedGame[]): JudgedGame | undefined {
  return games.toSorted((a, b) => a.steps.length - b.steps.length)[0];
}

function earliestOf(games: readonly JudgedGame[]): GameDoubt[] {
  const game = shortestOf(games);
  if (!game?.departure) return [];
  const cause = "the grader could not follow a game";
  return [{ cause, reason: describe(game.departure), played: game.played }];
}

export function whereIs({ move }: Pick<Step, "move">): string {
  return move ? `after ${describeMove(move)}` : "before the first move";
}

function describe({ step, cause }: Departure): string {
  const { given, stop } = step;
  const where = `${whereIs(step)},`;
  if (typeof cause !== "string") {
    const fault = `the fault "${FAULTS[cause.name].heading}"`;
    return `${where} ${fault} kept the grader from following the game, though the program read on`;
  }
  if (stop) return `${where} it stopped with ${quote(stop.exception)}`;
  const last = given.parts.at(-1);
  const prompt = promptOf(given) ?? (last?.kind === "other" ? last : undefined);
  const asked = prompt ? `it asked ${quote(prompt.text.trim())}` : "it read on without a prompt";
  return `${where} ${asked}, and the grader could not follow the game from there`;
}

function unplayedDoubts({ played, unplayed }: Tried): GameDoubt[] {
  if (unplayed.length === 0) return [];
  const all = countOf(played.length + unplayed.length, "game");
  const reason = `${unplayed.length} of ${all} went unplayed, as the time ran out or the JVM ended`;
  return [{ cause: "some games were not played", reason, played: played[0] }];
}

/** The first doubt of each kind. */
function wordDoubts(games: readonly JudgedGame[]): GameDoubt[] {
  const doubts = games.flatMap(({ played, findings }) =>
    findings.flatMap(({ doubt }) => (doubt ? { ...doubt, played } : [])),
  );
  return [...groupBy(doubts, ({ cause }) => cause).values()].map(([first]) => first);
}
