// Where a game left its course: from there on, the program is no longer playing the test game.
// This is decided here alone, from boards, prompts and stops.
import type { FaultName } from "../common/faultNames";
import { cellOf, edgesOf, type Move } from "../common/games";
import { crashesOnEmptyText } from "../common/messages";
import type { Criterion } from "../common/rubric";
import { shotsOn } from "../reading/boards";
import type { ReadGame } from "../reading/readGames";
import {
  boardsOf,
  clearlyHas,
  hasInHomeworkWords,
  numbersIn,
  type Part,
  partOf,
  playersIn,
  promptOf,
  type Reply,
  seemsToHave,
} from "../reading/replies";
import { MISTAKES } from "./criteria";
import {
  crashesAsOffBoard,
  hasOffBoardWords,
  type OffBoardAnswers,
  offBoardAnswersIn,
} from "./offBoard";
import { asksForNextMove, type WorkingPrompts, workingPromptsIn } from "./prompts";
import {
  endsFleet,
  finalBoardsIn,
  historiesIn,
  isRejectionDue,
  isShot,
  resultsOf,
  type Step,
  showsMove,
} from "./steps";

/** The one fault of the step at which a game left its course. */
export interface Cause {
  readonly criterion: Criterion;
  readonly name: FaultName;
  /** The step whose board shows it, if the words do not. */
  readonly shownBy?: Step;
}

/**
 * Why a game left its course. "a mistake" means that one of the bad entries so far was handled
 * wrongly, and mistakes.ts then finds out which. "unknown" means that a person must look.
 */
type Reason = Cause | "a mistake" | "unknown";

export interface Departure {
  readonly step: Step;
  readonly cause: Reason;
}

/** What all of a program's games together show of it. */
export interface Learnt {
  readonly working: WorkingPrompts;
  readonly offBoard: OffBoardAnswers;
  /** The edges at which it rejects good ships, such as "row 0". */
  readonly wrongEdges: readonly string[];
}

export const STRAY_REJECTION: Cause = { criterion: "prompts", name: "strayRejection" };

/** It met a word where it wanted a number, or a line in another form than `2 3`. */
const MISREAD_INPUT = /InputMismatchException|NumberFormatException/;

/** `ordinary` has the steps of each of the `games` that has no mistakes. */
export function learnFrom(
  games: readonly ReadGame[],
  ordinary: readonly (readonly Step[])[],
): Learnt {
  const working = workingPromptsIn(ordinary);
  const learnt = { working, offBoard: offBoardAnswersIn(games), wrongEdges: [] };
  const placings = ordinary.map((steps) => steps.filter(({ move }) => !isShot(move)));
  return { ...learnt, wrongEdges: placings.flatMap((steps) => wrongEdgeIn(steps, learnt)) };
}

function wrongEdgeIn(placing: readonly Step[], learnt: Learnt): string[] {
  const { step, cause } = findDeparture(placing, learnt) ?? {};
  const isAboutEdge = typeof cause === "object" && cause.criterion === "ship-off-board";
  const edges = isAboutEdge && step?.move ? edgesOf(step.move) : [];
  // A corner does not tell which of its two edges is wrong.
  return edges.length === 1 ? edges : [];
}

/** None if the program played the game to its end, or as far as it was given moves. */
export function findDeparture(steps: readonly Step[], learnt: Learnt): Departure | undefined {
  for (const [n, step] of steps.entries()) {
    const cause = step.twin
      ? unlikeTwin(step, step.twin)
      : (refusal(step, learnt) ?? wrongResult(step) ?? whatFollows(step, steps[n + 1], learnt));
    if (cause) return { step, cause };
  }
  return undefined;
}

/** The program stops or refuses a move where its twin does not, or shows other boards or results. */
function unlikeTwin(step: Step, twin: Step): Reason | undefined {
  const playIn = ({ given, stop }: Step): string => {
    const boards = boardsOf(given).map(({ rows }) => rows);
    return String([!stop, hasInHomeworkWords(given, "invalid"), boards.join() || resultsIn(given)]);
  };
  // Most replies are the very same as their twin's, and need no reading.
  const isSame = step.given === twin.given && step.stop === twin.stop;
  const isAlike = isRejectionDue(step) ? !step.stop : isSame || playIn(step) === playIn(twin);
  return isAlike ? undefined : "a mistake";
}

export function resultsIn({ parts }: Reply): string {
  const results = parts.filter(({ kind }) => kind === "hit" || kind === "miss" || kind === "win");
  return results.map((part) => [part.kind, playersIn(part)]).join();
}

function refusal(step: Step, learnt: Learnt): Cause | undefined {
  const { move, given } = step;
  if (!move) return undefined;
  if (crashesAsOffBoard(step, learnt.offBoard)) return refused(move, "off-board", learnt);
  return seemsToHave(given, "invalid") ? refusalOf(step, move, learnt) : undefined;
}

