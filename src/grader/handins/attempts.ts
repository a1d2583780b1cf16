// Which of a student's files was handed in later.
import type { Item } from "./files";

/** The `-1` of `hw-1.zip` or the ` (1)` of `Battleship (1).java`, and any extensions after it. */
const ENDING = /(?:-(?<dashed>\d\d?)| ?\((?<bracketed>\d\d?)\))?(?:\.[a-z]\w*|\.7z)*$/i;

/** Above 0 if `a` is the later, below 0 if `b` is, and 0 if nothing tells. */
export type Comparison = (a: Item, b: Item) => number;

export const byTime: Comparison = (a, b) => (a.time ?? 0) - (b.time ?? 0);

/**
 * Course sites and browsers number a name that comes again. So a number counts only where that
 * name is there with another number, or with none. That of an outer zip or folder counts first.
 */
export function byCopyNumber(items: readonly Item[]): Comparison {
  const numbersByName = new Map<string, Set<number>>();
  for (const { name, number } of items.flatMap(levelsOf)) {
    numbersByName.set(name, (numbersByName.get(name) ?? new Set<number>()).add(number));
  }
  const numbersOf = (item: Item): number[] =>
    levelsOf(item).map(({ name, number }) => (numbersByName.get(name)?.size === 1 ? 0 : number));
  return (a, b) => compareLists(numbersOf(a), numbersOf(b));
}

/** A file's name without its number and its extension: `battleship` for `Battleship (1).java`. */
export function stemOf(name: string): string {
  return name.replace(ENDING, "").toLowerCase();
}

/** Each part of an item's path, as its number and the path up to it without any numbers. */
function levelsOf({ ownPath }: Item): { name: string; number: number }[] {
  let name = "";
  return ownPath.split("/").map((part) => {
    const { dashed, bracketed } = ENDING.exec(part)?.groups ?? {};
    name += `/${stemOf(part)}`;
    return { name, number: Number(dashed ?? bracketed ?? 0) };
  });
}

function compareLists(a: readonly number[], b: readonly number[]): number {
  for (let n = 0; n < Math.max(a.length, b.length); n++) {
    const difference = (a[n] ?? 0) - (b[n] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}
