// Removing a folder of our own. It tries again, since on Windows a virus scanner may hold a file.
import { rmSync } from "node:fs";

export function removeFolder(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 5 });
}
