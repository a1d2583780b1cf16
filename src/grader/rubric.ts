// What a mark is made of.
import { readFileSync } from "node:fs";
import { errorCode, Failure } from "../io/failure";

/** By the name that a rubric file and the gradebook use: its points, and its title. */
// biome-ignore format: a table is read by its rows
export const CRITERIA = {
  "prompts":         [6, "The welcome, and five prompts for each player"],
  "ship-off-board":  [8, "A ship off the board is rejected"],
  "ship-duplicate":  [8, "A duplicate ship is rejected"],
  "location-board":  [8, "The location board after placing"],
  "blank-lines":     [5, "100 blank lines"],
  "turns":           [6, "Turns alternate"],
  "hit-and-miss":    [8, "Hits and misses are announced"],
  "target-history":  [8, "The target history follows"],
  "shot-off-board":  [8, "A shot off the board is rejected and costs no turn"],
  "shot-repeated":   [8, "A repeated shot is rejected and costs no turn"],
  "win":             [5, "The fifth hit wins, and the program ends"],
  "final-boards":    [6, "The final boards"],
  "for":             [2, "The source has a for loop"],
  "do-while":        [2, "The source has a do...while loop"],
  "printBattleShip": [2, "The source calls printBattleShip"],
  "wording":         [10, "Wording and spacing"],
} as const;

export type Criterion = keyof typeof CRITERIA;
export type Rubric = Record<Criterion, number>;
export const CRITERION_NAMES = Object.keys(CRITERIA) as Criterion[];
const MOST_POINTS = 1000;

/** The usual points, and over them those of a JSON file. */
export function readRubric(path: string | undefined): Rubric {
  const refuse = (cause: string): Failure =>
    new Failure(`cannot use the rubric ${path}: ${cause}`, 2);
  let given: unknown = {};
  try {
    if (path !== undefined) given = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw refuse(
      error instanceof SyntaxError
        ? `it is not JSON in UTF-8 (${error.message})`
        : `it cannot be read (${errorCode(error)})`,
    );
  }
  if (given?.constructor !== Object) throw refuse('it must be an object, like {"wording": 5}');
  for (const [name, points] of Object.entries(given as object)) {
    if (!Object.hasOwn(CRITERIA, name))
      throw refuse(`'${name}' is none of ${CRITERION_NAMES.join(", ")}`);
    if (typeof points !== "number" || points < 0 || points > MOST_POINTS) {
      throw refuse(`the points of '${name}' must be a number from 0 to ${MOST_POINTS}`);
    }
  }
  const usual = Object.fromEntries(CRITERION_NAMES.map((name) => [name, CRITERIA[name][0]]));
  return { ...usual, ...(given as object) } as Rubric;
}
