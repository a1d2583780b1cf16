// What the timings share: a clean environment, a scratch folder, and whole processes.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../scripts/project.mjs";

export const scratch = mkdtempSync(join(tmpdir(), "battleship-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

// Either of these can cost more than all of Node's start-up, and would flatter a ratio.
// So would a screen without colour.
const { NODE_EXTRA_CA_CERTS, NODE_OPTIONS, NO_COLOR, FORCE_COLOR, ...inherited } = process.env;
export const env = { ...inherited, XDG_STATE_HOME: scratch };

export function time([file, ...args], options) {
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

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

const probe = join(scratch, "peak.cjs");
writeFileSync(probe, 'process.on("exit", () => console.error(process.resourceUsage().maxRSS));');
/** A Node that ends by writing its peak memory on stderr, in KiB. */
export const withPeak = [process.execPath, "--require", probe];

/** The program as it was at that commit. */
export function buildOf(commit) {
  const cwd = join(scratch, `release-${commit}`);
  const built = join(cwd, "dist", "battleship.js");
  if (existsSync(built)) return built;
  mkdirSync(cwd);
  time(["git", "archive", "--output", join(cwd, "files.tar"), commit], { cwd: root });
  time(["tar", "-xf", "files.tar"], { cwd });
  symlinkSync(join(root, "node_modules"), join(cwd, "node_modules"), "junction");
  time([process.execPath, join("scripts", "build.mjs")], { cwd });
  return built;
}
