#!/usr/bin/env node
import { Failure } from "./io/failure";
import type { Io } from "./io/io";
import { createPlainIo } from "./io/plain";
import { endWith, isAtTerminal, read, write } from "./io/stdio";
import { printBattleShip } from "./printBattleShip";
// The program, and the whole hot-seat game from top to bottom: place, hide, fire, win.
import { type Cell, HOMEWORK } from "./rules/board";
import { formatCell, parseCell, parseShip, splitWords } from "./rules/coordinates";
import { dealShips } from "./rules/dealing";
import {
  addShip,
  createGame,
  fireShot,
  fleetGrid,
  type Game,
  isPlaced,
  mayRearrange,
  otherSeat,
  refuseShot,
  rematch,
  SEATS,
  type Seat,
  type Shot,
  shotsGrid,
  turnOf,
  undoShips,
  winnerOf,
} from "./rules/game";
import { type View, viewFor } from "./rules/view";
import { countOf } from "./rules/wording";

const INVALID = "Invalid coordinates. Choose different coordinates.";
const REFUSALS: Record<string, string> = {
  overlap: "You already have a ship there. Choose different coordinates.",
  touching: "Ships may not touch, not even at a corner. Choose different coordinates.",
  "already-fired": "You already fired on this spot. Choose different coordinates.",
};

export interface Match {
  io: Io;
  /** A rematch replaces it. */
  game: Game;
  readonly rival?: Opponent;
  readonly missNamesDefender?: boolean;
}

/** A player who is not at this keyboard: the computer, or someone across the network. */
export interface Opponent {
  readonly seat: Seat;
  /** They have a screen of their own, so there is nothing to hide on this one. */
  readonly isRemote?: boolean;
  hideFleet(match: Match): Promise<void>;
  fire(match: Match): Promise<void>;
  /** Takes a shot at a fleet that is kept elsewhere. */
  takeShot?(match: Match, cell: Cell): Promise<void>;
  /** Settles the rematch, given this keyboard's answer. */
  agrees?(match: Match, wanted: boolean): Promise<boolean>;
}

/** Whatever a grader's game does not need is loaded only when it is chosen. */
export async function main(args: string[]): Promise<void> {
  try {
    if (args.length > 0 || isAtTerminal())
      return await (await import("./cli/dispatch")).launch(args);
    const io = createPlainIo({ read, write });
    await playHotSeat({ io, game: createGame(HOMEWORK) }).finally(io.close);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    endWith(error);
  }
}

export async function playHotSeat(match: Match): Promise<void> {
  if (match.game.fleets[1].length === 0) {
    match.io.say("Welcome to Battleship!");
    match.io.write("\n");
  }
  await playMatch(match);
}

/** The game says what comes next, so one that was saved goes on from wherever it stopped. */
export async function playMatch(match: Match): Promise<void> {
  for (;;) {
    const { io, game, rival } = match;
    const winner = winnerOf(game);
    const shooter = turnOf(game)?.shooter;
    if (shooter) {
      await takeTurn(match, shooter);
    } else if (!winner) {
      const placer = placerOf(match);
      await (placer ? setUp(match, placer) : rival?.hideFleet(match));
    } else {
      announceWinner(match, winner);
      const wanted = io.interactive && (await wantsMore(io));
      if (!(rival?.agrees ? await rival.agrees(match, wanted) : wanted)) return;
      match.game = rematch(game);
    }
  }
}

/** The player at this keyboard whose fleet is next to be placed, if any. */
export function placerOf({ game, rival }: Match): Seat | undefined {
  return SEATS.find((seat) => seat !== rival?.seat && !isPlaced(game, seat));
}

async function setUp(match: Match, seat: Seat): Promise<void> {
  const { io, game, rival } = match;
  io.say(`PLAYER ${seat}, ENTER YOUR SHIPS' COORDINATES.`);
  do await placeShips(match, seat);
  while (io.interactive && !rival && !(await handOver(match, seat)));
  io.write(printBattleShip(fleetGrid(game, seat), game.rules.lettered));
  if (!rival?.isRemote) io.hide();
}

async function placeShips({ io, game }: Match, seat: Seat): Promise<void> {
  const { fleet, lettered } = game.rules;
  const ships = game.fleets[seat];
  // The fleet keeps the count, since `undo` and `random` move it by other steps than one.
  for (let ship = ships.length; ship < fleet.length; ship = ships.length) {
    const { name, length = 1 } = fleet[ship] ?? {};
    const example = length > 1 ? "A1 across or A1 down" : "A1";
    if (name) io.write(`${name}, ${countOf(length, "cell")}, like ${example}.\n`);
    let problem: string | undefined;
    do {
      const answer = await io.ask({
        prompt: `Enter ship ${ship + 1} location:`,
        awaited: `Player ${seat} to place ship ${ship + 1}`,
        form: lettered ? "words" : "pair",
        commands: ["undo", "random"],
        view: () => viewFor(game, seat),
      });
      const cells = parseShip(game.rules, answer, length);
      const result = cells && addShip(game, seat, cells);
      if (result) problem = result === "placed" ? undefined : (REFUSALS[result] ?? INVALID);
      else problem = rearrange(game, seat, answer);
      if (problem) io.reject(problem);
    } while (problem);
  }
}

