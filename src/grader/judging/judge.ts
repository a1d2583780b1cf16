// All of a program's games, judged: what held, what did not, and how far it could be followed.
import { goodMovesOf } from "../common/gradingGames";
import { movesReadIn } from "../java/trial";
import { type ReadGame, rightPlayOf } from "../reading/readGames";
import { hasInHomeworkWords, seemsToHave } from "../reading/replies";
import { type Departure, findDeparture, type Learnt, learnFrom, STRAY_REJECTION } from "./course";
import type { Fault, Finding, GameJudgement, Judgement } from "./findings";
import { type Earlier, judgeMistakes, remember, usualIn } from "./mistakes";
import { judgeOrdinary } from "./ordinary";
import { faultAt, isAtBothFleets, type Step, showsMove, stepsOf, withTwins } from "./steps";

/** A game as far as it kept its course, and with the step that left it. */
interface Followed {
  readonly steps: readonly Step[];
  readonly departure?: Departure;
}

export interface JudgedGame extends Judgement, Followed {
  readonly played: ReadGame;
  /** The fault past which it could not be followed, if one is known. */
  readonly endedBy?: Fault;
  /** The grader could not tell what the program was doing in this game, or in its twin. */
  readonly isLost: boolean;
}

export interface Evidence {
  /** Those without mistakes first. */
  readonly games: readonly JudgedGame[];
  /** The parts of the game for which it printed something, such as "Player 2's ship 3". */
  readonly printed: ReadonlySet<string>;
  /** It played a game in which both players hit and miss, as far as the fifth hit or its own win. */
  readonly isPlayable: boolean;
}

/** `homework` has the right replies to every game, in the order of judging. */
export function judgeGames(games: readonly ReadGame[], homework: readonly ReadGame[]): Evidence {
  const keyOf = (played: ReadGame): string => goodMovesOf(rightPlayOf(played, homework).game);

  const withoutMistakes = games.filter(({ isOrdinary }) => isOrdinary);
  const whole = new Map(withoutMistakes.map((each) => [each, stepsOf(each, homework)]));
  const learnt = learnFrom(games, [...whole.values()]);
  const ordinary = [...whole].map(([played, all]) => {
    const followed = follow(all, learnt);
    return judged(played, followed, judgeOrdinary(followed.steps, followed.departure));
  });

  const twins = new Map(ordinary.map((game) => [keyOf(game.played), game]));
  const usual = usualIn(ordinary.flatMap(onCourseIn));
  const earlier: Earlier = { failed: new Set(), handled: new Set() };
  const withMistakes: JudgedGame[] = [];
  for (const played of games.filter(({ isOrdinary }) => !isOrdinary)) {
    const twin = twins.get(keyOf(played));
    const paired = withTwins(stepsOf(played, homework), twin ? understoodIn(twin) : []);
    const followed = follow(paired, learnt);
    const judgement = judgeMistakes(followed.steps, followed.departure, usual, earlier);
    const game = judged(played, followed, judgement);
    // It is followed only as far as its twin.
    const endedBy = followed.departure ? game.endedBy : twin?.endedBy;
    withMistakes.push({ ...game, endedBy, isLost: twin?.isLost === true });
    remember(judgement, earlier);
  }

  return {
    games: [...ordinary, ...withMistakes],
    printed: new Set(ordinary.flatMap(partsPrintedIn)),
    isPlayable: ordinary.some(isPlayedThrough),
  };
}

/** Nothing after a departure counts, for or against. */
function follow(steps: readonly Step[], learnt: Learnt): Followed {
  const departure = findDeparture(steps, learnt);
  const end = departure ? steps.indexOf(departure.step) + 1 : steps.length;
  return { steps: steps.slice(0, end), departure };
}

function onCourseIn({ steps, departure }: Followed): readonly Step[] {
  return departure ? steps.slice(0, -1) : steps;
}

