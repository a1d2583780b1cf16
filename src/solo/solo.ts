// The solo game: hunt two hidden ships.
import type { Io } from "../io/io";
import { wantsToPlayAgain } from "../match/playAgain";
import { printBattleShip } from "../printBattleShip";
import {
  type Board,
  type Cell,
  createBoard,
  fire,
  hasShipAt,
  includesCell,
  isOnBoard,
  locationBoard,
  placeShip,
  type Rules,
  shipFrom,
  shipsAfloat,
  targetHistory,
} from "../rules/board";
import { formatCell, parseCell, parseNumbers } from "../rules/coordinates";
import { placeRandomShips } from "../rules/dealing";
import { createRandom } from "../rules/random";
import type { View } from "../rules/view";

export const SOLO: Rules = {
  rows: 4,
  columns: 5,
  lettered: false,
  fleet: [{ length: 2 }, { length: 3 }],
};
const EDGES = `rows are 0 to ${SOLO.rows - 1}, columns 0 to ${SOLO.columns - 1}`;
const OFF_THE_EDGE = `off the edge; ${EDGES}`;
const NOT_ON_BOARD = "That cell is not on the board.";
const BAD_ROW = `The row must be a number from 0 to ${SOLO.rows - 1}, or -1 to quit.`;
const BAD_COLUMN = `The column must be a number from 0 to ${SOLO.columns - 1}.`;
const GOAL = "Hit all five cells, in as few guesses as you can.";

export const SOLO_HELP = [
  `Two ships, of 2 and 3 cells, are hidden here. ${GOAL}`,
  `Give a row and then a column, or both at once, like 2 3: ${EDGES}. A row alone that is off the board ends the game.`,
];

interface SoloOptions {
  demo?: boolean;
  seed?: number;
}

export async function playSolo(io: Io, { demo, seed }: SoloOptions): Promise<void> {
  const random = createRandom(seed);
  for (let round = 1; ; round++) {
    const board = createBoard(SOLO);
    if (demo && round === 1) {
      placeShip(board, shipFrom({ row: 1, column: 0 }, "across", 2));
      placeShip(board, shipFrom({ row: 0, column: 3 }, "down", 3));
    }
    placeRandomShips(board, random);
    const ending = (): View => viewOf(board, { over: true });
    if (!(await hunt(io, board)) || !(await wantsToPlayAgain(io, ending))) return;
  }
}

/** False if the player quits. */
async function hunt(io: Io, board: Board): Promise<boolean> {
  io.write(printBattleShip(targetHistory(board)));
  while (shipsAfloat(board) > 0) {
    const cell = await askForGuess(io, board);
    if (!cell) {
      if (io.interactive) io.say(`A row outside 0 to ${SOLO.rows - 1} quits. Here are the ships.`);
      io.finish(() => viewOf(board, { over: true }));
      return false;
    }
    const result = fire(board, cell);
    const tone = hasShipAt(board, cell) ? "hit" : "miss";
    if (result === "already-fired") io.reject("You already guessed there.", `it was a ${tone}`);
    else io.say(tone === "hit" ? "Hit!" : "Miss", tone, formatCell(SOLO, cell));
    io.recap(printBattleShip(targetHistory(board)));
  }
  io.finish(() => viewOf(board, { over: true }), "Congratulations! You won!");
  return true;
}

/** A cell on the board, or none if the player quits. */
async function askForGuess(io: Io, board: Board): Promise<Cell | undefined> {
  /** The row that has been given, while its column is asked for. */
  let row: number | undefined;
  for (;;) {
    const answer = await askForNumber(io, board, row);
    const numbers = parseNumbers(answer);
    const number = numbers.length === 1 ? numbers[0] : undefined;
    // Only the live screen can give a whole cell in one answer.
    const cell = parseCell(SOLO, answer);
    if (cell) {
      if (isOnBoard(SOLO, cell)) return cell;
      io.reject(NOT_ON_BOARD, OFF_THE_EDGE);
    } else if (row === undefined) {
      if (number === undefined) io.reject(BAD_ROW, "write a row, or a cell like 2 3");
      else if (isOnBoard(SOLO, { row: number, column: 0 })) row = number;
      // On the screen a longer number is a mistyped cell, as `113` is for `13`.
      else if (io.interactive && Math.abs(number) > 9) io.reject(NOT_ON_BOARD, OFF_THE_EDGE);
      else return undefined;
    } else if (answer === "") {
      // This is the live screen's answer for Esc.
      row = undefined;
    } else {
      if (number === undefined) io.reject(BAD_COLUMN, "write a column, or a cell like 2 3");
      else if (isOnBoard(SOLO, { row, column: number })) return { row, column: number };
      else io.reject(BAD_COLUMN, OFF_THE_EDGE);
    }
  }
}

/** Asks for the row, or for the column if the `row` is known. */
function askForNumber(io: Io, board: Board, row?: number): Promise<string> {
  return io.ask({
    prompt: row === undefined ? "Enter row (-1 to quit): " : "Enter column: ",
    awaited: `the player to enter a ${row === undefined ? "row" : "column"}`,
    form: "number",
    view: () => viewOf(board, { row }),
  });
}

/** With a `row`, a lone number is a column. The ships are shown once it is `over`. */
function viewOf(board: Board, { row, over }: { row?: number; over?: boolean }): View {
  const { shots, ships } = board;
  const hits = shots.filter((cell) => hasShipAt(board, cell)).length;
  const status = [`Guesses: ${shots.length}, hits: ${hits} of ${ships.flat().length}`];
  const last = shots.at(-1);
  const grid = over ? locationBoard(board) : targetHistory(board);
  // A hit is on no ship in particular until that ship has sunk, or the round is over.
  const isHit = (cell: Cell): boolean => includesCell(shots, cell);
  const fleet = ships.map((ship) => ({
    hits: ship.map((cell) => (over ? isHit(cell) : ship.every(isHit))),
  }));
  const rest = { row: row ?? last?.row ?? 0, column: last?.column ?? 0 };
  return {
    title: "Two hidden ships, of 2 and 3 cells",
    seat: 1,
    banner: shipsAfloat(board) === 0 ? "You win!" : undefined,
    goal: over ? undefined : GOAL,
    panels: [{ label: "", grid, status, last, active: true, ships: over ? ships : [], fleet }],
    legend: [
      ["X", "hit"],
      ["O", "miss"],
    ],
    target: over ? undefined : { rest, only: row === undefined ? undefined : "column" },
  };
}
