// A player's side of the duel. It is the hot-seat game's own loop, with an opponent whose moves come
// from the server. This copy of the Game learns the other fleet only as it is revealed.
import { Exit } from "../io/exit";
import type { Io } from "../io/io";
import { isAtTerminal } from "../io/stdio";
import type { Loop, Match, Opponent } from "../match/match";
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
import { viewFor } from "../rules/view";
import { withTwoPlayerViews } from "../terminal/twoPlayers";
import type { Link } from "./link";
import type { ServerMessage } from "./protocol";

type Announced = ServerMessage & { type: "shot" };

export async function playDuel(
  loop: Loop,
  plainIo: Io,
  link: Link,
  rules: Rules,
  seed?: number,
): Promise<void> {
  // The other player has a screen of their own, so there is nothing to hide on this one.
  const unhidden = { ...plainIo, hide() {} };
  const screen = isAtTerminal() ? withTwoPlayerViews(unhidden, rules, () => match, link) : unhidden;
  const io = link.watch(screen, ({ type }) =>
    type === "done" && winnerOf(match.game) ? noRematch(link) : undefined,
  );
  const game = createGame(rules, { seed });
  const match: Match = { io, opponent: remoteOpponent(link), game, isNew: false };
  const view = () => ({ ...viewFor(game, link.seat), title: "A duel", target: undefined });
  if (link.seat === 1) io.wait("Waiting for Player 2 to join...", view);
  await link.expect("place");
  await loop(match);
}

function remoteOpponent(link: Link): Opponent {
  const seat = otherSeat(link.seat);
  const wait = (match: Match, what: string): void =>
    match.io.wait(`Waiting for Player ${seat}${what}...`);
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
    allowsUndo: false,
    async placeFleet(match) {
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
    async agreesToRematch(match, wanted) {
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
