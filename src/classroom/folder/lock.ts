// Lets only one run at a time write in a folder of marks. Each run has a hidden folder there, which
// other runs look for.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { removeFolder } from "../../grader/common/folders";
import { Failure } from "../../io/failure";
import { isAlive } from "../../io/processes";

/** `.unfinished-4242-0a1b2c3d-Xy12Ab`: a process, the system that it runs in, and random letters. */
const UNFINISHED = /^\.unfinished-(?<pid>\d+)-(?<system>\w+)-\w+$/;
/** A run writes a report at least every few minutes. */
const MOST_IDLE_MINUTES = 15;
/** On Linux, it names the container. */
const PROCESS_NAMESPACE = "/proc/self/ns/pid";

/** Makes this run's hidden folder, and gives its path. Throws a Failure if another run has one. */
export function lockFolder(folder: string): string {
  const own = fs.mkdtempSync(join(folder, `.unfinished-${process.pid}-${thisSystem()}-`));
  // Each run makes its folder before it looks for others. So if two start together, at least one
  // sees the other.
  for (const name of fs.readdirSync(folder)) {
    const path = join(folder, name);
    const { pid, system } = UNFINISHED.exec(name)?.groups ?? {};
    if (!pid || path === own) continue;
    // A process id means nothing in another container, or on another machine.
    const wasKilled = system === thisSystem() && !isAlive(Number(pid));
    if (wasKilled || isIdle(path)) {
      removeFolder(path);
      continue;
    }
    removeFolder(own);
    const cure = `wait for it, or if there is none, delete ${path}`;
    throw new Failure(`another run is writing in ${folder}; ${cure}`, 2);
  }
  return own;
}

function thisSystem(): string {
  const container = fs.existsSync(PROCESS_NAMESPACE) ? fs.readlinkSync(PROCESS_NAMESPACE) : "";
  return createHash("sha256").update(hostname()).update(container).digest("hex").slice(0, 8);
}

function isIdle(path: string): boolean {
  const changed = fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - changed > MOST_IDLE_MINUTES * 60_000;
}
