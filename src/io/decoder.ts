// Piped bytes as text. They are UTF-8, and a byte that is not becomes U+FFFD.
import { Failure } from "./failure";

/** Takes the next chunk of bytes, or none at the end, and gives the text that is now complete. */
type Decode = (chunk: Uint8Array | undefined) => string;

/** The text's lines end in "\n". Where the chunks are cut makes no difference. */
export function createDecoder(): Decode {
  const utf8 = new TextDecoder();
  const firstBytes: number[] = [];
  let afterReturn = false;

  return (chunk) => {
    if (chunk && firstBytes.length < 2) {
      firstBytes.push(...chunk.subarray(0, 2));
      if (beginsUtf16(firstBytes)) throw new Failure("the input is UTF-16; save it as UTF-8");
    }
    const text = utf8.decode(chunk, { stream: chunk !== undefined });
    if (text === "") return "";
    // A CR ends its line at once, so the LF of a CRLF may come with the next chunk.
    const fresh = afterReturn && text.startsWith("\n") ? text.slice(1) : text;
    afterReturn = text.endsWith("\r");
    return fresh.includes("\r") ? fresh.replace(/\r\n?/g, "\n") : fresh;
  };
}

/** UTF-16 begins with the bytes FE and FF, or else with a character and a zero, in either order. */
function beginsUtf16([first, second]: readonly number[]): boolean {
  if (first === undefined || second === undefined) return false;
  const pair = [first, second];
  const isByteOrderMark = pair.includes(0xfe) && pair.includes(0xff);
  const hasOneZero = pair.filter((byte) => byte === 0).length === 1;
  return isByteOrderMark || hasOneZero;
}
