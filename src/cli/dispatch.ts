// From a command line to the game or tool that it names. Each is loaded only when it is chosen.
import { closeSync, fstatSync } from "node:fs";
import { Exit } from "../io/exit";
import { printable } from "../io/failure";
import { endWith, isAtTerminal, isTerminal, reportFailure, write } from "../io/stdio";
import type { Loop } from "../match/match";
import { commandFor } from "../options/format";
import { type Options, parseOptions, withHelpFor } from "../options/parse";
import { displayOf } from "../options/table";
import { Misuse } from "../options/values";
import type { SavedFile } from "../saves/folder";
import { withIo } from "../terminal/open";
import type { Choice } from "./menu/rows";
import { createMatch } from "./newMatch";
import type { OpenMenuFrom } from "./playing";

export async function launch(args: readonly string[], loop: Loop): Promise<void> {
  process.once("exit", closeLostTerminal);
  const result = await dispatch(loop, { args }).catch((error) =>
    reportFailure(withHelpFor(args, error)),
  );
  if (result instanceof Exit) endWith(result);
}

/** Node aborts at exit if it cannot reset a terminal that has hung up, but skips a closed one. */
function closeLostTerminal(): void {
  for (const descriptor of [0, 1, 2]) {
    if (fstatSync(descriptor).isCharacterDevice() && !isTerminal(descriptor)) closeSync(descriptor);
  }
}

/** Runs a command line, and then any that the player chooses from the menu. */
async function dispatch(loop: Loop, { args, file, play }: Choice): Promise<unknown> {
  if (play) return play(loop);
  const options = parseOptions(args);
  let next: Choice | undefined;
  const over = new AbortController();
  const openMenu: OpenMenuFrom = async (io, leave, playing) => {
    const { chooseFromMenu } = await import("./menu/menu");
    next = await chooseFromMenu(io, options, { leave, over: over.signal }, playing);
    if (next) await leave(new Exit("menu"));
  };
  const result = await run(loop, options, openMenu, file).finally(() => over.abort());
  if (!next) return result;
  write(`Next time: ${printable(commandFor(next.args))}\n`);
  return dispatch(loop, next);
}

/** Gives an Exit if the command did not simply finish. */
async function run(
  loop: Loop,
  options: Options,
  openMenu: OpenMenuFrom,
  chosen?: SavedFile,
): Promise<unknown> {
  async function playTwoPlayers(options: Options, file?: SavedFile): Promise<unknown> {
    if (isAtTerminal()) {
      return (await import("./hotSeat")).playAtTerminal(loop, options, openMenu, file);
    }
    // A pipe plays on from a file, and leaves it as it is.
    return withIo(options, async (io) => loop(await createMatch(io, options, file?.game)));
  }

  if (options.text) return write(options.text);
  switch (options.command) {
    case "menu":
      if (!isAtTerminal()) throw new Misuse("the menu needs a terminal");
      return withIo(options, openMenu);
    case "resume": {
      const file = chosen ?? (await (await import("./resume")).findGame(options));
      if (!file || file instanceof Exit) return file;
      return playTwoPlayers({ ...file.options, ...displayOf(options) }, file);
    }
    case "solo": {
      const { playSolo, SOLO_HELP: about } = await import("../solo/solo");
      const { withWords } = await import("../terminal/words/words");
      return withIo(options, (io, leave) =>
        playSolo(isAtTerminal() ? withWords(io, { about, leave, openMenu }) : io, options),
      );
    }
    case "serve": {
      const { listenFor, serve } = await import("../network/server");
      return serve(loop, options, await listenFor(options));
    }
    case "join":
      return (await import("../network/client")).join(loop, options);
    case "grade": {
      const job = options.class ? (await import("../classroom/gradeClass")).gradeClass : undefined;
      return (await import("../grader/grade")).grade(loop, options, job);
    }
    case "check":
      return (await import("../grader/check/check")).check(loop, options);
    case "cases":
      return (await import("../grader/common/cases")).writeCases(loop, options);
    default:
      return playTwoPlayers(options);
  }
}
