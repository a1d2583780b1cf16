// The server's side of the race: two players fire in turn at one board.
import { createBoard, fire } from "../rules/board";
import { placeRandomShips } from "../rules/dealing";
import { createRandom } from "../rules/random";
import { describeShot, RACE } from "./protocol";
import { describeResult, type RaceShot, standingAfter } from "./raceRules";
import { awaitTarget, broadcast, type Server } from "./seats";

export async function refereeRace(server: Server, seed: number | undefined): Promise<void> {
  const { log } = server;
  const board = createBoard(RACE);
  placeRandomShips(board, createRandom(seed));
  const shots: RaceShot[] = [];

  let standing = standingAfter(shots);
  for (; standing.type === "turn"; standing = standingAfter(shots)) {
    const { seat } = standing;
    broadcast(server, standing);
    const cell = await awaitTarget(server, board, seat);
    const hit = fire(board, cell) === "hit";
    shots.push({ seat, cell, hit });
    log(describeShot(seat, cell, hit));
    broadcast(server, { type: "shot", seat, cell, hit });
  }
  broadcast(server, standing);
  for (const line of describeResult(standing)) log(line);
}
