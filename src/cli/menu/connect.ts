// A network game is opened while the menu is still on the screen, so that a failure can be shown there.
import type { Leave } from "../../io/exit";
import type { Io } from "../../io/io";
import type { Loop } from "../../match/match";
import type { Options } from "../../options/parse";

/** The ways out of the menu. `over` tells that its screen has been closed, as by Ctrl-C. */
export interface Leaving {
  readonly leave: Leave;
  readonly over: AbortSignal;
}

/** Plays a game that is ready to begin. */
export type Play = (loop: Loop) => Promise<unknown>;

/** None for a game with no network. Throws a Failure if it cannot host or join. */
export async function connect(
  io: Io,
  options: Options,
  { leave, over }: Leaving,
): Promise<Play | undefined> {
  if (options.command === "serve") {
    const { listenFor, serve } = await import("../../network/server");
    const listener = await listenFor(options);
    return (loop) => serve(loop, options, listener);
  }
  if (options.command !== "join") return undefined;
  const { findSeat, join } = await import("../../network/client");
  const seated = await findSeat(options, io, leave, over);
  return (loop) => join(loop, options, { seated });
}
