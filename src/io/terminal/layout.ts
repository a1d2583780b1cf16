// A scene as lines that fit the window.
import type { Crosshair } from "./crosshair";
import { drawLegendEntry, drawPanels } from "./panels";
import type { Scene } from "./scene";
import type { Size } from "./screen";
import { paint, widthOf, wrap } from "./style";

/** Kept free for news where there is room, so that the prompt stays on its line. */
const NEWS_ROWS = 4;
/** The column numbers and two rows. Less of a board is no help. */
const LEAST_GRID_ROWS = 3;

export interface Frame {
  readonly scene: Scene;
  readonly crosshair?: Crosshair;
  /** Oldest first, each a few lines. */
  readonly news: readonly (readonly string[])[];
  readonly rejection?: string;
  /** The prompt and the answer so far, or who is being waited for. */
  readonly lastLine: string;
}

/** Rows are handed out in order of need, so a small window loses the least needed lines. */
export function layOutFrame(frame: Frame, size: Size): string[] {
  const { scene, crosshair } = frame;
  const width = usableWidth(size);
  const drawing = drawPanels(scene.panels, width, crosshair);
  let free = size.rows - 1;

  /** All of `lines` or none. */
  function claim(lines: readonly string[]): readonly string[] {
    const wanted = lines.filter((line) => line !== "");
    if (wanted.length > free) return [];
    free -= wanted.length;
    return wanted;
  }
  function claimBlanks(count: number): string[] {
    const granted = Math.max(0, Math.min(count, free));
    free -= granted;
    return Array(granted).fill("");
  }

  const rejection = claim(wrapWords(frame.rejection, width).map((line) => paint("yellow", line)));
  const forLatest = rejection.length > 0 ? [] : claim(joinNews(frame.news.slice(-1), width));
  const grids = claim(scrollGrid(drawing.grids, free, crosshair?.cell.row ?? 0));
  const title = claim(drawTitle(scene, width));
  const statuses = claim([drawing.statuses]);
  const labels = claim([drawing.labels]);
  const keys = claim(wrap(scene.keys, " | ", width).map((line) => paint("dim", line)));
  const legend = claim(wrap(scene.legend.map(drawLegendEntry), "   ", width));
  free += forLatest.length;
  const news = claim(fitNews(frame.news, width, free));
  const [belowBoards, belowTitle, aboveNews] = [claimBlanks(1), claimBlanks(1), claimBlanks(1)];
  const padding = claimBlanks(NEWS_ROWS - news.length - rejection.length);

  const boards = [title, belowTitle, labels, grids, statuses, belowBoards, legend, keys];
  return [...boards, aboveNews, news, padding, rejection, frame.lastLine].flat();
}

/** The end of a game for the normal screen, which can scroll: nothing is left out. */
export function layOutEnding(scene: Scene, news: Frame["news"], size: Size): string[] {
  const width = usableWidth(size);
  const panels = scene.panels.map((panel) => ({ ...panel, active: false, last: undefined }));
  const sideBySide = drawPanels(panels, width);
  const drawings =
    sideBySide.grids.length > 0 ? [sideBySide] : panels.map((panel) => drawPanels([panel], width));
  return [
    ...news.flat().map(paintNews),
    "",
    paint("bold", scene.title),
    ...drawings.flatMap(({ labels, grids, statuses }) => [
      ...(labels ? ["", labels] : [""]),
      ...grids,
      statuses,
    ]),
    "",
    ...(scene.score ? [scene.score] : []),
  ];
}

/** In a narrow window the prompt gives way to the answer, and a long answer shows its end. */
export function layOutPrompt(prompt: string, answer: string, size: Size): string {
  const width = usableWidth(size);
  const shown = [...answer].slice(-Math.max(width - prompt.length - 3, Math.ceil(width / 2)));
  const start = prompt.trimEnd().slice(0, Math.max(0, width - shown.length - 3));
  return `${paint("bold", start)} ${paint("dim", ">")} ${shown.join("")}`;
}

/** The last column stays empty: erasing the rest of a full line would take its last character. */
function usableWidth(size: Size): number {
  return size.columns - 1;
}

function drawTitle({ title, score }: Scene, width: number): string[] {
  const name = paint(["bold", "inverse"], " BATTLESHIP ");
  const parts = [paint("bold", title), ...(score ? [score] : [])];
  const whole = [name, ...parts].join("   ");
  return widthOf(whole) <= width ? [whole] : wrap(parts, "   ", width);
}

/** The column numbers, and as many rows around `row` as there is room for. */
function scrollGrid(grids: readonly string[], room: number, row: number): readonly string[] {
  if (grids.length <= room || room < LEAST_GRID_ROWS) return grids;
  const [header = "", ...rows] = grids;
  const count = room - 1;
  const first = Math.max(0, Math.min(row - Math.floor(count / 2), rows.length - count));
  return [header, ...rows.slice(first, first + count)];
}

/** Line by line if that fits, else each piece of news run together, else only the latest. */
function fitNews(news: Frame["news"], width: number, room: number): string[] {
  const spelledOut = news.flat().map((line) => [line]);
  const choices = [spelledOut, ...news.map((_, oldest) => news.slice(oldest))];
  return (
    choices.map((choice) => joinNews(choice, width)).find(({ length }) => length <= room) ?? []
  );
}

function joinNews(news: Frame["news"], width: number): string[] {
  return news.flatMap((lines) => {
    const pieces = lines.flatMap((line) => wrapWords(line, width)).map(paintNews);
    return wrap(pieces, " ", width);
  });
}

function wrapWords(text: string | undefined, width: number): string[] {
  return text ? wrap(text.split(" "), " ", width) : [];
}

function paintNews(line: string): string {
  if (/WINS!/.test(line)) return paint(["bold", "green"], line);
  if (/\bSUNK\b/.test(line)) return paint(["bold", "magenta"], line);
  if (/\bHIT\b|^Hit!/.test(line)) return paint(["bold", "red"], line);
  return /\bMISS|^Miss/.test(line) ? paint("cyan", line) : line;
}
