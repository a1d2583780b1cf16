// From work as it was handed in, to the sources of its program.
import { posix } from "node:path";
import { type Item, itemsInZip, MIB, Refused } from "./files";

const MAX_MIB = 4;
const MAX_ZIPS = 20;
const TOO_LARGE = `its sources are past the limit of ${MAX_MIB} MiB`;
const COMMENTS_AND_TEXT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'\\?.'/g;
const DECLARATION = /\b(?:class|interface|enum|record)\s+([\w$]+)/g;

export interface Source {
  readonly name: string;
  readonly text: string;
}

interface Found extends Source {
  readonly path: string;
  /** The names of its classes, and every word of its code. */
  readonly declares: readonly string[];
  readonly words: ReadonlySet<string>;
  readonly rank: number;
}

/** The file with the game's main first, and then those that it needs. Other homework is left out. */
export async function sourcesIn(handedIn: readonly Item[]): Promise<Source[]> {
  const [main, ...others] = (await readSources(handedIn)).sort(
    (a, b) => b.rank - a.rank || a.path.length - b.path.length || (a.path < b.path ? -1 : 1),
  );
  if (!main) return [];
  const isBeside = ({ path }: Found): boolean => posix.dirname(path) === posix.dirname(main.path);
  others.sort((a, b) => Number(isBeside(b)) - Number(isBeside(a)));
  const chosen = [main];
  const declared = new Set(main.declares);
  for (const { words } of chosen) {
    for (const file of others) {
      const isUsed = file.declares.some((name) => words.has(name) && !declared.has(name));
      if (!isUsed || declared.has(file.declares[0] ?? "")) continue;
      chosen.push(file);
      for (const name of file.declares) declared.add(name);
    }
  }
  return chosen;
}

/** Every source, also those in zips. */
async function readSources(handedIn: readonly Item[]): Promise<Found[]> {
  const queue = [...handedIn];
  const found = [] as Found[];
  let bytes = 0;
  let zips = 0;
  for (const item of queue) {
    if (/\.zip$/i.test(item.path)) {
      if (++zips > MAX_ZIPS) throw new Refused(`it has over ${MAX_ZIPS} zips`);
      queue.push(...(await itemsInZip(item)));
    } else if (/\.java$/i.test(item.path)) {
      bytes += item.size;
      if (bytes > MAX_MIB * MIB) throw new Refused(TOO_LARGE);
      // What is not UTF-8 becomes U+FFFD, which does no harm in a comment or a string.
      found.push(survey(item.path, new TextDecoder().decode(await item.read())));
    }
  }
  return found;
}

function survey(path: string, text: string): Found {
  const source = { path, name: posix.basename(path), text };
  const code = text.replace(COMMENTS_AND_TEXT, " ");
  const declares = [...code.matchAll(DECLARATION)].map(([, name = ""]) => name);
  return { ...source, declares, words: new Set(code.match(/[\w$]+/g)), rank: rankOf(source, code) };
}

/** A course site numbers a file that is handed in again, as in Battleship-2.java. */
function rankOf({ name, text }: Source, code: string): number {
  const hasMain = /\bvoid\s+main\s*\(/.test(code);
  const signs = [hasMain, /ship/i.test(text), !/test/i.test(name), /battleship/i.test(name)];
  const attempt = Number(/-(\d\d?)\.java$/i.exec(name)?.[1] ?? 0);
  return signs.reduce((rank, sign) => 2 * rank + Number(sign), 0) * 100 + attempt;
}
