// A two-player game as plain data, its moves, and what follows from them. No I/O.
import {
  type Board,
  type Cell,
  checkShot,
  fire,
  type Grid,
  gridOf,
  isNear,
  type PlacementResult,
  placeShip,
  type Report,
  type Rules,
  reportShot,
  type Ship,
} from "./board";
import { freshSeed, type Purpose } from "./random";

export type Seat = 1 | 2;
export const SEATS: readonly Seat[] = [1, 2];
export const LEVELS = ["easy", "normal", "hard", "expert"] as const;
export type Level = (typeof LEVELS)[number];

export interface Player {
  readonly name?: string;
  readonly computer?: Level;
}

/** With what was announced about it, so that the battle can be followed without the fleets. */
export interface Shot extends Report {
  readonly by: Seat;
}

export interface Game {
  readonly rules: Rules;
  /** The menu may give them names during a game. */
  players: Readonly<Record<Seat, Player>>;
  /** In a player's copy of a network game, an enemy ship has no cells until it is revealed. */
  readonly fleets: Record<Seat, Ship[]>;
  readonly shots: Shot[];
  /** Who fires first. */
  readonly first: Seat;
  /** Games won before this one. */
  readonly score: Readonly<Record<Seat, number>>;
  /** Player 1's fleets in the last few of those games, oldest first. The expert studies them. */
  readonly revealed: readonly (readonly Ship[])[];
  readonly seed: number;
  /** How far each of the seed's sequences has been used. */
  readonly draws: Record<Purpose, number>;
}

export interface Turn {
  readonly shooter: Seat;
  /** This is shot number `shot` of `shots`. */
  readonly shot: number;
  readonly shots: number;
}

type ShotRefusal = "off-board" | "already-fired";

export const MOST_REVEALED = 8;

export function createGame(
  rules: Rules,
  { players = { 1: {}, 2: {} }, seed = freshSeed() }: Partial<Pick<Game, "players" | "seed">> = {},
): Game {
  const draws = { fleet: 0, "computer fleet": 0, "computer aim": 0 };
  const start = { first: 1, score: { 1: 0, 2: 0 }, revealed: [] } as const;
  return { rules, players, fleets: { 1: [], 2: [] }, shots: [], ...start, seed, draws };
}

/** The game after this one: the score goes on, and the other player fires first. */
export function rematch(game: Game): Game {
  return {
    ...createGame(game.rules, game),
    first: otherSeat(game.first),
    score: scoreOf(game),
    revealed: [...game.revealed, game.fleets[1]].slice(-MOST_REVEALED),
    draws: { ...game.draws },
  };
}

export function addShip(game: Game, seat: Seat, ship: Ship): PlacementResult {
  return placeShip(boardOf(game, seat), ship);
}

/** Takes back the last `count` ships, and with them any opening shots of the computer. */
export function undoShips(game: Game, seat: Seat, count = 1): boolean {
  const isCount = count >= 1 && Math.floor(count) === count;
  if (!isCount || game.fleets[seat].length === 0) return false;
  if (!mayRearrange(game, seat) || winnerOf(game)) return false;
  game.fleets[seat].length = Math.max(0, game.fleets[seat].length - count);
  game.shots.length = 0;
  return true;
}

/** Fires for whoever is on turn. */
export function fireShot(game: Game, cell: Cell): Shot | ShotRefusal | "no-battle" {
  const by = turnOf(game)?.shooter;
  if (!by) return "no-battle";
  const board = boardOf(game, otherSeat(by));
  const result = fire(board, cell);
  if (result === "off-board" || result === "already-fired") return result;
  const shot = { by, ...reportShot(board, cell) };
  game.shots.push(shot);
  return shot;
}

/** Why `seat` may not fire at `cell`, if they may not. It tells nothing of the other fleet. */
export function refuseShot(game: Game, seat: Seat, cell: Cell): ShotRefusal | undefined {
  const result = checkShot(boardOf(game, otherSeat(seat)), cell);
  return result === "hit" || result === "miss" ? undefined : result;
}

export function otherSeat(seat: Seat): Seat {
  return seat === 1 ? 2 : 1;
}

export function isPlaced(game: Game, seat: Seat): boolean {
  return game.fleets[seat].length === game.rules.fleet.length;
}

