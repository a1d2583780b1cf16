// The solo game: hunt two hidden ships.
import {
  type Board,
  type Cell,
  createBoard,
  fire,
  type Grid,
  hasShipAt,
  isOnBoard,
  mapCells,
  placeRandomShips,
  placeShip,
  type Rules,
  shipFrom,
} from "./board";
import { parseNumbers } from "./coordinates";
import type { Io, View } from "./io/io";
import type { Options } from "./options";
import { printBattleShip } from "./printBattleShip";
import { createRandom } from "./random";

const SOLO: Rules = { rows: 4, columns: 5, lettered: false, fleet: [{ length: 2 }, { length: 3 }] };
const HIT = 1;
const MISS = -1;

type Numbers = readonly (readonly number[])[];

/** The grid as text. In `player`, 0 is not guessed, 1 a hit and -1 a miss. */
export function printGrid(player: Numbers): string {
  return printBattleShip(toGrid(player));
}

/** Whether every 1 in `ships` is a hit in `player`. */
export function won(player: Numbers, ships: Numbers): boolean {
  return ships.every((cells, row) =>
    cells.every((ship, column) => ship !== 1 || player[row]?.[column] === HIT),
  );
}

export async function playSolo(io: Io, options: Pick<Options, "demo" | "seed">): Promise<void> {
  const board = hideShips(options);
  const ships = mapCells(SOLO, (cell) => Number(hasShipAt(board, cell)));
  const player = mapCells(SOLO, () => 0);

  io.write(printGrid(player));
  while (!won(player, ships)) {
    const cell = await askForGuess(io, viewOf(board, player));
    if (!cell) return io.finish(viewOf(board, player));
    const result = fire(board, cell);
    if (result === "already-fired") {
      io.reject("You already guessed there.");
    } else {
      player[cell.row]?.splice(cell.column, 1, result === "hit" ? HIT : MISS);
      io.say(result === "hit" ? "Hit!" : "Miss");
    }
    io.write(printGrid(player));
  }
  io.finish(viewOf(board, player), "Congratulations! You won!");
}

function hideShips({ demo, seed }: Pick<Options, "demo" | "seed">): Board {
  const board = createBoard(SOLO);
  if (demo) {
    placeShip(board, shipFrom({ row: 1, column: 0 }, "across", 2));
    placeShip(board, shipFrom({ row: 0, column: 3 }, "down", 3));
  } else {
    placeRandomShips(board, createRandom(seed));
  }
  return board;
}

/** A cell on the board, or none if the player quits. */
async function askForGuess(io: Io, view: View & { kind: "hunting" }): Promise<Cell | undefined> {
  async function ask(prompt: string, what: string, row?: number): Promise<number[]> {
    const awaited = `the player to enter a ${what}`;
    return parseNumbers(await io.ask({ prompt, awaited, form: "number", view: { ...view, row } }));
  }

  for (;;) {
    // On a terminal the crosshair answers with a row and a column at once.
    let [row, ...columns] = await ask("Enter row (-1 to quit): ", "row");
    if (row === undefined) {
      io.reject(`The row must be a number from 0 to ${SOLO.rows - 1}, or -1 to quit.`);
      continue;
    }
    if (!isOnBoard(SOLO, { row, column: 0 })) return undefined;
    for (;;) {
      if (columns.length === 0) columns = await ask("Enter column: ", "column", row);
      const cell = { row, column: columns[0] ?? -1 };
      if (columns.length === 1 && isOnBoard(SOLO, cell)) return cell;
      io.reject(`The column must be a number from 0 to ${SOLO.columns - 1}.`);
      columns = [];
    }
  }
}

function toGrid(player: Numbers): Grid {
  return player.map((cells) => cells.map((n) => (n === HIT ? "X" : n === MISS ? "O" : "-")));
}

function viewOf(board: Board, player: Numbers): View & { kind: "hunting" } {
  const hits = player.flat().filter((guess) => guess === HIT).length;
  return {
    kind: "hunting",
    title: "Two hidden ships, of 2 and 3 cells",
    status: `Guesses: ${board.shots.length}, hits: ${hits} of ${board.ships.flat().length}`,
    rules: SOLO,
    grid: toGrid(player),
    last: board.shots.at(-1),
  };
}
