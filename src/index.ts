// The library: what `require("battleship")` gives. docs/library.md describes it.
export * from "./board";
export { type Aim, createAim } from "./computer/aim";
export { hideShips } from "./computer/hide";
export { formatCell, parseCell, parseShip } from "./coordinates";
export * from "./game";
export { type HouseRules, makeRules, SEA_BATTLE } from "./houseRules";
export { type Outcome, play } from "./play";
export { type Pen, printBattleShip } from "./printBattleShip";
export { createRandom, type Purpose, type Random } from "./random";
export { type Panel, type Sign, type Target, type View, viewFor } from "./view";
