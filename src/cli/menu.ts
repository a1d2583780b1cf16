// The menu: choosing a game and its options. The result is a command line.

import { Exit, type Leave } from "../io/exit";
import type { Io } from "../io/io";
import { formatFlags } from "../options/format";
import { type Options, parseOptions } from "../options/parse";
import {
  DISPLAY,
  displayOf,
  type Flags,
  HOT_SEAT,
  OPTION_ROWS,
  pickFlags,
  RULES,
} from "../options/table";
import { describeRules, type HouseRules, makeRules, SEA_BATTLE } from "../rules/houseRules";
import { countOf } from "../rules/wording";
import { listSaves, type SavedFile } from "../saves/folder";
import { choose } from "../terminal/choose";
import { chooseGame } from "./resume";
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

/** What a row does. None leads back to the list that it is in. */
type Action = () => Promise<Choice | undefined>;
type Row = readonly [title: string, action: Action];

const HOSTING = { play: true, host: "0.0.0.0" };
const RULE_SETS: [string, HouseRules][] = [
  ["The homework: 5x5, five one-cell ships", {}],
  ["Classic: 10x10, from Carrier to Destroyer", { classic: true }],
  ["Sea Battle: ten ships, apart, and a hit fires again", SEA_BATTLE],
];
const OTHER_GAMES: [string, Draft][] = [
  ["Solo: hunt two hidden ships", { command: "solo", values: {} }],
  [
    "Host a duel on your network",
    { command: "serve", values: { duel: true, classic: true, ...HOSTING } },
  ],
  ["Host a race on your network", { command: "serve", values: HOSTING }],
  ["Join a game on your network", { command: "join", values: {} }],
];

/** None if the player backs out. */
export async function chooseFromMenu(
  io: Io,
  leave: Leave,
  options: Options,
): Promise<Choice | undefined> {
  const current = pickFlags(
    options,
    (row) => row.for === DISPLAY || (!options.command && row.for.includes(HOT_SEAT)),
  );
  const draft: Draft = { values: { ...current, seed: undefined } };
  const display = displayOf(options);
  const quit: Row = ["Quit", () => leave(new Exit("quit"))];
  for (let at: number | undefined = 0; ; ) {
    const { games } = listSaves();
    const resume: Action = async () => {
      const file = await chooseGame(io, games);
      return file && { args: ["resume", ...formatFlags(display)], file };
    };
    const unfinished: Row[] = games[0]
      ? [[`Go on with ${countOf(games.length, "unfinished game")}`, resume]]
      : [];
    const rows = [
      ...unfinished,
      ...(io.interactive ? titleRows(io, draft) : gameRows(io, display)),
      quit,
    ];
    at = await choose(
      io,
      "Which game?",
      rows.map(([title], n) => [title, n] as const),
      at,
    );
    if (at === undefined) return undefined;
    const choice = await rows[at]?.[1]();
    if (choice) return choice;
    at = Math.min(at, rows.length - 2);
  }
}

/** The live screen shows the few choices that matter. */
function titleRows(io: Io, draft: Draft): Row[] {
  const settings = settingsOf(io, draft);
  const [opponent, names, ...others] = settings as [Setting, Setting, ...Setting[]];
  const isRule = ([name]: Setting): boolean =>
    OPTION_ROWS.some(([each, row]) => each === name && row.for === RULES);
  const { rules } = parseOptions(argsOf(draft));
  const ruleSet = RULE_SETS.findIndex(
    ([, set]) => JSON.stringify(makeRules(set)) === JSON.stringify(rules),
  );
  const changing = (setting: Setting): Row => [
    describe(draft, setting),
    async () => void (await change(io, draft, setting)),
  ];

  const start: Action = async () => {
    if (!draft.values.names && !(await change(io, draft, names))) return undefined;
    return { args: argsOf(draft) };
  };
  const chooseRules: Action = async () => {
    const picked = await choose<HouseRules | "own">(
      io,
      "Rules",
      [...RULE_SETS, ["House rules...", "own"]],
      ruleSet < 0 ? RULE_SETS.length : ruleSet,
    );
    const cleared = Object.fromEntries(others.filter(isRule).map(([name]) => [name, undefined]));
    if (picked === "own")
      await changeSettings(io, "House rules", [["Done", true]], draft, others.filter(isRule));
    else if (picked) draft.values = { ...draft.values, ...cleared, ...picked };
    return undefined;
  };
  const more: Action = async () => {
    const game = await changeSettings(
      io,
      "More",
      OTHER_GAMES,
      draft,
      others.filter((each) => !isRule(each)),
    );
    return game && setUp(io, game, displayOf(draft.values as Flags));
  };
  return [
    ["Start", start],
    changing(opponent),
    changing(names),
    [`Rules: ${RULE_SETS[ruleSet]?.[0].split(":")[0] ?? describeRules(rules)}`, chooseRules],
    ["More...", more],
  ];
}

/** A transcript has one numbered list of every game. */
function gameRows(io: Io, display: Flags): Row[] {
  const local = RULE_SETS.map(([title, values]): [string, Draft] => [title, { values }]);
  const againstComputer: [string, Draft] = [
    "Classic against the computer",
    { values: { classic: true, computer: "normal" } },
  ];
  const games = [...local.toSpliced(2, 0, againstComputer), ...OTHER_GAMES];
  return games.map(([title, game]) => [title, () => setUp(io, game, display)]);
}

async function setUp(io: Io, game: Draft, display: Flags): Promise<Choice | undefined> {
  const draft = { ...game, values: { ...game.values, ...display } };
  const starts = await changeSettings(
    io,
    "Start, or change what?",
    [["Start", true]],
    draft,
    settingsOf(io, draft),
  );
  return starts ? { args: argsOf(draft) } : undefined;
}
