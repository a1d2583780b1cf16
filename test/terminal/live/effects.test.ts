import { expect, test } from "vitest";
import { createEffects } from "../../../src/terminal/live/effects";

test.each([
  ["-", "X", 0],
  ["-", "O", 0],
  ["X", "#", 0],
  ["-", "*", 0],
  ["X", "X", undefined],
  ["-", "@", undefined],
  ["-", "~", undefined],
])("a cell that goes from %s to %s has the effect %s", (before, after, stage) => {
  const effects = createEffects(() => {});
  const panel = (sign) => ({ owner: 1, grid: [["-", sign]] });
  for (const sign of [before, after]) effects.watch({ panels: [panel(sign)] });
  const stages = [0, 1].map((column) => effects.effectAt(panel(after), { row: 0, column }));
  effects.stop();
  expect(stages).toEqual([undefined, stage]);
});
