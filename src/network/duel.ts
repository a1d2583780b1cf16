// A player's side of the duel. It is the hot-seat game's own loop, with a rival whose moves come
// from the server. This copy of the Game learns the other fleet only as it is revealed.

import { type Match, type Opponent, playMatch, viewOf } from "../battleship";
import { Exit } from "../io/exit";
import type { Io } from "../io/io";
import { isAtTerminal } from "../io/stdio";
import { type Cell, hasShipAt, includesCell, isLegalFleet, type Rules } from "../rules/board";
import {
  boardOf,
  createGame,
  fireShot,
  type Game,
  otherSeat,
  reportsOf,
  turnOf,
  winnerOf,
} from "../rules/game";
import { addTerminalFeatures } from "../terminal/twoPlayers";
import type { Link } from "./link";
import type { ServerMessage } from "./protocol";

type Announced = ServerMessage & { type: "shot" };

export async function playDuel(io: Io, link: Link, rules: Rules, seed?: number): Promise<void> {
  const rival = remoteOpponent(link);
  const match: Match = { io, game: createGame(rules, { seed }), rival };
  if (isAtTerminal()) addTerminalFeatures(match, link.leave);
  match.io = link.watch(match.io, ({ type }) =>
    type === "done" && winnerOf(match.game) ? noRematch(link) : undefined,
  );
  const view = () => ({ ...viewOf(match, link.seat), title: "A duel", target: undefined });
  if (link.seat === 1) io.wait("Waiting for Player 2 to join...", view);
  await link.expect("place");
  await playMatch(match);
}

function remoteOpponent(link: Link): Opponent {
  const seat = otherSeat(link.seat);
  const wait = (match: Match, what: string): void =>
    match.io.wait(`Waiting for Player ${seat}${what}...`, () => viewOf(match, link.seat));
  const ringIfDue = ({ io, game }: Match): void => {
    if (turnOf(game)?.shooter === link.seat) io.ring();
  };

  async function revealIfOver(game: Game): Promise<void> {
    if (!winnerOf(game)) return;
    const { ships } = await link.expect("reveal");
    game.fleets[seat] = [...ships];
    const board = boardOf(game, seat);
    const agrees = reportsOf(game, link.seat).every(
      ({ cell, hit }) => hasShipAt(board, cell) === hit,
    );
    if (!isLegalFleet(game.rules, ships) || !agrees) throw link.broken();
  }

  return {
    seat,
    isRemote: true,
    async hideFleet(match) {
      const { game } = match;
      link.send({ type: "fleet", ships: game.fleets[link.seat] });
      wait(match, " to place");
      await link.expect("begin");
      game.fleets[seat] = game.rules.fleet.map(() => []);
      ringIfDue(match);
    },
    async fire(match) {
      wait(match, "");
      const told = await link.expect("shot");
      const shot = told.seat === seat && fireShot(match.game, told.cell);
      if (typeof shot !== "object" || shot.hit !== told.hit || shot.sunk !== told.sunk)
        throw link.broken();
      await revealIfOver(match.game);
      ringIfDue(match);
    },
    async takeShot({ game }, cell) {
      link.send({ type: "fire", cell });
      const told = await link.expect("shot");
      if (told.seat !== link.seat || !couldAnswer(game, cell, told)) throw link.broken();
      const { hit, sunk, wreck } = told;
      game.shots.push({ by: link.seat, cell, hit, sunk });
      if (wreck && sunk !== undefined) game.fleets[seat][sunk] = wreck;
      await revealIfOver(game);
    },
    async agrees(match, wanted) {
      link.send({ type: wanted ? "again" : "done" });
      if (!wanted) return false;
      wait(match, " to answer");
      if ((await link.expect("place", "done")).type === "done") await link.leave(noRematch(link));
      return true;
    },
  };
}

/** A sunk ship must be one that was afloat, of its length, and hit in every cell. */
function couldAnswer(
  game: Game,
  cell: Cell,
  { seat, sunk = -1, wreck, ...told }: Announced,
): boolean {
  if (!includesCell([cell], told.cell)) return false;
  if (!wreck) return true;
  const hits = [cell, ...reportsOf(game, seat).flatMap((shot) => (shot.hit ? shot.cell : []))];
  return (
    game.fleets[otherSeat(seat)][sunk]?.length === 0 &&
    wreck.length === game.rules.fleet[sunk]?.length &&
    wreck.every((part) => includesCell(hits, part))
  );
}

function noRematch({ seat }: Link): Exit {
  return new Exit("done", 0, `Player ${otherSeat(seat)} wants no rematch`);
}