/** A fleet is fixed by the first shot that a person fires. */
export function mayRearrange(game: Game, seat: Seat): boolean {
  return game.shots.every(({ by }) => by !== seat && game.players[by].computer);
}

/** None while a fleet is being placed, and none after the win. */
export function turnOf(game: Game): Turn | undefined {
  if (!isPlaced(game, 1) || !isPlaced(game, 2) || winnerOf(game)) return undefined;
  const last = game.shots.at(-1)?.by;
  if (game.rules.salvo || game.rules.again) return turnOfSeveralShots(game, last ?? game.first);
  return { shooter: last ? otherSeat(last) : game.first, shot: 1, shots: 1 };
}

/** `shooter` fired last, or is to begin. */
function turnOfSeveralShots(game: Game, shooter: Seat): Turn {
  const { rules, shots } = game;
  const shotsFor = (seat: Seat): number => (rules.salvo ? shipsLeft(game, seat) : 1);
  const fired = shots.slice(shots.findLastIndex(({ by }) => by !== shooter) + 1);
  const allowed = shotsFor(shooter) + (rules.again ? fired.filter(({ hit }) => hit).length : 0);
  if (fired.length < allowed) return { shooter, shot: fired.length + 1, shots: allowed };
  return { shooter: otherSeat(shooter), shot: 1, shots: shotsFor(otherSeat(shooter)) };
}

export function winnerOf(game: Game): Seat | undefined {
  const last = game.shots.at(-1);
  if (last?.sunk === undefined) return undefined;
  return shipsLeft(game, otherSeat(last.by)) === 0 ? last.by : undefined;
}

/** With this game, once it is won. */
export function scoreOf(game: Game): Record<Seat, number> {
  const winner = winnerOf(game);
  return winner ? { ...game.score, [winner]: game.score[winner] + 1 } : game.score;
}

/** Which game of its series it is, from 1. */
export function numberOf({ score }: Game): number {
  return score[1] + score[2] + 1;
}

/** A game of its series has been won, this one or an earlier one. */
export function hasScore(game: Game): boolean {
  return numberOf(game) > 1 || winnerOf(game) !== undefined;
}

/** Whether there is anything to save: a ship has been placed, or an earlier game has been won. */
export function isBegun(game: Game): boolean {
  return game.fleets[1].length > 0 || numberOf(game) > 1;
}

/** One game of a series is won, and no ship of the next is placed. */
export function isBetweenGames(game: Game): boolean {
  return winnerOf(game) !== undefined || (numberOf(game) > 1 && game.fleets[1].length === 0);
}

export function shipsLeft(game: Game, seat: Seat): number {
  const sinkings = game.shots.filter(({ by, sunk }) => by !== seat && sunk !== undefined);
  return game.rules.fleet.length - sinkings.length;
}

export function wrecksOf(game: Game, owner: Seat): Ship[] {
  const sunk = reportsOf(game, otherSeat(owner)).map((shot) => shot.sunk);
  return game.fleets[owner].filter((_, index) => sunk.includes(index));
}

/** Where ships may not touch, none can be beside the cells of those that have sunk. */
export function isKnownWater(rules: Rules, wrecks: readonly Cell[], cell: Cell): boolean {
  return rules.apart === true && isNear(wrecks, cell);
}

/** All that `seat` has been told about their own shots. */
export function reportsOf(game: Game, seat: Seat): Shot[] {
  return game.shots.filter(({ by }) => by === seat);
}

/** A player's own ships, and the shots at them. */
export function fleetGrid(game: Game, seat: Seat): Grid {
  return gridOf(game.rules, game.fleets[seat].flat(), reportsOf(game, otherSeat(seat)));
}

/** A player's own hits and misses. */
export function shotsGrid(game: Game, seat: Seat): Grid {
  return gridOf(game.rules, [], reportsOf(game, seat));
}

/** A player's waters. Its ships are the game's own, so placing on it places in the game. */
export function boardOf(game: Game, seat: Seat): Board {
  const shots = reportsOf(game, otherSeat(seat)).map(({ cell }) => cell);
  return { rules: game.rules, ships: game.fleets[seat], shots };
}
