// All of a program's games, judged: what held, what did not, and how far it could be followed.
import type { Move } from "../common/games";
import { goodMovesOf, hasMistakes } from "../common/gradingGames";
import type { Criterion } from "../common/rubric";
import { type ReadGame, rightPlayOf } from "../reading/readGames";
import { has } from "../reading/replies";
import { attemptsOf, usualIn } from "./attempts";
import type { Fault, Finding, Judgement } from "./findings";
import { promptsSeenToWork } from "./lostStep";
import { judgeMistakes } from "./mistakes";
import { judgeOrdinary, type OrdinaryJudgement } from "./ordinary";
import { type Step, stepsOf } from "./steps";

export interface Evidence {
  /** By the name of their game. */
  readonly findings: ReadonlyMap<string, readonly Finding[]>;
  readonly slips: readonly Fault[];
  /** The parts of the game for which it printed something, such as "Player 2's ship 3". */
  readonly printed: ReadonlySet<string>;
  /** It played a game in which both players hit and miss, as far as the fifth hit. */
  readonly isPlayable: boolean;
  /** Every game left its course while ships were placed, but the program read on. */
  readonly isBattleUnplayed?: boolean;
  /** The earliest step at which the program and the grader lost step. */
  readonly lostAt?: Step;
}

/** `homework` has the right replies to every game, in the order of judging. */
export function judgeGames(games: readonly ReadGame[], homework: readonly ReadGame[]): Evidence {
  const isOrdinary = (played: ReadGame): boolean =>
    !hasMistakes(rightPlayOf(played, homework).game);
  const ordinary = judgeOrdinaryGames(games.filter(isOrdinary), homework);
  const withMistakes = games.filter((played) => !isOrdinary(played));
  const all = [...ordinary, ...judgeGamesWithMistakes(withMistakes, ordinary, homework)];
  const followed = [...ordinary.values()].map((judgement) => judgement.followed);
  const lost = [...ordinary.values()].flatMap(({ lostAt }) => lostAt ?? []);
  return {
    findings: new Map(
      all.map(([played, { findings }]) => [
        played.game.name,
        findings.map((each) => withInput(each, played)),
      ]),
    ),
    slips: all.flatMap(([, { slips }]) => slips),
    printed: new Set(followed.flat().flatMap(partPrintedAt)),
    isPlayable: followed.some(isWholeOrdinaryGame),
    isBattleUnplayed: followed.length > 0 && followed.every(endsInPlacing),
    lostAt: lost.toSorted((a, b) => a.moves.length - b.moves.length)[0],
  };
}

function judgeOrdinaryGames(
  games: readonly ReadGame[],
  homework: readonly ReadGame[],
): Map<ReadGame, OrdinaryJudgement> {
  const steps = games.map((played) => stepsOf(played, rightPlayOf(played, homework).replies));
  const prompts = new Set(steps.flatMap(promptsSeenToWork));
  return new Map(games.map((played, n) => [played, judgeOrdinary(steps[n] ?? [], prompts)]));
}

function judgeGamesWithMistakes(
  games: readonly ReadGame[],
  ordinary: ReadonlyMap<ReadGame, OrdinaryJudgement>,
  homework: readonly ReadGame[],
): Map<ReadGame, Judgement> {
  const keyOf = (played: ReadGame): string => goodMovesOf(rightPlayOf(played, homework).game);
  const twins = new Map([...ordinary].map(([played, { followed }]) => [keyOf(played), followed]));
  const usual = usualIn([...twins.values()].flat(), [...ordinary.keys()]);
  const faulty = new Set<Criterion>();
  const judgements = new Map<ReadGame, Judgement>();
  for (const played of games) {
    const { replies } = rightPlayOf(played, homework);
    const attempts = attemptsOf(played, replies, twins.get(keyOf(played)) ?? [], usual);
    const judgement = judgeMistakes(attempts, faulty);
    judgements.set(played, judgement);
    for (const { criterion, credit } of judgement.findings) {
      if (credit === "none") faulty.add(criterion);
    }
  }
  return judgements;
}

function withInput(finding: Finding, { game, pauseKeys }: ReadGame): Finding {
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
  const hasShots = longest?.replies.some((reply) => has(reply, "hit", "miss"));
  const movesRead = ({ game, outputs }: ReadGame): string =>
    goodMovesOf({ ...game, moves: game.moves.slice(0, outputs.length - 1) });
  const isAlike = ({ outputs }: ReadGame): boolean =>
    outputs.every((output, n) => output === longest?.outputs[n]);
  return hasShots === true && games.every(isAlike) && new Set(games.map(movesRead)).size > 1;
}

function partPrintedAt({ move, given }: Step): string[] {
  if (given.parts.every(({ kind }) => kind === "other" || kind === "aside")) return [];
  if (!move) return ["the start"];
  const what = move.phase === "ship" ? `ship ${move.number}` : move.outcome;
  return [`Player ${move.player}'s ${what}`];
}

function endsInPlacing(steps: readonly Step[]): boolean {
  const last = steps.at(-1);
  return last !== undefined && last.move?.phase !== "shot" && !last.stop;
}

function isWholeOrdinaryGame(steps: readonly Step[]): boolean {
  const last = steps.at(-1);
  if (last?.move?.outcome !== "win" || !last.showsMove) return false;
  const ships = last.moves.filter(({ phase }) => phase === "ship");
  const shots = last.moves.filter(({ outcome }) => outcome === "hit" || outcome === "miss");
  // A hit on a cell of both fleets would also be one for a player who fires at their own.
  const isInBothFleets = ({ text }: Move): boolean =>
    ships.filter((ship) => ship.text === text).length > 1;
  const telling = shots.filter((shot) => !isInBothFleets(shot));
  // Each of the two players has both a hit and a miss.
  return new Set(telling.map(({ player, outcome }) => `${player} ${outcome}`)).size === 4;
}
