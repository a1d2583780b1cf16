// Every command and every option, declared once. The parser, the help, the menu, the flags in a
// saved game and those that `npm start` looks for all come from here.
import type { HouseRules } from "../rules/houseRules";
import { SWITCHES, type Switch } from "../rules/switches";
import {
  numberWithin,
  parseDigits,
  parseHost,
  parseLengths,
  parseLevel,
  parseNames,
  parsePoints,
  parseSeconds,
} from "./values";

export interface CommandRow {
  /** What follows its name on a command line. */
  readonly usage: string;
  /** The first paragraph of its help. */
  readonly help: string;
  readonly example?: string;
  /** It is a tool for teachers, and no game. */
  readonly isTool?: boolean;
  /** How many words may follow it, and what is missing if none does. */
  readonly words?: number;
  readonly needs?: string;
}

// biome-ignore format: a table is read by its rows
export const COMMANDS = {
  menu:   { usage: "[OPTIONS]",
            help: "Lets you choose a game and its options from lists. It needs a terminal." },
  resume: { usage: "[FILE] [OPTIONS]", words: 1,
            help: "Goes on with an unfinished game, or with the one in FILE. If there are several, " +
              "it lists them, and you can pick one or delete some." },
  solo:   { usage: "[OPTIONS]",
            help: "Two ships are hidden on a board of 4 rows and 5 columns. Sink them in as few " +
              "guesses as you can." },
  serve:  { usage: "[OPTIONS]", example: "--classic --play --host 0.0.0.0",
            help: 'Hosts a game for two players, who each run "battleship join". There is no ' +
              "password, so serve only on a network that you trust." },
  join:   { usage: "[HOST[:PORT]] [OPTIONS]", words: 1, example: "192.168.1.20",
            help: 'Takes part in a game that "battleship serve" hosts, by default at 127.0.0.1:4545.' },
  grade:  { usage: "PATH [OPTIONS]", isTool: true, example: "--class submissions.zip --out marks",
            words: 1, needs: "a source file, a folder or a zip, as in: battleship grade Battleship.java",
            help: "Marks a Java solution of the homework out of 100, and says why. PATH is a source " +
              "file, a folder or a zip. It needs a JDK, 11 or newer. It exits with 0 when it has " +
              "given its marks, whatever they are, and with 2 when it cannot." },
  check:  { usage: "[OPTIONS] -- COMMAND", isTool: true, example: "-- java Battleship",
            words: Infinity, needs: "a program, as in: battleship check -- java Battleship",
            help: "Plays test games with COMMAND, a solution in any language, and says whether its " +
              "output is exact. It exits with 0 if every game passes, with 1 if any fails, and " +
              "with 2 if COMMAND cannot start." },
  cases:  { usage: "DIR [OPTIONS]", isTool: true, example: "games",
            words: 1, needs: "a folder, as in: battleship cases games",
            help: 'Writes the test games of "battleship check" into DIR, each as NAME.in and NAME.out.' },
} satisfies Record<string, CommandRow>;

export type CommandName = keyof typeof COMMANDS;
/** What `battleship` does when it is given no command. */
export const HOT_SEAT = "the two-player game";
export type Use = CommandName | typeof HOT_SEAT;

/** How the menu shows an option. */
export interface MenuLine {
  readonly title: string;
  /** The live screen's title, if it has another. */
  readonly liveTitle?: string;
  /** For a `--no-` flag: the live screen shows this thing as on or off. */
  readonly turnsOff?: string;
  /** A value that could be typed. */
  readonly example?: string;
  /** What it means to leave out the value. */
  readonly unset?: string;
}

/** An option is on or off, unless it has a `value` to `parse`. */
export interface OptionRow {
  readonly for: readonly Use[];
  readonly help: string;
  readonly value?: string;
  readonly parse?: (text: string, flag: string) => unknown;
  /** Given twice, its values add up to a list. Otherwise the last one counts. */
  readonly addsUp?: boolean;
  readonly menu?: MenuLine;
  /** npm has a setting of the same name. */
  readonly isNpmSetting?: boolean;
}

/** What an option is for, if it makes the rules. */
export const USES_WITH_RULES: readonly Use[] = [HOT_SEAT, "serve"];
/** What an option is for, if it says how a game is shown. */
export const EVERY_USE: readonly Use[] = [HOT_SEAT, ...(Object.keys(COMMANDS) as CommandName[])];
const USES_WITH_TEST_GAMES: readonly Use[] = ["check", "cases"];

const SWITCH_ROWS = Object.fromEntries(
  Object.entries(SWITCHES).map(([name, { title, rule }]) => [
    name,
    { for: USES_WITH_RULES, help: rule.toLowerCase(), menu: { title } },
  ]),
) as Record<Switch, OptionRow>;

