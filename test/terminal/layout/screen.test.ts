// Keys, the crosshair and the layout, as plain functions.
import fc from "fast-check";
import { expect, test } from "vitest";
import { CLASSIC, HOMEWORK, mapCells } from "../../../src/rules/board";
import { createGame, fireShot } from "../../../src/rules/game";
import { viewFor } from "../../../src/rules/view";
import { keyOf, splitSequences } from "../../../src/terminal/device/keys";
import { adapt, codeOf } from "../../../src/terminal/device/style";
import { widthOf } from "../../../src/terminal/device/text";
import { fieldOf, readCrosshair } from "../../../src/terminal/layout/aiming";
import { layOutFrame } from "../../../src/terminal/layout/layout";
import { edit } from "../../../src/terminal/live/edit";
import { cases } from "../../support/cases";
import { anyRules, dealtGame } from "../../support/games";

const PLAIN = { colour: false, unicode: false };

function layOut(view, columns, rows, answer = "") {
  const asking = { prompt: "Fire:", commands: ["help"], answer };
  const layout = layOutFrame({ view, news: [], asking }, { columns, rows }, { appearance: PLAIN });
  return { ...layout, lines: layout.lines.map((line) => adapt(PLAIN, line)) };
}

test("an arrow moves a ship and keeps its direction, and the board's edge stops it", () => {
  const field = fieldOf(viewFor(createGame(CLASSIC), 1));
  const after = (text, name) => edit({ text }, { name }, field).text;
  expect(after("B2 down", "right")).toBe("B3 down");
  expect(after("B2-F2", "up")).toBe("A2 down");
  expect(after("A1", "left")).toBe("A1 across");
  expect(readCrosshair(field, "A7").preview.fits).toBe(false);
});

test("the crosshair starts from the shooter's own last shot", () => {
  const game = dealtGame(HOMEWORK, 1);
  fireShot(game, { row: 1, column: 2 });
  fireShot(game, { row: 3, column: 4 });
  expect(readCrosshair(fieldOf(viewFor(game, 1)), "").cell).toEqual({ row: 1, column: 2 });
});

test.each([
  "\x1b]11;rgb:1111/2222/3333\x1b\\",
  "\x1b]10;rgb:ffff/ffff/ffff\x07",
  "\x1bP>|XTerm(379)\x1b\\",
  "\x1b_Gi=1;OK\x1b\\",
  "\x1b[3$",
  "\x1b[23$",
  "\x1b[3^",
  "\x1b[?2026;2$y",
  "\x1b[>41;379;0c",
])("%j is dropped whole, and what follows it is not", (sequence) => {
  const { sequences, rest } = splitSequences(`${sequence}B${sequence}`);
  expect([sequences.map(keyOf).filter(Boolean), rest]).toEqual([[{ name: "text", text: "B" }], ""]);
});

test("a control key counts wherever it stands, and no bytes become a control character", () => {
  const piece = fc.constantFrom(
    "\x1b",
    "[",
    "O",
    "]",
    "$",
    "M",
    "<",
    "1",
    ";",
    "a",
    "\x9b",
    "\x07",
    "\x03",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const keys = splitSequences(pieces.join("")).sequences.map(keyOf).filter(Boolean);
      const interrupts = keys.filter(({ name }) => name === "interrupt");
      expect(interrupts.length).toBe(pieces.filter((each) => each === "\x03").length);
      expect(keys.map(({ text }) => text).join("")).not.toMatch(/\p{Cc}/u);
    }),
    cases(1000),
  );
});

test.each([
  [HOMEWORK, 80, 24, 4 * 2],
  [CLASSIC, 80, 24, 2],
  [CLASSIC, 160, 50, 6 * 3],
])("cells grow with the window (%#)", (rules, columns, rows, leastArea) => {
  const { cellAt } = layOut(viewFor(dealtGame(rules, 1), 1), columns, rows);
  const places = mapCells({ rows, columns }, ({ row, column }) =>
    cellAt({ x: column, y: row }),
  ).flat();
  const area = places.filter((cell) => cell?.row === 1 && cell.column === 1).length;
  expect(area).toBeGreaterThanOrEqual(leastArea);
});

test("where a turn can have several shots, its news gets one more line", () => {
  const news = Array(9).fill({ phrases: [{ text: "Some news" }] });
  const linesOfNews = (rules) => {
    const { lines } = layOut({ ...viewFor(dealtGame(rules, 1), 1), news }, 80, 29);
    return lines.filter((line) => line.includes("Some news")).length;
  };
  expect(linesOfNews({ ...CLASSIC, salvo: true })).toBe(linesOfNews(CLASSIC) + 1);
});

test("any game fits any window or says that it does not, and a click finds the crosshair", () => {
  const size = [fc.integer({ min: 40, max: 200 }), fc.integer({ min: 12, max: 60 })];
  fc.assert(
    fc.property(anyRules, ...size, fc.boolean(), (rules, columns, rows, isPlacing) => {
      const view = viewFor(isPlacing ? createGame(rules) : dealtGame(rules, 1), 1);
      const { lines, cellAt } = layOut(view, columns, rows, rules.lettered ? "A1" : "0 0");
      expect(lines.length).toBeLessThanOrEqual(rows);
      expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(columns);
      const labels = lines.filter((line) => /^ *[0-9A-O][ [+]+[-+]/.test(line));
      if (labels.length !== rules.rows) expect(lines.join()).toContain("Window too small");
      const y = lines.findIndex((line) => /\[[-+!]\]/.test(line));
      expect(cellAt({ x: lines[y].indexOf("[") + 1, y })).toEqual({ row: 0, column: 0 });
    }),
    cases(100),
  );
});

test.each(["quiet", "accent", "hit", "miss", "sunk", "won", "lost", "inPart"])(
  "%s text is readable on black and on white",
  (style) => {
    const index = Number(/38;5;(\d+)/.exec(codeOf(style))[1]);
    const levels = [36, 6, 1].map((step) => Math.floor((index - 16) / step) % 6);
    const [r, g, b] = levels
      .map((level) => (index > 231 ? 8 + 10 * (index - 232) : level && 55 + 40 * level) / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    // Contrast as WCAG defines it.
    const light = 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    expect(Math.min(light / 0.05, 1.05 / light)).toBeGreaterThan(3.7);
  },
);
