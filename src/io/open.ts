import type { Io } from "./io";
import { createPlainIo } from "./plain";
import { isTerminal } from "./stdio";

interface Needs {
  plain?: boolean;
  /** The game has other things to hear while it waits for an answer, so reads must not block. */
  networked?: boolean;
}

/** Runs a game with the Io that suits stdin and stdout, and closes it however the game ends. */
export async function withIo(needs: Needs, play: (io: Io) => Promise<void>): Promise<void> {
  const io = await openIo(needs);
  try {
    await play(io);
  } finally {
    io.close();
  }
}

async function openIo({ plain, networked }: Needs): Promise<Io> {
  const atTerminal = isTerminal(0) && isTerminal(1);
  if (atTerminal && !plain && process.env.TERM !== "dumb") {
    return (await import("./terminal/terminal")).createTerminalIo();
  }
  const input = networked ? (await import("./stream")).openStream() : undefined;
  return createPlainIo(atTerminal, input);
}
