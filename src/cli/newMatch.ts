// From options to a match: a new game, and the computer if it plays.
import type { Match } from "../battleship";
import type { Io } from "../io/io";
import type { Options } from "../options/parse";
import { createGame, type Game } from "../rules/game";

export function gameFor({ rules, names = [], computer, seed }: Options): Game {
  const players = {
    1: { name: names[0] || undefined },
    2: { name: names[1] || undefined, computer },
  };
  return createGame(rules, { players, seed });
}

export async function createMatch(
  io: Io,
  options: Options,
  game = gameFor(options),
): Promise<Match> {
  const level = game.players[2].computer;
  const rival = level && (await import("../computer/opponent")).createComputer(level);
  return { io, game, rival, missNamesDefender: options.missNamesDefender };
}
