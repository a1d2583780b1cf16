// Where the two ends meet, and why they could not.
import { errorCode, Failure } from "../failure";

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

export function cannot(action: string, address: Address, cause: string): Failure {
  return new Failure(`cannot ${action} ${formatAddress(address)}: ${cause}`);
}

export function causeOf(error: unknown): string {
  const code = errorCode(error);
  return CAUSES[code] ?? code;
}
