// Builds a fresh dist/ from src/. Types are checked apart from this, by `npm run typecheck`.
import { chmodSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildStamp, bundler, installStamp, program, root } from "./project.mjs";

/** The modules that other programs, and the benchmark, may require. */
const LIBRARY = ["board", "computer", "printBattleShip", "random", "solo"];

// Installing the tools from here would make `npm install -g GIT_URL` succeed with a dead link.
if (!existsSync(bundler)) {
  console.error("The build tools are missing. Run `npm ci` in a checkout, or see");
  console.error("docs/graders.md for ways to install the game.");
  process.exit(1);
}
const { build } = await import("rolldown");

function compile(modules, output) {
  return build({
    cwd: root,
    input: modules.map((name) => `src/${name}.ts`),
    platform: "node",
    external: ["prompts"],
    // CommonJS, because starting Node's ES module loader costs more than a whole piped game.
    output: { format: "cjs", dynamicImportInCjs: false, strict: true, comments: false, ...output },
  });
}

const stamp = buildStamp();
rmSync(join(root, "dist"), { recursive: true, force: true });
// The default game becomes one file, which starts faster than a dozen. Each `import()` is a part.
await compile(["battleship"], { chunkFileNames: "parts/[name].js" });
await compile(LIBRARY, { preserveModules: true });
// Without its run bit, a rebuilt program would break a linked `battleship`.
chmodSync(program, 0o755);
stamp.renew();

// As `prepare` after `npm ci` or `npm install`, this tells set-up that it need not install again.
if (["ci", "install"].includes(process.env.npm_command)) installStamp().renew();
