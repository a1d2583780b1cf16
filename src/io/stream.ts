// Stdin as a stream, for the network client: a blocking read could not notice a socket closing.
import { errorCode, Failure } from "../failure";
import type { Input } from "./plain";

export function openStream(): Input {
  const { stdin } = process;
  const typed = stdin.isTTY;
  // Created on demand, so that a pipe is not touched before the first question.
  let chunks: AsyncIterator<Buffer> | undefined;
  let next: Promise<Buffer | undefined> | undefined;
  let discarding = false;

  async function nextChunk(): Promise<Buffer | undefined> {
    chunks ??= stdin[Symbol.asyncIterator]();
    try {
      let chunk: Buffer | undefined;
      do chunk = (await chunks.next()).value;
      while (chunk && discarding);
      return chunk;
    } catch (error) {
      throw new Failure(`cannot read the input (${errorCode(error)})`);
    }
  }

  /** Starts the next read early, to swallow what comes before it is wanted. */
  function discard(): void {
    discarding = true;
    next ??= nextChunk();
    // If that read fails, the question that takes it over says so.
    next.catch(() => {});
  }

  return {
    read() {
      discarding = false;
      const chunk = next ?? nextChunk();
      next = undefined;
      return chunk;
    },
    // A script's lines are all meant, however early they come.
    discard: typed ? discard : undefined,
    close: () => stdin.destroy(),
  };
}
