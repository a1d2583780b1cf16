// Picks the Io that suits stdin and stdout.
import { type Exit, type Leave, untilLeft } from "../io/exit";
import type { Io } from "../io/io";
import { createPlainIo, type TranscriptStyle } from "../io/plain";
import { isAtTerminal, read, write } from "../io/stdio";

export interface DisplayOptions extends TranscriptStyle {
  plain?: boolean;
  noMouse?: boolean;
  noEffects?: boolean;
  /** It has other things to hear while it waits for an answer, so its reads must not block. */
  networked?: boolean;
}

/** Runs `play` with an Io, and closes that however the game ends. */
export async function withIo<T>(
  display: DisplayOptions,
  play: (io: Io, leave: Leave) => Promise<T>,
): Promise<T | Exit> {
  let io: Io | undefined;
  return untilLeft(async (leave) => {
    io = await openIo(display, leave);
    return play(io, leave);
  }).finally(() => io?.close());
}

async function openIo(display: DisplayOptions, leave: Leave): Promise<Io> {
  const atTerminal = isAtTerminal();
  const { plain, brief, echo, networked } = display;
  if (atTerminal && !plain && !brief && !echo && process.env.TERM !== "dumb") {
    const { createTerminalIo } = await import("./live/liveIo");
    const { appearanceOf } = await import("./device/style");
    return createTerminalIo(appearanceOf(process.env, display), leave);
  }
  if (!atTerminal && !networked) return createPlainIo({ read, write }, display);
  const { openStreams } = await import("./device/stream");
  return createPlainIo(openStreams(process.stdin, atTerminal, leave), display);
}
