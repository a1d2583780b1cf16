// No slip shows a fleet: the curtain, on a real pseudo-terminal.
import { setTimeout as pause } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { layOutFrame } from "../../../src/terminal/layout/layout";
import { createCurtain } from "../../../src/terminal/live/curtain";
import { cases } from "../../support/cases";
import { FLEET_1, FLEET_2 } from "../../support/fleets";
import {
  begin,
  curtain,
  HAND_OVER,
  KEY,
  keysIn,
  openShell,
  PLACE_BOTH,
  pasted,
  play,
  rowsIn,
  ship,
  shot,
  typed,
} from "../../support/terminal";

/** In an ASCII locale a ship is an @, and the status page has a sentence. */
const A_SHIP = /@|Ships at/;

const showsFleet = (frame) => rowsIn(frame).join().includes("@") || frame.includes("Ships at");

/** A battle at its first shot. `since()` is all that has been written from then on. */
async function battle() {
  const game = await begin(["--names", "Ann,Bo"]);
  game.type(PLACE_BOTH);
  await game.sees("enter hit");
  const from = game.raw.length;
  return Object.assign(game, { since: () => game.raw.slice(from) });
}

describe("after fleet", () => {
  test.each([
    ["a doubled Enter", "\r"],
    ["a cell", typed("23")],
    ["a cell with a space", typed("2 3")],
    ["Esc", KEY.esc],
    ["Tab and Enter", "\t\r"],
    ["a pasted space", pasted(" \r")],
  ])("%s goes back, shows no ship and fires nothing", async (_, keys) => {
    const game = await battle();
    game.type(typed("fleet"));
    await game.sees("Ann's fleet is behind this curtain. Bo, look away.");
    await game.press(keys);
    await game.sees("enter hit");
    expect(game.screen()).toContain("Ann's turn");
    expect(game.since()).not.toMatch(A_SHIP);
  });

  test.each([
    ["at the curtain", ""],
    ["with the fleet in view", " "],
    ["on the help page", typed("help")],
    ["on the status page", typed("status")],
  ])("quit works %s", async (_, keys) => {
    const game = await battle();
    await game.press(`${typed("fleet")}${keys}quit`);
    game.type("\r");
    expect(await game.exit).toBe(0);
    expect(A_SHIP.test(game.since())).toBe(keys === " ");
    expect(game.everything()).not.toMatch(A_SHIP);
  });

  test("a pasted space leaves the curtain closed", async () => {
    const game = await battle();
    await game.press(`${typed("fleet")}${pasted(" ")}x`);
    await game.until(() => game.lastLine().endsWith("> x"));
    expect([game.lastLine(), game.since()]).toEqual([
      `${curtain("Ann")} > x`,
      expect.not.stringMatching(A_SHIP),
    ]);
  });

  test("the wide space of a Japanese keyboard lifts the curtain", async () => {
    const game = await battle();
    game.type(`${typed("fleet")}\u3000`);
    await game.asks("Press Enter to hide your fleet");
  });

  test("the curtain closes again", async () => {
    const game = await battle();
    game.type(`${typed("fleet")} `);
    await game.sees("@");
    game.type(typed("", "fleet"));
    await game.asks(curtain("Ann"));
  });
});

test("a space that was pasted at the menu leaves the curtain closed", async () => {
  const first = await begin();
  first.type(typed("0 0", "quit"));
  await first.exit;
  const game = play(["menu"], first.sameState);
  await game.sees("Go on with 1 unfinished game");
  game.type(pasted("\r\r x"));
  await game.until(() => game.lastLine().endsWith("x"));
  expect([game.lastLine(), game.raw]).toEqual([
    `${curtain()} > x`,
    expect.not.stringMatching(A_SHIP),
  ]);
});

test("after resume, only Space shows the fleet, and no word changes it unseen", async () => {
  const first = await begin();
  first.type(typed("0 0", "1 1", "quit"));
  await first.exit;
  const game = play(["resume"], first.sameState);
  await game.asks(curtain());
  await game.press(
    `${typed("", "", "23", "undo", "random", "status", "", "help", "")}${KEY.esc}x `,
  );
  await game.asks(curtain(), "x");
  expect(game.raw).not.toMatch(A_SHIP);
  game.type(`${KEY.ctrlU} `);
  await game.asks(ship(3));
  expect(game.rows().join()).toMatch(/^0@----,1-@---,2-----/);
});

