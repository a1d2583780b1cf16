// Classic fleets as people place them. Each habit is a function from a Random to a fleet.
import { createRequire } from "node:module";

const { CLASSIC, createBoard, placeShip, shipFrom } = createRequire(import.meta.url)("..");

const cells = (suits) => (ship) => ship.every(suits);
const depth = ({ row, column }) => Math.min(row, column, 9 - row, 9 - column);
const alongEdge = cells((cell) => depth(cell) === 0);
const inCorner = (ship) => ship.some(({ row, column }) => row % 9 === 0 && column % 9 === 0);
const touch = (a, b) => Math.abs(a.row - b.row) < 2 && Math.abs(a.column - b.column) < 2;
const isAcross = (ship) => ship[0].row === ship[1].row;
/** How far a cell is from the top, the right, the bottom and the left. */
const fromSide = ({ row, column }, side) => [row, 9 - column, 9 - row, column][side % 4];

/** Every legal fleet whose ships all `suit` is as likely as any other. `side` is 0 to 3. */
function where(suits, { apart = false } = {}) {
  return (random, side = random(4)) => {
    const board = createBoard({ ...CLASSIC, apart });
    while (board.ships.length < CLASSIC.fleet.length) {
      const { length } = CLASSIC.fleet[board.ships.length];
      const start = { row: random(10), column: random(10) };
      const ship = shipFrom(start, random(2) ? "across" : "down", length);
      const result = suits(ship, side, random) && placeShip(board, ship);
      if (result === "overlap" || result === "touching") board.ships.length = 0;
    }
    return board.ships;
  };
}

/** Each ship touches one that was placed before it. */
function huddled(random) {
  const board = createBoard(CLASSIC);
  while (board.ships.length < CLASSIC.fleet.length) {
    const { length } = CLASSIC.fleet[board.ships.length];
    const start = { row: random(10), column: random(10) };
    const ship = shipFrom(start, random(2) ? "across" : "down", length);
    const placed = board.ships.flat();
    const touchesOne = ship.some((cell) => placed.some((other) => touch(cell, other)));
    if (placed.length === 0 || touchesOne) placeShip(board, ship);
  }
  return board.ships;
}

/**
 * The top left quarter of the board. A fleet whose chance goes by the product of its cells' weights
 * matches where people put their ships in 56,837 games, as cliambrown/battleship-data counts them.
 */
const WEIGHTS = [
  [1.96, 1.22, 1.06, 0.99, 1.07],
  [1.22, 1.08, 1.01, 1.01, 0.94],
  [1.06, 1.01, 0.96, 0.91, 0.88],
  [0.99, 1.01, 0.91, 0.89, 0.86],
  [1.07, 0.94, 0.88, 0.86, 0.89],
];
/** No ship weighs as much. */
const MOST_WEIGHT = 3;

function byWeight(ship, _side, random) {
  const mirrored = (n) => Math.min(n, 9 - n);
  const weights = ship.map(({ row, column }) => WEIGHTS[mirrored(row)]?.[mirrored(column)] ?? 0);
  return random(2 ** 30) / 2 ** 30 < weights.reduce((a, b) => a * b) / MOST_WEIGHT;
}

const inRows = (rowOf, columnOf) => () =>
  CLASSIC.fleet.map(({ length }, n) =>
    shipFrom({ row: rowOf(n), column: columnOf(n) }, "across", length),
  );

export const HABITS = {
  Uniform: where(() => true),
  "Where people put their ships": where(byWeight),
  "Every ship along an edge": where(alongEdge),
  "All in one 5x5 corner": where((ship, side) =>
    ship.every((cell) => fromSide(cell, side) < 5 && fromSide(cell, side + 1) < 5),
  ),
  "Stacked: A1 to E1, all across": inRows(
    (n) => n,
    () => 0,
  ),
  "All within three of one side": where((ship, side) =>
    ship.every((cell) => fromSide(cell, side) < 3),
  ),
  "Apart, the three smallest along an edge": where((ship) => ship.length > 3 || alongEdge(ship), {
    apart: true,
  }),
  "No two touch": where(() => true, { apart: true }),
  "None on an edge": where(cells((cell) => depth(cell) > 0)),
  "All lying one way": where((ship, side) => isAcross(ship) === side < 2),
  "Each touching an edge": where((ship) => ship.some((cell) => depth(cell) === 0)),
  "All one step from an edge": where(cells((cell) => depth(cell) === 1)),
  "Huddled together": huddled,
  "Only the Destroyer along an edge": where((ship) => ship.length > 2 || alongEdge(ship)),
  "The Destroyer in a corner": where((ship) => ship.length > 2 || inCorner(ship)),
  "All but the Carrier in the corners": where((ship) => ship.length === 5 || inCorner(ship)),
  "The two largest along an edge, the rest not": where(
    (ship) => ship.length > 3 === alongEdge(ship),
  ),
  "Steps: A1, C2, E3, G4, I5, all across": inRows(
    (n) => 2 * n,
    (n) => n,
  ),
};
