// Fleets at random.
import { type Board, nextShipLength, placeShip, shipFrom } from "./board";
import { boardOf, type Game, type Seat } from "./game";
import { packShips } from "./packing";
import { createRandom, type Purpose, type Random } from "./random";

/** A classic fleet takes about fifteen tries. After this many, we pack the ships by searching. */
const MOST_RANDOM_SHIPS = 10_000;

/** Completes a fleet at random. False if the ships already placed leave no room. */
export function dealShips(game: Game, seat: Seat): boolean {
  const purpose = game.players[seat].computer ? "computer fleet" : "fleet";
  return placeRandomShips(boardOf(game, seat), randomOf(game, purpose));
}

/**
 * Completes the fleet, each legal way as likely as any other unless the board is crowded.
 * False, with the board as it was, if the ships on it leave no room.
 */
export function placeRandomShips(board: Board, random: Random): boolean {
  const { rows, columns, fleet } = board.rules;
  const kept = board.ships.length;
  for (let drawn = 0; board.ships.length < fleet.length; drawn++) {
    if (drawn === MOST_RANDOM_SHIPS) {
      board.ships.length = kept;
      for (const ship of packShips(board, random) ?? []) placeShip(board, ship);
      break;
    }
    const start = { row: random(rows), column: random(columns) };
    const ship = shipFrom(start, random(2) === 0 ? "across" : "down", nextShipLength(board));
    const result = placeShip(board, ship);
    // We start the whole fleet again. Retrying only this ship would make some fleets likelier.
    if (result === "overlap" || result === "touching") board.ships.length = kept;
  }
  return board.ships.length === fleet.length;
}

/**
 * A sequence starts again after this many numbers, so that a saved game finds its place quickly.
 */
export const MOST_DRAWS = 2 ** 24;

/** One of the seed's sequences, from where the game last left it. */
export function randomOf({ seed, draws }: Game, purpose: Purpose): Random {
  const random = createRandom(seed, purpose);
  for (let drawn = 0; drawn < draws[purpose]; drawn++) random(1);
  return (bound) => {
    draws[purpose] = (draws[purpose] + 1) % MOST_DRAWS;
    return random(bound);
  };
}
