// The library: what `require("battleship")` gives. docs/library.md describes it.
import { playHotSeat } from "./battleship";
import { type Outcome, playText } from "./cli/play";

/** What `battleship ARGS` gives for this standard input. It touches no file and no stream. */
export function play(input: string, args: readonly string[] = []): Promise<Outcome> {
  return playText(playHotSeat, input, args);
}

export type { Outcome } from "./cli/play";
export { type Aim, createAim } from "./computer/aim";
export { hideShips } from "./computer/hide";
export { type Pen, printBattleShip } from "./printBattleShip";
export {
  type Board,
  type Cell,
  CLASSIC,
  checkShip,
  checkShot,
  createBoard,
  type Direction,
  endsOf,
  fire,
  type Grid,
  gridOf,
  HOMEWORK,
  hasShipAt,
  includesCell,
  isLegalFleet,
  isNear,
  isOnBoard,
  isSunk,
  locationBoard,
  type Mark,
  mapCells,
  nextShipLength,
  type PlacementResult,
  placeShip,
  type Report,
  type Rules,
  reportShot,
  type Ship,
  type ShotResult,
  shipFrom,
  shipsAfloat,
  targetHistory,
} from "./rules/board";
export { formatCell, parseCell, parseShip } from "./rules/coordinates";
export { dealShips, MOST_DRAWS, placeRandomShips, randomOf } from "./rules/dealing";
export {
  addShip,
  boardOf,
  createGame,
  fireShot,
  fleetGrid,
  type Game,
  isPlaced,
  LEVELS,
  type Level,
  MOST_REVEALED,
  mayRearrange,
  otherSeat,
  type Player,
  refuseShot,
  rematch,
  reportsOf,
  SEATS,
  type Seat,
  type Shot,
  scoreOf,
  shipsLeft,
  shotsGrid,
  type Turn,
  turnOf,
  undoShips,
  winnerOf,
} from "./rules/game";
export { type HouseRules, makeRules, SEA_BATTLE } from "./rules/houseRules";
export { createRandom, type Purpose, type Random } from "./rules/random";
export { type Panel, type Sign, type Target, type View, viewFor } from "./rules/view";
