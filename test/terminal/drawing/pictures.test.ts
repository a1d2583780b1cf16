// The live screen with colour and UTF-8: pictures, players' colours, effects and their output.
import xterm from "@xterm/headless";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createGame, fireShot } from "../../../src/rules/game";
import { makeRules } from "../../../src/rules/houseRules";
import { createRandom } from "../../../src/rules/random";
import { viewFor } from "../../../src/rules/view";
import { changesBetween } from "../../../src/terminal/device/changes";
import { STYLE_CODE, widthOf } from "../../../src/terminal/device/text";
import { drawCell } from "../../../src/terminal/drawing/cellPicture";
import { FONT, LETTERS, PALETTE, SHEETS } from "../../../src/terminal/drawing/pictures";
import { layOutFrame } from "../../../src/terminal/layout/layout";
import { cases } from "../../support/cases";
import { alternate, CLASSIC_FLEET, FLEET_1, FLEET_2, WATER } from "../../support/fleets";
import { anyRules, dealtGame, fireAtRandom } from "../../support/games";
import { count } from "../../support/program";
import { begin, KEY, PLACE_BOTH, shot, typed } from "../../support/terminal";

const UTF8 = { env: { LANG: "C.UTF-8" } };
const SIZES = [4, 6, 8, 10, 12, 14];

function linesOf(view, columns, rows, answer = "") {
  const frame = { view, news: [], asking: { prompt: "Fire:", commands: [], answer } };
  return layOutFrame(frame, { columns, rows }, { appearance: { colour: true, unicode: true } })
    .lines;
}

