// Every grid of every game, as text.
import type { Cell, Grid, Mark } from "./board";
import { rowLetter } from "./coordinates";

/** Lets a terminal add colours and brackets. No part may change its width. */
export interface Pen {
  label(text: string, of: Partial<Cell>): string;
  mark(mark: Mark, cell: Cell): string;
  /** The space to the left of a cell. A row's last space is left of the column past its end. */
  gap(cell: Cell): string;
}

/** As in the Java program, every line ends with a space and a newline. */
export function printBattleShip(grid: Grid, lettered = false, pen?: Pen): string {
  const labels = (grid[0] ?? []).map((_, column) => {
    const label = String(lettered ? column + 1 : column);
    return pen?.label(label, { column }) ?? label;
  });
  const rows = grid.map((marks, row) => {
    const label = lettered ? rowLetter(row) : String(row);
    return pen ? drawRow(pen, label, marks, row) : `${label} ${marks.join(" ")} `;
  });
  return `  ${labels.join(" ")} \n${rows.join("\n")}\n`;
}

function drawRow(pen: Pen, label: string, marks: readonly Mark[], row: number): string {
  const cells = marks.map(
    (mark, column) => pen.gap({ row, column }) + pen.mark(mark, { row, column }),
  );
  return pen.label(label, { row }) + cells.join("") + pen.gap({ row, column: marks.length });
}
