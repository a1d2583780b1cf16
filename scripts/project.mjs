// What the scripts share: where the checkout is, and whether its generated parts are whole.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const program = join(root, "dist", "battleship.js");
const STAMP = ".stamp";
const WORKSHOP = join(root, ".setup");

export function fail(line, exitCode = 1) {
  console.error(`battleship: ${line}`);
  process.exit(exitCode);
}

/** Every package that the lock file has for this machine is there, in its version. */
export function isInstalled() {
  const wanted = Object.entries(readJson("package-lock.json").packages).filter(
    ([path, { optional, os, cpu }]) =>
      path && (!optional || (os?.includes(process.platform) && cpu?.includes(process.arch))),
  );
  // Of a package's builds for different C libraries, npm picks one.
  const familyOf = ([path]) => path.replace(/-(gnu|musl)\w*$/, "");
  const isThere = ([path, { version }]) => readJson(`${path}/package.json`)?.version === version;
  const found = new Set(wanted.filter(isThere).map(familyOf));
  // npm writes this file last, so an install that was cut short lacks it.
  const isFinished = readJson("node_modules/.package-lock.json") !== undefined;
  return isFinished && wanted.every((entry) => found.has(familyOf(entry)));
}

export function isBuilt() {
  const stamp = readJson(join("dist", STAMP));
  return (
    stamp?.sources === hashSources() &&
    stamp.files.every((file) => fs.existsSync(join(root, "dist", file)))
  );
}

export function stampBuild(folder, sources) {
  const files = fs.readdirSync(folder, { recursive: true });
  fs.writeFileSync(join(folder, STAMP), JSON.stringify({ sources, files }));
}

/** File times change on every checkout, contents do not. */
export function hashSources() {
  const sources = fs
    .readdirSync(join(root, "src"), { recursive: true })
    .filter((name) => /\.(ts|java)$/.test(name))
    .map((name) => join("src", name));
  const settings = [
    "scripts/build.mjs",
    "scripts/check-node.cjs",
    "tsconfig.json",
    "package.json",
    "package-lock.json",
  ];
  const hash = createHash("sha256");
  for (const input of [...settings, ...sources.sort()]) {
    hash.update(input).update(fs.readFileSync(join(root, input)));
  }
  return hash.digest("hex");
}

/**
 * Has `make` put the folder `name` together in a workshop of its own, and then moves it into place.
 * So neither Ctrl-C nor a second start ever finds half of one. If that start was quicker, and
 * `isDone` by now, its folder stays.
 */
export async function replaceFolder(name, isDone, make) {
  const bench = join(WORKSHOP, `${process.pid}-${name}`);
  try {
    sweepWorkshop();
    fs.mkdirSync(bench, { recursive: true });
  } catch (error) {
    fail(`${name} must be made again, but this checkout cannot be written (${error.code}).`);
  }
  await make(bench);
  try {
    if (isDone()) return;
    if (fs.existsSync(join(root, name))) await rename(join(root, name), join(bench, "old"));
    await rename(join(bench, name), join(root, name));
  } catch (error) {
    if (!isDone()) fail(`cannot replace ${name} (${error.code}). Delete it and try again.`);
  } finally {
    sweepWorkshop();
  }
}

/** On Windows, a virus scanner may hold fresh files for some seconds. */
async function rename(from, to) {
  for (let pause = 10; ; pause *= 2) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      if (pause > 6000 || !["EPERM", "EBUSY", "EACCES"].includes(error.code)) throw error;
      await setTimeout(pause);
    }
  }
}

/** Removes what this process, and any that has ended, left behind. */
function sweepWorkshop() {
  for (const name of fs.existsSync(WORKSHOP) ? fs.readdirSync(WORKSHOP) : []) {
    try {
      const pid = Number.parseInt(name, 10);
      if (pid === process.pid || !isAlive(pid))
        fs.rmSync(join(WORKSHOP, name), { recursive: true });
    } catch {
      // An npm that outlived its start may still be writing there. The next set-up gets it.
    }
  }
}

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}

function readJson(path) {
  try {
    return JSON.parse(fs.readFileSync(join(root, path), "utf8"));
  } catch {
    return undefined;
  }
}
