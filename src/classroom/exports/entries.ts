// What is at the top of a class's folder or zip.
import { statSync } from "node:fs";
import { listSome } from "../../grader/common/explanation";
import { groupBy } from "../../grader/common/groups";
import {
  type Item,
  isHandedIn,
  isMacCopy,
  itemsAt,
  listFolder,
  Refused,
} from "../../grader/handins/files";
import { isJava, isZip } from "../../grader/handins/sources";
import { itemsInClassZip } from "../../grader/handins/zips";
import { isMetadata, readExported } from "./sites";

/** A file or a folder. It is read only when its turn comes. */
export interface Entry {
  readonly name: string;
  /** Their `ownPath`s begin with its name. */
  items(): Item[];
}

interface Node extends Entry {
  /** What is in it. None for a file. */
  inside(): Node[];
}

/** What is at the top of one student's program. */
const PROGRAM = /^(battleship\.java|src)$/i;

/** Throws a Refused if there is nobody's work. */
export async function entriesAt(path: string): Promise<Entry[]> {
  const isZipped = !statSync(path).isDirectory();
  const found = isZipped ? nodesInZip(await itemsInClassZip(path)) : nodesInFolder(path);
  const entries = unwrapped(found.filter(mayBeWork), isZipped);
  if (entries.length > 0) return entries;
  const names = listSome(found.map(({ name }) => name));
  throw new Refused(`it has no student's work${names ? `, but only ${names}` : ": it is empty"}`);
}

function nodesInFolder(folder: Buffer | string): Node[] {
  return listFolder(folder).map(({ name, place }) => ({
    name,
    items: () => itemsAt(place, name),
    inside: () => ifReadable(() => nodesInFolder(place)),
  }));
}

/** What cannot be read is reported in its turn, if it is a student's. */
function ifReadable<T>(list: () => T[]): T[] {
  try {
    return list();
  } catch {
    return [];
  }
}

function nodesInZip(items: readonly Item[]): Node[] {
  const groups = groupBy(items, ({ ownPath }) => ownPath.split("/")[0] ?? "");
  groups.delete("");
  return [...groups].map(([name, all]) => {
    const within = ({ ownPath }: Item): string => ownPath.slice(name.length + 1);
    return {
      name,
      items: () => all.filter((item) => isHandedIn(within(item))),
      inside: () => nodesInZip(all.map((item) => ({ ...item, ownPath: within(item) }))),
    };
  });
}

/**
 * A hidden file or folder counts only if a course site named it, or if it has a source or a zip.
 */
function mayBeWork(node: Node): boolean {
  const { name } = node;
  if (isMacCopy(name)) return false;
  if (readExported(name)) return true;
  return isHandedIn(name) ? !isMetadata(name) : holdsSource(node);
}

function holdsSource({ items }: Node): boolean {
  return ifReadable(items).some(({ path }) => isJava(path) || isZip(path));
}

/** The class may be in a folder of its own, and the teacher's files may lie beside that. */
function unwrapped(top: readonly Node[], isZipped: boolean): Node[] {
  const [folder, another] = top.filter((node) => node.inside().length > 0);
  if (!folder || another || isStudentsFolder(folder.name)) return [...top];
  const inside = folder.inside().filter(mayBeWork);
  const beside = top.filter((node) => node !== folder);
  const owners = inside.flatMap(({ name }) => readExported(name)?.owner ?? []);
  const isExport = owners.length > inside.length / 2;
  // Zipping a folder puts that folder in the zip.
  const isZippedClass =
    isZipped && inside.length > 1 && !inside.some(({ name }) => PROGRAM.test(name));
  // With something beside it, the folder may be one student's.
  const isClass =
    beside.length === 0 ? isExport || isZippedClass : isExport && new Set(owners).size > 1;
  return isClass ? [...inside, ...beside] : [...top];
}

/** Some sites export a folder for each student, and one student may be downloaded alone. */
function isStudentsFolder(name: string): boolean {
  const exported = readExported(name);
  return exported !== undefined && exported.file === undefined;
}
