// A page that has more lines than the window: which are shown, and what the keys do to that.
import type { Key } from "../device/keys";
import { paint } from "../device/style";
import { type Clickable, wordLink } from "./links";

/** Of `total` lines, `count` are shown, from index `first` on. */
export interface Scrolling {
  readonly first: number;
  readonly count: number;
  readonly total: number;
}

const PAGE_UP: Key = { name: "page-up" };
const PAGE_DOWN: Key = { name: "page-down" };
const STEPS: Partial<Record<Key["name"], (count: number) => number>> = {
  up: () => -1,
  down: () => 1,
  "wheel-up": () => -1,
  "wheel-down": () => 1,
  "page-up": (count) => -count,
  "page-down": (count) => count,
  home: () => -Infinity,
  end: () => Infinity,
};

/** As near to `first` as the lines allow. */
export function scrolledTo(first: number, count: number, total: number): Scrolling {
  return { first: Math.max(0, Math.min(first, total - count)), count, total };
}

export function isForScrolling({ name }: Key): boolean {
  return name in STEPS;
}

/** The first line after this key. */
export function firstAfter({ first, count, total }: Scrolling, key: Key): number {
  return scrolledTo(first + stepOf(key, count), count, total).first;
}

/** How many lines this key moves down, where a page has `count`. */
export function stepOf({ name }: Key, count: number): number {
  return STEPS[name]?.(count) ?? 0;
}

/** The line that says where there is more, and the links in it. */
export function drawMore(
  { first, count, total }: Scrolling,
  mouse: boolean,
): { line: string; links: Clickable[] } {
  const links = [
    ...(first > 0 ? [wordLink("↑ more above", { key: PAGE_UP }, mouse)] : []),
    ...(first + count < total ? [wordLink("↓ more below", { key: PAGE_DOWN }, mouse)] : []),
  ];
  const keys = paint("quiet", "(arrows, Page Up, Page Down)");
  return { line: [...links.map(({ drawn }) => drawn), keys].join("  "), links };
}
