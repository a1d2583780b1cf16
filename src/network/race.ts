// A player's side of the race: shows what the server says, and sends their targets.
import type { Io } from "../io/io";
import { isAtTerminal } from "../io/stdio";
import { printBattleShip } from "../printBattleShip";
import { type Cell, includesCell, isOnBoard, isSameCell } from "../rules/board";
import { formatCellName } from "../rules/coordinates";
import { otherSeat, type Seat } from "../rules/game";
import type { View } from "../rules/view";
import { describeLead } from "../rules/wording";
import { SHOT_IS_SENT } from "../terminal/words/narration";
import { withWords } from "../terminal/words/words";
import type { Link } from "./link";
import {
  describeScores,
  describeShot,
  formatMessage,
  parseTarget,
  RACE,
  type ShotMessage,
} from "./protocol";
import { describeResult, type RaceShot, standingAfter } from "./raceRules";

const INVALID = "Invalid entry. Type a letter A to E, then a digit 1 to 5, like B3.";
const GOAL = "Hit more of the server's seven ships than the other player.";
const ABOUT = [
  `${GOAL} You fire in turn at one board, and each ship is one cell.`,
  "A target is two characters: a letter A to E, then a digit 1 to 5, like B3.",
];

interface Race {
  readonly seat: Seat;
  readonly players: Link["players"];
  readonly shots: RaceShot[];
}

export async function playRace(plainIo: Io, link: Link): Promise<void> {
  const { seat, players } = link;
  let hasBegun = false;
  const info = { about: ABOUT, leave: link.leave, isLostByLeaving: () => hasBegun };
  const io = link.watch(isAtTerminal() ? withWords(plainIo, info) : plainIo);
  const race: Race = { seat, players, shots: [] };
  const other = nameOf(race, otherSeat(seat));
  const idleView = (): View => viewOf(race, "A race");

  if (seat === 1)
    io.wait(`Waiting for ${other} to join...`, () => link.pageWhileAlone ?? idleView());
  for (;;) {
    const next = link.expect("turn", "over");
    const awaitsPlayer = seat === 1 && !hasBegun;
    const message = await (awaitsPlayer ? next : link.stalls.during(next, io, idleView));
    if (formatMessage(message) !== formatMessage(standingAfter(race.shots))) throw link.broken();
    hasBegun = true;
    if (message.type === "over") {
      io.write(printBattleShip(message.grid, true));
      const result = io.interactive ? [describeOwnResult(race)] : describeResult(message);
      return io.finish(() => viewOf(race, "The race is over"), ...result);
    }
    if (message.seat !== seat)
      io.wait(`Waiting for ${other}...`, () => viewOf(race, `${other}'s turn`));

    const shot = await (message.seat === seat ? takeTurn(io, link, race) : link.expect("shot"));
    const water = RACE.rows * RACE.columns - RACE.fleet.length;
    const misses = [...race.shots, shot].filter(({ hit }) => !hit).length;
    const isLegal = shot.seat === message.seat && !shot.wreck && isUntried(race, shot.cell);
    if (!isLegal || misses > water) throw link.broken();
    race.shots.push(shot);
    const { cell, hit } = shot;
    const shooter = io.interactive ? nameOf(race, shot.seat) : undefined;
    io.say(describeShot(shot.seat, cell, hit, shooter), hit ? "hit" : "miss", formatCellName(cell));
  }
}

/** Fires until the server takes a shot. */
async function takeTurn(io: Io, link: Link, race: Race): Promise<ShotMessage> {
  const { grid, scores } = standingAfter(race.shots);
  io.recap(printBattleShip(grid, true));
  io.write(`Score: ${describeScores(scores)}\n`);
  for (;;) {
    const answer = await io.ask({
      prompt: "Enter a target (A1-E5):",
      awaited: `Player ${race.seat} to fire`,
      form: "line",
      view: () => aimingViewOf(race),
    });
    const cell = parseTarget(answer.trim());
    if (!cell) {
      io.reject(INVALID, whyNoTarget(answer.trim()));
      continue;
    }
    link.send({ type: "fire", cell });
    const sentView = (): View => viewOf(race, SHOT_IS_SENT);
    const reply = await link.stalls.during(link.expect("shot", "refused"), io, sentView);
    if (reply.type === "shot" && isSameCell(cell, reply.cell)) return reply;
    const isRepeated = reply.type === "refused" && reply.reason === "repeated";
    if (!isRepeated || isUntried(race, cell)) throw link.broken();
    io.reject(`${formatCellName(cell)} was already fired on. Choose another target.`);
  }
}

function whyNoTarget(answer: string): string {
  if (/^[a-z]\d+$/i.test(answer)) return "off the edge";
  if (/^\d+ *[a-z]$/i.test(answer)) return "the letter comes first";
  return "write one letter and one digit, with nothing between them";
}

function isUntried({ shots }: Race, cell: Cell): boolean {
  return isOnBoard(RACE, cell) && !shots.some((shot) => isSameCell(shot.cell, cell));
}

/** What the screen calls a player. */
function nameOf(race: Race, seat: Seat): string {
  return race.players[seat].name ?? (seat === race.seat ? "You" : `Player ${seat}`);
}

function describeOwnResult(race: Race): string {
  const { scores, seat: winner } = standingAfter(race.shots);
  const points = `${Math.max(...scores)} hits to ${Math.min(...scores)}`;
  return winner === race.seat
    ? `You win by ${points}!`
    : `You lose. ${nameOf(race, winner)} wins by ${points}.`;
}

function aimingViewOf(race: Race): View {
  const rest = race.shots.at(-1)?.cell ?? { row: 0, column: 0 };
  return { ...viewOf(race, "Your turn"), target: { rest, only: "name" } };
}

function viewOf(race: Race, title: string): View {
  const { seat, shots } = race;
  const { grid, scores, type, seat: leading } = standingAfter(shots);
  const banner = leading === seat ? "You win!" : "You lose";
  const hitBy = (shooter: Seat): string =>
    shooter === seat ? "your hit" : `${nameOf(race, shooter)}'s hit`;
  const ships = shots.flatMap(({ cell, hit }) => (hit ? [[cell]] : []));
  const fleet = RACE.fleet.map((_, n) => ({ hits: [n < ships.length] }));
  const byTwo = shots.filter((shot) => shot.seat === 2).map(({ cell }) => cell);
  const signs = grid.map((marks, row) =>
    marks.map((mark, column) =>
      mark === "X" && includesCell(byTwo, { row, column }) ? "*" : mark,
    ),
  );
  const last = shots.at(-1)?.cell;
  const status = [`${fleet.length - ships.length} of ${fleet.length} ships remain`];
  const lead = describeLead({ 1: scores[0], 2: scores[1] }, (leader) => nameOf(race, leader));
  return {
    title,
    seat: leading,
    banner: type === "over" ? banner : undefined,
    goal: GOAL,
    score: type === "over" ? `Final score ${Math.max(...scores)}-${Math.min(...scores)}` : lead,
    lettered: true,
    panels: [{ label: "", grid: signs, status, last, active: true, ships, fleet }],
    legend: [
      ["X", hitBy(1)],
      ["*", hitBy(2)],
      ["O", "miss"],
    ],
  };
}
