// `npm run bench`: docs/benchmarks.md has the method and the current figures.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { reportGrading } from "./grading.mjs";
import { reportMutants } from "./mutants.mjs";
import { reportSpeed } from "./speed.mjs";
import { reportStrength } from "./strength.mjs";
import { reportTerminal } from "./terminal.mjs";

const PARTS = ["speed", "grading", "mutants", "strength"];
const USAGE = `Usage: npm run bench -- [speed] [grading] [mutants] [strength] [OPTIONS]
  --against COMMAND  also time another implementation, such as "java -cp out Battleship"
  --release COMMIT   also compare the piped game and grading with this commit
  --runs N           runs of each command for the piped game (default 200)
  --games N          fleets for each level and habit (default 2000)
  --first-seed N     the seed of the first fleet, and of the mutants (default 0)`;

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      against: { type: "string" },
      release: { type: "string" },
      runs: { type: "string", default: "200" },
      games: { type: "string", default: "2000" },
      "first-seed": { type: "string", default: "0" },
    },
  });
  const unknown = positionals.find((part) => !PARTS.includes(part));
  if (unknown) throw new Error(`Unknown part '${unknown}'`);
  const number = (name, least) => {
    if (/^\d+$/.test(values[name]) && Number(values[name]) >= least) return Number(values[name]);
    throw new Error(`--${name} must be a whole number, at least ${least}`);
  };
  return {
    wants: (part) => positionals.length === 0 || positionals.includes(part),
    against: values.against,
    release: values.release,
    runs: number("runs", 1),
    games: number("games", 2),
    firstSeed: number("first-seed", 0),
  };
}

try {
  const options = readArguments();
  console.log(
    `Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}`,
  );
  if (options.wants("speed")) {
    await reportSpeed(options);
    await reportTerminal();
  }
  if (options.wants("grading")) await reportGrading(options);
  if (options.wants("mutants")) reportMutants(options);
  if (options.wants("strength")) await reportStrength(options);
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 1;
}
