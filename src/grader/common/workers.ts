// Work on several games or students at once, with progress on a terminal, until a signal comes.
import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { type Exit, exitOn } from "../../io/exit";
import { isTerminal } from "../../io/stdio";
import { countOf } from "../../rules/wording";

const USUAL_JOBS = Math.min(availableParallelism(), 4);
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

/**
 * On a signal, this aborts the `work` and lets it clean up. That is needed because the programs
 * that it starts are in process groups of their own, which Ctrl-C does not reach.
 */
export async function untilSignal<T>(work: (abort: AbortSignal) => Promise<T>): Promise<T | Exit> {
  const stopper = new AbortController();
  const onSignal = (signal: string): void => stopper.abort(exitOn(signal));
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    return await work(stopper.signal);
  } catch (error) {
    if (stopper.signal.aborted) return stopper.signal.reason;
    throw error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}

/** The results in the order of the `items`, each of which is a `thing`. Throws if it is aborted. */
export async function workThrough<Item, Result>(
  items: readonly Item[],
  { thing, jobs = USUAL_JOBS, abort }: { thing: string; jobs?: number; abort: AbortSignal },
  work: (item: Item, abort: AbortSignal) => Promise<Result>,
): Promise<Result[]> {
  // One worker's error stops the others too.
  const stopper = new AbortController();
  setMaxListeners(0, stopper.signal);
  abort.throwIfAborted();
  abort.addEventListener("abort", () => stopper.abort(abort.reason));
  const results: Result[] = [];
  // The workers share this one iterator, so each item goes to one of them.
  const queue = items.entries();
  let done = 0;

  async function worker(): Promise<void> {
    for (const [index, item] of queue) {
      if (stopper.signal.aborted) return;
      showProgress(`${done} of ${countOf(items.length, thing)}`);
      results[index] = await work(item, stopper.signal);
      done++;
    }
  }

  const workers = Array.from({ length: jobs }, worker);
  await Promise.all(workers.map((each) => each.catch((error) => stopper.abort(error))));
  showProgress("");
  stopper.signal.throwIfAborted();
  return results;
}

function showProgress(text: string): void {
  if (isTerminal(2)) process.stderr.write(`\r${text}\x1b[K`);
}
