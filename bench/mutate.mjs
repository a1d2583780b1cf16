// Right Java solutions with one token changed: bugs that nobody chose.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "../dist/index.js";
import { root } from "../scripts/project.mjs";

const FOLDER = join(root, "bench", "solutions");
const SOLUTIONS = [
  join(root, "test", "support", "Battleship.java"),
  ...readdirSync(FOLDER).map((name) => join(FOLDER, name)),
];
/** Comments and strings are tokens too, so that nothing in them is taken for code. */
const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"])*"|'.'|\w+|[<>=!]=|&&|\|\||\+\+|[<>!]/g;
/** The `1` of "PLAYER 1", inside a string. */
const PLAYER_NUMBER = /(?<=player )[12]/i;
const NAMES_MIXED_UP = [
  ["row", "column"],
  ["one", "two"],
  ["shotsOfOne", "shotsOfTwo"],
  ["hitsOfOne", "hitsOfTwo"],
  ["fleet1", "fleet2"],
  ["history1", "history2"],
  ["first", "second"],
  ["shooter", "target"],
];
const REPLACEMENTS = new Map([
  ["<", ["<=", ">"]],
  ["<=", ["<", "=="]],
  [">", [">=", "<"]],
  [">=", [">", "=="]],
  ["==", ["!=", ">="]],
  ["!=", ["==", ">"]],
  ["&&", ["||"]],
  ["||", ["&&"]],
  ["!", [""]],
  ["true", ["false"]],
  ["false", ["true"]],
  ["++", ["--"]],
  ["'@'", ["'-'", "'X'"]],
  ["'-'", ["'@'", "'O'"]],
  ["'X'", ["'O'", "'@'"]],
  ["'O'", ["'X'", "'-'"]],
  ...NAMES_MIXED_UP.flatMap(([a, b]) => [
    [a, [b]],
    [b, [a]],
  ]),
]);

/** `count` different ones, each with its `source` and its changed `line`. */
export function chooseMutants(count, seed) {
  const random = createRandom(seed);
  const rest = SOLUTIONS.flatMap((path) => mutantsOf(readFileSync(path, "utf8")));
  const length = Math.min(count, rest.length);
  return Array.from({ length }, () => rest.splice(random(rest.length), 1)[0]);
}

function mutantsOf(right) {
  return [...right.matchAll(TOKEN)].flatMap(({ 0: token, index }) =>
    replacementsFor(token).map((replacement) => {
      const source = right.slice(0, index) + replacement + right.slice(index + token.length);
      const number = right.slice(0, index).split("\n").length;
      const line = source.split("\n")[number - 1].trim();
      return { source, line: `${token} became ${replacement || "nothing"} in ${number}: ${line}` };
    }),
  );
}

function replacementsFor(token) {
  if (/^\d+$/.test(token)) return [Number(token) - 1, Number(token) + 1].map(String);
  if (token.startsWith('"') && PLAYER_NUMBER.test(token)) {
    return [token.replace(PLAYER_NUMBER, (number) => 3 - number)];
  }
  return REPLACEMENTS.get(token) ?? [];
}
