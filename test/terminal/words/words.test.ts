// The words that make no move, in a pseudo-terminal.
import { expect, test } from "vitest";
import { FLEET_1, FLEET_2 } from "../../support/fleets";
import { lines, preload, run } from "../../support/program";
import { begin, HAND_OVER, KEY, PLACE_BOTH, play, ship, shot, typed } from "../../support/terminal";

test.each(["help", "?"])("%s shows this game's rules, keys and words until Enter", async (word) => {
  const game = await begin(["--classic", "--salvo", "--again", "--apart"]);
  expect(game.screen()).toMatch(/first to sink.*help \| menu/s);
  game.type(typed("A1 down", word));
  await game.asks("Press Enter to go on");
  expect(game.screen()).toMatch(
    /10x10.*touch.*another shot.*turns a ship.*Ctrl-W.*undo.*fleet.*quit, exit, q/s,
  );
  expect(game.screen()).not.toContain("too small");
  game.type("\r ");
  await game.asks(ship(2));
});

test("the help has a margin at 80 columns, and turns no ship that cannot be turned", async () => {
  const game = await begin();
  game.type(typed("help"));
  await game.asks("Press Enter to go on");
  expect(game.screen()).not.toMatch(/\n ?\S|turns a ship|\n.{79}/);
});

test.each(["quit", "exit", "Q"])("%s saves and exits 0", async (word) => {
  const game = await begin();
  game.type(typed("0 0", word));
  expect(await game.exit).toBe(0);
  expect(game.screen()).toBe("battleship: the game is saved; to go on: battleship resume");
});

test("fleet warns, shows your own fleet, hides it, and costs no turn", async () => {
  const game = await begin(["--names", "Ann,Bo"]);
  game.type(PLACE_BOTH + typed("0 4", "fleet"));
  await game.sees("Ann, look away.");
  expect(game.rows()).toEqual([]);
  game.type(" ");
  await game.asks("Press Enter to hide your fleet");
  expect(game.rows()).toEqual(["0----(X)", "1---@-", "2-@---", "3@----", "4--@--"]);
  game.type("\r");
  await game.asks("Bo, enter hit row/column:");
  expect(game.everything()).not.toContain("@");
});

test.each([
  ["undo", [], PLACE_BOTH, shot(1)],
  ["RANDOM", [], PLACE_BOTH, shot(1)],
  ["fleet", [], "", ship(1)],
  ["fleet", [], typed(FLEET_1), HAND_OVER],
  ["undo", ["solo"], "", "Enter row (-1 to quit):"],
])(
  "%s at the wrong time is said not to be available now (%#)",
  async (word, args, keys, prompt) => {
    const game = play(args);
    await game.sees("Enter");
    game.type(keys + typed(word));
    await game.sees(`"${word.toLowerCase()}" is not available now.`);
    await game.asks(prompt);
    expect(game.screen()).not.toMatch(/Invalid|must be|Enter alone/);
  },
);

test("--plain has help, status and quit", async () => {
  const game = await begin(["--plain"]);
  game.type(typed(FLEET_1, FLEET_2, "0 4", "0 1", "help", "status", "quit"));
  expect(await game.exit).toBe(0);
  expect(game.raw).toMatch(/Each player hides 5 ships.*status +tells the position/s);
  expect(game.raw.replaceAll("\r", "")).toContain(
    "Player 1's turn.\n" +
      "Player 1's shots: Player 2 has 4 ships left. Hits at 0 4.\n" +
      "Player 2's shots: Player 1 has 5 ships left. Misses at 0 1.\n",
  );
  expect(game.raw).not.toContain("\x1b");
});

