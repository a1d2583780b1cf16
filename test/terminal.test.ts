// The hot-seat game in a pseudo-terminal: what is on the screen, and what the keys do.
import { describe, expect, test } from "vitest";
import { alternate, CLASSIC_CELLS, CLASSIC_FLEET, FLEET_1, FLEET_2, WATER } from "./support/fleets";
import { count, GAME, GAME_OUTPUT } from "./support/program";
import { KEY, play, typed } from "./support/terminal";

const ship = (number) => `Enter ship ${number} location:`;
const shot = (player) => `Player ${player}, enter hit row/column:`;
const HAND_OVER = "Press Enter to hide your board";
const AGAIN = "Play again? (y/n)";
const PLACE_BOTH = typed(FLEET_1, "", FLEET_2, "");

async function begin(args = [], options = {}) {
  const game = play(args, options);
  await game.sees("Enter ship 1");
  return game;
}

describe("placing", () => {
  test("five pasted lines are five answers, and the board stays until it is hidden", async () => {
    const game = await begin();
    game.type(`${FLEET_1.join("\r\n")}\r\n`);
    await game.asks(HAND_OVER);
    expect(game.screen()).toContain(
      "0 @ - - - -\n1 - @ - - -\n2 - - @ - -\n3 - - - @ -\n4 - - - - @",
    );
    game.type(typed("undi"));
    await game.sees("Press Enter alone, or type undo.");
    game.type("\r");
    await game.sees("PLAYER 2, ENTER YOUR SHIPS' COORDINATES.");
    expect(game.raw).toContain("\r\n".repeat(100));
    expect(game.everything()).not.toMatch(/^\d .*@/m);
  });

  test("arrows and typing edit one answer, and the crosshair follows it", async () => {
    const game = await begin();
    game.type(KEY.up + KEY.down + KEY.down + KEY.right.repeat(9) + KEY.left);
    await game.asks(ship(1), "2 3");
    expect(game.screen()).toContain("2 - - -[-]-");
    game.type(`${KEY.backspace}1`);
    await game.asks(ship(1), "2 1");
    expect(game.screen()).toContain("2 -[-]- - -");
    game.type(`${KEY.ctrlU}4 0${KEY.up}`);
    await game.asks(ship(1), "3 0");
    game.type("\r");
    await game.asks(ship(2));
    expect(game.screen()).toContain("3 @ - - - -");
    game.type(`${KEY.right}undo`);
    await game.asks(ship(2), "undo");
  });

  test.each([
    ["9 9", "Invalid coordinates."],
    ["1", "Invalid coordinates."],
    ["1 2 3", "Invalid coordinates."],
    ["", "Invalid coordinates."],
    ["0 0", "You already have a ship there."],
  ])("%j gets the game's message and an empty field", async (answer, message) => {
    const game = await begin();
    game.type(typed("0 0", answer));
    await game.sees(message);
    await game.asks(ship(2));
    game.type(typed("1 1"));
    await game.asks(ship(3));
    expect(game.screen()).not.toContain(message);
  });

  test("Esc, function keys and control keys do nothing", async () => {
    const game = await begin();
    const ignored = [
      "\x1bOP",
      "\x1b[15~",
      "\x1b[2~",
      "\x1b[[A",
      "\x07",
      "\x17",
      "\u009b",
      "\u202e",
    ];
    game.type(`1${ignored.join("")}${KEY.ctrlD} ${KEY.esc}2`);
    await game.asks(ship(1), "1 2");
    game.type(`${KEY.esc}\r`);
    await game.asks(ship(2));
    expect(game.screen()).toContain("1 - - @ - -");
  });

  test("undo takes back a ship, at the hand-over too, and random places the rest", async () => {
    const game = await begin(["--seed", "1"]);
    game.type(typed("0 0", "0 1", "undo", "random"));
    await game.asks(HAND_OVER);
    const ships = () =>
      count(
        game
          .screen()
          .match(/^\d [-@ ]+$/gm)
          .join(),
        "@",
      );
    expect(ships()).toBe(5);
    game.type(typed("UNDO"));
    await game.asks(ship(5));
    expect(ships()).toBe(4);
  });
});

