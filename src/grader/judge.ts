// Holds one played game against the homework's, answer by answer, for what each means.

import { HIDING_LINES } from "../io/plain";
import { countOf } from "../rules/wording";
import type { Entry } from "./games";
import type { Played } from "./java";
import { type Answer, type Kind, numbersIn, type Part, readAnswer, showsBoard } from "./reading";
import type { Criterion } from "./rubric";
import { RULE } from "./rules";
import { type Slip, slipsIn, slipsInLine } from "./slips";

export interface Fault extends Slip {
  readonly criterion: Criterion;
  /** The moves that led to it. */
  readonly moves?: readonly Entry[];
  /** The game, if the program stopped at this fault. */
  readonly stopped?: Played;
}

export interface Judged {
  /** The criteria that held in some case, and the cases where one did not. */
  readonly held: Set<Criterion>;
  readonly faults: Fault[];
}

/** One answer, in its game. */
interface Step extends Judged {
  readonly played: Played;
  readonly moves: readonly Entry[];
  readonly expected: Answer;
  readonly actual: Answer;
  /** The prompt that it answers. */
  readonly prompt?: Part;
  /** The program ended, crashed or hung in it. */
  readonly stops: boolean;
  /** The next board is right, so whatever was said, the program is playing the same game. */
  isOnCourse(): boolean;
}

const REJECTIONS = {
  "ship off-board": ["ship-off-board", RULE.shipOff],
  "ship repeated": ["ship-duplicate", RULE.shipRepeated],
  "shot off-board": ["shot-off-board", RULE.shotOff],
  "shot repeated": ["shot-repeated", RULE.shotRepeated],
} as const;

/** `expected` has the homework's answers to the same moves. */
export function judgeGame(played: Played, expected: readonly Answer[], judged: Judged): void {
  const { game, answers, ending } = played;
  const isLast = (n: number): boolean => n === answers.length - 1 && ending !== "asks";
  const actual = answers.map((answer, n) => readAnswer(answer, !isLast(n)));
  // A board with rows for columns is charged once, at the first.
  const first =
    partOf(
      expected.flatMap(({ parts }) => parts),
      "board",
    )?.rows ?? [];
  const theirs = partOf(
    actual.flatMap(({ parts }) => parts),
    "board",
  );
  const isFlipped =
    theirs !== undefined && !showsBoard(theirs, first) && showsBoard(theirs, flip(first));
  const read = actual.map((answer) => (isFlipped ? flipBoards(answer) : answer));
  const hasWelcome = actual.some(({ parts }) => partOf(parts, "welcome"));

  for (const [n, answer] of read.entries()) {
    const step: Step = {
      ...judged,
      played,
      moves: game.moves.slice(0, n),
      expected: expected[n] ?? answer,
      actual: answer,
      prompt: partOf(read[n - 1]?.parts, "ask"),
      stops: isLast(n),
      isOnCourse() {
        const next = expected.findIndex(({ parts }, later) => later > n && partOf(parts, "board"));
        const [due, given = []] = [expected[next]?.parts, read[next]?.parts];
        const boards = given.filter(({ rows }) => rows);
        if (boards.length > 0)
          return boards.some((board) => showsBoard(board, partOf(due, "board")?.rows ?? []));
        return ["call", "hit", "miss"].some((kind) =>
          [due, given].every((parts) => partOf(parts, kind as Kind)),
        );
      },
    };
    const move = game.moves[n - 1];
    const rejection = REJECTIONS[`${move?.phase} ${move?.outcome}` as keyof typeof REJECTIONS];
    let goesOn: boolean;
    if (!move) goesOn = judgeStart(step, hasWelcome);
    else if (rejection) goesOn = judgeMistake(step, rejection[0], rejection[1]);
    else
      goesOn =
        isTaken(step, move) &&
        (move.phase === "ship" ? judgeShip(step, move, isFlipped) : judgeShot(step, move));
    // Once a game is off course, the rest of it counts for nothing either way.
    const [due, given] = [step.expected, answer].map(({ parts }) => partOf(parts, "invalid"));
    const slips = goesOn
      ? slipsIn(step.expected, answer)
      : due && given
        ? slipsInLine(due, given)
        : [];
    judged.faults.push(
      ...slips.map((slip): Fault => ({ ...slip, criterion: "wording", moves: step.moves })),
    );
    if (!goesOn) return;
  }
}

