// Runs a solution on one input, with no shell, and leaves none of its processes behind.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { closeSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { errorCode, Failure } from "../../io/failure";

const MAX_OUTPUT_BYTES = 1024 * 1024;
/** After the exit, how long a process that left the group may keep the pipes open. */
const LINGER_MILLISECONDS = 500;
const TICK_MILLISECONDS = 50;
const TASKKILL_MILLISECONDS = 2000;
const isWindows = process.platform === "win32";

/** For `spawn`: a process group of its own, so that its children can be ended with it. */
export const OWN_GROUP = { detached: !isWindows };

export interface Run {
  readonly stdout: string;
  readonly stderr: string;
  /** Its exit code, or the signal that killed it. */
  readonly status: number | string;
  /** Why it was ended from here, if it was. */
  readonly cut?: "too slow" | "endless output";
}

export interface Limits {
  readonly seconds: number;
  readonly abort: AbortSignal;
  /** All the variables that it gets. By default they are ours. */
  readonly env?: NodeJS.ProcessEnv;
}

export async function runProgram(
  [file = "", ...args]: readonly string[],
  input: string,
  { seconds, abort, env }: Limits,
): Promise<Run> {
  const child = start(file, args, input, env);
  const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  let cut: Run["cut"];
  const kill = (): void => killGroup(child);
  const stop = (reason: Run["cut"]): void => {
    cut ??= reason;
    kill();
  };

  for (const name of ["stdout", "stderr"] as const) {
    let bytes = 0;
    child[name]?.on("data", (chunk: Buffer) => {
      if (bytes <= MAX_OUTPUT_BYTES) output[name].push(chunk);
      bytes += chunk.length;
      if (bytes > MAX_OUTPUT_BYTES) stop("endless output");
    });
  }
  let timer = afterRunning(seconds, () => stop("too slow"));
  abort.addEventListener("abort", kill);
  child.on("exit", () => {
    kill();
    clearTimeout(timer);
    timer = setTimeout(() => {
      for (const stream of child.stdio) stream?.destroy();
    }, LINGER_MILLISECONDS);
  });
  try {
    const status = await new Promise<Run["status"]>((resolve, reject) => {
      child.on("error", (error) => reject(cannotStart(file, error)));
      child.on("close", (code, signal) => resolve(code ?? signal ?? 1));
    });
    const text = (name: keyof typeof output): string => Buffer.concat(output[name]).toString();
    return { stdout: text("stdout"), stderr: text("stderr"), status, cut };
  } finally {
    clearTimeout(timer);
    abort.removeEventListener("abort", kill);
  }
}

/** A timer that counts ticks, so that time which the grader spends stopped by Ctrl-Z is left out. */
export function afterRunning(seconds: number, onTimeUp: () => void): NodeJS.Timeout {
  let elapsed = 0;
  const timer = setInterval(() => {
    elapsed += TICK_MILLISECONDS;
    if (elapsed < seconds * 1000) return;
    clearInterval(timer);
    onTimeUp();
  }, TICK_MILLISECONDS);
  return timer;
}

/** The input is a file, as with `< game.in`. Node's pipes are sockets, which /dev/stdin cannot open. */
function start(file: string, args: string[], input: string, env: Limits["env"]): ChildProcess {
  const path = join(tmpdir(), `battleship-${randomUUID()}.in`);
  let stdin: number | undefined;
  try {
    writeFileSync(path, input, { flag: "wx", mode: 0o600 });
    stdin = openSync(path, "r");
    rmSync(path);
    return spawn(file, args, { ...OWN_GROUP, env, stdio: [stdin, "pipe", "pipe"] });
  } catch (error) {
    if (stdin !== undefined) throw cannotStart(file, error);
    throw new Failure(`cannot write a game's input in ${tmpdir()} (${errorCode(error)})`, 2);
  } finally {
    if (stdin !== undefined) closeSync(stdin);
  }
}

export function killGroup(child: ChildProcess): void {
  const { pid } = child;
  try {
    if (pid && !isWindows) process.kill(-pid, "SIGKILL");
    // On Windows the id of a program that has ended may be another's by now.
    else if (pid && child.exitCode === null) {
      spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { timeout: TASKKILL_MILLISECONDS });
      child.kill("SIGKILL");
    }
  } catch {
    // The group has already ended.
  }
}

function cannotStart(file: string, error: unknown): Failure {
  const code = errorCode(error);
  const causes: Record<string, string> = {
    ENOENT: `no such program${file.includes(" ") ? "; leave out the quotes around it" : ""}`,
    EACCES: "it may not be run",
    EINVAL: `a .cmd or .bat file needs its shell; write: -- cmd /c ${file}`,
  };
  return new Failure(`cannot start '${file}': ${causes[code] ?? code}`, 2);
}
