// What `--help` prints: for the two-player game, or for one command alone.
import { sideBySide, wrapWords } from "../terminal/device/text";
import {
  COMMANDS,
  type CommandName,
  type CommandRow,
  EVERY_USE,
  flagOf,
  HOT_SEAT,
  OPTION_ROWS,
  type Use,
} from "./table";

const WIDTH = 79;
const FLAG_WIDTH = 25;
const ROWS = Object.entries(COMMANDS) as [CommandName, CommandRow][];

const ABOUT_THE_GAME =
  "Two players each hide five one-cell ships on a 5x5 board, and fire in turn. " +
  'A cell is its row and column, from 0 to 4, like "2 3". In a game, type "help".';

export function formatHelp(command?: CommandName): string {
  const lines = command ? helpForCommand(command) : helpForTheGame();
  return `${lines.join("\n")}\n`;
}

function helpForTheGame(): string[] {
  const games = ROWS.flatMap(([name, { isTool }]) => (isTool ? [] : name));
  const tools = ROWS.flatMap(([name, { isTool }]) => (isTool ? name : []));
  return [
    "Usage: battleship [OPTIONS]",
    ...wrapWords(ABOUT_THE_GAME, WIDTH),
    "",
    ...optionsOf(HOT_SEAT),
    ...describeOption("--version", "show the version"),
    "",
    `To play: ${games.join(", ")}. For teachers: ${tools.join(", ")}.`,
    'To read about one of these commands, run "battleship COMMAND --help".',
  ];
}

function helpForCommand(command: CommandName): string[] {
  const { usage, help, example, isTool }: CommandRow = COMMANDS[command];
  return [
    `Usage: battleship ${command} ${usage}`,
    ...wrapWords(help, WIDTH),
    "",
    ...optionsOf(command, isTool),
    ...(example ? ["", `Example: battleship ${command} ${example}`] : []),
  ];
}

/** A tool accepts the options that say how a game is shown, but they do nothing there. */
function optionsOf(use: Use, isTool = false): string[] {
  return OPTION_ROWS.flatMap(([name, row]) => {
    const matters = row.for.includes(use) && !(isTool && row.for === EVERY_USE);
    return matters ? describeOption(`${flagOf(name)} ${row.value ?? ""}`, row.help) : [];
  });
}

function describeOption(flag: string, help: string): string[] {
  return sideBySide([[`  ${flag}`], wrapWords(help, WIDTH - FLAG_WIDTH)], [0, FLAG_WIDTH]);
}
