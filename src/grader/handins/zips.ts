// The files in a zip. Nothing is unpacked on the disk.
import { isUtf8 } from "node:buffer";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import {
  type Entry,
  fromBufferPromise,
  getFileNameLowLevel,
  openPromise,
  validateFileName,
  type ZipFile,
} from "yauzl";
import { cutShort } from "../common/explanation";
import { type Item, isHandedIn, MIB, MOST_FILES, Refused } from "./files";

interface ZipLimits {
  readonly bytes: number;
  readonly files: number;
}

const SUBMISSION: ZipLimits = { bytes: 64 * MIB, files: MOST_FILES };
const CLASS: ZipLimits = { bytes: 2048 * MIB, files: 32 * MOST_FILES };
/** yauzl would refuse a whole zip for an entry `/`, so its names are decoded and checked here. */
const RAW_NAMES = { decodeStrings: false };
/** The numbers for Unix and macOS in an entry's "version made by". */
const UNIX_SYSTEMS = [3, 19];

/** Its items' paths go on from the zip's own. */
export async function itemsInZip(zip: Item): Promise<Item[]> {
  const name = basename(zip.path);
  if (zip.size === 0) throw new Refused(`${name} is empty`);
  if (zip.size > SUBMISSION.bytes) throw tooLarge(name, SUBMISSION);
  const open = async (): Promise<ZipFile> => fromBufferPromise(await zip.read(), RAW_NAMES);
  const items = await readEntries(name, open, SUBMISSION);
  const handedIn = items.filter(({ path }) => isHandedIn(path));
  return handedIn.map((item) => ({
    ...zip,
    ...item,
    path: `${zip.path}/${item.path}`,
    ownPath: `${zip.ownPath}/${item.path}`,
  }));
}

/** It is read from the disk as needed, so that memory does not grow with the class. */
export function itemsInClassZip(path: string): Promise<Item[]> {
  const open = (): Promise<ZipFile> => openPromise(path, { ...RAW_NAMES, autoClose: false });
  return readEntries(basename(path), open, CLASS);
}

async function readEntries(
  name: string,
  open: () => Promise<ZipFile>,
  limits: ZipLimits,
): Promise<Item[]> {
  function refuse(error: Error): never {
    if (error instanceof Refused) throw error;
    throw new Refused(`${name} is no zip that can be read (${cutShort(error.message)})`);
  }

  async function read(file: ZipFile, entry: Entry): Promise<Buffer> {
    if (entry.isEncrypted()) throw new Refused(`${name} is encrypted`);
    // yauzl refuses a file that is larger than it says.
    return file.openReadStreamPromise(entry).then(buffer).catch(refuse);
  }

  async function list(file: ZipFile): Promise<Item[]> {
    const items: Item[] = [];
    let bytes = 0;
    for await (const entry of file.eachEntry()) {
      bytes += entry.uncompressedSize;
      if (bytes > limits.bytes || file.entryCount > limits.files) throw tooLarge(name, limits);
      const path = pathOf(entry);
      if (path === "" || path === "/") continue;
      const problem = validateFileName(path);
      if (problem) {
        throw new Refused(
          `${name} has a path that climbs out of its folder (${cutShort(problem)})`,
        );
      }
      const size = entry.uncompressedSize;
      items.push({ path, ownPath: path, size, read: () => read(file, entry) });
    }
    return items;
  }

  return open().then(list).catch(refuse);
}

/** macOS and Linux write their names in UTF-8, without the flag that says so. */
function pathOf({ fileNameRaw, versionMadeBy, generalPurposeBitFlag, extraFields }: Entry): string {
  const isFromUnix = UNIX_SYSTEMS.includes(versionMadeBy >> 8) && isUtf8(fileNameRaw);
  const utf8Flag = 0x800;
  const flags = isFromUnix ? generalPurposeBitFlag | utf8Flag : generalPurposeBitFlag;
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false).replace(/^\.\//, "");
}

function tooLarge(name: string, { bytes, files }: ZipLimits): Refused {
  return new Refused(`${name} unpacks past the limit of ${bytes / MIB} MiB or ${files} files`);
}
