// What `battleship/dist/solo.js` gives other programs: the textbook's two helpers, and the game
// on an Io of their own that takes plain lines.
import type { Io, Question } from "../io/io";
import { printBattleShip } from "../printBattleShip";
import type { Cell, Grid, Mark, Rules } from "../rules/board";
import type { View } from "../rules/view";
import { playSolo as play, SOLO, type SoloOptions } from "./solo";

const HIT = 1;
const MISS = -1;

type Numbers = readonly (readonly number[])[];

export interface SoloView {
  kind: "hunting";
  title: string;
  status: string;
  rules: Rules;
  grid: Grid;
  last: Cell | undefined;
  /** The row that was given, while its column is asked for. */
  row?: number;
}

export interface SoloIo {
  write(text: string): void;
  say(line: string): void;
  reject(reason: string): void;
  ask(question: Omit<Question, "view"> & { view?: SoloView }): Promise<string>;
  finish(view: SoloView, ...lines: string[]): void;
}

/** The grid as text. In `player`, 0 is not guessed, 1 a hit and -1 a miss. */
export function printGrid(player: Numbers): string {
  return printBattleShip(player.map((row) => row.map(signOf)));
}

function signOf(guess: number): "X" | "O" | "-" {
  if (guess === HIT) return "X";
  return guess === MISS ? "O" : "-";
}

/** Whether every 1 in `ships` is a hit in `player`. */
export function won(player: Numbers, ships: Numbers): boolean {
  return ships.every((cells, row) =>
    cells.every((ship, column) => ship !== 1 || player[row]?.[column] === HIT),
  );
}

export function playSolo(theirs: SoloIo, options: SoloOptions): Promise<void> {
  const write = (text: string): void => theirs.write(text);
  const nothing = (): void => {};
  const io: Io = {
    interactive: false,
    write,
    recap: write,
    say: (line) => theirs.say(line),
    reject: (reason) => theirs.reject(reason),
    cellsIn: () => [],
    ask: (question) =>
      theirs.ask({ ...question, view: question.view && simplify(question.view()) }),
    finish: (view, ...lines) => view && theirs.finish(simplify(view()), ...lines),
    pause: async () => {},
    wait: nothing,
    ring: nothing,
    hide: nothing,
    close: nothing,
  };
  return play(io, options);
}

function simplify({ title, panels: [panel], target }: View): SoloView {
  const { grid: signs = [], status = [], last } = panel ?? {};
  const grid = signs.map((row) =>
    row.map((sign): Mark => (sign === "X" || sign === "O" ? sign : "-")),
  );
  const row = target?.only ? target.rest.row : undefined;
  return { kind: "hunting", title, status: status.join(), rules: SOLO, grid, last, row };
}
