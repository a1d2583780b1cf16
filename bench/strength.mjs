// How many shots each computer level needs. The games are shared among workers.
import { once } from "node:events";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { HABITS } from "./fleets.mjs";

const lib = createRequire(import.meta.url)("..");
const { CLASSIC, createRandom } = lib;

const LEVELS = ["normal", "hard", "expert"];
const MATCH_GAMES = 5;
const LEARNED = [
  "Uniform",
  "Every ship along an edge",
  "All in one 5x5 corner",
  "No two touch",
  "Huddled together",
];
const HARD_RULES = {
  "Sea Battle": lib.SEA_BATTLE,
  "15x15, ten ships of 6 to 2": { size: 15, fleet: [6, 6, 5, 5, 4, 4, 3, 3, 2, 2] },
  "15x15, ten of 6": { size: 15, fleet: Array(10).fill(6) },
  "8x8, ten of 5": { size: 8, fleet: Array(10).fill(5) },
};

/** Each plays one seed, and returns its games. */
const TRIALS = {
  habit: ({ level, habit }, seed) => [
    sink(CLASSIC, HABITS[habit](createRandom(seed)), level, seed),
  ],
  hiding: ({ level }, seed) => [
    sink(CLASSIC, lib.hideShips(CLASSIC, createRandom(seed)), level, seed),
  ],
  match({ habit }, seed) {
    const random = createRandom(seed);
    const side = random(4);
    const fleets = Array.from({ length: MATCH_GAMES }, () => HABITS[habit](random, side));
    return fleets.map((fleet, n) => sink(CLASSIC, fleet, "expert", seed + n, fleets.slice(0, n)));
  },
  rules({ level, name }, seed) {
    const board = lib.createBoard(lib.makeRules(HARD_RULES[name]));
    lib.placeRandomShips(board, createRandom(seed));
    return [sink(board.rules, board.ships, level, seed)];
  },
};

export async function reportStrength({ games, firstSeed }) {
  const play = (trial, what, count = games) => playAll(trial, what, firstSeed, Math.ceil(count));
  const byLevel = async (name, trial, what, summarise = shotsOf, count = games) => {
    const columns = [];
    for (const level of LEVELS) columns.push((await play(trial, { ...what, level }, count)).flat());
    printRow(name, columns.map(summarise));
    return columns;
  };

  console.log(
    `\nMean shots to sink a classic fleet, ± 95%; ${games} fleets from seed ${firstSeed}`,
  );
  printRow("", LEVELS);
  const times = [];
  for (const habit of Object.keys(HABITS)) times.push(await byLevel(habit, "habit", { habit }));
  await byLevel("The expert's own fleets", "hiding", {});
  // The last of 17 marked cells among 100 in a random order comes at 17 * 101 / 18 on average.
  const easy = shotsOf((await play("habit", { level: "easy", habit: "Uniform" })).flat());
  console.log(`  easy needs ${easy}, and by arithmetic ${((17 * 101) / 18).toFixed(1)}.`);

  console.log(`\nThe expert against a repeated habit; ${Math.ceil(games / 4)} matches`);
  printRow("", ["game 1", `games 2 to ${MATCH_GAMES}`]);
  for (const habit of LEARNED) {
    const matches = await play("match", { habit }, games / 4);
    const later = matches.map(([, ...rest]) => ({ shots: mean(rest.map(({ shots }) => shots)) }));
    printRow(habit, [shotsOf(matches.map(([first]) => first)), shotsOf(later)]);
  }

  console.log(
    `\nMilliseconds a move, mean and worst; ${Math.ceil(games / 100)} games of other rules`,
  );
  printRow("", LEVELS);
  printRow(
    "Classic, all the fleets above",
    LEVELS.map((_, n) => timeOf(times.flatMap((columns) => columns[n]))),
  );
  for (const name of Object.keys(HARD_RULES)) {
    await byLevel(name, "rules", { name }, timeOf, games / 100);
  }
}

async function playAll(trial, what, firstSeed, count) {
  const step = Math.min(availableParallelism(), count);
  const shares = Array.from({ length: step }, (_, offset) => {
    const share = { trial, what, from: firstSeed + offset, to: firstSeed + count, step };
    return once(new Worker(new URL(import.meta.url), { workerData: share }), "message");
  });
  return (await Promise.all(shares)).flat(2);
}

function printRow(name, columns) {
  console.log(`  ${name.padEnd(44)}${columns.map((text) => text.padStart(15)).join("")}`);
}

function mean(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

function shotsOf(games) {
  const average = mean(games.map(({ shots }) => shots));
  const variance = mean(games.map(({ shots }) => (shots - average) ** 2));
  return `${average.toFixed(1)} ± ${(1.96 * Math.sqrt(variance / (games.length - 1))).toFixed(1)}`;
}

function timeOf(games) {
  const time = mean(games.map((game) => game.milliseconds));
  const shots = mean(games.map((game) => game.shots));
  const slowest = games.reduce((most, game) => Math.max(most, game.slowest), 0);
  return `${(time / shots).toFixed(2)}, ${slowest.toFixed(0)}`;
}

/** The first move's time includes the level's preparation. */
function sink(rules, ships, level, seed, revealed) {
  const board = { rules, ships, shots: [] };
  const reports = [];
  const game = { shots: 0, milliseconds: 0, slowest: 0 };
  let aim;
  while (lib.shipsAfloat(board) > 0) {
    const start = performance.now();
    aim ??= lib.createAim(level, rules, createRandom(seed, "computer aim"), revealed);
    const cell = aim(reports);
    const milliseconds = performance.now() - start;
    const result = lib.fire(board, cell);
    if (result !== "hit" && result !== "miss") throw new Error(`${level}, seed ${seed}: ${result}`);
    reports.push(lib.reportShot(board, cell));
    game.shots++;
    game.milliseconds += milliseconds;
    game.slowest = Math.max(game.slowest, milliseconds);
  }
  return game;
}

if (!isMainThread) {
  const { trial, what, from, to, step } = workerData;
  const results = [];
  for (let seed = from; seed < to; seed += step) results.push(TRIALS[trial](what, seed));
  parentPort.postMessage(results);
}
