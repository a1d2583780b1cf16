// What the answer to each kind of move must mean, as a list of checks in the order of its output.
import { HIDING_LINES } from "../io/plain";
import { countOf } from "../rules/wording";
import type { Entry } from "./games";
import {
  type Answer,
  boardsOf,
  hasBoard,
  type Kind,
  numbersIn,
  type Part,
  partOf,
} from "./reading";
import type { Criterion } from "./rubric";
import { RULE } from "./rules";
import type { Slip } from "./slips";

/** One answer of a program, beside the one that is due. */
export interface Step {
  /** It answers the last of these, and the `prompt` asked for that. */
  readonly moves: readonly Entry[];
  readonly prompt?: Part;
  readonly due: Answer;
  readonly given: Answer;
  /** The program reads no more after it. If it `ends`, that is no crash or hang. */
  readonly stops: boolean;
  readonly ends: boolean;
  readonly isFlipped: boolean;
  /** The next board is right, so whatever was said, the program is playing the same game. */
  isOnCourse(): boolean;
}

export interface Check extends Slip {
  readonly criterion: Criterion;
  readonly holds: boolean;
  /** If it fails, the game is off course. */
  readonly isFatal?: boolean;
  /** It can fail its criterion, but is too little to show that the criterion holds. */
  readonly earnsNothing?: boolean;
}

const MISTAKES = {
  ship: {
    "off-board": ["ship-off-board", RULE.shipOff],
    repeated: ["ship-duplicate", RULE.shipRepeated],
  },
  shot: {
    "off-board": ["shot-off-board", RULE.shotOff],
    repeated: ["shot-repeated", RULE.shotRepeated],
  },
} as const;

export function checksOf(step: Step): Check[] {
  const move = step.moves.at(-1);
  if (!move) {
    const holds = has(step, "welcome");
    return [{ criterion: "prompts", rule: RULE.welcome, holds }, asksForShip(step, RULE.askShip)];
  }
  const { phase, outcome } = move;
  if (outcome === "off-board" || outcome === "repeated")
    return [rejects(step, MISTAKES[phase][outcome])];
  const rejection = partOf(step.given, "invalid");
  if (rejection && !has(step, "hit", "miss", "board")) {
    // A good move that is rejected is a fault of the check that rejected it.
    const [criterion] = MISTAKES[phase][/already/i.test(rejection.text) ? "repeated" : "off-board"];
    return [{ criterion, rule: RULE[`${phase}Allowed`], holds: false, isFatal: true }];
  }
  if (phase === "shot") return afterShot(step, move);
  return move.number < 5 ? [asksForShip(step, RULE.askShip)] : afterFleet(step, move);
}

/** It asks the same again, and either says why or plays on as if it had. */
function rejects(step: Step, [criterion, rule]: readonly [Criterion, string]): Check {
  const isSaid = has(step, "invalid");
  const isPlayed = !isSaid && has(step, "hit", "miss");
  const [before, after] = [numbersIn(step.prompt), nextNumber(step.given)];
  const isSame =
    before && after ? before === after && (isSaid || step.isOnCourse()) : step.isOnCourse();
  const holds = isSame && !isPlayed && !step.stops;
  return { criterion, rule: isSaid ? RULE.again : rule, holds, isFatal: true };
}

/** A program that asks without a word is still in the game, if it plays on as it should. */
function asksForShip(step: Step, rule: string): Check {
  const isMidFleet = step.moves.length > 0 && !partOf(step.due, "board");
  const endsEarly = isMidFleet && has(step, "call", "board") && !step.isOnCourse();
  const holds = has(step, "ask") && !step.stops && !endsEarly;
  return { criterion: "prompts", rule, holds, isFatal: !holds && !step.isOnCourse() };
}

/** A prompt with the wrong number is only a slip of wording, if the right player then fires. */
function asksForShot(step: Step): Check {
  const holds =
    !step.stops && (nextNumber(step.given)[0] === nextNumber(step.due) || step.isOnCourse());
  return { criterion: "turns", rule: RULE.turns, holds, isFatal: true };
}

