// What the tests that need a JDK share.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { pathOf, tempFolder } from "./program";

const { stdout } = spawnSync("javac", ["-version"], { encoding: "utf8" });
export const JDK = Number(/\d+/.exec(stdout));
export const HAS_JDK = JDK > 0;
if (!HAS_JDK && process.env.REQUIRE_JDK) throw new Error("The tests of grade need a JDK.");
if (!HAS_JDK) console.warn("There is no JDK on the PATH, so some tests of grade are skipped.");

export const RIGHT = readFileSync(pathOf("test/support/Battleship.java"), "utf8");

/** A folder whose `java` is this shell script. */
export function folderWithJava(script) {
  const folder = tempFolder();
  writeFileSync(join(folder, "java"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return folder;
}

/**
 * Settings for a run that has nothing to compile, or has it all in its cache. Its `java` only gives
 * this machine's version, and so starts no JVM.
 */
export function withoutJvm(env = {}) {
  const [fullVersion] = /[\d.]+\S*/.exec(stdout);
  return { ...env, PATH: folderWithJava(`echo jdk.compiler@${fullVersion}`) };
}

/** The right solution, with the first text of each pair replaced by the second. */
export function changed(...edits) {
  return edits.reduce((source, [from, to]) => {
    expect(source).toContain(from);
    return source.replaceAll(from, () => to);
  }, RIGHT);
}
