/**
 * Turns chunks of bytes into text whose lines end in "\n"; no chunk means the end. The encoding is
 * UTF-8 unless a byte-order mark says UTF-16. Where the chunks are cut makes no difference.
 */
export function createDecoder(): (chunk: Uint8Array | undefined) => string {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let held: Uint8Array = new Uint8Array();
  let afterReturn = false;

  return (chunk) => {
    let bytes = chunk;
    if (!decoder) {
      bytes = held = Buffer.concat(chunk ? [held, chunk] : [held]);
      // A lone 0xFE or 0xFF may be half of a mark. Any other byte must not wait for a second.
      if (chunk && held.length < 2 && (held[0] ?? 0xff) >= 0xfe) return "";
      decoder = new TextDecoder(encodingOf(held));
    }
    const text = decoder.decode(bytes, { stream: chunk !== undefined });
    if (text === "") return "";
    // A CR ends its line at once, so the LF of a CRLF may come with the next chunk.
    const fresh = afterReturn && text.startsWith("\n") ? text.slice(1) : text;
    afterReturn = text.endsWith("\r");
    return fresh.replace(/\r\n?/g, "\n");
  };
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}
