// What a program draws around its cells, as in `0 │ - @ - - - │`. One board cannot tell a frame from
// a cell, but all of a program's boards together can: a frame never changes.
import { SIZE } from "../common/games";
import { groupBy } from "../common/groups";
import type { Rows } from "./boards";

/** Gives the cells of any of these `boards`. */
export function withoutFrames(boards: readonly Rows[]): (board: Rows) => Rows {
  const tooWide = boards.filter((board) => widthOf(board) > SIZE);
  const byWidth = groupBy(tooWide, (board) => String(widthOf(board)));
  const cellColumns = new Map(
    [...byWidth].map(([width, all]) => [width, cellColumnsIn(all.flat())]),
  );
  return (board) => {
    const columns = cellColumns.get(String(widthOf(board)));
    if (!columns || columns.length < SIZE) return board;
    return board.map((row) => columns.map((x) => row[x]).join(""));
  };
}

/** The `rows` are all as wide as each other. */
function cellColumnsIn(rows: Rows): number[] {
  const columns = Array.from({ length: widthOf(rows) }, (_, x) => ({
    x,
    signs: [...new Set(rows.map((row) => row[x]))],
  }));
  const changing = columns.filter(({ signs }) => signs.length > 1);
  const ofCells = new Set(changing.flatMap(({ signs }) => signs));
  // A column that never changes may be water that no move reaches, as on a board of ten by ten.
  const possible = columns.filter(({ signs }) => ofCells.has(signs[0]));
  // But such columns come after the others. The first dash of `0 - - @ - - -` belongs to its label.
  const fromFirstChange = possible.filter(({ x }) => x >= (changing[0]?.x ?? 0));
  return (fromFirstChange.length === SIZE ? fromFirstChange : possible).map(({ x }) => x);
}

function widthOf([row = ""]: Rows): number {
  return row.length;
}
