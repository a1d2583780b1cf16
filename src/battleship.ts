#!/usr/bin/env node
// The program, and the whole hot-seat game from top to bottom: place, hide, fire, win.
import {
  type Board,
  type Cell,
  CLASSIC,
  checkShot,
  createBoard,
  fire,
  HOMEWORK,
  locationBoard,
  nextShipLength,
  placeRandomShips,
  placeShip,
  type Report,
  type Rules,
  reportShot,
  shipsAfloat,
  targetHistory,
} from "./board";
import type { Aim } from "./computer";
import { formatCell, parseCell, parseShip, splitWords } from "./coordinates";
import type { Io, Player, Players, Question, View } from "./io/io";
import { withIo } from "./io/open";
import { flush, reportFailure, write } from "./io/stdio";
import type { Options } from "./options";
import { printBattleShip } from "./printBattleShip";
import { createRandom, type Random } from "./random";

const INVALID = "Invalid coordinates. Choose different coordinates.";
const OCCUPIED = "You already have a ship there. Choose different coordinates.";
const ALREADY_FIRED = "You already fired on this spot. Choose different coordinates.";

/** What lasts from one game to its rematch. */
interface Match {
  readonly io: Io;
  readonly rules: Rules;
  readonly players: Players;
  readonly missNamesDefender: boolean;
  readonly fleetRandom: Random;
  readonly computer?: { readonly fleetRandom: Random; readonly aim: Aim };
}

/** Whatever the default game does not need is loaded only when it is chosen. */
async function main(args: string[]): Promise<void> {
  const options: Options = args.length > 0 ? (await import("./options")).parseOptions(args) : {};
  if (options.text) {
    write(options.text);
    return flush();
  }
  switch (options.command) {
    case "solo":
      return withIo(options, async (io) => (await import("./solo")).playSolo(io, options));
    case "serve":
      return (await import("./network/server")).serve(options);
    case "join": {
      const { join } = await import("./network/client");
      return withIo({ ...options, networked: true }, (io) => join(io, options));
    }
    default:
      return withIo(options, async (io) => playHotSeat(await createMatch(io, options)));
  }
}

async function createMatch(io: Io, options: Options): Promise<Match> {
  const { seed, computer: level } = options;
  const rules = { ...(options.classic ? CLASSIC : HOMEWORK), salvo: options.salvo };
  const computer = level && {
    fleetRandom: createRandom(seed, "computer fleet"),
    aim: (await import("./computer")).createAim(level, rules, createRandom(seed, "computer aim")),
  };
  const players: Players = [
    { number: 1, isComputer: false, board: createBoard(rules), wins: 0 },
    { number: 2, isComputer: computer !== undefined, board: createBoard(rules), wins: 0 },
  ];
  const missNamesDefender = options.missNamesDefender ?? false;
  return { io, rules, players, missNamesDefender, fleetRandom: createRandom(seed), computer };
}

async function playHotSeat(match: Match): Promise<void> {
  const { io, rules, players } = match;
  let [first, second] = players;
  io.say("Welcome to Battleship!");
  io.write("\n");
  do {
    for (const player of players) player.board = createBoard(rules);
    for (const player of players) await setUp(match, player);
    announceWinner(match, await battle(match, first, second));
    [first, second] = [second, first];
  } while (io.interactive && (await wantsRematch(io)));
}

async function setUp(match: Match, player: Player): Promise<void> {
  const { io, rules, computer } = match;
  if (computer && player.isComputer) return placeRandomShips(player.board, computer.fleetRandom);

  io.say(`PLAYER ${player.number}, ENTER YOUR SHIPS' COORDINATES.`);
  do await placeShips(match, player);
  while (io.interactive && !computer && !(await handOver(match, player)));
  io.write(printBattleShip(locationBoard(player.board), rules.lettered));
  io.hide();
}

async function placeShips(match: Match, player: Player): Promise<void> {
  const { io, rules, players } = match;
  const { ships } = player.board;
  // The board keeps the count, since `undo` and `random` move it by other steps than one.
  for (let ship = ships.length; ship < rules.fleet.length; ship = ships.length) {
    const kind = rules.fleet[ship];
    if (kind?.name) io.write(`${kind.name}, ${kind.length} cells, like A1 across or A1 down.\n`);
    let problem: string | undefined;
    do {
      const answer = await io.ask({
        prompt: `Enter ship ${ship + 1} location:`,
        awaited: `Player ${player.number} to place ship ${ship + 1}`,
        form: rules.lettered ? "words" : "pair",
        commands: ["undo", "random"],
        view: { kind: "placing", players, player },
      });
      problem = applyPlacement(match, player.board, answer);
      if (problem) io.reject(problem);
    } while (problem);
  }
}

