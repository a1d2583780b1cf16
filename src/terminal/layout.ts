// A view as lines that fit the window.
import type { Command } from "../io/io";
import type { Cell } from "../rules/board";
import type { View } from "../rules/view";
import {
  drawHints,
  drawLegend,
  drawNews,
  drawPhrases,
  drawPrompt,
  drawTitle,
  type News,
} from "./captions";
import { type Crosshair, fieldOf, readCrosshair } from "./crosshair";
import {
  type Arrangement,
  arrange,
  type Drawing,
  drawPanels,
  SMALLEST,
  totalWidth,
} from "./panels";
import type { Size } from "./screen";
import { type Appearance, paint } from "./style";
import { centre, wrapWords } from "./text";

/** The lines that cells may not grow into, and the fewest that a game can do with. */
const [USUAL_TEXT_LINES, LEAST_TEXT_LINES] = [13, 9];
/** Kept for messages where there is room, so that the prompt stays on its line. */
const [LEAST_MESSAGE_LINES, USUAL_MESSAGE_LINES] = [2, 4];
/** The column numbers and two rows. Less of a board is no help. */
const LEAST_GRID_LINES = 3;
/** Messages and the prompt stand in a centred column of this width. */
const TEXT_WIDTH = 79;

export interface Frame {
  readonly view: View;
  readonly news: readonly News[];
  /** The game's own words, then why. */
  readonly rejection?: readonly string[];
  /** A question and the answer so far, or who is being waited for. */
  readonly asking: { prompt: string; commands: readonly Command[]; answer: string } | string;
}

export interface Layout {
  readonly lines: readonly string[];
  /** The cell of the active board that is drawn at this place in the window. */
  cellAt(x: number, y: number): Cell | undefined;
}

export function layOutFrame(frame: Frame, size: Size, appearance: Appearance): Layout {
  const { view, asking } = frame;
  if (view.text) return layOutPage(frame, size);
  const width = usableWidth(size);
  const question = typeof asking === "string" ? undefined : asking;
  const field = question && fieldOf(view);
  const crosshair = field && readCrosshair(field, question.answer);
  const { arrangement, drawing, needs } = fitBoards(view, size, appearance, crosshair);
  const centred = (lines: readonly string[]): string[] => lines.map((line) => centre(width, line));

  // Lines are handed out in order of need, so a small window loses the least needed.
  const room = createRoom(size.rows - 1);
  const notice = room.claim(needs ? centred([drawNotice(needs, width)]) : []);
  let messageLines = room.reserve(needs ? LEAST_MESSAGE_LINES + 1 : LEAST_MESSAGE_LINES);
  const scrolled = scrollGrid(drawing.grids, room.free(), crosshair?.cell.row ?? 0);
  const grids = room.claim(scrolled.lines);
  const title = room.claim(centred(drawTitle(view, width)));
  const status = room.claim(drawing.statuses.slice(0, 1));
  const labels = room.claim(drawing.labels.trim() ? [drawing.labels] : []);
  const hints = centred(drawHints(view, question?.commands, width));
  const hintsShown = room.claim([...hints, "", ""].slice(0, Math.max(2, hints.length)));
  messageLines += room.reserve(USUAL_MESSAGE_LINES - messageLines);
  const goal = room.claim(centred(view.goal ? wrapWords(view.goal, width) : []));
  const legend = room.claim(centred(drawLegend(view, width)));
  const moreStatus = room.claim(drawing.statuses.slice(1));
  if (view.salvos) messageLines += room.reserve(2);
  const [belowGoal, belowBoards, belowHints] = [1, 2, 3].map(() => room.claim([""]));

  const above = [blanks(room.free() / 2), notice, title, goal, belowGoal ?? [], labels].flat();
  const below = [
    status,
    moreStatus,
    belowBoards ?? [],
    legend,
    hintsShown,
    belowHints ?? [],
  ].flat();
  const dialogue = [...fitMessages(frame, width, messageLines), drawLastLine(frame, width)];
  return {
    lines: [...above, ...grids, ...below, ...indent(dialogue, width)],
    cellAt(x, y) {
      const line = y - above.length - 1;
      const row = Math.floor(line / arrangement.height) + scrolled.firstRow;
      const column = Math.floor((x - drawing.left) / arrangement.width);
      const isOnGrid = line >= 0 && line < grids.length - 1 && column >= 0;
      return field && isOnGrid && column < field.columns ? { row, column } : undefined;
    },
  };
}

