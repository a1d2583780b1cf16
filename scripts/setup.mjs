// Runs before `npm start` and `npm test`: installs and builds whatever is missing or stale.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildStamp, bundler, installStamp, program, root } from "./project.mjs";

const installed = installStamp();
if (!installed.isCurrent() || !existsSync(bundler)) {
  console.error("Installing dependencies...");
  const npm = process.env.npm_execpath;
  if (!npm) {
    console.error("Run this through npm: `npm start` or `npm test`.");
    process.exit(1);
  }
  // The log level is given because `npm start --silent` would otherwise hide a failure's cause.
  const flags = [
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    "--loglevel=error",
  ];
  runQuietly(npm, "ci", ...flags);
  installed.renew();
}

if (!buildStamp().isCurrent() || !existsSync(program)) {
  console.error("Building...");
  runQuietly(join(root, "scripts", "build.mjs"));
}

/** Runs a Node script away from stdin and stdout, which belong to the game. */
function runQuietly(script, ...args) {
  const { status } = spawnSync(process.execPath, [script, ...args], {
    cwd: root,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}
