// From a command line to the game or tool that it names. Each is loaded only when it is chosen.

import { closeSync, fstatSync } from "node:fs";
import { playHotSeat } from "../battleship";
import { Exit } from "../io/exit";
import { endWith, isAtTerminal, isTerminal, write } from "../io/stdio";
import { formatFlags } from "../options/format";
import { type Options, parseOptions } from "../options/parse";
import { displayOf } from "../options/table";
import { withIo } from "../terminal/open";
import { createMatch } from "./newMatch";

export async function launch(args: readonly string[]): Promise<void> {
  process.once("exit", closeLostTerminal);
  const result = await dispatch(args);
  if (result instanceof Exit) endWith(result);
}

/** Node aborts at exit if it cannot reset a terminal that has hung up, but skips a closed one. */
function closeLostTerminal(): void {
  for (const descriptor of [0, 1, 2]) {
    if (fstatSync(descriptor).isCharacterDevice() && !isTerminal(descriptor)) closeSync(descriptor);
  }
}

async function dispatch(args: readonly string[]): Promise<unknown> {
  const options = parseOptions(args);
  const result = await run(options);
  const wantsMenu = result instanceof Exit && result.cause === "menu";
  return wantsMenu ? dispatch(["menu", ...formatFlags(displayOf(options))]) : result;
}

/** Gives an Exit if the command did not simply finish. */
async function run(options: Options): Promise<unknown> {
  if (options.text) return write(options.text);
  switch (options.command) {
    case "menu": {
      const args = await (await import("./menu")).showMenu(options);
      return Array.isArray(args) ? dispatch(args) : args;
    }
    case "resume":
      return (await import("./resume")).resume(options);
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
      return (await import("../network/server")).serve(options);
    case "join":
      return (await import("../network/client")).join(options);
    case "check":
      return (await import("../grader/check")).check(options);
    case "cases":
      return (await import("../grader/cases")).writeCases(options);
    default:
      if (isAtTerminal()) return (await import("./hotSeat")).playAtTerminal(options);
      return withIo(options, async (io) => playHotSeat(await createMatch(io, options)));
  }
}