/** A good move was rejected. We blame the check for the edges, or else that for used cells. */
function refusalOf(step: Step, move: Move, learnt: Learnt): Cause {
  const { offBoard } = learnt;
  const alike = step.moves.filter(({ phase, text }) => phase === move.phase && text === move.text);
  // Without words to go by, we know only that a cell which the other player has used is on the board.
  const isAboutEdge =
    offBoard.words.size > 0 ? hasOffBoardWords(step, offBoard) : alike.length === 1;
  return refused(move, isAboutEdge ? "off-board" : "repeated", learnt);
}

/** One wrong edge costs one criterion, also if the program rejects both ships and shots on it. */
function refused(move: Move, takenFor: "off-board" | "repeated", { wrongEdges }: Learnt): Cause {
  const isAsForShips =
    takenFor === "off-board" && edgesOf(move).some((edge) => wrongEdges.includes(edge));
  const { criterion } = MISTAKES[`${isAsForShips ? "ship" : move.phase} ${takenFor}`];
  return { criterion, name: `${move.phase}Refused` };
}

/** Where the message and the board disagree, only one of them is wrong, and the game goes on. */
function wrongResult(step: Step): Cause | undefined {
  const { move, given } = step;
  if (!isShot(move) || showsMove(step)) return undefined;
  const { right, wrong } = resultsOf(move);
  const { row, column } = cellOf(move);
  const sign = historiesIn(step)[0]?.rows?.[row]?.[column];
  const isWrong = seemsToHave(given, wrong) || sign === (wrong === "hit" ? "X" : "O");
  if (!isWrong || clearlyHas(given, right)) return undefined;
  const name = right === "hit" ? "hitAsMiss" : "missAsHit";
  return { criterion: "hit-and-miss", name, shownBy: seemsToHave(given, wrong) ? undefined : step };
}

/**
 * What the program does after its reply: it stops, or asks for something. The surer evidence is
 * looked at first: the end of the game, then a stop, then a missing answer, and last the prompt.
 */
function whatFollows(step: Step, next: Step | undefined, learnt: Learnt): Reason | undefined {
  const { move, given, due, stop } = step;
  const isWin = move?.outcome === "win";
  // A game that got to its end is on course, however the program then stops. ending.ts judges that.
  if (isWin && reachesEnd(step)) return undefined;
  if (stop) return wantsOtherInput(step) ? "unknown" : firstLeftOut(step);
  // From here on the program is reading. If it has announced the win, it only fails to end.
  if (isWin && clearlyHas(given, "win")) return undefined;

  // Where a board is due, its absence shows that the move was not taken, whatever the prompt says.
  // So this comes before a late win, and before a prompt that is the same for every move.
  const isUnanswered = asksAsBefore(step) && !clearlyHas(given, "hit", "miss", "board", "call");
  if (isUnanswered && clearlyHas(due, "board")) return unanswered(step, learnt);
  if (isWin) return { criterion: "win", name: "lateWin" };
  // A ship gets no answer but the next prompt. So the same prompt again is a refusal only if it has
  // not been seen to work there.
  if (asksForNextMove(step, learnt.working)) return next && firesAgainUnasked(step, next);
  if (given.hasStrayRejection) return STRAY_REJECTION;
  if (isUnanswered) return unanswered(step, learnt);
  return isShot(move) ? wrongShotPrompt(step, move) : wrongShipPrompt(step);
}

/** An empty text is none of our moves, so a program that crashes on one has not misread a move. */
function wantsOtherInput(step: Step): boolean {
  const exception = step.stop?.exception ?? "";
  return MISREAD_INPUT.test(exception) && !(crashesOnEmptyText(exception) && mayHaveAsked(step));
}

/** A program that ends without a word of the win may have ended for another reason. */
function reachesEnd(step: Step): boolean {
  const finalBoards = finalBoardsIn(step).length;
  const showsEnding = finalBoards > 0 || seemsToHave(step.given, "win", "final");
  return finalBoards === 2 || (step.stop?.ending === "ends" && showsEnding);
}

function asksAsBefore({ move, prompt, given }: Step): boolean {
  return move !== undefined && prompt?.text === promptOf(given)?.text;
}

/** A prompt without a number is the same for every move, so it does not show a refusal. */
function unanswered(step: Step, learnt: Learnt): Reason {
  const { move, prompt, given, errors } = step;
  if (!move || numbersIn(prompt).length === 0) return "unknown";
  const cause = refusalOf(step, move, learnt);
  const isSilent = given.parts.length === 1 && errors.length === 0;
  return isSilent ? { ...cause, name: `${move.phase}Ignored` } : cause;
}

