// Which of a student's files was handed in later. Often nothing tells.
import type { Item, When } from "./files";

/** The `-1` of `hw-1.zip` or the ` (1)` of `Battleship (1).java`, and any extensions after it. */
const ENDING = /(?:-(?<dashed>\d\d?)| ?\((?<bracketed>\d\d?)\))?(?:\.[a-z]\w*|\.7z)*$/i;

/** The items that may be the last: no other item is known to be later. */
export function lastOf<T extends Item>(items: readonly T[]): T[] {
  return lastByCopyNumber(lastByTime(items));
}

export function isLater(a: Item, b: Item): boolean {
  return !lastOf([a, b]).includes(b);
}

/** One whose time is not known may be the last. */
export function lastByTime<T extends Item>(items: readonly T[]): T[] {
  const latest = items.reduce((most, { time = 0 }) => Math.max(most, time), 0);
  return items.filter(({ time = latest }) => time === latest);
}

/**
 * Course sites and browsers add a number to a name that comes again. So we compare numbers only
 * between files, zips or folders that have the same name and are in the same place.
 */
export function lastByCopyNumber<T extends Item>(items: readonly T[]): T[] {
  const highest = new Map<string, number>();
  for (const { name, number } of items.flatMap(levelsOf)) {
    highest.set(name, Math.max(number, highest.get(name) ?? 0));
  }
  return items.filter((item) =>
    levelsOf(item).every(({ name, number }) => number === highest.get(name)),
  );
}

/** A file's name without its number and its extension: `battleship` for `Battleship (1).java`. */
export function stemOf(name: string): string {
  return name.replace(ENDING, "").toLowerCase();
}

/** Each part of an item's path, as its number and the path up to it without that number. */
function levelsOf({ ownPath, attempt = "" }: Item): { name: string; number: number }[] {
  let place = attempt;
  return ownPath.split("/").map((part) => {
    const { dashed, bracketed } = ENDING.exec(part)?.groups ?? {};
    const level = { name: `${place}/${stemOf(part)}`, number: Number(dashed ?? bracketed ?? 0) };
    place = `${level.name}/${level.number}`;
    return level;
  });
}

/** For sorting Canvas's files. */
export function newestUploadFirst(a: When, b: When): number {
  return Number(BigInt(b.uploadId ?? 0) - BigInt(a.uploadId ?? 0));
}
