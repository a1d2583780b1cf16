// The server's side of the race: two players fire in turn at one board.
import { createBoard, fire, shipsAfloat, targetHistory } from "../rules/board";
import { placeRandomShips } from "../rules/dealing";
import { otherSeat, type Seat } from "../rules/game";
import { createRandom } from "../rules/random";
import { describeScores, describeShot, RACE } from "./protocol";
import { awaitTarget, broadcast, type Server } from "./seats";

export async function refereeRace(server: Server, seed: number | undefined): Promise<void> {
  const { log } = server;
  const board = createBoard(RACE);
  placeRandomShips(board, createRandom(seed));
  const scores: [number, number] = [0, 0];

  for (let seat: Seat = 1; shipsAfloat(board) > 0; seat = otherSeat(seat)) {
    broadcast(server, { type: "turn", seat, scores, grid: targetHistory(board) });
    const cell = await awaitTarget(server, board, seat);
    const hit = fire(board, cell) === "hit";
    if (hit) scores[seat === 1 ? 0 : 1]++;
    log(describeShot(seat, cell, hit));
    broadcast(server, { type: "shot", seat, cell, hit });
  }
  // Seven points cannot be split evenly.
  const winner = scores[0] > scores[1] ? 1 : 2;
  broadcast(server, { type: "over", seat: winner, scores, grid: targetHistory(board) });
  log(`Final score: ${describeScores(scores)}`);
  log(`Player ${winner} wins!`);
}
