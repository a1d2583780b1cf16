// The hot-seat game with people at a terminal: it takes words, explains itself and is saved.
// All of that wraps the Io, so the game's own loop knows nothing of it.
import { Exit } from "../io/exit";
import { Failure } from "../io/failure";
import type { Io } from "../io/io";
import { warn } from "../io/stdio";
import { isHotSeat, type Loop, type Match } from "../match/match";
import { gameFor, type Options } from "../options/parse";
import { printBattleShip } from "../printBattleShip";
import { fleetGrid, type Game, isPlaced, SEATS } from "../rules/game";
import { nameOf } from "../rules/wording";
import { type Autosave, createAutosave } from "../saves/autosave";
import { hasUnfinished, type SavedFile } from "../saves/folder";
import { withIo } from "../terminal/open";
import { withTwoPlayerViews } from "../terminal/words/twoPlayers";
import type { OpenMenu } from "../terminal/words/vocabulary";
import { createMatch } from "./newMatch";

export async function playAtTerminal(
  loop: Loop,
  options: Options,
  openMenu: OpenMenu,
  resumed?: SavedFile,
): Promise<Exit> {
  const autosave = createAutosave(options, resumed);
  const tip =
    !resumed && hasUnfinished()
      ? "An unfinished game is waiting: type menu, or run battleship resume."
      : "The menu has classic rules, a computer to play against, and more.";
  const withHint = (message: string): string =>
    [message, autosave.resumeHint()].filter(Boolean).join("; ");
  try {
    const exit = await withIo(options, async (io, leave) => {
      const game = resumed?.game ?? gameFor(options);
      const surroundings = { leave, openMenu, isSaved: true, tip };
      const views = withTwoPlayerViews(io, game.rules, () => match, surroundings);
      const screen = withSaving(views, io, autosave, () => match.game);
      const match: Match = await createMatch(screen, options, game);
      if (resumed && isHotSeat(match) && !io.interactive) await callPlacer(match);
      await loop(match);
      autosave.finish();
      return new Exit("done");
    });
    // However the game is left, it is saved. Only a player who left by hand is told so.
    const message = exit.cause === "done" ? "" : withHint(exit.message);
    const isByHand = exit.cause === "quit" || exit.cause === "interrupt";
    return isByHand ? new Exit(exit.cause, exit.exitCode, message) : exit;
  } catch (error) {
    throw error instanceof Failure ? new Failure(withHint(error.message), error.exitCode) : error;
  }
}

/** Every move is followed by news or by a question. A warning goes straight to the `screen`. */
function withSaving(io: Io, screen: Io, autosave: Autosave, game: () => Game): Io {
  return {
    ...io,
    say(...news) {
      autosave.keep(game());
      io.say(...news);
    },
    ask(question) {
      autosave.keep(game());
      const warning = autosave.takeWarning();
      if (warning && io.interactive) screen.say(warning, "warning");
      else if (warning) warn(warning);
      return io.ask(question);
    },
  };
}

/** A transcript has no curtain, and whoever typed `resume` may not own the fleet that is next. */
async function callPlacer({ io, game }: Match): Promise<void> {
  const seat = SEATS.find((each) => !isPlaced(game, each));
  if (!seat) return;
  io.write(`${nameOf(game, seat)} is placing ships. Everyone else, look away.\n`);
  await io.ask({
    prompt: "Press Enter to show your board",
    awaited: `Player ${seat} to take the keyboard`,
    form: "line",
    // With no board in it, `status` has nothing to tell yet.
    view: () => ({ title: "", panels: [] }),
  });
  io.write(printBattleShip(fleetGrid(game, seat), game.rules.lettered));
}
