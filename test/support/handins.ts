// Folders and zips of students' work.

import { once } from "node:events";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { fromBuffer } from "yauzl";
import { ZipFile } from "yazl";
import { tempFolder } from "./program";

/** A name that ends in "/" is an empty folder. */
export function folderWith(files, folder = tempFolder()) {
  for (const [name, content] of Object.entries(files)) {
    const isFolder = name.endsWith("/");
    fs.mkdirSync(isFolder ? join(folder, name) : dirname(join(folder, name)), { recursive: true });
    if (!isFolder) fs.writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function zipOf(files, options = {}) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files))
    zip.addBuffer(Buffer.from(content), name, options);
  zip.end();
  return buffer(zip.outputStream);
}

/** yazl will not write a bad name, so one of the same length is put in afterwards. */
export async function zipRenaming(from, to, files) {
  const bytes = await zipOf(files, { compress: false });
  return Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1");
}

export const climbingZip = () =>
  zipRenaming("xx/Battle", "../Battle", { "xx/Battleship.java": "" });

/** The zip, with its first entry's general flags changed in the central directory. */
export function withFlags(zip, change) {
  const at = zip.indexOf("PK\x01\x02") + 8;
  zip.writeUInt16LE(change(zip.readUInt16LE(at)), at);
  return zip;
}

/** The files in a zip, by name. */
export async function unzip(bytes) {
  const zip = await promisify(fromBuffer)(bytes, { lazyEntries: true });
  const files = {};
  while (zip.entriesRead < zip.entryCount) {
    const next = once(zip, "entry");
    zip.readEntry();
    const [entry] = await next;
    files[entry.fileName] = await buffer(await promisify(zip.openReadStream).call(zip, entry));
  }
  return files;
}
