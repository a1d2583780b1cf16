// Options as the words of a command line.
import { flagOf } from "./table";

/** The flags for these values. One that is off or absent is left out. */
export function formatFlags(values: object): string[] {
  return Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    return value === true ? [flagOf(name)] : [flagOf(name), String(value)];
  });
}

/** How to run this program with these arguments, in the way in which it was started now. */
export function commandFor(args: readonly string[]): string {
  return formatCommandLine([...launcher(), ...args]);
}

function launcher(): string[] {
  const script = process.env.npm_lifecycle_event;
  if (script === "start") return ["npm", "start", "--"];
  if (script !== "npx") return ["battleship"];
  // npx fetched this copy from a URL. By name, it would fetch a stranger's package of that name.
  const isFetched = __dirname.split(/[/\\]/).includes("_npx");
  return isFetched ? ["node", process.argv[1] ?? ""] : ["npx", "battleship"];
}

/** Words as they are typed to a shell. On Windows that is cmd.exe, which keeps single quotes. */
export function formatCommandLine(words: readonly string[]): string {
  const quote = process.platform === "win32" ? quoteForCmd : quoteForSh;
  return words.map(quote).join(" ");
}

function quoteForSh(word: string): string {
  const isPlain = /^[\w,.:/=@+-]+$/.test(word);
  return isPlain ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function quoteForCmd(word: string): string {
  const isPlain = /^[\w.:/\\@+-]+$/.test(word);
  // A backslash at the end would undo the closing quote, so it is doubled.
  const inQuotes = (part: string): string =>
    `"${part.replaceAll('"', '""').replace(/\\$/, "\\\\")}"`;
  // A variable is expanded even inside quotes, so each % is escaped outside them.
  return isPlain ? word : word.split("%").map(inQuotes).join("^%");
}
