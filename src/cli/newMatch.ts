// From options to a match: a new game, and the computer if it plays.
import type { Io } from "../io/io";
import { type Match, SAME_KEYBOARD } from "../match/match";
import { gameFor, type Options } from "../options/parse";

export async function createMatch(
  io: Io,
  options: Options,
  game = gameFor(options),
): Promise<Match> {
  const level = game.players[2].computer;
  // Only the live screen allows `undo` in place of the first shot. A pipe must reject that word.
  const computer =
    level && (await import("../computer/opponent")).createComputer(level, io.interactive);
  const { missNamesDefender } = options;
  const isNew = game.fleets[1].length === 0;
  return { io, opponent: computer ?? SAME_KEYBOARD, game, isNew, missNamesDefender };
}
