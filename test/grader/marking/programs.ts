// The table of harmless variations and the table of faults. Each row changes the right program.
import { expect } from "vitest";
import { RIGHT, stop } from "../../support/student";

const raise = (ending, exception) => () => {
  throw stop(ending, exception);
};
const replacing = (...pairs) => ({
  spell: (text) => pairs.reduce((spelt, [from, to]) => spelt.replace(from, to), text),
});
const apostrophe = (mangled) => replacing([/'/g, mangled]);
/** A pause that ends the program unless it gets this key. */
const waitsFor = (key, prompt) => (io) => io.pause(prompt) === key || raise("ends")();
const atCell =
  (say) =>
  (player, other, { row, column }) =>
    say(player, other).replace("!", ` at row ${row}, column ${column}!`);
const rowsOf = (rows, line) => rows.map(line).join("");
const blanked = (row) => row.map((sign) => sign.replace("-", " "));
const GRID_LINE = "+---+---+---+---+---+";
const drawing = (line, top = "", bottom = "") => ({
  draw: (rows) => top + rowsOf(rows, (row, n) => `${line(row, n)}\n`) + bottom,
});

/** By name: the `parts` that it replaces, its `wording` points, any `review`, and `words` of its report. */
// biome-ignore format: a table is read by its rows
export const VARIATIONS = {
  "none": { parts: {}, wording: 10 },
  "a miss names the defender": { parts: { miss: (_, other) => `PLAYER ${other} MISSED!` }, wording: 10 },
  "a miss names the defender in colour": { parts: { miss: (_, other) => `\x1b[36mPLAYER ${other} MISSED!` }, wording: 9 },
  "a log on System.err": { parts: { beforePrompt: (io) => io.error("debug") }, wording: 10 },

  "Enter before the 100 lines": { parts: { beforeHiding: waitsFor("", "Press Enter to continue.\n") }, wording: 9, words: /Actual: +"Press Enter to continue."/ },
  "any key after the 100 lines": { parts: { afterHiding: waitsFor("", "Pass the keyboard on, and hit any key: ") }, wording: 9 },
  "a y between the players": { parts: { beforeHiding: waitsFor("y", "Enter 'y' for next player's turn: ") }, wording: 9 },
  "a question after each shot": { parts: { afterShot: waitsFor("Y", "Ready for the next shot? (Y/N)\n") }, wording: 9 },
  "an offer of the rules": { parts: { atStart: waitsFor("no", "Do you want the rules? [yes/no] ") }, wording: 9 },
  "a question for a name": { parts: { atStart: (io) => io.pause("What is your name?\n") }, wording: 9 },
  "Play again?": { parts: { atEnd: (io) => io.pause("Play again? (y/n)\n") === "n" || io.next() }, wording: 9 },

  "a capital letter": { parts: { final: "\nFinal Boards:\n" }, wording: 9, words: /"Final boards:"\n +Actual: +"Final Boards:"/ },
  "typos": { parts: replacing(["Welcome", "Welcom"], ["Invalid", "Invlaid"], ["MISSED", "MISED"], ["already fired", "allready fired"]), wording: 6 },
  "words without spaces": { parts: replacing(["Welcome to B", "WelcometoB"], ["Invalid c", "Invalidc"]), wording: 8 },
  "other words": { parts: { invalid: "That is out of range, try again!", miss: () => "Miss.", shipPrompt: () => "Next boat?", shotPrompt: () => "Your move:" }, wording: 6, review: 'For a miss it prints "Miss.".' },
  "a rule for the heading": { parts: { final: "\n=========\n" }, wording: 9, words: /"Final boards:"\n +Actual: +"========="/ },
  "a prompt's words for the call": { parts: { call: RIGHT.shipPrompt }, wording: 9, words: /Slip 1 of 1: A message is in other words/ },
  "a rejection in words of its own": { parts: { duplicate: "Nope!" }, wording: 9 },
  "a greeting of its own": { parts: { welcome: "=== BATTLESHIP ===\n" }, wording: 9 },
  "prompts that sound like results": { parts: { shipPrompt: (ship) => `Player, give valid coordinates for your ship ${ship}:`, shotPrompt: (player) => `Player ${player}, hit or miss?`, invalid: "That is not valid. Choose different coordinates." }, wording: 7 },
  "a score before each prompt": { parts: { beforePrompt: (io, hits) => io.say(`Hits so far ${hits[1]}`) }, wording: 9 },
  "a range before each prompt": { parts: { beforePrompt: (io) => io.say("The range is 0 to 4.") }, wording: 9 },
  "a line that sounds like a prompt": { parts: { beforeHiding: (io) => io.say("Enter the fog") }, wording: 9 },
  "other numbers in a result": { parts: { miss: (player, _, { row, column }) => `PLAYER ${player} MISSED at ${row} ${column}!`, hit: (...players) => `${RIGHT.hit(...players)} 3 left.` }, wording: 8 },
  "results in another language": { parts: { hit: () => "¡Tocado!", miss: () => "Agua." }, wording: 8, review: 'For a hit it prints "\\u{a1}Tocado!"; for a miss it prints "Agua.".' },
  "results of its own after the board": { parts: { hit: () => "Boom!", miss: () => "Splash.", isBoardFirst: true }, wording: 7, review: 'For a hit it prints "Boom!"; for a miss it prints "Splash.".' },
  "4 more to win": { parts: { afterBoard: (io, isHit, hits) => isHit && io.say(`${5 - hits} more to win.`) }, wording: 9 },
  "results at row 0, column 2": { parts: { miss: atCell(RIGHT.miss), hit: atCell(RIGHT.hit) }, wording: 9 },
  "one wrong word in three rejections": { parts: replacing(["Choose", "Enter"]), wording: 9 },
  "a miss in many ways": { parts: { miss: (_, __, { row }) => ["Splash", "Nope", "Water"][row % 3] }, wording: 9, review: 'For a miss it prints "Nope".' },
  "a miss with a pause in it": { parts: { miss: () => "Missed, press Enter" }, wording: 9, review: 'For a miss it prints "Missed, press Enter".' },
  "a prompt that sounds like a pause": { parts: { shipPrompt: () => "Press Enter after each ship" }, wording: 9 },
  "a miss at that location": { parts: { miss: (player) => `PLAYER ${player} MISSED at that location!` }, wording: 9 },
  "a win that says sunk": { parts: { win: (player) => `Player ${player} has sunk all of Player ${3 - player}'s ships!!` }, wording: 9 },
  "a win after the final boards": { parts: { win: () => "", atEnd: (io, player) => io.say(`Player ${player} is the winner`) }, wording: 8, review: 'For the win it prints "Player 1 is the winner".' },
  "one wrong word in a rejection": { parts: replacing(["spot. Choose", "spot. Enter"]), wording: 9 },
  "one wrong word in a call": { parts: replacing(["SHIPS' COORDINATES", "SHIPS' LOCATIONS"]), wording: 9 },
  "a prompt of two sentences": { parts: { shotPrompt: (player) => `Player ${player}, hit or miss! Enter a cell:` }, wording: 9, words: /^(?!.*println).*Actual: +"Player 1, hit or miss! Enter a cell:"/s },
  "a sentence before a prompt": { parts: { shotPrompt: (player) => `Your turn. ${RIGHT.shotPrompt(player)}` }, wording: 9, words: /Actual: +"Your turn. Player 1, enter hit row\/column:"/ },
  "a bold code after a prompt": { parts: { promptEnd: "\n\x1b[1m" }, wording: 9 },
  "what is typed is in bold": { parts: { promptEnd: "\n\x1b[1m", readCell: (io) => [io.next(), io.next(), io.say("\x1b[0m")] }, wording: 9 },
  "bold to the end of a prompt's line": { parts: { promptEnd: "\x1b[1m\n", readCell: (io) => [io.next(), io.next(), io.print("\x1b[0m")] }, wording: 9 },
  "a line after a prompt": { parts: { promptEnd: "\n> " }, wording: 9 },
  "a line before a rejection": { parts: { complain: (io, say, text) => { io.say("Error!"); say(text); } }, wording: 9 },
  "a prompt that counts every try": { parts: { shotPrompt: (player, tries) => `Try ${tries}, Player ${player}:` }, wording: 9 },
  "# for the winner": { parts: { win: () => RIGHT.win("#") }, wording: 9 },
  "# for the player who is hit": { parts: { hit: (player) => RIGHT.hit(player, "#") }, wording: 9 },
  "# for the player who hits": { parts: { hit: (_, other) => RIGHT.hit("#", other) }, wording: 9 },
  "a prompt that always says Player 1": { parts: { shotPrompt: () => RIGHT.shotPrompt(1) }, wording: 9 },
  "ships that count from 0": { parts: { shipPrompt: (ship) => RIGHT.shipPrompt(ship - 1) }, wording: 9 },
  "rejections on System.err": { parts: { complain: (io, _, text) => io.error(text) }, wording: 9, words: /not to System.err/ },

  "print for println": { parts: { promptEnd: " ", messageEnd: "" }, wording: 9, words: /Use println/ },
  "a blank line before each prompt": { parts: { beforePrompt: (io) => io.say("") }, wording: 6, words: /1 blank line before "Enter ship 2 location:"/ },
  "curly apostrophes": { parts: apostrophe("’"), wording: 9 },
  "curly apostrophes in Windows-1252": { parts: apostrophe("\ufffd"), wording: 9 },
  "curly apostrophes in GBK": { parts: apostrophe("\ufffd\ufffd"), wording: 9 },
  "curly apostrophes in Shift JIS": { parts: apostrophe("\ufffdf"), wording: 9 },
  "curly apostrophes that were encoded twice": { parts: apostrophe("â€™"), wording: 9 },
  "other signs and no labels": { parts: { draw: (rows) => rowsOf(rows, (row) => `${row.join(" ").replaceAll("-", "~")} \n`) }, wording: 8 },
  "spaces for empty cells": { parts: { draw: (rows) => RIGHT.draw(rows).replaceAll("-", " ") }, wording: 9, words: /Slip 1 of 1: A board has other signs/ },
  "spaces between bars": { parts: drawing((row, n) => `${n} |${blanked(row).join("|")}|`, "   0 1 2 3 4\n"), wording: 8, words: /other signs.*0 \| \|@\| \| \| \|\n.*laid out/s },
  "spaces in a box": { parts: drawing((row, n) => `${n} │ ${blanked(row).join(" ")} │`, "  ┌───────────┐\n", "  └───────────┘\n"), wording: 8 },
  "spaces between two labels": { parts: drawing((row, n) => `${n}|${blanked(row).join("")}|${n}`), wording: 8 },
  "spaces in a grid without labels": { parts: drawing((row) => `| ${blanked(row).join(" | ")} |\n${GRID_LINE}`, `${GRID_LINE}\n`), wording: 8 },
  "a bar after each label": { parts: drawing((row, n) => `${n} │ ${row.join(" ")}`), wording: 9 },
  "a dash after each label": { parts: drawing((row, n) => `${n} - ${row.join(" ")}`), wording: 9 },
  "brackets around each cell": { parts: drawing((row, n) => `${n}) (${row.join(")(")})`), wording: 9 },
  "a frame around the labels too": { parts: drawing((row, n) => `║ ${n} ${row.join(" ")} ║`, "╔═════════════╗\n║   0 1 2 3 4 ║\n", "╚═════════════╝\n"), wording: 9 },
  "the digit 0 for a miss": { parts: { draw: (rows) => RIGHT.draw(rows).replaceAll("O", "0") }, wording: 9 },
  "a line that looks like a sixth row": { parts: { beforeHiding: (io) => io.say("5 SHIPS") }, wording: 9 },
  "colours": { parts: { draw: (rows) => RIGHT.draw(rows.map((row) => row.map((mark) => `\x1b[31m${mark}\x1b[0m`))), ...replacing([/^Enter/, "\x1b[1mEnter"]) }, wording: 9, words: /no terminal codes/ },
  "a board before its message": { parts: { isBoardFirst: true }, wording: 9, words: /in the homework's order.*Expected: "PLAYER \d HIT/s },
  "a board on one line": { parts: { draw: (rows) => RIGHT.draw(rows).replaceAll("\n", ""), blankLines: 101 }, wording: 8, words: /laid out as printBattleShip/ },
};

const OFF_BOARD = ["ship-off-board", "shot-off-board"];
const REJECTIONS = ["ship-off-board", "ship-duplicate", "shot-off-board", "shot-repeated"];
const READ_ON = expect.stringMatching(
  /kept the grader from following the game, though the program read on/,
);
const each = (criteria, points) => Object.fromEntries(criteria.map((name) => [name, points]));

function rejectsRowFirst(io) {
  const row = io.next();
  return row < 0 || row > 4 ? [row, 0] : [row, io.next()];
}

/** At each turn that `suits`, it reads a whole line. `ifEmpty` gives the cell for an empty one. */
export const readingLines = (suits, ifEmpty = () => [9, 9]) => ({
  mixesReads: true,
  readCell(io, turn) {
    if (!suits(turn)) return RIGHT.readCell(io);
    const line = io.line();
    return line ? line.split(" ").map(Number) : ifEmpty();
  },
});
/** `isFromOne` is given the turn, and 0 for the row or 1 for the column. */
export const countingFromOne = (isFromOne = () => true) => ({
  readCell: (io, turn) =>
    RIGHT.readCell(io).map((number, n) => number - Number(isFromOne(turn, n))),
});
const EMPTY_LINE =
  /Fault 1 of 1: An entry is rejected before anything is typed.*Hint: +After nextInt/s;

/**
 * By name: its `parts`, and the points of each criterion that has `lost` any. One that stops the game
 * has a `total` instead, and the criteria that its report has `named`.
 */
// biome-ignore format: a table is read by its rows
export const FAULTS = {
  "no welcome": { parts: { welcome: "" }, lost: { prompts: 3 } },
  "no validation": { parts: { isOff: () => false, takenByShip: "", takenByShot: "" }, lost: each(REJECTIONS, 0) },
  "negative numbers crash": { parts: { isOff: (row, column) => row > 4 || column > 4 }, lost: each(OFF_BOARD, 4), words: /Fault 1 of 1: .*first ship, `-1 2`.*the program had crashed.*Crash: +java.lang.ArrayIndexOutOfBounds.*Hint: +Check that.*Costs: +A ship off the board is rejected\n +A shot off/s },
  "checks only the first try": { parts: { isOff: (row, column, wasRejected) => !wasRejected && RIGHT.isOff(row, column) }, lost: each(OFF_BOARD, 4), words: /^(?!.*Hint:).*not rejected, after an entry that was rejected: the program crashes.*Rejected: Player 1's first ship, `5 2`\n +Move: +Player 1's first ship, `5 2`/s },
  "crashes on an index of its own": { parts: { complain(_, say, text) { if (text === this.invalid) raise("crash", "java.lang.ArrayIndexOutOfBoundsException: Index 77")(); say(text); } }, lost: each(OFF_BOARD, 0), words: /^(?!.*Hint:).*Index 77/s },
  "a negative column crashes": { parts: { isOff: (row, column) => row < 0 || row > 4 || column > 4 }, lost: each(OFF_BOARD, 4) },
  "rejects row 0": { parts: { isOff: (row, column) => row === 0 || RIGHT.isOff(row, column) }, lost: { "ship-off-board": 4 }, words: /Fault 1 of 2: A good ship is rejected.*Fault 2 of 2: A good shot is rejected/s },
  "rejects a ship on the other player's cell": { parts: { isShipTaken: (boards, { row, column }) => boards[1][row][column] === "@" }, lost: { "ship-duplicate": 4 }, words: /A good ship is rejected/ },
  "takes 0 0 as used": { parts: { isUsed: ({ row, column }) => row === 0 && column === 0 }, lost: { "ship-duplicate": 4, "shot-repeated": 4 }, words: /Fault 1 of 2: A good ship is rejected.*Fault 2 of 2: A good shot is rejected/s },
  "rejects a row before it reads the column": { parts: { readCell: rejectsRowFirst }, lost: each(OFF_BOARD, 4), words: /^(?!.*Hint:).*A rejected entry changes the game/s },
  "reads its shots by lines": { parts: readingLines(({ ship }) => !ship), lost: { prompts: 3 }, words: EMPTY_LINE },
  "reads Player 2's shots by lines": { parts: readingLines(({ ship, player }) => !ship && player === 2), lost: { prompts: 3 }, words: EMPTY_LINE },
  "reads its third ship by lines": { parts: readingLines(({ ship }) => ship === 3), lost: { prompts: 3 }, words: EMPTY_LINE },
  "counts from 1": { parts: countingFromOne(), lost: each(OFF_BOARD, 0), words: /Fault 1 of 1: Rows and columns are counted from 1.*Costs: +A ship off.*\n +A shot off.*time:\n0 1\n$/s },
  "a miss may be repeated": { parts: { takenByShot: "X" }, lost: { "shot-repeated": 4 } },
  "a duplicate ship is taken": { parts: { takenByShip: "" }, lost: { "ship-duplicate": 0 } },
  "a repeated shot costs the turn": { parts: { costsTurn(why) { return why === this.repeated; } }, lost: { "shot-repeated": 0 }, words: /A rejected shot costs the turn/ },
  "a repeated shot is called a miss": { parts: { repeated: RIGHT.miss(1) }, lost: { "shot-repeated": 0 } },
  "a silent rejection": { parts: { duplicate: "", repeated: "" }, lost: { "ship-duplicate": 4, "shot-repeated": 4 }, words: /a message that says why/ },
  "no rejection has a message": { parts: { invalid: "", duplicate: "", repeated: "" }, lost: each(REJECTIONS, 4) },
  "columns before rows": { parts: { readCell: (io) => RIGHT.readCell(io).reverse() }, lost: { "location-board": 0 }, words: /its row, and then its column/ },
  "99 blank lines": { parts: { blankLines: 99 }, lost: { "blank-lines": 2.5 }, words: /Actual: +99 blank lines/ },
  "50 blank lines": { parts: { blankLines: 50 }, lost: { "blank-lines": 2.5 } },
  "49 blank lines": { parts: { blankLines: 49 }, lost: { "blank-lines": 0 } },
  "5 blank lines": { parts: { blankLines: 5 }, lost: { "blank-lines": 0 } },
  "no history": { parts: { historyShip: undefined }, lost: { "target-history": 0 } },
  "the history shows ships": { parts: { historyShip: "@" }, lost: { "target-history": 0 }, words: /Player 1's target history\n +Expected +Actual\n.*\n +0 - - X - - +0 - - X - -\n +1 - - - - - +1 - - - - @/ },
  "X and O are swapped": { parts: { draw: (rows) => RIGHT.draw(rows).replace(/[XO]/g, (sign) => (sign === "X" ? "O" : "X")) }, lost: { "target-history": 0, "final-boards": 0 } },
  "six columns in a frame": { parts: drawing((row, n) => `${n} │ ${row.join(" ")} - │`), lost: { "location-board": 0, wording: 9 }, named: ["location-board"], words: /not five by five/ },
  "no location boards": { parts: { showsFleet: false }, lost: { "location-board": 0 } },
  "hits name the wrong players": { parts: { hit: (player, other) => RIGHT.hit(other, player) }, lost: { "hit-and-miss": 4 } },
  "a hit is not announced": { parts: { hit: () => "" }, lost: { "hit-and-miss": 4 } },
  "a hit is called a miss": { parts: { hit: () => "MISSED!" }, lost: { "hit-and-miss": 4 } },
  "Player 1 always wins": { parts: { win: () => RIGHT.win(1) }, lost: { win: 2.5 } },
  "the win is not announced": { parts: { win: () => "" }, lost: { win: 0 } },
  "asks again after the win": { parts: { atEnd: (io) => io.next() }, lost: { win: 0 } },
  "no final boards": { parts: { final: "", finalBoards: () => [] }, lost: { "final-boards": 0 } },
  "final boards swapped": { parts: { finalBoards: (boards) => [boards[2], boards[1]] }, lost: { "final-boards": 0 }, words: /in the wrong order.*Player 1's final board/s },
  "crashes in the final boards": { parts: { finalBoards: raise("crash", "java.lang.Error") }, lost: { "final-boards": 0 } },
  "crashes after the final boards": { parts: { atEnd: raise("crash", "java.lang.Error") }, lost: { win: 0 } },
  "hangs after the final boards": { parts: { atEnd: raise("hang") }, lost: { win: 0 } },
  "crashes after a prompt": { parts: { complain(io, say, text) { say(text); if (text !== this.duplicate) return; io.say("Enter ship 2 location:"); raise("crash", "java.lang.Error")(); } }, lost: { "ship-duplicate": 0 } },
  "no do...while": { parts: { features: ["FOR", "PRINT_BATTLESHIP"] }, lost: { "do-while": 0 }, words: /Fault 1 of 1: The source has no do...while loop\n +Rule: / },

  "four ships": { parts: { ships: 4 }, total: 19.5, named: ["prompts"], review: READ_ON, words: /prompts for each player +3 of 6.*Player 1's fourth ship/s },
  "six ships": { parts: { ships: 6 }, total: 20.5, named: ["prompts"], review: READ_ON, words: /prompts for each player +3 of 6.*Player 1's fifth ship/s },
  "stops after Player 1 has placed": { parts: { afterHiding: raise("ends") }, total: 27, named: ["prompts"], review: "The mark is under half: it ended after Player 1's fifth ship, `2 1`.", words: /3.5 of 10 35% of the game.*Actual: +\(only a board\)/s },
  "crashes on every miss": { parts: { onMiss: raise("crash", "java.lang.Error") }, total: 60, named: ["hit-and-miss"], words: /^Ann: 60 out of 100\nTwo people cannot play/ },
  "hangs on every miss": { parts: { onMiss: raise("hang") }, total: 60, named: ["hit-and-miss"] },
  "wins at the fourth hit": { parts: { hitsToWin: 4 }, lost: { win: 0, "final-boards": 0 }, named: ["win"], words: /win.* 0 of 5 .*final boards +0 of 6 +no game got this far.*The win comes early/s },
  "a hit fires again": { parts: { nextPlayer: (player, isHit) => (isHit ? player : 3 - player) }, total: 60, named: ["turns"], review: READ_ON, words: /^(?!.*Two people).*Turns alternate +[\d.]+ of 6 +in /s },
  "columns before rows for ships alone": { parts: { readCell: (io, { ship }) => (ship ? RIGHT.readCell(io).reverse() : RIGHT.readCell(io)) }, total: 60, named: ["location-board", "hit-and-miss"], words: /Rows and columns are swapped/ },
  "each fires at their own fleet": { parts: { target: (player) => player }, total: 60, named: ["hit-and-miss", "final-boards"], words: /Two people cannot play/ },
  "no firing phase": { parts: { afterHiding: (_, player) => player === 2 && raise("ends")() }, total: 47, named: ["turns"], review: expect.stringContaining("under half"), words: /Fault 1 of 1: There is no firing phase/ },
  "Player 2 never fires": { parts: { nextPlayer: () => 1 }, total: 60, named: ["turns"], review: READ_ON },
  "Player 2 fires first": { parts: { firstPlayer: 2 }, total: 47, named: ["turns"], review: READ_ON, words: /Fault 1 of 1: Player 2 fires first/ },
  "wins at the sixth hit": { parts: { hitsToWin: 6 }, lost: { win: 0, "final-boards": 0 }, named: ["win"], words: /Fault 1 of 1: The win comes late/ },
};
