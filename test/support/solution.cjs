// A student's solution of the homework, with the one mistake that its argument names.
const { readFileSync } = require("node:fs");

function solve(input, fault, print) {
  const is = (name) => fault === name;
  const numbers = input.trim().split(/\s+/).map(Number);
  const boards = [0, 1].map(() => Array.from({ length: 5 }, () => Array(5).fill("-")));
  const end = is("no trailing space") ? "" : " ";
  const say = (line) =>
    print(line.replace("'", is("curly") ? "’" : "'") + (is("CRLF") ? "\r\n" : "\n"));
  const draw = (board, ship = "@") => {
    say(`  0 1 2 3 4${end}`);
    for (const [n, row] of board.entries())
      say(`${n} ${row.join(" ").replaceAll("@", ship)}${end}`);
  };

  /** `isTaken` and `complaint` are for a cell that is on the board. */
  function ask(prompt, who, isTaken, complaint) {
    for (let tries = 0; ; tries++) {
      if (tries === 0 || !is("no second prompt")) say(prompt);
      if (numbers.length === 0) throw new Error("java.util.NoSuchElementException");
      const [row, column] = numbers.splice(0, 2);
      const checks = { top: row < 0, bottom: row > 4, left: column < 0, right: column > 4 };
      const isOff = Object.keys(checks).some((side) => checks[side] && !is(`${who} ${side}`));
      const isChecked = !(is("checks once") && tries > 0);
      if (isOff) say("Invalid coordinates. Choose different coordinates.");
      else if (!boards[0][row]?.[column]) throw new Error("ArrayIndexOutOfBoundsException");
      else if (isChecked && isTaken(row, column))
        say(`${complaint}. Choose different coordinates.`);
      else return [row, column];
    }
  }

  say("Welcome to Battleship!\n");
  for (const [player, board] of boards.entries()) {
    say(`PLAYER ${player + 1}, ENTER YOUR SHIPS' COORDINATES.`);
    if (player === 1 && is("two Scanners")) numbers.length = 0;
    let last;
    const isTaken = (row, column) =>
      is("only the last ship")
        ? `${last}` === `${[row, column]}`
        : (is("one board") ? boards : [board]).some((each) => each[row][column] === "@");
    for (const ship of [1, 2, 3, 4, 5]) {
      last = ask(
        `Enter ship ${ship} location:`,
        `ship ${player + 1}`,
        isTaken,
        "You already have a ship there",
      );
      board[last[0]][last[1]] = "@";
    }
    draw(board);
    print("\n".repeat(is("99 lines") ? 99 : is("101 lines") ? 101 : 100));
  }
  const hasLost = (player) => !boards[player].flat().includes("@");
  for (let me = 0, you = 1; ; [me, you] = [you, me]) {
    const tried = is("hit again") ? "O" : is("miss again") ? "X" : "XO";
    const isTaken = (row, column) => tried.includes(boards[you][row][column]);
    const prompt = `Player ${me + 1}, enter hit row/column:`;
    const [row, column] = ask(prompt, `shot ${me + 1}`, isTaken, "You already fired on this spot");
    const hit = boards[you][row][column] === "@";
    boards[you][row][column] = hit ? "X" : "O";
    const missed = is("names the defender") ? you : me;
    say(hit ? `PLAYER ${me + 1} HIT PLAYER ${you + 1}'s SHIP!` : `PLAYER ${missed + 1} MISSED!`);
    draw(boards[you], is("shows ships") ? "@" : "-");
    if (hasLost(you) && !(is("finishes the round") && me === 0)) {
      say(
        `PLAYER ${is("always Player 1") ? 1 : me + 1} WINS! YOU SUNK ALL OF YOUR OPPONENT'S SHIPS!`,
      );
      say("\nFinal boards:");
      for (const board of is("boards swapped") ? boards.toReversed() : boards) {
        say("");
        draw(board);
      }
      return;
    }
    say("");
  }
}

module.exports = { solve };
if (require.main === module) {
  solve(readFileSync(0, "utf8"), process.argv[2], (text) => process.stdout.write(text));
}
