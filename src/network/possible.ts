// Whether what a server has announced about the shots at a hidden fleet can all be true.
import {
  allShips,
  type Cell,
  includesCell,
  isOnBoard,
  isSameCell,
  mapCells,
  type Report,
  type Rules,
  refusePlace,
  type Ship,
} from "../rules/board";

/** After this many steps without an answer, we believe the server until it reveals the fleet. */
const MOST_STEPS = 5000;

/** Whether a legal fleet would give these reports. `known` has no cells for a ship still hidden. */
export function isPossible(
  rules: Rules,
  known: readonly Ship[],
  reports: readonly Report[],
): boolean {
  const turns = mapCells(rules, (cell) => reports.findIndex((shot) => isSameCell(shot.cell, cell)));
  const candidates = rules.fleet.map(({ length }, index) => {
    const sankOn = reports.findIndex(({ sunk }) => sunk === index);
    return (known[index]?.length ? [known[index]] : allShips(rules, length)).filter((ship) => {
      const shotOn = ship.map(({ row, column }) => turns[row]?.[column] ?? -1);
      const sinksOn = shotOn.includes(-1) ? -1 : Math.max(...shotOn);
      const isWhole = ship.length === length && ship.every((cell) => isOnBoard(rules, cell));
      return isWhole && sinksOn === sankOn && shotOn.every((n) => reports[n]?.hit ?? true);
    });
  });
  const deadEnds = new Set<string>();
  let steps = 0;
  let clashes = 0;

  /** Lays the ships that are `left`: those on the `hits` first, and then the others anywhere. */
  function lay(ships: Ship[], left: readonly number[], hits: readonly Cell[]): boolean {
    const [hit] = hits;
    if (left.length === 0) return hit === undefined;
    if (steps++ > MOST_STEPS) return true;
    const state = JSON.stringify([left, hits]);
    const clashesBefore = clashes;
    if (deadEnds.has(state)) return false;
    for (const index of hit ? left : left.slice(0, 1)) {
      const others = left.filter((other) => other !== index);
      for (const ship of candidates[index] ?? []) {
        if (hit && !includesCell(ship, hit)) continue;
        const laid = [...ships, ship];
        const rest = hits.filter((cell) => !includesCell(ship, cell));
        if (refusePlace(rules, ships, ship)) clashes++;
        else if (lay(laid, others, rest)) return true;
      }
    }
    // If this ship clashes with an earlier one, moving that one may help. For any other dead end,
    // it cannot.
    if (clashes === clashesBefore) deadEnds.add(state);
    return false;
  }

  const hits = reports.flatMap(({ cell, hit }) => (hit ? cell : []));
  return candidates.every(({ length }) => length > 0) && lay([], [...rules.fleet.keys()], hits);
}