function judgeStart(step: Step, hasWelcome: boolean): boolean {
  const isFirst = partOf(step.actual.parts, "welcome") !== undefined;
  const hint = hasWelcome ? "It is printed later in the game." : undefined;
  return (
    (holds(step, isFirst, "prompts", RULE.welcome, { hint }) || !step.stops) &&
    judgePrompt(step, "prompts", RULE.askShip)
  );
}

/** A mistake is rejected if the program says so or plays on as if it had, and asks the same again. */
function judgeMistake(step: Step, criterion: Criterion, rule: string): boolean {
  const { parts } = step.actual;
  const isSaid = partOf(parts, "invalid") !== undefined;
  const [before, after] = [numbersIn(step.prompt), numbersIn(partOf(parts, "ask"))];
  const isPlayed = parts.some(({ kind }) => kind === "hit" || kind === "miss");
  const isSame =
    before && after ? before === after && (isSaid || step.isOnCourse()) : step.isOnCourse();
  return holds(
    step,
    isSame && !isPlayed && !step.stops,
    criterion,
    isSaid && !isPlayed ? RULE.again : rule,
  );
}

/** A good move that is rejected is a fault of the check that rejected it. */
function isTaken(step: Step, { phase }: Entry): boolean {
  const { parts } = step.actual;
  const rejection = partOf(parts, "invalid");
  if (!rejection || parts.some(({ kind }) => ["hit", "miss", "board"].includes(kind))) return true;
  const [criterion] =
    REJECTIONS[`${phase} ${/already/i.test(rejection.text) ? "repeated" : "off-board"}`];
  return holds(step, false, criterion, RULE[`${phase}Allowed`]);
}

function judgeShip(step: Step, { player, number }: Entry, isFlipped: boolean): boolean {
  const { parts, blanksAfter } = step.actual;
  const board = partOf(parts, "board");
  const asksForShip = /ship/i.test(partOf(parts, "ask")?.text ?? "");
  const goesOn = Number(numbersIn(partOf(parts, "ask"))) === Number(numbersIn(step.prompt)) + 1;
  if (number < 5) return judgePrompt(step, "prompts", RULE.askShip);
  if (!board && asksForShip && goesOn) return holds(step, false, "prompts", RULE.askShip);

  const [owner, due] = [`Player ${player}'s location board`, partOf(step.expected.parts, "board")];
  if (isFlipped)
    holds(step, false, "location-board", "A cell is its row, and then its column.", {
      board: owner,
      expected: due?.text,
      actual: board?.text,
    });
  else if (board?.rows?.some((row, _, { length }) => length !== 5 || row.length !== 5)) {
    holds(step, false, "location-board", RULE.size, {
      board: owner,
      expected: due?.text,
      actual: board.text,
    });
  } else if (!judgeBoard(step, parts, due, "location-board", RULE.location, owner) && step.stops)
    return false;

  const after = parts.slice(board ? parts.indexOf(board) + 1 : 0);
  const blanks = Math.max(blanksAfter, ...after.map(({ blanksBefore }) => blanksBefore));
  const counts = { expected: "100 blank lines", actual: countOf(blanks, "blank line") };
  if (!holds(step, blanks >= HIDING_LINES.length, "blank-lines", RULE.hiding, counts) && step.stops)
    return false;
  return player === 1 ? judgePrompt(step, "prompts", RULE.call) : judgeTurn(step, false);
}