function understoodIn({ steps, departure }: Followed): readonly Step[] {
  return departure?.cause === "unknown" ? steps.slice(0, -1) : steps;
}

function judged(played: ReadGame, followed: Followed, judgement: GameJudgement): JudgedGame {
  const { slips, ending } = judgement;
  const findings = [...judgement.findings, ...onCourseIn(followed).flatMap(strayRejectionAt)];
  const complete = new Map(findings.map((finding) => [finding, withInput(finding, played)]));
  const endedBy = ending && complete.get(ending)?.fault;
  const isLost = followed.departure?.cause === "unknown";
  return { played, ...followed, slips, findings: [...complete.values()], endedBy, isLost };
}

/** It can come in a game of either kind, and is one fault wherever it comes. */
function strayRejectionAt(step: Step): Finding[] {
  if (!step.given.hasStrayRejection) return [];
  const { criterion, name } = STRAY_REJECTION;
  const fault = faultAt(step, criterion, { name });
  return [{ criterion, situation: "a prompt", credit: "none", fault }];
}

/** Gives its fault the lines that were typed until it showed. */
export function withInput(finding: Finding, { game, pauseKeys }: ReadGame): Finding {
  const { fault } = finding;
  if (!fault) return finding;
  const count = fault.showedAt ? game.moves.indexOf(fault.showedAt) + 1 : fault.moves?.length;
  const lines = game.moves
    .slice(0, count)
    .map(({ text }, n) => `${text}\n${pauseKeys[n + 1] ?? ""}`);
  return { ...finding, fault: { ...fault, input: [pauseKeys[0], ...lines].join("") } };
}

/** Whether it prints one game, with shots in it, whatever moves it is given. */
export function ignoresInput(games: readonly ReadGame[]): boolean {
  const longest = games.toSorted((a, b) => b.outputs.length - a.outputs.length)[0];
  const hasShots = longest?.replies.some((reply) => seemsToHave(reply, "hit", "miss"));
  const movesRead = (played: ReadGame): string =>
    goodMovesOf({ ...played.game, moves: movesReadIn(played) });
  const isAlike = ({ outputs }: ReadGame): boolean =>
    outputs.every((output, n) => output === longest?.outputs[n]);
  return hasShots === true && games.every(isAlike) && new Set(games.map(movesRead)).size > 1;
}

function partsPrintedIn(game: Followed): string[] {
  const parts = game.steps.flatMap(partPrintedAt);
  return winsEarly(game) ? [...parts, `Player ${game.departure?.step.move?.player}'s win`] : parts;
}

function partPrintedAt({ move, given }: Step): string[] {
  if (given.parts.every(({ kind }) => kind === "other" || kind === "aside")) return [];
  if (!move) return ["the start"];
  const what = move.phase === "ship" ? `ship ${move.number}` : move.outcome;
  return [`Player ${move.player}'s ${what}`];
}

/** The game ends too soon, with its one announcement of the win. */
function winsEarly({ steps, departure }: Followed): boolean {
  if (typeof departure?.cause !== "object") return false;
  const { cause, step } = departure;
  if (steps.some((each) => each !== step && hasInHomeworkWords(each.given, "win"))) return false;
  // A program that has more to say as it ends may be announcing the win in words of its own.
  return (
    cause.name === "earlyWin" ||
    (cause.name === "earlyEnd" && seemsToHave(step.given, "other", "final"))
  );
}

function isPlayedThrough(game: Followed): boolean {
  const { steps, departure } = game;
  const last = steps.at(-1);
  const isOver = last?.move?.outcome === "win" || winsEarly(game);
  if (!last || !isOver || (departure && !showsMove(last))) return false;
  const shots = steps.filter((step) => !isAtBothFleets(step)).map(({ move }) => move);
  const seen = new Set(shots.map((move) => `${move?.player} ${move?.outcome}`));
  return ["1 hit", "1 miss", "2 hit", "2 miss"].every((shot) => seen.has(shot));
}
