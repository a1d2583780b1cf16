import { expect, test } from "vitest";
import { keysFor } from "../../../src/grader/reading/pauses";

test.each([
  ["Press Enter to continue.", ""],
  ["Hit any key...", ""],
  ["[ENTER] to continue", ""],
  ["Invalid coordinates. Press Enter to try again.", ""],
  ["Player 2, press Enter to give your ships' coordinates", ""],
  ["Enter 'y' for next player's turn: ", "y"],
  ['Type "done" when you have looked', "done"],
  ["Press 1 to continue", "1"],
  ["Ready? (Y/N)", "Y"],
  ["Do you want to quit? (y/n)", "n"],
  ["Enter player 1's name:", "Sam"],
])("in the game, %j gets %j", (line, key) => {
  expect(keysFor(line, false)[0]).toBe(key);
});

test.each([
  ["Play again? (y/n)", "n"],
  ["Would you like to play again?", "n"],
  ["Another round? [Yes/No]", "No"],
  ["Type 1 to play again or 2 to quit:", "2"],
  ["Press Enter to play again, or q to quit", "q"],
  ["Press Enter to exit.", ""],
  ["Exit? (y/n)", "y"],
])("after the game, %j gets %j", (line, key) => {
  expect(keysFor(line, true)[0]).toBe(key);
});

test.each([
  "Enter ship 1 location:",
  "Player 1, enter hit row/column:",
  "Type a row and a column, then press Enter:",
  "Enter ship 1 location (or type q to quit):",
  "Enter 0 to 4, twice:",
  "Press Enter to continue.Enter ship 1 location:",
  "Ready, Player 1? Enter hit row/column:",
  "Enter x and y:",
  "Your move:",
])("%j asks for a move", (line) => {
  expect(keysFor(line, false)).toEqual([]);
});
