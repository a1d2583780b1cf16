// A game as a value: its moves, what follows from them, and what each player may see.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CLASSIC, HOMEWORK, isLegalFleet } from "../../src/rules/board";
import { parseCell, parseShip } from "../../src/rules/coordinates";
import { dealShips } from "../../src/rules/dealing";
import {
  addShip,
  createGame,
  fireShot,
  otherSeat,
  rematch,
  SEATS,
  turnOf,
  undoShips,
  winnerOf,
} from "../../src/rules/game";
import { choicesOf, makeRules } from "../../src/rules/houseRules";
import { createRandom } from "../../src/rules/random";
import { viewFor } from "../../src/rules/view";
import { layOutFrame } from "../../src/terminal/layout/layout";
import { cases } from "../support/cases";
import { CLASSIC_CELLS, CLASSIC_FLEET } from "../support/fleets";
import { anyRules, dealtGame, fireAtRandom } from "../support/games";

/** Both fleets are stacked from A1. Returns who fired each shot. */
function battle(choices, cells) {
  const game = createGame(makeRules({ classic: true, ...choices }));
  for (const seat of SEATS) {
    for (const [n, text] of CLASSIC_FLEET.entries()) {
      addShip(game, seat, parseShip(CLASSIC, text, CLASSIC.fleet[n].length));
    }
  }
  const shooters = cells.split(" ").map((name) => fireShot(game, parseCell(CLASSIC, name)).by);
  return { game, shooters: shooters.join("") };
}

test.each([
  [{}, "A1 A1 J1 J1", "1212"],
  [{ again: true }, "A1 A2 J1 J1 A3 J2", "111211"],
  [{ salvo: true }, "E1 E2 J1 J2 J3 J1 J2 J3 J4 J5", "1111122221"],
  [{ salvo: true, again: true }, "A1 J1 J2 J3 J4 J5 J1", "1111112"],
])("under %o, the shots %s are fired by %s", (choices, cells, shooters) => {
  expect(battle(choices, cells).shooters).toBe(shooters);
});

test.each([
  ["A1 C3 E5 G7 J9", "not-a-line"],
  ["A1 A2 A3 A4 A6", "not-a-line"],
  ["A1 A2 A3 A4 B4", "not-a-line"],
  ["A1 A2 A3 A4 A4", "not-a-line"],
  ["A1 B2 C3 D4 E5", "not-a-line"],
  ["E2 D2 C2 B2 A2", "placed"],
])("a Carrier on %s is %s", (names, result) => {
  const game = createGame(CLASSIC);
  const cells = names.split(" ").map((name) => parseCell(CLASSIC, name));
  expect([addShip(game, 1, cells), game.fleets[1].length]).toEqual([
    result,
    +(result === "placed"),
  ]);
});

test("a refused move changes nothing", () => {
  const { game } = battle({}, "A1 A1");
  const before = structuredClone(game);
  const results = ["A1", "K1"].map((name) => fireShot(game, parseCell(CLASSIC, name)));
  expect([...results, undoShips(game, 1)]).toEqual(["already-fired", "off-board", false]);
  expect(game).toEqual(before);
  expect(fireShot(createGame(HOMEWORK), { row: 0, column: 0 })).toBe("no-battle");
});

test("undo takes back the computer's opening shots too", () => {
  const game = { ...dealtGame(HOMEWORK, 1, { 1: {}, 2: { computer: "easy" } }), first: 2 };
  expect(fireShot(game, { row: 0, column: 0 }).by).toBe(2);
  expect([undoShips(game, 1), game.fleets[1].length, game.shots]).toEqual([true, 4, []]);
});

test("a rematch keeps the score and the revealed fleet, and the other player begins", () => {
  const { game } = battle({ again: true }, CLASSIC_CELLS.join(" "));
  expect([winnerOf(game), turnOf(game)]).toEqual([1, undefined]);
  const next = { first: 2, score: { 1: 1, 2: 0 }, shots: [], revealed: [game.fleets[1]] };
  expect(rematch(game)).toMatchObject(next);
});

