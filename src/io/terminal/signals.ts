// Every way out of the game, and back into it, that is not the game's own doing.
import { constants } from "node:os";
import type { Screen } from "./screen";

const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export interface Signals {
  exitBy(signal: (typeof FATAL_SIGNALS)[number]): never;
  /** Stops the job as Ctrl-Z does outside raw mode, and returns after `fg`. */
  suspend(): void;
  close(): void;
}

export function watchSignals(screen: Screen, redraw: () => void): Signals {
  function exitBy(signal: (typeof FATAL_SIGNALS)[number]): never {
    process.exit(128 + constants.signals[signal]);
  }

  function resume(): void {
    // Off and on again, as the shell may have changed the modes behind Node's back.
    process.stdin.setRawMode(false);
    screen.take();
    redraw();
    // A stopped job is not told of a resize. This makes Node measure the window again.
    process.kill(process.pid, "SIGWINCH");
  }

  function stop(target: number): void {
    if (process.platform === "win32") return;
    screen.release();
    process.off("SIGTSTP", stopSelf);
    process.kill(target, "SIGTSTP");
    // Here after `fg`, or at once if there is no job control to stop for.
    process.on("SIGTSTP", stopSelf);
    resume();
  }

  const stopSelf = (): void => stop(process.pid);
  const listeners: [string, () => void][] = [
    ["exit", screen.release],
    ["SIGTSTP", stopSelf],
    ["SIGCONT", resume],
    ...FATAL_SIGNALS.map((signal): [string, () => void] => [signal, () => exitBy(signal)]),
  ];
  for (const [event, listener] of listeners) process.on(event, listener);
  process.stdout.on("resize", redraw).on("error", () => exitBy("SIGHUP"));

  return {
    exitBy,
    // The whole process group, or `npm start` would go on holding the terminal.
    suspend: () => stop(0),
    close() {
      for (const [event, listener] of listeners) process.off(event, listener);
      process.stdout.off("resize", redraw);
    },
  };
}
