// The menu, in a pseudo-terminal.
import { describe, expect, test } from "vitest";
import { alternate, FLEET_2, WATER } from "../support/fleets";
import { fakeServer, PROMPT, startServer } from "../support/network";
import { preload } from "../support/program";
import { begin, curtain, KEY, PLACE_BOTH, play, ship, typed } from "../support/terminal";

const WON = PLACE_BOTH + typed(alternate(FLEET_2, WATER));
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
    /Start\s+Opponent: a person\s+Names: not given\s+Rules: Quick, 5x5, five small ships\s+More...\s+Quit/,
  );
  await pick(menu, "Rules:");
  await pick(menu, "Sea Battle");
  await pick(menu, "Rules: Sea Battle");
  await menu.sees("House rules...");
  expect(current(menu)).toMatch(/^Sea Battle/);
  await pick(menu, "House rules...");
  await pick(menu, "Board size: 10");
  await menu.until(() => menu.lastLine().endsWith("> 10"));
  menu.type(typed("0"));
  await menu.sees("--size must be a whole number from 5 to 15.");
  await pick(menu, "Done");
  await pick(menu, "Opponent: a person");
  await pick(menu, "the computer, expert");
  await pick(menu, "Opponent: expert");
  await menu.until(() => current(menu) === "the computer, expert");
  menu.type("\r");
  await menu.sees("More...");
  menu.click(menu.find("Start"));
  await menu.sees("Player 1's name");
  menu.type(KEY.esc);
  await pick(menu, "Start");
  await menu.sees("Player 1's name");
  menu.type(typed("Ann Lee"));
  await menu.sees("Ann Lee, enter your ships' coordinates.");
  expect(menu.everything().replaceAll("\n", "")).toContain(
    "Next time: battleship --size 10 --fleet 4,3,3,2,2,2,1,1,1,1 --again --apart --computer expert --names 'Ann Lee,'",
  );
});

test("has the other games under More, and no row wraps", async () => {
  const menu = play(["menu"], { cols: 30, rows: 24 });
  await pick(menu, "More...");
  await menu.sees("Mouse: on");
  expect(menu.screen()).toMatch(/Brief plain text.*~\n +Mouse: on/);
  await pick(menu, "Solo");
  await pick(menu, "   Start");
  await menu.sees("Enter row");
});

test("the terminal's cursor stands on the chosen row", async () => {
  const menu = play(["menu"]);
  await menu.sees("Quit");
  await menu.press(KEY.down + KEY.down);
  const cursor = { x: menu.cursorX(), y: menu.cursorY() };
  expect([menu.isCursorShown(), cursor]).toEqual([true, menu.find(">   Names")]);
});

test("a duel has the menu's rules, its page says its job, and Esc goes back one page", async () => {
  const menu = play(["menu"]);
  const isOn = (heading, row) =>
    menu.until(
      () => new RegExp(`^ +${heading}$`, "m").test(menu.screen()) && current(menu)?.startsWith(row),
    );
  await pick(menu, "More...");
  await pick(menu, "Host a duel");
  await isOn("Host a duel on your network", "Start");
  expect(menu.screen()).toMatch(/Classic.*: no/);
  menu.type(KEY.esc);
  await isOn("More", "Host a duel");
  menu.type(KEY.esc);

  await pick(menu, "Rules:");
  await pick(menu, "House rules...");
  await isOn("House rules", "Done");
  menu.type(KEY.esc);
  await isOn("Rules", "House rules");
  await pick(menu, "Sea Battle:");
  await pick(menu, "More...");
  await pick(menu, "Host a duel");
  await menu.sees("4,3,3,2,2,2,1,1,1,1");
});

test("Esc at the second name goes back to the first", async () => {
  const menu = play(["menu"]);
  await pick(menu, "Start");
  menu.type(typed("Ann"));
  await menu.sees("Player 2's name");
  menu.type(KEY.esc);
  await menu.asks("Player 1's name (empty for none):", "Ann");
  menu.type(KEY.esc);
  await menu.sees("Names: Ann and Player 2");
});

test("in a transcript, is a numbered list of every game", async () => {
  const menu = play(["menu", "--plain"]);
  await menu.sees("3. Classic against the computer");
  menu.type(typed("3"));
  await menu.sees("2. Opponent: normal");
  menu.type(typed("1"));
  await menu.sees("Next time: battleship --classic --computer normal --plain");
});

