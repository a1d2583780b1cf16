// Shares out a window's lines among the parts of the screen, with the most important part first.

import type { Size } from "../device/screen";
import { cutTo, widthOf } from "../device/text";

/** A part of the screen, and the `forms` that it can take. It gets the first one that fits. */
export interface Wish<Part> {
  readonly part: Part;
  readonly forms: readonly string[][];
}

export interface Shares<Part> {
  /** The lines that a part was given. They are empty if none of its forms fitted. */
  of(part: Part): string[];
  readonly spare: number;
}

/**
 * Grants the wishes in their order. A later wish for the same part replaces its lines with more.
 */
export function shareLines<Part>(count: number, wishes: readonly Wish<Part>[]): Shares<Part> {
  const granted = new Map<Part, string[]>();
  let spare = Math.max(0, count);
  for (const { part, forms } of wishes) {
    const held = granted.get(part) ?? [];
    const room = spare + held.length;
    const form = forms.find(({ length }) => length <= room && length >= held.length) ?? held;
    granted.set(part, form);
    spare = room - form.length;
  }
  return { of: (part) => granted.get(part) ?? [], spare };
}

/** For blocks that are each shown whole or not at all. A block is its own part. */
export function shareAmong(count: number, byNeed: readonly string[][]): Shares<string[]> {
  return shareLines(
    count,
    byNeed.map((block) => ({ part: block, forms: [block] })),
  );
}

/** The forms of a block that may lose lines at its end: whole, and then ever shorter. */
export function everShorter(lines: readonly string[]): string[][] {
  return lines.map((_, lost) => lines.slice(0, lines.length - lost));
}

export function fitsAcross(lines: readonly string[], { columns }: Size): boolean {
  return lines.every((line) => widthOf(line) <= columns);
}

/** Cuts off whatever still does not fit the window, such as a long word or a board. */
export function cutToWindow(lines: readonly string[], { columns, rows }: Size): string[] {
  return lines.slice(0, rows).map((line) => cutTo(columns, line));
}
