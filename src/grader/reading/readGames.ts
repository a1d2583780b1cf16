// A program's games as replies. We need many replies to tell what its own words stand for.
import { SHIPS } from "../common/games";
import { hasMistakes } from "../common/gradingGames";
import { groupBy } from "../common/groups";
import { movesReadIn, type Played } from "../java/trial";
import { flipped, isFiveByFive, isSameBoard, type Rows, shotsOn } from "./boards";
import { withoutFrames } from "./frames";
import { type Kind, resembles } from "./meanings";
import { findMessages, isUnknown, type Places } from "./places";
import { remembering } from "./remembering";
import {
  boardsOf,
  clearlyHas,
  createReplyReader,
  hasBoard,
  type Part,
  partOf,
  playersIn,
  type Reply,
} from "./replies";

/** The index of the reply to Player 1's first shot. */
const FIRST_SHOT = 2 * SHIPS + 1;
/** In endless output, we cut the reply at the first line that comes this many times. */
const ENDLESS_TIMES = 10;
const OPENING: readonly Kind[] = ["welcome", "call", "ask"];

export interface ReadGame extends Played {
  /** The first is what it printed before any move. */
  readonly replies: readonly Reply[];
  /** The whole game has no mistake, also in any part that was left out for fear of a hang. */
  readonly isOrdinary: boolean;
  /**
   * It reads a cell's column before its row. That is charged once, and we flip its boards to match.
   */
  readonly isFlipped: boolean;
}

/** A program's reply, and the homework's reply to the same move. */
export interface Exchange {
  readonly given: Reply;
  readonly due: Reply;
}

/** Reads only boards and the homework's own words. A reply that the `homework` has is read already. */
export function readGames(
  played: readonly Played[],
  homework: readonly ReadGame[] = [],
): ReadGame[] {
  const differing = played.flatMap((game) => {
    const right = rightPlayOf(game, homework)?.outputs;
    return game.outputs.filter((output, n) => output !== right?.[n]);
  });
  const read = createReplyReader(differing);
  return played.map((game) => {
    const right: Partial<ReadGame> = rightPlayOf(game, homework) ?? {};
    const replies = game.outputs.map(
      (output, n) => (output === right.outputs?.[n] && right.replies?.[n]) || read(output),
    );
    if (game.ending === "flood") replies.push(...replies.splice(-1).map(beforeEndlessOutput));
    const isOrdinary = !hasMistakes(right.game ?? game.game);
    return { ...game, replies, isOrdinary, isFlipped: false };
  });
}

/** A board or one of the homework's messages counts once, even if it is then repeated for ever. */
function beforeEndlessOutput(reply: Reply): Reply {
  const alike = groupBy(reply.parts, ({ shape, rows }) => shape + rows);
  const end = reply.parts.findIndex((part) => {
    const all = alike.get(part.shape + part.rows) ?? [];
    return all.length >= ENDLESS_TIMES && (isUnknown(part) || part !== all[0]);
  });
  return end < 0 ? reply : { ...reply, parts: reply.parts.slice(0, end) };
}

/** The games, with the program's own lines read too. `homework` has the right replies to them. */
export function readOwnWords(read: readonly ReadGame[], homework: readonly ReadGame[]): ReadGame[] {
  if (!read.some(showsBattleship)) return [...read];
  const unframed = withCellsAlone(read);
  const games = takesColumnFirst(unframed, homework)
    ? withBoardsTurned(unframed, homework)
    : unframed;
  const places = placesIn(exchangesToLearnFrom(games, homework));
  const whileAsking = remembering((given: Reply) =>
    remembering((due: Reply) => findMessages(given, due, true, places)),
  );
  return games.map((game) => {
    const replies = exchangesOf(game, homework).map(({ given, due }, n) =>
      stopsAt(game, n) ? findMessages(given, due, false, places) : whileAsking(given)(due),
    );
    return { ...game, replies };
  });
}

/**
 * Any line of any program stands in the place of some message. So before we take one for a message,
 * we need a sign of this game: a board, words like the homework's, or an end at the fifth hit.
 */
function showsBattleship(played: ReadGame): boolean {
  const isFamiliar = ({ rows, knownBy, text }: Part): boolean =>
    rows !== undefined || knownBy === "words" || OPENING.some((kind) => resembles(text, kind));
  const endsAtWin = played.ending === "ends" && movesReadIn(played).at(-1)?.outcome === "win";
  return endsAtWin || played.replies.some(({ parts }) => parts.some(isFamiliar));
}

/** Whether the program read no more after its reply number `n`. */
export function stopsAt({ outputs, ending }: Played, n: number): boolean {
  return n === outputs.length - 1 && ending !== "asks";
}

/** The homework's play of the same game. */
export function rightPlayOf({ game }: Played, homework: readonly ReadGame[]): ReadGame {
  return homework.find((each) => each.game.name === game.name) as ReadGame;
}

