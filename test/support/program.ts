// The built program as a child process on real pipes.
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const pathOf = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
export const PROGRAM = pathOf("dist/battleship.js");
export const GAME = readFileSync(pathOf("examples/game.in"), "utf8");
export const GAME_OUTPUT = readFileSync(pathOf("examples/game.out"), "utf8");
/** The text of a released saved game. */
export const sample = (name) => readFileSync(pathOf(`test/saves/v1-${name}.txt`), "utf8");

/** An empty folder that goes when the test ends. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "battleship-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** None of the user's settings, and never their saved games. */
export function envWith(settings = {}) {
  const theirs = /COLOR|^NODE_|^LC_|^LANG$|^npm_/;
  const inherited = Object.entries(process.env).filter(([name]) => !theirs.test(name));
  return { ...Object.fromEntries(inherited), XDG_STATE_HOME: tempFolder(), ...settings };
}

export const preload = (name) => ["--require", pathOf(`test/support/${name}.cjs`)];
export const lines = (...answers) => `${answers.flat().join("\n")}\n`;
export const count = (text, part) => text.split(part).length - 1;

/** For `vi.waitUntil`. */
export const PATIENT = { timeout: 30_000 };

/** An orphan that nobody has reaped yet is not. */
export function isAlive(pid) {
  return /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", `${pid}`]).stdout);
}

/** Runs to the end with all of the input at once. */
export function run(args, input = "", { env, ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...args], {
    input,
    env: envWith(env),
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, stdout, stderr };
}

/** Resolves `until(condition)` on the first `changed()` that finds the condition true. */
export function createWatcher(describe) {
  const checks = new Set();
  let over = false;
  const changed = () => {
    for (const check of checks) check();
  };
  return {
    changed,
    ended() {
      over = true;
      changed();
    },
    until: (condition) =>
      new Promise((resolve, reject) => {
        const check = () => {
          if (condition()) resolve();
          else if (over) reject(new Error(`ended before ${condition}:\n${describe()}`));
          else return;
          checks.delete(check);
        };
        checks.add(check);
        check();
      }),
  };
}

export async function expectFailure(program, message) {
  expect([await program.exit, program.stderr]).toEqual([1, `battleship: ${message}\n`]);
}

/** Starts the program, to be talked to. */
export function start(args, nodeArgs = [], env = {}, options = {}) {
  const child = spawn(process.execPath, [...nodeArgs, PROGRAM, ...args], {
    env: envWith(env),
    ...options,
  });
  onTestFinished(() => child.kill("SIGKILL"));
  const watcher = createWatcher(() => program.stdout + program.stderr);
  const program = {
    child,
    stdout: "",
    stderr: "",
    send: (text) => child.stdin.write(text),
    until: watcher.until,
    sees: (text, times = 1) => watcher.until(() => count(program.stdout, text) >= times),
    exit: new Promise((resolve) => child.on("close", resolve)),
  };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      program[name] += text;
      watcher.changed();
    });
  }
  child.stdin.on("error", () => {});
  child.on("close", watcher.ended);
  return program;
}
