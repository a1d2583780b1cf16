// The computer as Player 2.
import { type Opponent, SAME_KEYBOARD } from "../match/match";
import { dealShips, randomOf } from "../rules/dealing";
import { addShip, fireShot, type Game, isPlaced, type Level, reportsOf } from "../rules/game";
import { type Aim, createAim } from "./aim";
import { hideShips } from "./hide";

export function createComputer(level: Level, allowsUndo: boolean): Opponent {
  const aims = new WeakMap<Game, Aim>();
  return {
    ...SAME_KEYBOARD,
    seat: 2,
    allowsUndo,
    async placeFleet({ game }) {
      if (isPlaced(game, 2)) return;
      if (level !== "expert") return void dealShips(game, 2);
      const ships = hideShips(game.rules, randomOf(game, "computer fleet"));
      for (const ship of ships) addShip(game, 2, ship);
    },
    async fire({ io, game }) {
      await io.pause();
      // It is told what was announced about its shots and what earlier games revealed, no more.
      const aim =
        aims.get(game) ??
        createAim(level, game.rules, randomOf(game, "computer aim"), game.revealed);
      aims.set(game, aim);
      fireShot(game, aim(reportsOf(game, 2)));
    },
  };
}
