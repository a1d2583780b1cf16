/** An expected way for the program to stop: a line for stderr (none if empty) and an exit code. */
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
  return (error as NodeJS.ErrnoException).code ?? "unknown error";
}

export function inputEnded(awaited: string): Failure {
  return new Failure(`input ended while waiting for ${awaited}`);
}
