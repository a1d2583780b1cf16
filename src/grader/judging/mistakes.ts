// Judges a game with mistakes against the program's own play of the same game without them.
// Whatever then differs is the work of a mistake, so no other criterion is charged for it.
import type { Move } from "../common/games";
import { isMistake, kindsOfMistakeIn } from "../common/gradingGames";
import { HINT, RULE } from "../common/messages";
import type { Criterion } from "../common/rubric";
import { type ReadGame, stopsAt } from "../reading/readGames";
import {
  has,
  hasLetters,
  messagesOf,
  partOf,
  playersIn,
  promptOf,
  type Reply,
  readReply,
  shapeOf,
} from "../reading/replies";
import { MISTAKES } from "./criteria";
import {
  asSlips,
  type Fault,
  type Finding,
  type Judgement,
  keyOf,
  type Problem,
  stopOf,
} from "./findings";
import { slipsIn, slipsInWordsAlone } from "./slips";
import type { Step } from "./steps";

/** What a program prints in games without mistakes. */
export interface Usual {
  /** The shape of each line. */
  readonly shapes: ReadonlySet<string>;
  /** Each prompt, with its numbers. */
  readonly prompts: ReadonlySet<string>;
}

/** What is known of a program before this game is judged. */
export interface Background {
  /** Its steps in the same game without the mistakes, as far as they were followed. */
  readonly twin: readonly Step[];
  readonly usual: Usual;
  /** The kinds of mistake that have thrown it off course in earlier games. */
  readonly faulty: ReadonlySet<Criterion>;
}

/** One mistake, and the program's reply to it. */
interface Attempt {
  readonly moves: readonly Move[];
  readonly move: Move;
  readonly due: Reply;
  readonly given: Reply;
  /** Where it said something about the mistake, if it did. */
  readonly saidOn?: "out" | "err";
}

export function usualIn(steps: readonly Step[]): Usual {
  // A program that wrongly rejects a good move prints a rejection too, but that is not usual.
  const parts = steps.flatMap(({ given }) => given.parts).filter(({ kind }) => kind !== "invalid");
  const prompts = steps.flatMap(({ given }) => promptOf(given)?.text ?? []);
  return { shapes: new Set(parts.map(shapeOf)), prompts: new Set(prompts) };
}

export function judgeMistakes(
  played: ReadGame,
  expected: readonly Reply[],
  background: Background,
): Judgement {
  const { twin, usual, faulty } = background;
  const held: Attempt[] = [];
  /** Those that no board or result has followed yet, to show that they changed nothing. */
  let unconfirmed: Attempt[] = [];
  let goodMoves = 0;

  function fail(suspect: Attempt, fault: Fault): Judgement {
    const { findings, slips } = judgementOf(held);
    const mistakes = [...held, ...unconfirmed, suspect].map(({ move }) => move);
    // Among several kinds of mistake, one that is already known to go wrong explains it.
    const isKnown = mistakes.some((move) => faulty.has(mistakeOf(move).criterion));
    if (isKnown && kindsOfMistakeIn(mistakes) > 1) return { findings, slips };
    return {
      findings: [...findings, { ...caseOf(suspect), credit: "none", fault }],
      slips: [...slips, ...asSlips(slipsInWordsAlone(suspect.due, suspect.given), suspect.moves)],
    };
  }

  for (const [index, move] of played.game.moves.entries()) {
    const n = index + 1;
    const given = played.replies[n];
    const twinBefore = twin[goodMoves];
    const twinAfter = twin[goodMoves + 1];
    if (!given || !twinBefore || !twinAfter) break;

    if (isMistake(move)) {
      const attempt = attemptAt(n, played, expected, usual);
      const goesOn = hasUsualResult(given, usual) || hasOtherPrompt(given, twinBefore.given, usual);
      if (goesOn || stopsAt(played, n)) return fail(attempt, faultAtOnce(attempt, played));
      unconfirmed.push(attempt);
      continue;
    }

    goodMoves++;
    const stopsAlike = stopsAt(played, n) === (twinAfter.stop !== undefined);
    if (!stopsAlike || !meansTheSame(given, twinAfter.given, usual)) {
      const suspect = unconfirmed.find(({ saidOn }) => !saidOn) ?? unconfirmed[0] ?? held.at(-1);
      return suspect
        ? fail(suspect, faultLater(suspect, played, n, twinAfter.given))
        : judgementOf([]);
    }
    if (has(given, "board", "hit", "miss")) {
      held.push(...unconfirmed);
      unconfirmed = [];
    }
  }
  // Where nothing more can be seen, a message and the same prompt are evidence enough.
  return judgementOf([...held, ...unconfirmed.filter(({ saidOn }) => saidOn)]);
}

