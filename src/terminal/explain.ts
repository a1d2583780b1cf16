// The rules in words: for the help, and for why an answer will not do.

import { type Cell, checkShip, includesCell, isNear, isOnBoard, type Rules } from "../rules/board";
import {
  formatCell,
  parseNotation,
  parseShip,
  parseTypedCells,
  rowLetter,
} from "../rules/coordinates";
import { boardOf, type Game, refuseShot, reportsOf, type Seat, type Turn } from "../rules/game";
import { lengthsOf } from "../rules/houseRules";
import { SWITCHES, switchesOn } from "../rules/switches";
import { countOf } from "../rules/wording";

export function aboutRules(rules: Rules): string[] {
  const { fleet, lettered, rows, columns } = rules;
  const lengths = lengthsOf(rules).join(", ");
  const sentences = [
    `Each player hides ${countOf(fleet.length, "ship")} (${lettered ? `of ${lengths} cells` : "one cell each"}) on a ${rows}x${columns} board.`,
    "You fire in turn, and the first to sink the other's fleet wins.",
    ...switchesOn(rules).map((name) => `${SWITCHES[name]}.`),
    rules.salvo && "One line may hold several shots.",
    "A mistake never costs a turn.",
  ];
  const forms = lettered
    ? "A cell is like B4, and a ship like B4 across, B4 down or B4-B6."
    : "A cell is its row and column, like 2 3.";
  return [sentences.filter(Boolean).join(" "), forms];
}

export function explainShip(game: Game, seat: Seat, answer: string): string {
  const { rules } = game;
  const board = boardOf(game, seat);
  const { name, length = 1 } = rules.fleet[board.ships.length] ?? {};
  const ship = parseShip(rules, answer, length);
  if (!ship) {
    if (rules.lettered && parseNotation(answer)?.end)
      return "diagonal; a ship lies in one row or column";
    return length > 1 ? "write a ship like B4 across, B4 down or B4-B6" : formOfCell(rules);
  }
  const result = checkShip(board, ship);
  if (result === "wrong-length") {
    return `that is ${countOf(ship.length, "cell")}; the ${name} needs ${length}`;
  }
  if (result === "off-board") return offTheEdge(rules);
  const clashes = result === "overlap" ? includesCell : isNear;
  const other = board.ships.findIndex((cells) => ship.some((cell) => clashes(cells, cell)));
  const what = rules.fleet[other]?.name ?? `ship ${other + 1}`;
  return result === "overlap" ? `your ${what} is there` : `that would touch your ${what}`;
}

export function explainShot(game: Game, turn: Turn, answer: string): string {
  return explainSalvo(game, turn, parseTypedCells(game.rules, answer)) ?? formOfCell(game.rules);
}

/** Why these cells cannot all be fired at now, if they cannot. */
export function explainSalvo(game: Game, turn: Turn, cells: readonly Cell[]): string | undefined {
  const { rules } = game;
  const left = rules.salvo ? turn.shots - turn.shot + 1 : 1;
  if (cells.length > left)
    return `that is ${cells.length} cells; you have ${countOf(left, "shot")}`;
  if (!cells.every((cell) => isOnBoard(rules, cell))) return offTheEdge(rules);
  const twice = cells.find((cell, n) => includesCell(cells.slice(0, n), cell));
  if (twice) return `${formatCell(rules, twice)} is there twice`;
  const old = cells.find((cell) => refuseShot(game, turn.shooter, cell));
  const shot = old && reportsOf(game, turn.shooter).find(({ cell }) => includesCell([old], cell));
  return (
    shot &&
    `your earlier shot at ${formatCell(rules, shot.cell)} was a ${shot.hit ? "hit" : "miss"}`
  );
}

function formOfCell({ lettered }: Rules): string {
  return lettered ? "write a letter and a number, like B4" : "write a row and a column, like 2 3";
}

function offTheEdge({ lettered, rows, columns }: Rules): string {
  if (!lettered) return `off the edge; rows and columns are 0 to ${rows - 1}`;
  return `off the edge; rows are A to ${rowLetter(rows - 1)}, columns 1 to ${columns}`;
}
