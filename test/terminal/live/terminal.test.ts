// The hot-seat game in a pseudo-terminal: what is on the screen, and what the keys do.
import { describe, expect, test } from "vitest";
import {
  alternate,
  CLASSIC_CELLS,
  CLASSIC_FLEET,
  FLEET_1,
  FLEET_2,
  WATER,
} from "../../support/fleets";
import { count, GAME, GAME_OUTPUT } from "../../support/program";
import {
  AGAIN,
  begin,
  HAND_OVER,
  KEY,
  PLACE_BOTH,
  play,
  ship,
  shot,
  typed,
  YOUR_SHOT,
} from "../../support/terminal";

const EVERY_CELL = Array.from({ length: 25 }, (_, n) => `${Math.floor(n / 5)} ${n % 5}`);
const shipsIn = (game) => count(game.rows().join(), "@");

describe("placing", () => {
  test("five pasted lines are five answers, and the board stays until it is hidden", async () => {
    const game = await begin();
    game.type(`${FLEET_1.join("\r\n")}\r\n`);
    await game.asks(HAND_OVER);
    expect(game.rows()).toEqual(["0@----", "1-@---", "2--@--", "3---@-", "4----@"]);
    game.type(typed("undi"));
    await game.sees("Press Enter alone, or type undo.");
    game.type("\r");
    await game.sees("PLAYER 2, ENTER YOUR SHIPS' COORDINATES.");
    expect(game.raw).toContain("\r\n".repeat(100));
    expect(game.everything()).not.toMatch(/^ *\d .*@/m);
    expect(game.screen()).not.toContain("PLAYER 1");
    game.type(typed(FLEET_2, ""));
    await game.asks(shot(1));
    expect(game.screen()).not.toContain("ENTER YOUR SHIPS");
  });

  test("arrows and typing edit one answer, and the crosshair follows it", async () => {
    const game = await begin();
    game.type(KEY.up + KEY.down + KEY.down + KEY.right.repeat(9) + KEY.left);
    await game.asks(ship(1), "2 3");
    expect(game.rows()).toContain("2---[-]-");
    game.type(`${KEY.backspace}1`);
    await game.asks(ship(1), "2 1");
    expect(game.rows()).toContain("2-[-]---");
    game.type(`${KEY.ctrlU}4 0${KEY.up}`);
    await game.asks(ship(1), "3 0");
    game.type("\r");
    await game.asks(ship(2));
    expect(game.rows()).toContain("3@----");
    game.type(KEY.right);
    await game.asks(ship(2), "3 1");
    game.type("undo");
    await game.asks(ship(2), "undo");
  });

  test.each([
    ["9 9", "Invalid coordinates.", "off the edge; rows and columns are 0 to 4"],
    ["1", "Invalid coordinates.", "write a row and a column, like 2 3"],
    ["1 2 3", "Invalid coordinates.", "write a row and a column, like 2 3"],
    ["0 0", "You already have a ship there.", "your ship 1 is there"],
  ])(
    "%j gets the game's message and why, until the answer changes",
    async (answer, message, why) => {
      const game = await begin();
      game.type(typed("0 0", answer));
      await game.sees(`"${answer}": ${why}.`);
      expect(game.screen()).toContain(`${message} Choose different coordinates.`);
      await game.asks(ship(2));
      // Black on pale yellow stands out on any theme.
      expect([game.cellOf(message).getFgColor(), game.cellOf(message).getBgColor()]).toEqual([
        16, 222,
      ]);
      game.type("1");
      await game.asks(ship(2), "1");
      expect(game.screen()).not.toContain(message);
    },
  );

  test("an empty answer is no move but says how to aim, and 23 and 2-4 are cells", async () => {
    const game = await begin();
    game.type("\r");
    await game.sees("Nothing is aimed at yet: click, arrows, or type 2 3.");
    game.type(typed("", "23", "", "2-4", " "));
    await game.asks(ship(3));
    expect(game.rows()).toContain("2---@@");
    expect(game.raw).not.toContain("Invalid");
  });

  test("function keys and control keys do nothing, and Ctrl-W and Esc erase", async () => {
    const game = await begin();
    const ignored = ["\x1bOP", "\x1b[15~", "\x1b[2~", "\x1b[[A", "\x07", "\u009b", "\u202e"];
    game.type(`1${ignored.join("")}${KEY.ctrlD} 44${KEY.ctrlW}2`);
    await game.asks(ship(1), "1 2");
    game.type(KEY.esc);
    await game.asks(ship(1));
  });

  test("undo takes back a ship, at the hand-over too, and random deals and deals again", async () => {
    const game = await begin(["--seed", "1"]);
    game.type(typed("0 0", "0 1", "undo", "random"));
    await game.asks(HAND_OVER);
    const first = game.rows().join();
    expect([shipsIn(game), first[1]]).toEqual([5, "@"]);
    game.type(typed("random"));
    await game.until(() => game.rows().join() !== first && game.lastLine() === `${HAND_OVER} >`);
    expect(shipsIn(game)).toBe(5);
    game.type(typed("UNDO"));
    await game.asks(ship(5));
    expect(shipsIn(game)).toBe(4);
  });
});

