// A wait for the server that should be over at once. If it is not, the player gets a waiting screen.
import type { Io } from "../io/io";
import { isAtTerminal } from "../io/stdio";
import type { View } from "../rules/view";

/** A quicker answer changes nothing on the screen, and loses nothing that was typed ahead. */
const STALL_MILLISECONDS = 500;

export interface Stalls {
  /** Gives the `answer`. Without a `view`, the Io shows its own. */
  during<T>(answer: Promise<T>, io: Io, view?: () => View): Promise<T>;
  /** The player has left, so nothing more may be drawn. */
  close(): void;
}

export function watchStalls(): Stalls {
  let timer: NodeJS.Timeout | undefined;
  const close = (): void => clearTimeout(timer);
  return {
    during(answer, io, view) {
      if (!isAtTerminal()) return answer;
      timer = setTimeout(() => io.wait("Waiting for the server...", view), STALL_MILLISECONDS);
      return answer.finally(close);
    },
    close,
  };
}
