// A client stops at the first line from its server that cannot be true.
import fc from "fast-check";
import { expect, test } from "vitest";
import { isPossible } from "../../src/network/possible";
import { reportsOf, turnOf } from "../../src/rules/game";
import { createRandom } from "../../src/rules/random";
import { cases } from "../support/cases";
import { cellNames } from "../support/fleets";
import { anyRules, dealtGame, fireAtRandom } from "../support/games";
import { fakeServer, HELLO } from "../support/network";
import { expectFailure, lines, start } from "../support/program";

const grid = (marks) => marks.padEnd(25, "-");
const FIRST_TURN = `TURN 1 0 0 ${grid("")}`;

/** The server sends `opening`, and then one reply for each FLEET or FIRE. The last is the lie. */
async function expectCaught(opening, answers, replies) {
  const { address } = await fakeServer((socket) => {
    const unsent = [...replies];
    socket.write(`${opening}\n`);
    socket.on("data", (bytes) => {
      if (!/FLEET|FIRE/.test(bytes)) return;
      socket.write(`${unsent.shift() ?? "BYE"}\n`);
    });
  });
  const client = start(["join", address]);
  client.child.stdin.end(lines(answers));
  await expectFailure(client, `the server at ${address} broke the protocol`);
  return client.stdout;
}

test.each([
  [`OVER 1 0 7 ${grid("")}`],
  [`TURN 1 7 7 ${grid("")}`],
  [`TURN 2 0 0 ${grid("")}`],
  [`TURN 1 0 0 ${grid("O")}`],
  ["LEFT 1"],
  [FIRST_TURN, "SHOT 1 E5 HIT"],
  [FIRST_TURN, "REFUSED repeated"],
  [FIRST_TURN, `SHOT 1 A1 HIT\nTURN 2 0 1 ${grid("X")}`],
  [FIRST_TURN, `SHOT 1 A1 HIT\nTURN 2 1 0 ${grid("O")}`],
  [FIRST_TURN, `SHOT 1 A1 HIT\nOVER 1 1 0 ${grid("X")}`],
])("in the race: %j, then %j", (opening, ...replies) =>
  expectCaught(`${HELLO}SEAT 1\n${opening}`, ["A1"], replies),
);

test("in the race: a nineteenth miss", async () => {
  const cells = cellNames("ABCDE", 5).slice(0, 19);
  const told = cells.map(
    (cell, n) =>
      `SHOT ${(n % 2) + 1} ${cell} MISS\nTURN ${2 - (n % 2)} 0 0 ${grid("O".repeat(n + 1))}`,
  );
  const ours = (_, n) => n % 2 === 0;
  const replies = told.map((line, n) => `${line}\n${told[n + 1] ?? "BYE"}`).filter(ours);
  const stdout = await expectCaught(`${HELLO}SEAT 1\n${FIRST_TURN}`, cells.filter(ours), replies);
  expect(stdout).toMatch(/D3: MISS(?!.*D4: MISS)/s);
});

test.each([
  ["more hits than the fleet has cells", "2-1 again", ["A1 HIT", "A2 HIT"]],
  ["hits that no ship can join", "3-1 again", ["A1 HIT", "E5 HIT"]],
  ["a wreck that leaves out the shot", "2-1 again", ["A1 HIT", "C3 SUNK 2 A1"]],
  ["wrecks that overlap", "2-1 again", ["A1 SUNK 2 A1", "A2 SUNK 1 A1-A2"]],
  ["wrecks that touch", "1-1 again apart", ["A1 SUNK 1 A1", "B2 SUNK 2 B2"]],
  ["a ship that sinks twice", "1-1 again", ["A1 SUNK 1 A1", "C3 SUNK 1 C3"]],
  ["a hit with no room around it", "2-1 salvo again", ["A2 MISS", "A1 HIT", "B1 MISS"]],
  ["wrecks that change places", "1-1 again", ["A1 SUNK 1 A1", "C3 SUNK 2 C3\nREVEAL C3 A1"]],
  ["a wreck of ours where it is not", "2-1", ["A1 MISS\nSHOT 2 E5 SUNK 2 E4"]],
])("in the duel: %s", async (_, rules, shots) => {
  const fleet = [rules.startsWith("1") ? "A1" : "A1 across", "E5"];
  const stdout = await expectCaught(
    `HELLO battleship 2\nRULES 5 ${rules}\nSEAT 1\nPLACE`,
    [...fleet, ...shots.map((shot) => shot.slice(0, 2))],
    ["BEGIN", ...shots.map((shot) => `SHOT 1 ${shot}`)],
  );
  expect(stdout.match(/enter hit/g)).toHaveLength(shots.length);
});

test("an honest server is always believed", () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, seed) => {
      const game = dealtGame(rules, seed);
      const random = createRandom(seed, "computer aim");
      while (turnOf(game)) {
        for (let shot = 0; shot < 15; shot++) fireAtRandom(game, random);
        const reports = reportsOf(game, 1);
        const wrecks = game.fleets[2].map((ship, n) =>
          reports.some(({ sunk }) => sunk === n) ? ship : [],
        );
        expect([wrecks, game.fleets[2]].map((known) => isPossible(rules, known, reports))).toEqual([
          true,
          true,
        ]);
      }
    }),
    cases(6),
  );
});