/** The mistake that reply number `n` answers. */
function attemptAt(n: number, played: ReadGame, expected: readonly Reply[], usual: Usual): Attempt {
  const moves = played.game.moves.slice(0, n);
  const given = played.replies[n] as Reply;
  const attempt = { moves, move: moves.at(-1) as Move, due: expected[n] as Reply, given };
  const hasNewWords = given.parts.some(
    (part) => hasLetters(part) && !usual.shapes.has(shapeOf(part)),
  );
  if (hasNewWords) return { ...attempt, saidOn: "out" };
  const onErr = readReply(played.errorOutputs[n] ?? "", false);
  return has(onErr, "invalid") ? { ...attempt, saidOn: "err" } : attempt;
}

function hasUsualResult({ parts }: Reply, usual: Usual): boolean {
  const results = parts.filter(({ kind }) => kind === "hit" || kind === "miss");
  return results.some((part) => usual.shapes.has(shapeOf(part)));
}

/** It asks for another ship or player. A prompt in new words, such as "Try again:", does not. */
function hasOtherPrompt(given: Reply, twin: Reply, usual: Usual): boolean {
  const prompt = promptOf(given)?.text ?? "";
  const due = promptOf(twin)?.text;
  return due !== undefined && prompt !== due && usual.prompts.has(prompt);
}

/** The same results and boards, and a prompt for the same move. */
function meansTheSame(given: Reply, twin: Reply, usual: Usual): boolean {
  const asksAlike = has(given, "ask") === has(twin, "ask") && !hasOtherPrompt(given, twin, usual);
  return asksAlike && meaningOf(given) === meaningOf(twin);
}

function meaningOf({ parts }: Reply): string {
  const telling = parts.filter(
    ({ kind }) => kind !== "ask" && kind !== "aside" && kind !== "other",
  );
  return telling.map((part) => [part.kind, part.rows ?? playersIn(part)].join()).join(" ");
}

function judgementOf(held: readonly Attempt[]): Judgement {
  // Two mistakes in a row that each cost a turn would cancel out, so they are no evidence.
  const isAlone = ({ moves }: Attempt): boolean =>
    !held.some((other) => Math.abs(other.moves.length - moves.length) === 1);
  const findings = held.filter(isAlone).map((attempt): Finding => {
    if (attempt.saidOn) return { ...caseOf(attempt), credit: "full" };
    return { ...caseOf(attempt), credit: "half", fault: faultAt(attempt, RULE.saysWhy) };
  });
  const slips = held.flatMap(({ due, given, saidOn, moves }) => {
    const onErr = { rule: RULE.stream, expected: partOf(due, "invalid")?.text };
    return asSlips([...slipsIn(due, given), ...(saidOn === "err" ? [onErr] : [])], moves);
  });
  return { findings, slips };
}

/** The reply to the mistake itself shows that it was taken, cost the move, or stopped the program. */
function faultAtOnce(attempt: Attempt, played: ReadGame): Fault {
  const stop = stopsAt(played, attempt.moves.length) ? stopOf(played) : undefined;
  const rule = has(attempt.given, "invalid") ? RULE.again : mistakeOf(attempt.move).rule;
  return { ...faultAt(attempt, rule), stop, key: keyOf(stop) };
}

/** Reply number `n`, to a later move, is not the `due` one. */
function faultLater(suspect: Attempt, played: ReadGame, n: number, due: Reply): Fault {
  const { move, saidOn } = suspect;
  if (!saidOn) return faultAt(suspect, mistakeOf(move).rule);
  return {
    ...faultAt(suspect, RULE.unchanged),
    ...differenceBetween(due, played.replies[n] as Reply),
    showedAt: played.game.moves[n - 1],
    stop: stopsAt(played, n) ? stopOf(played) : undefined,
    hint: move.outcome === "off-board" ? HINT.bothNumbers : undefined,
  };
}

function differenceBetween(due: Reply, given: Reply): Omit<Problem, "rule"> {
  const expected = partOf(due, "board")?.text;
  const actual = partOf(given, "board")?.text;
  const hasOtherBoard = expected && actual && expected !== actual;
  if (hasOtherBoard) return { board: "The board after that later move", expected, actual };
  return { expected: messagesOf(due), actual: messagesOf(given) };
}

function faultAt(attempt: Attempt, rule: string): Fault {
  const { moves, due, given } = attempt;
  const { criterion } = caseOf(attempt);
  return { criterion, rule, moves, expected: messagesOf(due), actual: messagesOf(given) };
}

function caseOf({ move }: Attempt): Pick<Finding, "criterion" | "situation"> {
  return { criterion: mistakeOf(move).criterion, situation: `Player ${move.player}` };
}

function mistakeOf({ phase, outcome }: Move): (typeof MISTAKES)[keyof typeof MISTAKES] {
  return MISTAKES[`${phase} ${outcome === "repeated" ? "repeated" : "off-board"}`];
}