test("in a transcript, status tells nothing before the fleet's owner is called", async () => {
  const first = await begin(["--plain"]);
  first.type(typed("0 0", "quit"));
  await first.exit;
  const game = play(["resume"], first.sameState);
  await game.sees("Everyone else, look away.");
  game.type(typed("status"));
  await game.sees(ship(2));
  expect(game.raw).not.toContain("Ships at");
});

test.each([
  ["placing", typed("0 0"), ship(2)],
  ["at the hand-over", typed(FLEET_1), HAND_OVER],
  ["after fleet", `${PLACE_BOTH}${typed("fleet")} `, "Press Enter to hide your fleet"],
])("fg %s comes back to the curtain", async (_, keys, prompt) => {
  const shell = await openShell();
  shell.type("game\r");
  await shell.asks(ship(1));
  shell.type(keys);
  await shell.asks(prompt);
  shell.type(KEY.ctrlZ);
  await shell.sees("Stopped");
  const from = shell.raw.length;
  shell.type("fg\r");
  await shell.asks(curtain());
  expect(shell.raw.slice(from)).not.toMatch(A_SHIP);
  shell.type(" ");
  await shell.asks(prompt);
  expect(shell.rows().join()).toContain("@");
});

test.each([
  ["help", "\r"],
  ["help", KEY.esc],
  ["status", "\r"],
  ["status", " \r"],
])("while placing, %s and then %j lead back to the curtain", async (word, keys) => {
  const game = await begin();
  await game.press(typed("0 0", word));
  const from = game.frames.length - 1;
  await game.press(keys);
  await game.asks(curtain());
  // Space shows the status page, which lists the ships.
  expect(game.frames.slice(from).filter(showsFleet)).toHaveLength(keys.startsWith(" ") ? 1 : 0);
  await game.press(" ");
  expect([game.lastLine(), game.rows()[0]]).toEqual([`${ship(2)} >`, "0@----"]);
});

test.each([
  [1, 24],
  [6, 24],
  [80, 7],
  [30, 3],
])("a window of %ix%i has hidden the fleet, which comes back by the curtain", async (...size) => {
  const game = await begin();
  await game.press(typed("4 4"));
  await game.resize(...size);
  await game.resize(80, 24);
  expect([game.lastLine(), showsFleet(game.screen())]).toEqual([`${curtain()} >`, false]);
});

test("while a fleet is shown, the cursor is hidden on the first row, and the caret is drawn", async () => {
  const game = await begin();
  const cursor = () => [game.cursorY(), game.isCursorShown()];
  await game.press(`${typed("0 0")}12`);
  const { x, y } = game.find("> 12");
  expect([...cursor(), Boolean(game.cellAt({ x: x + 4, y }).isInverse())]).toEqual([
    0,
    false,
    true,
  ]);
  await game.press(`${KEY.ctrlU}${typed("status")} `);
  expect([showsFleet(game.screen()), ...cursor()]).toEqual([true, 0, false]);
  await game.press(`\r ${typed("random", "", "random", "")}`);
  expect(cursor()).toEqual([game.find(shot(1)).y, true]);
  await game.press(`${typed("fleet")} `);
  expect(cursor()).toEqual([0, false]);
  expect((await begin([], { env: { NO_COLOR: "1" } })).lastLine()).toBe(`${ship(1)} > _`);
});

test("a window that shrinks puts no fleet into the scroll-back, even with no alternate screen", async () => {
  const filter = (data) => data.replaceAll("\x1b[?1049h", "");
  const game = await begin([], { rows: 40, filter });
  await game.press(typed(FLEET_1));
  await game.resize(80, 24);
  await game.press("\r");
  await game.sees("Player 2 places");
  expect(rowsIn(game.everything()).join()).not.toContain("@");
});

test("a smaller window that still shows the whole fleet needs no curtain", async () => {
  const game = await begin();
  await game.press(typed("4 4"));
  await game.resize(40, 14);
  await game.resize(80, 24);
  expect(game.lastLine()).toBe(`${ship(2)} >`);
});

test("Esc in the menu goes back to the game, by way of the curtain", async () => {
  const game = await begin();
  game.type(typed(FLEET_1, "menu"));
  await game.sees("Quit");
  game.type(KEY.esc);
  await game.asks(curtain());
  game.type(" ");
  await game.asks(HAND_OVER);
});

