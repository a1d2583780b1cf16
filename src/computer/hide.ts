// Where the expert hides: in the best of a few random fleets, so that it stays hard to guess.
import { createBoard, isNear, type Rules, type Ship } from "../rules/board";
import { placeRandomShips } from "../rules/dealing";
import type { Random } from "../rules/random";

const MOST_FLEETS = 24;
/** A crowded board is slow to deal, and leaves little to choose. */
const MOST_RANDOM_NUMBERS = 20_000;

export function hideShips(rules: Rules, random: Random): Ship[] {
  const fleets: Ship[][] = [];
  let draws = 0;
  const counted: Random = (bound) => {
    draws++;
    return random(bound);
  };
  while (fleets.length < MOST_FLEETS && draws < MOST_RANDOM_NUMBERS) {
    const board = createBoard(rules);
    placeRandomShips(board, counted);
    fleets.push(board.ships);
  }
  return fleets.toSorted((a, b) => exposure(rules, a) - exposure(rules, b))[0] ?? [];
}

/**
 * How easy a fleet is to find. The smallest ship takes longest. Players search an edge last, and
 * rarely fire beside a sunk ship. But if more ships touch, following one hit finds the next ship.
 * The weights are tuned.
 */
function exposure({ rows, columns }: Rules, fleet: readonly Ship[]): number {
  const [smallest = []] = fleet.toSorted((a, b) => a.length - b.length);
  const isOnEdge = smallest.every(
    ({ row, column }) => row % (rows - 1) === 0 || column % (columns - 1) === 0,
  );
  const neighboursOf = (ship: Ship): Ship[] =>
    fleet.filter((other) => other !== ship && ship.some((cell) => isNear(other, cell)));
  const isAlone = neighboursOf(smallest).length === 0;
  return (isOnEdge ? 0 : 16) + (isAlone ? 8 : 0) + fleet.flatMap(neighboursOf).length;
}
