// Options as the words of a command line.
import { flagOf } from "./table";

/** The flags for these values. One that is off or absent is left out. */
export function formatFlags(values: object): string[] {
  return Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    return value === true ? [flagOf(name)] : [flagOf(name), String(value)];
  });
}

/** Words as they are typed to a shell. On Windows that is cmd.exe, which keeps single quotes. */
export function formatCommandLine(words: readonly string[]): string {
  const isWindows = process.platform === "win32";
  const plain = isWindows ? /^[\w.:/\\@+-]+$/ : /^[\w,.:/=@+-]+$/;
  // A variable is expanded even inside quotes, and a backslash would undo the closing one.
  const inQuotes = (part: string): string =>
    `"${part.replaceAll('"', '""').replace(/\\$/, "\\\\")}"`;
  const forCmd = (word: string): string => word.split("%").map(inQuotes).join("^%");
  const forSh = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
  return words
    .map((word) => (plain.test(word) ? word : (isWindows ? forCmd : forSh)(word)))
    .join(" ");
}
