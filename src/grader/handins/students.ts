// Who handed in what, in a class's folder or in the zip that a course site exports.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../common/groups";
import { type Item, isHandedIn, itemsAt, itemsInZip } from "./files";

/** A loose file from a course site: the student, their number, the file's number and its name. */
const EXPORTED = /^([^_]+)_(?:LATE_)?(\d+)_\d+_./i;

/** Something at the top of the class's folder. It is read only when its turn comes. */
interface Handin {
  readonly name: string;
  items(): Item[];
}

export interface Student extends Handin {
  /** The name of their report. */
  readonly file: string;
}

/** In the order of their names, each with a name and a file that no other has. */
export async function studentsAt(path: string): Promise<Student[]> {
  const handins = (await handinsAt(path)).sort((a, b) => (a.name < b.name ? -1 : 1));
  const groups = groupBy(handins, ({ name }) => EXPORTED.exec(name)?.slice(1).join("_") ?? name);
  const namesakes = groupBy([...groups.values()], ([first]) => shortName(first));
  const files = new Set<string>();
  return [...groups].map(([key, all]) => {
    const name = namesakes.get(shortName(all[0]))?.length === 1 ? shortName(all[0]) : key;
    const stem = name.slice(0, 60).replace(/[^\p{L}\p{M}\p{N} ._-]/gu, "_");
    let file = `${stem}.txt`;
    for (let n = 2; files.has(file.toLowerCase()); n++) file = `${stem}-${n}.txt`;
    files.add(file.toLowerCase());
    return { name, file, items: () => all.flatMap((handin) => handin.items()) };
  });
}

function shortName({ name }: Handin): string {
  return EXPORTED.exec(name)?.[1] ?? name.replace(/(?<=.)\.(java|zip)$/i, "");
}

async function handinsAt(path: string): Promise<Handin[]> {
  if (statSync(path).isDirectory()) {
    const names = readdirSync(path).filter(isHandedIn);
    return names.map((name) => ({ name, items: () => itemsAt(join(path, name)) }));
  }
  const items = await itemsInZip(path);
  const byPart = (depth: number) => groupBy(items, (item) => item.path.split("/")[depth] ?? "");
  // A zip of the class's folder has that folder in it. One student's has their program.
  const hasProgram = [...byPart(1).keys()].some((name) => /^(battleship\.java|src)$/i.test(name));
  const isWrapped = byPart(0).size === 1 && byPart(1).size > 1 && !hasProgram;
  const groups = [...byPart(isWrapped ? 1 : 0)].filter(([name]) => name);
  return groups.map(([name, all]) => ({ name, items: () => all }));
}
