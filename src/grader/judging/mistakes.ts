// Judges a game with mistakes by comparing it with its twin, which is the same game without them.
// Any difference was caused by a mistake, so only that mistake's criterion is charged.
//
// A mistake is "confirmed" once a later good move has shown that it changed nothing. Those after the
// last such move are "unconfirmed". If the game went wrong, one mistake is "blamed" for that.
import { describeMove } from "../common/explanation";
import type { FaultName } from "../common/faultNames";
import type { Move } from "../common/games";
import { kindsOfMistakeIn } from "../common/gradingGames";
import type { Criterion } from "../common/rubric";
import { plainKindOf } from "../reading/meanings";
import {
  boardsOf,
  clearlyHas,
  hasInHomeworkWords,
  partOf,
  playersIn,
  promptOf,
  seemsToHave,
  shapeOf,
} from "../reading/replies";
import { doubtAbout } from "./checks";
import { type Departure, resultsIn } from "./course";
import { MISTAKES } from "./criteria";
import {
  type Difference,
  type Finding,
  type GameJudgement,
  type Judgement,
  joined,
} from "./findings";
import { slipsAt } from "./slips";
import { faultAt, isRejectionDue, linesToCompare, type Step } from "./steps";

/** What a program prints in games without mistakes. */
export interface Usual {
  /** Each prompt, with its numbers. */
  readonly prompts: ReadonlySet<string>;
  /** The shape of each line on System.err. */
  readonly errors: ReadonlySet<string>;
}

/** What the earlier games with mistakes have shown. */
export interface Earlier {
  readonly failed: Set<Criterion>;
  /** Each mistake that was handled rightly when no other came next to it. */
  readonly handled: Set<string>;
}

/** A step whose move is a mistake. */
interface Mistake extends Step {
  readonly move: Move;
  /** Where the program said that it rejects the move, if it did. */
  readonly saidOn?: "out" | "err";
  /** It answered with a shot's result. No later step can make up for that. */
  readonly isTaken: boolean;
  /** It asks for the move after this one. Only the play that follows can show what it has done. */
  readonly movesOn: boolean;
}

/** The `steps` must be on course, since a program may reject a good move on System.err. */
export function usualIn(steps: readonly Step[]): Usual {
  return {
    prompts: new Set(steps.flatMap(({ given }) => promptOf(given)?.text ?? [])),
    errors: new Set(steps.flatMap(({ errors }) => errors.map(shapeOf))),
  };
}

export function remember({ findings }: Judgement, earlier: Earlier): void {
  for (const { criterion, credit, mistake } of findings) {
    if (credit === "none") earlier.failed.add(criterion);
    if (credit === "full" && mistake) earlier.handled.add(describeMove(mistake));
  }
}

export function judgeMistakes(
  steps: readonly Step[],
  departure: Departure | undefined,
  usual: Usual,
  earlier: Earlier,
): GameJudgement {
  const all = steps.filter(isRejectionDue).map((step) => mistakeAt(step, usual));
  const taken = all.find(({ isTaken }) => isTaken);
  const mistakes = taken ? all.slice(0, all.indexOf(taken) + 1) : all;
  const lastConfirming = steps.findLast(
    (step) => isBefore(step, taken ?? departure?.step) && confirms(step, usual),
  );
  const confirmed = lastConfirming ? mistakes.filter((each) => isBefore(each, lastConfirming)) : [];
  const unconfirmed = mistakes.slice(confirmed.length);
  const rejected = [...confirmed, ...unconfirmed.filter(({ saidOn }) => saidOn)];
  const explained = (finding: Finding): Finding => withRejected(finding, rejected, earlier);
  function judgementOf(harmless: readonly Mistake[]): Judgement {
    const { findings, slips } = judgeHarmless(harmless);
    return { findings: findings.map(explained), slips };
  }

  const movedOn = unconfirmed.find(({ movesOn, isTaken }) => movesOn || isTaken);
  const blamed = movedOn ?? (departure && likeliestCause(unconfirmed, confirmed));
  // If the game shows nothing more, a message and the same prompt again are enough evidence.
  if (!blamed) return judgementOf(rejected);

  // If the game has several kinds of mistake, one that is known to go wrong may explain it. Then we
  // charge nothing new.
  const moves = mistakes.map(({ move }) => move);
  const hasFailed = (move: Move): boolean => earlier.failed.has(kindOf(move).criterion);
  if (kindsOfMistakeIn(moves) > 1 && moves.some(hasFailed)) return judgementOf(confirmed);
  const failure = explained(findingAgainst(blamed, departure));
  const { findings, slips } = judgementOf(confirmed);
  return { findings: [...findings, failure], slips, ending: departure && failure };
}

/** True also if there is no `other`. */
function isBefore(step: Step, other: Step | undefined): boolean {
  return !other || step.moves.length < other.moves.length;
}

/**
 * Adds two things to its fault: which earlier entries were `rejected`, and whether the fault shows
 * only right after a rejection.
 */
function withRejected(
  finding: Finding,
  rejected: readonly Mistake[],
  { handled }: Earlier,
): Finding {
  const { fault, mistake } = finding;
  if (!fault?.moves || !mistake) return finding;
  const before = fault.moves.slice(0, -1);
  const seen = rejected.map(({ move }) => move).filter((move) => before.includes(move));
  const followsOne = seen.length > 0 && seen.at(-1) === before.at(-1);
  const needsRejection = followsOne && handled.has(describeMove(mistake));
  return { ...finding, fault: { ...fault, rejected: seen, needsRejection } };
}

