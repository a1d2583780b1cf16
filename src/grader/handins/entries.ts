// What is at the top of a class's folder or zip.
import { statSync } from "node:fs";
import { groupBy } from "../common/groups";
import { type Item, itemsAt, listFolder } from "./files";
import { isMetadata, readExported } from "./sites";
import { itemsInClassZip } from "./zips";

/** A file or a folder. It is read only when its turn comes. */
export interface Entry {
  readonly name: string;
  /** Their `ownPath`s begin with its name. */
  items(): Item[];
}

/** What is at the top of one student's program. */
const PROGRAM = /^(battleship\.java|src)$/i;

export async function entriesAt(path: string): Promise<Entry[]> {
  const isFolder = statSync(path).isDirectory();
  const entries = isFolder ? entriesInFolder(path) : entriesInZip(await itemsInClassZip(path));
  return entries.filter(({ name }) => !isMetadata(name));
}

/** An export that was unpacked may have a folder of its own around it. */
function entriesInFolder(path: string): Entry[] {
  const top = listFolder(path);
  const [only] = top;
  const isOneFolder = only && top.length === 1 && statSync(only.place).isDirectory();
  const inner = isOneFolder ? listFolder(only.place) : [];
  const listed = only && isAroundExport(only.name, inner) ? inner : top;
  return listed.map(({ name, place }) => ({ name, items: () => itemsAt(place, name) }));
}

/** A zip of the class's folder has that folder in it. */
function entriesInZip(items: readonly Item[]): Entry[] {
  const top = byFirstPart(items);
  const [only] = top;
  if (!only || top.length > 1) return top;
  const inner = byFirstPart(
    items.map((item) => ({ ...item, ownPath: item.ownPath.slice(only.name.length + 1) })),
  );
  const isOneStudent = isStudentsFolder(only.name) || inner.some(({ name }) => PROGRAM.test(name));
  const holdsStudents = !isOneStudent && inner.length > 1;
  return holdsStudents || isAroundExport(only.name, inner) ? inner : top;
}

function byFirstPart(items: readonly Item[]): Entry[] {
  const groups = groupBy(items, ({ ownPath }) => ownPath.split("/")[0] ?? "");
  return [...groups].flatMap(([name, all]) => (name ? { name, items: () => all } : []));
}

function isAroundExport(folder: string, inside: readonly { name: string }[]): boolean {
  const names = inside.map(({ name }) => name).filter((name) => !isMetadata(name));
  return !isStudentsFolder(folder) && names.length > 0 && names.every(readExported);
}

/** Some sites export a folder for each student, and one student may be downloaded alone. */
function isStudentsFolder(name: string): boolean {
  const exported = readExported(name);
  return exported !== undefined && exported.file === undefined;
}