/** The end of a game for the normal screen, which can scroll: nothing is left out. */
export function layOutEnding(
  view: View,
  news: readonly News[],
  size: Size,
  appearance: Appearance,
): string[] {
  const width = usableWidth(size);
  const panels = view.panels.map((panel) => ({ ...panel, active: false, last: undefined }));
  const arrangement = arrange(panels, width, size.rows - USUAL_TEXT_LINES);
  const drawings = (arrangement ? [panels] : panels.map((panel) => [panel])).map((shown) =>
    drawPanels({ ...view, panels: shown }, arrangement ?? SMALLEST, width, appearance),
  );
  const latest = drawNews(news, width).slice(-2).flat();
  return [
    ...latest.map((line) => centre(width, line)),
    "",
    centre(width, paint("bold", view.title)),
    ...drawings.flatMap(({ labels, grids, statuses }) => [labels, ...grids, ...statuses]),
    ...(view.score ? ["", centre(width, view.score)] : []),
    "",
  ].map((line) => line.trimEnd());
}

/** A page of text, such as the help. */
function layOutPage(frame: Frame, size: Size): Layout {
  const width = usableWidth(size);
  const text = (frame.view.text ?? []).flatMap((line) =>
    wrapWords(line, Math.min(width, TEXT_WIDTH)),
  );
  const whole = [...drawTitle(frame.view, width), "", ...text, ""];
  const needs = { columns: Math.max(size.columns, TEXT_WIDTH + 1), rows: whole.length + 1 };
  const shown = whole.length < size.rows ? whole : [drawNotice(needs, width), ...whole];
  const lines = [...shown.slice(0, size.rows - 1), drawLastLine(frame, width)];
  return {
    lines: [...blanks((size.rows - lines.length) / 2), ...indent(lines, width)],
    cellAt: () => undefined,
  };
}

/** Every board if there is room, else the active one. `needs` is set if the window is too small. */
function fitBoards(
  view: View,
  size: Size,
  appearance: Appearance,
  crosshair: Crosshair | undefined,
): { arrangement: Arrangement; drawing: Drawing; needs?: Size } {
  const width = usableWidth(size);
  const fitting = arrange(view.panels, width, size.rows - USUAL_TEXT_LINES);
  const panels = fitting ? view.panels : view.panels.filter(({ active }) => active);
  const arrangement = fitting ?? SMALLEST;
  const rows = (panels[0]?.grid.length ?? 0) + LEAST_TEXT_LINES;
  const least = { columns: totalWidth(view.panels, SMALLEST) + 1, rows };
  const needs = fitting && size.rows >= rows ? undefined : least;
  return {
    arrangement,
    drawing: drawPanels({ ...view, panels }, arrangement, width, appearance, crosshair),
    needs,
  };
}

/** Hands out a window's lines. */
function createRoom(lines: number) {
  let free = lines;
  function reserve(count: number): number {
    const granted = Math.max(0, Math.min(count, free));
    free -= granted;
    return granted;
  }
  return {
    free: () => free,
    /** As many as there are, up to `count`. */
    reserve,
    /** All of `wanted` or none. */
    claim: (wanted: readonly string[]) =>
      wanted.length > free ? [] : wanted.slice(0, reserve(wanted.length)),
  };
}

/** The column numbers, and as many rows around `row` as there is room for. */
function scrollGrid(grids: readonly string[], room: number, row: number) {
  if (grids.length <= room || room < LEAST_GRID_LINES) return { lines: grids, firstRow: 0 };
  const [header = "", ...rows] = grids;
  const count = room - 1;
  const firstRow = Math.max(0, Math.min(row - Math.floor(count / 2), rows.length - count));
  return { lines: [header, ...rows.slice(firstRow, firstRow + count)], firstRow };
}

/** Exactly `count` lines. A rejection comes first, then the salvos, then news from the latest. */
function fitMessages(frame: Frame, fullWidth: number, count: number): string[] {
  const width = Math.min(fullWidth, TEXT_WIDTH);
  const room = createRoom(count);
  const rejection = (frame.rejection ?? []).flatMap((text) =>
    room.claim(drawPhrases([{ text, tone: "warning" }], width)),
  );
  const latestFirst = (pieces: string[][]): string[] =>
    pieces.toReversed().map(room.claim).toReversed().flat();
  const salvos = latestFirst((frame.view.salvos ?? []).map((turn) => drawPhrases(turn, width)));
  const news = latestFirst(drawNews(frame.news, width));
  return [...salvos, ...news, ...blanks(room.free()), ...rejection];
}

function drawLastLine({ asking }: Frame, width: number): string {
  if (typeof asking === "string") return asking;
  return drawPrompt(asking.prompt, asking.answer, Math.min(width, TEXT_WIDTH));
}

function drawNotice({ columns, rows }: Size, width: number): string {
  const whole = `Window too small: this needs ${columns}x${rows}`;
  return paint("warning", whole.length <= width ? whole : "Window too small");
}

/** The last column stays empty: erasing the rest of a full line would take its last character. */
function usableWidth(size: Size): number {
  return size.columns - 1;
}

function indent(lines: readonly string[], width: number): string[] {
  const margin = " ".repeat(Math.max(0, Math.floor((width - TEXT_WIDTH) / 2)));
  return lines.map((line) => margin + line);
}

function blanks(count: number): string[] {
  return Array(Math.max(0, Math.floor(count))).fill("");
}
