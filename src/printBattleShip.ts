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

const PLAIN: Pen = { label: (text) => text, mark: (mark) => mark, gap: () => " " };

/** As in the Java program, every line ends with a space and a newline. */
export function printBattleShip(grid: Grid, lettered = false, pen: Pen = PLAIN): string {
  let text = "  ";
  for (let column = 0; column < (grid[0]?.length ?? 0); column++) {
    text += `${pen.label(String(lettered ? column + 1 : column), { column })} `;
  }
  text += "\n";
  grid.forEach((marks, row) => {
    text += pen.label(lettered ? rowLetter(row) : String(row), { row });
    marks.forEach((mark, column) => {
      text += pen.gap({ row, column }) + pen.mark(mark, { row, column });
    });
    text += `${pen.gap({ row, column: marks.length })}\n`;
  });
  return text;
}