function mistakeAt(step: Step, usual: Usual): Mistake {
  const { given, prompt } = step;
  const errors = step.errors.filter((line) => !usual.errors.has(shapeOf(line)));
  const movesOn = hasOtherPrompt(step, usual) && promptOf(given)?.text !== prompt?.text;
  const hasResult = hasInHomeworkWords(given, "hit", "miss") || errors.some(isResult);
  const hasMoveOnBoard = movesOn && clearlyHas(given, "board") && !seemsToHave(given, "invalid");
  const isTaken = (hasResult && !hasInHomeworkWords(given, "invalid")) || hasMoveOnBoard;
  const elsewhere = errors.length > 0 ? "err" : undefined;
  const saidOn = seemsToHave(given, "invalid") ? "out" : elsewhere;
  return {
    ...step,
    move: step.move as Move,
    saidOn: isTaken ? undefined : saidOn,
    isTaken,
    movesOn,
  };
}

function isResult(line: string): boolean {
  const kind = plainKindOf(line);
  return kind === "hit" || kind === "miss";
}

/** It asks for another ship or player than the twin does. "Try again:" asks for the same. */
function hasOtherPrompt({ move, given, twin }: Step, usual: Usual): boolean {
  const prompt = promptOf(given);
  const due = promptOf(twin?.given);
  if (!prompt || !due || prompt.text === due.text) return false;
  // Its other numbers may count the tries.
  const [player] = move?.phase === "shot" ? playersIn(prompt) : [];
  const isSamePlayer = player !== undefined && player === playersIn(due)[0];
  return !isSamePlayer && usual.prompts.has(prompt.text);
}

/** Whether this step shows that the mistakes before it have changed nothing. */
function confirms(step: Step, usual: Usual): boolean {
  const { move, given, twin = step } = step;
  if (isRejectionDue(step) || !seemsToHave(given, "board", "hit", "miss")) return false;
  // Two players' boards can look alike, so before the end the words must agree as well.
  const wordsAgree = !hasOtherPrompt(step, usual) && resultsIn(given) === resultsIn(twin.given);
  return move?.outcome === "win" || wordsAgree;
}

/** The mistake that most likely took the game off its course. */
function likeliestCause(
  unconfirmed: readonly Mistake[],
  confirmed: readonly Mistake[],
): Mistake | undefined {
  const stopped = unconfirmed.find(({ stop }) => stop);
  const unanswered = unconfirmed.find(({ saidOn }) => !saidOn);
  return stopped ?? unanswered ?? unconfirmed[0] ?? confirmed.at(-1);
}

/** Mistakes that changed nothing. */
function judgeHarmless(harmless: readonly Mistake[]): Judgement {
  // Two mistakes in a row prove nothing: if each cost a turn, the right player would be on turn
  // again.
  const isAlone = ({ moves }: Mistake): boolean =>
    !harmless.some((other) => Math.abs(other.moves.length - moves.length) === 1);
  return joined(harmless.filter(isAlone).map(judgeRejection));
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
  return { criterion, situation: `Player ${move.player}`, mistake: move, credit: "full", subjects };
}

function findingWithoutMessage(mistake: Mistake): Finding {
  const finding = findingFor(mistake);
  const fault = faultAt(mistake, finding.criterion, { name: "silentRejection" });
  return { ...finding, credit: "half", fault };
}

function findingAgainst(blamed: Mistake, departure?: Departure): Finding {
  const finding = findingFor(blamed);
  const showsAtOnce = !departure || blamed.stop || blamed.movesOn || !blamed.saidOn;
  const difference = showsAtOnce ? { name: nameOf(blamed) } : laterDifference(departure);
  const { stop } = showsAtOnce ? blamed : departure.step;
  const fault = { ...faultAt(blamed, finding.criterion, difference), stop };
  return { ...finding, credit: "none", fault };
}

/** The reply to the mistake itself shows that it was taken, cost the move, or stopped the program. */
function nameOf({ move, given, saidOn, stop }: Mistake): FaultName {
  // What a program prints on System.err as it stops may be about its crash.
  if (!saidOn || (stop && !seemsToHave(given, "invalid"))) return kindOf(move).name;
  return stop ? "stopsAtRejection" : `${move.phase}Lost`;
}

function laterDifference({ step }: Departure): Difference {
  const { given, twin = step } = step;
  const later = { name: "changesGame", showedAt: step.move } as const;
  const dueBoards = boardsOf(twin.given);
  const givenBoards = boardsOf(given);
  const at = givenBoards.findIndex(({ text }, n) => text !== (dueBoards[n]?.text ?? text));
  if (at < 0) return { ...later, ...linesToCompare(step) };
  const board = "The board after that later move";
  return {
    ...later,
    board,
    expected: dueBoards[at]?.text,
    actual: givenBoards[at]?.text,
    isBesideTwin: true,
  };
}

function kindOf({ phase, outcome }: Move): (typeof MISTAKES)[keyof typeof MISTAKES] {
  return MISTAKES[`${phase} ${outcome === "repeated" ? "repeated" : "off-board"}`];
}
