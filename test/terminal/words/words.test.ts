// The words that make no move, and the menu, in a pseudo-terminal.
import { describe, expect, test } from "vitest";
import { FLEET_1, FLEET_2 } from "../../support/fleets";
import { preload } from "../../support/program";
import { begin, curtain, KEY, PLACE_BOTH, play, ship, typed } from "../../support/terminal";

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

describe("the menu", () => {
  const current = (menu) => /^ *> +(.*)/m.exec(menu.screen())?.[1];

  async function pick(menu, title) {
    await menu.until(() => current(menu) && menu.screen().includes(title));
    const steps = menu.find(title).y - menu.find(`>   ${current(menu)}`).y;
    menu.type(`${(steps < 0 ? KEY.up : KEY.down).repeat(Math.abs(steps))}\r`);
  }

  test("shows the few choices that matter, and starts a game with them", async () => {
    const menu = play(["menu"]);
    await menu.sees("Quit");
    expect(menu.screen()).toMatch(
      /Start\s+Opponent: a person\s+Names: none\s+Rules: The homework\s+More...\s+Quit/,
    );
    await pick(menu, "Rules:");
    await pick(menu, "Sea Battle");
    await pick(menu, "Rules: Sea Battle");
    await menu.sees("House rules...");
    expect(current(menu)).toMatch(/^Sea Battle/);
    await pick(menu, "House rules...");
    await pick(menu, "Board size: 10");
    menu.type(typed("99"));
    await menu.sees("--size must be a whole number from 5 to 15.");
    await pick(menu, "Done");
    await pick(menu, "Opponent: a person");
    await pick(menu, "the computer, expert");
    await pick(menu, "Opponent: expert");
    await menu.until(() => current(menu) === "the computer, expert");
    menu.type("\r");
    await menu.sees("More...");
    menu.click(menu.find("Start"));
    await menu.sees("Names, like Ann,Bo");
    menu.type(KEY.esc);
    await pick(menu, "Start");
    await menu.sees("Names, like Ann,Bo");
    menu.type(typed("Ann Lee"));
    await menu.sees("Ann Lee, enter your ships' coordinates.");
    expect(menu.everything().replaceAll("\n", "")).toContain(
      "Next time: battleship --size 10 --fleet 4,3,3,2,2,2,1,1,1,1 --again --apart --computer expert --names 'Ann Lee'",
    );
  });

  test("has the other games under More, and no row wraps", async () => {
    const menu = play(["menu"], { cols: 30, rows: 24 });
    await pick(menu, "More...");
    await menu.sees("No effects");
    expect(menu.screen()).toMatch(/Brief plain text, for a.*~\n +No mouse/);
    await pick(menu, "Solo");
    await pick(menu, "  Start");
    await menu.sees("Enter row");
  });

  test("in a transcript, is a numbered list of every game", async () => {
    const menu = play(["menu", "--plain"]);
    await menu.sees("3. Classic against the computer");
    menu.type(typed("3"));
    await menu.sees("2. Opponent: normal");
    menu.type(typed("1"));
    await menu.sees("Next time: battleship --classic --computer normal --plain");
  });

  test("opens from a game, and offers that game again", async () => {
    const game = await begin();
    game.type(typed("0 0", "menu"));
    await pick(game, "Go on with 1 unfinished game");
    await pick(game, "5x5 homework");
    await game.asks(curtain());
    game.type(" ");
    await game.asks(ship(2));
    expect(game.rows()[0]).toBe("0[@]----");
  });

  test.each([
    ["esc", 0],
    ["ctrlC", 130],
    ["ctrlD", 1],
  ])("%s leaves it, and a function key does no harm", async (key, status) => {
    const menu = play(["menu"]);
    await menu.sees("Quit");
    menu.type(`\x1bOP${KEY[key]}`);
    expect(await menu.exit).toBe(status);
    expect(menu.isCursorShown()).toBe(true);
  });
});

test("a Windows console gets its text through Node's streams, which convert it", async () => {
  const env = { NODE_OPTIONS: preload("windows").join(" ") };
  const game = await begin(["--plain", "--names", "Zoë,李"], { env });
  game.type(typed("0 0", "status", "quit"));
  await game.exit;
  expect(game.raw).toMatch(/«[^»]*Zoë's fleet.*«battleship: the game is saved/s);
});
