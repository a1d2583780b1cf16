// The scripts that build a checkout, each on a copy of this one.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { envWith, GAME, GAME_OUTPUT, pathOf, preload, tempFolder } from "./support/program";

function copyOfCheckout() {
  const root = tempFolder();
  for (const name of ["src", "scripts", "package.json", "package-lock.json", "tsconfig.json"]) {
    fs.cpSync(pathOf(name), join(root, name), { recursive: true });
  }
  return root;
}

function node(root, args, env) {
  const options = { cwd: root, input: GAME, env: envWith(env), encoding: "utf8" };
  return spawnSync(process.execPath, args, options);
}

test("a rename that fails for a moment costs no build", () => {
  const root = copyOfCheckout();
  fs.symlinkSync(pathOf("node_modules"), join(root, "node_modules"), "junction");
  const env = { NODE_OPTIONS: preload("busy-rename").join(" ") };
  expect(node(root, ["scripts/start.mjs"], env)).toMatchObject({ status: 0, stdout: GAME_OUTPUT });
});

test("a stale checkout that cannot be written gets one line", () => {
  const root = copyOfCheckout();
  // Permissions would not stop root.
  fs.writeFileSync(join(root, ".setup"), "");
  const { status, stderr } = node(root, ["scripts/setup.mjs"]);
  expect([status, stderr.split("\n").slice(1)]).toEqual([
    1,
    [expect.stringMatching(/^battleship: node_modules must be made again.*cannot be written/), ""],
  ]);
});

test("a build tool that does not load is not called missing", () => {
  const root = copyOfCheckout();
  expect(node(root, ["scripts/build.mjs"]).stderr).toMatch(/^battleship: .*not installed.*\n$/);
  const tool = join(root, "node_modules", "rolldown");
  fs.mkdirSync(tool, { recursive: true });
  fs.writeFileSync(join(tool, "index.js"), 'throw new Error("Cannot find native binding.\\nMore")');
  expect(node(root, ["scripts/build.mjs"]).stderr).toMatch(
    /^battleship: .*is installed, but does not load: Cannot find native binding.*\n$/,
  );
});
