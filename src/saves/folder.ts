// Where saved games are kept: one file a game, in the user's state folder.
import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { errorCode, Failure } from "../io/failure";
import { parseSave, type Saved } from "./format";

const MAX_BYTES = 1024 * 1024;
const UNFINISHED = ".tmp";

export interface SavedFile extends Saved {
  readonly path: string;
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

/** Whole or not at all, whenever the process is killed. */
export function writeSave(path: string, text: string): void {
  const draft = `${path}.${process.pid}${UNFINISHED}`;
  fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    fs.writeFileSync(draft, text, { mode: 0o600 });
    fs.renameSync(draft, path);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

/** With any draft that a killed process left beside it. */
export function removeSave(path: string): void {
  const folder = dirname(path);
  const drafts = namesIn(folder)
    .map((name) => join(folder, name))
    .filter(
      (file) => file.startsWith(`${path}.`) && /^\d+\.tmp$/.test(file.slice(path.length + 1)),
    );
  for (const file of [path, ...drafts]) fs.rmSync(file, { force: true });
}

/** The game, or the Failure that names the file and says what is wrong with it. */
export function openSave(path: string): SavedFile | Failure {
  const refuse = (cause: string): Failure => new Failure(`cannot resume ${path}: ${cause}`);
  let text: string;
  let stats: fs.Stats;
  try {
    stats = fs.statSync(path);
    if (!stats.isFile()) return refuse("it is not a file");
    if (stats.size > MAX_BYTES) return refuse("it is larger than the limit of 1 MiB");
    text = fs.readFileSync(path, "utf8");
  } catch (error) {
    const code = errorCode(error);
    return refuse(code === "ENOENT" ? "there is no such file" : `it cannot be read (${code})`);
  }
  const saved = parseSave(text);
  return typeof saved === "string" ? refuse(saved) : { ...saved, path, time: stats.mtimeMs };
}

/** The good games, newest first, and what is wrong with each of the other files. */
export function listSaves(): { games: SavedFile[]; problems: Failure[] } {
  const opened = savedPaths().map(openSave);
  return {
    games: opened
      .flatMap((file) => (file instanceof Failure ? [] : file))
      .sort((a, b) => b.time - a.time),
    problems: opened.filter((file) => file instanceof Failure),
  };
}

/** Stops at the first good file, so that a full folder does not slow a new game. */
export function hasUnfinished(): boolean {
  return savedPaths().some((path) => !(openSave(path) instanceof Failure));
}

function savedPaths(): string[] {
  const names = namesIn(stateFolder()).filter(
    (name) => !name.endsWith(UNFINISHED) && name[0] !== ".",
  );
  return names.map((name) => join(stateFolder(), name));
}

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}