describe("firing", () => {
  test("both histories, the turn, the ships left and the last shot are in view", async () => {
    const game = await begin();
    game.type(PLACE_BOTH + typed("0 4", "0 1", "1 3", "9 9"));
    await game.sees("Invalid coordinates.");
    await game.asks(shot(2));
    expect(game.screen()).toBe(
      [
        " BATTLESHIP    Player 2's turn",
        "",
        "Player 1's shots            Player 2's shots <",
        "  0 1 2 3 4                   0 1 2 3 4",
        "0 - - - - X                 0 -(O)- - -",
        "1 - - -(X)-                 1 - - - - -",
        "2 - - - - -                 2 - - - - -",
        "3 - - - - -                 3 - - - - -",
        "4 - - - - -                 4 - - - - -",
        "Player 2 has 3 ships left   Player 1 has 5 ships left",
        "",
        "X hit   O miss   ( ) last shot   [ ] crosshair",
        "Arrows or type 2 3 | Enter fires | Ctrl-U clears | Ctrl-C quits",
        "",
        "PLAYER 1 HIT PLAYER 2's SHIP!",
        "",
        "",
        "Invalid coordinates. Choose different coordinates.",
        "Player 2, enter hit row/column: >",
      ].join("\n"),
    );
  });

  test("the result stays on the normal screen, and the other player opens the rematch", async () => {
    const game = await begin();
    game.type(PLACE_BOTH + typed(alternate(FLEET_2, WATER)));
    await game.asks(AGAIN);
    expect(game.isAlternate()).toBe(false);
    expect(game.screen()).toContain("PLAYER 1 WINS! YOU SUNK ALL OF YOUR OPPONENT'S SHIPS!");
    expect(game.screen()).toMatch(/^0 @ O O O - +0 - - - - X$/m);

    game.type(typed("maybe"));
    await game.sees("Please answer y or n.");
    game.type(typed("y") + PLACE_BOTH);
    await game.asks(shot(2));
    expect(game.screen()).toContain("Score: Player 1: 1, Player 2: 0");
    game.type(typed(alternate(FLEET_1, WATER), "n"));
    expect(await game.exit).toBe(0);
    expect(game.everything()).toMatch(/1 WINS.*2 WINS.*Score: Player 1: 1, Player 2: 1/s);
  });

  test("hits, misses and ships have three colours", async () => {
    const game = await begin();
    game.type(PLACE_BOTH + typed(alternate(FLEET_2, WATER)));
    await game.asks(AGAIN);
    const colours = ["X", "O", "@"].map(game.colourOf);
    expect(new Set([-1, ...colours]).size).toBe(4);
  });

  test("NO_COLOR leaves no styling at all", async () => {
    const game = await begin([], { env: { NO_COLOR: "1" } });
    game.type(PLACE_BOTH + typed(alternate(FLEET_2, WATER), "n"));
    expect(await game.exit).toBe(0);
    expect(game.raw.split("\x1b").filter((code) => /^\[[\d;]*m/.test(code))).toEqual([]);
  });
});

describe("the window", () => {
  test("a resize redraws the boards once, and keeps the answer", async () => {
    const game = await begin();
    game.type(`${PLACE_BOTH}2 3`);
    await game.asks(shot(1), "2 3");
    const before = game.screen();
    await game.resize(40, 12);
    await game.until(() => count(game.screen(), "0 1 2 3 4") === 1);
    expect(game.screen()).toContain("2 - - -[-]-");
    await game.resize(80, 24);
    await game.until(() => game.screen() === before);
    expect(game.everything().trim()).toBe(before.trim());
  });

  test.each([
    [30, 10],
    [20, 3],
  ])("a whole game can be played in %i by %i", async (cols, rows) => {
    const game = play([], { cols, rows });
    await game.sees("Enter ship 1");
    game.type(`${PLACE_BOTH + typed("9 9")}0 4`);
    await game.sees("> 0 4");
    game.type(typed("", alternate(FLEET_2, WATER).slice(1), "n"));
    expect(await game.exit).toBe(0);
    expect(game.everything()).toMatch(/PLAYER 1 WINS.*0 @ O O O -.*0 - - - - X/s);
  });

  test("a short window scrolls the classic board with the crosshair", async () => {
    const game = await begin(["--classic"], { cols: 40, rows: 8 });
    game.type("J1");
    await game.sees("J[+]+ + + + -");
    expect(game.screen()).toContain("1 2 3 4 5 6 7 8 9 10");
  });
});

describe("classic rules", () => {
  test("the ship is previewed, Tab turns it, and a bad place looks so", async () => {
    const game = await begin(["--classic"]);
    game.type(KEY.right);
    await game.asks(ship(1), "A2 across");
    expect(game.screen()).toContain("A -[+]+ + + + - - - -");
    game.type("\t");
    await game.asks(ship(1), "A2 down");
    expect(game.screen()).toContain("E - + - - - - - - - -");
    game.type("\rc1");
    await game.asks(ship(2), "c1");
    expect(game.screen()).toContain("C[!]! ! ! - - - - - -");
    game.type("\r");
    await game.sees("You already have a ship there.");
    game.type("C9");
    await game.sees("C - @ - - - - - -[!]!");
    game.type(typed(`${KEY.ctrlU}J7`));
    await game.asks(ship(3));
    expect(game.screen()).toContain("J - - - - - - @ @ @ @");
  });

  test("both boards fit 80x24, count the salvo and show what has sunk", async () => {
    const game = await begin(["--classic", "--salvo"]);
    game.type(typed(CLASSIC_FLEET, "", CLASSIC_FLEET, "", "E1", "E2", "A1"));
    await game.sees("Player 1's turn, shot 4 of 5");
    await game.asks(shot(1));
    expect(game.screen()).toMatch(/^E # # [- ]+Destroyer +sunk +E [- ]+Destroyer +2$/m);
    expect(game.screen()).toMatch(/^J [- ]+J [- ]+$/m);
    game.type(typed("A2", "A3"));
    await game.sees("Player 2's turn, shot 1 of 4");
    game.type(typed("E1", "E2"));
    await game.sees("PLAYER 2 SUNK PLAYER 1's DESTROYER!");
  });
});

describe("against the computer", () => {
  test("there is no hand-over, and only your own fleet is shown", async () => {
    const game = await begin(["--classic", "--salvo", "--computer", "easy", "--seed", "2"]);
    game.type(typed(CLASSIC_FLEET));
    await game.asks(shot(1));
    const rows = game.screen().match(/^[A-J] .*/gm);
    expect(count(rows.map((row) => row.slice(0, 39)).join(), "@")).toBe(0);
    expect(count(rows.join(), "@")).toBe(CLASSIC_CELLS.length);

    game.type(typed("A1", "C3", "E5", "G7", "I9"));
    await game.sees("PLAYER 2 FIRES AT");
    await game.asks(shot(1));
    expect(game.screen().match(/PLAYER 2 FIRES AT \w+\.\sPLAYER 2 (HIT|MISSED)/g)).toHaveLength(5);
    expect(game.screen()).toMatch(/BATTLESHIP.*X hit.*Enter fires.*PLAYER 1 (HIT|MISSED)/s);
  });

  test("it opens the rematch", async () => {
    const game = await begin(["--computer", "hard", "--seed", "1"]);
    const everyCell = Array.from({ length: 25 }, (_, n) => `${Math.floor(n / 5)} ${n % 5}`);
    game.type(typed(FLEET_1, everyCell, "y", FLEET_1));
    await game.until(() => game.isAlternate() && /Score.*FIRES AT \d \d\./s.test(game.screen()));
    await game.asks(shot(1));
    expect(game.screen().match(/\([XO]\)/g)).toHaveLength(1);
  });
});

test.each([
  ["--plain", ["--plain"], {}],
  ["TERM=dumb", [], { TERM: "dumb" }],
])("%s gives the plain transcript", async (_, args, env) => {
  const game = play(args, { env });
  const answers = GAME.match(/^\d \d$/gm);
  for (const [asked, answer] of answers.entries()) {
    await game.until(() => count(game.raw, ":\r\n") > asked);
    game.type(`${answer}\r`);
  }
  expect(await game.exit).toBe(0);
  expect(game.raw.replaceAll("\r", "").replace(/^\d \d\n/gm, "")).toBe(GAME_OUTPUT);
});
