// A game without mistakes, as steps: each of a program's replies beside the one that is due.
import type { Move } from "../common/games";
import { shotsOn } from "../reading/boards";
import { type ReadGame, stopsAt } from "../reading/readGames";
import {
  has,
  hasBoard,
  namesRightly,
  type Part,
  partOf,
  promptOf,
  type Reply,
} from "../reading/replies";
import { type Stop, stopOf } from "./findings";

/** "either" is a game that cannot show it, and "unseen" a program that stops first. */
type Shooter = "right" | "wrong" | "either" | "unseen" | "unknown";

export interface Step {
  /** The moves so far. The reply is to the last of them, `move`. */
  readonly moves: readonly Move[];
  readonly move?: Move;
  /** The prompt at which that move was typed. */
  readonly prompt?: Part;
  readonly due: Reply;
  readonly given: Reply;
  /** Set if the program reads no more after this reply. */
  readonly stop?: Stop;
  readonly isFlipped: boolean;
  /** The next fleet or shot comes out right, so whatever was said, it is playing the same game. */
  readonly isOnCourse: boolean;
  /** Who fires the next shot, as far as the reply to it shows. */
  nextShooter(): Shooter;
}

export function stepsOf(played: ReadGame, expected: readonly Reply[]): Step[] {
  const { game, replies, isFlipped } = played;

  function isOnCourseAfter(n: number): boolean {
    const next = expected.findIndex((reply, later) => later > n && has(reply, "board"));
    return showsMove(replies[next], expected[next]);
  }

  function shooterAfter(n: number): Shooter {
    const next = replies[n + 1];
    if (!next || (stopsAt(played, n + 1) && !has(next, "board"))) return "unseen";
    const dueShots = shotsIn(expected[n + 1]);
    // Both players have fired at the same cells, so their histories cannot tell them apart.
    const dueBefore = shotsIn(expected[n]);
    if (dueBefore.length > 0 && dueBefore.every((cell) => dueShots.includes(cell))) return "either";
    if (shotsIn(next).join() === dueShots.join()) return "right";
    const before = shotsIn(replies[n]);
    const addsToLastHistory =
      before.length > 0 && before.every((cell) => shotsIn(next).includes(cell));
    if (addsToLastHistory) return "wrong";
    return isOnCourseAfter(n) ? "right" : "unknown";
  }

  return replies.map((given, n) => ({
    moves: game.moves.slice(0, n),
    move: game.moves[n - 1],
    prompt: promptOf(replies[n - 1]),
    due: expected[n] ?? given,
    given,
    stop: stopsAt(played, n) ? stopOf(played) : undefined,
    isFlipped,
    isOnCourse: isOnCourseAfter(n),
    nextShooter: () => shooterAfter(n),
  }));
}

function shotsIn(reply: Reply | undefined): string[] {
  return shotsOn(reply && partOf(reply, "board")?.rows);
}

/** Whether a reply shows that the program took a fifth ship, or a shot, for what it was. */
export function showsMove(given: Reply | undefined, due: Reply | undefined): boolean {
  if (!given || !due || !has(due, "board")) return false;
  if (hasBoard(given.parts, partOf(due, "board"))) return true;
  const dueResult = partOf(due, "hit") ?? partOf(due, "miss");
  if (!dueResult) return has(given, "board", "call") && !has(given, "hit", "miss");
  const result = partOf(given, dueResult.kind);
  return result !== undefined && namesRightly(result, dueResult);
}
