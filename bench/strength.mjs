// How many shots each computer level needs for a classic fleet. The games are shared among workers.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import * as board from "../dist/board.js";
import { createAim } from "../dist/computer.js";
import { createRandom } from "../dist/random.js";

export async function reportStrength({ games, firstSeed }) {
  const lastSeed = firstSeed + games - 1;
  console.log(`\nShots to sink a classic fleet, seeds ${firstSeed} to ${lastSeed}`);
  const step = Math.min(availableParallelism(), games);
  for (const level of ["easy", "normal", "hard"]) {
    const shares = Array.from({ length: step }, (_, offset) => {
      const share = { level, from: firstSeed + offset, lastSeed, step };
      return once(new Worker(new URL(import.meta.url), { workerData: share }), "message");
    });
    console.log(`  ${level.padEnd(6)}  ${summarise((await Promise.all(shares)).flat(2))}`);
  }
  // The last of 17 marked cells among 100 in a random order comes at 17 * 101 / 18 on average.
  console.log(`  Random firing averages ${((17 * 101) / 18).toFixed(2)} by arithmetic.`);
}

function summarise(games) {
  const sum = (of) => games.reduce((total, game) => total + of(game), 0);
  const mean = sum(({ shots }) => shots) / games.length;
  const variance = sum(({ shots }) => (shots - mean) ** 2) / (games.length - 1);
  const margin = 1.96 * Math.sqrt(variance / games.length);
  const perMove = sum(({ milliseconds }) => milliseconds) / (mean * games.length);
  const slowest = games.reduce((most, game) => Math.max(most, game.slowest), 0);
  return (
    `${mean.toFixed(2)} ± ${margin.toFixed(2)} (95%)  ` +
    `${perMove.toFixed(3)} ms a move, slowest ${slowest.toFixed(0)} ms`
  );
}

function playGame(level, seed) {
  const fleet = board.createBoard(board.CLASSIC);
  board.placeRandomShips(fleet, createRandom(seed));
  const aim = createAim(level, board.CLASSIC, createRandom(seed, "computer aim"));
  const reports = [];
  const game = { shots: 0, milliseconds: 0, slowest: 0 };
  while (board.shipsAfloat(fleet) > 0) {
    const start = performance.now();
    const cell = aim(reports);
    const milliseconds = performance.now() - start;
    const result = board.fire(fleet, cell);
    if (result !== "hit" && result !== "miss") throw new Error(`${level}, seed ${seed}: ${result}`);
    reports.push(board.reportShot(fleet, cell));
    game.shots++;
    game.milliseconds += milliseconds;
    game.slowest = Math.max(game.slowest, milliseconds);
  }
  return game;
}

if (!isMainThread) {
  const { level, from, lastSeed, step } = workerData;
  const games = [];
  for (let seed = from; seed <= lastSeed; seed += step) games.push(playGame(level, seed));
  parentPort.postMessage(games);
}