/** Does `undo` or `random`, or returns why not. On a whole fleet, `random` deals it again. */
function rearrange(game: Game, seat: Seat, answer: string): string | undefined {
  const word = splitWords(answer).join(" ");
  if (word === "undo") return undoShips(game, seat) ? undefined : "There is no ship to undo.";
  if (word !== "random") return INVALID;
  if (isPlaced(game, seat)) undoShips(game, seat, game.rules.fleet.length);
  return dealShips(game, seat) ? undefined : "Your ships leave no room for the rest. Undo one.";
}

/** Lets the owner study the fleet. False if they changed it instead. */
async function handOver({ io, game }: Match, seat: Seat): Promise<boolean> {
  const answer = await io.ask({
    prompt: "Press Enter to hide your board",
    awaited: `Player ${seat} to hide their board`,
    form: "line",
    commands: ["undo", "random"],
    view: () => viewFor(game, seat, { placing: true }),
  });
  if (answer.trim() === "") return true;
  if (rearrange(game, seat, answer)) io.reject("Press Enter alone, or type undo.");
  return false;
}

async function takeTurn(match: Match, shooter: Seat): Promise<void> {
  const { io, game, rival } = match;
  if (shooter === rival?.seat) await rival.fire(match);
  else {
    const cell = await askForShot(match, shooter);
    if (!cell) return;
    await (rival?.takeShot ? rival.takeShot(match, cell) : fireShot(game, cell));
  }
  const shot = game.shots.at(-1);
  if (shot) announceShot(match, shot);
  io.recap(printBattleShip(shotsGrid(game, shooter), game.rules.lettered));
  if (!winnerOf(game)) io.write("\n");
}

/** Asks until a shot is good: a rejected entry never costs a turn. None if the fleet changed. */
async function askForShot(match: Match, seat: Seat): Promise<Cell | undefined> {
  const { io, game } = match;
  const mayUndo = io.interactive && game.players[2].computer && mayRearrange(game, seat);
  for (;;) {
    const answer = await io.ask({
      prompt: `Player ${seat}, enter hit row/column:`,
      awaited: `Player ${seat} to fire`,
      form: game.rules.lettered ? "words" : "pair",
      commands: mayUndo ? ["undo", "random"] : [],
      view: () => viewOf(match, seat),
    });
    const cell = parseCell(game.rules, answer);
    const refusal = cell ? refuseShot(game, seat, cell) : "no cell";
    if (!refusal) return cell;
    if (mayUndo && !rearrange(game, seat, answer)) return undefined;
    io.reject(REFUSALS[refusal] ?? INVALID);
  }
}

function announceShot({ io, game, rival, missNamesDefender }: Match, shot: Shot): void {
  const [attacker, attacked] = [`PLAYER ${shot.by}`, `PLAYER ${otherSeat(shot.by)}`];
  const cell = formatCell(game.rules, shot.cell);
  const sunk = game.rules.fleet[shot.sunk ?? -1]?.name;
  if (shot.by === rival?.seat) io.say(`${attacker} FIRES AT ${cell}.`, undefined, cell);
  if (shot.hit) io.say(`${attacker} HIT ${attacked}'s SHIP!`, "hit", cell);
  // The homework's example names the shooter here, and its prose the attacked player.
  else io.say(`${missNamesDefender ? attacked : attacker} MISSED!`, "miss", cell);
  if (sunk) io.say(`${attacker} SUNK ${attacked}'s ${sunk.toUpperCase()}!`, "sunk", cell);
}

function announceWinner({ io, game, rival }: Match, winner: Seat): void {
  if (io.interactive && winner === rival?.seat) {
    io.say(`PLAYER ${winner} WINS! ALL OF YOUR SHIPS ARE SUNK.`, "lost");
  } else {
    io.say(`PLAYER ${winner} WINS! YOU SUNK ALL OF YOUR OPPONENT'S SHIPS!`, "won");
  }
  io.write("\nFinal boards:\n");
  for (const seat of SEATS) {
    io.write(`\n${printBattleShip(fleetGrid(game, seat), game.rules.lettered)}`);
  }
  io.finish(() => viewFor(game, winner));
}

export async function wantsMore(io: Io): Promise<boolean> {
  for (;;) {
    const question = { prompt: "Play again? (y/n)", awaited: "a yes or a no" };
    const answer = splitWords(await io.ask({ ...question, form: "line" })).join(" ");
    if (/^(y|yes|n|no)$/.test(answer)) return answer.startsWith("y");
    if (answer) io.reject("Please answer y or n.");
  }
}

/** Only a rival can be trusted not to look at the screen. */
export function viewOf({ game, rival }: Match, seat: Seat): View {
  return viewFor(game, seat, { alone: rival !== undefined });
}

if (require.main === module) main(process.argv.slice(2));
