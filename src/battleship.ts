#!/usr/bin/env node
// Battleship.java in TypeScript: the whole hot-seat game from top to bottom, then the program.
import { createPlainIo } from "./io/plain";
import { isAtTerminal, read, reportFailure, write } from "./io/stdio";
import { type Match, needsHandOver, SAME_KEYBOARD, seatsAtKeyboard } from "./match/match";
import { wantsToPlayAgain } from "./match/playAgain";
import { printBattleShip } from "./printBattleShip";
import { type Cell, HOMEWORK } from "./rules/board";
import { formatCell } from "./rules/coordinates";
import {
  createGame,
  fleetGrid,
  isPlaced,
  mayRearrange,
  otherSeat,
  rematch,
  SEATS,
  type Seat,
  type Shot,
  shotsGrid,
  type Turn,
  turnOf,
  winnerOf,
} from "./rules/game";
import { placeAnswer, type Refusal, rearrange, refuseKnownWater, refuseShots } from "./rules/moves";
import { countOf } from "./rules/wording";

/** Each step skips what the game has done already, so a saved one goes on where it stopped. */
export async function playHotSeat(match: Match): Promise<void> {
  if (match.isNew) {
    match.io.say("Welcome to Battleship!");
    match.io.write("\n");
  }
  // The live screen shows the last shots, also in a saved game. A transcript has had them already.
  if (match.io.interactive) {
    for (const shot of match.game.shots) sayResult(match, shot);
  }
  do {
    for (const seat of seatsAtKeyboard(match)) await setUp(match, seat);
    await match.opponent.placeFleet(match);
    for (let turn = turnOf(match.game); turn; turn = turnOf(match.game)) {
      await takeTurn(match, turn);
    }
    announceWinner(match);
  } while (await playAgain(match));
}

async function setUp(match: Match, seat: Seat): Promise<void> {
  const { io, game } = match;
  if (isPlaced(game, seat)) return;
  io.say(`PLAYER ${seat}, ENTER YOUR SHIPS' COORDINATES.`);
  do await placeShips(match, seat);
  while (needsHandOver(match) && !(await handOver(match, seat)));
  io.write(printBattleShip(fleetGrid(game, seat), game.rules.lettered));
  io.hide();
}

async function placeShips({ io, game }: Match, seat: Seat): Promise<void> {
  const { fleet, lettered } = game.rules;
  const ships = game.fleets[seat];
  // The count is read from the fleet each time, since `undo` lowers it and `random` jumps ahead.
  for (let ship = ships.length; ship < fleet.length; ship = ships.length) {
    const { name, length = 1 } = fleet[ship] ?? {};
    const example = length > 1 ? "A1 across or A1 down" : "A1";
    if (name) io.write(`${name}, ${countOf(length, "cell")}, like ${example}.\n`);
    let refusal: Refusal | undefined;
    do {
      const answer = await io.ask({
        prompt: `Enter ship ${ship + 1} location:`,
        awaited: `Player ${seat} to place ship ${ship + 1}`,
        form: lettered ? "words" : "pair",
        commands: ["undo", "random"],
        placer: seat,
      });
      refusal = await placeAnswer(game, seat, answer);
      if (refusal) io.reject(REJECTIONS[refusal.reason], refusal);
    } while (refusal);
  }
}

/** Lets the owner study the fleet. False if they changed it instead. */
async function handOver({ io, game }: Match, seat: Seat): Promise<boolean> {
  const answer = await io.ask({
    prompt: "Press Enter to hide your board",
    awaited: `Player ${seat} to hide their board`,
    form: "line",
    commands: ["undo", "random"],
    placer: seat,
  });
  if (answer.trim() === "") return true;
  if (await rearrange(game, seat, answer)) io.reject("Press Enter alone, or type undo.");
  return false;
}

async function takeTurn(match: Match, turn: Turn): Promise<void> {
  const { game, opponent } = match;
  if (turn.shooter === opponent.seat) {
    await opponent.fire(match);
    return announceShot(match);
  }
  for (const cell of await askForShots(match, turn)) {
    await opponent.takeShot(match, cell);
    announceShot(match);
    if (winnerOf(game)) return;
  }
  // After an `undo` there is a ship to place again.
  await setUp(match, turn.shooter);
}

