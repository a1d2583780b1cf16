import { isAscii } from "node:buffer";

/** Takes the next chunk of bytes, or none at the end, and gives the text that is now complete. */
type Decode = (chunk: Buffer | undefined) => string;

/** The text's lines end in "\n". Where the chunks are cut makes no difference. */
export function createDecoder(): Decode {
  let decodeUnicode: Decode | undefined;
  let atStart = true;
  let afterReturn = false;

  return (chunk) => {
    // Most input is ASCII from end to end, and is spared the start of a TextDecoder.
    if (chunk && !isAscii(chunk)) decodeUnicode ??= createUnicodeDecoder(atStart);
    const text = decodeUnicode ? decodeUnicode(chunk) : (chunk?.toString() ?? "");
    if (text === "") return "";
    atStart = false;
    // A CR ends its line at once, so the LF of a CRLF may come with the next chunk.
    const fresh = afterReturn && text.startsWith("\n") ? text.slice(1) : text;
    afterReturn = text.endsWith("\r");
    return fresh.replace(/\r\n?/g, "\n");
  };
}

/** UTF-8, unless the input starts with a byte-order mark that says UTF-16. */
function createUnicodeDecoder(atStart: boolean): Decode {
  let decoder = atStart ? undefined : new TextDecoder("utf-8", { ignoreBOM: true });
  let held: Buffer = Buffer.alloc(0);

  return (chunk) => {
    const stream = chunk !== undefined;
    if (decoder) return decoder.decode(chunk, { stream });
    if (chunk) held = Buffer.concat([held, chunk]);
    // One byte may be half of a mark.
    if (stream && held.length < 2) return "";
    decoder = new TextDecoder(encodingOf(held));
    return decoder.decode(held, { stream });
  };
}

function encodingOf([first, second]: Buffer): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}
