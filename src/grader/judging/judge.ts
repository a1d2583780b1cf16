// All of a program's games, judged: what held, what did not, and how far it could be followed.

import { goodMovesOf, hasMistakes } from "../common/gradingGames";
import type { Criterion } from "../common/rubric";
import type { ReadGame } from "../reading/readGames";
import { has } from "../reading/replies";
import type { Fault, Finding } from "./findings";
import { judgeMistakes, usualIn } from "./mistakes";
import { judgeOrdinary, promptsSeenToWork } from "./ordinary";
import { type Step, showsMove, stepsOf } from "./steps";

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
  const rightGame = ({ game }: ReadGame): ReadGame =>
    homework.find((each) => each.game.name === game.name) as ReadGame;
  const findings = new Map<string, Finding[]>();
  const slips: Fault[] = [];

  const ordinary = games
    .filter((played) => !hasMistakes(rightGame(played).game))
    .map((played) => ({ played, steps: stepsOf(played, rightGame(played).replies) }));
  const prompts = new Set(ordinary.flatMap(({ steps }) => promptsSeenToWork(steps)));
  const twins = new Map<string, readonly Step[]>();
  const lost: Step[] = [];
  for (const { played, steps } of ordinary) {
    const judgement = judgeOrdinary(steps, prompts);
    findings.set(played.game.name, judgement.findings);
    slips.push(...judgement.slips);
    twins.set(goodMovesOf(rightGame(played).game), judgement.followed);
    if (judgement.lostAt) lost.push(judgement.lostAt);
  }

  const followed = [...twins.values()];
  const usual = usualIn(followed.flat());
  const faulty = new Set<Criterion>();
  for (const played of games.filter((each) => hasMistakes(rightGame(each).game))) {
    const { game, replies } = rightGame(played);
    const twin = twins.get(goodMovesOf(game)) ?? [];
    const judgement = judgeMistakes(played, replies, { twin, usual, faulty });
    findings.set(game.name, judgement.findings);
    slips.push(...judgement.slips);
    for (const { criterion, credit } of judgement.findings) {
      if (credit === "none") faulty.add(criterion);
    }
  }

  return {
    findings,
    slips,
    printed: new Set(followed.flat().flatMap(partPrintedAt)),
    isPlayable: followed.some(isWholeOrdinaryGame),
    isBattleUnplayed: followed.length > 0 && followed.every(endsInPlacing),
    lostAt: lost.toSorted((a, b) => a.moves.length - b.moves.length)[0],
  };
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
  if (last?.move?.outcome !== "win" || !showsMove(last.given, last.due)) return false;
  const shots = last.moves.filter(({ outcome }) => outcome === "hit" || outcome === "miss");
  // Each of the two players has both a hit and a miss.
  return new Set(shots.map(({ player, outcome }) => `${player} ${outcome}`)).size === 4;
}
