// Judges a game with mistakes by comparing it with its twin, which is the same game without them.
// Any difference was caused by a mistake, so only that mistake's criterion is charged.
import type { FaultName } from "../common/faultNames";
import type { Move } from "../common/games";
import { kindsOfMistakeIn } from "../common/gradingGames";
import { HINT } from "../common/messages";
import type { Criterion } from "../common/rubric";
import { boardsOf, has, partOf, promptOf, saysPlainly, shapeOf } from "../reading/replies";
import { doubtAbout } from "./checks";
import { type Departure, resultsIn } from "./course";
import { MISTAKES } from "./criteria";
import { type Difference, type Finding, type Judgement, joined } from "./findings";
import { slipsAt } from "./slips";
import { faultAt, isRejectionDue, type Step } from "./steps";

/** What a program prints in games without mistakes. */
export interface Usual {
  /** Each prompt, with its numbers. */
  readonly prompts: ReadonlySet<string>;
  /** The shape of each line on System.err. */
  readonly errors: ReadonlySet<string>;
}

/** A step whose move is a mistake. */
interface Mistake extends Step {
  readonly move: Move;
  /** Where the program said something about it, if it did. */
  readonly saidOn?: "out" | "err";
  /** The reply reads as if the move was made. Only the play after it can prove that. */
  readonly seemsTaken: boolean;
}

export function usualIn(steps: readonly Step[]): Usual {
  return {
    prompts: new Set(steps.flatMap(({ given }) => promptOf(given)?.text ?? [])),
    errors: new Set(steps.flatMap(errorsOf)),
  };
}

/** `failedBefore` has the criteria that the program has failed in earlier games. */
export function judgeMistakes(
  steps: readonly Step[],
  departure: Departure | undefined,
  usual: Usual,
  failedBefore: ReadonlySet<Criterion>,
): Judgement {
  const mistakesIn = (some: readonly Step[]): Mistake[] =>
    some.filter(isRejectionDue).map((step) => mistakeAt(step, usual));
  // Mistakes were handled rightly if a later step confirms it. Those after the last such step are
  // open.
  const confirmed = steps.findLastIndex(
    (step) => step !== departure?.step && confirms(step, usual),
  );
  const held = mistakesIn(steps.slice(0, confirmed + 1));
  const open = mistakesIn(steps.slice(confirmed + 1));

  const taken = open.find(({ seemsTaken }) => seemsTaken);
  const suspect = taken ?? (departure && likeliestOf(open, held));
  // If the game shows nothing more, a message and the same prompt again are enough evidence.
  if (!suspect) return judgeHeld([...held, ...open.filter(({ saidOn }) => saidOn)]);

  // If the game has several kinds of mistake, one that is known to go wrong may explain it. Then we
  // charge nothing new.
  const moves = [...held, ...open].map(({ move }) => move);
  const hasFailed = (move: Move): boolean => failedBefore.has(kindOf(move).criterion);
  if (kindsOfMistakeIn(moves) > 1 && moves.some(hasFailed)) return judgeHeld(held);
  const failure = { findings: [findingAgainst(suspect, departure)], slips: [] };
  return joined([judgeHeld(held), failure]);
}

function mistakeAt(step: Step, usual: Usual): Mistake {
  const isOnErr = errorsOf(step).some((shape) => !usual.errors.has(shape));
  const elsewhere = isOnErr ? "err" : undefined;
  return {
    ...step,
    move: step.move as Move,
    saidOn: has(step.given, "invalid") ? "out" : elsewhere,
    seemsTaken: hasOtherPrompt(step, usual) || saysPlainly(step.given, "hit", "miss"),
  };
}

function errorsOf({ errors }: Step): string[] {
  const lines = errors.split("\n");
  return lines.filter((line) => /\p{L}/u.test(line)).map(shapeOf);
}

/** It asks for another ship or player than the twin does. "Try again:" asks for the same. */
function hasOtherPrompt({ given, twin }: Step, usual: Usual): boolean {
  const prompt = promptOf(given)?.text ?? "";
  const due = promptOf(twin?.given)?.text;
  return due !== undefined && prompt !== due && usual.prompts.has(prompt);
}

