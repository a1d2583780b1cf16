// What the two-player loop plays with.
import type { Io } from "../io/io";
import type { Cell } from "../rules/board";
import { fireShot, type Game, SEATS, type Seat } from "../rules/game";

export interface Match {
  readonly io: Io;
  readonly opponent: Opponent;
  /** A rematch replaces it. */
  game: Game;
  /** It opens with the welcome. A saved game and a network game do not. */
  readonly isNew: boolean;
  readonly missNamesDefender?: boolean;
}

/** The other side: a person at this keyboard, the computer, or someone across the network. */
export interface Opponent {
  /** The seat whose moves it makes. None if they are typed at this keyboard. */
  readonly seat: Seat | undefined;
  /** A fleet may still be changed at the first shot's prompt. */
  readonly allowsUndo: boolean;
  /** Places its fleet, unless that is whole. */
  placeFleet(match: Match): Promise<void>;
  /** Adds its next shot to the game. */
  fire(match: Match): Promise<void>;
  /** Adds a shot from this keyboard to the game. Its result may have to come from elsewhere. */
  takeShot(match: Match, cell: Cell): Promise<void>;
  /** Settles the rematch, given this keyboard's answer. */
  agreesToRematch(match: Match, wanted: boolean): Promise<boolean>;
}

/** The loop of battleship.ts, which hands it to whatever starts a game. */
export type Loop = (match: Match) => Promise<void>;

/** The loop asks both players for their moves, so this opponent makes none. */
export const SAME_KEYBOARD: Opponent = {
  seat: undefined,
  allowsUndo: false,
  async placeFleet() {},
  async fire() {},
  takeShot: async ({ game }, cell) => void fireShot(game, cell),
  agreesToRematch: async (_, wanted) => wanted,
};

export function seatsAtKeyboard({ opponent }: Match): Seat[] {
  return SEATS.filter((seat) => seat !== opponent.seat);
}

export function isHotSeat({ opponent }: Match): boolean {
  return opponent.seat === undefined;
}

/** The live screen keeps a fleet in view until its owner says so. A transcript just goes on. */
export function needsHandOver(match: Match): boolean {
  return match.io.interactive && isHotSeat(match);
}
