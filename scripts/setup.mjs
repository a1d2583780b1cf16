// Installs and builds whatever is missing or stale. Every command that needs a build begins here,
// and not in a `pre` script, which `ignore-scripts` would skip.
import { spawnSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fail, isBuilt, isInstalled, replaceFolder, root } from "./project.mjs";

// Each of these overrides a setting that a user may have, or that `npm start --silent` passes on.
const NPM_CI =
  "ci --include=dev --include=optional --ignore-scripts --no-audit --no-fund --loglevel=error";
/** Away from stdin and stdout, which belong to the game. */
const stdio = ["ignore", 2, 2];

if (!isInstalled()) {
  console.error("Installing dependencies...");
  await replaceFolder("node_modules", isInstalled, install);
}
if (!isBuilt()) {
  console.error("Building...");
  const { status } = spawnSync(process.execPath, [join(root, "scripts", "build.mjs")], { stdio });
  if (status !== 0) process.exit(status ?? 1);
}

/** Always with npm, whose lock file this is, even under `pnpm start` or `yarn start`. */
function install(cwd) {
  for (const file of ["package.json", "package-lock.json"])
    copyFileSync(join(root, file), join(cwd, file));
  const npm = process.env.npm_execpath ?? "";
  const { status } =
    basename(npm) === "npm-cli.js"
      ? spawnSync(process.execPath, [npm, ...NPM_CI.split(" ")], { cwd, stdio })
      : spawnSync(`npm ${NPM_CI}`, { cwd, stdio, shell: true });
  if (status !== 0) fail("the install failed. It needs npm and its registry; then try again.");
}
