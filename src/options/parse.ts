// The command line, from words to options and back.
import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { Failure, isText } from "../io/failure";
import type { Rules } from "../rules/board";
import { LEVELS, type Level } from "../rules/game";
import { choicesOf, makeRules } from "../rules/houseRules";
import type { Display } from "../terminal/open";
import { HELP } from "./help";

export interface Options extends Display {
  /** Print this and stop. */
  text?: string;
  /** None is the hot-seat game. */
  command?: Mode;
  /** What follows the command: a file, a folder, or the program to check. */
  words: string[];
  rules: Rules;
  computer?: Level;
  names?: string[];
  missNamesDefender?: boolean;
  demo?: boolean;
  seed?: number;
  duel?: boolean;
  play?: boolean;
  host?: string;
  port?: number;
  games?: number;
  only?: string;
  timeout?: number;
  loose?: boolean;
  json?: boolean;
}

/** A bad command line. The menu and a saved game report its `problem` in their own way. */
export class Misuse extends Failure {
  constructor(readonly problem: string) {
    super(`${problem}. See 'battleship --help'.`, 2);
  }
}

const NAME_LENGTH = 20;
const WITH_VALUE = "size fleet computer names seed host port games only timeout".split(" ");
const RULE_FLAGS = ["classic", "size", "fleet", "salvo", "again", "apart"];
const DISPLAY_FLAGS = ["plain", "brief", "echo", "no-mouse"];
const CASE_FLAGS = ["games", "seed", "only", "miss-names-defender"];
const HOT_SEAT_FLAGS = [...RULE_FLAGS, "computer", "names", "miss-names-defender", "seed"];
const COMMAND_FLAGS = {
  menu: [],
  resume: [],
  solo: ["demo", "seed"],
  serve: [...RULE_FLAGS, "duel", "play", "host", "port", "seed"],
  join: [],
  check: [...CASE_FLAGS, "timeout", "loose", "json"],
  cases: CASE_FLAGS,
};
type Mode = keyof typeof COMMAND_FLAGS;
const FLAGS = [
  HOT_SEAT_FLAGS,
  DISPLAY_FLAGS,
  ...Object.values(COMMAND_FLAGS),
  "help",
  "version",
].flat();

/** How many words may follow a command, and what is missing if there are too few. */
const WORDS: Partial<Record<Mode, { most: number; needs?: string }>> = {
  join: { most: 1 },
  resume: { most: 1 },
  cases: { most: 1, needs: "a folder, as in: battleship cases games" },
  check: { most: Infinity, needs: "a program, as in: battleship check -- java Battleship" },
};

/** Throws a Misuse for anything that it does not understand. */
export function parseOptions(args: readonly string[]): Options {
  const { flags, words } = splitArguments(args);
  const wantsHelp = flags.has("help") || words[0] === "help";
  if (wantsHelp || flags.has("version")) {
    return { ...parseOptions([]), text: wantsHelp ? HELP : `${version}\n` };
  }

  const command = parseValue(words.shift(), parseCommand);
  const { most = 0, needs } = (command && WORDS[command]) || {};
  if (words.length > most) throw new Misuse(`unexpected argument '${words[most]}'`);
  if (needs && !words[0]) throw new Misuse(`${command} needs ${needs}`);
  const allowed: string[] = [
    ...(command ? COMMAND_FLAGS[command] : HOT_SEAT_FLAGS),
    ...DISPLAY_FLAGS,
  ];
  const stray = [...flags.keys()].find((flag) => !allowed.includes(flag));
  if (stray) throw new Misuse(`--${stray} is not an option of ${command ?? "the two-player game"}`);

  const number = (flag: string, most: number): number | undefined =>
    parseValue(flags.get(flag), (text) => parseNumber(`--${flag}`, text, 0, most));
  return {
    command,
    words,
    rules: parseRules(flags),
    computer: parseValue(flags.get("computer"), parseLevel),
    names: parseValue(flags.get("names"), parseNames),
    missNamesDefender: flags.has("miss-names-defender"),
    plain: flags.has("plain"),
    brief: flags.has("brief"),
    echo: flags.has("echo"),
    noMouse: flags.has("no-mouse"),
    demo: flags.has("demo"),
    seed: number("seed", Number.MAX_SAFE_INTEGER),
    duel: [...RULE_FLAGS, "duel"].some((flag) => flags.has(flag)),
    play: flags.has("play"),
    host: parseValue(flags.get("host"), (text) => parseHost("--host", text)),
    port: number("port", 65535),
    games: number("games", 10_000),
    only: flags.get("only"),
    timeout: parseValue(flags.get("timeout"), parseSeconds),
    loose: flags.has("loose"),
    json: flags.has("json"),
    ...(command === "join" && parseValue(words[0], parseAddress)),
  };
}

