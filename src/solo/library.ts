// The two helpers that the solo game's homework asks for by name. Only the library uses them.
import { printBattleShip } from "../printBattleShip";

const HIT = 1;
const MISS = -1;

type Numbers = readonly (readonly number[])[];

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
