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
  // On a pipe, `undo` in place of a shot is a word like any other.
  const computer =
    level && (await import("../computer/opponent")).createComputer(level, io.interactive);
  const { missNamesDefender } = options;
  const isNew = game.fleets[1].length === 0;
  return { io, opponent: computer ?? SAME_KEYBOARD, game, isNew, missNamesDefender };
}
