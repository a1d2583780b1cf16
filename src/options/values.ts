// The values that options take, from their text. Each parser throws a Misuse for a bad one.
import { Failure, isText } from "../io/failure";
import { LEVELS, type Level } from "../rules/game";

export const NAME_LENGTH = 20;
/** A comma, as any keyboard types it. */
export const COMMA = /[,\uff0c\u3001]/;
/** `example.org` or `192.168.1.20`. */
const HOST_NAME = /^\w[\w.-]*$/;
/** `::1`, `[::1]` or `fe80::1%eth0`. The group is the address without its brackets. */
const IPV6_ADDRESS = /^\[?([\da-f]*:[\da-f]*:[\da-f:.]*(?:%[\w.-]+)?)\]?$/i;
/** `example.org:4545` or `[::1]:4545`. */
const HOST_AND_PORT = /^(?<host>\[.*\]|[^:]+):(?<port>[^:]*)$/;

/** A bad command line. The menu and a saved game report its `problem` in their own way. */
export class Misuse extends Failure {
  constructor(
    readonly problem: string,
    command?: string,
  ) {
    super(`${problem}. See 'battleship ${command ? `${command} ` : ""}--help'.`, 2);
  }
}

export function numberWithin(least: number, most: number): (text: string, name: string) => number {
  return (text, name) => {
    if (parseDigits(text) >= least && parseDigits(text) <= most) return Number(text);
    throw new Misuse(`${name} must be a whole number from ${least} to ${most}, not '${text}'`);
  };
}

/** Anything but digits gives NaN, and `makeRules` then says what is allowed. */
export function parseDigits(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : Number.NaN;
}

export function parseLengths(text: string): readonly number[] {
  const lengths = text.trim().split(/\s*,\s*|\s+/);
  return lengths.map(parseDigits);
}

export function parseLevel(text: string): Level {
  const level = LEVELS.find((name) => name === text.toLowerCase());
  if (level) return level;
  throw new Misuse(`--computer must be easy, normal, hard or expert, not '${text}'`);
}

export function parsePoints(text: string, flag: string): number {
  if (isAmountUpTo(10_000, text)) return Number(text);
  throw new Misuse(`${flag} must be a number above 0 and up to 10000, not '${text}'`);
}

/** Above 0, and perhaps with decimals. */
function isAmountUpTo(most: number, text: string): boolean {
  return /^(\d*\.)?\d+$/.test(text) && Number(text) > 0 && Number(text) <= most;
}

export function parseSeconds(text: string): number {
  if (isAmountUpTo(3600, text)) return Number(text);
  throw new Misuse(`--timeout must be a number of seconds above 0 and up to 3600, not '${text}'`);
}

/** A name may be left out, as in `,Bo`. */
export function parseNames(text: string): string[] {
  const names = text.split(COMMA).map((name) => name.trim());
  const isShort = names.every((name) => [...name].length <= NAME_LENGTH);
  if (names.length <= 2 && isShort && isText(text)) return names;
  const rule = `one or two names of up to ${NAME_LENGTH} printable characters, like Ann,Bo`;
  throw new Misuse(`--names must be ${rule}, not '${text}'`);
}

export function parseHost(text: string, name: string): string {
  if (HOST_NAME.test(text)) return text;
  const ipv6 = IPV6_ADDRESS.exec(text)?.[1];
  if (ipv6) return ipv6;
  throw new Misuse(`${name} must be a name or an IP address, not '${text}'`);
}

/** An IPv6 address has colons of its own, so before a port it stands in brackets. */
export function parseAddress(text: string): { host: string; port?: number } {
  const { host = text, port } = HOST_AND_PORT.exec(text)?.groups ?? {};
  return {
    host: parseHost(host, "the host"),
    port: port === undefined ? undefined : numberWithin(1, 65535)(port, "the port"),
  };
}
