// The words beside a lone board: the goal, the fleet, the legend and a tip.
import type { View } from "../../rules/view";
import type { Size } from "../device/screen";
import { paint } from "../device/style";
import { wrapWords } from "../device/text";
import { drawFleet } from "../drawing/silhouettes";
import { drawLegend } from "./captions";
import { shareAmong } from "./room";

const MOST_WIDTH = 40;
/** A list of named ships must leave this many lines for the rest. */
const LINES_BESIDES_FLEET = 4;

export function drawAside(view: View, room: Size, button: string[], inPictures: boolean): string[] {
  const width = Math.min(room.columns, MOST_WIDTH);
  const goal = asParagraph(view.goal ? wrapWords(view.goal, width) : []);
  const fleet = asParagraph(drawFleetAside(view, { columns: width, rows: room.rows }));
  const click = asParagraph(button);
  const legend = asParagraph(drawLegend(view, width, inPictures));
  const tip = asParagraph(drawQuiet(view.tip ?? "", width));
  // The blank line after the last paragraph takes no room.
  const shares = shareAmong(room.rows + 1, [click, fleet, goal, tip, legend]);
  return [goal, fleet, click, legend, tip].flatMap(shares.of).slice(0, -1);
}

function drawFleetAside({ panels: [panel] }: View, room: Size): string[] {
  if (!panel) return [];
  const { fleet = [] } = panel;
  const hasNames = fleet.some(({ name }) => name);
  const isListed = hasNames && fleet.length + LINES_BESIDES_FLEET <= room.rows;
  // With no width to share, each ship gets a line of its own.
  const ships = drawFleet(panel, isListed ? 0 : room.columns, isListed);
  return [...ships, ...panel.status.flatMap((line) => drawQuiet(line, room.columns))];
}

function drawQuiet(text: string, width: number): string[] {
  return text ? wrapWords(text, width).map((line) => paint("quiet", line)) : [];
}

function asParagraph(lines: string[]): string[] {
  return lines.length > 0 ? [...lines, ""] : [];
}
