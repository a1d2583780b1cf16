// What the menu is made of, and the games that it offers.
import type { Io } from "../../io/io";
import { formatFlags } from "../../options/format";
import type { Flags } from "../../options/table";
import { type HouseRules, SEA_BATTLE } from "../../rules/houseRules";
import type { SavedFile } from "../../saves/folder";
import { chooseGame } from "../resume";
import { argsOf, changeSettings, type Draft, settingsOf } from "./settings";

/** A command line, with the saved game that it goes on with. */
export interface Choice {
  readonly args: readonly string[];
  readonly file?: SavedFile;
}

export interface MenuRow {
  readonly title: string;
  /** With nothing chosen, the list is shown again. "back" leaves the menu. */
  pick(): Promise<Choice | "back" | undefined>;
}

interface RuleSet {
  /** As a transcript lists it. */
  readonly title: string;
  /** On the live screen, before its `summary`. */
  readonly name: string;
  readonly summary: string;
  readonly values: HouseRules;
}

export interface MenuGame extends Draft {
  /** Its row in a list, and the heading of its own page. */
  readonly title: string;
}

export const SMALL_RULES: RuleSet = {
  title: "The homework: 5x5, five one-cell ships",
  name: "Quick",
  summary: "5x5, five small ships",
  values: {},
};
export const CLASSIC_RULES: RuleSet = {
  title: "Classic: 10x10, from Carrier to Destroyer",
  name: "Classic",
  summary: "10x10, from Carrier to Destroyer",
  values: { classic: true },
};
export const SEA_BATTLE_RULES: RuleSet = {
  title: "Sea Battle: ten ships, apart, and a hit fires again",
  name: "Sea Battle",
  summary: "ten ships, apart, and a hit fires again",
  values: SEA_BATTLE,
};

const HOSTING = { play: true, host: "0.0.0.0" };
const DUEL = { duel: true, classic: true, ...HOSTING };

/** The games that are not for two players at this keyboard. */
export const OTHER_GAMES: readonly MenuGame[] = [
  { title: "Solo: hunt two hidden ships", command: "solo", values: {} },
  { title: "Host a duel on your network", command: "serve", values: DUEL },
  { title: "Host a race on your network", command: "serve", values: HOSTING },
  { title: "Join a game on your network", command: "join", values: {} },
];

/** Offers every setting of a game. None if the player backs out. */
export async function setUp(io: Io, game: MenuGame, display: Flags): Promise<Choice | undefined> {
  const draft = { command: game.command, values: { ...game.values, ...display } };
  const settings = settingsOf(io, draft);
  const picked = await changeSettings(io, game.title, ["Start"], draft, settings);
  return picked === 0 ? { args: argsOf(draft) } : undefined;
}

export function resumeRow(io: Io, title: string, saved: SavedFile[], display: Flags): MenuRow {
  async function pick(): Promise<Choice | undefined> {
    const file = await chooseGame(io, saved);
    return file && { args: ["resume", ...formatFlags(display)], file };
  }
  return { title, pick };
}
