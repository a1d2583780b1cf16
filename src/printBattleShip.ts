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
  pen: Pen<Symbol> = plainPen(grid[0]?.length ?? 0),
): string {
  const labels = (grid[0] ?? []).map((_, column) =>
    pen.label(String(lettered ? column + 1 : column), { column }, 0),
  );
  let text = `  ${labels.join(" ")} \n`;
  grid.forEach((marks, row) => {
    for (let line = 0; line < (pen.height ?? 1); line++) {
      text += pen.label(lettered ? rowLetter(row) : String(row), { row }, line);
      marks.forEach((mark, column) => {
        text += pen.gap({ row, column }, line) + pen.mark(mark, { row, column }, line);
      });
      text += `${pen.gap({ row, column: marks.length }, line)}\n`;
    }
  });
  return text;
}

/** A last label of two digits just sticks out. Several need columns that are wide enough. */
function plainPen(columns: number): Pen<string> {
  const width = columns > 10 ? 2 : 1;
  return {
    label: (text, { row }) => (row === undefined ? text.padStart(width) : text),
    mark: (mark) => mark.padStart(width),
    gap: () => " ",
  };
}
