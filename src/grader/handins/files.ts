// The files that were handed in. A file in a folder and a file in a zip are both an Item.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, sep } from "node:path";
import { errorCode } from "../../io/failure";

export const MIB = 1024 * 1024;
/** In one submission. */
export const MOST_FILES = 10_000;
/**
 * A hidden name such as `.git` or `.DS_Store`, anywhere in a path. It does not match `.` or `..`.
 */
const HIDDEN = /(^|\/)(\.[^./]|\.\.[^/])/;
/** `__MACOSX` or `._Battleship.java`, in which macOS keeps a file's icon and tags. */
const MAC_COPY = /(^|\/)(\._|__MACOSX(\/|$))/;

/** What a course site tells of when a file was handed in. */
export interface When {
  /** The site's own words for the time, and that time in milliseconds if they can be read. */
  readonly attempt?: string;
  readonly time?: number;
  /**
   * Canvas numbers files as they arrive, also several that are handed in together. It is text,
   * because it may have more digits than a number can hold.
   */
  readonly uploadId?: string;
}

export interface Item extends When {
  /** Its whole path, through any zips, with "/" between the parts. A folder's path ends in "/". */
  readonly path: string;
  /** The same without what a course site put before the student's own names. */
  readonly ownPath: string;
  readonly size: number;
  read(): Promise<Buffer>;
}

/** Work that is not taken, and why. */
export class Refused extends Error {}

/** A name in a folder. Its place is in bytes, since a name need not be UTF-8. */
export interface Listed {
  readonly name: string;
  readonly place: Buffer;
  readonly isLink: boolean;
}

/** False for the hidden files that editors, git and macOS put beside a student's own files. */
export function isHandedIn(path: string): boolean {
  return !HIDDEN.test(path) && !isMacCopy(path);
}

export function isMacCopy(path: string): boolean {
  return MAC_COPY.test(path);
}

export function listFolder(folder: Buffer | string): Listed[] {
  const entries = readdirSync(folder, { withFileTypes: true, encoding: "buffer" });
  return entries.map((entry) => ({
    name: entry.name.toString(),
    place: Buffer.concat([Buffer.from(folder), Buffer.from(sep), Buffer.from(entry.name)]),
    isLink: entry.isSymbolicLink(),
  }));
}

/** A file, or every plain file below a folder. Links in it are not followed. */
export function itemsAt(place: Buffer | string, path = basename(place.toString())): Item[] {
  const items: Item[] = [];
  function visit(at: Buffer | string, path: string): void {
    const stats = statSync(at);
    const read = async (): Promise<Buffer> => readFileSync(at);
    if (stats.isFile()) items.push({ path, ownPath: path, size: stats.size, read });
    if (items.length > MOST_FILES) throw new Refused(`it has over ${MOST_FILES} files`);
    for (const entry of stats.isDirectory() ? listFolder(at) : []) {
      if (!entry.isLink && isHandedIn(entry.name)) visit(entry.place, `${path}/${entry.name}`);
    }
  }
  visit(place, path);
  return items;
}

/** Why work was refused, or the system would not read it. Any other error is a bug, and is thrown. */
export function whyNot(error: unknown): string {
  const { path, syscall } = error as NodeJS.ErrnoException;
  if (error instanceof Refused) return error.message;
  if (!syscall) throw error;
  return `${path ? basename(String(path)) : "a file"} cannot be read or written (${errorCode(error)})`;
}
