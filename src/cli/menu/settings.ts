// The menu's lists of settings, which come from the table of options.
import { printable } from "../../io/failure";
import type { Io } from "../../io/io";
import { formatFlags } from "../../options/format";
import { parseOptions } from "../../options/parse";
import {
  type CommandName,
  HOT_SEAT,
  OPTION_ROWS,
  type OptionName,
  type OptionRow,
  USES_WITH_RULES,
} from "../../options/table";
import { Misuse } from "../../options/values";
import { LEVELS, type Level } from "../../rules/game";
import { BACK, choose } from "../../terminal/words/choose";

type Name = OptionName | "address";
export type Setting = readonly [Name, NonNullable<OptionRow["menu"]>];

/** A game that is being put together. */
export interface Draft {
  readonly command?: CommandName;
  values: Partial<Record<Name, unknown>>;
}

const ADDRESS = { title: "The host's address", example: "192.168.1.20", unset: "this machine" };

export function argsOf({ command, values: { address, ...flags } }: Draft): string[] {
  return [command, address].filter(Boolean).map(String).concat(formatFlags(flags));
}

export function settingsOf(io: Io, { command, values }: Draft): Setting[] {
  // Any rule would make a race a duel, a duel's server deals nothing, and a transcript has no effects.
  const isIdle = (name: Name, row: OptionRow): boolean =>
    (command === "serve" && (values.duel ? name === "seed" : row.for === USES_WITH_RULES)) ||
    (name === "noEffects" && !io.interactive);
  const rows = OPTION_ROWS.filter(([, row]) => row.for.includes(command ?? HOT_SEAT)).flatMap(
    ([name, row]): Setting[] => (row.menu && !isIdle(name, row) ? [[name, row.menu]] : []),
  );
  return command === "join" ? [["address", ADDRESS], ...rows] : rows;
}

export function describe({ values }: Draft, [name, { title, unset }]: Setting): string {
  return `${title}: ${unset ? (values[name] ?? unset) : values[name] ? "yes" : "no"}`;
}

/** Lets the player change settings until they pick one of the `exits`. Gives its index, or -1. */
export async function changeSettings(
  io: Io,
  prompt: string,
  exits: string[],
  draft: Draft,
  settings: Setting[],
): Promise<number> {
  for (let at = 0; ; ) {
    at = await choose(io, prompt, [...exits, ...settings.map((each) => describe(draft, each))], at);
    const setting = settings[at - exits.length];
    if (!setting) return at;
    await change(io, draft, setting);
  }
}

/** False if the player backs out, or gives a value that the command line would refuse. */
export async function change(io: Io, draft: Draft, setting: Setting): Promise<boolean> {
  const value = await askValue(io, setting, draft.values[setting[0]]);
  if (value === BACK) return false;
  const values = { ...draft.values, [setting[0]]: value };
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

async function askValue(io: Io, [name, row]: Setting, old: unknown): Promise<unknown> {
  const { title, example, unset = "" } = row;
  if (name === "computer") {
    const titles = [unset, ...LEVELS.map((level) => `the computer, ${level}`)];
    const picked = await choose(io, title, titles, LEVELS.indexOf(old as Level) + 1);
    return picked < 0 ? BACK : LEVELS[picked - 1];
  }
  if (!example) return !old;
  const prompt = `${title}, like ${example} (empty for ${unset}):`;
  return (await io.ask({ prompt, awaited: "a setting", form: "line" })).trim() || undefined;
}
