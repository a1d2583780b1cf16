// `battleship resume`: which unfinished game.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Exit } from "../io/exit";
import { errorCode, Failure } from "../io/failure";
import type { Io, Titles } from "../io/io";
import { isAtTerminal, warn } from "../io/stdio";
import type { Options } from "../options/parse";
import { isBetweenGames } from "../rules/game";
import { listSaves, openSave, removeSave, type SavedFile, stateFolder } from "../saves/folder";
import { withIo } from "../terminal/open";
import { choose } from "../terminal/words/choose";
import { describeGames } from "./gameList";
import { withMenuWords } from "./menuWords";

/** The game that the command line names, or the one that is unfinished. None if they back out. */
export async function findGame(asked: Options): Promise<SavedFile | Exit | undefined> {
  const [name] = asked.words;
  if (name === undefined) return findUnfinished(asked);
  const file = openSave(locate(name));
  if (file instanceof Failure) throw file;
  return { ...file, isNamed: true };
}

/** Lists the games, and deletes any that the player asks to. None if they back out. */
export async function chooseGame(io: Io, all: SavedFile[]): Promise<SavedFile | undefined> {
  let games = unfinishedFirst(all);
  let current = 0;
  let news: string | undefined;
  while (games.length > 0) {
    const rows = listOf(games, "Delete a game...");
    const picked = await choose(io, "Go on with which game?", rows, current);
    if (picked < games.length) return games[picked];
    // The news stands on both lists, so that a doubled Enter does not wipe it out.
    if (news) io.reject(news);
    const unwanted = await chooseUnwanted(io, games);
    if (unwanted) news = deleteGame(unwanted);
    if (news) io.reject(news);
    games = games.filter((file) => file !== unwanted || existsSync(file.path));
    // The list opens on its last row, so that a doubled Enter starts no game.
    current = games.length;
  }
  if (io.interactive) await choose(io, "No saved game is left.", ["Go back"]);
  return undefined;
}

/** It opens on "None of them", so that a doubled Enter deletes nothing. */
async function chooseUnwanted(io: Io, games: readonly SavedFile[]): Promise<SavedFile | undefined> {
  const rows = listOf(games, "None of them");
  const title = "Delete a game for good";
  const picked = await choose(io, "Delete which game?", rows, games.length, title);
  return games[picked];
}

/** Gives a line that says what came of it. */
function deleteGame(file: SavedFile): string {
  try {
    removeSave(file.path);
    return `Deleted: ${describeGames([file], Infinity)[0]}`;
  } catch (error) {
    return `It cannot be deleted (${errorCode(error)}).`;
  }
}

function listOf(games: readonly SavedFile[], lastRow: string): Titles {
  return (width) => [...describeGames(games, width), lastRow];
}

function unfinishedFirst(files: SavedFile[]): SavedFile[] {
  const series = files.filter(({ game }) => isBetweenGames(game));
  return [...files.filter((file) => !series.includes(file)), ...series];
}

/** A name that is no file in this folder may be a file in the state folder. */
function locate(name: string): string {
  const kept = join(stateFolder(), name);
  return !existsSync(name) && existsSync(kept) ? kept : resolve(name);
}

async function findUnfinished(asked: Options): Promise<SavedFile | Exit | undefined> {
  const { games, problems } = listSaves();
  // If no game can be opened, the last file's problem is the error, and the others are warnings.
  const last = games.length === 0 ? problems.pop() : undefined;
  for (const { message } of problems) warn(message);
  if (games.length === 0) throw last ?? new Failure("there is no unfinished game");
  if (games.length === 1) return games[0];
  if (isAtTerminal())
    return withIo(asked, (io, leave) => chooseGame(withMenuWords(io, leave), games));
  throw new Failure(`there are ${games.length} unfinished games in ${stateFolder()}; name one`);
}
