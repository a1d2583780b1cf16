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
  nextInput,
  nextInputOrLeaving,
  refuse,
  type Server,
  tellEach,
} from "./seats";

/**
 * True for any line that has a cell, except a plain shot. Even a badly written fleet is a secret.
 */
export function mayHoldFleet(line: string): boolean {
  return /fleet|\d/i.test(line) && !/^FIRE [a-z]\d\d?$/i.test(line);
}

export async function refereeDuels(server: Server, rules: Rules): Promise<void> {
  for (let game = createGame(rules); ; game = rematch(game)) {
    await awaitFleets(server, game);
    await battle(server, game);
    tellEach(server, (seat) => ({ type: "reveal", ships: game.fleets[otherSeat(seat)] }));
    server.log(`Player ${winnerOf(game)} wins!`);
    if (!(await bothWantMore(server))) return broadcast(server, { type: "done" });
  }
}

async function awaitFleets(server: Server, game: Game): Promise<void> {
  broadcast(server, { type: "place" });
  while (!turnOf(game)) {
    const input = await nextInput(server);
    const { seat, message } = input;
    if (isPlaced(game, seat) || message?.type === "fire") refuse(server, input, "out-of-turn");
    else if (message?.type === "fleet" && isLegalFleet(game.rules, message.ships)) {
      game.fleets[seat].push(...message.ships);
    } else refuse(server, input, "invalid");
  }
  broadcast(server, { type: "begin" });
}

async function battle(server: Server, game: Game): Promise<void> {
  for (let turn = turnOf(game); turn; turn = turnOf(game)) {
    const seat = turn.shooter;
    const defender = boardOf(game, otherSeat(seat));
    const shot = fireShot(game, await awaitTarget(server, defender, seat));
    if (typeof shot === "string") throw new Error(`a checked shot was ${shot}`);
    server.log(describeShot(seat, shot.cell, shot.hit));
    broadcast(server, { type: "shot", seat, ...shot, wreck: defender.ships[shot.sunk ?? -1] });
  }
}

/** The game is over, so leaving now is just a no. */
async function bothWantMore(server: Server): Promise<boolean> {
  const willing = new Set<Seat>();
  while (willing.size < 2) {
    const input = await nextInputOrLeaving(server, { type: "done" });
    if (input.left || input.message?.type === "done") return false;
    if (input.message?.type === "again" && !willing.has(input.seat)) willing.add(input.seat);
    else refuse(server, input, "out-of-turn");
  }
  return true;
}