function judgeShot(step: Step, { player, outcome }: Entry): boolean {
  const [due, { parts }] = [step.expected.parts, step.actual];
  const kind = outcome === "miss" ? "miss" : "hit";
  const [result, win] = [partOf(parts, kind), partOf(parts, "win")];
  const isAnnounced =
    result !== undefined &&
    ["", String(player).repeat(+(kind === "hit")), numbersIn(partOf(due, kind))].includes(
      numbersIn(result),
    );
  const finals = win
    ? parts
        .slice(parts.indexOf(win))
        .filter(({ rows }) => rows)
        .slice(-2)
    : [];
  const others = parts.filter((part) => !finals.includes(part));
  const history = partOf(due, "board");
  const isScored = result || others.some((part) => showsBoard(part, history?.rows ?? []));
  if (!holds(step, isAnnounced, "hit-and-miss", RULE[kind]) && !isScored) {
    // With no word at all for a shot, only its board can show how the game goes on.
    if (step.stops || partOf(parts, kind === "hit" ? "miss" : "hit") || partOf(others, "board"))
      return false;
  }
  // After the last hit no ship is left to give away, so that board alone earns nothing.
  const isShown = judgeBoard(
    outcome === "win" ? { ...step, held: new Set() } : step,
    others,
    history,
    "target-history",
    RULE.history,
    `Player ${player}'s target history`,
  );
  if (!isShown && step.stops && !win) return false;
  if (outcome !== "win") return win ? holds(step, false, "win", RULE.win) : judgeTurn(step, true);

  const isWon = win !== undefined && ["", String(player)].includes(numbersIn(win).slice(0, 1));
  if (!isWon && !holds(step, false, "win", RULE.win) && !win) return false;
  const boards = due.filter(({ rows }) => rows).slice(-2);
  const wrong = boards.findIndex(({ rows = [] }, n) => !finals[n] || !showsBoard(finals[n], rows));
  const evidence = {
    board: `Player ${wrong + 1}'s final board`,
    expected: boards[wrong]?.text,
    actual: finals[wrong]?.text,
  };
  const hasEnded = step.played.ending === "ends";
  // A crash on the way to the final boards is charged there.
  const isCharged = !holds(step, wrong < 0, "final-boards", RULE.final, evidence) && step.stops;
  if (isWon) holds(step, hasEnded || isCharged, "win", RULE.end);
  return true;
}

function judgeBoard(
  step: Step,
  parts: readonly Part[],
  due: Part | undefined,
  criterion: Criterion,
  rule: string,
  board: string,
): boolean {
  const isShown = parts.some((part) => showsBoard(part, due?.rows ?? []));
  return holds(step, isShown, criterion, rule, {
    board,
    expected: due?.text,
    actual: partOf(parts, "board")?.text,
  });
}

/** A program that asks without a word is still in the game, if it plays on as it should. */
function judgePrompt(step: Step, criterion: Criterion, rule: string): boolean {
  const { parts } = step.actual;
  const isEarly =
    !partOf(step.expected.parts, "board") &&
    parts.some(({ kind }) => kind === "call" || kind === "board") &&
    step.moves.length > 0 &&
    !step.isOnCourse();
  const isAsked = partOf(parts, "ask") !== undefined && !step.stops && !isEarly;
  return holds(step, isAsked, criterion, rule) || (!step.stops && step.isOnCourse());
}

/** A prompt with the wrong number is a slip of wording if the right player then fires. */
function judgeTurn(step: Step, counts: boolean): boolean {
  const [due, given] = [step.expected, step.actual].map(({ parts }) =>
    numbersIn(partOf(parts, "ask")),
  );
  const isRight = !step.stops && (due === given?.slice(0, 1) || step.isOnCourse());
  if (step.played.ending === "ends" && step.stops && counts)
    return holds(step, false, "win", RULE.win);
  return (isRight && !counts) || holds(step, isRight, "turns", RULE.turns);
}

/** Notes whether a criterion holds in this case, and gives that back. */
function holds(
  step: Step,
  isRight: boolean,
  criterion: Criterion,
  rule: string,
  evidence?: Partial<Fault>,
): boolean {
  const { played, moves, stops } = step;
  if (isRight) step.held.add(criterion);
  else {
    const [expected, actual] = [step.expected, step.actual].map(({ parts }) =>
      parts.flatMap(({ rows, text }) => (rows ? [] : text)).join(""),
    );
    const stopped = stops && played.ending !== "ends" ? played : undefined;
    const key =
      stopped &&
      `${stopped.ending} ${stopped.ending === "crash" ? stopped.detail.split("\n")[0] : ""}`;
    step.faults.push({ criterion, rule, key, moves, expected, actual, stopped, ...evidence });
  }
  return isRight;
}

function partOf(parts: readonly Part[] | undefined, kind: Kind): Part | undefined {
  return kind === "ask"
    ? parts?.findLast((part) => part.kind === kind)
    : parts?.find((part) => part.kind === kind);
}

function flip(rows: readonly string[]): string[] {
  return rows.map((_, x) => rows.map((row) => row[x]).join(""));
}

function flipBoards(answer: Answer): Answer {
  return {
    ...answer,
    parts: answer.parts.map((part) => ({ ...part, rows: part.rows && flip(part.rows) })),
  };
}
