// What must not move under the pointer or the eye: the words, the boards, and a refused ship.
import { expect, test } from "vitest";
import { alternate, FLEET_2, WATER } from "../../support/fleets";
import { AGAIN, begin, KEY, PLACE_BOTH, ship, shot, typed } from "../../support/terminal";

const SHOTS = alternate(FLEET_2, WATER);
const STEADY = /help . menu . quit/;

function placesOf(pattern, frames) {
  const places = frames.map((frame) => {
    const lines = frame.split("\n");
    const y = lines.findLastIndex((line) => pattern.test(line));
    return `${lines[y]?.search(pattern)} ${y}`;
  });
  return [...new Set(places)];
}

test.each([
  [80, 24, "C"],
  [80, 24, "C.UTF-8"],
  [120, 40, "C.UTF-8"],
  [160, 50, "C"],
  [50, 20, "C"],
])(
  "at %i by %i in %s, help, menu and quit have one place on every page",
  async (cols, rows, LANG) => {
    const game = await begin(["--no-effects"], { cols, rows, env: { LANG } });
    await game.press(`${typed("0 0", "9 9", "help", "")} ${typed("undo")}${PLACE_BOTH}`);
    await game.press(`${typed("fleet")} ${typed("", "status", "", "9 9", SHOTS)}`);
    await game.sees("Play again?");
    expect(placesOf(STEADY, game.frames)).toEqual([expect.stringMatching(` ${rows - 2}$`)]);
  },
);

test("they stay there against the computer, also while it aims", async () => {
  const game = await begin(["--classic", "--computer", "easy"], { cols: 120, rows: 40 });
  await game.press(typed("random", "A1"));
  await game.sees(": Computer ");
  expect(game.frames.join()).toContain("Computer's turn");
  expect(placesOf(STEADY, game.frames)).toEqual([expect.stringMatching(/ 38$/)]);
});

test("no board changes sides on the winning shot", async () => {
  const game = await begin();
  game.type(PLACE_BOTH + typed(SHOTS.slice(0, -1)));
  await game.sees("1 afloat");
  await game.asks(shot(1));
  expect(game.rows()[0].replace(/[[\]()]/g, "")).toBe("0-OOO-0----X");
  game.type(typed(SHOTS.at(-1)));
  await game.asks(AGAIN);
  expect(game.rows()[0]).toBe("0@OOO-0----X");
});

test("a ship that is off the board stays aimed, and can be turned or typed anew", async () => {
  const game = await begin(["--classic"]);
  game.click(game.placeOf("B", "9"));
  game.type("\r");
  await game.sees("Invalid coordinates");
  await game.asks(ship(1), "B9 across");
  await game.clickOn("Tab turns");
  game.type(`\r${typed("J1 down")}`);
  await game.asks(ship(2), "J1 down");
  game.type(`${typed("J1 across")}${KEY.down}`);
  await game.sees("2 of 5 placed");
});
