// From a command line to the game or tool that it names. Each is loaded only when it is chosen.

import { closeSync, fstatSync } from "node:fs";
import { playHotSeat } from "../battleship";
import { ToMenu } from "../io/failure";
import { isAtTerminal, isTerminal, write } from "../io/stdio";
import { formatFlags } from "../options/format";
import { type Options, parseOptions } from "../options/parse";
import { displayOf } from "../options/table";
import { withIo } from "../terminal/open";
import { createMatch } from "./newMatch";

export function launch(args: readonly string[]): Promise<void> {
  process.once("exit", closeLostTerminal);
  return dispatch(args);
}

/** Node aborts at exit if it cannot reset a terminal that has hung up, but skips a closed one. */
function closeLostTerminal(): void {
  for (const descriptor of [0, 1, 2]) {
    if (fstatSync(descriptor).isCharacterDevice() && !isTerminal(descriptor)) closeSync(descriptor);
  }
}

async function dispatch(args: readonly string[]): Promise<void> {
  const options = parseOptions(args);
  try {
    await run(options);
  } catch (error) {
    if (!(error instanceof ToMenu)) throw error;
    await dispatch(["menu", ...formatFlags(displayOf(options))]);
  }
}

async function run(options: Options): Promise<void> {
  if (options.text) return write(options.text);
  switch (options.command) {
    case "menu": {
      const args = await (await import("./menu")).showMenu(options);
      return args && dispatch(args);
    }
    case "resume":
      return (await import("./resume")).resume(options);
    case "solo": {
      const { playSolo, SOLO_HELP } = await import("../solo/solo");
      const { withWords } = await import("../terminal/words");
      return withIo(options, (io) =>
        playSolo(isAtTerminal() ? withWords(io, { about: SOLO_HELP, menu: true }) : io, options),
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
