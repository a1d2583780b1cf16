// A game with mistakes, beside its twin: the program's own play of the same game without them.
import type { Move } from "../common/games";
import { isMistake } from "../common/gradingGames";
import { type ReadGame, stopsAt } from "../reading/readGames";
import {
  boardsOf,
  has,
  playersIn,
  promptOf,
  type Reply,
  saysPlainly,
  shapeOf,
} from "../reading/replies";
import { type Stop, stopOf } from "./findings";
import type { Step } from "./steps";

/** What a program prints in games without mistakes. */
export interface Usual {
  /** Each prompt, with its numbers. */
  readonly prompts: ReadonlySet<string>;
  /** The shape of each line on System.err. */
  readonly errors: ReadonlySet<string>;
}

/** One move, good or not, and the program's reply to it. */
export interface Attempt {
  readonly moves: readonly Move[];
  readonly move: Move;
  readonly due: Reply;
  readonly given: Reply;
  readonly stop?: Stop;
  /** The step in which the twin has had the same good moves. */
  readonly twin: Step;
  /** Where it said something about a mistake, if it did. */
  readonly saidOn?: "out" | "err";
  /** It asks for another ship or player than the twin does. "Try again:" asks for the same. */
  readonly hasOtherPrompt: boolean;
}

export function usualIn(steps: readonly Step[], games: readonly ReadGame[]): Usual {
  return {
    prompts: new Set(steps.flatMap(({ given }) => promptOf(given)?.text ?? [])),
    errors: new Set(games.flatMap(({ errorOutputs }) => errorOutputs.flatMap(shapesIn))),
  };
}

/** As far as the program got, and as its twin was followed. */
export function attemptsOf(
  played: ReadGame,
  expected: readonly Reply[],
  twins: readonly Step[],
  usual: Usual,
): Attempt[] {
  const attempts: Attempt[] = [];
  let goodMoves = 0;
  for (const [index, move] of played.game.moves.entries()) {
    const n = index + 1;
    const given = played.replies[n];
    if (!given || !twins[goodMoves + 1]) break;
    if (!isMistake(move)) goodMoves++;
    const twin = twins[goodMoves] as Step;
    attempts.push({
      moves: played.game.moves.slice(0, n),
      move,
      due: expected[n] as Reply,
      given,
      stop: stopsAt(played, n) ? stopOf(played) : undefined,
      twin,
      saidOn: whereSaid(given, played.errorOutputs[n], usual),
      hasOtherPrompt: hasOtherPrompt(given, twin.given, usual),
    });
  }
  return attempts;
}

/** The play is not the twin's: the program stops, or its boards differ, or else its results do. */
export function goesAstray({ move, given, stop, twin }: Attempt): boolean {
  if (isMistake(move)) return stop !== undefined;
  if ((stop === undefined) !== (twin.stop === undefined)) return true;
  if (given === twin.given) return false;
  if (boardsIn(given) !== boardsIn(twin.given)) return true;
  return !has(given, "board") && resultsIn(given) !== resultsIn(twin.given);
}

/** A reply that does not go astray, and shows that the mistakes before it have changed nothing. */
export function confirms({ move, given, twin, hasOtherPrompt }: Attempt): boolean {
  if (isMistake(move) || !has(given, "board", "hit", "miss")) return false;
  // Two players' boards can look alike, so before the end the words must agree as well.
  const wordsAgree = !hasOtherPrompt && resultsIn(given) === resultsIn(twin.given);
  return move.outcome === "win" || wordsAgree;
}

/** The reply to a mistake reads as if the move was made. Only the play after it can prove that. */
export function seemsTaken({ given, hasOtherPrompt }: Attempt): boolean {
  return hasOtherPrompt || saysPlainly(given, "hit", "miss");
}

function whereSaid(given: Reply, errors: string | undefined, usual: Usual): Attempt["saidOn"] {
  if (has(given, "invalid")) return "out";
  return shapesIn(errors).some((shape) => !usual.errors.has(shape)) ? "err" : undefined;
}

function hasOtherPrompt(given: Reply, twin: Reply, usual: Usual): boolean {
  const prompt = promptOf(given)?.text ?? "";
  const due = promptOf(twin)?.text;
  return due !== undefined && prompt !== due && usual.prompts.has(prompt);
}

function boardsIn(reply: Reply): string {
  return boardsOf(reply)
    .map(({ rows }) => rows)
    .join();
}

function resultsIn({ parts }: Reply): string {
  const results = parts.filter(({ kind }) => kind === "hit" || kind === "miss" || kind === "win");
  return results.map((part) => [part.kind, playersIn(part)]).join();
}

function shapesIn(output = ""): string[] {
  return output
    .split("\n")
    .filter((line) => /\p{L}/u.test(line))
    .map(shapeOf);
}
