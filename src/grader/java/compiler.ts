// The one JVM that compiles for a whole run. A new one takes over where a source has ended it.
import { afterRunning } from "../common/run";
import type { Jvm } from "./jvm";
import type { CompileOrder, Notice } from "./protocol";

export interface Compiler {
  /** None if the compiler ends, or needs more than these `seconds`. Waiting for its turn is free. */
  compile(order: CompileOrder, seconds: number, abort: AbortSignal): Promise<Notice | undefined>;
  close(): Promise<void>;
}

/** It calls `start` at once, so that the JVM warms up while the first submission is read. */
export function createCompiler(start: () => Jvm): Compiler {
  let jvm: Jvm | undefined = start();
  let isFresh = true;
  let queue: Promise<unknown> = Promise.resolve();

  async function close(): Promise<void> {
    const old = jvm;
    jvm = undefined;
    isFresh = true;
    await old?.close();
  }

  const compileNow: Compiler["compile"] = async (order, seconds, abort) => {
    if (abort.aborted) return undefined;
    const wasFresh = isFresh;
    jvm ??= start();
    isFresh = false;
    const notice = await ask(jvm, order, seconds, abort);
    if (notice && notice !== "stopped") return notice;
    await close();
    // An earlier student's source may have harmed that JVM, so this one gets a try in a fresh JVM.
    return notice === "stopped" || wasFresh ? undefined : compileNow(order, seconds, abort);
  };

  return {
    compile(order, seconds, abort) {
      const turn = queue.then(() => compileNow(order, seconds, abort));
      queue = turn.catch(() => {});
      return turn;
    },
    close,
  };
}

/** None if the JVM ends by itself. */
function ask(
  jvm: Jvm,
  order: CompileOrder,
  seconds: number,
  abort: AbortSignal,
): Promise<Notice | "stopped" | undefined> {
  return new Promise((resolve) => {
    const stop = (): void => finish("stopped");
    const timer = afterRunning(seconds, stop);
    function finish(answer: Notice | "stopped" | undefined): void {
      clearInterval(timer);
      abort.removeEventListener("abort", stop);
      resolve(answer);
    }
    abort.addEventListener("abort", stop);
    jvm.send(order);
    jvm.receive().then(finish, stop);
  });
}
