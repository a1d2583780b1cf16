// Where the expert hides: in the best of a few random fleets, so that it stays hard to guess.
import { createBoard, isNear, placeRandomShips, type Rules, type Ship } from "../board";
import type { Random } from "../random";
import { sumOf } from "./odds";

const FLEETS_TRIED = Number(process.env.TRIED ?? 8);

export function hideShips(rules: Rules, random: Random): Ship[] {
  const fleets = Array.from({ length: FLEETS_TRIED }, () => {
    const board = createBoard(rules);
    placeRandomShips(board, random);
    return board.ships;
  });
  return fleets.reduce((best, fleet) =>
    exposure(rules, fleet) < exposure(rules, best) ? fleet : best,
  );
}

/** Hunters search the middle first, and the smallest ship takes longest to find. */
function exposure({ rows, columns }: Rules, fleet: readonly Ship[]): number {
  return sumOf(fleet, (ship) => {
    const depth = sumOf(ship, ({ row, column }) =>
      Math.min(row, column, rows - 1 - row, columns - 1 - column),
    );
    const touches = fleet.some(
      (other) => other !== ship && ship.some((cell) => isNear(other, cell)),
    );
    return (
      (depth / ship.length + (touches ? Number(process.env.HTOUCH ?? 0) : 0)) /
      ship.length ** Number(process.env.POW ?? 2)
    );
  });
}
