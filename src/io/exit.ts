// A way to stop that is no error: the player left, or the program was told to end.

export class Exit {
  constructor(
    /** "interrupt" is Ctrl-C, and "signal" any that comes from elsewhere. */
    readonly cause: "done" | "quit" | "menu" | "interrupt" | "signal",
    readonly exitCode: number = 0,
    /** A line for stderr, or none if it is empty. */
    readonly message: string = "",
  ) {}
}

/** Stops the game where it stands: whoever awaits this is never resumed. */
export type Leave = (exit: Exit) => Promise<never>;

/** Silent, with the code that a shell gives a program that this signal killed. */
export function exitOn(signal: string): Exit {
  const signals: Record<string, number> = process.getBuiltinModule("node:os").constants.signals;
  return new Exit(signal === "SIGINT" ? "interrupt" : "signal", 128 + (signals[signal] ?? 0));
}

/** What `play` gives, or the Exit with which it leaves before that. */
export function untilLeft<T>(play: (leave: Leave) => Promise<T>): Promise<T | Exit> {
  return new Promise((resolve, reject) => {
    const leave: Leave = (exit) => new Promise(() => resolve(exit));
    play(leave).then(resolve, reject);
  });
}
