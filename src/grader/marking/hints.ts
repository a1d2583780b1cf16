// Hints that need both what a game showed and what the program's classes use.
import { crashesOnEmptyText, HINT } from "../common/messages";
import type { Uses } from "../guard/guard";
import type { Fault } from "../judging/findings";

export function withHint(fault: Fault, { mixesReads }: Uses): Fault {
  return mixesReads && showsEmptyLine(fault) ? { ...fault, hint: HINT.emptyLine } : fault;
}

/** After a prompt, and before anything was typed, it complained or crashed as on an empty text. */
function showsEmptyLine({ name, stop }: Fault): boolean {
  if (name === "strayRejection") return true;
  const isUnread = name === "unreadShip" || name === "unreadShot";
  return isUnread && !stop?.hasClosedInput && crashesOnEmptyText(stop?.exception ?? "");
}
