// The menu's lists of settings, which come from the table of options.
import { printable } from "../../io/failure";
import type { Io } from "../../io/io";
import { formatFlags } from "../../options/format";
import { parseOptions } from "../../options/parse";
import {
  type CommandName,
  HOT_SEAT,
  type MenuLine,
  OPTION_ROWS,
  type OptionName,
  type OptionRow,
  USES_WITH_RULES,
} from "../../options/table";
import { Misuse } from "../../options/values";
import { LEVELS, type Level } from "../../rules/game";
import { BACK, choose } from "../../terminal/words/choose";

type Name = OptionName | "address";
export type Setting = MenuLine & { readonly name: Name };

/** A game that is being put together. */
export interface Draft {
  readonly command?: CommandName;
  values: Partial<Record<Name, unknown>>;
  /** It is told of each setting that the player changes. */
  onChange?(name: Name): void;
}

const ADDRESS: Setting = {
  name: "address",
  title: "The host's address",
  example: "192.168.1.20",
  unset: "this machine",
};

export function argsOf({ command, values: { address, ...flags } }: Draft): string[] {
  const words = [command, address].filter(Boolean).map(String);
  return [...words, ...formatFlags(flags)];
}

export function settingsOf(io: Io, draft: Draft): Setting[] {
  const use = draft.command ?? HOT_SEAT;
  const settings = OPTION_ROWS.flatMap(([name, row]) =>
    row.menu && row.for.includes(use) && matters(io, draft, name, row) ? { name, ...row.menu } : [],
  );
  return use === "join" ? [ADDRESS, ...settings] : settings;
}

/** A setting that would change nothing is left out. */
function matters(io: Io, { command, values }: Draft, name: Name, row: OptionRow): boolean {
  if (name === "noEffects") return io.interactive;
  if (command !== "serve") return true;
  // A duel's server deals no ships, and any rule would turn a race into a duel.
  return values.duel ? name !== "seed" : row.for !== USES_WITH_RULES;
}

/** Its row, such as "Board size: 8". */
export function describe(io: Io, { values }: Draft, setting: Setting): string {
  const { name, unset, turnsOff } = setting;
  const value = values[name];
  if (io.interactive && turnsOff) return `${turnsOff}: ${value ? "off" : "on"}`;
  if (unset) return `${titleOf(io, setting)}: ${value ?? unset}`;
  return `${titleOf(io, setting)}: ${value ? "yes" : "no"}`;
}

function titleOf(io: Io, { title, liveTitle = title }: Setting): string {
  return io.interactive ? liveTitle : title;
}

/**
 * Lets the player change settings until they pick one of the `exits`. Gives its index, or -1. The
 * list opens on the row `first`.
 */
export async function changeSettings(
  io: Io,
  prompt: string,
  exits: string[],
  draft: Draft,
  settings: Setting[],
  first = 0,
): Promise<number> {
  let current = first;
  for (;;) {
    const titles = [...exits, ...settings.map((each) => describe(io, draft, each))];
    current = await choose(io, prompt, titles, current);
    const setting = settings[current - exits.length];
    if (!setting) return current;
    await change(io, draft, setting);
  }
}

/** The draft stays as it is if the player backs out, or gives what the command line would refuse. */
export async function change(io: Io, draft: Draft, setting: Setting): Promise<void> {
  const value = await askValue(io, setting, draft.values[setting.name]);
  if (value === BACK) return;
  const values = { ...draft.values, [setting.name]: value };
  try {
    parseOptions(argsOf({ ...draft, values }));
    draft.values = values;
    draft.onChange?.(setting.name);
  } catch (error) {
    if (!(error instanceof Misuse)) throw error;
    io.reject(printable(`${error.problem}.`));
  }
}

async function askValue(io: Io, setting: Setting, old: unknown): Promise<unknown> {
  const { name, title, example, unset = "" } = setting;
  if (name === "computer") {
    const titles = [unset, ...LEVELS.map((level) => `the computer, ${level}`)];
    const picked = await choose(io, title, titles, LEVELS.indexOf(old as Level) + 1);
    return picked < 0 ? BACK : LEVELS[picked - 1];
  }
  if (!example) return !old;
  const prompt = `${title}, like ${example} (empty for ${unset}):`;
  const initial = String(old ?? "");
  const answer = await io.ask({ prompt, awaited: "a setting", form: "line", initial });
  return answer.trim() || undefined;
}
