// The library: what `require("battleship")` gives. docs/library.md describes it.

export { type Outcome, play } from "./cli/play";
export { type Aim, createAim } from "./computer/aim";
export { hideShips } from "./computer/hide";
export { type Pen, printBattleShip } from "./printBattleShip";
export * from "./rules/board";
export { formatCell, parseCell, parseShip } from "./rules/coordinates";
export * from "./rules/game";
export { type HouseRules, makeRules, SEA_BATTLE } from "./rules/houseRules";
export { createRandom, type Purpose, type Random } from "./rules/random";
export { type Panel, type Sign, type Target, type View, viewFor } from "./rules/view";
