// The computer as Player 2.
import { type Opponent, viewOf } from "../battleship";
import { dealShips, randomOf } from "../rules/dealing";
import { addShip, fireShot, type Game, type Level, reportsOf } from "../rules/game";
import { type Aim, createAim } from "./aim";
import { hideShips } from "./hide";

export function createComputer(level: Level): Opponent {
  const aims = new WeakMap<Game, Aim>();
  return {
    seat: 2,
    async hideFleet({ game }) {
      if (level !== "expert") return void dealShips(game, 2);
      for (const ship of hideShips(game.rules, randomOf(game, "computer fleet")))
        addShip(game, 2, ship);
    },
    async fire(match) {
      const { io, game } = match;
      await io.pause(() => viewOf(match, 1));
      // It is told what was announced about its shots and what earlier games revealed, no more.
      const aim =
        aims.get(game) ??
        createAim(level, game.rules, randomOf(game, "computer aim"), game.revealed);
      aims.set(game, aim);
      fireShot(game, aim(reportsOf(game, 2)));
    },
  };
}
