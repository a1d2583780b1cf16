// Notices when npm has been killed. npm runs the game in a shell, so the signal never reaches us.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { isAlive } from "../../io/processes";

/**
 * No event says that npm has gone, so we check. Doing that more often would waste the processor.
 */
const POLL_MILLISECONDS = 250;

/** Calls `onGone` when the package manager that started us is gone. Returns how to stop. */
export function watchLauncher(onGone: () => void): () => void {
  if (!process.env.npm_lifecycle_event || process.platform === "win32") return () => {};
  const parent = process.ppid;
  const grandparent = parentOf(parent);
  const timer = setInterval(() => {
    if (process.ppid !== parent || (grandparent > 0 && !isAlive(grandparent))) onGone();
  }, POLL_MILLISECONDS).unref();
  return () => clearInterval(timer);
}

/** 0 if it cannot be found. */
function parentOf(pid: number): number {
  try {
    if (process.platform !== "linux") return Number(execFileSync("ps", ["-oppid=", `-p${pid}`]));
    return Number(/^PPid:(.*)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
  } catch {
    return 0;
  }
}
