// The layout of the source. docs/architecture.md says what each part is for.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { expect, test } from "vitest";
import { pathOf } from "./support/program";

/** A folder's parts in rows. A part imports only from rows before its own. */
const LAYERS = {
  src: "rules printBattleShip io match terminal options computer,saves,solo,network grader classroom cli battleship index",
  "src/terminal": "device drawing layout words live open",
  "src/grader": "common check,guard,handins java reading judging marking reporting grade",
  "src/classroom": "exports,sheets decisions folder memory uploads refusals,summary gradeClass",
};
const IMPORT = /(?:from |import\()"(\.[^"]*)"/g;

function sourcesIn(folder) {
  const names = readdirSync(pathOf(folder), { recursive: true });
  return names.filter((name) => name.endsWith(".ts")).map((name) => join(pathOf(folder), name));
}

test.each(Object.entries(LAYERS))("%s has its parts, and imports go one way", (folder, layers) => {
  const rows = layers.split(" ").map((row) => row.split(","));
  const partOf = (path) => relative(pathOf(folder), path).split(sep)[0].replace(/\.ts$/, "");
  const rowOf = (path) => rows.findIndex((row) => row.includes(partOf(path)));
  const files = sourcesIn(folder);
  expect(files.filter((file) => rowOf(file) < 0)).toEqual([]);
  const upward = files.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(IMPORT)]
      .map(([, path]) => resolve(dirname(file), path))
      .filter((target) => partOf(target) !== partOf(file) && rowOf(target) >= rowOf(file))
      .map((target) => `${file} imports ${target}`),
  );
  expect(upward).toEqual([]);
});
