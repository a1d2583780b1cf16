// Where the two ends meet, and why they could not.
import { networkInterfaces } from "node:os";
import { errorCode, Failure } from "../io/failure";

export interface Address {
  readonly host: string;
  readonly port: number;
}

const CAUSES: Record<string, string> = {
  EACCES: "permission denied",
  EADDRINUSE: "the port is already in use",
  EADDRNOTAVAIL: "the address is not available on this computer",
  EAI_AGAIN: "unknown host (the name server did not answer)",
  ECONNREFUSED: "connection refused, nobody is listening there",
  EHOSTUNREACH: "the host is unreachable",
  ENETUNREACH: "the network is unreachable",
  ENOTFOUND: "unknown host",
  ETIMEDOUT: "no answer",
};

export function withDefaults({ host = "127.0.0.1", port = 4545 }: Partial<Address>): Address {
  return { host, port };
}

export function formatAddress({ host, port }: Address): string {
  return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}

/** Where this machine's own client finds a server that listens at `address`. */
export function localAddress({ host, port }: Address): Address {
  const loopback = host.includes(":") ? "::1" : "127.0.0.1";
  return { host: isEverywhere(host) ? loopback : host, port };
}

/** A command for another player. It has its `adapter` only if there are several to choose from. */
export interface Invitation {
  readonly command: string;
  readonly adapter?: string;
}

/**
 * One for each of this machine's IPv4 addresses, if the server listens on them all. We cannot know
 * which of them a friend can reach.
 */
export function invitationsTo(address: Address, interfaces = networkInterfaces): Invitation[] {
  const adapters = isEverywhere(address.host) ? Object.entries(interfaces()) : [];
  const all = adapters.flatMap(([adapter, infos = []]) =>
    infos
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .map((info) => ({ adapter, command: joinCommand({ ...address, host: info.address }) })),
  );
  const [first, another] = all;
  if (!first) return [{ command: joinCommand(localAddress(address)) }];
  return another ? all : [{ command: first.command }];
}

function joinCommand(address: Address): string {
  const shown = formatAddress(address);
  // A shell would take brackets for a pattern.
  return `battleship join ${shown.includes("[") ? `"${shown}"` : shown}`;
}

function isEverywhere(host: string): boolean {
  return /^[0.:]+$/.test(host);
}

export function cannot(action: string, address: Address, cause: string): Failure {
  return new Failure(`cannot ${action} ${formatAddress(address)}: ${cause}`);
}

export function causeOf(error: unknown): string {
  const code = errorCode(error);
  return CAUSES[code] ?? code;
}
