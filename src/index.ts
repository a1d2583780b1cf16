// The library: what `require("battleship")` gives. docs/library.md describes it.
// biome-ignore-all assist/source/organizeImports: the names are grouped by what they are for.
import { playHotSeat } from "./battleship";
import { type Outcome, playText } from "./cli/play";

/** What `battleship ARGS` gives for this standard input. It touches no file and no stream. */
export function play(input: string, args: readonly string[] = []): Promise<Outcome> {
  return playText(playHotSeat, input, args);
}
export type { Outcome };

// Rules, cells and ships
export { CLASSIC, HOMEWORK, type Rules } from "./rules/board";
export { type HouseRules, makeRules, SEA_BATTLE } from "./rules/houseRules";
export { type Cell, includesCell, isNear, isOnBoard, mapCells } from "./rules/board";
export { type Direction, type Ship, endsOf, isLegalFleet, shipFrom } from "./rules/board";
export { formatCell, parseCell, parseShip } from "./rules/coordinates";

// One board
export { type Board, createBoard, hasShipAt, isSunk, shipsAfloat } from "./rules/board";
export { type PlacementResult, checkShip, nextShipLength, placeShip } from "./rules/board";
export { type Report, type ShotResult, checkShot, fire, reportShot } from "./rules/board";

// A game, its moves, and what follows from them
export { type Game, type Player, createGame, MOST_REVEALED, rematch } from "./rules/game";
export { type Seat, otherSeat, SEATS } from "./rules/game";
export { addShip, boardOf, isPlaced, mayRearrange, undoShips } from "./rules/game";
export { type Shot, fireShot, refuseShot, reportsOf } from "./rules/game";
export { type Turn, scoreOf, shipsLeft, turnOf, winnerOf } from "./rules/game";

// Showing
export { type Grid, type Mark, gridOf, locationBoard, targetHistory } from "./rules/board";
export { fleetGrid, shotsGrid } from "./rules/game";
export { type Panel, type Sign, type Target, type View, viewFor } from "./rules/view";
export { type Pen, printBattleShip } from "./printBattleShip";

// Chance and the computer
export { createRandom, type Purpose, type Random } from "./rules/random";
export { dealShips, MOST_DRAWS, placeRandomShips, randomOf } from "./rules/dealing";
export { type Level, LEVELS } from "./rules/game";
export { type Aim, createAim } from "./computer/aim";
export { hideShips } from "./computer/hide";
