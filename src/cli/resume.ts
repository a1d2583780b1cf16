// `battleship resume`: which unfinished game.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Exit } from "../io/exit";
import { errorCode, Failure } from "../io/failure";
import type { Io } from "../io/io";
import { isAtTerminal, warn } from "../io/stdio";
import type { Options } from "../options/parse";
import {
  type Game,
  hasScore,
  isBetweenGames,
  SEATS,
  scoreOf,
  shipsLeft,
  turnOf,
  winnerOf,
} from "../rules/game";
import { describeRules } from "../rules/houseRules";
import { countOf, nameOf } from "../rules/wording";
import { listSaves, openSave, removeSave, type SavedFile, stateFolder } from "../saves/folder";
import { withIo } from "../terminal/open";
import { choose } from "../terminal/words/choose";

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
  let games = io.interactive ? unfinishedFirst(all) : all;
  while (games.length > 0) {
    const titles = games.map((file) => describe(io, file));
    const picked = await choose(io, "Go on with which game?", [...titles, "Delete a game..."]);
    if (picked < games.length) return games[picked];
    const unwanted = games[await choose(io, "Delete which game?", [...titles, "None of them"])];
    try {
      if (unwanted) removeSave(unwanted.path);
      games = games.filter((file) => file !== unwanted);
    } catch (error) {
      io.reject(`It cannot be deleted (${errorCode(error)}).`);
    }
  }
  return undefined;
}

function unfinishedFirst(files: SavedFile[]): SavedFile[] {
  const series = files.filter(({ game }) => isBetweenGames(game));
  return [...files.filter((file) => !series.includes(file)), ...series];
}

/** A bare name may be of a file in the state folder. */
function locate(name: string): string {
  const kept = join(stateFolder(), name);
  return !existsSync(name) && existsSync(kept) ? kept : resolve(name);
}

async function findUnfinished(asked: Options): Promise<SavedFile | Exit | undefined> {
  const { games, problems } = listSaves();
  // With no game to offer, the last file's problem is the error, and the others are warnings.
  const last = games.length === 0 ? problems.pop() : undefined;
  for (const { message } of problems) warn(message);
  if (games.length === 0) throw last ?? new Failure("there is no unfinished game");
  if (games.length === 1) return games[0];
  if (isAtTerminal()) return withIo(asked, (io) => chooseGame(io, games));
  throw new Failure(`there are ${games.length} unfinished games in ${stateFolder()}; name one`);
}

function describe(io: Io, { game, time }: SavedFile): string {
  const hasNames = game.players[2].computer || SEATS.some((seat) => game.players[seat].name);
  const score = scoreOf(game);
  const isBetween = io.interactive ? isBetweenGames(game) : winnerOf(game);
  return [
    io.interactive ? describeRules(game.rules, "small ships") : describeRules(game.rules),
    ...(hasNames ? [`${nameOf(game, 1)} v ${nameOf(game, 2)}`] : []),
    ...(hasScore(game) ? [`score ${score[1]} to ${score[2]}`] : []),
    isBetween ? "between games" : describeProgress(game),
    describeAge(Date.now() - time),
  ].join(" | ");
}

function describeProgress(game: Game): string {
  const ships = SEATS.flatMap((seat) => game.fleets[seat]).length;
  if (!turnOf(game)) return `placing, ${countOf(ships, "ship")} so far`;
  return `${countOf(game.shots.length, "shot")}, ships ${shipsLeft(game, 1)} to ${shipsLeft(game, 2)}`;
}

function describeAge(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${countOf(minutes, "minute")} ago`;
  const hours = Math.floor(minutes / 60);
  if (hours < 24) return `${countOf(hours, "hour")} ago`;
  return `${countOf(Math.floor(hours / 24), "day")} ago`;
}
