export const FLEET_1 = ["0 0", "1 1", "2 2", "3 3", "4 4"];
export const FLEET_2 = ["0 4", "1 3", "2 1", "3 0", "4 2"];
/** Empty on both boards. */
export const WATER = ["0 1", "0 2", "0 3", "1 0", "1 2"];

export const CLASSIC_FLEET = ["A1 across", "B1 across", "C1 across", "D1 across", "E1 across"];
export const CLASSIC_CELLS = "A1 A2 A3 A4 A5 B1 B2 B3 B4 C1 C2 C3 D1 D2 D3 E1 E2".split(" ");

/** The first player's shots with the second's between them. */
export const alternate = (first, second) =>
  first.flatMap((shot, turn) => (turn === 0 ? [shot] : [second[turn - 1], shot]));

export const cellNames = (rows, columns) =>
  [...rows].flatMap((row) => Array.from({ length: columns }, (_, index) => `${row}${index + 1}`));
