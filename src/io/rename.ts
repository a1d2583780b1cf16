// Renaming a file that another program may hold for a moment.
import { renameSync } from "node:fs";
import { errorCode } from "./failure";
import { sleep } from "./stdio";

/** On Windows, a virus scanner may hold a fresh file for a moment. */
const RENAME_PAUSES = [10, 20, 40, 80, 160, 320, 640];

export function rename(from: string, to: string, pausesLeft = RENAME_PAUSES): void {
  const [pause, ...pauses] = pausesLeft;
  try {
    renameSync(from, to);
  } catch (error) {
    if (!pause || !["EPERM", "EBUSY", "EACCES"].includes(errorCode(error))) throw error;
    sleep(pause);
    rename(from, to, pauses);
  }
}
