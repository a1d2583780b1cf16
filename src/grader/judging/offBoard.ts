// How a program answers a cell that is off the board. If it answers a good move in the same way, it
// has taken that move to be off the board.
import { edgesOf, type Move } from "../common/games";
import { movesReadIn } from "../java/trial";
import { plainKindOf } from "../reading/meanings";
import type { ReadGame } from "../reading/readGames";
import { partOf, shapeOf } from "../reading/replies";
import { failureOf } from "./findings";
import type { Step } from "./steps";

export interface OffBoardAnswers {
  /** The shape of each rejection, on either stream. */
  readonly words: ReadonlySet<string>;
  /** Each crash that such a cell causes, and no cell in the middle of the board does. */
  readonly crashes: ReadonlySet<string>;
}

export function offBoardAnswersIn(games: readonly ReadGame[]): OffBoardAnswers {
  const isInMiddle = (move: Move): boolean => !isOffBoard(move) && edgesOf(move).length === 0;
  const inMiddle = crashesAt(isInMiddle, games);
  return {
    words: new Set(games.flatMap(rejectionsIn).map(shapeOf)),
    crashes: new Set(crashesAt(isOffBoard, games).filter((crash) => !inMiddle.includes(crash))),
  };
}

function isOffBoard(move: Move | undefined): boolean {
  return move?.outcome === "off-board";
}

function crashesAt(suits: (move: Move) => boolean, games: readonly ReadGame[]): string[] {
  return games.flatMap((played) => {
    if (played.ending !== "crash") return [];
    const lastRead = movesReadIn(played).at(-1);
    return lastRead && suits(lastRead) ? (failureOf(played) ?? []) : [];
  });
}

function rejectionsIn({ game, replies, errorOutputs }: ReadGame): string[] {
  return replies.flatMap((reply, n) => {
    if (!isOffBoard(game.moves[n - 1])) return [];
    return partOf(reply, "invalid")?.text ?? rejectionIn(errorOutputs[n]) ?? [];
  });
}

/** On System.err, only the homework's own words tell a rejection from a log. */
function rejectionIn(errors: string | undefined): string | undefined {
  return errors?.split("\n").find((line) => line && plainKindOf(line) === "invalid");
}

export function hasOffBoardWords({ given, errors }: Step, { words }: OffBoardAnswers): boolean {
  const shapes = [...given.parts.map(({ shape }) => shape), ...errors.map(shapeOf)];
  return shapes.some((shape) => words.has(shape));
}

export function crashesAsOffBoard({ stop }: Step, { crashes }: OffBoardAnswers): boolean {
  return crashes.has(failureOf(stop) ?? "");
}