function afterFleet(step: Step, { player }: Entry): Check[] {
  const { parts, blanksAfter } = step.given;
  const board = partOf(step.given, "board");
  if (
    !board &&
    Number(nextNumber(step.given)) === Number(numbersIn(step.prompt)) + 1 &&
    !step.isOnCourse()
  ) {
    return [{ criterion: "prompts", rule: RULE.askShip, holds: false, isFatal: true }];
  }
  const location = shows(parts, partOf(step.due, "board"), `Player ${player}'s location board`);
  const isMisshapen = board?.rows?.some((row, _, all) => all.length !== 5 || row.length !== 5);
  const flaw = step.isFlipped
    ? "A cell is its row, and then its column."
    : isMisshapen && RULE.size;
  const after = parts.slice(board ? parts.indexOf(board) + 1 : 0);
  const blanks = Math.max(blanksAfter, ...after.map(({ blanksBefore }) => blanksBefore));
  const counts = { expected: "100 blank lines", actual: countOf(blanks, "blank line") };
  return [
    {
      ...location,
      criterion: "location-board",
      rule: flaw || RULE.location,
      holds: location.holds && !flaw,
    },
    {
      ...counts,
      criterion: "blank-lines",
      rule: RULE.hiding,
      holds: blanks >= HIDING_LINES.length,
    },
    player === 1 ? asksForShip(step, RULE.call) : { ...asksForShot(step), earnsNothing: true },
  ];
}

function afterShot(step: Step, { player, outcome }: Entry): Check[] {
  const { due, given } = step;
  const kind = outcome === "miss" ? "miss" : "hit";
  const [result, win] = [partOf(given, kind), partOf(given, "win")];
  const afterWin = win ? given.parts.slice(given.parts.indexOf(win)) : [];
  const finals = afterWin.filter(({ rows }) => rows).slice(-2);
  const others = given.parts.filter((part) => !finals.includes(part));
  const history = shows(others, partOf(due, "board"), `Player ${player}'s target history`);
  // A name that is left out is a slip of wording, and a wrong one is a fault.
  const isAnnounced =
    result !== undefined && numbersIn(partOf(due, kind)).startsWith(numbersIn(result));
  const isMisjudged = !result && !history.holds && has(step, "hit", "miss", "board");
  const shot: Check[] = [
    { criterion: "hit-and-miss", rule: RULE[kind], holds: isAnnounced, isFatal: isMisjudged },
    // After the last hit, no ship is left to give away.
    {
      ...history,
      criterion: "target-history",
      rule: RULE.history,
      earnsNothing: outcome === "win",
    },
  ];
  const wins = { criterion: "win", rule: RULE.win } as const;
  if (outcome !== "win") {
    return [
      ...shot,
      { ...wins, holds: !win && !step.ends, isFatal: true, earnsNothing: true },
      asksForShot(step),
    ];
  }

  const isWon = win !== undefined && String(player).startsWith(numbersIn(win).slice(0, 1));
  const boards = boardsOf(due)
    .slice(-2)
    .map((board, n) => shows(finals.slice(n, n + 1), board, `Player ${n + 1}'s final board`));
  const final = boards.reduce((first, second) => (first.holds ? second : first));
  return [
    ...shot,
    // A crash on the way to the final boards is charged there alone.
    { ...wins, holds: isWon, isFatal: !win, earnsNothing: final.holds || step.ends || !step.stops },
    { ...final, criterion: "final-boards", rule: RULE.final },
    { criterion: "win", rule: RULE.end, holds: step.ends, earnsNothing: !isWon },
  ];
}

function shows(parts: readonly Part[], due: Part | undefined, board: string) {
  const actual = parts.find(({ rows }) => rows)?.text;
  return { holds: hasBoard(parts, due), board, expected: due?.text, actual };
}

function has({ given }: Step, ...kinds: Kind[]): boolean {
  return given.parts.some(({ kind }) => kinds.includes(kind));
}

/** Of the ship or the player that an answer's last prompt asks for. */
function nextNumber({ parts }: Answer): string {
  return numbersIn(parts.findLast(({ kind }) => kind === "ask"));
}
