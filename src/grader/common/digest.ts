// A short stand-in for data, by which a later run can tell whether that data has changed.
import { createHash } from "node:crypto";

/** The `data` is bytes, or anything that JSON can hold. */
export function digestOf(data: unknown): string {
  const content = Buffer.isBuffer(data) ? data : JSON.stringify(data);
  return createHash("sha256").update(content).digest("hex");
}