/** Does what the answer says, or returns why not. */
function applyPlacement(match: Match, board: Board, answer: string): string | undefined {
  const command = splitWords(answer).join(" ");
  if (command === "undo") return board.ships.pop() ? undefined : "There is no ship to undo.";
  if (command === "random") {
    placeRandomShips(board, match.fleetRandom);
    return undefined;
  }
  const ship = parseShip(match.rules, answer, nextShipLength(board));
  const result = ship && placeShip(board, ship);
  if (result === "placed") return undefined;
  return result === "overlap" ? OCCUPIED : INVALID;
}

/** Lets the owner study the fleet. False if they took its last ship back instead. */
async function handOver({ io, players }: Match, player: Player): Promise<boolean> {
  const answer = await choose(io, ["", "undo"], "Press Enter alone, or type undo.", {
    prompt: "Press Enter to hide your board",
    awaited: `Player ${player.number} to hide their board`,
    view: { kind: "placing", players, player },
  });
  if (answer === "undo") player.board.ships.pop();
  return answer === "";
}

/** The players fire in turn until a fleet is gone. Returns the winner. */
async function battle(match: Match, first: Player, second: Player): Promise<Player> {
  const { io, rules, players, computer } = match;
  // The computer is told what was announced about its shots, and nothing else.
  const reports: Report[] = [];
  for (let shooter = first, defender = second; ; [shooter, defender] = [defender, shooter]) {
    const shots = rules.salvo ? shipsAfloat(shooter.board) : 1;
    for (let shot = 1; shot <= shots; shot++) {
      const view: View = { kind: "firing", players, player: shooter, shot, shots };
      const aimed = shooter.isComputer ? computer?.aim(reports) : undefined;
      const cell = aimed ?? (await askForShot(match, shooter, defender, view));
      fire(defender.board, cell);
      const report = reportShot(defender.board, cell);
      if (shooter.isComputer) reports.push(report);

      io.say(...describeShot(match, shooter, defender, report));
      io.write(printBattleShip(targetHistory(defender.board), rules.lettered));
      if (shipsAfloat(defender.board) === 0) return shooter;
      io.write("\n");
    }
  }
}

/** Asks until a shot is good: a rejected entry never costs a turn. */
async function askForShot(
  match: Match,
  shooter: Player,
  defender: Player,
  view: View,
): Promise<Cell> {
  const { io, rules } = match;
  for (;;) {
    const answer = await io.ask({
      prompt: `Player ${shooter.number}, enter hit row/column:`,
      awaited: `Player ${shooter.number} to fire`,
      form: rules.lettered ? "words" : "pair",
      view,
    });
    const cell = parseCell(rules, answer);
    const result = cell && checkShot(defender.board, cell);
    if (cell && (result === "hit" || result === "miss")) return cell;
    io.reject(result === "already-fired" ? ALREADY_FIRED : INVALID);
  }
}

function describeShot(match: Match, shooter: Player, defender: Player, report: Report): string[] {
  const { rules, missNamesDefender } = match;
  const attacker = `PLAYER ${shooter.number}`;
  const attacked = `PLAYER ${defender.number}`;
  const sunk = report.sunk === undefined ? undefined : rules.fleet[report.sunk]?.name;
  const lines: string[] = [];
  if (shooter.isComputer) lines.push(`${attacker} FIRES AT ${formatCell(rules, report.cell)}.`);
  if (report.hit) lines.push(`${attacker} HIT ${attacked}'s SHIP!`);
  // The homework's example names the shooter here, and its prose the attacked player.
  else lines.push(`${missNamesDefender ? attacked : attacker} MISSED!`);
  if (sunk) lines.push(`${attacker} SUNK ${attacked}'s ${sunk.toUpperCase()}!`);
  return lines;
}

function announceWinner({ io, rules, players }: Match, winner: Player): void {
  winner.wins++;
  io.say(`PLAYER ${winner.number} WINS! YOU SUNK ALL OF YOUR OPPONENT'S SHIPS!`);
  io.write("\nFinal boards:\n");
  for (const { board } of players) {
    io.write(`\n${printBattleShip(locationBoard(board), rules.lettered)}`);
  }
  io.finish({ kind: "won", players });
}

async function wantsRematch(io: Io): Promise<boolean> {
  const answer = await choose(io, ["y", "yes", "n", "no"], "Please answer y or n.", {
    prompt: "Play again? (y/n)",
    awaited: "a yes or a no",
  });
  return answer.startsWith("y");
}

/** Asks until the answer is one of `choices`. */
async function choose(
  io: Io,
  choices: string[],
  hint: string,
  question: Omit<Question, "form">,
): Promise<string> {
  for (;;) {
    const answer = (await io.ask({ ...question, form: "line" })).trim().toLowerCase();
    if (choices.includes(answer)) return answer;
    io.reject(hint);
  }
}

main(process.argv.slice(2)).catch(reportFailure);
