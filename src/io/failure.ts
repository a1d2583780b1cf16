/** An error that the program expects: a line for stderr (none if empty) and an exit code. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number = 1,
  ) {
    super(message);
  }
}

/** The code of a system error, such as `EPIPE`. */
export function errorCode(error: unknown): string {
  return (error as { code?: string }).code ?? "unknown error";
}

export function inputEnded(awaited: string): Failure {
  return new Failure(`input ended while waiting for ${awaited}`);
}

/** What stderr gets. */
export function errorLine(message: string): string {
  return message && `battleship: ${printable(message)}\n`;
}

/**
 * Spells out control and formatting characters, so that text from outside stays text.
 * A joiner stays if it follows what is not ASCII, as it does in a Persian name or in an emoji.
 */
export function printable(text: string): string {
  // biome-ignore lint/complexity/useRegexLiterals: a literal loads Unicode tables at every start.
  const unprintable = new RegExp("(?!(?<=[^\\0-~])[\u200c\u200d])[\\p{C}\\p{Zl}\\p{Zp}]", "gu");
  return text.replace(unprintable, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
}

/** Safe to show as it is. The two joiners are part of the spelling of some names. */
export function isText(text: string): boolean {
  const letters = text.replace(/[\u200c\u200d]/g, "");
  return printable(letters) === letters;
}
