// Builds a fresh dist/ from src/. Types are checked apart from this, by `npm run typecheck`.
import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { NEEDS_NODE } from "./check-node.cjs";
import { fail, hashSources, isBuilt, replaceFolder, root, stampBuild } from "./project.mjs";

/** In src/grader/java. They run from their source, which jdk.ts looks for beside itself. */
const JAVA = ["channel", "compiler", "runner"];

// Installing the tools from here would make `npm install -g GIT_URL` succeed with a dead link.
const { build } = await import("rolldown").catch((error) =>
  fail(
    existsSync(join(root, "node_modules", "rolldown"))
      ? `the build tool Rolldown is installed, but does not load: ${error.message.split(/\. |\n/)[0]}. Delete node_modules and try again, or install a tarball that was built elsewhere.`
      : "the build tools are not installed. In a checkout, run `npm start`, or " +
          "`npm ci --include=dev --include=optional`; docs/installing.md has the other ways.",
  ),
);

/** Stands first in the program, which is otherwise written for a Node that has this function. */
const NODE_CHECK = `if (!process.getBuiltinModule) {
  console.error("battleship: " + ${JSON.stringify(NEEDS_NODE)} + ", and this is " + process.version);
  process.exit(1);
}`;

/** `modules` maps the files in `dir` to their sources. */
function compile(dir, modules, chunkFileNames, { output, ...settings }) {
  const input = Object.entries(modules).map(([name, path]) => [name, `src/${path}.ts`]);
  return build({
    cwd: root,
    input: Object.fromEntries(input),
    platform: "node",
    external: ["prompts", "yauzl", "yazl", "csv-parse/sync", "csv-stringify/sync"],
    // A part takes what it shares with its entry from that file, which so stays one.
    preserveEntrySignatures: "allow-extension",
    ...settings,
    // CommonJS, because starting Node's ES module loader costs more than a whole piped game.
    output: {
      dir,
      chunkFileNames,
      format: "cjs",
      dynamicImportInCjs: false,
      strict: true,
      comments: false,
      ...output,
    },
  });
}

/** The default piped game, alone in one small file: compiling is most of its time. */
function compileProgram(dist) {
  return compile(dist, { battleship: "battleship" }, "parts/piped-[name].js", {
    external: ["./cli/dispatch"],
    makeAbsoluteExternalsRelative: false,
    // An old Node must be able to read the file, to get as far as the check.
    transform: { target: "node12" },
    output: {
      minify: true,
      generatedCode: { symbols: false },
      intro: NODE_CHECK,
      paths: { "./cli/dispatch": "./parts/dispatch.js" },
    },
  });
}

function compileLibrary(dist) {
  // `npm start` reads the table of options.
  return compile(dist, { index: "index", "shared/options": "options/table" }, "shared/[name].js", {
    preserveEntrySignatures: "strict",
    // Its copy of the game never starts by itself, and so leaves out the command line.
    transform: { define: { "require.main": "null", module: "undefined" } },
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
  writeFileSync(join(dist, "index.d.ts"), 'export * from "./types/index";\n');
}

const wasBuilt = isBuilt();
await replaceFolder(
  "dist",
  () => !wasBuilt && isBuilt(),
  async (bench) => {
    const dist = join(bench, "dist");
    const sources = hashSources();
    await compileProgram(dist);
    // Everything that takes a command line. Each `import()` in it is a part of its own.
    await compile(dist, { "parts/dispatch": "cli/dispatch" }, "parts/[name].js", {});
    await compileLibrary(dist);
    for (const name of JAVA) {
      cpSync(join(root, "src", "grader", "java", name), join(dist, "parts", name), {
        recursive: true,
      });
    }
    declareTypes(dist);
    // Without its run bit, a rebuilt program would break a linked `battleship`.
    chmodSync(join(dist, "battleship.js"), 0o755);
    stampBuild(dist, sources);
  },
);
