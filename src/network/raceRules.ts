// What follows from the shots of a race. The server sends this, and a client checks it.
import { type Cell, gridOf } from "../rules/board";
import type { Seat } from "../rules/game";
import { describeScores, RACE, type ServerMessage } from "./protocol";

export interface RaceShot {
  readonly seat: Seat;
  readonly cell: Cell;
  readonly hit: boolean;
}

type Standing = ServerMessage & { type: "turn" | "over" };

export function standingAfter(shots: readonly RaceShot[]): Standing {
  const pointsOf = (seat: Seat): number => shots.filter((s) => s.seat === seat && s.hit).length;
  const scores = [pointsOf(1), pointsOf(2)] as const;
  const grid = gridOf(RACE, [], shots);
  // Seven points cannot be split evenly.
  const leader = scores[0] > scores[1] ? 1 : 2;
  const isOver = scores[0] + scores[1] === RACE.fleet.length;
  if (isOver) return { type: "over", seat: leader, scores, grid };
  return { type: "turn", seat: shots.length % 2 === 0 ? 1 : 2, scores, grid };
}

export function describeResult({ scores, seat }: Standing): string[] {
  return [`Final score: ${describeScores(scores)}`, `Player ${seat} wins!`];
}