/** Whether this step shows that the mistakes before it have changed nothing. */
function confirms(step: Step, usual: Usual): boolean {
  const { move, given, twin = step } = step;
  if (isRejectionDue(step) || !has(given, "board", "hit", "miss")) return false;
  // Two players' boards can look alike, so before the end the words must agree as well.
  const wordsAgree = !hasOtherPrompt(step, usual) && resultsIn(given) === resultsIn(twin.given);
  return move?.outcome === "win" || wordsAgree;
}

/** The mistake that most likely took the game off its course. */
function likeliestOf(open: readonly Mistake[], held: readonly Mistake[]): Mistake | undefined {
  const stopped = open.find(({ stop }) => stop);
  const unanswered = open.find(({ saidOn }) => !saidOn);
  return stopped ?? unanswered ?? open[0] ?? held.at(-1);
}

/** Mistakes that changed nothing. */
function judgeHeld(held: readonly Mistake[]): Judgement {
  // Two mistakes in a row prove nothing: if each cost a turn, the right player would be on turn
  // again.
  const isAlone = ({ moves }: Mistake): boolean =>
    !held.some((other) => Math.abs(other.moves.length - moves.length) === 1);
  return joined(held.filter(isAlone).map(judgeRejection));
}

function judgeRejection(mistake: Mistake): Judgement {
  const { given, due, saidOn, moves } = mistake;
  const finding = saidOn ? findingFor(mistake) : findingWithoutMessage(mistake);
  const slips = slipsAt(mistake, [finding]);
  if (saidOn === "err") {
    const expected = partOf(due, "invalid")?.text;
    slips.push({ name: "stream", criterion: "wording", moves, expected });
  }
  const line = partOf(given, "invalid");
  const doubt = line?.knownBy === "guess" ? doubtAbout(line, "a rejection") : undefined;
  return { findings: [{ ...finding, doubt }], slips };
}

function findingFor({ move, saidOn }: Mistake): Finding {
  const subjects = saidOn === "out" ? [] : (["invalid", "hit", "miss"] as const);
  const { criterion } = kindOf(move);
  return { criterion, situation: `Player ${move.player}`, credit: "full", subjects };
}

/**
 * The program printed no rejection. If it announced a hit or a miss instead, that is plainly wrong.
 */
function findingWithoutMessage(mistake: Mistake): Finding {
  if (saysPlainly(mistake.given, "hit", "miss")) return findingAgainst(mistake);
  const finding = findingFor(mistake);
  const fault = faultAt(mistake, finding.criterion, { name: "silentRejection" });
  return { ...finding, credit: "half", fault };
}

function findingAgainst(suspect: Mistake, departure?: Departure): Finding {
  const finding = findingFor(suspect);
  const showsAtOnce = !departure || suspect.stop || suspect.seemsTaken || !suspect.saidOn;
  const difference = showsAtOnce ? { name: nameOf(suspect) } : laterDifference(suspect, departure);
  const { stop } = showsAtOnce ? suspect : departure.step;
  const fault = { ...faultAt(suspect, finding.criterion, difference), stop };
  return { ...finding, credit: "none", fault };
}

/** The reply to the mistake itself shows that it was taken, cost the move, or stopped the program. */
function nameOf({ move, given, stop }: Mistake): FaultName {
  if (!has(given, "invalid")) return kindOf(move).name;
  return stop ? "stopsAtRejection" : `${move.phase}Lost`;
}

function laterDifference({ move }: Mistake, { step }: Departure): Difference {
  const { given, twin = step } = step;
  const hint = move.outcome === "off-board" ? HINT.bothNumbers : undefined;
  const later = { name: "changesGame", showedAt: step.move, hint } as const;
  const dueBoards = boardsOf(twin.given);
  const givenBoards = boardsOf(given);
  const at = givenBoards.findIndex(({ text }, n) => text !== (dueBoards[n]?.text ?? text));
  if (at < 0) return { ...later, expected: twin.given.lines, actual: given.lines };
  const board = "The board after that later move";
  return { ...later, board, expected: dueBoards[at]?.text, actual: givenBoards[at]?.text };
}

function kindOf({ phase, outcome }: Move): (typeof MISTAKES)[keyof typeof MISTAKES] {
  return MISTAKES[`${phase} ${outcome === "repeated" ? "repeated" : "off-board"}`];
}
