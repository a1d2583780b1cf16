// A command line as options, and the new game that they describe.
import { parseArgs } from "node:util";
import { version } from "../../package.json";
import type { Rules } from "../rules/board";
import { createGame, type Game } from "../rules/game";
import { makeRules } from "../rules/houseRules";
import { formatHelp } from "./help";
import {
  COMMANDS,
  type CommandName,
  type CommandRow,
  type Flags,
  flagOf,
  HOT_SEAT,
  OPTION_ROWS,
  pickFlags,
  USES_WITH_RULES,
  type Use,
} from "./table";
import { Misuse, parseAddress } from "./values";

export interface Options extends Flags {
  /** Print this and stop. */
  text?: string;
  /** None is the hot-seat game. */
  command?: CommandName;
  /** What follows the command: a file, a folder, or the program to check. */
  words: string[];
  rules: Rules;
}

type Token = NonNullable<ReturnType<typeof parseArgs>["tokens"]>[number];
type Given = { flag: string; text?: string };

/** Throws a Misuse for anything that it does not understand. */
export function parseOptions(args: readonly string[]): Options {
  const { given, words } = splitArguments(args);
  const has = (flag: string): boolean => given.some((option) => option.flag === flag);
  if (has("--help") || words[0] === "help") {
    return { ...parseOptions([]), text: formatHelp(commandIn(args)) };
  }
  if (has("--version")) return { ...parseOptions([]), text: `${version}\n` };

  const command = parseCommand(words.shift());
  const { words: most = 0, needs }: Partial<CommandRow> = command ? COMMANDS[command] : {};
  if (words.length > most) throw new Misuse(`unexpected argument '${words[most]}'`);
  if (needs && !words[0]) throw new Misuse(`${command} needs ${needs}`);

  const flags = parseFlags(given, command ?? HOT_SEAT);
  const choices = pickFlags(flags, (row) => row.for === USES_WITH_RULES);
  const rules = makeRules(choices);
  if (typeof rules === "string") throw new Misuse(rules);
  const duel = flags.duel || Object.keys(choices).length > 0;
  const address = command === "join" && words[0] !== undefined && parseAddress(words[0]);
  return { ...flags, ...address, command, words, rules, duel };
}

/** The same error, except that a Misuse now points to the help of the command in `args`. */
export function withHelpFor(args: readonly string[], error: unknown): unknown {
  return error instanceof Misuse ? new Misuse(error.problem, commandIn(args)) : error;
}

/** The command that a command line names, however wrong the rest of it is. */
function commandIn(args: readonly string[]): CommandName | undefined {
  return tokenize(args).positionals.find(isCommand);
}

export function gameFor(options: Options): Game {
  return createGame(options.rules, { players: playersFor(options), seed: options.seed });
}

export function playersFor({ names = [], computer }: Flags): Game["players"] {
  return {
    1: { name: names[0] || undefined },
    2: { name: names[1] || undefined, computer },
  };
}

/** Not in parseArgs' strict mode, whose messages are written for programmers. */
function tokenize(args: readonly string[]): { tokens: Token[]; positionals: string[] } {
  const withValue = OPTION_ROWS.flatMap(([name, row]) => (row.parse ? flagOf(name).slice(2) : []));
  const options = {
    ...Object.fromEntries(withValue.map((name) => [name, { type: "string" } as const])),
    help: { type: "boolean", short: "h" },
  } as const;
  return parseArgs({ args: [...args], options, strict: false, tokens: true });
}

function splitArguments(args: readonly string[]): { given: Given[]; words: string[] } {
  const parsed = tokenize(args);
  const given = parsed.tokens.flatMap((token) => {
    if (token.kind !== "option") return [];
    const flag = `--${token.name}`;
    const text = token.value;
    const row = OPTION_ROWS.find(([name]) => flagOf(name) === flag)?.[1];
    if (!row && flag !== "--help" && flag !== "--version") {
      throw new Misuse(`unknown option '${args[token.index]}'`);
    }
    if (row?.parse && text === undefined) throw new Misuse(`${flag} needs a value`);
    if (!row?.parse && text !== undefined) throw new Misuse(`${flag} takes no value`);
    return { flag, text };
  });
  return { given, words: parsed.positionals };
}

function parseFlags(given: readonly Given[], use: Use): Flags {
  const flags: Record<string, unknown> = {};
  for (const [name, row] of OPTION_ROWS) {
    const flag = flagOf(name);
    const texts = given.flatMap((option) => (option.flag === flag ? [option.text] : []));
    if (texts.length === 0) continue;
    if (!row.for.includes(use)) throw new Misuse(`${flag} is not an option of ${use}`);
    const text = row.addsUp ? texts.join() : (texts.at(-1) ?? "");
    flags[name] = row.parse ? row.parse(text, flag) : true;
  }
  return flags;
}

function isCommand(word: string): word is CommandName {
  return Object.hasOwn(COMMANDS, word);
}

function parseCommand(text: string | undefined): CommandName | undefined {
  if (text === undefined || isCommand(text)) return text;
  const isFile = /[./\\]/.test(text) || text === "-";
  const cure = isFile ? `; to play a file of moves, write: battleship < ${text}` : "";
  throw new Misuse(`unknown command '${text}'${cure}`);
}
