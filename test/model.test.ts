// Random games through the built program, against a naive model that shares no code with it.
import fc from "fast-check";
import { expect, test } from "vitest";
import { cases } from "./support/cases";
import { run } from "./support/program";

function model(pairs, { salvo, namesDefender }) {
  const boards = [0, 1].map(() => Array.from({ length: 5 }, () => Array(5).fill("-")));
  const ships = (player) => boards[player].flat().filter((mark) => mark === "@").length;
  const draw = (player) =>
    `  0 1 2 3 4 \n${boards[player].map((row, n) => `${n} ${row.join(" ")} \n`).join("")}`;
  let out = "Welcome to Battleship!\n\n";

  function ask(prompt, board, taken, complaint) {
    for (;;) {
      out += `${prompt}\n`;
      const [row, column] = pairs.shift();
      const mark = board[row]?.[column];
      if (mark && !taken.includes(mark)) return [row, column];
      out += `${mark ? complaint : "Invalid coordinates"}. Choose different coordinates.\n`;
    }
  }

  boards.forEach((board, player) => {
    out += `PLAYER ${player + 1}, ENTER YOUR SHIPS' COORDINATES.\n`;
    for (const ship of [1, 2, 3, 4, 5]) {
      const prompt = `Enter ship ${ship} location:`;
      const [row, column] = ask(prompt, board, "@", "You already have a ship there");
      board[row][column] = "@";
    }
    out += draw(player) + "\n".repeat(100);
  });
  for (let me = 0, you = 1; ; [me, you] = [you, me]) {
    for (let shots = salvo ? ships(me) : 1; shots > 0; shots--) {
      const prompt = `Player ${me + 1}, enter hit row/column:`;
      const [row, column] = ask(prompt, boards[you], "XO", "You already fired on this spot");
      const hit = boards[you][row][column] === "@";
      boards[you][row][column] = hit ? "X" : "O";
      out += hit
        ? `PLAYER ${me + 1} HIT PLAYER ${you + 1}'s SHIP!\n`
        : `PLAYER ${(namesDefender ? you : me) + 1} MISSED!\n`;
      out += draw(you).replaceAll("@", "-");
      if (ships(you) === 0) {
        out += `PLAYER ${me + 1} WINS! YOU SUNK ALL OF YOUR OPPONENT'S SHIPS!\n`;
        return `${out}\nFinal boards:\n\n${draw(0)}\n${draw(1)}`;
      }
      out += "\n";
    }
  }
}

test("random games print what the model prints", () => {
  const number = fc.integer({ min: -1, max: 5 });
  const pairs = fc.array(fc.tuple(number, number), { maxLength: 150, size: "max" });
  // Each pass over the board gives at least one good answer, so that every game is finished.
  const passes = Array.from({ length: 25 * 60 }, (_, n) => [Math.floor(n / 5) % 5, n % 5]);
  const gap = fc.constantFrom(" ", "\n", "\r\n", "\t", " \n\n");
  const rules = fc.record({ salvo: fc.boolean(), namesDefender: fc.boolean() });
  fc.assert(
    fc.property(pairs, gap, rules, (start, separator, options) => {
      const game = [...start, ...passes];
      const args = [options.salvo && "--salvo", options.namesDefender && "--miss-names-defender"];
      const result = run(args.filter(Boolean), game.flat().join(separator));
      expect(result).toEqual({ status: 0, stdout: model(game, options), stderr: "" });
    }),
    cases(20),
  );
});
