// The folder of marks. A run is written in a hidden folder, and moved in only when it is complete.
// The earlier run's files are moved aside and kept, since a teacher may have corrected them by
// hand.
import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { removeFolder } from "../../grader/common/folders";
import { nameInReport } from "../../grader/reporting/report";
import { errorCode, Failure } from "../../io/failure";
import { rename } from "../../io/rename";
import { foldedFileName, isReportName } from "../exports/reportNames";
import { lockFolder } from "./lock";

export const GRADES = "grades.csv";
export const UPLOAD = "upload-changes.csv";
export const FEEDBACK = "feedback.zip";
export const CHANGED_REPORTS = "changed-reports.zip";
export const MEMORY = "memory.json";
const CACHE = ".battleship-cache";
/** These are always moved aside, so that nobody uploads an old one. Version 1 wrote upload.csv. */
const UPLOADS = [UPLOAD, FEEDBACK, CHANGED_REPORTS, "upload.csv"];
const EARLIER = /^earlier-(?<number>\d{1,15})$/i;
/** No report is larger. */
const MOST_REPORT_BYTES = 1024 * 1024;

type Move = readonly [from: string, to: string];

export interface MarksFolder {
  write(name: string, content: string | Buffer): void;
  /** What this run has written. */
  read(name: string): Buffer;
  /** The cache is a hidden folder that all runs add to. Reading throws if that file is not there. */
  readCached(name: string): Buffer;
  writeCached(name: string, content: Buffer): void;
  /** Moves this run in, or else changes nothing. Gives the folder that now has an earlier one. */
  finish(): string | undefined;
  /** Removes whatever has not been moved in, and the folder too if it was made for nothing. */
  close(): void;
}

/** Throws a Failure if another run is writing in it. */
export function openMarksFolder(folder: string): MarksFolder {
  function writing<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (error instanceof Failure) throw error;
      throw new Failure(`cannot write the marks in ${folder} (${errorCode(error)})`, 2);
    }
  }

  const firstMade = writing(() => fs.mkdirSync(folder, { recursive: true }));
  const unfinished = writing(() => lockFolder(folder));
  return {
    write: (name, content) => writing(() => fs.writeFileSync(join(unfinished, name), content)),
    read: (name) => writing(() => fs.readFileSync(join(unfinished, name))),
    readCached: (name) => fs.readFileSync(join(folder, CACHE, name)),
    writeCached(name, content) {
      writing(() => fs.mkdirSync(join(unfinished, CACHE), { recursive: true }));
      writing(() => fs.writeFileSync(join(unfinished, CACHE, name), content));
    },
    finish() {
      const earlier = writing(() => moveIn(unfinished, folder));
      addToCache(join(unfinished, CACHE), join(folder, CACHE));
      return earlier;
    },
    close() {
      removeFolder(unfinished);
      if (firstMade) removeIfEmpty(resolve(folder), resolve(firstMade));
    },
  };
}

/** Goes on with the folders above it, as far as `top`. */
function removeIfEmpty(folder: string, top: string): void {
  try {
    fs.rmdirSync(folder);
  } catch {
    return;
  }
  if (dirname(folder).startsWith(top)) removeIfEmpty(dirname(folder), top);
}

/** Whether a run into `folder` would move this file. */
export function wouldReplace(folder: string, path: string): boolean {
  const places = [GRADES, ...UPLOADS].map((name) => join(folder, name)).filter(fs.existsSync);
  return places.some((place) => fs.realpathSync(place) === fs.realpathSync(path));
}

/** Whether `path` is in `folder`, or would be once it is made. Links are followed. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(fs.realpathSync(folder), nearestRealPath(resolve(path)));
  const leadsOut = way.split(/[/\\]/)[0] === ".." || isAbsolute(way);
  return !leadsOut;
}

function nearestRealPath(path: string): string {
  const isThere = fs.existsSync(path) || dirname(path) === path;
  return isThere ? fs.realpathSync(path) : nearestRealPath(dirname(path));
}

/**
 * grades.csv goes out first and comes in after the reports, so a folder that has it holds one whole
 * run. The memory never goes out, or a run that is killed could leave none. The last move replaces it.
 */
function moveIn(unfinished: string, folder: string): string | undefined {
  const names = fs
    .readdirSync(unfinished)
    .filter((name) => ![GRADES, MEMORY, CACHE].includes(name));
  const present = fs.readdirSync(folder);
  const wanted = new Set([...UPLOADS, ...names].map(foldedFileName));
  const inTheWay = [
    ...present.filter((name) => foldedFileName(name) === GRADES),
    ...present.filter((name) => wanted.has(foldedFileName(name)) || isReport(folder, name)),
  ];
  // The highest number must be the newest, also after a teacher has deleted a lower one.
  const numbers = present.map((name) => Number(EARLIER.exec(name)?.groups?.number ?? 0));
  const earlier = join(folder, `earlier-${Math.max(0, ...numbers) + 1}`);

  const oldMemory = join(unfinished, `earlier-${MEMORY}`);
  const movesOut = inTheWay.map((name): Move => [join(folder, name), join(earlier, name)]);
  if (present.includes(MEMORY)) {
    fs.copyFileSync(join(folder, MEMORY), oldMemory);
    movesOut.push([oldMemory, join(earlier, MEMORY)]);
  }

  fs.mkdirSync(earlier);
  try {
    moveAll([
      ...movesOut,
      ...[...names, GRADES, MEMORY].map(
        (name): Move => [join(unfinished, name), join(folder, name)],
      ),
    ]);
  } finally {
    if (fs.readdirSync(earlier).length === 0) fs.rmdirSync(earlier);
  }
  return movesOut.length > 0 ? earlier : undefined;
}

function addToCache(added: string, cache: string): void {
  try {
    for (const name of fs.readdirSync(added)) {
      fs.mkdirSync(cache, { recursive: true });
      rename(join(added, name), join(cache, name));
    }
  } catch {
    // There was nothing to add, or else the next run plays those programs again.
  }
}

/** If one fails, those before it are undone. */
function moveAll(moves: readonly Move[]): void {
  for (const [n, [from, to]] of moves.entries()) {
    try {
      rename(from, to);
    } catch (error) {
      const cause = `cannot move ${basename(from)} to ${dirname(to)} (${errorCode(error)})`;
      const cure = "If a program such as Excel has it open, close it there. Then run again";
      throw new Failure(`${cause}. ${undo(moves.slice(0, n))}. ${cure}`, 2);
    }
  }
}

/**
 * Undoes these moves, and says how that went. It stops at a failure, so as to overwrite nothing.
 */
function undo(moves: readonly Move[]): string {
  for (const [from, to] of moves.toReversed()) {
    try {
      rename(to, from);
    } catch {
      return `${to} could not be put back, so some earlier marks are still set aside in that folder`;
    }
  }
  return "Nothing was changed";
}

/** It has a report's text, and the name that `grade` gives that report. */
function isReport(folder: string, name: string): boolean {
  const path = join(folder, name);
  const stats = fs.lstatSync(path);
  if (!name.endsWith(".txt") || !stats.isFile() || stats.size > MOST_REPORT_BYTES) return false;
  const shownName = nameInReport(fs.readFileSync(path, "utf8"));
  // A report spells out a control character, and its name has an underscore for it.
  return shownName !== undefined && isReportName(name, shownName.replace(/\\u\{\w+\}/g, "_"));
}