/** The help and the menu list them in this order. */
// biome-ignore format: a table is read by its rows
export const OPTIONS = {
  computer: { for: [HOT_SEAT], menu: { title: "Opponent", unset: "a person" },
              help: "the computer is Player 2: easy, normal, hard or expert",
              value: "LEVEL", parse: parseLevel },
  names:    { for: [HOT_SEAT], menu: { title: "Names", example: "Ann,Bo", unset: "none" },
              help: "the names on the screen", value: "Ann,Bo", parse: parseNames },
  demo:     { for: ["solo"],
              menu: { title: "The textbook's layout", liveTitle: "The same two ships every time" },
              help: "the textbook layout instead of a random one" },
  duel:     { for: ["serve"], help: "each player hides a fleet, as they also do with any rule " +
              "below. Otherwise they race to hit the server's ships" },
  play:     { for: ["serve"], menu: { title: "Play here too" }, help: "also take the first seat" },
  host:     { for: ["serve"],
              menu: { title: "Listen on", example: "0.0.0.0", unset: "this machine only" },
              help: "where to listen (default 127.0.0.1)", value: "HOST", parse: parseHost },
  port:     { for: ["serve"], menu: { title: "Port", example: "4545", unset: "4545" },
              help: "default 4545; 0 picks a free one",
              value: "PORT", parse: numberWithin(0, 65535) },
  classic:  { for: USES_WITH_RULES, menu: { title: "Classic board and ships" },
              help: "a 10x10 board, with five ships of 5 to 2 cells" },
  size:     { for: USES_WITH_RULES, menu: { title: "Board size", example: "8", unset: "as usual" },
              help: "a lettered board of 5 to 15 rows and columns",
              value: "N", parse: parseDigits },
  fleet:    { for: USES_WITH_RULES, menu: { title: "Ship lengths", example: "4,3,3,2", unset: "as usual" },
              help: "up to ten ships of 1 to 6 cells, on a lettered board",
              value: "4,3,3,2", parse: parseLengths },
  ...SWITCH_ROWS,
  class:    { for: ["grade"], help: "PATH holds the work of many students" },
  out:      { for: ["grade"], help: "where a class's marks go (default marks)",
              value: "DIR", parse: String },
  gradebook: { for: ["grade"], help: "Canvas's or Moodle's CSV file, to fill in for uploading",
              value: "FILE", parse: String },
  column:   { for: ["grade"], help: "the gradebook's column for the marks",
              value: "NAME", parse: String },
  outOf:    { for: ["grade"], help: "scale the uploaded marks to be out of N",
              value: "N", parse: parsePoints },
  decisions: { for: ["grade"], help: "your own marks, as CSV with student, mark and comment",
              value: "FILE", parse: String },
  excel:    { for: ["grade"], help: "begin grades.csv with a byte-order mark, for Excel" },
  rubric:   { for: ["grade"], help: 'your own points, as JSON like {"wording": 5}',
              value: "FILE", parse: String },
  trust:    { for: ["grade"], help: "also play programs that use files, the network or the like. " +
              "They then run with your rights" },
  games:    { for: USES_WITH_TEST_GAMES, help: "random games after the named ones (default 20)",
              value: "N", parse: numberWithin(0, 10_000) },
  only:     { for: USES_WITH_TEST_GAMES, help: 'just those games, as in "shot-*,longest-game"',
              value: "NAMES", parse: (text: string) => text.split(","), addsUp: true, isNpmSetting: true },
  timeout:  { for: ["check"], help: "the time for one game (default 10)",
              value: "SECONDS", parse: parseSeconds, isNpmSetting: true },
  loose:    { for: ["check"], help: "also pass output that differs only in its spacing" },
  json:     { for: ["grade", "check"], help: "print Gradescope's results.json", isNpmSetting: true },
  jobs:     { for: ["grade", "check"], help: "how many at once (default: the cores, at most 4)",
              value: "N", parse: numberWithin(1, 64), isNpmSetting: true },
  missNamesDefender:
            { for: [HOT_SEAT, ...USES_WITH_TEST_GAMES], menu: { title: "A miss names the attacked player" },
              help: '"PLAYER n MISSED!" names the attacked player' },
  seed:     { for: [HOT_SEAT, "solo", "serve", ...USES_WITH_TEST_GAMES],
              menu: { title: "Seed", liveTitle: "Seed, to repeat the same luck", example: "7", unset: "none" },
              help: "repeat the same random choices",
              value: "N", parse: numberWithin(0, Number.MAX_SAFE_INTEGER) },
  plain:    { for: EVERY_USE, menu: { title: "Plain text" },
              help: "on a terminal, the plain transcript that a pipe gets" },
  brief:    { for: EVERY_USE, menu: { title: "Brief plain text, for a screen reader" },
              help: "--plain, without the grid after each shot" },
  echo:     { for: EVERY_USE, help: "--plain, with each piped answer after its prompt" },
  noMouse:  { for: EVERY_USE, menu: { title: "No mouse", turnsOff: "Mouse" },
              help: "leave the mouse to the terminal" },
  noEffects: { for: EVERY_USE, menu: { title: "No effects", turnsOff: "Splashes and explosions" },
              help: "no splashes or explosions" },
} satisfies Record<string, OptionRow> & Record<keyof HouseRules, OptionRow>;

export type OptionName = keyof typeof OPTIONS;
type ValueOf<Row> = Row extends { parse: (text: string, flag: string) => infer T } ? T : boolean;
export type Flags = { [Name in OptionName]?: ValueOf<(typeof OPTIONS)[Name]> };

export const OPTION_ROWS = Object.entries(OPTIONS) as [OptionName, OptionRow][];

/** `noMouse` is `--no-mouse`. */
export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Those of `flags` that are set and whose row is `wanted`, in the table's order. */
export function pickFlags(flags: Flags, wanted: (row: OptionRow) => boolean): Flags {
  const names = OPTION_ROWS.flatMap(([name, row]) => (wanted(row) ? name : []));
  return Object.fromEntries(names.flatMap((name) => (name in flags ? [[name, flags[name]]] : [])));
}

export function displayOf(flags: Flags): Flags {
  return pickFlags(flags, (row) => row.for === EVERY_USE);
}
