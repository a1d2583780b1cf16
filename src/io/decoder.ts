// Bytes to text, in the encodings that editors and shells really save.

/** Takes the next chunk of bytes, or none at the end, and gives the text that is now complete. */
type Decode = (chunk: Uint8Array | undefined) => string;

/** These match bytes, in a string that has a character for each. */
const UTF8_CHARACTER =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;
const UTF8_CUT_SHORT = /(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;

/** The text's lines end in "\n". Where the chunks are cut makes no difference. */
export function createDecoder(): Decode {
  let decode: Decode | undefined;
  let firstByte: number | undefined;
  let afterReturn = false;

  /**
   * The first two bytes tell the encoding. If the first comes alone and ends a line, it is passed on
   * at once, since its writer may be waiting for an answer.
   */
  function begin(chunk: Uint8Array | undefined): string {
    const early = (): string =>
      firstByte === 10 || firstByte === 13 ? String.fromCharCode(firstByte) : "";
    if (firstByte === undefined && chunk?.length === 1) {
      firstByte = chunk[0];
      return early();
    }
    const bytes = firstByte === undefined ? chunk : Uint8Array.from([firstByte, ...(chunk ?? [])]);
    decode = decoderFor(bytes?.[0], bytes?.[1]);
    return (decode(bytes) + (chunk ? "" : decode(undefined))).slice(early().length);
  }

  return (chunk) => {
    const text = decode ? decode(chunk) : begin(chunk);
    if (text === "") return "";
    // A CR ends its line at once, so the LF of a CRLF may come with the next chunk.
    const fresh = afterReturn && text.startsWith("\n") ? text.slice(1) : text;
    afterReturn = text.endsWith("\r");
    return fresh.includes("\r") ? fresh.replace(/\r\n?/g, "\n") : fresh;
  };
}

/** UTF-16 begins with its mark, or with a high byte of 00 (ASCII) or FF (full-width forms). */
function decoderFor(first = 1, second = 1): Decode {
  const isHigh = (byte: number, low: number): boolean => byte === 0 || (byte === 255 && low >= 16);
  if (first === 0xfe && second === 0xff) return utf16("be");
  if ((first === 0xff && second === 0xfe) || isHigh(second, first)) return utf16("le");
  return isHigh(first, second) ? utf16("be") : utf8();
}

function utf16(order: "le" | "be"): Decode {
  const decoder = new TextDecoder(`utf-16${order}`);
  return (chunk) => decoder.decode(chunk, { stream: chunk !== undefined });
}

/** A byte that is no part of a UTF-8 character is Latin-1, as Windows-1252's no-break space is. */
function utf8(): Decode {
  let held = "";
  return (chunk) => {
    const fresh = chunk && Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    const bytes = held + (fresh?.toString("latin1") ?? "");
    if (Buffer.byteLength(bytes) === bytes.length) return bytes;
    held = (chunk && UTF8_CUT_SHORT.exec(bytes.slice(-3))?.[0]) || "";
    return bytes
      .slice(0, bytes.length - held.length)
      .replace(UTF8_CHARACTER, (character) => Buffer.from(character, "latin1").toString());
  };
}
