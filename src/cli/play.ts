// The hot-seat or solo game on a pipe, without the process.

import { playHotSeat } from "../battleship";
import { errorLine, Failure } from "../io/failure";
import { createPlainIo } from "../io/plain";
import { parseOptions } from "../options/parse";
import { playSolo } from "../solo/solo";
import { createMatch } from "./newMatch";

export interface Outcome {
  stdout: string;
  stderr: string;
  exitCode: number;
}

const CHUNK_BYTES = 16 * 1024;

/** What `battleship ARGS` gives for this standard input. It touches no file and no stream. */
export async function play(input: string, args: readonly string[] = []): Promise<Outcome> {
  const bytes = Buffer.from(input);
  let offset = 0;
  let stdout = "";

  function read(): Uint8Array | undefined {
    const chunk = bytes.subarray(offset, offset + CHUNK_BYTES);
    offset += CHUNK_BYTES;
    return chunk.length > 0 ? chunk : undefined;
  }

  function write(text: string): void {
    stdout += text;
  }

  try {
    const options = parseOptions(args);
    const { text, command } = options;
    if (text) return { stdout: text, stderr: "", exitCode: 0 };
    if (command && command !== "solo") {
      throw new Failure(`play() has the two-player game and solo, not ${command}`, 2);
    }
    const io = createPlainIo({ read, write }, options);
    const game = command ? playSolo(io, options) : playHotSeat(await createMatch(io, options));
    await game.finally(io.close);
    return { stdout, stderr: "", exitCode: 0 };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { stdout, stderr: errorLine(error.message), exitCode: error.exitCode };
  }
}
