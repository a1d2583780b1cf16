// The built package, as other programs require it.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { envWith, GAME, GAME_OUTPUT, pathOf, run, tempFolder } from "./support/program";

const require = createRequire(import.meta.url);
const { play } = require("..");

test("play gives the example game", async () => {
  expect(await play(GAME)).toEqual({ stdout: GAME_OUTPUT, stderr: "", exitCode: 0 });
});

test("many plays at once each give what the program gives", async () => {
  const calls = [
    [GAME.repeat(2), ["--salvo", "--echo"]],
    ["0 0\nx\n", []],
    ["1 0 2 0 -1", ["solo", "--demo"]],
    ["random\nA1\nB2\n", ["--classic", "--computer", "expert", "--seed", "3"]],
    ["", ["--nope"]],
    ["", ["--version"]],
  ];
  const outcomes = await Promise.all(calls.map(([input, args]) => play(input, args)));
  expect(outcomes.map(({ exitCode, ...rest }) => ({ status: exitCode, ...rest }))).toEqual(
    calls.map(([input, args]) => run(args, input)),
  );
});

test("play opens no port and no saved game", async () => {
  for (const command of ["serve", "resume"]) expect((await play("", [command])).exitCode).toBe(2);
});

test("the library exports just what its page shows", () => {
  const page = readFileSync(pathOf("docs/library.md"), "utf8");
  const rows = page.match(/^\| `\w+/gm).map((row) => row.slice(3));
  expect(Object.keys(require("..")).sort()).toEqual(["play", ...rows].sort());
});

test("the package has one entry for the program, and one for the library", () => {
  const entries = readdirSync(pathOf("dist")).filter((name) => name.endsWith(".js"));
  expect(entries.sort()).toEqual(["battleship.js", "index.js"]);
});

test("the examples in the library's page run", () => {
  const page = readFileSync(pathOf("docs/library.md"), "utf8");
  const cwd = tempFolder();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(pathOf(""), join(cwd, "node_modules", "battleship"), "junction");
  const outputs = [...page.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => {
    writeFileSync(join(cwd, "example.cjs"), code);
    return execFileSync(process.execPath, ["example.cjs"], {
      cwd,
      env: envWith(),
      encoding: "utf8",
    });
  });
  expect(outputs).toEqual([
    expect.stringContaining("PLAYER 2 FIRES AT"),
    expect.stringMatching(/^J( [-@XO]){10} $/m),
    "  0 1 2 \n0 - X O \n\ntrue\n",
  ]);
});

test("requiring any file starts nothing", () => {
  const files = readdirSync(pathOf("dist"), { recursive: true }).filter((name) =>
    name.endsWith(".js"),
  );
  const script = files
    .map((name) => `require(${JSON.stringify(pathOf(`dist/${name}`))});`)
    .join("");
  const options = { input: GAME, env: envWith(), encoding: "utf8" };
  const result = spawnSync(process.execPath, ["-e", script], options);
  expect(result).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

test("the benchmark's ways of placing need no more than the library gives", async () => {
  const { HABITS } = await import("../bench/fleets.mjs");
  const { createRandom } = require("..");
  for (const habit of Object.values(HABITS)) expect(habit(createRandom(1))).toHaveLength(5);
});
