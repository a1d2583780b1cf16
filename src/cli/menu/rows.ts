// What the menu is made of, and the games that it offers.
import { Failure, printable } from "../../io/failure";
import type { Io } from "../../io/io";
import { formatFlags } from "../../options/format";
import { parseOptions } from "../../options/parse";
import { displayOf, type Flags } from "../../options/table";
import { type HouseRules, SEA_BATTLE } from "../../rules/houseRules";
import { capitalized } from "../../rules/wording";
import type { SavedFile } from "../../saves/folder";
import { chooseGame } from "../resume";
import { connect, type Leaving, type Play } from "./connect";
import { argsOf, changeSettings, type Draft, settingsOf } from "./settings";

/** A command line, with the saved game that it goes on with. */
export interface Choice {
  readonly args: readonly string[];
  readonly file?: SavedFile;
  /** For a network game, which is open already. */
  readonly play?: Play;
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
  /** For the host's own screen. The server has no way to tell them to the other player. */
  readonly names?: string[];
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

/** Offers every setting of a game, until it can start. None if the player backs out. */
export async function setUp(
  io: Io,
  game: MenuGame,
  display: Flags,
  leaving: Leaving,
): Promise<Choice | undefined> {
  const draft = { command: game.command, values: { ...game.values, ...display } };
  const settings = settingsOf(io, draft);
  while ((await changeSettings(io, game.title, ["Start"], draft, settings)) === 0) {
    const args = argsOf(draft);
    try {
      const options = { ...parseOptions(args), names: game.names };
      return { args, play: await connect(io, options, leaving) };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      io.reject(printable(`${capitalized(error.message)}.`));
    }
  }
  return undefined;
}

export function resumeRow(io: Io, title: string, saved: SavedFile[], display: Flags): MenuRow {
  async function pick(): Promise<Choice | undefined> {
    const file = await chooseGame(io, saved);
    if (!file) return undefined;
    // The game is shown as the menu says, and not as it was when it was saved.
    const unset = Object.keys(displayOf(file.options)).map((name) => [name, undefined]);
    const options = { ...file.options, ...Object.fromEntries(unset) };
    return { args: ["resume", ...formatFlags(display)], file: { ...file, options } };
  }
  return { title, pick };
}
