// From a command line to the game or tool that it names. Each is loaded only when it is chosen.

import { closeSync, fstatSync } from "node:fs";
import { Exit } from "../io/exit";
import { endWith, isAtTerminal, isTerminal, reportFailure, write } from "../io/stdio";
import type { Loop } from "../match/match";
import { formatFlags } from "../options/format";
import { type Options, parseOptions } from "../options/parse";
import { displayOf } from "../options/table";
import type { SavedFile } from "../saves/folder";
import { withIo } from "../terminal/open";
import { createMatch } from "./newMatch";

export async function launch(args: readonly string[], loop: Loop): Promise<void> {
  process.once("exit", closeLostTerminal);
  const result = await dispatch(args, loop).catch(reportFailure);
  if (result instanceof Exit) endWith(result);
}

/** Node aborts at exit if it cannot reset a terminal that has hung up, but skips a closed one. */
function closeLostTerminal(): void {
  for (const descriptor of [0, 1, 2]) {
    if (fstatSync(descriptor).isCharacterDevice() && !isTerminal(descriptor)) closeSync(descriptor);
  }
}

async function dispatch(args: readonly string[], loop: Loop, file?: SavedFile): Promise<unknown> {
  const options = parseOptions(args);
  const result = await run(options, loop, file);
  const wantsMenu = result instanceof Exit && result.cause === "menu";
  return wantsMenu ? dispatch(["menu", ...formatFlags(displayOf(options))], loop) : result;
}

/** Gives an Exit if the command did not simply finish. */
async function run(options: Options, loop: Loop, file?: SavedFile): Promise<unknown> {
  if (options.text) return write(options.text);
  switch (options.command) {
    case "menu": {
      const choice = await (await import("./menu")).showMenu(options);
      return choice && "args" in choice ? dispatch(choice.args, loop, choice.file) : choice;
    }
    case "resume":
      return (await import("./resume")).resume(loop, options, file);
    case "solo": {
      const { playSolo, SOLO_HELP } = await import("../solo/solo");
      const { withWords } = await import("../terminal/words");
      return withIo(options, (io, leave) =>
        playSolo(
          isAtTerminal() ? withWords(io, { about: SOLO_HELP, leave, menu: true }) : io,
          options,
        ),
      );
    }
    case "serve":
      return (await import("../network/server")).serve(loop, options);
    case "join":
      return (await import("../network/client")).join(loop, options);
    case "check":
      return (await import("../grader/check")).check(loop, options);
    case "cases":
      return (await import("../grader/cases")).writeCases(loop, options);
    default:
      if (isAtTerminal()) return (await import("./hotSeat")).playAtTerminal(loop, options);
      return withIo(options, async (io) => loop(await createMatch(io, options)));
  }
}
