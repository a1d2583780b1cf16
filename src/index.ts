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
export { type Cell, type Direction, type Ship, shipFrom } from "./rules/board";
export { formatCell, parseCell, parseShip } from "./rules/coordinates";

// One board
export { type Board, createBoard, type PlacementResult, placeShip } from "./rules/board";
export { fire, type Report, reportShot, type ShotResult, shipsAfloat } from "./rules/board";

// A game, its moves, and what follows from them
export { createGame, type Game, type Player, rematch } from "./rules/game";
export { otherSeat, SEATS, type Seat } from "./rules/game";
export { addShip, fireShot, reportsOf, type Shot, undoShips } from "./rules/game";
export { scoreOf, shipsLeft, type Turn, turnOf, winnerOf } from "./rules/game";

// Showing
export { type Grid, locationBoard, type Mark, targetHistory } from "./rules/board";
export { fleetGrid, shotsGrid } from "./rules/game";
export { type Panel, type Sign, type Target, type View, viewFor } from "./rules/view";
export { type Pen, printBattleShip } from "./printBattleShip";

// Chance and the computer
export { createRandom, type Random } from "./rules/random";
export { dealShips, placeRandomShips } from "./rules/dealing";
export type { Level } from "./rules/game";
export { type Aim, createAim } from "./computer/aim";
export { hideShips } from "./computer/hide";

// The solo game's homework
export { printGrid, won } from "./solo/library";