/** Asks until the answer is good: a rejected one never costs a turn. None if the fleet changed. */
async function askForShots({ io, game, opponent }: Match, turn: Turn): Promise<Cell[]> {
  const seat = turn.shooter;
  const mayUndo = opponent.allowsUndo && mayRearrange(game, seat);
  for (;;) {
    const answer = await io.ask({
      prompt: `Player ${seat}, enter hit row/column:`,
      awaited: `Player ${seat} to fire`,
      form: game.rules.lettered ? "words" : "pair",
      commands: mayUndo ? ["undo", "random"] : [],
    });
    const cells = io.cellsIn(game.rules, answer);
    let refusal = refuseShots(game, turn, cells);
    if (io.interactive) refusal ??= refuseKnownWater(game, seat, cells);
    if (!refusal) return cells;
    if (mayUndo && !(await rearrange(game, seat, answer))) return [];
    io.reject(REJECTIONS[refusal.reason], refusal);
  }
}

function announceShot(match: Match): void {
  const { io, game } = match;
  const shot = game.shots.at(-1) as Shot;
  sayResult(match, shot);
  io.recap(printBattleShip(shotsGrid(game, shot.by), game.rules.lettered));
  if (!winnerOf(game)) io.write("\n");
}

function sayResult({ io, game, opponent, missNamesDefender }: Match, shot: Shot): void {
  const attacker = `PLAYER ${shot.by}`;
  const attacked = `PLAYER ${otherSeat(shot.by)}`;
  const cell = formatCell(game.rules, shot.cell);
  const sunk = game.rules.fleet[shot.sunk ?? -1]?.name;
  if (shot.by === opponent.seat) io.write(`${attacker} FIRES AT ${cell}.\n`);
  if (shot.hit) io.say(`${attacker} HIT ${attacked}'s SHIP!`, "hit", cell);
  // The homework's example names the shooter here, and its prose the attacked player.
  else io.say(`${missNamesDefender ? attacked : attacker} MISSED!`, "miss", cell);
  if (sunk) io.say(`${attacker} SUNK ${attacked}'s ${sunk.toUpperCase()}!`, "sunk", cell);
}

function announceWinner({ io, game }: Match): void {
  io.say(`PLAYER ${winnerOf(game)} WINS! YOU SUNK ALL OF YOUR OPPONENT'S SHIPS!`, "won");
  io.write("\nFinal boards:\n");
  for (const seat of SEATS) {
    io.write(`\n${printBattleShip(fleetGrid(game, seat), game.rules.lettered)}`);
  }
  io.finish();
}

async function playAgain(match: Match): Promise<boolean> {
  const isAgreed = await match.opponent.agreesToRematch(match, await wantsToPlayAgain(match.io));
  if (isAgreed) match.game = rematch(match.game);
  return isAgreed;
}

const INVALID = "Invalid coordinates. Choose different coordinates.";
const REJECTIONS: Record<Refusal["reason"], string> = {
  unreadable: INVALID,
  "off-board": INVALID,
  "wrong-length": INVALID,
  "not-a-line": INVALID,
  "too-many": INVALID,
  twice: INVALID,
  overlap: "You already have a ship there. Choose different coordinates.",
  touching: "Ships may not touch, not even at a corner. Choose different coordinates.",
  "already-fired": "You already fired on this spot. Choose different coordinates.",
  "known-water": "No ship can be there. Choose different coordinates.",
  "nothing-to-undo": "There is no ship to undo.",
  "no-room": "Your ships leave no room for the rest. Undo one.",
};

/**
 * A piped game with no arguments is played right here. Anything else is loaded only when chosen.
 */
export async function main(args: string[]): Promise<void> {
  if (args.length > 0 || isAtTerminal()) {
    return (await import("./cli/dispatch")).launch(args, playHotSeat);
  }
  const io = createPlainIo({ read, write });
  const match = { io, opponent: SAME_KEYBOARD, game: createGame(HOMEWORK), isNew: true };
  await playHotSeat(match).finally(io.close).catch(reportFailure);
}

if (require.main === module) main(process.argv.slice(2));