describe("under any keys, pastes, clicks and signals, a fleet comes back only through the curtain", () => {
  const words = fc.constantFrom("fleet", "fleet", "status", "help", "undo", "23", "41", "y", "");
  const keys = fc.constantFrom("\r", "\r\r", "\t", "\x0c", "x ", KEY.esc, KEY.up, KEY.ctrlZ);
  const step = fc.oneof(
    words.map((word) => ({ keys: typed(word) })),
    words.map((word) => ({ keys: `${KEY.ctrlU}${typed(word)}` })),
    words.map((word) => ({ keys: pasted(` ${word}\r\r \r`) })),
    fc.constant({ keys: `${KEY.ctrlU}${typed("menu", "")}` }),
    fc.constant({ keys: `${KEY.ctrlU} ` }),
    keys.map((each) => ({ keys: each })),
    fc.record({ click: fc.record({ x: fc.nat(79), y: fc.nat(20) }) }),
    fc.constant({ keys: `${KEY.ctrlU}${typed("menu")}${KEY.esc}` }),
    fc.constant({ keys: `${KEY.ctrlU}${typed("fleet")} ` }),
    fc.constant({ signal: "SIGCONT" }),
    fc.constantFrom([30, 4], [1, 24]).map((small) => ({ sizes: [small, [80, 24]] })),
  );

  /** Gives each frame that the steps lead to, and whether its owner asked to see a fleet just then. */
  async function take(game, steps) {
    const seen = [];
    async function note(isAsking, drawn) {
      const from = game.frames.length;
      await drawn();
      seen.push(...game.frames.slice(from).map((frame) => ({ frame, isAsking })));
    }
    for (const { keys = "", click, signal, sizes = [] } of steps) {
      for (const key of keysIn(keys)) await note(key === " ", () => game.press(key));
      for (const size of sizes) await note(false, () => game.resize(...size));
      if (signal) await note(false, () => game.drawsAfter(() => process.kill(-game.pid, signal)));
      if (!click) continue;
      const line = game.screen().split("\n")[click.y] ?? "";
      // A click on a row of hints could quit.
      if (line.includes("quit")) continue;
      await note(line.includes("[ Show"), () => game.drawsAfter(() => game.click(click)));
    }
    return seen;
  }

  test.each([
    ["while placing", typed("0 0", "1 1"), ship(3)],
    ["at the hand-over", typed(FLEET_1), HAND_OVER],
    ["in the battle", PLACE_BOTH, shot(1)],
  ])("%s", async (_, opening, prompt) => {
    let returns = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 40 }), async (steps) => {
        const game = await begin(["--no-effects"]);
        game.type(opening);
        await game.asks(prompt);
        let before = game.screen();
        for (const { frame, isAsking } of await take(game, steps)) {
          const isOtherPage = before.includes("Ships at") !== frame.includes("Ships at");
          const comesBack = showsFleet(frame) && (!showsFleet(before) || isOtherPage);
          // The first ship of an empty board was never hidden.
          if (comesBack && !before.includes("0 of 5 placed")) {
            expect([before, isAsking]).toEqual([expect.stringContaining("this curtain"), true]);
            returns++;
          }
          before = frame;
        }
      }),
      { ...cases(3), endOnFailure: true },
    );
    expect(returns).toBeGreaterThan(0);
  });
});

