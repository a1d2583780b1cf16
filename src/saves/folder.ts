// Where saved games are kept: one file a game, in the user's state folder.
import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join } from "node:path";
import { errorCode, Failure } from "../io/failure";
import { rename } from "../io/rename";
import { isBetweenGames } from "../rules/game";
import { parseSave, type Saved } from "./format";

const MAX_BYTES = 1024 * 1024;
const UNFINISHED = ".tmp";

export interface SavedFile extends Saved {
  readonly path: string;
  readonly text: string;
  /** The user gave its name, so it is theirs and is never deleted. */
  readonly isNamed?: boolean;
  /** When the last move was made, in milliseconds. */
  readonly time: number;
}

export function stateFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  // The XDG specification says to ignore a relative path.
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return join(XDG_STATE_HOME, "battleship");
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "battleship");
  return join(homedir(), ".local", "state", "battleship");
}

export function newPath(): string {
  const day = new Date().toISOString().slice(0, 10);
  return join(stateFolder(), `${day}-${randomBytes(6).toString("hex")}.txt`);
}

/**
 * Writes all of the file or none of it, even if the process is killed. It keeps a link and a mode.
 */
export function writeSave(path: string, text: string): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  const target = fs.lstatSync(path, { throwIfNoEntry: false }) ? fs.realpathSync(path) : path;
  const draft = `${target}.${process.pid}${UNFINISHED}`;
  fs.mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
  try {
    fs.writeFileSync(draft, text, { mode: 0o600 });
    if (old) fs.chmodSync(draft, old.mode);
    rename(draft, target);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

/** The mode counts too, since root may write anything. */
export function isReadOnly(path: string): boolean {
  try {
    fs.accessSync(path, fs.constants.W_OK);
    return (fs.statSync(path).mode & 0o222) === 0;
  } catch {
    return true;
  }
}

/** None if the file is gone, and empty if it can no longer be read. */
export function textOf(path: string): string | undefined {
  if (!fs.existsSync(path)) return undefined;
  const file = readSave(path);
  return typeof file === "string" ? "" : file.text;
}

/** With any draft that a killed process left beside it. */
export function removeSave(path: string): void {
  const isDraft = (file: string): boolean =>
    file !== path && file.replace(/\.\d+\.tmp$/, "") === path;
  const drafts = pathsIn(dirname(path)).filter(isDraft);
  for (const file of [path, ...drafts]) fs.rmSync(file, { force: true });
}

/** The game, or the Failure that names the file and says what is wrong with it. */
export function openSave(path: string): SavedFile | Failure {
  const refuse = (cause: string): Failure => new Failure(`cannot resume ${path}: ${cause}`);
  const file = readSave(path);
  if (typeof file === "string") return refuse(file);
  const saved = parseSave(file.text);
  return typeof saved === "string" ? refuse(saved) : { ...saved, ...file, path };
}

function readSave(path: string): { text: string; time: number } | string {
  try {
    const stats = fs.statSync(path);
    if (!stats.isFile()) return "it is not a file";
    if (stats.size > MAX_BYTES) return "it is larger than the limit of 1 MiB";
    return { text: fs.readFileSync(path, "utf8"), time: stats.mtimeMs };
  } catch (error) {
    const code = errorCode(error);
    return code === "ENOENT" ? "there is no such file" : `it cannot be read (${code})`;
  }
}

/** The good games, newest first, and what is wrong with each of the other files. */
export function listSaves(): { games: SavedFile[]; problems: Failure[] } {
  const unlisted = whyUnlisted();
  if (unlisted) return { games: [], problems: [unlisted] };
  const opened = savedPaths().map(openSave);
  const games = opened.flatMap((file) => (file instanceof Failure ? [] : file));
  const problems = opened.filter((file) => file instanceof Failure);
  return { games: games.sort((a, b) => b.time - a.time), problems };
}

/** None if the state folder can be listed, or is not there. */
function whyUnlisted(): Failure | undefined {
  try {
    fs.readdirSync(stateFolder());
    return undefined;
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    return new Failure(`cannot look for saved games: ${describeFolderError("read", error)}`);
  }
}

/** Names the state folder, and says why it cannot be used. */
export function describeFolderError(action: "read" | "written", error: unknown): string {
  const folder = stateFolder();
  const problem = `${folder} cannot be ${action} (${errorCode(error)})`;
  const foreign = errorCode(error) === "EACCES" ? foreignFolderAt(folder) : undefined;
  if (!foreign) return problem;
  return `${problem}, because ${foreign === folder ? "it" : foreign} belongs to another user`;
}

/** The nearest folder that we can see on the way to `path`, if it is another user's, as after `sudo`. */
function foreignFolderAt(path: string): string | undefined {
  if (!fs.existsSync(path))
    return dirname(path) === path ? undefined : foreignFolderAt(dirname(path));
  const user = process.getuid?.();
  return user !== undefined && fs.statSync(path).uid !== user ? path : undefined;
}

/** Whether any saved game is unfinished. A series that is between two games does not count. */
export function hasUnfinished(): boolean {
  return savedPaths().some((path) => {
    const file = openSave(path);
    return !(file instanceof Failure) && !isBetweenGames(file.game);
  });
}

function savedPaths(): string[] {
  const isSave = (path: string): boolean => !path.endsWith(UNFINISHED) && basename(path)[0] !== ".";
  return pathsIn(stateFolder()).filter(isSave);
}

function pathsIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}
