// From options to a match: a new game, and the computer if it plays.

import type { Match } from "../battleship";
import type { Io } from "../io/io";
import type { Options } from "../options/parse";
import { gameFor } from "../options/parse";

export async function createMatch(
  io: Io,
  options: Options,
  game = gameFor(options),
): Promise<Match> {
  const level = game.players[2].computer;
  const rival = level && (await import("../computer/opponent")).createComputer(level);
  return { io, game, rival, missNamesDefender: options.missNamesDefender };
}
