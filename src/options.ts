// The command line and --help.
import { parseArgs } from "node:util";
import { version } from "../package.json";
import { Failure } from "./failure";

const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** Everything is optional: no arguments are `{}`, the homework's game. */
export interface Options {
  /** Print this and stop. */
  text?: string;
  command?: Command;
  classic?: boolean;
  salvo?: boolean;
  computer?: Level;
  missNamesDefender?: boolean;
  plain?: boolean;
  demo?: boolean;
  seed?: number;
  host?: string;
  port?: number;
}

const HELP = `Usage: battleship [OPTIONS]           two players at one keyboard
       battleship solo                hunt two hidden ships on your own
       battleship serve               host a race for two players on a network
       battleship join [HOST[:PORT]]  take part in it (default 127.0.0.1:4545)

Each player hides five one-cell ships on a 5x5 board, then they fire in turn.
A cell is its row and column, 0 to 4: "2 3". While placing, "undo" takes back
the last ship and "random" places the rest.

Two players:
  --classic              10x10, ships of 5, 4, 3, 3 and 2 cells; a ship is
                         "A1 across", "A1 down" or "A1 A5", a shot is "B7"
  --salvo                a turn has a shot for each of your ships afloat
  --computer LEVEL       the computer is Player 2: easy, normal or hard
  --miss-names-defender  "PLAYER n MISSED!" names the attacked player

solo:
  --demo                 the textbook layout instead of a random one

serve:
  --host HOST            where to listen (default 127.0.0.1)
  --port PORT            default 4545; 0 picks a free one

General:
  --seed N               repeat the same random choices (not for join)
  --plain                on a terminal, the plain transcript that a pipe gets
  -h, --help             show this help
  --version              show the version

Examples:
  battleship
  battleship --classic --computer hard
  battleship < game.in > game.out
  battleship solo --seed 7
  battleship serve --host 0.0.0.0
  battleship join 192.168.1.20

Exit codes: 0 done, 1 the game could not be finished, 2 bad command line,
130 Ctrl-C, 141 the reader closed, 143 terminated.
`;

const FLAGS = {
  classic: { type: "boolean" },
  salvo: { type: "boolean" },
  computer: { type: "string" },
  "miss-names-defender": { type: "boolean" },
  demo: { type: "boolean" },
  host: { type: "string" },
  port: { type: "string" },
  seed: { type: "string" },
  plain: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
} as const;
type Flag = keyof typeof FLAGS;

const HOT_SEAT_FLAGS: Flag[] = ["classic", "salvo", "computer", "miss-names-defender", "seed"];
const COMMAND_FLAGS = {
  solo: ["demo", "seed"],
  serve: ["host", "port", "seed"],
  join: [],
} satisfies Record<string, Flag[]>;
type Command = keyof typeof COMMAND_FLAGS;

/** Throws a Failure with exit code 2 for anything that it does not understand. */
export function parseOptions(args: string[]): Options {
  const { flags, words } = splitArguments(args);
  if (flags.has("help")) return { text: HELP };
  if (flags.has("version")) return { text: `${version}\n` };

  const command = parseValue(words.shift(), parseCommand);
  const address = command === "join" ? words.shift() : undefined;
  if (words.length > 0) throw misuse(`unexpected argument '${words[0]}'`);
  const allowed: Flag[] = command ? COMMAND_FLAGS[command] : HOT_SEAT_FLAGS;
  for (const flag of flags.keys()) {
    if (flag === "plain" || allowed.includes(flag)) continue;
    throw misuse(`--${flag} is not an option of ${command ?? "the two-player game"}`);
  }

  return {
    command,
    classic: flags.has("classic"),
    salvo: flags.has("salvo"),
    missNamesDefender: flags.has("miss-names-defender"),
    plain: flags.has("plain"),
    demo: flags.has("demo"),
    computer: parseValue(flags.get("computer"), parseLevel),
    seed: parseValue(flags.get("seed"), (text) =>
      parseNumber("--seed", text, 0, Number.MAX_SAFE_INTEGER),
    ),
    host: parseValue(flags.get("host"), (text) => parseHost("--host", text)),
    port: parseValue(flags.get("port"), (text) => parseNumber("--port", text, 0, 65535)),
    ...parseValue(address, parseAddress),
  };
}

/** Not in parseArgs' strict mode, whose messages are written for programmers. */
function splitArguments(args: string[]): { flags: Map<Flag, string | undefined>; words: string[] } {
  const { tokens, positionals } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const flags = new Map<Flag, string | undefined>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(FLAGS, token.name)) throw misuse(`unknown option '${args[token.index]}'`);
    const flag = token.name as Flag;
    const needsValue = FLAGS[flag].type === "string";
    if (needsValue && token.value === undefined) throw misuse(`--${flag} needs a value`);
    if (!needsValue && token.value !== undefined) throw misuse(`--${flag} takes no value`);
    flags.set(flag, token.value);
  }
  return { flags, words: positionals };
}

function parseValue<T>(text: string | undefined, parse: (text: string) => T): T | undefined {
  return text === undefined ? undefined : parse(text);
}

function parseCommand(text: string): Command {
  if (Object.hasOwn(COMMAND_FLAGS, text)) return text as Command;
  throw misuse(`unknown command '${text}'`);
}

function parseLevel(text: string): Level {
  const level = LEVELS.find((name) => name === text.toLowerCase());
  if (level) return level;
  throw misuse(`--computer must be easy, normal or hard, not '${text}'`);
}

function parseNumber(name: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw misuse(`${name} must be a whole number from ${least} to ${most}, not '${text}'`);
}

function parseHost(name: string, text: string): string {
  const isName = /^\w[\w.-]*$/.test(text);
  const ipv6 = /^\[?([\da-f]*:[\da-f]*:[\da-f:.]*(?:%[\w.-]+)?)\]?$/i.exec(text)?.[1];
  if (isName || ipv6) return ipv6 ?? text;
  throw misuse(`${name} must be a name or an IP address, not '${text}'`);
}

/** An IPv6 address has colons of its own, so before a port it stands in brackets. */
function parseAddress(text: string): Pick<Options, "host" | "port"> {
  const [, host = text, port] = /^(\[.*\]|[^:]+):([^:]*)$/.exec(text) ?? [];
  return {
    host: parseHost("the host", host),
    port: parseValue(port, (digits) => parseNumber("the port", digits, 1, 65535)),
  };
}

function misuse(problem: string): Failure {
  return new Failure(`${problem}. See 'battleship --help'.`, 2);
}
