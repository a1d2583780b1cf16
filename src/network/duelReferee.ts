// The server's side of the duel: it keeps the one whole Game, and tells each player their part.
import { isLegalFleet, type Rules } from "../rules/board";
import {
  boardOf,
  createGame,
  fireShot,
  type Game,
  isPlaced,
  otherSeat,
  rematch,
  type Seat,
  turnOf,
  winnerOf,
} from "../rules/game";
import { describeShot } from "./protocol";
import {
  awaitTarget,
  broadcast,
  nextMove,
  nextMoveOrLeaving,
  refuse,
  type Table,
  tellEach,
} from "./seats";

/** Any line with a cell in it but a plain shot: a fleet is secret however badly it is written. */
export function mayHoldFleet(line: string): boolean {
  return /fleet|\d/i.test(line) && !/^FIRE [a-z]\d\d?$/i.test(line);
}

export async function refereeDuels(table: Table, rules: Rules): Promise<void> {
  for (let game = createGame(rules); ; game = rematch(game)) {
    await awaitFleets(table, game);
    await battle(table, game);
    tellEach(table, (seat) => ({ type: "reveal", ships: game.fleets[otherSeat(seat)] }));
    table.log(`Player ${winnerOf(game)} wins!`);
    if (!(await bothWantMore(table))) return broadcast(table, { type: "done" });
  }
}

async function awaitFleets(table: Table, game: Game): Promise<void> {
  broadcast(table, { type: "place" });
  while (!turnOf(game)) {
    const move = await nextMove(table);
    const { seat, message } = move;
    if (isPlaced(game, seat) || message?.type === "fire") refuse(table, move, "out-of-turn");
    else if (message?.type === "fleet" && isLegalFleet(game.rules, message.ships)) {
      game.fleets[seat].push(...message.ships);
    } else refuse(table, move, "invalid");
  }
  broadcast(table, { type: "begin" });
}

async function battle(table: Table, game: Game): Promise<void> {
  for (let turn = turnOf(game); turn; turn = turnOf(game)) {
    const seat = turn.shooter;
    const defender = boardOf(game, otherSeat(seat));
    const shot = fireShot(game, await awaitTarget(table, defender, seat));
    if (typeof shot === "string") throw new Error(`a checked shot was ${shot}`);
    table.log(describeShot(seat, shot.cell, shot.hit));
    broadcast(table, { type: "shot", seat, ...shot, wreck: defender.ships[shot.sunk ?? -1] });
  }
}

/** The game is over, so leaving now is just a no. */
async function bothWantMore(table: Table): Promise<boolean> {
  const willing = new Set<Seat>();
  while (willing.size < 2) {
    const move = await nextMoveOrLeaving(table);
    if (move.left || move.message?.type === "done") return false;
    if (move.message?.type === "again" && !willing.has(move.seat)) willing.add(move.seat);
    else refuse(table, move, "out-of-turn");
  }
  return true;
}
