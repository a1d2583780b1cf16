// A player's side of the duel. It is the hot-seat game's own loop, with an opponent whose moves come
// from the server. This copy of the Game learns the other fleet only as it is revealed.
import { Exit } from "../io/exit";
import type { Io } from "../io/io";
import { isAtTerminal } from "../io/stdio";
import type { Loop, Match, Opponent } from "../match/match";
import { includesCell, isLegalFleet, isSameCell, type Rules, type Ship } from "../rules/board";
import {
  createGame,
  fireShot,
  type Game,
  otherSeat,
  reportsOf,
  turnOf,
  winnerOf,
} from "../rules/game";
import { viewFor } from "../rules/view";
import { nameOf } from "../rules/wording";
import { withTwoPlayerViews } from "../terminal/words/twoPlayers";
import type { Link } from "./link";
import { isPossible } from "./possible";
import { formatMessage } from "./protocol";

export async function playDuel(
  loop: Loop,
  plainIo: Io,
  link: Link,
  rules: Rules,
  seed?: number,
): Promise<void> {
  // The other player has a screen of their own, so there is nothing to hide on this one.
  const unhidden = { ...plainIo, hide() {} };
  let hasBegun = false;
  const isLostByLeaving = (): boolean => hasBegun && !winnerOf(match.game);
  const screen = isAtTerminal()
    ? withTwoPlayerViews(unhidden, rules, () => match, { leave: link.leave, isLostByLeaving })
    : unhidden;
  const io = link.watch(screen, ({ type }) =>
    type === "done" && winnerOf(match.game) ? noRematch(link) : undefined,
  );
  const game = createGame(rules, { seed, players: link.players });
  const match: Match = { io, opponent: remoteOpponent(link), game, isNew: false };
  const bare = viewFor(game, 1);
  const panels = bare.panels.map((panel) => ({ ...panel, label: "Your fleet" }));
  const empty = { ...bare, title: "A duel", seat: link.seat, panels, target: undefined };
  if (link.seat === 1) {
    io.wait(`Waiting for ${nameOf(game, 2)} to join...`, () => link.pageWhileAlone ?? empty);
    await link.expect("place");
  } else {
    await link.stalls.during(link.expect("place"), io, () => empty);
  }
  hasBegun = true;
  await loop(match);
}

function remoteOpponent(link: Link): Opponent {
  const seat = otherSeat(link.seat);
  const wait = (match: Match, what: string): void =>
    match.io.wait(`Waiting for ${nameOf(match.game, seat)}${what}...`);
  const ringIfDue = ({ io, game }: Match): void => {
    if (turnOf(game)?.shooter === link.seat) io.ring();
  };

  function holdToReports(game: Game): void {
    if (!isPossible(game.rules, game.fleets[seat], reportsOf(game, link.seat))) throw link.broken();
  }

  async function revealIfOver({ io, game }: Match): Promise<void> {
    if (!winnerOf(game)) return;
    const { ships } = await link.stalls.during(link.expect("reveal"), io);
    const hasMoved = (wreck: Ship, index: number): boolean =>
      wreck.some((cell) => !includesCell(ships[index] ?? [], cell));
    if (!isLegalFleet(game.rules, ships) || game.fleets[seat].some(hasMoved)) throw link.broken();
    game.fleets[seat] = [...ships];
    holdToReports(game);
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
      if (typeof shot !== "object") throw link.broken();
      const wreck = match.game.fleets[link.seat][shot.sunk ?? -1];
      const due = formatMessage({ type: "shot", seat, ...shot, wreck });
      if (formatMessage(told) !== due) throw link.broken();
      await revealIfOver(match);
      ringIfDue(match);
    },
    async takeShot(match, cell) {
      const { io, game } = match;
      link.send({ type: "fire", cell });
      const told = await link.stalls.during(link.expect("shot"), io);
      const { hit, sunk, wreck } = told;
      const wasAfloat = sunk === undefined || game.fleets[seat][sunk]?.length === 0;
      if (told.seat === seat || !isSameCell(cell, told.cell) || !wasAfloat) throw link.broken();
      game.shots.push({ by: link.seat, cell, hit, sunk });
      if (wreck && sunk !== undefined) game.fleets[seat][sunk] = wreck;
      holdToReports(game);
      await revealIfOver(match);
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

function noRematch({ seat }: Link): Exit {
  return new Exit("done", 0, `Player ${otherSeat(seat)} wants no rematch`);
}
