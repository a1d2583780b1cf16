// Why a person should look at a program's mark. Each reason is a clause of one sentence.
import { countOf } from "../../rules/wording";
import { describeMove } from "../common/explanation";
import type { Device } from "../java/protocol";
import type { Tried } from "../java/trial";
import type { Evidence } from "../judging/judge";
import type { Step } from "../judging/steps";

const DEVICES: Record<Device, string> = {
  CONSOLE: "it uses System.console(), and the grader has no console to give it",
  WINDOW: "it uses windows, such as Swing's, which the grader cannot play",
  DESCRIPTOR: "it uses FileDescriptor, which goes past the grader's keyboard and screen",
  COMMAND: "it starts another program, such as cls, which may work on the student's machine",
  FILE: "it uses files, and the grader plays it in an empty folder",
};

export const FIXED_OUTPUT = "it prints the same game whatever is typed";

/** What the program uses that the grader cannot play. */
export function deviceDoubts({ features }: Tried): string[] {
  return features.flatMap((feature) => DEVICES[feature as Device] ?? []);
}

export function playDoubts({ played, unplayed }: Tried, evidence: Evidence): string[] {
  const { findings, lostAt, isBattleUnplayed } = evidence;
  const doubts: string[] = [];
  if (lostAt) doubts.push(describeLoss(lostAt));
  else if (isBattleUnplayed)
    doubts.push("its battle went unplayed, as it places ships in another way");
  if (unplayed.length > 0) {
    const all = countOf(played.length + unplayed.length, "game");
    doubts.push(`${unplayed.length} of ${all} went unplayed, as the time ran out or the JVM ended`);
  }
  // The first is enough to send a person to the program.
  const unsure = [...findings.values()].flat().find(({ doubt }) => doubt);
  if (unsure?.doubt) doubts.push(unsure.doubt);
  return doubts;
}

function describeLoss({ move, stop }: Step): string {
  const where = move ? `after ${describeMove(move)}` : "before the first move";
  if (stop) return `it reads input in a way that the grader cannot play, and stopped ${where}`;
  return `the program and the grader lost step ${where}, where it may have asked for something other than a move`;
}
