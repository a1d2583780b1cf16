// The menu's lists of settings, which come from the table of options.

import { printable } from "../io/failure";
import type { Io } from "../io/io";
import { formatFlags } from "../options/format";
import { parseOptions } from "../options/parse";
import {
  type CommandName,
  HOT_SEAT,
  OPTION_ROWS,
  type OptionName,
  type OptionRow,
  RULES,
} from "../options/table";
import { Misuse } from "../options/values";
import { LEVELS, type Level } from "../rules/game";
import { choose } from "../terminal/choose";

export type Name = OptionName | "address";
export type Values = Partial<Record<Name, unknown>>;
export type Setting = readonly [Name, NonNullable<OptionRow["menu"]>];

/** A game that is being put together. */
export interface Draft {
  readonly command?: CommandName;
  values: Values;
}

const ADDRESS = { title: "The host's address", example: "192.168.1.20", unset: "this machine" };

export function argsOf({ command, values: { address, ...flags } }: Draft): string[] {
  return [command, address].filter(Boolean).map(String).concat(formatFlags(flags));
}

export function settingsOf(io: Io, { command, values }: Draft): Setting[] {
  // Any rule would make a race a duel, a duel's server deals nothing, and a transcript has no effects.
  const isIdle = (name: Name, row: OptionRow): boolean =>
    (command === "serve" && (values.duel ? name === "seed" : row.for === RULES)) ||
    (name === "noEffects" && !io.interactive);
  const rows = OPTION_ROWS.flatMap(([name, row]): Setting[] =>
    row.menu && row.for.includes(command ?? HOT_SEAT) && !isIdle(name, row)
      ? [[name, row.menu]]
      : [],
  );
  return command === "join" ? [["address", ADDRESS], ...rows] : rows;
}

export function describe({ values }: Draft, [name, { title, unset }]: Setting): string {
  return `${title}: ${unset ? (values[name] ?? unset) : values[name] ? "yes" : "no"}`;
}

/** Lets the player change settings until they pick one of the `exits`. None if they back out. */
export async function changeSettings<T>(
  io: Io,
  prompt: string,
  exits: readonly (readonly [string, T])[],
  draft: Draft,
  settings: readonly Setting[],
): Promise<T | undefined> {
  for (let at: number | undefined = 0; ; ) {
    const titles = [
      ...exits.map(([title]) => title),
      ...settings.map((each) => describe(draft, each)),
    ];
    at = await choose(
      io,
      prompt,
      titles.map((title, n) => [title, n] as const),
      at,
    );
    const setting = settings[(at ?? -1) - exits.length];
    if (!setting) return exits[at ?? -1]?.[1];
    await change(io, draft, setting);
  }
}

/** A value that the command line would refuse is not taken, and then this is false. */
export async function change(io: Io, draft: Draft, setting: Setting): Promise<boolean> {
  const values = {
    ...draft.values,
    [setting[0]]: await askValue(io, setting, draft.values[setting[0]]),
  };
  try {
    parseOptions(argsOf({ ...draft, values }));
    draft.values = values;
    return true;
  } catch (error) {
    if (!(error instanceof Misuse)) throw error;
    io.reject(printable(`${error.problem}.`));
    return false;
  }
}

async function askValue(
  io: Io,
  [name, { title, example, unset }]: Setting,
  old: unknown,
): Promise<unknown> {
  if (name === "computer") {
    const levels = LEVELS.map((level) => [`the computer, ${level}`, level] as const);
    const picked = await choose(
      io,
      title,
      [[String(unset), ""], ...levels],
      LEVELS.indexOf(old as Level) + 1,
    );
    return picked === undefined ? old : picked || undefined;
  }
  if (!example) return !old;
  const question = {
    prompt: `${title}, like ${example} (empty for ${unset}):`,
    awaited: "a setting",
  };
  return (
    (await io.ask({ ...question, form: "line", unchanged: String(old ?? "") })).trim() || undefined
  );
}
