// Builds a fresh dist/ from src/. Types are checked apart from this, by `npm run typecheck`.
import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  checkNode,
  fail,
  hashSources,
  isBuilt,
  replaceFolder,
  root,
  stampBuild,
} from "./project.mjs";

/** The files in dist/ that other programs may require, and their sources. */
const LIBRARY = {
  index: "index",
  board: "rules/library",
  computer: "computer/aim",
  coordinates: "rules/coordinates",
  odds: "computer/odds",
  printBattleShip: "printBattleShip",
  random: "rules/random",
  solo: "solo/library",
};

checkNode();
// Installing the tools from here would make `npm install -g GIT_URL` succeed with a dead link.
const { build } = await import("rolldown").catch(() =>
  fail(
    "the build tools are not installed. In a checkout, run `npm start`, or " +
      "`npm ci --include=dev --include=optional`; docs/installing.md has the other ways.",
  ),
);

function compile(dir, modules, chunkFileNames, isProgram) {
  return build({
    cwd: root,
    input: Object.fromEntries(
      Object.entries(modules).map(([name, path]) => [name, `src/${path}.ts`]),
    ),
    platform: "node",
    external: ["prompts"],
    // The parts take what they share with the default game from its file, which so stays one.
    preserveEntrySignatures: isProgram ? "allow-extension" : "strict",
    // The library's copy of the game never starts by itself, and so leaves out the command line.
    transform: isProgram ? {} : { define: { "require.main": "null", module: "undefined" } },
    // CommonJS, because starting Node's ES module loader costs more than a whole piped game.
    output: {
      dir,
      chunkFileNames,
      format: "cjs",
      dynamicImportInCjs: false,
      strict: true,
      comments: false,
    },
  });
}

/** Puts the starter in the program's place, and caches the code that the example game runs. */
function addStarter(dist) {
  const program = join(dist, "battleship.js");
  const code = readFileSync(program, "utf8").replace(/^#!.*/, "");
  writeFileSync(
    join(dist, "parts", "battleship.js"),
    `(function (exports, require, module) {${code}\n})`,
  );
  copyFileSync(join(root, "scripts", "starter.cjs"), program);
  // Without its run bit, a rebuilt program would break a linked `battleship`.
  chmodSync(program, 0o755);
  const warmUp = `require(process.argv[1]).main([]).then(() => {
    const { script, cache } = require.cache[require.resolve(process.argv[1])].compiled;
    fs.writeFileSync(cache, script.createCachedData());
  })`;
  // V8 refuses a cache that was made under other flags.
  const env = { ...process.env, NODE_OPTIONS: "" };
  const input = readFileSync(join(root, "examples", "game.in"));
  spawnSync(process.execPath, ["-e", warmUp, program], {
    input,
    env,
    stdio: ["pipe", "ignore", 2],
  });
}

function declareTypes(dist) {
  const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
  const flags = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly"];
  const places = ["--rootDir", "src", "--outDir", join(dist, "types")];
  const { status } = spawnSync(process.execPath, [tsc, ...flags, ...places], {
    cwd: root,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) fail("the types could not be written. Delete node_modules and try again.");
  for (const [name, path] of Object.entries(LIBRARY)) {
    writeFileSync(join(dist, `${name}.d.ts`), `export * from "./types/${path}";\n`);
  }
}

const wasBuilt = isBuilt();
await replaceFolder(
  "dist",
  () => !wasBuilt && isBuilt(),
  async (bench) => {
    const [dist, sources] = [join(bench, "dist"), hashSources()];
    // The default game becomes one file, which starts faster than a dozen. Each `import()` is a part.
    await compile(dist, { battleship: "battleship" }, "parts/[name].js", true);
    const forScripts = { "shared/options": "options/table" };
    await compile(dist, { ...LIBRARY, ...forScripts }, "shared/[name].js", false);
    declareTypes(dist);
    addStarter(dist);
    stampBuild(dist, sources);
  },
);
