// `battleship menu`: choosing a game and its options. The result is a command line.
import { printable } from "../io/failure";
import type { Io } from "../io/io";
import { isAtTerminal, write } from "../io/stdio";
import {
  formatCommandLine,
  formatFlags,
  Misuse,
  type Options,
  parseOptions,
} from "../options/parse";
import { LEVELS } from "../rules/game";
import { SEA_BATTLE } from "../rules/houseRules";
import { countOf } from "../rules/view";
import { listSaves } from "../saves/folder";
import { choose } from "../terminal/choose";
import { withIo } from "../terminal/open";
import { chooseGame } from "./resume";

/** A setting is a switch, unless it has an `example` to type or `values` to pick from. */
interface Setting {
  readonly title: string;
  readonly example?: string;
  readonly values?: readonly string[];
  /** What it is when it is not set. */
  readonly unset?: string;
}

const SETTINGS = {
  computer: { title: "Opponent", values: LEVELS, unset: "a person" },
  names: { title: "Names", example: "Ann,Bo", unset: "none" },
  classic: { title: "Classic board and ships" },
  size: { title: "Board size", example: "8", unset: "as usual" },
  fleet: { title: "Ship lengths", example: "4,3,3,2", unset: "as usual" },
  salvo: { title: "Salvo, a shot for each ship afloat" },
  again: { title: "A hit earns another shot" },
  apart: { title: "Ships may not touch" },
  missNamesDefender: { title: "A miss names the attacked player" },
  demo: { title: "The textbook's layout" },
  play: { title: "Play here too" },
  host: { title: "Listen on", example: "0.0.0.0", unset: "this machine only" },
  port: { title: "Port", example: "4545", unset: "4545" },
  address: { title: "The host's address", example: "192.168.1.20", unset: "this machine" },
  seed: { title: "Seed", example: "7", unset: "none" },
  plain: { title: "Plain text" },
  brief: { title: "Brief plain text, for a screen reader" },
  noMouse: { title: "No mouse" },
} satisfies Record<string, Setting>;

type Name = keyof typeof SETTINGS;
type Values = Partial<Record<Name | "duel", unknown>>;

interface Entry {
  readonly command?: string;
  readonly settings: readonly Name[];
  readonly preset?: Values;
}

const RULES: Name[] = ["classic", "size", "fleet", "salvo", "again", "apart"];
const HOT_SEAT: Name[] = ["computer", "names", ...RULES, "missNamesDefender", "seed"];
const HOSTING = { play: true, host: "0.0.0.0" };
const GAMES: [string, Entry][] = [
  ["The homework: 5x5, five one-cell ships", { settings: HOT_SEAT }],
  ["Classic: 10x10, from Carrier to Destroyer", { settings: HOT_SEAT, preset: { classic: true } }],
  [
    "Classic against the computer",
    { settings: HOT_SEAT, preset: { classic: true, computer: "normal" } },
  ],
  [
    "Sea Battle: ten ships, apart, and a hit fires again",
    { settings: HOT_SEAT, preset: SEA_BATTLE },
  ],
  ["Solo: hunt two hidden ships", { command: "solo", settings: ["demo", "seed"] }],
  [
    "Host a duel on your network",
    {
      command: "serve",
      settings: ["play", "host", "port", ...RULES],
      preset: { duel: true, classic: true, ...HOSTING },
    },
  ],
  [
    "Host a race on your network",
    { command: "serve", settings: ["play", "host", "port", "seed"], preset: HOSTING },
  ],
  ["Join a game on your network", { command: "join", settings: ["address"] }],
];

/** The arguments of the game that was chosen, or none. */
export async function showMenu(options: Options): Promise<string[] | undefined> {
  if (!isAtTerminal()) throw new Misuse("the menu needs a terminal");
  const args = await withIo(options, (io) => chooseArguments(io, options));
  if (args) write(`Next time: ${printable(formatCommandLine(["battleship", ...args]))}\n`);
  return args;
}

async function chooseArguments(
  io: Io,
  { plain, brief, noMouse }: Options,
): Promise<string[] | undefined> {
  const display = { plain, brief, noMouse };
  for (;;) {
    const { games } = listSaves();
    const unfinished = [
      `Go on with ${countOf(games.length, "unfinished game")}`,
      "resume",
    ] as const;
    const entry = await choose<Entry | "resume" | undefined>(io, "Which game?", [
      ...(games.length > 0 ? [unfinished] : []),
      ...GAMES,
      ["Quit", undefined],
    ]);
    if (!entry) return undefined;
    if (entry === "resume") {
      const file = await chooseGame(io, games);
      if (file)
        return ["resume", ...(games.length > 1 ? [file.path] : []), ...formatFlags(display)];
    } else {
      const args = await chooseSettings(io, entry, { ...entry.preset, ...display });
      if (args) return args;
    }
  }
}

async function chooseSettings(io: Io, entry: Entry, preset: Values): Promise<string[] | undefined> {
  const names: Name[] = [...entry.settings, "plain", "brief", "noMouse"];
  const argsFor = ({ address, ...flags }: Values): string[] =>
    [entry.command, address].filter(Boolean).map(String).concat(formatFlags(flags));
  let values = preset;
  for (;;) {
    const rows = names.map((name) => [describe(SETTINGS[name], values[name]), name] as const);
    const name = await choose<Name | "start">(io, "Start, or change what?", [
      ["Start", "start"],
      ...rows,
    ]);
    if (!name) return undefined;
    if (name === "start") return argsFor(values);
    const changed = { ...values, [name]: await askValue(io, SETTINGS[name], values[name]) };
    try {
      parseOptions(argsFor(changed));
      values = changed;
    } catch (error) {
      if (!(error instanceof Misuse)) throw error;
      io.reject(printable(`${error.problem}.`));
    }
  }
}

function describe({ title, unset }: Setting, value: unknown): string {
  return `${title}: ${unset ? (value ?? unset) : value ? "yes" : "no"}`;
}

async function askValue(
  io: Io,
  { title, example, values, unset }: Setting,
  old: unknown,
): Promise<unknown> {
  if (values) {
    const choices = values.map((value) => [`the computer, ${value}`, value] as const);
    const picked = await choose(io, title, [[String(unset), ""], ...choices]);
    return picked === undefined ? old : picked || undefined;
  }
  if (!example) return !old;
  const prompt = `${title}, like ${example} (empty for ${unset}):`;
  return (await io.ask({ prompt, awaited: "a setting", form: "line" })).trim() || undefined;
}
