// The live screen says the homework's own sentences.
import { expect, test } from "vitest";
import { alternate, FLEET_1, FLEET_2, WATER } from "../../support/fleets";
import { lines, run } from "../../support/program";
import { AGAIN, begin, PLACE_BOTH, play, shot, typed } from "../../support/terminal";

const UTF8 = { env: { LANG: "C.UTF-8" } };
const WON = PLACE_BOTH + typed(alternate(FLEET_2, WATER));

test.each([
  [[], "0 0: PLAYER 1 MISSED!", "0 0: PLAYER 2 HIT PLAYER 1's SHIP!"],
  [["--miss-names-defender"], "0 0: PLAYER 2 MISSED!", "0 0: PLAYER 2 HIT PLAYER 1's SHIP!"],
  [["--names", "Ann,bo"], "0 0: Ann missed!", "0 0: bo hit Ann's ship!"],
])("with %j, two shots are told as %j and %j", async (flags, miss, hit) => {
  const game = await begin(flags);
  game.type(PLACE_BOTH + typed("0 0", "0 0"));
  await game.sees(hit);
  expect(game.screen()).toContain(miss);
});

test("against the computer, the player is you", async () => {
  const game = await begin([
    "--computer",
    "easy",
    "--seed",
    "1",
    "--size",
    "5",
    "--fleet",
    "5,5,5,5,5",
  ]);
  game.type(typed("A1", "B1", "C1", "D1", "E1", "A1"));
  await game.sees("Computer hit your ship!");
  expect(game.screen()).toContain("A1: You hit Computer's ship!");
});

/** A board's header and rows, and the one heading that the screen has no need of. */
const NO_SENTENCE = /^( {2}0 1|\d [-@XO]|Final boards:|$)/;

test.each([
  [1, alternate(FLEET_2, WATER)],
  [2, alternate(WATER, FLEET_1).concat(FLEET_1[4])],
])(
  "at 80x24, each move brings up what a pipe prints for it, when Player %i wins",
  async (_, shots) => {
    const [first, second, ...others] = shots;
    const moves = [
      ...["9 9", FLEET_1[0], ...FLEET_1, "5 0", ...FLEET_2],
      ...[first, "0 -1", second, first, ...others],
    ];
    const printed = run(["--echo"], lines(moves)).stdout.split("\n");
    const game = await begin(["--no-effects"], UTF8);
    let sentences = [];
    async function expectOnScreen() {
      await game.sees(sentences.at(-1));
      for (const sentence of sentences) expect(game.screen()).toContain(sentence);
      sentences = [];
    }

    let blanks = 0;
    for (const line of printed) {
      blanks = line ? 0 : blanks + 1;
      // Where the pipe hides a board, the screen waits for Enter.
      if (blanks === 100) await game.press("\r");
      if (moves.includes(line)) {
        await expectOnScreen();
        await game.press(typed(line));
      } else if (!NO_SENTENCE.test(line)) sentences.push(line);
    }
    expect(sentences).toEqual([expect.stringContaining("HIT"), expect.stringContaining("WINS!")]);
    await expectOnScreen();
  },
);

test.each([
  ["PLAYER 1 HIT PLAYER 2's SHIP! PLAYER 1 WINS! YOU SUNK ALL OF YOUR OPPONENT'S SHIPS!", []],
  [
    `${"W".repeat(20)} hit ${"M".repeat(20)}'s ship! ${"W".repeat(20)} wins! You sunk all of your opponent's ships!`,
    ["--names", `${"W".repeat(20)},${"M".repeat(20)}`],
  ],
])("the last page has %j as text from 80x24 up, also beside a rejection", async (text, flags) => {
  const game = await begin([...flags, "--no-effects"], UTF8);
  game.type(WON);
  await game.asks(AGAIN);
  for (const answer of ["", "x"]) {
    await game.press(answer && typed(answer));
    for (const [columns, rows] of [
      [80, 25],
      [80, 26],
      [80, 27],
      [80, 29],
      [100, 30],
      [120, 40],
      [160, 24],
      [80, 24],
    ]) {
      await game.resize(columns, rows);
      expect(game.screen().replace(/\s+/g, " "), `${columns}x${rows}`).toContain(`4 2: ${text}`);
    }
  }
});

test("solo's last hit stays on the last page, and leaves with its round", async () => {
  const game = play(["solo", "--demo"], UTF8);
  game.type(typed("1 0", "1 1", "0 3", "1 3", "2 3", "x"));
  await game.sees("Please answer y or n.");
  expect(game.screen()).toMatch(/2 3: Hit!\s+Congratulations! You won!/);
  game.type(typed("y"));
  await game.sees("Enter row");
  expect(game.screen()).not.toMatch(/Hit!|Congratulations/);
});

test("Player 1's waters are on the left from the first shot to what stays after leaving", async () => {
  const game = await begin();
  game.type(PLACE_BOTH);
  await game.asks(shot(1));
  expect(game.screen()).toMatch(/shots at Player 1.*shots at Player 2/);
  game.type(typed(FLEET_2[0]));
  await game.asks(shot(2));
  expect(game.screen()).toMatch(/shots at Player 1.*shots at Player 2/);
  game.type(typed(alternate(FLEET_2, WATER).slice(1)));
  await game.asks(AGAIN);
  expect(game.screen()).toMatch(/Player 1's fleet +Player 2's fleet/);
  expect(game.rows()[0]).toBe("0@OOO-0----X");
  game.type(typed("n"));
  await game.exit;
  expect(game.screen()).toMatch(/Player 1's fleet +Player 2's fleet/);
});
