// Arbitrary rules and games, for properties.
import fc from "fast-check";
import { mapCells } from "../../src/rules/board";
import { dealShips } from "../../src/rules/dealing";
import { createGame, fireShot, refuseShot, turnOf } from "../../src/rules/game";
import { makeRules } from "../../src/rules/houseRules";

const switches = { salvo: fc.boolean(), again: fc.boolean(), apart: fc.boolean() };
const fleet = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 10 });

/** Any that the command line allows. */
export const anyRules = fc
  .oneof(
    fc.record({ ...switches, classic: fc.boolean() }),
    fc.record({ ...switches, size: fc.integer({ min: 5, max: 15 }), fleet }),
  )
  .map(makeRules)
  .filter((rules) => typeof rules !== "string");

export function dealtGame(rules, seed, players = undefined) {
  const game = createGame(rules, { seed, players });
  dealShips(game, 1);
  dealShips(game, 2);
  return game;
}

/** Fires for whoever is on turn. None if the battle is over. */
export function fireAtRandom(game, random) {
  const turn = turnOf(game);
  const cells = mapCells(game.rules, (cell) => cell).flat();
  while (turn) {
    const cell = cells[random(cells.length)];
    if (!refuseShot(game, turn.shooter, cell)) return fireShot(game, cell);
  }
}
