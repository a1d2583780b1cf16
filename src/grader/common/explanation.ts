// The form in which `check` and `grade` show a fault: labelled lines, with a program's text quoted.
import { printable } from "../../io/failure";
import { indent, wrap } from "../../terminal/device/text";
import type { Move } from "./games";

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const SHOWN_LENGTH = 160;
const LABEL_WIDTH = 10;
const LIST_WIDTH = 78;
/** Spaces at a line's start, and those at its end, which may be before a spelt-out `\r\n`. */
const OUTER_SPACES = /^ +| +(?=(\\[rn])*$)/g;

export function describeMove({ player, phase, number, text }: Move): string {
  const suffix = { 21: "st", 22: "nd", 23: "rd" }[number] ?? "th";
  return `Player ${player}'s ${ORDINALS[number - 1] ?? number + suffix} ${phase}, \`${text}\``;
}

/** In quotes. Spaces at its ends become dots, and whatever is not ASCII its code. */
export function quote(line: string): string {
  const names: Record<string, string> = { "\r": "\\r", "\t": "\\t", "\n": "\\n" };
  const visible = line
    .slice(0, SHOWN_LENGTH)
    .replace(/[^ -~]/gu, (char) => names[char] ?? `\\u{${char.codePointAt(0)?.toString(16)}}`)
    .replace(OUTER_SPACES, (spaces) => "·".repeat(spaces.length));
  return `"${visible}${line.length > SHOWN_LENGTH ? "…" : ""}"`;
}

export function cutShort(text: string): string {
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;
}

/** Each label, and beside it its line or lines. A label with none is left out. */
export function labelled(
  rows: Record<string, string | readonly string[] | undefined | false>,
): string[] {
  return Object.entries(rows).flatMap(([label, text]) => {
    const lines = text ? [text].flat() : [];
    return lines.map(
      (line, n) => (n === 0 ? `${label}:` : "").padEnd(LABEL_WIDTH) + printable(line),
    );
  });
}

/** Such as "a, b, c and 4 more". */
export function listSome(names: readonly string[], most = 3): string {
  const shown = names.slice(0, most).map(cutShort).join(", ");
  return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}

/** A heading with `names` after it, in lines that fit a screen. No lines if there are no names. */
export function listed(heading: string, names: readonly string[]): string[] {
  if (names.length === 0) return [];
  // A name such as "Lee, Ann" has a comma of its own.
  const items = names.map((name, n) => (n < names.length - 1 ? `${name};` : name));
  const [first = "", ...rest] = wrap([`${heading}:`, ...items], " ", LIST_WIDTH);
  return [first, ...indent(2, rest)];
}

/** A `heading` about so many things, with the names of those that are new. No lines for none. */
export function counted(heading: string, count: number, names: readonly string[]): string[] {
  if (names.length === 0) return count > 0 ? [`${heading}.`] : [];
  return listed(names.length < count ? `${heading}. New` : heading, names);
}
