// `battleship menu`: choosing a game and its options. The result is a command line.
import { Exit, type Leave } from "../io/exit";
import { printable } from "../io/failure";
import type { Io } from "../io/io";
import { formatFlags } from "../options/format";
import { type Options, parseOptions } from "../options/parse";
import {
  type CommandName,
  displayOf,
  HOT_SEAT,
  OPTION_ROWS,
  OPTIONS,
  type OptionName,
  type OptionRow,
  RULES,
} from "../options/table";
import { Misuse } from "../options/values";
import { LEVELS } from "../rules/game";
import { SEA_BATTLE } from "../rules/houseRules";
import { countOf } from "../rules/wording";
import { listSaves, type SavedFile } from "../saves/folder";
import { choose } from "../terminal/choose";
import { chooseGame } from "./resume";

type Setting = NonNullable<OptionRow["menu"]>;
type Name = OptionName | "address";
type Values = Partial<Record<Name, unknown>>;

interface Entry {
  readonly command?: CommandName;
  readonly preset?: Values;
}

const ADDRESS = { title: "The host's address", example: "192.168.1.20", unset: "this machine" };
const HOSTING = { play: true, host: "0.0.0.0" };
const GAMES: [string, Entry][] = [
  ["The homework: 5x5, five one-cell ships", {}],
  ["Classic: 10x10, from Carrier to Destroyer", { preset: { classic: true } }],
  ["Classic against the computer", { preset: { classic: true, computer: "normal" } }],
  ["Sea Battle: ten ships, apart, and a hit fires again", { preset: SEA_BATTLE }],
  ["Solo: hunt two hidden ships", { command: "solo" }],
  [
    "Host a duel on your network",
    { command: "serve", preset: { duel: true, classic: true, ...HOSTING } },
  ],
  ["Host a race on your network", { command: "serve", preset: HOSTING }],
  ["Join a game on your network", { command: "join" }],
];

/** A command line, with the unfinished game that it goes on with. */
export interface Choice {
  readonly args: readonly string[];
  readonly file?: SavedFile;
}

/** None if the player backs out. */
export async function chooseFromMenu(
  io: Io,
  leave: Leave,
  options: Options,
): Promise<Choice | undefined> {
  const display = displayOf(options);
  for (;;) {
    const { games } = listSaves();
    const unfinished = [
      `Go on with ${countOf(games.length, "unfinished game")}`,
      "resume",
    ] as const;
    const entry = await choose<Entry | "resume" | "quit">(io, "Which game?", [
      ...(games.length > 0 ? [unfinished] : []),
      ...GAMES,
      ["Quit", "quit"],
    ]);
    if (!entry) return undefined;
    if (entry === "quit") return leave(new Exit("quit"));
    if (entry === "resume") {
      const file = await chooseGame(io, games);
      if (file) return { args: ["resume", ...formatFlags(display)], file };
    } else {
      const args = await chooseSettings(io, entry, { ...entry.preset, ...display });
      if (args) return { args };
    }
  }
}

async function chooseSettings(io: Io, entry: Entry, preset: Values): Promise<string[] | undefined> {
  const settings = settingsOf(entry);
  const argsFor = ({ address, ...flags }: Values): string[] =>
    [entry.command, address].filter(Boolean).map(String).concat(formatFlags(flags));
  let values = preset;
  for (;;) {
    const rows = settings.map((row) => [describe(row[1], values[row[0]]), row] as const);
    const picked = await choose<[Name, Setting] | "start">(io, "Start, or change what?", [
      ["Start", "start"],
      ...rows,
    ]);
    if (!picked) return undefined;
    if (picked === "start") return argsFor(values);
    const [name, setting] = picked;
    const changed = { ...values, [name]: await askValue(io, setting, values[name]) };
    try {
      parseOptions(argsFor(changed));
      values = changed;
    } catch (error) {
      if (!(error instanceof Misuse)) throw error;
      io.reject(printable(`${error.problem}.`));
    }
  }
}

/** A race has no rules to set, since any would make it a duel, and a duel's server deals nothing. */
function settingsOf({ command, preset }: Entry): [Name, Setting][] {
  const isIdle = (name: Name, row: OptionRow): boolean =>
    command === "serve" && (preset?.duel ? name === "seed" : row.for === RULES);
  const rows = OPTION_ROWS.flatMap(([name, row]): [Name, Setting][] =>
    row.menu && row.for.includes(command ?? HOT_SEAT) && !isIdle(name, row)
      ? [[name, row.menu]]
      : [],
  );
  return command === "join" ? [["address", ADDRESS], ...rows] : rows;
}

function describe({ title, unset }: Setting, value: unknown): string {
  return `${title}: ${unset ? (value ?? unset) : value ? "yes" : "no"}`;
}

async function askValue(io: Io, setting: Setting, old: unknown): Promise<unknown> {
  const { title, example, unset } = setting;
  if (setting === OPTIONS.computer.menu) {
    const choices = LEVELS.map((value) => [`the computer, ${value}`, value] as const);
    const picked = await choose(io, title, [[String(unset), ""], ...choices]);
    return picked === undefined ? old : picked || undefined;
  }
  if (!example) return !old;
  const prompt = `${title}, like ${example} (empty for ${unset}):`;
  return (await io.ask({ prompt, awaited: "a setting", form: "line" })).trim() || undefined;
}
