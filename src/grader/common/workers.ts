// Work on several games or students at once, with progress on a terminal, until a signal comes.
import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { Exit, exitOn } from "../../io/exit";
import { isTerminal } from "../../io/stdio";
import { countOf } from "../../rules/wording";

const USUAL_JOBS = Math.min(availableParallelism(), 4);
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

/** The results in the order of the `items`, each of which is a `thing`. */
export async function workThrough<Item, Result>(
  items: readonly Item[],
  { thing, jobs = USUAL_JOBS }: { thing: string; jobs?: number },
  work: (item: Item, abort: AbortSignal) => Promise<Result>,
): Promise<Result[] | Exit> {
  const stopper = new AbortController();
  setMaxListeners(0, stopper.signal);
  // The programs are in process groups of their own, which Ctrl-C does not reach.
  const onSignal = (signal: string): void => stopper.abort(exitOn(signal));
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

  for (const signal of SIGNALS) process.on(signal, onSignal);
  const workers = Array.from({ length: jobs }, worker);
  await Promise.all(workers.map((each) => each.catch((error) => stopper.abort(error))));
  for (const signal of SIGNALS) process.off(signal, onSignal);
  showProgress("");
  if (stopper.signal.reason instanceof Exit) return stopper.signal.reason;
  stopper.signal.throwIfAborted();
  return results;
}

function showProgress(text: string): void {
  if (isTerminal(2)) process.stderr.write(`\r${text}\x1b[K`);
}