describe("under any allowed rules", () => {
  test("random fleets are legal, a game is plain data, and it ends", () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), (rules, seed) => {
        expect(makeRules(choicesOf(rules))).toEqual(rules);
        const game = JSON.parse(JSON.stringify(dealtGame(rules, seed)));
        for (const seat of SEATS) expect(isLegalFleet(rules, game.fleets[seat])).toBe(true);
        const random = createRandom(seed, "computer aim");
        while (turnOf(game)) fireAtRandom(game, random);
        expect(winnerOf(game)).toBe(game.shots.at(-1).by);
      }),
      cases(10),
    );
  });

  test("ship cells that a player has not hit change neither their view nor their frame", () => {
    let differing = 0;
    fc.assert(
      fc.property(
        anyRules,
        fc.nat(),
        fc.nat(60),
        fc.constantFrom(...SEATS),
        (rules, seed, shots, seat) => {
          const game = dealtGame(rules, seed);
          const random = createRandom(seed, "computer aim");
          for (let fired = 0; fired < shots; fired++) fireAtRandom(game, random);
          fc.pre(!winnerOf(game));
          const twin = withHiddenCellsMoved(game, otherSeat(seat));
          if (JSON.stringify(twin) !== JSON.stringify(game)) differing++;
          for (const options of [{}, { alone: true }, { placing: true }]) {
            const views = [game, twin].map((each) => viewFor(each, seat, options));
            expect(views[0]).toEqual(views[1]);
            expect(frameOf(views[0])).toEqual(frameOf(views[1]));
          }
        },
      ),
      cases(40),
    );
    expect(differing).toBeGreaterThan(25);
  });
});

/** The same shots, replayed at a fleet whose ships are slid wherever no report changes. */
function withHiddenCellsMoved(game, owner) {
  const replay = (ships) => {
    const twin = { ...game, fleets: { ...game.fleets, [owner]: ships }, shots: [] };
    for (const { cell } of game.shots) fireShot(twin, cell);
    return twin;
  };
  const shifts = [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ];
  return game.fleets[owner].reduce((best, ship, index) => {
    const fleets = shifts
      .map(([down, right]) =>
        ship.map(({ row, column }) => ({ row: row + down, column: column + right })),
      )
      .map((moved) => best.fleets[owner].with(index, moved))
      .filter((ships) => isLegalFleet(game.rules, ships));
    const isAlike = (twin) => JSON.stringify(twin.shots) === JSON.stringify(game.shots);
    return fleets.map(replay).find(isAlike) ?? best;
  }, game);
}

function frameOf(view) {
  const frame = { view, news: [], asking: { prompt: "?", commands: [], answer: "" } };
  return layOutFrame(
    frame,
    { columns: 120, rows: 40 },
    { appearance: { colour: true, unicode: true } },
  ).lines;
}

test("one hit shows one cell of a ship", () => {
  const { game } = battle({}, "A2 J1");
  const [shots] = viewFor(game, 1).panels;
  expect([shots.grid[0].join(""), shots.ships]).toEqual(["-X--------", []]);
});

test("the homework's silhouettes do not tell in which order a fleet was placed", () => {
  const fleets = [0, 1, 2, 3, 4].map((ship) => {
    const game = dealtGame(HOMEWORK, 1);
    fireShot(game, game.fleets[2][ship][0]);
    return viewFor(game, 1).panels[0].fleet.map(({ hits }) => hits[0]);
  });
  expect(fleets).toEqual(Array(5).fill([false, false, false, false, true]));
});

describe("crowded boards", () => {
  test.each([
    { size: 5, fleet: [5, 5, 5, 5, 5] },
    { size: 5, fleet: [5, 5, 5], apart: true },
    { size: 8, fleet: Array(10).fill(6) },
    { size: 7, apart: true },
  ])("%o is dealt, in more than one way or place", (choices) => {
    const rules = makeRules(choices);
    const fleets = [1, 2, 3, 4, 5, 6].map((seed) => dealtGame(rules, seed).fleets[1]);
    expect(fleets.every((fleet) => isLegalFleet(rules, fleet))).toBe(true);
    expect(new Set(fleets.map((fleet) => JSON.stringify(fleet))).size).toBeGreaterThan(1);
  });

  test("ships that leave no room stay as they are", () => {
    const game = createGame(makeRules({ size: 5, fleet: [1, 5, 5], apart: true }));
    addShip(game, 1, [{ row: 1, column: 1 }]);
    expect([dealShips(game, 1), game.fleets[1].length]).toEqual([false, 1]);
  });
});
