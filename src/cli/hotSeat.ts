// The hot-seat game with people at a terminal: it takes words, explains itself and is saved.
// All of that wraps the Io, so the game's own loop knows nothing of it.
import { Exit, type Leave } from "../io/exit";
import { errorLine, Failure, printable } from "../io/failure";
import type { Io, Question } from "../io/io";
import { warn, writeToStderr } from "../io/stdio";
import { isHotSeat, type Loop, type Match } from "../match/match";
import { commandFor } from "../options/format";
import { gameFor, type Options, playersFor } from "../options/parse";
import { printBattleShip } from "../printBattleShip";
import { normalizeLine } from "../rules/coordinates";
import { fleetGrid, type Game, isPlaced, numberOf, SEATS, winnerOf } from "../rules/game";
import { nameOf } from "../rules/wording";
import { type Autosave, createAutosave } from "../saves/autosave";
import { hasUnfinished, type SavedFile } from "../saves/folder";
import { widthOf } from "../terminal/device/text";
import { withIo } from "../terminal/open";
import { withTwoPlayerViews } from "../terminal/words/twoPlayers";
import type { OpenMenu } from "../terminal/words/vocabulary";
import { createMatch } from "./newMatch";
import type { OpenMenuFrom, Playing } from "./playing";

export async function playAtTerminal(
  loop: Loop,
  options: Options,
  openMenuFrom: OpenMenuFrom,
  resumed?: SavedFile,
): Promise<Exit> {
  const autosave = createAutosave(options, resumed);
  const isOneUnfinished = !resumed && hasUnfinished();
  const tip = tipFor(options, isOneUnfinished);
  let match: Match | undefined;

  async function play(io: Io, leave: Leave): Promise<Exit> {
    const game = resumed?.game ?? gameFor(options);
    const openMenu: OpenMenu = (menuIo) => openMenuFrom(menuIo, leave, playing(started.game));
    const surroundings = { leave, openMenu, isSaved: true, tip };
    const views = withTwoPlayerViews(io, game.rules, () => started, surroundings);
    const saving = withSaving(views, io, autosave, () => started.game);
    const screen = isOneUnfinished && io.interactive ? withResumeHint(saving) : saving;
    const started: Match = await createMatch(screen, options, game);
    match = started;
    if (resumed && isHotSeat(started) && !io.interactive) await callPlacer(started);
    await loop(started);
    autosave.finish();
    return new Exit("done");
  }

  function playing(game: Game): Playing {
    const save = (): void => autosave.keep(game);
    function rename(names: readonly string[]): void {
      game.players = playersFor({ names: [...names], computer: game.players[2].computer });
      save();
    }
    return { game, options, path: autosave.path(), save, rename };
  }

  /** Says why the game stopped, and then how to go on with it. */
  function sayFarewell(message: string, command: string | undefined): void {
    warn(message);
    if (command) tellHowToResume(describeSaved(match), command);
  }

  try {
    const exit = await withIo(options, play);
    // However the game is left, it is saved. Only a player who left by hand is told so.
    const command = autosave.resumeCommand();
    if (exit.cause !== "quit" && exit.cause !== "interrupt") return exit;
    sayFarewell(exit.message, command);
    return new Exit(exit.cause, exit.exitCode);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    sayFarewell(error.message, autosave.resumeCommand());
    throw new Failure("", error.exitCode);
  }
}

/** A command that would not fit gets a line of its own, so that the terminal breaks no word. */
function tellHowToResume(saved: string, command: string): void {
  const hint = `${saved}; to go on:`;
  const inOneLine = errorLine(`${hint} ${command}`);
  const fits = widthOf(inOneLine.trimEnd()) <= (process.stdout.columns || Infinity);
  writeToStderr(fits ? inOneLine : `${errorLine(hint)}${printable(command)}\n`);
}

function tipFor({ names }: Options, isOneUnfinished: boolean): string {
  const naming = names ? "" : "to give your names, or ";
  const tip = `Type menu ${naming}for other rules and opponents.`;
  if (!isOneUnfinished) return tip;
  const resume = printable(commandFor(["resume"]));
  return `${tip} An unfinished game is waiting: go on with it there, or run ${resume}.`;
}

/** `resume`, or `battleship resume`. */
const RESUME_COMMAND = /(^| )resume$/;

/** The tip names a command for the shell, and a player may well type it into the game. */
function withResumeHint(io: Io): Io {
  const resume = printable(commandFor(["resume"]));
  async function ask(question: Question): Promise<string> {
    const answer = await io.ask(question);
    if (!RESUME_COMMAND.test(normalizeLine(answer))) return answer;
    io.reject(`To go on with that game, type menu and choose it, or quit and run ${resume}.`);
    return ask(question);
  }
  return { ...io, ask };
}

/** The live screen leaves an earlier game's score above this, so it says which game is meant. */
function describeSaved(match?: Match): string {
  if (!match?.io.interactive) return "the game is saved";
  const number = numberOf(match.game);
  if (winnerOf(match.game)) return `the series is saved after game ${number}`;
  return number > 1 ? `game ${number} of the series is saved` : "the game is saved";
}

/** Saves before each message and question, since one of those follows every move. */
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

/** Calls the owner before a fleet is shown. `--plain` has no curtain, and anybody may resume. */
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
