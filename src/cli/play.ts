// The hot-seat or solo game on a pipe, without the process.
import { errorLine, Failure } from "../io/failure";
import { streamsOf } from "../io/memory";
import { createPlainIo } from "../io/plain";
import type { Loop } from "../match/match";
import { parseOptions, withHelpFor } from "../options/parse";
import { playSolo } from "../solo/solo";
import { createMatch } from "./newMatch";

export interface Outcome {
  stdout: string;
  stderr: string;
  exitCode: number;
}

export async function playText(
  loop: Loop,
  input: string,
  args: readonly string[],
): Promise<Outcome> {
  const streams = streamsOf(input);
  try {
    const options = parseOptions(args);
    const { text, command } = options;
    if (text) return { stdout: text, stderr: "", exitCode: 0 };
    if (command && command !== "solo") {
      throw new Failure(`play() has the two-player game and solo, not ${command}`, 2);
    }
    const io = createPlainIo(streams, options);
    const game = command ? playSolo(io, options) : loop(await createMatch(io, options));
    await game.finally(io.close);
    return { stdout: streams.output(), stderr: "", exitCode: 0 };
  } catch (thrown) {
    const error = withHelpFor(args, thrown);
    if (!(error instanceof Failure)) throw error;
    return { stdout: streams.output(), stderr: errorLine(error.message), exitCode: error.exitCode };
  }
}
