// What the answer to each kind of move must mean, as a list of checks in the order of its output.
import { HIDING_LINES } from "../../io/plain";
import { countOf } from "../../rules/wording";
import type { Move } from "../common/games";
import { RULE } from "../common/messages";
import {
  boardsOf,
  hasBoard,
  type Kind,
  numbersIn,
  type Part,
  partOf,
  playersIn,
  type Reply,
} from "./reading";
import type { Criterion } from "./rubric";
import type { Slip } from "./slips";

/** One answer of a program, beside the one that is due. */
export interface Step {
  /** It answers the last of these, and the `prompt` asked for that. */
  readonly moves: readonly Move[];
  readonly prompt?: Part;
  readonly due: Reply;
  readonly given: Reply;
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

/** For each kind of move that must be rejected, its criterion and its rule. */
const MISTAKES = {
  "ship off-board": ["ship-off-board", RULE.shipOff],
  "ship repeated": ["ship-duplicate", RULE.shipRepeated],
  "shot off-board": ["shot-off-board", RULE.shotOff],
  "shot repeated": ["shot-repeated", RULE.shotRepeated],
} as const;

export function checksOf(step: Step): Check[] {
  const move = step.moves.at(-1);
  if (!move) {
    const holds = has(step, "welcome");
    return [{ criterion: "prompts", rule: RULE.welcome, holds }, asksForShip(step, RULE.askShip)];
  }
  const { phase, outcome } = move;
  const isMistake = outcome === "off-board" || outcome === "repeated";
  if (isMistake) return [rejects(step, MISTAKES[`${phase} ${outcome}`])];
  const rejection = partOf(step.given, "invalid");
  if (rejection && !has(step, "hit", "miss", "board")) {
    // A good move that is rejected is a fault of the check that rejected it.
    const takenFor = /already/i.test(rejection.text) ? "repeated" : "off-board";
    const [criterion] = MISTAKES[`${phase} ${takenFor}`];
    return [{ criterion, rule: RULE[`${phase}Allowed`], holds: false, isFatal: true }];
  }
  if (phase === "shot") return afterShot(step, move);
  return move.number < 5 ? [asksForShip(step, RULE.askShip)] : afterFleet(step, move);
}

/** It asks the same again, and either says why or plays on as if it had. */
function rejects(step: Step, [criterion, rule]: readonly [Criterion, string]): Check {
  const isSaid = has(step, "invalid");
  const isPlayed = !isSaid && has(step, "hit", "miss");
  const before = numbersIn(step.prompt);
  const after = nextNumber(step.given);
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

function afterFleet(step: Step, { player }: Move): Check[] {
  const asksForSixth = Number(nextNumber(step.given)) === Number(numbersIn(step.prompt)) + 1;
  if (!has(step, "board") && asksForSixth && !step.isOnCourse()) {
    return [{ criterion: "prompts", rule: RULE.askShip, holds: false, isFatal: true }];
  }
  const next =
    player === 1 ? asksForShip(step, RULE.call) : { ...asksForShot(step), earnsNothing: true };
  return [showsFleet(step, player), hidesFleet(step), next];
}

function showsFleet({ due, given, isFlipped }: Step, player: number): Check {
  const board = shows(given.parts, partOf(due, "board"), `Player ${player}'s location board`);
  const rows = partOf(given, "board")?.rows;
  const isMisshapen = rows?.some((row) => rows.length !== 5 || row.length !== 5);
  const flaw = isFlipped ? RULE.rowFirst : isMisshapen && RULE.size;
  const holds = board.holds && !flaw;
  return { ...board, criterion: "location-board", rule: flaw || RULE.location, holds };
}

function hidesFleet({ given: { parts, blanksAfter } }: Step): Check {
  const after = parts.slice(parts.findIndex(({ rows }) => rows) + 1);
  const blanks = Math.max(blanksAfter, ...after.map(({ blanksBefore }) => blanksBefore));
  const [expected, actual] = [HIDING_LINES.length, blanks].map((n) => countOf(n, "blank line"));
  const holds = blanks >= HIDING_LINES.length;
  return { criterion: "blank-lines", rule: RULE.hiding, holds, expected, actual };
}

function afterShot(step: Step, { player, outcome }: Move): Check[] {
  const { due, given } = step;
  const [kind, isLast] = [outcome === "miss" ? "miss" : "hit", outcome === "win"] as const;
  const result = partOf(given, kind);
  const win = partOf(given, "win");
  const afterWin = win ? given.parts.slice(given.parts.indexOf(win)) : [];
  const finals = afterWin.filter(({ rows }) => rows).slice(-2);
  const others = given.parts.filter((part) => !finals.includes(part));
  const history = shows(others, partOf(due, "board"), `Player ${player}'s target history`);
  // A name that is left out is a slip of wording, and a wrong one is a fault.
  const isAnnounced = !!result && playersIn(partOf(due, kind)).startsWith(playersIn(result));
  const isMisjudged = !result && !history.holds && has(step, "hit", "miss", "board");
  return [
    { criterion: "hit-and-miss", rule: RULE[kind], holds: isAnnounced, isFatal: isMisjudged },
    // After the last hit, no ship is left to give away.
    { ...history, criterion: "target-history", rule: RULE.history, earnsNothing: isLast },
    ...(isLast ? afterWinningShot(step, player, finals) : [playsOn(step), asksForShot(step)]),
  ];
}

function playsOn(step: Step): Check {
  const holds = !has(step, "win") && !step.ends;
  return { criterion: "win", rule: RULE.win, holds, isFatal: true, earnsNothing: true };
}

function afterWinningShot(step: Step, player: number, finals: Part[]): Check[] {
  const win = partOf(step.given, "win");
  const isWon = win !== undefined && String(player).startsWith(playersIn(win).slice(0, 1));
  const final = boardsOf(step.due)
    .slice(-2)
    .map((board, n) => shows(finals.slice(n, n + 1), board, `Player ${n + 1}'s final board`))
    .reduce((first, second) => (first.holds ? second : first));
  // A crash on the way to the final boards is charged there alone.
  const earnsNothing = final.holds || step.ends || !step.stops;
  return [
    { criterion: "win", rule: RULE.win, holds: isWon, isFatal: !win, earnsNothing },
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
function nextNumber({ parts }: Reply): string {
  return numbersIn(parts.findLast(({ kind }) => kind === "ask"));
}
