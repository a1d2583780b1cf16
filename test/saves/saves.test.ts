// The format of a saved game. The samples in test/saves are released: add to them, never edit them.
import fc from "fast-check";
import { expect, test } from "vitest";
import { playHotSeat } from "../../src/battleship";
import { createMatch } from "../../src/cli/newMatch";
import { gameFor, parseOptions } from "../../src/options/parse";
import { mapCells } from "../../src/rules/board";
import { formatCell, parseTypedCells } from "../../src/rules/coordinates";
import { LEVELS, refuseShot, rematch, turnOf } from "../../src/rules/game";
import { createRandom } from "../../src/rules/random";
import { formatSave, parseSave } from "../../src/saves/format";
import { cases } from "../support/cases";
import { anyRules, dealtGame, fireAtRandom } from "../support/games";
import { sample } from "../support/program";

const SAMPLES = ["homework-placing", "classic-salvo-computer", "house-rules-rematch"].map(sample);
const [PLACING, SALVO, REMATCH] = SAMPLES;

test("the samples of version 1 open whole", () => {
  const [placing, salvo, again] = SAMPLES.map(parseSave);
  expect(placing.game.fleets[2]).toEqual([[{ row: 0, column: 4 }], [{ row: 1, column: 3 }]]);
  expect(turnOf(salvo.game)).toEqual({ shooter: 1, shot: 3, shots: 4 });
  expect(salvo.game).toMatchObject({
    seed: 2,
    players: { 1: { name: "Ann" }, 2: { computer: "hard" } },
  });
  expect(salvo.options.missNamesDefender).toBe(true);
  expect(again.game).toMatchObject({
    rules: { rows: 6, apart: true, again: true, fleet: [{ length: 3 }, { length: 1 }] },
    players: { 1: { name: "Zoë" }, 2: { name: "李" } },
    first: 2,
    score: { 1: 1, 2: 0 },
    revealed: [[{ length: 3 }, [{ row: 5, column: 5 }]]],
  });
  expect([turnOf(again.game).shooter, again.options.noMouse]).toEqual([1, true]);
  expect([placing, salvo, again].map(formatSave)).toEqual(SAMPLES);
});

/** Plays to the end through the real loop, and gives the game's text at each line and question. */
async function savesOf(options, game) {
  const saves = [];
  const save = () => saves.push(formatSave({ game, options }));
  async function ask({ prompt }) {
    save();
    if (prompt.startsWith("Enter ship")) return "random";
    const cells = mapCells(game.rules, (cell) => cell).flat();
    return formatCell(
      game.rules,
      cells.find((cell) => !refuseShot(game, turnOf(game).shooter, cell)),
    );
  }
  const io = new Proxy(
    { interactive: false, ask, say: save, cellsIn: parseTypedCells },
    { get: (known, name) => known[name] ?? (() => {}) },
  );
  await playHotSeat(await createMatch(io, options, game));
  return saves;
}

test("any game, saved and opened after any move, goes on as the unbroken game", async () => {
  const small = anyRules.filter(({ rows }) => rows <= 10);
  const level = fc.constantFrom(undefined, ...LEVELS);
  await fc.assert(
    fc.asyncProperty(
      small,
      level,
      fc.nat(),
      fc.nat(),
      fc.boolean(),
      async (rules, computer, seed, at, isRematch) => {
        const options = { ...parseOptions([]), rules, computer, seed, names: ["A b", "Ç"] };
        let game = gameFor(options);
        if (isRematch) {
          game = dealtGame(rules, seed, game.players);
          const random = createRandom(seed, "computer aim");
          while (turnOf(game)) fireAtRandom(game, random);
          game = rematch(game);
        }
        const saves = await savesOf(options, game);
        const opened = parseSave(saves[at % saves.length]);
        await savesOf(opened.options, opened.game);
        expect(opened.game).toEqual(game);
      },
    ),
    cases(12),
  );
});

test.each([
  ["", "it is cut short"],
  [SALVO.slice(0, -5), "it is cut short"],
  ["hello", "it is not a saved game"],
  [PLACING.replace("game 1", "game 2"), "it is of version 2, newer than this program's 1"],
  [PLACING.replace("ship 2 1 3", "ship 2 0 4"), "'ship 2 0 4' is illegal (overlap)"],
  [PLACING.replace("end", "shot 1 0 0\nend"), "'shot 1 0 0' is illegal (out of turn)"],
  [SALVO.replace("shot 1 J2", "shot 1 J1"), "'shot 1 J1' is illegal (already-fired)"],
  [REMATCH.replace("ship 1 F6", "ship 1 A1"), "'ship 1 A1' is illegal (touching)"],
  [SALVO.replace(/ship 2 G6.*end/s, "end"), "the computer's fleet is not whole"],
  [REMATCH.replace("--size 6", "--size 60"), "its options are illegal"],
  [PLACING.replace("options", "options --help"), "its options are damaged"],
  [PLACING.replace("draws 0", "draws 99999999999"), "its first lines are damaged"],
])("a bad file gets its cause (%#)", (text, cause) => {
  expect(parseSave(text)).toContain(cause);
});

test("an editor's CRLF and byte-order mark do no harm", () => {
  expect(parseSave(`\ufeff${SALVO.replaceAll("\n", "\r\n")}`)).toEqual(parseSave(SALVO));
});

test("no bytes and no edit crash the reader, and what it accepts it can save again", () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.constantFrom(..."012 \n,A-", "--", "99"),
  );
  const edited = fc
    .tuple(fc.constantFrom(...SAMPLES), fc.nat(), fc.nat(12), piece)
    .map(
      ([text, at, cut, added]) =>
        text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut),
    );
  const bytes = fc.uint8Array().map((all) => Buffer.from(all).toString());
  fc.assert(
    fc.property(fc.oneof(edited, edited, bytes), (text) => {
      const saved = parseSave(text);
      if (typeof saved !== "string") expect(parseSave(formatSave(saved)).game).toEqual(saved.game);
    }),
    cases(500),
  );
});
