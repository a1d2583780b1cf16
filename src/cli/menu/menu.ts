// The menu: choosing a game and its options. The result is a command line.
import { isDeepStrictEqual } from "node:util";
import { Exit, type Leave } from "../../io/exit";
import type { Io } from "../../io/io";
import { formatFlags } from "../../options/format";
import { type Options, parseOptions } from "../../options/parse";
import {
  displayOf,
  type Flags,
  HOT_SEAT,
  OPTIONS,
  type OptionName,
  pickFlags,
  USES_WITH_RULES,
} from "../../options/table";
import { describeRules, type HouseRules, makeRules, SEA_BATTLE } from "../../rules/houseRules";
import { countOf } from "../../rules/wording";
import { listSaves, type SavedFile } from "../../saves/folder";
import { choose } from "../../terminal/words/choose";
import { chooseGame } from "../resume";
import {
  argsOf,
  change,
  changeSettings,
  type Draft,
  describe,
  type Setting,
  settingsOf,
} from "./settings";

/** A command line, with the unfinished game that it goes on with. */
export interface Choice {
  readonly args: readonly string[];
  readonly file?: SavedFile;
}

/** Rows by their titles. One that gives no Choice leads back to its list. */
type Rows = Record<string, () => Promise<Choice | boolean | undefined>>;

const HOSTING = { play: true, host: "0.0.0.0" };
const AGAINST_COMPUTER = { classic: true, computer: "normal" };
const DUEL = { duel: true, classic: true, ...HOSTING };
const RULE_SETS: Record<string, HouseRules> = {
  "The homework: 5x5, five one-cell ships": {},
  "Classic: 10x10, from Carrier to Destroyer": { classic: true },
  "Sea Battle: ten ships, apart, and a hit fires again": SEA_BATTLE,
};
const OTHER_GAMES: Record<string, Draft> = {
  "Solo: hunt two hidden ships": { command: "solo", values: {} },
  "Host a duel on your network": { command: "serve", values: DUEL },
  "Host a race on your network": { command: "serve", values: HOSTING },
  "Join a game on your network": { command: "join", values: {} },
};

/** None if the player backs out. From a game, the menu opens on that game's options. */
export async function chooseFromMenu(
  io: Io,
  leave: Leave,
  options: Options,
): Promise<Choice | undefined> {
  const display = displayOf(options);
  const current = pickFlags(options, (row) => row.for.includes(HOT_SEAT));
  const draft: Draft = { values: { ...(options.command ? display : current), seed: undefined } };
  for (let at = 0; ; ) {
    const rows = Object.entries({
      ...resumeRow(io, display),
      ...(io.interactive ? titleRows(io, draft) : gameRows(io, display)),
      Quit: () => leave(new Exit("quit")),
    });
    const titles = rows.map(([title]) => title);
    at = await choose(io, "Which game?", titles, at);
    if (at < 0) return undefined;
    const choice = await rows[at]?.[1]();
    if (typeof choice === "object") return choice;
  }
}

function resumeRow(io: Io, display: Flags): Rows {
  const { games } = listSaves();
  async function resume(): Promise<Choice | undefined> {
    const file = await chooseGame(io, games);
    return file && { args: ["resume", ...formatFlags(display)], file };
  }
  return games[0] ? { [`Go on with ${countOf(games.length, "unfinished game")}`]: resume } : {};
}

/** The live screen shows the few choices that matter. */
function titleRows(io: Io, draft: Draft): Rows {
  const [opponent, names, ...others] = settingsOf(io, draft) as [Setting, Setting, ...Setting[]];
  const ruleSettings = others.filter(
    ([name]) => OPTIONS[name as OptionName].for === USES_WITH_RULES,
  );
  const rest = others.filter((setting) => !ruleSettings.includes(setting));
  const { rules } = parseOptions(argsOf(draft));
  const titles = Object.keys(RULE_SETS);
  const sets = Object.values(RULE_SETS);
  const current = sets.findIndex((set) => isDeepStrictEqual(makeRules(set), rules));

  async function chooseRules(): Promise<undefined> {
    const own = titles.length;
    const rows = [...titles, "House rules..."];
    const picked = await choose(io, "Rules", rows, current < 0 ? own : current);
    const cleared = Object.fromEntries(ruleSettings.map(([name]) => [name, undefined]));
    if (picked === own) await changeSettings(io, "House rules", ["Done"], draft, ruleSettings);
    else if (picked >= 0) draft.values = { ...draft.values, ...cleared, ...sets[picked] };
  }

  async function chooseMore(): Promise<Choice | undefined> {
    const picked = await changeSettings(io, "More", Object.keys(OTHER_GAMES), draft, rest);
    const game = Object.values(OTHER_GAMES)[picked];
    return game && setUp(io, game, displayOf(draft.values as Flags));
  }

  return {
    Start: async () =>
      (draft.values.names || (await change(io, draft, names))) && { args: argsOf(draft) },
    [describe(draft, opponent)]: () => change(io, draft, opponent),
    [describe(draft, names)]: () => change(io, draft, names),
    [`Rules: ${titles[current]?.split(":")[0] ?? describeRules(rules)}`]: chooseRules,
    "More...": chooseMore,
  };
}

/** A transcript has one numbered list of every game. */
function gameRows(io: Io, display: Flags): Rows {
  const local = Object.entries(RULE_SETS).map(([title, values]) => [title, { values }] as const);
  local.splice(2, 0, ["Classic against the computer", { values: AGAINST_COMPUTER }]);
  const games = [...local, ...Object.entries(OTHER_GAMES)];
  return Object.fromEntries(games.map(([title, game]) => [title, () => setUp(io, game, display)]));
}

async function setUp(io: Io, game: Draft, display: Flags): Promise<Choice | undefined> {
  const draft = { ...game, values: { ...game.values, ...display } };
  const settings = settingsOf(io, draft);
  const picked = await changeSettings(io, "Start, or change what?", ["Start"], draft, settings);
  return picked === 0 ? { args: argsOf(draft) } : undefined;
}
