// The folder of marks. A run is written apart, and moved in only when it is whole.
// What an earlier run left is moved aside then, since a teacher may have corrected it by hand.
import * as fs from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { errorCode, Failure } from "../../io/failure";
import { fileNameFor } from "../handins/students";
import { removeFolder } from "../java/jdk";
import { lockFolder } from "./lock";
import { nameInReport } from "./report";

export const GRADES = "grades.csv";
export const UPLOAD = "upload-changes.csv";
/** An earlier run's must not be uploaded by mistake. Version 1 also wrote upload.csv. */
const UPLOADS = [UPLOAD, "upload.csv"];
/** No report is larger. */
const MOST_REPORT_BYTES = 1024 * 1024;

export interface MarksFolder {
  write(name: string, text: string): void;
  /** Moves this run in. Gives the places to which an earlier one was moved. */
  finish(): string[];
  /** Removes whatever has not been moved in. */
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

  /** grades.csv goes out first and comes in last, so a folder that has it holds one whole run. */
  function finish(): string[] {
    const names = fs.readdirSync(unfinished).filter((name) => name !== GRADES);
    const kept = moveAside(folder, names);
    for (const name of [...names, GRADES])
      fs.renameSync(join(unfinished, name), join(folder, name));
    return kept;
  }

  writing(() => fs.mkdirSync(folder, { recursive: true }));
  const unfinished = writing(() => lockFolder(folder));
  return {
    write: (name, text) => writing(() => fs.writeFileSync(join(unfinished, name), text)),
    finish: () => writing(finish),
    close: () => removeFolder(unfinished),
  };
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

/** The earlier run, and any other file that is in the way of these `names`. Gives where they went. */
function moveAside(folder: string, names: readonly string[]): string[] {
  const present = fs.readdirSync(folder);
  // Some file systems take no notice of case.
  const wanted = new Set([...UPLOADS, ...names].map((name) => name.toLowerCase()));
  const earlier = present.filter(
    (name) => wanted.has(name.toLowerCase()) || isReport(folder, name),
  );
  let run = 1;
  while (present.includes(`grades-earlier-${run}.csv`) || present.includes(`earlier-${run}`)) run++;

  const places: string[] = [];
  if (present.includes(GRADES)) {
    const place = join(folder, `grades-earlier-${run}.csv`);
    fs.renameSync(join(folder, GRADES), place);
    places.push(place);
  }
  if (earlier.length > 0) {
    const place = join(folder, `earlier-${run}`);
    fs.mkdirSync(place);
    for (const name of earlier) fs.renameSync(join(folder, name), join(place, name));
    places.push(place);
  }
  return places;
}

/** It has a report's text, and the name that `grade` gives that report. */
function isReport(folder: string, name: string): boolean {
  const path = join(folder, name);
  const stats = fs.lstatSync(path);
  if (!name.endsWith(".txt") || !stats.isFile() || stats.size > MOST_REPORT_BYTES) return false;
  const label = nameInReport(fs.readFileSync(path, "utf8"));
  if (label === undefined) return false;
  // A report spells out a control character, and its name has an underscore for it.
  const stem = fileNameFor(label.replace(/\\u\{\w+\}/g, "_"));
  return name.startsWith(stem) && /^(-\d+)?\.txt$/.test(name.slice(stem.length));
}
