// Start-up and flood: whole processes, run in alternation so that a busy moment costs each alike.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { program, root } from "../scripts/project.mjs";

const WARM_UP_ROUNDS = 3;
const FLOOD_ROUNDS = 5;
// Either of these can cost more than all of Node's start-up, and would flatter the ratio.
const { NODE_EXTRA_CA_CERTS, NODE_OPTIONS, ...env } = process.env;

const example = (name) => readFileSync(join(root, "examples", name), "utf8");
// Without its comments, which the Java program cannot read.
const GAME = example("game.in").replace(/#.*/g, "");

export function reportSpeed({ against, runs }) {
  reportStartUp(against, runs);
  reportFlood();
}

function reportStartUp(against, runs) {
  const commands = [
    { name: "node -e 0", argv: [process.execPath, "-e", "0"] },
    { name: "battleship", argv: [process.execPath, program], plays: true },
    ...(against ? [{ name: against, argv: splitCommand(against), plays: true }] : []),
  ];
  const rounds = Array.from({ length: WARM_UP_ROUNDS + runs }, () =>
    commands.map(({ argv }) => time(argv, { input: GAME })),
  ).slice(WARM_UP_ROUNDS);

  console.log(`\nA whole piped game, medians of ${runs} runs`);
  commands.forEach(({ name, plays }, index) => {
    const milliseconds = median(rounds.map((round) => round[index].milliseconds));
    const ratio = median(rounds.map((round) => round[index].milliseconds / round[0].milliseconds));
    const differs = plays && rounds.some((round) => round[index].stdout !== example("game.out"));
    const note = differs ? "  (its output differs from examples/game.out)" : "";
    console.log(
      `  ${milliseconds.toFixed(1).padStart(6)} ms  ${ratio.toFixed(2)}x  ${name}${note}`,
    );
  });
}

function reportFlood() {
  const folder = mkdtempSync(join(tmpdir(), "battleship-bench-"));
  const probe = join(folder, "peak.cjs");
  writeFileSync(probe, 'process.on("exit", () => console.error(process.resourceUsage().maxRSS));');
  console.log(`\nRejected lines before a game, medians of ${FLOOD_ROUNDS} runs`);
  try {
    for (const line of ["9 9", "x y"]) {
      const rounds = Array.from({ length: FLOOD_ROUNDS }, () =>
        [100_000, 1_000_000].map((lines) =>
          time([process.execPath, "--require", probe, program], {
            input: `${line}\n`.repeat(lines) + GAME,
            stdio: ["pipe", "ignore", "pipe"],
          }),
        ),
      );
      const [few, many] = [0, 1].map((n) => median(rounds.map((round) => round[n].milliseconds)));
      const peak = Math.max(...rounds.map(([, { stderr }]) => Number(stderr))) / 1024;
      console.log(
        `  "${line}"  100,000: ${few.toFixed(0)} ms  1,000,000: ${many.toFixed(0)} ms` +
          `  ${(many / few).toFixed(1)}x  peak ${peak.toFixed(0)} MiB`,
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function time([file, ...args], options) {
  const start = performance.now();
  const { status, error, stdout, stderr } = spawnSync(file, args, {
    env,
    encoding: "utf8",
    ...options,
  });
  const milliseconds = performance.now() - start;
  if (status !== 0) throw new Error(`${file} failed: ${error?.message ?? stderr}`);
  return { milliseconds, stdout, stderr };
}

/** Words and quoted words. A shell would add its own start-up to the time. */
function splitCommand(command) {
  return [...command.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map(([, a, b, c]) => a ?? b ?? c);
}

function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}