/** The flags for these values. One that is off or absent is left out. */
export function formatFlags(values: object): string[] {
  return Object.entries(values).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    if (value === undefined || value === false) return [];
    return value === true ? [flag] : [flag, String(value)];
  });
}

export function formatRules(rules: Rules): string[] {
  return formatFlags(choicesOf(rules));
}

export function formatDisplay({ plain, brief, echo, noMouse }: Display): string[] {
  return formatFlags({ plain, brief, echo, noMouse });
}

/** Words as they are typed to a shell. */
export function formatCommandLine(words: readonly string[]): string {
  const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
  return words.map((word) => (/^[\w,.:/=@+-]+$/.test(word) ? word : quote(word))).join(" ");
}

type Flags = Map<string, string | undefined>;

/** Not in parseArgs' strict mode, whose messages are written for programmers. */
function splitArguments(args: readonly string[]): { flags: Flags; words: string[] } {
  const options = {
    ...Object.fromEntries(WITH_VALUE.map((flag) => [flag, { type: "string" } as const])),
    help: { type: "boolean", short: "h" },
  } as const;
  const { tokens, positionals } = parseArgs({
    args: [...args],
    options,
    strict: false,
    tokens: true,
  });
  const flags: Flags = new Map();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, value, index } = token;
    if (!FLAGS.includes(name)) throw new Misuse(`unknown option '${args[index]}'`);
    const needsValue = WITH_VALUE.includes(name);
    if (needsValue && value === undefined) throw new Misuse(`--${name} needs a value`);
    if (!needsValue && value !== undefined) throw new Misuse(`--${name} takes no value`);
    flags.set(name, value);
  }
  return { flags, words: positionals };
}

function parseRules(flags: Flags): Rules {
  const rules = makeRules({
    classic: flags.has("classic"),
    size: parseValue(flags.get("size"), parseDigits),
    fleet: parseValue(flags.get("fleet"), (text) =>
      text
        .trim()
        .split(/\s*,\s*|\s+/)
        .map(parseDigits),
    ),
    salvo: flags.has("salvo"),
    again: flags.has("again"),
    apart: flags.has("apart"),
  });
  if (typeof rules === "string") throw new Misuse(rules);
  return rules;
}

function parseValue<T>(text: string | undefined, parse: (text: string) => T): T | undefined {
  return text === undefined ? undefined : parse(text);
}

function parseCommand(text: string): Mode {
  if (Object.hasOwn(COMMAND_FLAGS, text)) return text as Mode;
  const isFile = /[./\\]/.test(text) || text === "-";
  const cure = isFile ? `; to play a file of moves, write: battleship < ${text}` : "";
  throw new Misuse(`unknown command '${text}'${cure}`);
}

function parseLevel(text: string): Level {
  const level = LEVELS.find((name) => name === text.toLowerCase());
  if (level) return level;
  throw new Misuse(`--computer must be easy, normal, hard or expert, not '${text}'`);
}

function parseNumber(name: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Misuse(`${name} must be a whole number from ${least} to ${most}, not '${text}'`);
}

/** Anything else is not a number, and `makeRules` says what would be. */
function parseDigits(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : Number.NaN;
}

function parseSeconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= 3600) return Number(text);
  throw new Misuse(`--timeout must be a number of seconds above 0 and up to 3600, not '${text}'`);
}

/** A name may be left out, as in `,Bo`. */
function parseNames(text: string): string[] {
  const names = text.split(/[,\uff0c\u3001]/).map((name) => name.trim());
  const isShort = names.every((name) => [...name].length <= NAME_LENGTH);
  if (names.length <= 2 && isShort && isText(text)) return names;
  const rule = `one or two names of up to ${NAME_LENGTH} printable characters, like Ann,Bo`;
  throw new Misuse(`--names must be ${rule}, not '${text}'`);
}

function parseHost(name: string, text: string): string {
  const isName = /^\w[\w.-]*$/.test(text);
  const ipv6 = /^\[?([\da-f]*:[\da-f]*:[\da-f:.]*(?:%[\w.-]+)?)\]?$/i.exec(text)?.[1];
  if (isName || ipv6) return ipv6 ?? text;
  throw new Misuse(`${name} must be a name or an IP address, not '${text}'`);
}

/** An IPv6 address has colons of its own, so before a port it stands in brackets. */
function parseAddress(text: string): Pick<Options, "host" | "port"> {
  const [, host = text, port] = /^(\[.*\]|[^:]+):([^:]*)$/.exec(text) ?? [];
  return {
    host: parseHost("the host", host),
    port: parseValue(port, (digits) => parseNumber("the port", digits, 1, 65535)),
  };
}
