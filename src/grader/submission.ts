// From work as it was handed in, to the sources of its program.
import { posix } from "node:path";
import { type Item, isZip, itemsInZip, MIB, Refused } from "./files";

const [MAX_SOURCE_BYTES, MAX_ZIPS] = [4 * MIB, 20];
const COMMENTS_AND_TEXT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'\\?.'/g;
const DECLARATION = /\b(?:class|interface|enum|record)\s+([\w$]+)/g;

export interface Source {
  readonly name: string;
  readonly text: string;
}

/** The file with the game's main first, and then those that it needs. Other homework is left out. */
export async function sourcesIn(handedIn: readonly Item[]): Promise<Source[]> {
  const [queue, found] = [[...handedIn], [] as (Source & { path: string })[]];
  let [bytes, zips] = [0, 0];
  for (const item of queue) {
    if (isZip(item.path)) {
      if (++zips > MAX_ZIPS) throw new Refused(`it has over ${MAX_ZIPS} zips`);
      queue.push(...(await itemsInZip(item)));
    } else if (/\.java$/i.test(item.path)) {
      bytes += item.size;
      if (bytes > MAX_SOURCE_BYTES)
        throw new Refused(`its sources are past the limit of ${MAX_SOURCE_BYTES / MIB} MiB`);
      // What is not UTF-8 becomes U+FFFD, which does no harm in a comment or a string.
      const text = new TextDecoder().decode(await item.read());
      found.push({ path: item.path, name: posix.basename(item.path), text });
    }
  }
  const files = found.map((source) => {
    const code = source.text.replace(COMMENTS_AND_TEXT, " ");
    const declares = [...code.matchAll(DECLARATION)].map(([, name]) => name);
    return {
      ...source,
      declares,
      words: new Set(code.match(/[\w$]+/g)),
      rank: rankOf(source, code),
    };
  });
  files.sort(
    (a, b) => b.rank - a.rank || a.path.length - b.path.length || (a.path < b.path ? -1 : 1),
  );
  const chosen = files.splice(0, 1);
  const isBeside = ({ path }: { path: string }): number =>
    Number(posix.dirname(path) === posix.dirname(chosen[0]?.path ?? ""));
  files.sort((a, b) => isBeside(b) - isBeside(a));
  const declared = new Set(chosen[0]?.declares);
  for (const { words } of chosen) {
    for (const file of files) {
      const [own] = file.declares;
      if (
        declared.has(own) ||
        !file.declares.some((name) => words.has(name ?? "") && !declared.has(name))
      )
        continue;
      chosen.push(file);
      for (const name of file.declares) declared.add(name);
    }
  }
  return chosen;
}

/** A course site numbers a file that is handed in again, as in Battleship-2.java. */
function rankOf({ name, text }: Source, code: string): number {
  const signs = [
    /\bvoid\s+main\s*\(/.test(code),
    /ship/i.test(text),
    !/test/i.test(name),
    /battleship/i.test(name),
  ];
  const attempt = Number(/-(\d\d?)\.java$/i.exec(name)?.[1] ?? 0);
  return signs.reduce((rank, sign) => 2 * rank + Number(sign), 0) * 100 + attempt;
}
