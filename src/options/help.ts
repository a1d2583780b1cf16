// What `battleship --help` prints.
import { sideBySide, wrapWords } from "../terminal/device/text";
import { COMMANDS, EVERY_USE, flagOf, OPTION_ROWS } from "./table";

const WIDTH = 79;
const FLAG_WIDTH = 25;

const ABOUT = `Each player hides five one-cell ships on a 5x5 board, then they fire in turn.
A cell is its row and column, 0 to 4: "2 3". While placing, "undo" takes back
the last ship and "random" places the rest. In a game, type "help".`;

const END = `  -h, --help             show this help
  --version              show the version

Examples:
  battleship --classic --computer expert
  battleship < game.in > game.out
  battleship grade --class submissions --out marks
  battleship check -- java Battleship
  battleship serve --classic --play --host 0.0.0.0
  battleship join 192.168.1.20

Exit codes: 0 done, 1 the game could not be finished or a check failed,
2 bad command line or cannot grade, 129 hung up, 130 Ctrl-C, 141 the reader
closed, 143 terminated.
`;

export function formatHelp(): string {
  const commands = Object.entries(COMMANDS).map(
    ([name, { usage, help }]) => `       battleship ${`${name} ${usage}`.padEnd(20)}${help}`,
  );
  const options = OPTION_ROWS.flatMap(([name, row], index) => {
    const before = OPTION_ROWS[index - 1]?.[1];
    const isFirstOfGroup = String(row.for) !== String(before?.for);
    const heading = `For ${row.for === EVERY_USE ? "every game" : row.for.join(", ")}:`;
    const flag = `  ${flagOf(name)} ${row.value ?? ""}`;
    const lines = sideBySide([[flag], wrapWords(row.help, WIDTH - FLAG_WIDTH)], [0, FLAG_WIDTH]);
    return isFirstOfGroup ? ["", heading, ...lines] : lines;
  });
  const usage = "Usage: battleship [OPTIONS]           two players at one keyboard";
  return [usage, ...commands, "", ABOUT, ...options, END].join("\n");
}
