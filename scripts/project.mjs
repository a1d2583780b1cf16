// What the scripts share: where the checkout is, and whether its generated parts are current.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const program = join(root, "dist", "battleship.js");
export const bundler = join(root, "node_modules", "rolldown");

/** A stamp holds a hash of its inputs: file times change on every checkout, contents do not. */
function stamp(name, inputs) {
  const path = join(root, name);
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(input).update(readFileSync(join(root, input)));
  const digest = hash.digest("hex");
  return {
    isCurrent: () => existsSync(path) && readFileSync(path, "utf8") === digest,
    renew: () => writeFileSync(path, digest),
  };
}

export function installStamp() {
  return stamp("node_modules/.battleship-stamp", ["package-lock.json"]);
}

export function buildStamp() {
  const sources = readdirSync(join(root, "src"), { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join("src", name));
  const settings = ["scripts/build.mjs", "tsconfig.json", "package.json", "package-lock.json"];
  return stamp("dist/.stamp", [...settings, ...sources.sort()]);
}
