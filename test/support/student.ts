// A student's program as data, played without a JVM. A fault or a variation replaces some of its parts.
import { keysFor } from "../../src/grader/reading/pauses";
import { remembering } from "../../src/grader/reading/remembering";
import { count } from "./program";

const MOST_KEYS_A_MOVE = 12;
const lastLineOf = (text) => text.slice(text.lastIndexOf("\n") + 1);

/** The parts of a right program. `io` has `print`, `say` (println), `error`, `next`, `line` and `pause`. */
export const RIGHT = {
  features: ["FOR", "DO_WHILE", "PRINT_BATTLESHIP"],
  /** What it uses that needs --trust. */
  unlisted: [],
  mixesReads: false,
  welcome: "Welcome to Battleship!\n",
  call: (player) => `PLAYER ${player}, ENTER YOUR SHIPS' COORDINATES.`,
  shipPrompt: (ship) => `Enter ship ${ship} location:`,
  shotPrompt: (player) => `Player ${player}, enter hit row/column:`,
  invalid: "Invalid coordinates. Choose different coordinates.",
  duplicate: "You already have a ship there. Choose different coordinates.",
  repeated: "You already fired on this spot. Choose different coordinates.",
  hit: (player, other) => `PLAYER ${player} HIT PLAYER ${other}'s SHIP!`,
  miss: (player) => `PLAYER ${player} MISSED!`,
  win: (player) => `PLAYER ${player} WINS! YOU SUNK ALL OF YOUR OPPONENT'S SHIPS!`,
  final: "\nFinal boards:\n",
  /** Every message goes through this. */
  spell: (text) => text,
  /** What ends a prompt, and what ends a message. */
  promptEnd: "\n",
  messageEnd: "\n",
  draw: (rows) => `  0 1 2 3 4 \n${rows.map((row, n) => `${n} ${row.join(" ")} \n`).join("")}`,
  ships: 5,
  hitsToWin: 5,
  blankLines: 100,
  /** What a ship is drawn as in the history. None leaves the history out. */
  historyShip: "-",
  takenByShip: "@",
  takenByShot: "XO",
  isShipTaken: () => false,
  isUsed: () => false,
  readCell: (io) => [io.next(), io.next()],
  isOff: (row, column) => row < 0 || row > 4 || column < 0 || column > 4,
  complain: (_io, say, text) => say(text),
  costsTurn: () => false,
  target: (player) => 3 - player,
  firstPlayer: 1,
  nextPlayer: (player) => 3 - player,
  finalBoards: (boards) => [boards[1], boards[2]],
  showsFleet: true,
  isBoardFirst: false,
  // Places for more code.
  atStart() {},
  beforePrompt() {},
  beforeHiding() {},
  afterHiding() {},
  onMiss() {},
  afterBoard() {},
  afterShot() {},
  atEnd() {},
};

/** Thrown to stop a program, with how it stopped. */
export const stop = (ending, exception = "", place = "") => ({ ending, exception, place });

