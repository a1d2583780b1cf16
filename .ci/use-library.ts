// Compiled against the installed package alone, as CommonJS and as an ES module.
import {
  CLASSIC,
  createAim,
  createGame,
  createRandom,
  dealShips,
  fireShot,
  type Game,
  type Outcome,
  play,
  printBattleShip,
  won,
} from "battleship";

declare const console: { log(...values: unknown[]): void };

const game: Game = createGame(CLASSIC, { seed: 1 });
dealShips(game, 1);
dealShips(game, 2);
fireShot(game, createAim("expert", CLASSIC, createRandom(1))([]));
play("").then(({ exitCode }: Outcome) => {
  console.log(printBattleShip([["X"]]).trim(), game.shots.length, won([[1]], [[1]]), exitCode);
});