test("opens from a game on the way back to it, and does not count it as unfinished", async () => {
  const game = await begin();
  game.type(typed("0 0", "menu"));
  await game.sees("Start a new game (this one is kept)");
  expect([current(game), /unfinished|Saved/.test(game.screen())]).toEqual([
    "Back to the game",
    false,
  ]);
  game.type("\r");
  await game.asks(curtain());
  game.type(" ");
  await game.asks(ship(2));
  expect(game.rows()[0]).toBe("0@----");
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

describe("names", () => {
  test("the first screen tells how to give them, and they are asked for apart", async () => {
    const game = await begin();
    expect(game.screen()).toContain("Type menu to give your names");
    game.type(typed("menu"));
    await pick(game, "Start");
    await game.press(typed("Ann,Bo"));
    await game.sees("One name at a time");
    game.type(typed(`${KEY.backspace.repeat(3)} Bo ${"x".repeat(14)}`));
    await game.sees("at most 20 characters");
    expect(game.lastLine()).toMatch(/> Ann Bo x{14}$/);
    game.type(typed(KEY.ctrlW));
    await game.sees("Player 2's name");
    game.type(typed("Cy"));
    await game.sees("Ann Bo places ships. Cy, look away");
  });

  async function atName() {
    const env = { LANG: "C.UTF-8", NODE_OPTIONS: preload("small-icu").join(" ") };
    const menu = play(["menu"], { env });
    await menu.sees("Quit");
    menu.type("\r");
    await menu.sees("Player 1's name");
    return menu;
  }

  test.each([
    ["Home", `nn${KEY.home}A`, "Ann"],
    ["Home and End in tmux", "n\x1b[1~A\x1b[4~n", "Ann"],
    ["the arrows and Delete", `Axn${KEY.left.repeat(2)}${KEY.delete}${KEY.right}n`, "Ann"],
    ["Backspace after a flag", `Ann🇸🇪${KEY.backspace}`, "Ann"],
    ["Backspace after a family", `An👩‍👩‍👧n${KEY.left}${KEY.backspace}`, "Ann"],
    ["Backspace after two flags", `Ann🇸🇪🇳🇴${KEY.backspace.repeat(2)}`, "Ann"],
    ["Backspace after a skin tone and a keycap", `Ann👍🏽1️⃣${KEY.backspace.repeat(2)}`, "Ann"],
    ["Alt-b and Alt-f", `An Le${KEY.altB.repeat(2)}${KEY.altF}n${KEY.altF}e`, "Ann Lee"],
    ["Esc before an arrow", `An e${KEY.esc + KEY.left}Le${KEY.esc + KEY.up}`, "An Lee"],
    ["Ctrl-A and Ctrl-E", "n\x01A\x05n", "Ann"],
    ["Ctrl-K", `Annxy${KEY.left.repeat(2)}\x0b`, "Ann"],
    ["Alt-Backspace", `Ann Lee Ray${KEY.altBackspace}`, "Ann Lee"],
    ["Delete before an accent", `e\u0301Q${KEY.home}${KEY.delete}`, "Q"],
  ])("one is edited with %s", async (_, keys, name) => {
    const menu = await atName();
    menu.type(typed(keys, "Bo"));
    await menu.sees(`  ${name} places ships. Bo, look away`);
  });

  test("the cursor stands where the next letter goes", async () => {
    const menu = await atName();
    await menu.press(`Anna${KEY.left}${KEY.left}`);
    expect(menu.cursorX()).toBe(menu.find("Anna").x + 2);
  });

  test("help, menu and quit are words there too", async () => {
    const menu = await atName();
    menu.type(typed("help"));
    await menu.sees("Type your answer");
    menu.type(typed("menu"));
    await menu.sees("Names: not given");
    menu.type(`\r${typed("Quit")}`);
    expect(await menu.exit).toBe(0);
  });

  test("given during a game, they apply to it and are saved with it", async () => {
    const game = await begin();
    game.type(PLACE_BOTH + typed("0 4", "menu"));
    await pick(game, "Names:");
    game.type(typed("Ann", "Bo"));
    await game.sees("Names: Ann and Bo");
    game.type(KEY.esc);
    await game.asks("Bo, enter hit row/column:");
    expect(game.screen()).toContain("0 4: Ann hit");
    game.type(typed("menu"));
    await pick(game, "Names:");
    game.type(typed(KEY.ctrlU, ""));
    await game.sees("Names: Player 1 and Bo");
    await pick(game, "Quit");
    await game.exit;
    await play(["resume"], game.sameState).sees("Player 1's shots at Bo");
  });

  test("given for a new game, they leave the old one its players", async () => {
    const game = await begin(["--names", "Ann,Bo"]);
    game.type(typed("0 0", "menu"));
    await pick(game, "Names:");
    await game.asks("Player 1's name (empty for none):", "Ann");
    game.type(typed(`${KEY.ctrlU}Cy`, `${KEY.ctrlU}Di`));
    await game.sees("Names: Cy and Di");
    await pick(game, "Start a new game");
    await game.sees("Cy places ships");
    game.type(typed("menu"));
    await pick(game, "Go on with 1 unfinished game");
    await game.sees("  Ann v Bo  1 placed  5x5 small ships");
  });
});

test.each(["resume", "Battleship resume"])(
  "beside the note about an unfinished game, %s says how to go on",
  async (words) => {
    const left = await begin();
    left.type(typed("0 0", "quit"));
    await left.exit;
    const game = await begin([], left.sameState);
    game.type(typed(words));
    await game.sees("To go on with that game, type menu and choose it, or quit");
    expect(game.screen()).not.toContain("Invalid");
    game.type(typed("menu"));
    await game.sees("Go on with 1 unfinished game");
  },
);

describe("a setting takes effect, or is not offered", () => {
  test("in a game, the mouse goes off at once and stays off, and plain text is not offered", async () => {
    const game = await begin();
    game.type(typed("0 0", "menu"));
    await pick(game, "More...");
    await pick(game, "Mouse: on");
    await game.sees("Mouse: off");
    expect([game.isMouseOn(), /Plain|miss/.test(game.screen())]).toEqual([false, false]);
    game.type(KEY.esc);
    await pick(game, "Back to the game");
    await game.asks(curtain());
    game.type(typed("menu"));
    await pick(game, "More...");
    await game.sees("Mouse: off");
    game.type(KEY.ctrlC);
    await game.exit;
    const again = play(["resume"], game.sameState);
    await again.asks(curtain());
    expect(again.isMouseOn()).toBe(false);
  });

  test("in solo, the mouse comes on", async () => {
    const game = play(["solo", "--no-mouse"]);
    game.type(typed("menu"));
    await pick(game, "More...");
    await pick(game, "Mouse: off");
    await game.sees("Mouse: on");
    game.type(KEY.esc);
    await game.sees("Which game?");
    game.type(KEY.esc);
    await game.sees("click, arrows");
    expect(game.isMouseOn()).toBe(true);
  });

  test("a saved game goes on as the menu shows", async () => {
    const game = await begin(["--no-mouse"]);
    game.type(typed("0 0", "quit"));
    await game.exit;
    const menu = play(["menu"], game.sameState);
    await pick(menu, "More...");
    await pick(menu, "Splashes and explosions: on");
    await menu.sees("explosions: off");
    menu.type(KEY.esc);
    await pick(menu, "Go on with 1");
    await pick(menu, "1 placed");
    await menu.asks(curtain());
    expect(menu.isMouseOn()).toBe(true);
    expect(menu.everything()).toContain("Next time: battleship resume --no-effects");
  });

  test("the way back says that other rules are not for this game", async () => {
    const game = await begin();
    game.type(typed("0 0", "menu"));
    await pick(game, "Rules:");
    await pick(game, "Classic:");
    await game.sees("Back to the game (it keeps its rules, opponent and seed)");
  });
});

describe("a network game", () => {
  /** Gives this answer for that row of the page, and chooses Start. */
  async function startWith(menu, row, answer) {
    await pick(menu, row);
    await menu.sees(", like ");
    menu.type(typed(KEY.ctrlU + answer));
    await menu.sees(`${row}: ${answer}`);
    await pick(menu, "   Start");
  }

  test("that cannot be joined leaves its cause on the page, and the next address works", async () => {
    const gone = await fakeServer(() => {});
    await gone.close();
    const menu = play(["menu"]);
    await pick(menu, "More...");
    await pick(menu, "Join a game");
    await startWith(menu, "The host's address", gone.address);
    await menu.sees(`Cannot join ${gone.address}`);
    expect([current(menu), menu.everything().includes("Next time")]).toEqual(["Start", false]);

    const server = await startServer();
    await startWith(menu, "The host's address", server.address);
    await menu.sees("Waiting for Player 2 to join");
    play(["join", server.address]);
    await menu.asks(PROMPT);
    expect(menu.everything()).toContain(`Next time: battleship join ${server.address}`);
  });

  test.each([
    [typed("quit"), 0],
    [KEY.ctrlC, 130],
  ])("that does not answer is left with %j", async (keys, status) => {
    const silent = await fakeServer(() => {});
    const menu = play(["menu"]);
    await pick(menu, "More...");
    await pick(menu, "Join a game");
    await startWith(menu, "The host's address", silent.address);
    await menu.sees("Waiting for the server");
    menu.type(keys);
    expect([await menu.exit, menu.isAlternate(), menu.screen()]).toEqual([status, false, ""]);
  });

  /** On loopback, and at this port. */
  async function host(menu, game, port) {
    await pick(menu, "More...");
    await pick(menu, game);
    await pick(menu, "Listen on");
    await menu.sees(", like ");
    menu.type(typed(KEY.ctrlU));
    await startWith(menu, "Port", port);
  }

  test.each([
    ["duel", "Ann, enter your ships' coordinates.", typed("random"), "Waiting for Bo to place"],
    ["race", PROMPT, typed("A1"), "Ann fired at A1"],
  ])("a %s that is hosted has the menu's names", async (game, first, keys, second) => {
    const menu = play(["menu"]);
    await pick(menu, "Names:");
    menu.type(typed("Ann", "Bo"));
    await menu.sees("Names: Ann and Bo");
    await host(menu, `Host a ${game}`, "0");
    await menu.sees("Waiting for Bo to join");
    play(/battleship (join \S+)/.exec(menu.screen())[1].split(" "));
    await menu.sees(first);
    menu.type(keys);
    await menu.sees(second);
  });

  test("that cannot be hosted leaves its cause on the page too", async () => {
    const taken = await fakeServer(() => {});
    const menu = play(["menu"]);
    await host(menu, "Host a race", taken.port);
    await menu.sees("in use");
    expect(current(menu)).toBe("Start");
  });
});

describe("a series", () => {
  test.each([
    ["after a game", "", /Game 1: .*WINS.*battleship: the series is saved after game 1;/s],
    [
      "in a rematch",
      typed("y", "0 0"),
      /^Game 1: Player 1 leads 1-0\nbattleship: game 2 of the series is saved;/,
    ],
  ])("that is left %s says what is saved", async (_, keys, lastScreen) => {
    const game = await begin();
    game.type(WON + keys + typed("quit"));
    await game.exit;
    expect(game.screen()).toMatch(lastScreen);
  });

  test.each([
    ["after a game", "", /Game 1: Ann leads 1-0.*Ann wins!/s],
    ["in a rematch", typed("y"), /^Game 1: Ann leads 1-0\n/],
  ])("a name that is given %s is in what quit prints", async (_, keys, lastScreen) => {
    const game = await begin();
    game.type(WON + keys + typed("menu"));
    await pick(game, "Names:");
    game.type(typed("Ann", "Bo"));
    await game.sees("Names: Ann and Bo");
    await pick(game, "Back to the game");
    game.type(typed("quit"));
    await game.exit;
    expect(game.screen()).toMatch(lastScreen);
  });

  test("leaves no large win behind the game that follows it from the menu", async () => {
    const game = await begin(["--names", "Ann,Bo"]);
    game.type(WON + typed("menu"));
    await pick(game, "Start a new series");
    await game.sees("Enter ship 1");
    game.type(typed("quit"));
    await game.exit;
    expect(game.screen()).toMatch(/^Game 1: Ann leads 1-0\nNext time: .*$/);
  });

  test("says so before another begins at 0 to 0", async () => {
    const game = await begin();
    game.type(WON + typed("menu"));
    await game.sees("Start a new series at 0 to 0 (this one is kept)");
    await pick(game, "Rules:");
    await game.sees("others start a new series at 0 to 0");
  });

  test("between games is not unfinished, and is listed after those that are", async () => {
    const series = await begin();
    series.type(WON + typed("y"));
    await series.until(() => series.isAlternate() && series.screen().includes("leads 1-0"));
    expect(series.screen()).not.toMatch(/unfinished|Type menu/);
    const other = await begin([], series.sameState);
    expect(other.screen()).not.toContain("unfinished");
    other.type(typed("menu"));
    await other.sees("Saved games...");
    expect(current(other)).toBe("Start");
    other.type(KEY.esc);
    await other.asks(ship(1));
    other.type(typed("0 0", "quit"));
    await other.exit;
    // This makes the series the newer file.
    series.type(typed("0 0", "undo", "quit"));
    await series.exit;

    const menu = play(["menu"], series.sameState);
    await pick(menu, "Go on with 1 unfinished game");
    await menu.sees("Delete a game");
    expect(menu.screen()).toMatch(/Today .* 1 placed.*Player 1 v Player 2, 1-0 +between games/s);
  });
});