describe("until something is aimed at", () => {
  const AIMED = /\[[-+!@XO]\]|Enter (fires|places)/;

  test.each([
    ["placing", [], "", "0 0"],
    ["placing a long ship", ["--classic"], "", "A1 across"],
    ["firing", [], PLACE_BOTH, "0 0"],
  ])("%s shows no crosshair, and Up picks the corner", async (_, flags, keys, corner) => {
    const game = await begin(flags);
    game.type(`${keys}x`);
    await game.sees("> x");
    await game.press(KEY.backspace);
    expect(game.screen()).not.toMatch(AIMED);
    expect(game.rows().join()).not.toContain("+");
    expect(game.screen()).toContain("click, arrows, or type");
    await game.press(KEY.up);
    expect(game.lastLine().split("> ")[1]).toBe(corner);
    expect(game.screen()).toMatch(/\[[-+]\].*Enter (fires|places)/s);
  });

  test("the last ship is seen whole", async () => {
    const game = await begin();
    game.type(typed("2 2"));
    await game.asks(ship(2));
    expect(game.screen()).not.toMatch(AIMED);
  });
});

describe("firing", () => {
  test("both histories, the turn, the ships left and the last shot are in view", async () => {
    const game = await begin();
    game.type(PLACE_BOTH + typed("0 4", "0 1", "1 3", "9 9"));
    await game.sees("Invalid coordinates.");
    await game.asks(shot(2));
    expect(game.screen()).toMatchInlineSnapshot(`
      " BATTLESHIP                     Player 2's turn

         Player 2's shots at Player 1 <          Player 1's shots at Player 2
            0      1      2      3      4           0      1      2      3      4

       0    -     (O)     -      -      -      0    -      -      -      -      X


       1    -      -      -      -      -      1    -      -      -     (X)     -


       2    -      -      -      -      -      2    -      -      -      -      -


       3    -      -      -      -      -      3    -      -      -      -      -


       4    -      -      -      -      -      4    -      -      -      -      -

         === === === === ===        5 afloat     === === ===  x   x         3 afloat
         Invalid coordinates. Choose different coordinates.
         "9 9": off the edge; rows and columns are 0 to 4.
         help | menu | quit | fleet | click, arrows, or type 2 3
         Player 2, enter hit row/column: >"
    `);
  });

  test("the result stays while the question waits, and the other player opens the rematch", async () => {
    const game = await begin();
    game.type(PLACE_BOTH + typed(alternate(FLEET_2, WATER), Array(30).fill("maybe")));
    await game.sees("Please answer y or n.");
    game.type(typed(""));
    await game.sees("PLAYER 1 WINS! YOU SUNK ALL OF YOUR OPPONENT'S SHIPS!");
    await game.asks(AGAIN);
    expect(game.rows()[0]).toBe("0@OOO-0----X");
    // The final boards single out no last shot.
    expect(game.rows().join()).not.toContain("(");
    expect(game.screen()).toMatch(
      /Player 1 wins!.*Player 1's fleet +Player 2's fleet.*Player 2 hit 0 of 4 \(0%\) .*Player 1 hit 5 of 5 \(100%\)/s,
    );

    game.type(typed("y") + PLACE_BOTH);
    await game.asks(shot(2));
    expect(game.screen()).toContain("Player 1 leads 1-0");
    game.type(typed(alternate(FLEET_1, WATER), "n"));
    expect(await game.exit).toBe(0);
    expect(game.everything()).toMatch(/Game 1: Player 1 leads 1-0.*Game 2: Tied at 1-1.*2 WINS/s);
    expect(game.everything()).not.toContain("1 WINS");
  });

  test("water, hits, misses and ships have four colours, and news has its tone's", async () => {
    const game = await begin(["--computer", "easy", "--seed", "1", "--no-effects"]);
    game.type(typed(FLEET_1, EVERY_CELL.slice(0, 12)));
    await game.until(() => /2 1: You.*: Computer (hit your ship|missed)!/s.test(game.screen()));
    const tiles = [" - ", " X ", " O ", " @ "].map((sign) => game.cellOf(sign).getBgColor());
    expect(new Set([-1, ...tiles]).size).toBe(5);

    const two = await begin();
    two.type(PLACE_BOTH + typed("0 4"));
    await two.sees("0 4: PLAYER 1 HIT");
    const hit = two.cellOf("HIT PLAYER").getFgColor();
    two.type(typed("0 4"));
    await two.sees("0 4: PLAYER 2 MISSED!");
    expect(new Set([-1, hit, two.cellOf("MISSED!").getFgColor()]).size).toBe(3);
  });

  test.each([{ NO_COLOR: "1" }, { FORCE_COLOR: "0" }, { NODE_DISABLE_COLORS: "1" }])(
    "%o leaves no styling at all, and without a UTF-8 locale all is ASCII",
    async (env) => {
      const game = await begin([], { env });
      game.type(PLACE_BOTH + typed(alternate(FLEET_2, WATER), "n"));
      expect(await game.exit).toBe(0);
      expect(game.raw.split("\x1b").filter((code) => /^\[[\d;]*m/.test(code))).toEqual([]);
      expect(game.raw).not.toMatch(/\P{ASCII}/u);
    },
  );

  test("names are everywhere, and any script lines up", async () => {
    const [wide, narrow] = await Promise.all(
      ["李小龍,Zoë", "Arnold,Zoe"].map(async (names) => {
        const game = await begin(["--names", names, "--no-effects"]);
        for (const [keys, prompt] of [
          [typed(FLEET_1, ""), "pass the keyboard"],
          [typed(FLEET_2, ""), "enter hit"],
          [typed(alternate(FLEET_2, WATER)), AGAIN],
          [typed("y") + PLACE_BOTH, "enter hit"],
        ]) {
          game.type(keys);
          await game.sees(prompt);
        }
        await game.until(() => /Zo., enter hit row.column: >$/.test(game.screen()));
        expect(game.raw).not.toMatch(/player \d/i);
        return game;
      }),
    );
    expect(wide.frames.join()).toMatch(
      /李小龍 wins!.*Zoë's turn +李小龍 leads 1-0.*李小龍's shots/s,
    );
    expect(wide.screen().replaceAll("李小龍", "Arnold").replaceAll("ë", "e")).toBe(narrow.screen());
  });
});

describe("the window", () => {
  test("a resize redraws the boards once, and keeps the answer", async () => {
    const game = await begin();
    game.type(`${PLACE_BOTH}2 3`);
    await game.asks(shot(1), "2 3");
    const before = game.screen();
    await game.resize(40, 12);
    await game.sees("Window too small: this needs 60x12");
    expect(game.rows()).toEqual(["0-----", "1-----", "2---[-]-", "3-----", "4-----"]);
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
    expect(game.everything()).toMatch(/0 @ O O O -.*0 - - - - X.*PLAYER 1 WINS/s);
  });

  test("a window of one column is no hang, and the game is there when it is wide again", async () => {
    const game = await begin();
    game.type(`${PLACE_BOTH}2 3`);
    await game.asks(shot(1), "2 3");
    await game.drawsAfter(() => game.resize(1, 1));
    await game.resize(80, 24);
    await game.asks(shot(1), "2 3");
  });

  test("a short window says so, and scrolls the classic board with the crosshair", async () => {
    const game = await begin(["--classic"], { cols: 40, rows: 10 });
    game.type("J1");
    await game.until(() => game.rows().some((row) => row.startsWith("J[+]++++-")));
    expect(game.screen()).toMatch(/Window too small.* 1 +2 +3 +4 +5 +6 +7 +8 +9 +10/s);
  });
});

describe("the mouse", () => {
  test.each([
    [80, 24],
    [120, 36],
    [160, 50],
  ])("at %i by %i a click aims, a right click turns, and a second answers", async (cols, rows) => {
    const game = await begin(["--classic", "--computer", "easy"], { cols, rows });
    expect(game.isMouseOn()).toBe(true);
    game.click({ x: 0, y: 0 });
    game.click(game.placeOf("J", "1"));
    await game.asks(ship(1), "J1 across");
    const corner = game.placeOf("A", "10");
    game.click(corner);
    game.click(corner, 2);
    await game.asks(ship(1), "A10 down");
    game.click(corner);
    await game.asks(ship(2));
    game.type(typed("random"));
    await game.asks(YOUR_SHOT);
    game.click(game.placeOf("D", "7"));
    await game.asks(YOUR_SHOT, "D7");
    game.click(game.placeOf("D", "7"));
    await game.sees("D7: You");
  });

  test("a game, its pages and a rematch are played with no key pressed", async () => {
    const game = await begin(["--no-effects"]);
    async function choose(cell, board = 0) {
      const { x, y } = game.placeOf(...cell.split(" "));
      for (const _ of [1, 2]) await game.drawsAfter(() => game.click({ x: x + 40 * board, y }));
    }
    async function playGame(first, shots) {
      for (const fleet of [FLEET_1, FLEET_2]) {
        for (const cell of fleet) await choose(cell);
        await game.clickOn("[ Hide my board ]");
      }
      const pages = ["fleet |", "[ Show", "[ Hide my fleet ]", "help |", "[ Go back ]", "menu |"];
      for (const text of [...pages, "Back to the game"]) await game.clickOn(text);
      for (const [turn, cell] of shots.entries()) await choose(cell, (first + turn + 1) % 2);
    }
    await game.clickOn("random |");
    for (const _ of FLEET_1) await game.clickOn("undo |");
    await playGame(0, alternate(FLEET_2, WATER));
    await game.clickOn("[ Yes ]");
    await playGame(1, alternate(FLEET_1, WATER));
    await game.sees("[ No ]");
    game.click(game.find("[ No ]"));
    expect(await game.exit).toBe(0);
    expect(game.everything()).toMatch(/Player 1 leads 1-0.*Tied at 1-1.*PLAYER 2 WINS/s);
  });

  test("the second of a double click presses no word that the first did not", async () => {
    const game = await begin();
    const { x, y } = game.find("undo");
    await game.press(typed("0 0"));
    // The pointer slips onto `undo`, from a place where the first click did something else.
    game.doubleClick({ x, y: y - 1 }, { x, y });
    game.type("x");
    await game.asks(ship(2), "x");
  });

  test.each([
    [[], 80, 24],
    [[], 120, 40],
    [[], 50, 24],
    [["--classic"], 80, 24],
    [["--classic"], 120, 40],
    [["--classic"], 50, 24],
  ])(
    "with %j at %i by %i, each word keeps its place while ships are placed",
    async (flags, cols, rows) => {
      const game = await begin(["--seed", "1", ...flags], { cols, rows });
      const places = () => ["undo |", "| random", "help |", "menu |"].map(game.find);
      const first = places();
      for (const keys of [KEY.down, "\r", typed("random"), typed("random"), typed("junk")]) {
        await game.press(keys);
        expect(places(), game.screen()).toEqual(first);
      }
      for (const _ of FLEET_1) await game.drawsAfter(() => game.click(first[0]));
      await game.asks(ship(1));
      await game.drawsAfter(() => game.click(first[0]));
      expect([game.screen(), places()]).toEqual([
        expect.stringContaining("no ship to undo"),
        first,
      ]);
    },
  );

  test("two quick clicks on undo take back two ships", async () => {
    const game = await begin();
    game.type(typed("0 0", "1 1", "2 2"));
    await game.asks(ship(4));
    game.doubleClick(game.find("undo"));
    await game.asks(ship(2));
  });

  test("--no-mouse leaves it off, and speaks of no click", async () => {
    expect((await begin(["--no-mouse"])).raw).not.toMatch(/\?1000h|click/);
  });
});

describe("lettered rules", () => {
  test("the ship is previewed, Tab turns it, and a bad place looks so", async () => {
    const game = await begin(["--classic"]);
    game.type(KEY.right);
    await game.asks(ship(1), "A2 across");
    expect(game.rows()[0]).toBe("A-[+]++++----");
    game.type(`\t${KEY.down}${KEY.up}`);
    await game.asks(ship(1), "A2 down");
    expect(game.rows()[4]).toMatch(/^E-\+--------/);
    game.type("\rc1");
    await game.asks(ship(2), "c1");
    expect(game.rows()[2]).toMatch(/^C\[!\]!!!------/);
    game.type("\r");
    await game.sees('"c1": your Carrier is there.');
    game.type("C9");
    await game.asks(ship(2), "C9");
    expect(game.rows()[2]).toMatch(/^C-@------\[!\]!/);
    game.type(typed(`${KEY.ctrlU}J7`));
    await game.asks(ship(3));
    expect(game.rows()[9]).toMatch(/@@@@$/);
  });

  test.each([
    ["A1 A4", "that is 4 cells; the Carrier needs 5."],
    ["A1 to E5", "diagonal;"],
    ["A9 across", "the Carrier, of 5 cells, would run off the board."],
    ["A2 left", "the Carrier, of 5 cells, would run off the board."],
    ["K1 right", "off the edge; rows are A to J, columns 1 to 10."],
    ["here", "write a ship like B4 across"],
  ])("%j is explained", async (answer, why) => {
    const game = await begin(["--classic"]);
    game.type(typed(answer));
    await game.sees("Invalid coordinates.");
    expect(game.screen()).toContain(`"${answer}": ${why}`);
  });

  test("a salvo is counted and listed, may stand on one line, and shows what has sunk", async () => {
    const game = await begin(["--classic", "--salvo"]);
    game.type(typed(CLASSIC_FLEET, "", CLASSIC_FLEET, "", "E1 E2, a-1", "A2 A3 A4"));
    await game.sees('"A2 A3 A4": that is 3 cells; you have 2 shots.');
    expect(game.screen()).toContain("Player 1's turn, shot 4 of 5");
    expect(game.rows()[4]).toBe("E----------E##--------");
    expect(game.rows()).toHaveLength(10);
    expect(game.screen()).toContain("Carrier =====     Battleship ====");
    game.type(typed("A2 J9"));
    await game.sees("Player 2's turn, shot 1 of 4");
    game.type(typed("E1", "E2"));
    await game.sees("Player 2 fired at E1 hit, E2 sank the Destroyer");
    expect(game.screen()).toContain(
      "Player 1 fired at E1 hit, E2 sank the Destroyer, A1 hit, A2 hit, J9 miss",
    );
    expect(game.screen()).not.toContain("PLAYER");
  });

  test("with --apart, touching is refused, and the water around a wreck is marked", async () => {
    const game = await begin(["--size", "5", "--fleet", "2,1", "--apart", "--again"]);
    game.type(typed("A1 across", "B3"));
    await game.sees('"B3": that would touch your Destroyer.');
    game.type(typed("C3", "", "A1 across", "C3", "", "C3"));
    await game.sees("PLAYER 1 SUNK PLAYER 2's BOAT!");
    await game.asks(shot(1));
    expect(game.rows().map((row) => /.[-~#()]+$/.exec(row)[0])).toEqual([
      "A-----",
      "B-~~~-",
      "C-~(#)~-",
      "D-~~~-",
      "E-----",
    ]);
  });
});

describe("against the computer", () => {
  test("there is no hand-over, only your own fleet is shown, and it waits a beat", async () => {
    const game = await begin(["--classic", "--salvo", "--computer", "easy", "--seed", "2"]);
    game.type(typed(CLASSIC_FLEET));
    await game.asks(YOUR_SHOT);
    expect(game.rows().filter((row) => row.slice(0, 11).includes("@"))).toEqual([]);
    expect(shipsIn(game)).toBe(CLASSIC_CELLS.length);

    game.type(typed("A1", "C3", "E5", "G7", "I9"));
    await game.sees("Computer's turn, shot 1 of 5");
    expect(game.screen()).toMatch(/You fired at .* I9 (hit|miss)/);
    game.type("j");
    await game.asks(YOUR_SHOT, "j");
    expect(game.screen()).toMatch(/Computer fired at( \w+ (hit|miss),?){5}$/m);
  });

  test("undo and random work until your first shot", async () => {
    const game = await begin(["--computer", "easy", "--seed", "1"]);
    game.type(typed(FLEET_1, "undo"));
    await game.asks(ship(5));
    game.type(typed("4 0", "random", "0 0", "undo"));
    await game.sees('"undo" is not available now.');
    const own = game.rows().map((row) => row.replace(/[[\]()]/g, "").slice(7));
    expect(own.join("").match(/[@X]/g)).toHaveLength(5);
    expect(own.join().replace(/O/g, "-").replace(/X/g, "@")).not.toMatch(/^@----,-@---,--@--/);
  });

  test("it does not congratulate you on its win, and it opens the rematch", async () => {
    const game = await begin(["--computer", "hard", "--seed", "1"]);
    game.type(typed(FLEET_1, EVERY_CELL));
    await game.asks(AGAIN);
    game.type("\r");
    await game.sees("Computer wins! All of your ships are sunk.");
    game.type(typed("y", FLEET_1));
    await game.until(
      () =>
        game.isAlternate() &&
        /Computer leads 1-0.*: Computer (hit|missed).*Enter hit/s.test(game.screen()),
    );
    await game.asks(YOUR_SHOT);
    expect(game.screen().match(/\([XO]\)/g)).toHaveLength(1);
  });
});

test.each([
  ["--plain", ["--plain"], {}],
  ["TERM=dumb", [], { TERM: "dumb" }],
])("%s gives the plain transcript", async (_, args, env) => {
  const game = play(args, { env });
  for (const [asked, answer] of GAME.trim().split("\n").entries()) {
    await game.until(() => count(game.raw, ":\r\n") > asked);
    game.type(`${answer}\r`);
  }
  expect(await game.exit).toBe(0);
  expect(game.raw.replaceAll("\r", "").replace(/^\d \d\n/gm, "")).toBe(GAME_OUTPUT);
});