function run(parts, io) {
  const boards = { 1: emptyBoard(), 2: emptyBoard() };
  const hits = { 1: 0, 2: 0 };
  let tries = 0;
  const say = (text, end = parts.messageEnd) => text && io.print(parts.spell(text) + end);
  const draw = (board, ship = "@") =>
    io.print(parts.draw(board.map((row) => row.map((mark) => (mark === "@" ? ship : mark)))));

  /** None if a mistake costs the move. */
  function ask(turn, prompt, board, taken, complaint) {
    for (let wasRejected = false; ; wasRejected = true) {
      parts.beforePrompt(io, hits);
      tries++;
      say(prompt(), parts.promptEnd);
      const [row, column] = parts.readCell(io, { ...turn, wasRejected });
      const isOff = parts.isOff(row, column, wasRejected);
      if (!isOff && !board[row]?.[column]) {
        const index = board[row] ? column : row;
        throw stop("crash", `java.lang.ArrayIndexOutOfBoundsException: Index ${index}`);
      }
      const isShip = taken.includes("@");
      const isFree = () =>
        !taken.includes(board[row][column]) &&
        !parts.isUsed({ row, column }) &&
        !(isShip && parts.isShipTaken(boards, { row, column }));
      if (!isOff && isFree()) return { row, column };
      const why = isOff ? parts.invalid : complaint;
      parts.complain(io, say, why);
      if (parts.costsTurn(why)) return undefined;
    }
  }

  function place(player) {
    const board = boards[player];
    say(parts.call(player));
    for (let ship = 1; ship <= parts.ships; ship++) {
      const cell = ask(
        { player, ship },
        () => parts.shipPrompt(ship),
        board,
        parts.takenByShip,
        parts.duplicate,
      );
      if (cell) board[cell.row][cell.column] = "@";
    }
    if (parts.showsFleet) draw(board);
    parts.beforeHiding(io, player);
    io.print("\n".repeat(parts.blankLines));
    parts.afterHiding(io, player);
  }

  /** True for a hit. */
  function fire(player) {
    const board = boards[parts.target(player)];
    const cell = ask(
      { player },
      () => parts.shotPrompt(player, tries),
      board,
      parts.takenByShot,
      parts.repeated,
    );
    if (!cell) return false;
    const isHit = board[cell.row][cell.column] === "@";
    if (isHit) hits[player]++;
    else parts.onMiss(io);
    board[cell.row][cell.column] = isHit ? "X" : "O";
    const drawHistory = () => parts.historyShip && draw(board, parts.historyShip);
    if (parts.isBoardFirst) drawHistory();
    say((isHit ? parts.hit : parts.miss)(player, 3 - player, cell));
    if (!parts.isBoardFirst) drawHistory();
    parts.afterBoard(io, isHit, hits[player], player);
    return isHit;
  }

  parts.atStart(io);
  say(parts.welcome, "\n");
  place(1);
  place(2);
  let player = parts.firstPlayer;
  for (let isHit = fire(player); hits[player] < parts.hitsToWin; isHit = fire(player)) {
    io.say("");
    parts.afterShot(io);
    player = parts.nextPlayer(player, isHit);
  }
  say(parts.win(player), "\n");
  say(parts.final, "\n");
  for (const [n, board] of parts.finalBoards(boards).entries()) {
    if (n > 0) io.say("");
    draw(board);
  }
  parts.atEnd(io, player);
}

function emptyBoard() {
  return Array.from({ length: 5 }, () => Array(5).fill("-"));
}

/** As in the runner, the keys for each prompt are worked out once. */
const keysByPrompt = remembering((isOver) => remembering((prompt) => keysFor(prompt, isOver)));
const knownKeysFor = (prompt, isOver) => keysByPrompt(isOver)(prompt);

/** What the runner would report of this program in this game. */
export function play(parts, game, keysAt = knownKeysFor) {
  const moves = game.moves.map(({ text }) => text);
  const outputs = [""];
  const errorOutputs = [""];
  const pauseKeys = [""];
  let sinceRead = "";
  let words = [];
  let isMidLine = false;

  function readLine() {
    const prompt = lastLineOf(sinceRead.trimEnd());
    sinceRead = "";
    const [key] = prompt ? keysAt(prompt, moves.length === 0) : [];
    if (key !== undefined && count(pauseKeys.at(-1), "\n") < MOST_KEYS_A_MOVE) {
      if (!outputs.at(-1).endsWith("\n")) outputs[outputs.length - 1] += "\n";
      pauseKeys[pauseKeys.length - 1] += `${key}\n`;
      return key;
    }
    if (moves.length === 0) throw stop("asks");
    outputs.push("");
    errorOutputs.push("");
    pauseKeys.push("");
    return moves.shift();
  }

  const io = {
    print(text) {
      outputs[outputs.length - 1] += text;
      sinceRead += text;
    },
    say: (text) => io.print(`${text}\n`),
    error(text) {
      errorOutputs[errorOutputs.length - 1] += `${text}\n`;
    },
    /** As Scanner.nextInt. */
    next() {
      while (words.length === 0) words = readLine().split(" ").filter(Boolean);
      const number = Number(words.shift());
      isMidLine = true;
      if (Number.isNaN(number)) throw stop("crash", "java.util.InputMismatchException");
      return number;
    },
    /** As Scanner.nextLine. */
    line() {
      const line = isMidLine ? words.splice(0).join(" ") : readLine();
      isMidLine = false;
      return line;
    },
    /** Prints a prompt, and gives the line that a new Scanner reads. */
    pause(prompt) {
      io.print(prompt);
      return readLine();
    },
  };

  let ending = stop("ends");
  try {
    (parts.main ?? run)(parts, io);
  } catch (thrown) {
    if (!thrown.ending) throw thrown;
    ending = thrown;
  }
  return { game, outputs, errorOutputs, pauseKeys, hasClosedInput: false, ...ending };
}
