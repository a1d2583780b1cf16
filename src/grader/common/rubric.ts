// What a mark is made of.
import { readFileSync } from "node:fs";
import { errorCode, Failure } from "../../io/failure";

/** By their names in a rubric file and in grades.csv. judging/criteria.ts says what checks each. */
// biome-ignore format: a table is read by its rows
export const CRITERIA = {
  "prompts":         { points: 6, title: "The welcome, and five prompts for each player" },
  "ship-off-board":  { points: 8, title: "A ship off the board is rejected" },
  "ship-duplicate":  { points: 8, title: "A duplicate ship is rejected" },
  "location-board":  { points: 8, title: "The location board after placing" },
  "blank-lines":     { points: 5, title: "100 blank lines" },
  "turns":           { points: 6, title: "Turns alternate" },
  "hit-and-miss":    { points: 8, title: "Hits and misses are announced" },
  "target-history":  { points: 8, title: "The target history follows" },
  "shot-off-board":  { points: 8, title: "A shot off the board is rejected and costs no turn" },
  "shot-repeated":   { points: 8, title: "A repeated shot is rejected and costs no turn" },
  "win":             { points: 5, title: "The fifth hit wins, and the program ends" },
  "final-boards":    { points: 6, title: "The final boards" },
  "for":             { points: 2, title: "The source has a for loop" },
  "do-while":        { points: 2, title: "The source has a do...while loop" },
  "printBattleShip": { points: 2, title: "The source calls printBattleShip" },
  "wording":         { points: 10, title: "Wording and spacing" },
} as const;

export type Criterion = keyof typeof CRITERIA;
export type Rubric = Record<Criterion, number>;
export const CRITERION_NAMES = Object.keys(CRITERIA) as Criterion[];
export const USUAL_RUBRIC = Object.fromEntries(
  CRITERION_NAMES.map((name) => [name, CRITERIA[name].points]),
) as Rubric;
const MOST_POINTS = 1000;

export function totalIn(rubric: Rubric): number {
  return toHundredths(Object.values(rubric).reduce((sum, points) => sum + points, 0));
}

export const USUAL_POINTS = "the usual points";

/** `win 8, wording 5`: the points that are not the usual ones. */
export function describeRubric(rubric: Rubric): string {
  const own = CRITERION_NAMES.filter((name) => rubric[name] !== USUAL_RUBRIC[name]);
  return own.map((name) => `${name} ${rubric[name]}`).join(", ") || USUAL_POINTS;
}

export function toHundredths(points: number): number {
  return roundTo(2, points);
}

/** A half is rounded up, also where binary fractions make 1.005 a little less than that. */
export function roundTo(decimals: number, points: number): number {
  const factor = 10 ** decimals;
  return Math.round(Number((factor * points).toPrecision(12))) / factor;
}

/** The usual points, and over them those of a JSON file. */
export function readRubric(path: string): Rubric {
  const refuse = (why: string): Failure => new Failure(`cannot use the rubric ${path}: ${why}`, 2);
  let given: object | null;
  try {
    given = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    if (error instanceof SyntaxError) throw refuse(`it is not JSON in UTF-8 (${error.message})`);
    throw refuse(`it cannot be read (${errorCode(error)})`);
  }
  if (given?.constructor !== Object) throw refuse('it must be an object, like {"wording": 5}');
  const names = CRITERION_NAMES.join(", ");
  for (const [name, points] of Object.entries(given)) {
    if (!Object.hasOwn(CRITERIA, name)) throw refuse(`'${name}' is none of ${names}`);
    if (typeof points !== "number" || points < 0 || points > MOST_POINTS) {
      throw refuse(`the points of '${name}' must be a number from 0 to ${MOST_POINTS}`);
    }
  }
  return { ...USUAL_RUBRIC, ...given };
}
