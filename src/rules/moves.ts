// An answer becomes a move, or is refused with its reason. A refused move changes nothing.
import {
  type Cell,
  includesCell,
  isSameCell,
  nextShipLength,
  refuseShip,
  type ShipRefusal,
} from "./board";
import { normalizeLine, readShip } from "./coordinates";
import {
  boardOf,
  type Game,
  isKnownWater,
  isPlaced,
  otherSeat,
  refuseShot,
  reportsOf,
  type Seat,
  type Shot,
  type Turn,
  undoShips,
  wrecksOf,
} from "./game";

export type Refusal =
  | ShipRefusal
  | { readonly reason: "unreadable" | "nothing-to-undo" | "no-room" }
  | { readonly reason: "too-many"; readonly cells: number; readonly shots: number }
  | { readonly reason: "twice" | "known-water"; readonly cell: Cell }
  | { readonly reason: "already-fired"; readonly shot: Shot };

/** Places the next ship where `answer` says, or does its `undo` or `random`. */
export async function placeAnswer(
  game: Game,
  seat: Seat,
  answer: string,
): Promise<Refusal | undefined> {
  const board = boardOf(game, seat);
  const ship = readShip(game.rules, answer, nextShipLength(board));
  if (ship === "diagonal") return { reason: "not-a-line" };
  if (!ship) return rearrange(game, seat, answer);
  const refusal = refuseShip(board, ship);
  if (!refusal) board.ships.push(ship);
  return refusal;
}

/** Does `undo` or `random`. On a whole fleet, `random` deals it again. */
export async function rearrange(
  game: Game,
  seat: Seat,
  answer: string,
): Promise<Refusal | undefined> {
  const word = normalizeLine(answer);
  if (word === "undo") return undoShips(game, seat) ? undefined : { reason: "nothing-to-undo" };
  if (word !== "random") return { reason: "unreadable" };
  const { dealShips } = await import("./dealing");
  if (isPlaced(game, seat)) undoShips(game, seat, game.rules.fleet.length);
  return dealShips(game, seat) ? undefined : { reason: "no-room" };
}

/** Why these cells cannot all be fired at in this turn. It tells nothing of the other fleet. */
export function refuseShots(game: Game, turn: Turn, cells: readonly Cell[]): Refusal | undefined {
  const shots = game.rules.salvo ? turn.shots - turn.shot + 1 : 1;
  if (cells.length === 0) return { reason: "unreadable" };
  if (cells.length > shots) return { reason: "too-many", cells: cells.length, shots };
  for (const [index, cell] of cells.entries()) {
    const reason = refuseShot(game, turn.shooter, cell);
    if (reason === "off-board") return { reason, isPartlyOn: false };
    if (includesCell(cells.slice(0, index), cell)) return { reason: "twice", cell };
    const shot = reason && reportsOf(game, turn.shooter).find((old) => isSameCell(old.cell, cell));
    if (shot) return { reason, shot };
  }
  return undefined;
}

/** The live screen marks the cells that can hold no ship, so there a shot at one is a mistake. */
export function refuseKnownWater(
  game: Game,
  seat: Seat,
  cells: readonly Cell[],
): Refusal | undefined {
  const wrecks = wrecksOf(game, otherSeat(seat)).flat();
  const cell = cells.find((each) => isKnownWater(game.rules, wrecks, each));
  return cell && { reason: "known-water", cell };
}
