// The end of a game for the normal screen, which can scroll: nothing is left out.
import type { News, View } from "../../rules/view";
import type { Size } from "../device/screen";
import type { Appearance } from "../device/style";
import { indent } from "../device/text";
import { columnsFor, drawFooters, drawGrids, drawLabels, fitBoards } from "../drawing/panels";
import { drawBanner, drawPhrases, drawTitle } from "./captions";

/** For the result and the shell's prompt. Without room for them, the banner would scroll away. */
const LINES_BELOW = 4;

export function layOutEnding(
  view: View,
  news: readonly News[],
  size: Size,
  appearance: Appearance,
): string[] {
  const fit = fitBoards(view, { ...size, rows: size.rows - LINES_BELOW }, appearance);
  const all = view.panels.map((panel) => ({ ...panel, last: undefined }));
  const areSideBySide = fit.view.panels.length === all.length;
  const rows = areSideBySide ? [all] : all.map((panel) => [panel]);
  const columns = columnsFor(rows[0] ?? [], fit.scale, size.columns - 1);
  const [left = 0] = columns.lefts;
  const told = [...(view.news ?? []), ...news].flatMap(({ phrases }) =>
    drawPhrases(phrases, size.columns - 1 - left),
  );
  return [
    ...(view.banner ? drawBanner(view, size.columns, appearance) : [drawTitle(view, size.columns)]),
    ...rows.flatMap((panels) => [
      ...drawLabels({ ...view, panels }, columns),
      ...drawGrids({ ...view, panels }, fit.scale, columns, { appearance }),
      ...drawFooters({ ...view, panels }, columns, "status"),
    ]),
    ...indent(left, told),
  ];
}
