// No slip shows a fleet: the curtain, on a real pseudo-terminal.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FLEET_1, FLEET_2 } from "../../support/fleets";
import {
  begin,
  curtain,
  HAND_OVER,
  KEY,
  openShell,
  PLACE_BOTH,
  pasted,
  play,
  ship,
  shot,
  typed,
} from "../../support/terminal";

/** In an ASCII locale a ship is an @, and the status page has a sentence. */
const A_SHIP = /@|Ships at/;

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
    game.type(keys);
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
    game.type(typed("fleet") + keys + typed("quit"));
    expect(await game.exit).toBe(0);
    expect(game.everything()).not.toMatch(A_SHIP);
  });

  test("a pasted space leaves the curtain closed", async () => {
    const game = await battle();
    game.type(`${typed("fleet")}${pasted(" ")}x`);
    await game.until(() => game.lastLine().endsWith("> x"));
    expect([game.lastLine(), game.since()]).toEqual([
      `${curtain("Ann")} > x`,
      expect.not.stringMatching(A_SHIP),
    ]);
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
  game.type(`${typed("", "", "23", "undo", "random", "status", "", "help", "")}${KEY.esc}x `);
  await game.asks(curtain(), "x");
  expect(game.raw).not.toMatch(A_SHIP);
  game.type(`${KEY.ctrlU} `);
  await game.asks(ship(3));
  expect(game.rows().join()).toMatch(/^0@----,1-\[@\]---,2-----/);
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

test("Esc in the menu goes back to the game, by way of the curtain", async () => {
  const game = await begin();
  game.type(typed(FLEET_1, "menu"));
  await game.sees("Quit");
  game.type(KEY.esc);
  await game.asks(curtain());
  game.type(" ");
  await game.asks(HAND_OVER);
});

test("under any keys, pastes, clicks and signals, only Space shows a hidden fleet", async () => {
  const words = fc.constantFrom(
    "fleet",
    "fleet",
    "status",
    "help",
    "undo",
    "random",
    "23",
    "41",
    "y",
    "",
  );
  const keys = fc.constantFrom(
    "\r",
    "\r\r",
    "\t",
    "\x0c",
    "x ",
    KEY.esc,
    KEY.up,
    KEY.right,
    KEY.ctrlZ,
  );
  const place = fc.record({ x: fc.nat(79), y: fc.nat(23) });
  const step = fc.oneof(
    words.map((word) => ({ keys: typed(word) })),
    words.map((word) => ({ keys: pasted(` ${word}\r\r \r`) })),
    words.map((word) => ({ keys: `${KEY.ctrlU}${typed("menu")}${KEY.esc}${typed(word)}` })),
    keys.map((each) => ({ keys: each })),
    place.map((click) => ({ click })),
    fc.constantFrom("SIGCONT", "SIGWINCH").map((signal) => ({ signal })),
  );
  let curtains = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 40 }), async (steps) => {
      const game = await battle();
      for (const { keys, click, signal } of steps) {
        if (keys) game.type(keys);
        if (click) game.click(click);
        if (signal) process.kill(-game.pid, signal);
        // So that most steps are drawn. The test holds however many are.
        await new Promise((resolve) => setTimeout(resolve, 8));
      }
      // Just after Ctrl-Z, this is a signal that also ends the helper which reports an exit.
      game.type(KEY.ctrlC);
      await game.until(() => false).catch(() => {});
      curtains += game.since().split("behind this curtain").length - 1;
      expect(game.since()).not.toMatch(A_SHIP);
    }),
    { numRuns: 12, endOnFailure: true },
  );
  expect(curtains).toBeGreaterThan(0);
});

test("Player 1's ships are in no frame while Player 2 places, whatever curtain is lifted", async () => {
  const game = await begin();
  game.type(typed(FLEET_1, ""));
  await game.sees("Player 2 places");
  game.type(`${typed("undo", "fleet", "status", "", FLEET_2[0], "menu")}${KEY.esc}`);
  await game.asks(curtain("Player 2"));
  game.type(" ");
  await game.asks(ship(2));
  expect(game.rows().join().match(/@/g)).toHaveLength(1);
  game.type(typed(FLEET_2.slice(1), ""));
  await game.asks(shot(1));
});

describe("handing over", () => {
  const POINTER = "Move the mouse pointer off the board before you hand over.";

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
    const button = game.find("Hide my board");
    expect(button.x).toBeGreaterThan(last.x + 7);
    game.click(button);
    await game.sees("Ann, pass the keyboard to Bo.");
    expect(game.screen()).toContain("Bo places ships. Ann, look away");
    expect(game.screen()).not.toContain(POINTER);
  });

  test("after Enter, a mouse user is told to move the pointer", async () => {
    const { game } = await placedByMouse();
    game.type("\r");
    await game.sees(POINTER);
    game.type(typed(FLEET_2[0]));
    await game.asks(ship(2));
    expect(game.screen()).not.toMatch(/pointer|pass the keyboard/);
  });
});
