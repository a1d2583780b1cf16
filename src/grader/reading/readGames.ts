// A program's games as replies, read with its habits in mind. Those show only over many replies.

import { hasMistakes } from "../common/gradingGames";
import type { Played } from "../java/trial";
import { flipped, isSameBoard, type Rows } from "./boards";
import type { Kind } from "./meanings";
import { has, type Part, partOf, playersIn, type Reply, readReply, shapeOf } from "./replies";

const SHIPS = 5;
/** The kinds of message that say what became of a move. */
const OUTCOMES: Kind[] = ["invalid", "hit", "miss", "win"];

export interface ReadGame extends Played {
  /** The first is what it printed before any move. */
  readonly replies: readonly Reply[];
  /** It takes a cell's column first. That is charged once, and its boards are turned to match. */
  readonly isFlipped: boolean;
}

export function readGames(played: readonly Played[]): ReadGame[] {
  // Most replies come in many games, and are read once.
  const known = new Map<string, Reply>();
  return played.map((each) => {
    const replies = each.outputs.map((output, n) => {
      const asks = !stopsAt(each, n);
      const key = `${asks} ${output}`;
      const reply = known.get(key) ?? readReply(output, asks);
      known.set(key, reply);
      return reply;
    });
    return { ...each, replies, isFlipped: false };
  });
}

/** Whether the program read no more after its reply number `n`. */
export function stopsAt({ outputs, ending }: Played, n: number): boolean {
  return n === outputs.length - 1 && ending !== "asks";
}

/** Either reading of MISSED! is right, so a program is held to the one that it begins with. */
export function namesDefender(games: readonly ReadGame[]): boolean {
  const named = firstShots("miss", games).flatMap(
    (reply) => playersIn(partOf(reply, "miss"))[0] ?? [],
  );
  return named.filter((player) => player === "2").length > named.length / 2;
}

/** The games with each habit allowed for. `homework` has the right replies to the same games. */
export function allowForHabits(
  games: readonly ReadGame[],
  homework: readonly ReadGame[],
): ReadGame[] {
  const asides = asidesIn(games, homework);
  const isFlipped = takesColumnFirst(games, homework);
  function reread(part: Part): Part {
    if (part.rows) return isFlipped ? { ...part, rows: flipped(part.rows) } : part;
    return part.kind !== "ask" && asides.has(shapeOf(part)) ? { ...part, kind: "aside" } : part;
  }
  return games.map((game) => {
    const replies = game.replies.map((reply) => ({ ...reply, parts: reply.parts.map(reread) }));
    return { ...game, replies, isFlipped };
  });
}

/**
 * The shapes of a program's own lines that tell nothing of a move, such as "Hits so far: 2".
 * They come before any move, or after hits and misses alike.
 */
function asidesIn(games: readonly ReadGame[], homework: readonly ReadGame[]): Set<string> {
  const shapesIn = (replies: readonly Reply[]): string[] =>
    replies.flatMap(({ parts }) => parts.map(shapeOf));
  const afterMiss = new Set(shapesIn(firstShots("miss", games)));
  const afterBoth = shapesIn(firstShots("hit", games)).filter((shape) => afterMiss.has(shape));
  const atStart = games[0]?.replies[0]?.parts.filter(({ kind }) => OUTCOMES.includes(kind)) ?? [];
  const homeworks = new Set(shapesIn([...new Set(homework.flatMap(({ replies }) => replies))]));
  return new Set([...afterBoth, ...atStart.map(shapeOf)].filter((shape) => !homeworks.has(shape)));
}

/** Going by Player 1's fleets, more of which come out right when they are turned. */
function takesColumnFirst(games: readonly ReadGame[], homework: readonly ReadGame[]): boolean {
  const fleetIn = (game?: ReadGame): Rows | undefined =>
    game?.replies[SHIPS]?.parts.find(({ rows }) => rows)?.rows;
  const countRight = (turn: (rows: Rows) => Rows): number =>
    games.filter((played) => {
      const given = fleetIn(played);
      const due = fleetIn(homework.find(({ game }) => game.name === played.game.name));
      return given && isSameBoard(turn(given), due);
    }).length;
  return countRight(flipped) > countRight((rows) => rows);
}

/** The replies to Player 1's first shot. By a later one, a faulty program may be in another game. */
function firstShots(outcome: "hit" | "miss", games: readonly ReadGame[]): Reply[] {
  return games.flatMap(({ game, replies }) => {
    const reply = replies[2 * SHIPS + 1];
    const isWanted = !hasMistakes(game) && game.moves[2 * SHIPS]?.outcome === outcome;
    return isWanted && reply && has(reply, "hit", "miss", "board") && !has(reply, "call")
      ? reply
      : [];
  });
}
