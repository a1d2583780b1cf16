// Every grid of every game, as text.
import type { Cell, Mark } from "./rules/board";
import { rowLetter } from "./rules/coordinates";

/** Lets a terminal add colours and brackets, and make the cells larger. */
export interface Pen<Symbol = Mark> {
  /** The lines of text in a row of cells. `line` counts them from 0. */
  readonly height?: number;
  label(text: string, of: Partial<Cell>, line: number): string;
  mark(mark: Symbol, cell: Cell, line: number): string;
  /** The space to the left of a cell. A row's last space is left of the column past its end. */
  gap(cell: Cell, line: number): string;
}

/** As in the Java program, every line ends with a space and a newline. */
export function printBattleShip<Symbol extends string = Mark>(
  grid: readonly (readonly Symbol[])[],
  lettered = false,
  pen?: Pen<Symbol>,
): string {
  const columns = grid[0]?.length ?? 0;
  // One label of two digits can stick out at the end. If there are more, the columns must be wider.
  const gap = columns > 10 ? "  " : " ";
  let text = "  ";
  for (let column = 0; column < columns; column++) {
    const label = String(lettered ? column + 1 : column);
    text += `${pen ? pen.label(label, { column }, 0) : label.padStart(gap.length)} `;
  }
  text += columns > 0 ? "\n" : " \n";
  for (let row = 0; row < grid.length; row++) {
    const label = lettered ? rowLetter(row) : String(row);
    const marks = grid[row] ?? [];
    text += pen ? drawRow(pen, label, marks, row) : `${[label, ...marks].join(gap)} \n`;
  }
  return text;
}

function drawRow<Symbol>(
  pen: Pen<Symbol>,
  label: string,
  marks: readonly Symbol[],
  row: number,
): string {
  let text = "";
  for (let line = 0; line < (pen.height ?? 1); line++) {
    text += pen.label(label, { row }, line);
    marks.forEach((mark, column) => {
      text += pen.gap({ row, column }, line) + pen.mark(mark, { row, column }, line);
    });
    text += `${pen.gap({ row, column: marks.length }, line)}\n`;
  }
  return text;
}
