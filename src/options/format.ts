// Options as the words of a command line.
import { flagOf } from "./table";

/** The flags for these values. One that is off or absent is left out. */
export function formatFlags(values: object): string[] {
  return Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    return value === true ? [flagOf(name)] : [flagOf(name), String(value)];
  });
}

/** Words as they are typed to a shell. */
export function formatCommandLine(words: readonly string[]): string {
  const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
  return words.map((word) => (/^[\w,.:/=@+-]+$/.test(word) ? word : quote(word))).join(" ");
}
