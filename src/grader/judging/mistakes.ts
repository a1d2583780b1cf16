// Judges a game with mistakes against the program's own play of the same game without them.
// Whatever then differs is the work of a mistake, so no other criterion is charged for it.
import type { Move } from "../common/games";
import { isMistake, kindsOfMistakeIn } from "../common/gradingGames";
import { HINT, type RuleName } from "../common/messages";
import type { Criterion } from "../common/rubric";
import { boardsOf, has, linesOf, partOf, type Reply, saysPlainly } from "../reading/replies";
import { type Attempt, confirms, goesAstray, seemsTaken } from "./attempts";
import { MISTAKES } from "./criteria";
import {
  asSlips,
  type Difference,
  type Fault,
  type Finding,
  type Judgement,
  joined,
  keyOf,
} from "./findings";
import { slipsIn, slipsInWordsAlone } from "./slips";

/** `faulty` has the kinds of mistake that have thrown the program off course in earlier games. */
export function judgeMistakes(
  attempts: readonly Attempt[],
  faulty: ReadonlySet<Criterion>,
): Judgement {
  const astray = attempts.find(goesAstray);
  const before = astray ? attempts.slice(0, attempts.indexOf(astray)) : attempts;
  // The mistakes up to the last confirming reply have held. Those after it are still open.
  const confirmed = before.findLastIndex(confirms) + 1;
  const held = mistakesIn(before.slice(0, confirmed));
  const open = mistakesIn(before.slice(confirmed));

  const suspect = astray ? suspectFor(astray, open, held) : open.find(seemsTaken);
  // Where nothing more can be seen, a message and the same prompt are evidence enough.
  if (!suspect) return judgeHeld([...held, ...open.filter(({ saidOn }) => saidOn)]);

  if (isExplainedBy(faulty, [...held, ...open, suspect])) return judgeHeld(held);
  return joined([judgeHeld(held), judgeSuspect(suspect, astray ?? suspect)]);
}

/** Among several kinds of mistake, one that is already known to go wrong explains the game. */
function isExplainedBy(faulty: ReadonlySet<Criterion>, mistakes: readonly Attempt[]): boolean {
  const moves = mistakes.map(({ move }) => move);
  return kindsOfMistakeIn(moves) > 1 && moves.some((move) => faulty.has(mistakeOf(move).criterion));
}

function mistakesIn(attempts: readonly Attempt[]): Attempt[] {
  return attempts.filter(({ move }) => isMistake(move));
}

/** The mistake that most likely led the game `astray`. The `open` ones have not been confirmed. */
function suspectFor(
  astray: Attempt,
  open: readonly Attempt[],
  held: readonly Attempt[],
): Attempt | undefined {
  const stopped = isMistake(astray.move) ? astray : undefined;
  const unanswered = open.find(({ saidOn }) => !saidOn);
  return open.find(seemsTaken) ?? stopped ?? unanswered ?? open[0] ?? held.at(-1);
}

/** Mistakes that changed nothing. */
function judgeHeld(held: readonly Attempt[]): Judgement {
  // Two mistakes in a row that each cost a turn would cancel out, so they are no evidence.
  const isAlone = ({ moves }: Attempt): boolean =>
    !held.some((other) => Math.abs(other.moves.length - moves.length) === 1);
  const alone = held.filter(isAlone);
  return { findings: alone.map(findingOf), slips: alone.flatMap(slipsOf) };
}

function findingOf(held: Attempt): Finding {
  const situation = situationOf(held);
  if (held.saidOn) return { ...situation, credit: "full" };
  // A result in place of a rejection is plainly the wrong message.
  if (saysPlainly(held.given, "hit", "miss"))
    return { ...situation, credit: "none", fault: faultAtOnce(held) };
  return { ...situation, credit: "half", fault: faultAt(held, "saysWhy") };
}

function slipsOf({ due, given, saidOn, moves }: Attempt): Fault[] {
  if (!saidOn && saysPlainly(given, "hit", "miss")) return [];
  const onErr = { rule: "stream", expected: partOf(due, "invalid")?.text } as const;
  return asSlips([...slipsIn(due, given), ...(saidOn === "err" ? [onErr] : [])], moves);
}

function judgeSuspect(suspect: Attempt, astray: Attempt): Judgement {
  const showsAtOnce = suspect === astray || seemsTaken(suspect) || !suspect.saidOn;
  const fault = showsAtOnce ? faultAtOnce(suspect) : faultLater(suspect, astray);
  return {
    findings: [{ ...situationOf(suspect), credit: "none", fault }],
    slips: asSlips(slipsInWordsAlone(suspect.due, suspect.given), suspect.moves),
  };
}

/** The reply to the mistake itself shows that it was taken, cost the move, or stopped the program. */
function faultAtOnce(suspect: Attempt): Fault {
  const { move, given, stop } = suspect;
  const rule = has(given, "invalid") ? "again" : mistakeOf(move).rule;
  return { ...faultAt(suspect, rule), stop, key: keyOf(stop) };
}

function faultLater(suspect: Attempt, astray: Attempt): Fault {
  return {
    ...faultAt(suspect, "unchanged"),
    ...differenceBetween(astray.twin.given, astray.given),
    showedAt: astray.move,
    stop: astray.stop,
    hint: suspect.move.outcome === "off-board" ? HINT.bothNumbers : undefined,
  };
}

function differenceBetween(due: Reply, given: Reply): Omit<Difference, "rule"> {
  const [dueBoards, givenBoards] = [boardsOf(due), boardsOf(given)];
  const at = dueBoards.findIndex(({ text }, n) => text !== givenBoards[n]?.text);
  if (at < 0) return { expected: linesOf(due), actual: linesOf(given) };
  const board = "The board after that later move";
  return { board, expected: dueBoards[at]?.text, actual: givenBoards[at]?.text };
}

function faultAt(attempt: Attempt, rule: RuleName): Fault {
  const { moves, due, given } = attempt;
  const { criterion } = situationOf(attempt);
  return { criterion, rule, moves, expected: linesOf(due), actual: linesOf(given) };
}

function situationOf({ move }: Attempt): Pick<Finding, "criterion" | "situation"> {
  return { criterion: mistakeOf(move).criterion, situation: `Player ${move.player}` };
}

function mistakeOf({ phase, outcome }: Move): (typeof MISTAKES)[keyof typeof MISTAKES] {
  return MISTAKES[`${phase} ${outcome === "repeated" ? "repeated" : "off-board"}`];
}