test("Player 1's ships are in no frame while Player 2 places, whatever curtain is lifted", async () => {
  const game = await begin();
  game.type(typed(FLEET_1, ""));
  await game.sees("Player 2 places");
  const from = game.frames.length;
  await game.press(`${typed("undo", "fleet", "status", "", FLEET_2[0], "menu")}${KEY.esc}`);
  await game.asks(curtain("Player 2"));
  game.type(" ");
  await game.asks(ship(2));
  expect(game.rows().join().match(/@/g)).toHaveLength(1);
  await game.press(typed(FLEET_2.slice(1), ""));
  await game.asks(shot(1));
  const firstRows = game.frames.slice(from).map((frame) => rowsIn(frame)[0]);
  expect(firstRows.join()).not.toMatch(/0\[?@/);
});

describe("handing over", () => {
  const POINTER = "Move the mouse pointer off your ships";

  async function placedByMouse() {
    const game = await begin(["--names", "Ann,Bo"]);
    expect(game.screen()).toContain("Ann places ships. Bo, look away");
    const last = game.placeOf("4", "4");
    game.type(typed(FLEET_1.slice(0, 4)));
    game.click(last);
    game.click(last);
    await game.asks(HAND_OVER);
    return { game, last };
  }

  test("a button away from the board hides it, and the keyboard is passed on", async () => {
    const { game, last } = await placedByMouse();
    const button = game.find("[ Hide my board");
    expect(button.x).toBeGreaterThan(last.x + 7);
    game.click(button);
    await game.sees("Ann, pass the keyboard to Bo.");
    expect(game.screen()).toContain("Bo places ships. Ann, look away");
    expect(game.screen()).not.toContain(POINTER);
  });

  test.each([
    [
      "a right click on a ship",
      (game) => game.click(game.placeOf(...FLEET_1[0].split(" ")), 2),
      POINTER,
    ],
    ["a click on water", (game) => game.click(game.placeOf("4", "3")), "Bo places ships"],
    ["a click beside the board", (game) => game.click({ x: 0, y: 1 }), "Bo places ships"],
    ["that ship is moved", (game) => game.type(typed("undo", "4 3")), "Bo places ships"],
  ])("the first Enter after %s", async (_, act, seen) => {
    const { game } = await placedByMouse();
    act(game);
    game.type("\r");
    await game.sees(seen);
  });

  test("a doubled Enter only asks to move the pointer, and a deliberate one hands over", async () => {
    const { game } = await placedByMouse();
    game.type("\r\r \rx");
    await game.asks(HAND_OVER, "x");
    await game.press(KEY.ctrlU);
    await pause(700);
    game.type("\r");
    await game.sees("Bo places ships");
  });

  test("a held Enter does not hand over, however late it begins to repeat", async () => {
    const { game } = await placedByMouse();
    game.type("\r");
    await game.sees(POINTER);
    await pause(700);
    game.type("\r\r\rx");
    await game.asks(HAND_OVER, "x");
  });

  test("the other player is not told of the pointer", async () => {
    const { game } = await placedByMouse();
    await game.drawsAfter(() => game.click(game.placeOf("4", "3")));
    const from = game.frames.length;
    // Player 2 has a ship under the pointer.
    await game.press(typed("", FLEET_2.slice(0, 4), "4 3"));
    await game.asks(HAND_OVER);
    await game.press("\r");
    expect(game.frames.slice(from).join()).not.toContain("pointer");
  });
});

test("the curtain's button is never under the click that brought it", async () => {
  const game = await begin(["--no-effects"]);
  await game.press(typed("0 0", "help"));
  await game.clickOn("[ Go back ]");
  const first = game.find("[ Show");
  // With the pointer where that button was, the menu is opened and left by keys.
  await game.drawsAfter(() => game.click(first));
  await game.press(`${typed("menu")}${KEY.esc}`);
  await game.asks(curtain());
  expect(Math.abs(game.find("[ Show").y - first.y)).toBeGreaterThan(1);
  await game.drawsAfter(() => game.click(first));
  expect(game.lastLine()).toBe(`${curtain()} >`);
});

test("in any window, no curtain has its button in or beside the row of the last click", () => {
  const curtain = createCurtain();
  const secret = { owner: "Ann", other: "Bo", hasShips: true };
  curtain.turnTo({ title: "", panels: [], secret }, { commands: ["help"] });
  const { view, asking } = curtain.cover();
  let shown = 0;
  for (let rows = 5; rows <= 30; rows++) {
    for (let y = 0; y < rows; y++) {
      const frame = { view, asking, news: [], lastClick: { x: 0, y } };
      const { lines } = layOutFrame(frame, { columns: 80, rows }, { appearance: { mouse: true } });
      const button = lines.findIndex((line) => line.includes("[ Show"));
      if (button < 0) continue;
      expect(Math.abs(button - y)).toBeGreaterThan(1);
      shown++;
    }
  }
  expect(shown).toBeGreaterThan(400);
});

test("a right click follows no link, and lifts no curtain", async () => {
  const game = await begin();
  await game.press(typed("0 0"));
  await game.drawsAfter(() => game.click(game.find("undo"), 2));
  expect(game.lastLine()).toBe(`${ship(2)} >`);
  await game.press(typed("help", ""));
  await game.drawsAfter(() => game.click(game.find("[ Show"), 2));
  expect(game.lastLine()).toBe(`${curtain()} >`);
});

test("a click in a grid that is scrolled lands on the cell under it", async () => {
  const game = await begin(["--classic"], { rows: 9 });
  await game.press("J1");
  expect(game.rows()[0]).not.toMatch(/^A/);
  await game.drawsAfter(() => game.click(game.placeOf("H", "3")));
  expect(game.lastLine()).toBe(`${ship(1)} > H3 across`);
});