function wrongShipPrompt({ move, prompt, given }: Step): Reason {
  const asked = promptOf(given);
  const hasBoard = clearlyHas(given, "board");
  if (!endsFleet(move))
    return move && hasBoard ? { criterion: "prompts", name: "fewShips" } : "unknown";
  const countsOn = Number(numbersIn(asked)[0]) === Number(numbersIn(prompt)[0]) + 1;
  if (countsOn && !hasBoard) return { criterion: "prompts", name: "manyShips" };
  const isSecondFirst = move.player === 2 && playersIn(asked)[0] === "2";
  return isSecondFirst ? { criterion: "turns", name: "secondFirst" } : "unknown";
}

/** Its prompt is not the one that is due, and was never seen to work. */
function wrongShotPrompt({ given }: Step, move: Move): Reason {
  if (hasInHomeworkWords(given, "win")) return { criterion: "win", name: "earlyWin" };
  const namesShooter = playersIn(promptOf(given))[0] === String(move.player);
  // Without a board, nothing shows that the shot was taken and not just asked for again.
  const firesAgain = namesShooter && clearlyHas(given, "board");
  return firesAgain ? { criterion: "turns", name: "sameShooter" } : "unknown";
}

/** Under a prompt that is the same for both players, only the next history shows who fired. */
function firesAgainUnasked(step: Step, next: Step): Cause | undefined {
  if (!isShot(step.move) || !asksAsBefore(step) || showsMove(next)) return undefined;
  const firesAgain = keepsShots(step.given, next.given) && !keepsShots(step.due, next.due);
  return firesAgain ? { criterion: "turns", name: "sameShooter", shownBy: next } : undefined;
}

function keepsShots(before: Reply, after: Reply): boolean {
  const shots = shotsOn(partOf(before, "board")?.rows);
  const later = shotsOn(partOf(after, "board")?.rows);
  return shots.length > 0 && shots.every((cell) => later.includes(cell));
}

/**
 * A program that stops is charged for what is due next, after the last thing that it printed. The
 * cases follow the order in which the homework prints, but for the three that have a comment.
 */
function firstLeftOut(step: Step): Cause {
  const { move, given, due, stop } = step;
  const count = (parts: readonly Part[], kind: string): number =>
    parts.filter((part) => part.kind === kind).length;
  const isPrinted = ({ kind }: Part, n: number): boolean =>
    count(given.parts, kind) >= count(due.parts.slice(0, n + 1), kind);
  const kind = due.parts[due.parts.findLastIndex(isPrinted) + 1]?.kind;
  const hasEnded = stop?.ending === "ends";

  if (!isShot(move)) {
    if (kind === "welcome") return { criterion: "prompts", name: "noWelcome" };
    if (kind === "board") return { criterion: "location-board", name: "noLocation" };
    if (!endsFleet(move) || move.player === 1)
      return { criterion: "prompts", name: beforeShip(step) };
    if (mayHaveAsked(step)) return { criterion: "turns", name: "unreadShot" };
    return { criterion: "turns", name: hasEnded ? "noBattle" : "noShotPrompt" };
  }
  const isEarly = move.outcome !== "win";
  // A win that it announces explains the stop, whatever else is missing.
  if (isEarly && hasInHomeworkWords(given, "win")) return { criterion: "win", name: "earlyWin" };
  if (kind === "hit") return { criterion: "hit-and-miss", name: "noHit" };
  if (kind === "miss") return { criterion: "hit-and-miss", name: "noMiss" };
  // It told the result and then ended by itself, so it took the game to be over.
  if (isEarly && hasEnded) return { criterion: "win", name: "earlyEnd" };
  // After the win or the heading, the board that is due is a final one, and not the history.
  if (seemsToHave(given, "win", "final")) return { criterion: "final-boards", name: "noFinal" };
  if (kind === "board") return { criterion: "target-history", name: "noHistory" };
  if (kind === "win") return { criterion: "win", name: "noWin" };
  return { criterion: "turns", name: mayHaveAsked(step) ? "unreadShot" : "noShotPrompt" };
}

/** The fault of a program that stops where it should read a ship. */
function beforeShip(step: Step): FaultName {
  const { move, given } = step;
  if (mayHaveAsked(step)) return "unreadShip";
  if (endsFleet(move)) return seemsToHave(given, "call") ? "noShipPrompt" : "noSecondFleet";
  return move && clearlyHas(given, "board") ? "fewShips" : "noShipPrompt";
}

/** If it fails right after a line in its own words, that line may be its prompt. */
function mayHaveAsked({ given, stop }: Step): boolean {
  const fails = stop?.ending === "crash" || stop?.ending === "hang";
  return seemsToHave(given, "ask") || (fails && given.parts.at(-1)?.kind === "other");
}
