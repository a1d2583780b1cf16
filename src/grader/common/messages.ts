// The homework's rules as a student needs to hear them, and hints. `check` and `grade` share them.
import type { Move } from "./games";

/** As Java and Python say it. */
const PAST_THE_END = /ArrayIndexOutOfBounds|IndexError/;
/** The `-1` of "ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 5". */
const BAD_INDEX = /ArrayIndexOutOfBounds.*?(-?\d+)/;
/** What parseInt, split, charAt, substring and a Scanner over a line throw if that line is empty. */
const ON_EMPTY_TEXT =
  /input string: ""|IndexOutOfBounds.*(length [01]|range: [0-2])$|NoSuchElementException$/;

export const RULE = {
  welcome: "The game begins with its welcome.",
  call: "Each player is called to place five ships, Player 1 first.",
  askShip: "Each player is asked for five ships, numbered from 1.",
  reads: "After each prompt, the program reads a row and a column from System.in.",
  waits: "After each prompt, the program waits for the player's entry.",
  shipOff: "A ship off the board is rejected: a row and a column are each 0 to 4.",
  shipRepeated: "A ship on the cell of any of that player's earlier ships is rejected.",
  shipAllowed:
    "A ship may be on any cell that has none of that player's own. The fleets may share cells.",
  size: "A board has five rows and five columns.",
  rowFirst: "A cell is its row, and then its column.",
  fromZero: "A row and a column are each 0 to 4, in an entry and on a board.",
  location: "After the fifth ship comes that player's board, with @ for each ship.",
  hiding: "100 blank lines follow each player's board, to hide it.",
  battle: "When both fleets are placed, the players fire at each other's ships.",
  turns: "The players fire in turn, Player 1 first, until one has five hits.",
  hit: "A shot at the other player's ship is a hit, and names both players.",
  miss: "A shot at a cell where the other player has no ship is a miss.",
  history:
    "After a shot comes the shooter's own history: X for each hit, O for each miss, and no ships.",
  shotOff: "A shot off the board is rejected: a row and a column are each 0 to 4.",
  shotRepeated: "A shot at a cell that this player has fired at is rejected, hit or miss.",
  shotAllowed:
    "A player may fire at any cell that they have not fired at, whatever the other player did.",
  again: "After a rejected entry the same prompt comes again: a mistake costs no ship and no turn.",
  unchanged: "A rejected entry changes nothing: the game goes on as if it had not been made.",
  saysWhy: "A rejected entry gets a message that says why.",
  win: "The fifth hit wins, at once.",
  final: "The final boards are Player 1's and then Player 2's: ships @, hits X and misses O.",
  end: "The program ends after the final boards, and prints nothing more.",
  input: "A program reads its input to the end, also when all of it comes at once.",
  for: "The source has a for loop of its own, outside printBattleShip.",
  "do-while": "The source has a do...while loop.",
  printBattleShip: "The boards are printed by a call of printBattleShip.",
  stream: "Messages go to System.out, and not to System.err.",
  words: "Each message has the homework's words.",
  order: "Messages and boards come in the homework's order.",
  extra: "The program prints nothing that the homework does not.",
  codes: "The output has no terminal codes.",
  ownLine: "Each message is a line of its own.",
  trimmed: "A message has no space at its ends.",
  signs: "A board has - for an empty cell, @ for a ship, X for a hit and O for a miss.",
  layout: "A board is laid out as printBattleShip does it, with its signs and spaces.",
  spaces:
    "A board's header starts with two spaces, each of its lines ends with one, and no other line has any at its ends.",
  "line ends": "Each message is a line of its own, which ends with LF alone, not CRLF.",
  apostrophe: "An apostrophe is the plain ', not the curly one of a web page.",
  "blank lines": "The blank lines are those of the homework's example.",
  ending: "One newline follows the last board, and nothing else.",
} as const;

/** A hint names a cause, so it is given only where what was seen proves that cause. */
export const HINT = {
  package:
    "The source has a package line. Compile it with javac -d FOLDER, and run java -cp FOLDER",
  compile: "It does not compile. The compiler's words are above.",
  noClass:
    "Java found no class of that name. battleship grade takes the source as it is, and shows any compile error.",
  jvm: "That line is the JVM's own, not the program's. Run java with -Xlog:disable -XX:+DisplayVMOutputToStderr.",
  index: "Check that a row and a column are 0 to 4 before you use them as indexes.",
  scanners:
    "Make one Scanner on System.in, pass it around, and do not close it early. A Scanner reads ahead, so on a pipe a second one finds nothing left.",
  closed: "Closing a Scanner closes System.in for good. Close it at the very end, or not at all.",
  missed:
    "The homework's example has the shooter's number here, and its prose the attacked player's. --miss-names-defender checks for the second.",
  emptyLine:
    "After nextInt or next, nextLine gives the empty rest of that same line. Read every entry in one way, or call nextLine once more to skip that rest.",
  fromOne:
    "The program refuses 0 and takes 5. So the grader typed 1 to 5 in all other games, and the rest of this report has those numbers.",
  println: "Use println, which ends the line.",
} as const;

/**
 * Whether the program crashed by using an off-board move as an array's index. If the exception gives
 * the index, that must be one of the move's two numbers.
 */
export function crashesOnIndexOf(move: Move | undefined, exception: string): boolean {
  if (move?.outcome !== "off-board" || !PAST_THE_END.test(exception)) return false;
  const index = BAD_INDEX.exec(exception)?.[1];
  return index === undefined || move.text.split(" ").includes(index);
}

export function crashesOnEmptyText(exception: string): boolean {
  return ON_EMPTY_TEXT.test(exception);
}