/** Which pixels are not water, as rows of # and dots. */
function shapeOf(look, size) {
  const mark = (colour) => (Number(colour) === PALETTE[1].lit ? "." : "#");
  return drawCell({ water: "1", ...look }, size).flatMap((line) => {
    const runs = [...line.matchAll(/\[(?:38;5;(\d+);)?48;5;(\d+)m([ ▄]+)/g)];
    return [2, 1].map((half) =>
      runs.map((run) => mark(run[half] ?? run[2]).repeat(run[3].length)).join(""),
    );
  });
}

test("every picture is square and in the palette, and the font has its letters", () => {
  for (const [size, rows] of Object.entries(SHEETS)) {
    const row = new RegExp(`^([.${Object.keys(PALETTE).join("")}]{${size}}( |$))+$`);
    expect(rows).toEqual(Array(Number(size)).fill(expect.stringMatching(row)));
  }
  const widths = [0, 1, 2, 3, 4].map((n) => `${FONT[n]} ${FONT[n + 5]}`.split(" ").map(widthOf));
  expect(widths).toEqual(Array(5).fill(widths[0]));
  expect(widths[0]).toHaveLength(LETTERS.length);
});

describe.each(SIZES)("in cells of %i pixels", (size) => {
  test("every mark has a shape of its own", () => {
    const boats = ["@", "X", "*", "+"].map((sign) => ({ sign, part: "boat" }));
    const hulls = ["stern", "middle", "bow"].map((part) => ({ sign: "@", part }));
    const damaged = ["X", "+"].map((sign) => ({ sign, part: "middle" }));
    const alone = ["-", "~", "O", "X"].map((sign) => ({ sign }));
    const looks = [...boats, ...hulls, ...damaged, ...alone, { sign: "-", isAimedAt: true }];
    const shapes = looks.map((look) => shapeOf(look, size).join());
    expect(looks.filter((_, n) => shapes.indexOf(shapes[n]) < n)).toEqual([]);
  });

  test("a wreck is a solid hull, and has none of a ship's turrets", () => {
    const drawn = (sign) => drawCell({ water: "1", sign, part: "middle" }, size).join();
    const coloursIn = (sign) => new Set(drawn(sign).match(/(?<=;5;)\d+/g)).size;
    const shapes = ["@", "#"].map((sign) => shapeOf({ sign, part: "middle" }, size));
    expect(shapes[1]).toEqual(shapes[0]);
    expect(coloursIn("#")).toBeLessThan(coloursIn("@"));
  });

  test.each(["@", "#"])("water parts two of %s that touch, and none parts a hull", (sign) => {
    const [stern, middle, bow] = ["stern", "middle", "bow"].map((part) =>
      shapeOf({ sign, part }, size),
    );
    const hasColumn = (shape, x) => shape.some((row) => row.at(x) === "#");
    expect([hasColumn(stern, 0), middle.at(-1).includes("#")]).toEqual([false, false]);
    expect([
      hasColumn(stern, -1),
      hasColumn(middle, 0),
      hasColumn(middle, -1),
      hasColumn(bow, 0),
    ]).not.toContain(false);
  });
});

test.each([4, 6, 8])(
  "in cells of %i pixels, a bow touches no hull that lies across its way",
  (size) => {
    const lastOfBow = shapeOf({ sign: "#", part: "bow" }, size).map((row) => row.at(-1));
    const firstOfNext = shapeOf({ sign: "#", part: "middle", isDown: true }, size).map(
      (row) => row[0],
    );
    expect([lastOfBow, firstOfNext].some((column) => !column.includes("#"))).toBe(true);
  },
);

/** How far a colour of the palette's cube is from another. */
function distance(a, b) {
  const levelsOf = (index) => [36, 6, 1].map((step) => Math.floor((index - 16) / step) % 6);
  const light = (level) => level && 55 + 40 * level;
  return Math.hypot(...levelsOf(a).map((level, n) => light(level) - light(levelsOf(b)[n])));
}

test.each([false, true])(
  "on the classic board a miss is quieter than a wreck, and a hit louder (idle: %s)",
  (isIdle) => {
    const water = PALETTE[1][isIdle ? "dim" : "lit"];
    const loudnessOf = (sign) => {
      const grid = Array.from({ length: 10 }, () => Array(10).fill(sign));
      const ships = grid.map((row, y) => row.map((_, x) => ({ row: y, column: x })));
      const panel = { label: "", grid, status: [], isIdle, ships: sign === "#" ? ships : [] };
      const rows = linesOf({ title: "", panels: [panel] }, 88, 29).slice(8, 12);
      const colours = rows
        .join()
        .match(/(?<=48;5;|38;5;)\d+(?=[;m])/g)
        .filter((colour) => colour < 232);
      return Math.max(...colours.map((colour) => distance(colour, water)));
    };
    const [miss, wreck, hit] = ["O", "#", "X"].map(loudnessOf);
    expect([miss < wreck, wreck < hit, miss < hit / 2]).toEqual([true, true, true]);
  },
);

test("pictures fit any window, and patching a frame gives what drawing it whole does", async () => {
  const size = [fc.integer({ min: 60, max: 170 }), fc.integer({ min: 20, max: 55 })];
  async function screenAfter(columns, rows, ...frames) {
    const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    const output = frames.map((lines, n) => changesBetween(frames[n - 1] ?? [], lines, columns));
    await new Promise((resolve) => emulator.write(`\x1b[?7l${output.join("")}\x1b[J`, resolve));
    const describeCell = (cell) => [
      cell.getChars().trim() && [cell.getChars(), cell.getFgColor()],
      cell.getBgColor(),
    ];
    return Array.from({ length: rows * columns }, (_, n) =>
      describeCell(emulator.buffer.active.getLine(Math.floor(n / columns)).getCell(n % columns)),
    ).join();
  }
  await fc.assert(
    fc.asyncProperty(anyRules, fc.nat(), ...size, async (rules, seed, columns, rows) => {
      const game = dealtGame(rules, seed);
      const random = createRandom(seed);
      const frames = [linesOf(viewFor(createGame(rules), 1), columns, rows)];
      for (const answer of ["", "B2", "1 1"]) {
        for (let fired = 0; fired < 4; fired++) fireAtRandom(game, random);
        frames.push(linesOf(viewFor(game, 1, { alone: true }), columns, rows, answer));
      }
      expect(Math.max(...frames.flat().map(widthOf))).toBeLessThanOrEqual(columns);
      expect(Math.max(...frames.map(({ length }) => length))).toBeLessThanOrEqual(rows);
      expect(await screenAfter(columns, rows, ...frames)).toBe(
        await screenAfter(columns, rows, frames.at(-1)),
      );
    }),
    cases(12),
  );
});

test("15x15 at 120x35 has a label on every column", () => {
  const lines = linesOf(viewFor(dealtGame(makeRules({ size: 15 }), 1), 1), 120, 35);
  expect(count(lines.join().replace(STYLE_CODE, ""), " 9 10 11 12 13 14 15")).toBe(2);
});

test("a player knows the damage to their own ships, and of the other's only what has sunk", () => {
  const game = dealtGame(makeRules({ classic: true }), 1);
  for (const cell of [game.fleets[2][0][0], game.fleets[1][0][1]]) fireShot(game, cell);
  const carriers = viewFor(game, 1, { alone: true }).panels.map(({ fleet }) =>
    fleet[0].hits.map(Number).join(""),
  );
  expect(carriers).toEqual(["00000", "01000"]);
});

describe("on a terminal", () => {
  test("the top line, the board's title and the prompt have the player's colour, and the other board is dim", async () => {
    const game = await begin(["--names", "Ann,Bo", "--no-effects"], UTF8);
    const seen = [];
    for (const [keys, name, other] of [
      [PLACE_BOTH, "Ann", "Bo"],
      [typed("0 0"), "Bo", "Ann"],
    ]) {
      game.type(keys);
      await game.asks(`${name}, enter hit row/column:`);
      const [label, idle] = [name, other].map((each) => game.find(`${each}'s shots`));
      const water = [label, idle].map(({ x, y }) =>
        game.cellAt({ x: x + 14, y: y + 9 }).getBgColor(),
      );
      expect(water).toEqual([PALETTE[1].lit, PALETTE[1].dim]);
      expect(game.cellOf(`${name}, enter`).getFgColor()).toBe(game.cellAt(label).getFgColor());
      seen.push(game.cellAt({ x: 0, y: 0 }).getBgColor(), game.cellAt(label).getFgColor());
    }
    expect(new Set([-1, ...seen]).size).toBe(5);
    expect(game.find("0 0: Ann missed!").x).toBe(game.find("Ann's shots").x);
    expect(game.find("Bo, enter").x).toBe(game.find("Bo's shots").x);
  });

  test.each([
    ["a hit", [], "0 4", 5],
    ["a miss", [], "0 1", 5],
    ["a hit with --no-effects", ["--no-effects"], "0 4", 1],
  ])("%s %j at %s is drawn in %i frames, and then nothing is", async (_, flags, cell, frames) => {
    const game = await begin(flags, UTF8);
    game.type(PLACE_BOTH);
    await game.asks(shot(1));
    const before = game.frames.length;
    game.type(typed(cell));
    await game.until(() => game.frames.length >= before + frames);
    await new Promise((resolve) => setTimeout(resolve, 300));
    expect(game.frames).toHaveLength(before + frames);
  });

  test("a pasted game is not drawn shot by shot, and its banner and boards reach the scroll-back", async () => {
    const game = await begin(["--names", "Ann,Bo"], UTF8);
    game.type(PLACE_BOTH + typed(alternate(FLEET_2, WATER), "n"));
    expect(await game.exit).toBe(0);
    expect(game.raw).not.toMatch(/Bo's turn|▀/);
    expect(game.find("Ann's fleet").y).toBe(4);
    expect(game.screen()).toMatch(
      /▄.*Ann's fleet.*▄.*Ann wins! You sunk all of your opponent's ships!/s,
    );
  });

  test("a miss on the 5x5 board has no white in it", async () => {
    const game = await begin(["--no-effects"], { ...UTF8, cols: 60, rows: 20 });
    game.type(PLACE_BOTH + typed("0 0", "0 1"));
    await game.sees("0 1: PLAYER 2 MISSED!");
    const { x, y } = game.find("Player 1's shots");
    const splash = game.cellAt({ x: x + 1, y: y + 2 });
    expect(splash.getFgColor()).toBe(74);
  });

  test("moving the crosshair over a crowded board writes under 4 KB", async () => {
    const game = await begin(["--no-effects"], UTF8);
    const cells = "00 01 02 03 04 10 11 12 13 14 20 22 23 24".split(" ");
    game.type(`${PLACE_BOTH + typed(cells.flatMap((cell) => [cell, cell]))}0 0`);
    await game.asks(shot(1), "0 0");
    for (const [key, answer] of [
      [KEY.down, "1 0"],
      [KEY.right, "1 1"],
    ]) {
      const from = game.raw.length;
      game.type(key);
      await game.asks(shot(1), answer);
      expect(Buffer.byteLength(game.raw.slice(from))).toBeLessThan(4000);
    }
  });

  test("under --again a hit says to fire again, and damage shows in the fleet", async () => {
    const game = await begin(["--classic", "--again"], UTF8);
    game.type(typed(CLASSIC_FLEET, "", CLASSIC_FLEET, "", "A2"));
    await game.sees("Player 1's turn: fire again");
    game.type(`${typed("J1", "fleet")} `);
    await game.until(() => /Carrier +▄x▄▄▄/.test(game.screen()));
  });

  test("against the computer, fleet is not offered, and the news has no player's number", async () => {
    const game = await begin(["--computer", "easy", "--seed", "1"], UTF8);
    game.type(typed(FLEET_1, "0 0"));
    await game.until(() => /0 0: You .*: Computer (hit|missed).*Enter hit/s.test(game.screen()));
    expect(game.screen()).not.toMatch(/fleet ·|PLAYER/);
  });
});
