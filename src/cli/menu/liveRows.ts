// The menu on the live screen: the few choices that matter, and the rest behind "More...".
import { isDeepStrictEqual } from "node:util";
import type { Io } from "../../io/io";
import { parseOptions } from "../../options/parse";
import { displayOf, type Flags, OPTION_ROWS, USES_WITH_RULES } from "../../options/table";
import { type Game, hasScore, isBegun, isBetweenGames } from "../../rules/game";
import { describeRules, makeRules } from "../../rules/houseRules";
import { countOf } from "../../rules/wording";
import { listSaves } from "../../saves/folder";
import { choose } from "../../terminal/words/choose";
import type { Playing } from "../playing";
import type { Leaving } from "./connect";
import { askNames, describeNames, namesIn } from "./names";
import {
  type Choice,
  CLASSIC_RULES,
  type MenuGame,
  type MenuRow,
  OTHER_GAMES,
  resumeRow,
  SEA_BATTLE_RULES,
  SMALL_RULES,
  setUp,
} from "./rows";
import {
  argsOf,
  change,
  changeSettings,
  type Draft,
  describe,
  type Setting,
  settingsOf,
} from "./settings";

const RULE_SETS = [SMALL_RULES, CLASSIC_RULES, SEA_BATTLE_RULES];
const RULE_OPTIONS = OPTION_ROWS.flatMap(([name, row]) =>
  row.for === USES_WITH_RULES ? [name] : [],
);
const NEW_SERIES = "a new series at 0 to 0";
/** A game that is under way could not take these, so its menu does not offer them. */
const ONLY_AT_START: readonly string[] = ["plain", "brief", "missNamesDefender"];

/** Where the menu was opened. */
export interface Origin extends Leaving {
  readonly isInGame: boolean;
  /** That game, if it is for two players. */
  readonly playing?: Playing;
}

export function liveRows(io: Io, draft: Draft, origin: Origin): MenuRow[] {
  const { playing } = origin;
  const display = displayOf(draft.values as Flags);
  const game = playing?.game;
  const isUnderWay = game !== undefined && isBegun(game);
  const saved = listSaves().games.filter(({ path }) => path !== playing?.path);
  const unfinished = saved.filter((file) => !isBetweenGames(file.game));
  // An unfinished game gets a row near the top, unless the players are in the middle of another.
  const isUrged = unfinished.length > 0 && !isUnderWay;
  const urging = `Go on with ${countOf(unfinished.length, "unfinished game")}`;
  return [
    ...(isUnderWay ? [backRow(draft, game)] : []),
    ...(isUrged ? [resumeRow(io, urging, saved, display)] : []),
    { title: startTitle(game), pick: () => start(io, draft, playing) },
    ...settingRows(io, draft, origin),
    ...(saved.length > 0 && !isUrged ? [resumeRow(io, "Saved games...", saved, display)] : []),
  ];
}

function backRow(draft: Draft, game: Game): MenuRow {
  const { rules, computer, seed } = parseOptions(argsOf(draft));
  const isUnchanged =
    isDeepStrictEqual(rules, game.rules) &&
    computer === game.players[2].computer &&
    seed === undefined;
  const keeps = isUnchanged ? "" : " (it keeps its rules, opponent and seed)";
  return { title: `Back to the game${keeps}`, pick: async () => "back" };
}

function settingRows(io: Io, draft: Draft, origin: Origin): MenuRow[] {
  const { isInGame, playing } = origin;
  const isOffered = ({ name }: Setting): boolean => !isInGame || !ONLY_AT_START.includes(name);
  const settings = settingsOf(io, draft).filter(isOffered);
  const opponent = settings.filter(({ name }) => name === "computer");
  const rules = settings.filter(({ name }) => RULE_OPTIONS.some((rule) => rule === name));
  const more = settings.filter(
    (each) => ![...opponent, ...rules].includes(each) && each.name !== "names",
  );
  const heading = playing && hasScore(playing.game) ? `Rules: others start ${NEW_SERIES}` : "Rules";
  /** For a row that only changes the draft. */
  const row = (title: string, changeDraft: () => Promise<unknown>): MenuRow => ({
    title,
    pick: () => changeDraft().then(() => undefined),
  });
  return [
    ...opponent.map((each) => row(describe(io, draft, each), () => change(io, draft, each))),
    row(`Names: ${describeNames(draft)}`, () => askNames(io, draft, playing)),
    row(`Rules: ${nameRules(draft)}`, () => chooseRules(io, heading, draft, rules)),
    { title: "More...", pick: () => chooseMore(io, draft, more, origin) },
  ];
}

function startTitle(game?: Game): string {
  if (game && hasScore(game)) return `Start ${NEW_SERIES} (this one is kept)`;
  return game && isBegun(game) ? "Start a new game (this one is kept)" : "Start";
}

/** Players who have given no names are asked for them first. */
async function start(io: Io, draft: Draft, playing?: Playing): Promise<Choice | undefined> {
  const isReady = namesIn(draft).some(Boolean) || (await askNames(io, draft, playing));
  return isReady ? { args: argsOf(draft) } : undefined;
}

/** Its place in `RULE_SETS`, or -1 for house rules. */
function ruleSetOf(draft: Draft): number {
  const { rules } = parseOptions(argsOf(draft));
  return RULE_SETS.findIndex(({ values }) => isDeepStrictEqual(makeRules(values), rules));
}

function nameRules(draft: Draft): string {
  const set = RULE_SETS[ruleSetOf(draft)];
  if (set) return `${set.name}, ${set.summary}`;
  return describeRules(parseOptions(argsOf(draft)).rules);
}

async function chooseRules(
  io: Io,
  heading: string,
  draft: Draft,
  settings: Setting[],
): Promise<void> {
  const titles = [...RULE_SETS.map(({ name, summary }) => `${name}: ${summary}`), "House rules..."];
  const houseRules = titles.length - 1;
  const current = ruleSetOf(draft);
  let picked = await choose(io, heading, titles, current < 0 ? houseRules : current);
  while (picked === houseRules) {
    const exit = await changeSettings(io, "House rules", ["Done"], draft, settings);
    if (exit >= 0) return;
    // Esc among the house rules comes back to this list.
    picked = await choose(io, heading, titles, houseRules);
  }
  const set = RULE_SETS[picked];
  if (!set) return;
  const cleared = Object.fromEntries(settings.map(({ name }) => [name, undefined]));
  draft.values = { ...draft.values, ...cleared, ...set.values };
}

async function chooseMore(
  io: Io,
  draft: Draft,
  settings: Setting[],
  leaving: Leaving,
): Promise<Choice | undefined> {
  const titles = OTHER_GAMES.map(({ title }) => title);
  let picked = 0;
  for (;;) {
    picked = await changeSettings(io, "More", titles, draft, settings, picked);
    const game = OTHER_GAMES[picked];
    if (!game) return undefined;
    const display = displayOf(draft.values as Flags);
    const choice = await setUp(io, withChoicesOf(draft, game), display, leaving);
    if (choice) return choice;
  }
}

/** A host keeps the menu's names, and a duel its rules. The other games have rules of their own. */
function withChoicesOf(draft: Draft, game: MenuGame): MenuGame {
  if (game.command !== "serve") return game;
  const rules = game.values.duel ? RULE_OPTIONS.map((name) => [name, draft.values[name]]) : [];
  return {
    ...game,
    names: namesIn(draft),
    values: { ...game.values, ...Object.fromEntries(rules) },
  };
}
