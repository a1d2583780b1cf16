// Runs before `npm start` and `npm test`: installs and builds whatever is missing or stale.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildStamp, compiler, installStamp, program, root, runQuietly } from "./project.mjs";

const installed = installStamp();
if (!installed.isCurrent() || !existsSync(compiler)) {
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