/** Either reading of MISSED! is right, so a program is held to the one that it begins with. */
export function namesDefender(games: readonly ReadGame[]): boolean {
  const ordinary = games.filter(({ isOrdinary }) => isOrdinary);
  const firstShots = ordinary.flatMap(({ replies }) => replies[FIRST_SHOT] ?? []);
  const named = firstShots.flatMap((reply) => playersIn(partOf(reply, "miss"))[0] ?? []);
  return named.filter((player) => player === "2").length > named.length / 2;
}

export function exchangesOf(game: ReadGame, homework: readonly ReadGame[]): Exchange[] {
  const { replies } = rightPlayOf(game, homework);
  return game.replies.map((given, n) => ({ given, due: replies[n] ?? given }));
}

/**
 * The replies from which we learn the program's own words. They come from games without mistakes:
 * each shot that has the right board, and the placing before it. If no shot has the right board, we
 * use the replies up to the first shot.
 */
function exchangesToLearnFrom(
  games: readonly ReadGame[],
  homework: readonly ReadGame[],
): Exchange[] {
  const ordinary = games.filter(({ isOrdinary }) => isOrdinary);
  const all = ordinary.map((game) => exchangesOf(game, homework));
  const isRight = ({ given, due }: Exchange): boolean =>
    hasBoard(given.parts, partOf(due, "board"));
  const sure = all.flatMap((exchanges) => {
    const shots = exchanges.slice(FIRST_SHOT).filter(isRight);
    return shots.length > 0 ? [...exchanges.slice(0, FIRST_SHOT), ...shots] : [];
  });
  return sure.length > 0 ? sure : all.flatMap((each) => each.slice(0, FIRST_SHOT + 1));
}

function placesIn(exchanges: readonly Exchange[]): Places {
  const places = new Map<string, Set<Kind>>();
  for (const { given, due } of exchanges) {
    for (const { shape } of given.parts.filter(isUnknown)) {
      const kinds = places.get(shape) ?? due.parts.map(({ kind }) => kind);
      places.set(shape, new Set([...kinds].filter((kind) => clearlyHas(due, kind))));
    }
  }
  return places;
}

/** True if in more games the first board is drawn rightly when rows and columns are swapped. */
function takesColumnFirst(games: readonly ReadGame[], homework: readonly ReadGame[]): boolean {
  const firstBoards = games.flatMap(
    (game) => exchangesOf(game, homework).find(({ given }) => clearlyHas(given, "board")) ?? [],
  );
  const countRight = (turn: (rows: Rows) => Rows): number =>
    firstBoards.filter(({ given, due }) => isSameBoard(turn(rowsIn(given)), rowsIn(due))).length;
  return countRight(flipped) > countRight((rows) => rows);
}

function withBoardsTurned(games: readonly ReadGame[], homework: readonly ReadGame[]): ReadGame[] {
  const turned = withBoardsChanged(games, flipped).map((game) => ({ ...game, isFlipped: true }));
  if (!swapsShipsAlone(games, homework)) return turned;
  return turned.map((played, index) => {
    const asPrinted = (games[index] as ReadGame).replies;
    const followsShot = (n: number): boolean => played.game.moves[n - 1]?.phase === "shot";
    const replies = played.replies.map((reply, n) =>
      followsShot(n) ? (asPrinted[n] as Reply) : reply,
    );
    return { ...played, replies };
  });
}

/** True if in more games the board after the first shot is right as it stands. */
function swapsShipsAlone(games: readonly ReadGame[], homework: readonly ReadGame[]): boolean {
  const ordinary = games.filter(({ isOrdinary }) => isOrdinary);
  const firstShots = ordinary.flatMap((game) => exchangesOf(game, homework)[FIRST_SHOT] ?? []);
  const countRight = (turn: (rows: Rows) => Rows): number =>
    firstShots.filter(
      ({ given, due }) => String(shotsOn(turn(rowsIn(given)))) === String(shotsOn(rowsIn(due))),
    ).length;
  return countRight((rows) => rows) > countRight(flipped);
}

function rowsIn(reply: Reply): Rows {
  return partOf(reply, "board")?.rows ?? [];
}

function withCellsAlone(games: readonly ReadGame[]): readonly ReadGame[] {
  const replies = [...new Set(games.flatMap((game) => game.replies))];
  const boards = replies.flatMap(boardsOf).map(({ rows = [] }) => rows);
  return boards.every(isFiveByFive) ? games : withBoardsChanged(games, withoutFrames(boards));
}

function withBoardsChanged(games: readonly ReadGame[], change: (rows: Rows) => Rows): ReadGame[] {
  const changed = remembering((reply: Reply) => ({
    ...reply,
    parts: reply.parts.map((part) => (part.rows ? { ...part, rows: change(part.rows) } : part)),
  }));
  return games.map((game) => ({ ...game, replies: game.replies.map(changed) }));
}
