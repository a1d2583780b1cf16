// A game without mistakes, as steps: each of a program's replies beside the one that is due.
import { type Move, SHIPS } from "../common/games";
import { shotsOn } from "../reading/boards";
import { type ReadGame, stopsAt } from "../reading/readGames";
import {
  boardsOf,
  has,
  hasBoard,
  namesRightly,
  type Part,
  partOf,
  playersIn,
  promptOf,
  type Reply,
} from "../reading/replies";
import { type Stop, stopOf } from "./findings";

/** "either" is a game that cannot show it, and "unseen" a program that stops first. */
type Shooter = "right" | "wrong" | "either" | "unseen" | "unknown";

/** A move, and the two replies to it. There is no move before the first reply. */
interface Exchange {
  readonly move?: Move;
  readonly due: Reply;
  readonly given: Reply;
}

export interface Step extends Exchange {
  /** The moves so far, of which `move` is the last. */
  readonly moves: readonly Move[];
  /** The prompt at which that move was typed, and whether the reply ends with the very same one. */
  readonly prompt?: Part;
  readonly asksAsBefore: boolean;
  readonly next?: Exchange;
  /** Set if the program reads no more after this reply. */
  readonly stop?: Stop;
  /** It stopped before the game's end. It is then charged only for the first thing that it left out. */
  readonly isCutShort: boolean;
  readonly isFlipped: boolean;
  /** The reply shows that the program took a fifth ship, or a shot, for what it was. */
  readonly showsMove: boolean;
  /** The next fleet or shot comes out right, so whatever was said, it is playing the same game. */
  readonly isOnCourse: boolean;
  /** Who fires the next shot, as far as the reply to it shows. */
  nextShooter(): Shooter;
}

export function stepsOf(played: ReadGame, expected: readonly Reply[]): Step[] {
  const { game, replies, isFlipped } = played;
  const exchanges = replies.map((given, n) => ({
    move: game.moves[n - 1],
    due: expected[n] ?? given,
    given,
  }));
  const shown = exchanges.map(showsMove);
  const firstShot = exchanges.find(({ move }) => isShot(move));
  // Where a fleet is not drawn, this still shows that ten ships were taken.
  const isFirstHistoryRight = firstShot !== undefined && showsBoard(firstShot);

  function isOnCourseAfter(n: number): boolean {
    const next = expected.findIndex((reply, later) => later > n && has(reply, "board"));
    return shown[next] === true || (n <= 2 * SHIPS && isFirstHistoryRight);
  }

  function shooterAfter(n: number): Shooter {
    const next = replies[n + 1];
    if (!next || (stopsAt(played, n + 1) && !has(next, "board"))) return "unseen";
    const dueShots = shotsIn(expected[n + 1]);
    // Both players have fired at the same cells, so only a name can tell them apart.
    const dueBefore = shotsIn(expected[n]);
    if (dueBefore.length > 0 && dueBefore.every((cell) => dueShots.includes(cell))) {
      return shooterNamedIn(next) === shooterNamedIn(expected[n + 1]) ? "right" : "either";
    }
    if (shotsIn(next).join() === dueShots.join()) return "right";
    const before = shotsIn(replies[n]);
    const addsToLastHistory =
      before.length > 0 && before.every((cell) => shotsIn(next).includes(cell));
    if (addsToLastHistory) return "wrong";
    return isOnCourseAfter(n) ? "right" : "unknown";
  }

  return exchanges.map((exchange, n) => {
    const stop = stopsAt(played, n) ? stopOf(played) : undefined;
    const prompt = promptOf(replies[n - 1]);
    return {
      move: exchange.move,
      due: exchange.due,
      given: exchange.given,
      moves: game.moves.slice(0, n),
      prompt,
      asksAsBefore: prompt?.text === promptOf(exchange.given)?.text,
      next: exchanges[n + 1],
      stop,
      isCutShort: stop !== undefined && !endsGame(exchange, stop),
      isFlipped,
      showsMove: shown[n] === true,
      isOnCourse: isOnCourseAfter(n),
      nextShooter: () => shooterAfter(n),
    };
  });
}

export function endsFleet(move: Move | undefined): move is Move & { phase: "ship" } {
  return move?.phase === "ship" && move.number === SHIPS;
}

export function isShot(move: Move | undefined): move is Move & { phase: "shot" } {
  return move?.phase === "shot";
}

/** The boards after the winning shot, without the history that comes first. */
export function finalBoardsIn({ move, given }: Exchange): Part[] {
  if (move?.outcome !== "win") return [];
  const boards = boardsOf(given);
  if (boards.length > 2) return boards.slice(-2);
  // With fewer than three, only the place of the win or of the heading tells which is missing.
  const heading = given.parts.findIndex(({ kind }) => kind === "win" || kind === "final");
  if (heading < 0) return boards.length === 2 ? boards : [];
  return given.parts.slice(heading).filter(({ rows }) => rows);
}

function endsGame(exchange: Exchange, stop: Stop): boolean {
  if (exchange.move?.outcome !== "win") return false;
  return stop.ending === "ends" || finalBoardsIn(exchange).length === 2;
}

function shooterNamedIn(reply: Reply | undefined): string | undefined {
  return playersIn(reply && (partOf(reply, "hit") ?? partOf(reply, "miss")))[0];
}

function shotsIn(reply: Reply | undefined): string[] {
  return shotsOn(reply && partOf(reply, "board")?.rows);
}

function showsBoard({ given, due }: Exchange): boolean {
  return hasBoard(given.parts, partOf(due, "board"));
}

function showsMove(exchange: Exchange): boolean {
  const { given, due } = exchange;
  if (!has(due, "board")) return false;
  if (showsBoard(exchange)) return true;
  const dueResult = partOf(due, "hit") ?? partOf(due, "miss");
  if (!dueResult) return has(given, "board", "call") && !has(given, "hit", "miss");
  const result = partOf(given, dueResult.kind);
  return result !== undefined && result.knownBy !== "guess" && namesRightly(result, dueResult);
}
