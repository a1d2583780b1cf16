// Handles the signals that end the game, suspend it, or let it go on.
import { constants } from "node:os";
import { watchLauncher } from "./launcher";
import type { Screen } from "./screen";

/** Those that end a process, and that Node lets it catch. */
const FATAL_SIGNALS = "INT TERM HUP QUIT USR2 ALRM VTALRM XCPU ABRT TRAP SYS IO PWR"
  .split(" ")
  .map((name) => `SIG${name}`)
  .filter((signal) => signal in constants.signals);

export interface Signals {
  /** Stops the job as Ctrl-Z does outside raw mode, and returns after `fg`. */
  suspend(): void;
  close(): void;
}

/** Takes the screen, and sees that it is given back. `end` is told which signal ends the game. */
export function watchSignals(
  screen: Screen,
  onResume: () => void,
  end: (signal: string) => void,
): Signals {
  const listeners: Record<string, () => void> = {
    // For a bug that throws where nothing can catch it.
    exit: screen.release,
    SIGTSTP: () => stop(process.pid),
    SIGCONT: resume,
  };
  for (const signal of FATAL_SIGNALS) listeners[signal] = () => end(signal);

  function listen(method: "on" | "off"): void {
    for (const [event, listener] of Object.entries(listeners)) process[method](event, listener);
  }

  /** A stopped job runs no handler. So we remove ours before it stops, to let `kill` end it. */
  function take(): void {
    listen("off");
    screen.take();
    listen("on");
  }

  function resume(): void {
    take();
    onResume();
    // A stopped job is not told of a resize. This makes Node measure the window again.
    process.kill(process.pid, "SIGWINCH");
  }

  function stop(target: number): void {
    if (process.platform === "win32") return;
    screen.release();
    listen("off");
    process.kill(target, "SIGTSTP");
    // We get here after `fg`, or at once if the shell has no job control.
    resume();
  }

  // Node's own handler of SIGTERM resets the terminal, which would stop a background job again.
  // Adding ours, even for a moment, removes that handler for good.
  listen("on");
  take();
  const stopWatching = watchLauncher(() => end("SIGHUP"));

  return {
    // We stop the whole process group. Otherwise `npm start` would keep the terminal.
    suspend: () => stop(0),
    close() {
      listen("off");
      stopWatching();
    },
  };
}
