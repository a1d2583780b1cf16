// Whole processes on pipes, run in alternation so that a busy moment costs each alike.
import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { program, root } from "../scripts/project.mjs";
import { buildOf, env, median, scratch, time, withPeak } from "./measure.mjs";

const WARM_UP_ROUNDS = 3;
const LONG_ROUNDS = 5;
const node = process.execPath;
const GAME = readFileSync(join(root, "examples", "game.in"), "utf8");
const OUTPUT = readFileSync(join(root, "examples", "game.out"), "utf8");

export async function reportSpeed({ against, release, runs }) {
  const others = against ? [{ name: against, argv: splitCommand(against) }] : [];
  reportStartUp(others, release, runs);
  reportFlood();
  await reportCheck([{ name: "battleship", argv: [node, program] }, ...others]);
}

function reportStartUp(others, release, runs) {
  const commands = [
    { name: "node -e 0", argv: [node, "-e", "0"] },
    { name: "battleship", argv: [node, copyOfBuild()] },
    ...(release ? [{ name: `battleship at ${release}`, argv: [node, buildOf(release)] }] : []),
    ...others,
  ];
  const rounds = Array.from({ length: WARM_UP_ROUNDS + runs }, () =>
    commands.map(({ argv }) => time(argv, { input: GAME })),
  ).slice(WARM_UP_ROUNDS);
  const ratio = (a, b) =>
    median(rounds.map((round) => round[a].milliseconds / round[b].milliseconds)).toFixed(2);

  console.log(`\nA whole piped game, medians of ${runs} runs`);
  commands.forEach(({ name }, index) => {
    const milliseconds = median(rounds.map((round) => round[index].milliseconds));
    const differs = index > 0 && rounds.some((round) => round[index].stdout !== OUTPUT);
    const note = differs ? "  (its output differs from examples/game.out)" : "";
    console.log(`  ${milliseconds.toFixed(1).padStart(6)} ms  ${ratio(index, 0)}x  ${name}${note}`);
  });
  if (release) console.log(`  It takes ${ratio(1, 2)} times as long as at ${release}.`);
}

/** Beside the released build, since the depth of a path and its file system count too. */
function copyOfBuild() {
  for (const name of ["dist", "package.json"]) {
    cpSync(join(root, name), join(scratch, "current", name), { recursive: true });
  }
  return join(scratch, "current", "dist", "battleship.js");
}

function reportFlood() {
  console.log(`\nRejected lines before a game, medians of ${LONG_ROUNDS} runs`);
  for (const line of ["9 9", "x y"]) {
    const rounds = Array.from({ length: LONG_ROUNDS }, () =>
      [100_000, 1_000_000].map((lines) =>
        time([...withPeak, program], {
          input: `${line}\n`.repeat(lines) + GAME,
          stdio: ["pipe", "ignore", "pipe"],
        }),
      ),
    );
    const few = median(rounds.map(([shorter]) => shorter.milliseconds));
    const many = median(rounds.map(([, longer]) => longer.milliseconds));
    const peak = Math.max(...rounds.map(([, { stderr }]) => Number(stderr))) / 1024;
    console.log(
      `  "${line}"  100,000: ${few.toFixed(0)} ms  1,000,000: ${many.toFixed(0)} ms` +
        `  ${(many / few).toFixed(1)}x  peak ${peak.toFixed(0)} MiB`,
    );
  }
}

async function reportCheck(solutions) {
  const folder = join(scratch, "cases");
  time([node, program, "cases", folder]);
  const inputs = readdirSync(folder)
    .filter((name) => name.endsWith(".in"))
    .map((name) => readFileSync(join(folder, name)));
  const cores = availableParallelism();
  console.log(`\nbattleship check, against the program's own total time over ${cores} cores`);
  for (const { name, argv } of solutions) {
    const rounds = [];
    while (rounds.length < LONG_ROUNDS) {
      const { milliseconds } = time([node, program, "check", "--loose", "--", ...argv]);
      const alone = (await totalTime(argv, inputs, 1)) / cores;
      const busy = (await totalTime(argv, inputs, cores)) / cores;
      rounds.push({
        checked: milliseconds,
        alone: milliseconds / alone,
        busy: milliseconds / busy,
      });
    }
    const checked = median(rounds.map((round) => round.checked));
    const alone = median(rounds.map((round) => round.alone));
    const busy = median(rounds.map((round) => round.busy));
    const ratios = `${alone.toFixed(2)}x one at a time, ${busy.toFixed(2)}x with every core busy`;
    console.log(`  ${checked.toFixed(0).padStart(6)} ms  ${ratios}  ${name}`);
  }
}

/** The sum of the games' times, when this many run at once. */
async function totalTime([file, ...args], inputs, atOnce) {
  const queue = inputs.values();
  const start = performance.now();
  async function work() {
    for (const input of queue) {
      await new Promise((resolve) => execFile(file, args, { env }, resolve).stdin.end(input));
    }
    return performance.now() - start;
  }
  const times = await Promise.all(Array.from({ length: atOnce }, work));
  return times.reduce((sum, each) => sum + each);
}

/** Words and quoted words. A shell would add its own start-up to the time. */
function splitCommand(command) {
  return [...command.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map(([, a, b, c]) => a ?? b ?? c);
}
