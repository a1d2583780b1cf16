// The files of a folder or a zip, behind one type. Nothing is unpacked on the disk.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { fromBufferPromise, openPromise } from "yauzl";
import { cutShort } from "../common/explanation";

export const MIB = 1024 * 1024;
/** For one submission. A class's zip may have CLASS_FACTOR times as much. */
const MAX_FILES = 10_000;
const MAX_UNPACKED_BYTES = 64 * MIB;
const CLASS_FACTOR = 32;
/** What editors, git and macOS put beside a student's own files. */
const NOT_HANDED_IN = /(^|\/)(\.[^./]|\.\.[^/]|__MACOSX(\/|$))/;

export interface Item {
  /** With "/" between its parts. A folder's ends in one. */
  readonly path: string;
  readonly size: number;
  read(): Promise<Buffer>;
}

/** Work that is not taken, and why. */
export class Refused extends Error {}

export function isHandedIn(path: string): boolean {
  return !NOT_HANDED_IN.test(path);
}

/** A file, or every plain file below a folder. Links in it lead nowhere. */
export function itemsAt(path: string, name = basename(path), items: Item[] = []): Item[] {
  const stats = statSync(path);
  const read = async (): Promise<Buffer> => readFileSync(path);
  if (stats.isFile()) items.push({ path: name, size: stats.size, read });
  if (items.length > MAX_FILES) throw new Refused(`it has over ${MAX_FILES} files`);
  for (const entry of stats.isDirectory() ? readdirSync(path, { withFileTypes: true }) : []) {
    if (entry.isSymbolicLink() || !isHandedIn(entry.name)) continue;
    itemsAt(join(path, entry.name), `${name}/${entry.name}`, items);
  }
  return items;
}

/** A class's zip is read from its `path` as needed, so that memory does not grow with the class. */
export async function itemsInZip(zip: Item | string): Promise<Item[]> {
  const isClass = typeof zip === "string";
  const name = basename(isClass ? zip : zip.path);
  const factor = isClass ? CLASS_FACTOR : 1;
  const maxBytes = factor * MAX_UNPACKED_BYTES;
  const maxFiles = factor * MAX_FILES;
  const tooLarge = `${name} unpacks past the limit of ${maxBytes / MIB} MiB or ${maxFiles} files`;
  function refuse(error: Error): never {
    if (error instanceof Refused) throw error;
    const climbs = /^(invalid relative|absolute) path/.test(error.message);
    const why = climbs ? "has a path that climbs out of its folder" : "is no zip that can be read";
    throw new Refused(`${name} ${why} (${cutShort(error.message)})`);
  }
  try {
    if (!isClass && zip.size > maxBytes) throw new Refused(tooLarge);
    const file = isClass
      ? await openPromise(zip, { autoClose: false })
      : await fromBufferPromise(await zip.read());
    const items: Item[] = [];
    let bytes = 0;
    // yauzl refuses a path that climbs, and a file that is larger than it says.
    for await (const entry of file.eachEntry()) {
      bytes += entry.uncompressedSize;
      if (bytes > maxBytes || file.entryCount > maxFiles) throw new Refused(tooLarge);
      const read: Item["read"] = () => file.openReadStreamPromise(entry).then(buffer).catch(refuse);
      items.push({ path: entry.fileName.replace(/^\.\//, ""), size: entry.uncompressedSize, read });
    }
    return items.filter(({ path }) => path && isHandedIn(path));
  } catch (error) {
    return refuse(error as Error);
  }
}

/** Any other error is a bug, and is thrown again. */
export function whyNot(error: unknown): string {
  const { code, path } = error as NodeJS.ErrnoException;
  if (error instanceof Refused) return error.message;
  if (code && path) return `${basename(path)} cannot be read or written (${code})`;
  throw error;
}
