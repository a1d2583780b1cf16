// Picks the Io that suits stdin and stdout.
import type { Io } from "../io/io";
import { createPlainIo, type TranscriptStyle } from "../io/plain";
import { isAtTerminal, read, write } from "../io/stdio";

export interface Display extends TranscriptStyle {
  plain?: boolean;
  noMouse?: boolean;
}

/**
 * Runs `play` with an Io, and closes that however the game ends. A `networked` game has other
 * things to hear while it waits for an answer, so its reads must not block.
 */
export async function withIo<T>(
  display: Display & { networked?: boolean },
  play: (io: Io) => Promise<T>,
): Promise<T> {
  const io = await openIo(display);
  try {
    return await (io.stopped ? Promise.race([io.stopped, play(io)]) : play(io));
  } finally {
    io.close();
  }
}

async function openIo(display: Display & { networked?: boolean }): Promise<Io> {
  const atTerminal = isAtTerminal();
  const { plain, brief, echo, noMouse, networked } = display;
  if (atTerminal && !plain && !brief && !echo && process.env.TERM !== "dumb") {
    const { createTerminalIo } = await import("./terminal");
    const { appearanceOf } = await import("./style");
    return createTerminalIo(process.stdin, process.stdout, appearanceOf(process.env), !noMouse);
  }
  if (!atTerminal && !networked) return createPlainIo({ read, write }, display);
  return createPlainIo((await import("./stream")).openStreams(process.stdin, atTerminal), display);
}
