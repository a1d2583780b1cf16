// Rules from a player's choices, within the limits that every part of the program is made for.
// The command line, a saved game and a server's message all come through here.
import { CLASSIC, createBoard, HOMEWORK, type Rules } from "./board";
import { hasRoom } from "./packing";
import { type Switches, switchesOn, turnOn } from "./switches";

const LIMITS = { leastSize: 5, mostSize: 15, mostShips: 10, mostLength: 6 } as const;

/** No choice at all is the homework's game. */
export interface HouseRules extends Switches {
  classic?: boolean;
  size?: number;
  /** The ships' lengths, in the order of placing. */
  fleet?: readonly number[];
}

export const SEA_BATTLE: HouseRules = {
  size: 10,
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  apart: true,
  again: true,
};

const NAMES_BY_LENGTH = ["Boat", "Destroyer", "Cruiser", "Battleship", "Carrier", "Flagship"];

/** The rules, or what is wrong with the choices. */
export function makeRules(choices: HouseRules): Rules | string {
  const { leastSize, mostSize, mostShips, mostLength } = LIMITS;
  const { size = CLASSIC.rows, fleet = lengthsOf(CLASSIC) } = choices;
  if (!isWithin(size, leastSize, mostSize)) {
    return `--size must be a whole number from ${leastSize} to ${mostSize}`;
  }
  if (!isWithin(fleet.length, 1, mostShips) || !fleet.every((n) => isWithin(n, 1, mostLength))) {
    return `--fleet must be 1 to ${mostShips} lengths from 1 to ${mostLength}, like 4,3,3,2`;
  }
  const isLettered = choices.classic || choices.size || choices.fleet;
  const board = isLettered
    ? { ...CLASSIC, rows: size, columns: size, fleet: nameShips(fleet) }
    : HOMEWORK;
  const rules: Rules = { ...board, ...turnOn(switchesOn(choices)) };
  if (hasRoom(createBoard(rules))) return rules;
  const apart = rules.apart ? " apart" : "";
  return `ships of ${fleet.join(",")} are too crowded to deal${apart} on ${size}x${size}`;
}

/** The fewest choices that make these rules. */
export function choicesOf(rules: Rules): HouseRules {
  const switches = turnOn(switchesOn(rules));
  if (!rules.lettered) return switches;
  const size = rules.rows === CLASSIC.rows ? undefined : rules.rows;
  const fleet = isClassicFleet(lengthsOf(rules)) ? undefined : lengthsOf(rules);
  return { classic: !size && !fleet, size, fleet, ...switches };
}

/** Such as "10x10 classic, salvo". */
export function describeRules(rules: Rules): string {
  const size = `${rules.rows}x${rules.columns}`;
  return [`${size} ${describeFleet(rules)}`, ...switchesOn(rules)].join(", ");
}

function describeFleet(rules: Rules): string {
  const { fleet } = choicesOf(rules);
  if (!fleet) return rules.lettered ? "classic" : "small ships";
  return fleet.length > CLASSIC.fleet.length
    ? `with ${fleet.length} ships`
    : `ships ${fleet.join(",")}`;
}

export function lengthsOf(rules: Rules): number[] {
  return rules.fleet.map(({ length }) => length);
}

function nameShips(lengths: readonly number[]): Rules["fleet"] {
  if (isClassicFleet(lengths)) return CLASSIC.fleet;
  return lengths.map((length) => ({ name: NAMES_BY_LENGTH[length - 1], length }));
}

function isClassicFleet(lengths: readonly number[]): boolean {
  return lengths.join() === lengthsOf(CLASSIC).join();
}

function isWithin(number: number, least: number, most: number): boolean {
  return Number.isInteger(number) && number >= least && number <= most;
}