test("a Windows console gets its text through Node's streams, which convert it", async () => {
  const env = { NODE_OPTIONS: preload("windows").join(" ") };
  const game = await begin(["--plain", "--names", "Zoë,李"], { env });
  game.type(typed("0 0", "status", "quit"));
  await game.exit;
  expect(game.raw).toMatch(/«[^»]*Zoë's fleet.*«battleship: the game is saved/s);
});

test("help in a short window says that there is more, and every line can be reached", async () => {
  const [tall, game] = [await begin(), await begin([], { rows: 12 })];
  for (const each of [tall, game]) await each.press(typed("help"));
  const top = game.screen();
  expect(top).toMatch(/Help.*Each player hides.*v more below.*Go back/s);
  expect(top).not.toContain("more above");
  await game.press(`${KEY.up}${KEY.down}`);
  expect(game.screen()).toMatch(/^(?!.*Each player hides).*more above.*more below/s);
  await game.press(KEY.pageUp);
  expect(game.screen()).toBe(top);
  const wheel = (button) => game.drawsAfter(() => game.type(`\x1b[<${button};9;5M`));
  await wheel(65);
  expect(game.screen()).toContain("more above");
  await wheel(64);
  expect(game.screen()).toBe(top);
  await game.press(KEY.pageDown);
  await game.clickOn("more below");
  expect(game.screen()).not.toContain("more below");
  const seen = game.frames.join("\n");
  for (const line of tall.screen().split("\n")) expect(seen).toContain(line.trim());
});

test("so can every row of a fleet, and of a list", async () => {
  const game = await begin(["--classic"], { rows: 10 });
  await game.press(typed("random"));
  expect(game.screen()).toContain("more below");
  await game.press(KEY.pageDown);
  expect(game.rows().at(-1)).toMatch(/^J/);
  game.type(typed("menu"));
  await game.sees("Back to the game");
  await game.press(KEY.pageDown.repeat(3));
  expect(game.screen()).toMatch(/> +Quit/);
});

test("two players of one name are told apart, and are saved as they are", async () => {
  const game = await begin(["--names", "Sam,sam"]);
  expect(game.screen()).toContain("Sam (1) places ships. sam (2), look away");
  game.type(PLACE_BOTH + typed("0 4"));
  await game.asks("sam (2), enter hit row/column:");
  expect(game.screen()).toMatch(
    /Sam \(1\)'s shots at sam \(2\).*0 4: Sam \(1\) hit sam \(2\)'s ship!/s,
  );
  game.type(typed("menu"));
  await game.sees("Names: Sam and sam");
});

test("a letter that only looks Latin is said not to be", async () => {
  const game = await begin(["--classic"]);
  game.type(typed("\u04101"));
  await game.sees('"\u04101": \u0410 is not a Latin letter');
  game.type(typed("é1"));
  await game.sees("write a ship like B4");
});

test.each([
  ["status", PLACE_BOTH + typed("status", "1 3"), shot(1)],
  ["fleet", PLACE_BOTH + typed("fleet", " 1 3"), shot(1)],
  ["the curtain before it", PLACE_BOTH + typed("fleet", "1 3"), shot(1)],
  ["help, while placing", typed("help", "1 3"), ship(1)],
])("a move that is typed on the page of %s is plainly refused", async (_, keys, prompt) => {
  const game = await begin();
  game.type(keys);
  await game.sees("That page takes no move, so none was made.");
  await game.asks(prompt);
  expect(game.screen()).toContain('"1 3": type it again here.');
});

test("with --plain, a word on a new line works after half a cell, which a pipe rejects", async () => {
  const game = await begin(["--plain"]);
  game.type(typed("0 0", "2", "undo", "2 q", "3", "help"));
  await game.sees("leaves the game");
  game.type(typed("2", "quit"));
  expect(await game.exit).toBe(0);
  expect(game.raw.match(/Invalid|ship \d/g).join()).toBe(
    "ship 1,ship 2,ship 1,Invalid,ship 1,ship 1",
  );
  expect(run([], "0 0\n2\nundo\n").stdout).toMatch(/Invalid.*\nEnter ship 2 location:\n$/);
});

test("with --plain, quit works in the list of saved games", async () => {
  let state = {};
  for (const _ of [1, 2]) {
    const game = await begin([], state);
    game.type(typed("0 0", "quit"));
    await game.exit;
    state = game.sameState;
  }
  const list = play(["resume", "--plain"], state);
  await list.sees("Go on with which game?");
  list.type(typed("quit"));
  expect(await list.exit).toBe(0);
});

test("a shot at water that is marked ~ is refused on the live screen, and a miss on a pipe", async () => {
  const flags = ["--size", "5", "--fleet", "2,1", "--apart"];
  const fleet = ["A1 across", "C3"];
  const shots = ["C3", "E5", "B2"];
  const game = await begin(flags);
  game.type(typed(fleet, "", fleet, "", shots));
  await game.sees('"B2": B2 is beside a sunk ship, and ships never touch.');
  await game.asks(shot(1));
  game.type(typed("help"));
  await game.sees("A ~ marks water");
  const { stdout } = run(flags, lines(fleet, fleet, shots));
  expect(stdout).toMatch(/PLAYER 2 MISSED!.*PLAYER 1 MISSED!/s);
});
