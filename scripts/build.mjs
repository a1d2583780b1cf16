// Compiles src/ into a fresh dist/.
import { chmodSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildStamp, compiler, installStamp, program, root, runQuietly } from "./project.mjs";

// Installing the compiler from here would make `npm install -g GIT_URL` succeed with a dead link.
if (!existsSync(compiler)) {
  console.error("The TypeScript compiler is missing. Run `npm ci` in a checkout, or see");
  console.error("docs/graders.md for ways to install the game.");
  process.exit(1);
}

const stamp = buildStamp();
rmSync(join(root, "dist"), { recursive: true, force: true });
runQuietly(compiler);
// tsc writes no run bit, which would break a linked `battleship`.
chmodSync(program, 0o755);
stamp.renew();

// As `prepare` after `npm ci` or `npm install`, this tells set-up that it need not install again.
if (["ci", "install"].includes(process.env.npm_command)) installStamp().renew();
