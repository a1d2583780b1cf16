// A pipe's two ends in memory, for a game that is played without a process.
import type { Streams } from "./plain";

const CHUNK_BYTES = 16 * 1024;

export function streamsOf(input: string): Streams & { output(): string } {
  const bytes = Buffer.from(input);
  let offset = 0;
  let output = "";
  return {
    read() {
      const chunk = bytes.subarray(offset, offset + CHUNK_BYTES);
      offset += CHUNK_BYTES;
      return chunk.length > 0 ? chunk : undefined;
    },
    write(text) {
      output += text;
    },
    output: () => output,
  };
}
