// Students who handed in the same program.
import { createHash } from "node:crypto";
import { listSome } from "../common/explanation";
import { groupBy } from "../common/groups";
import type { Student } from "./students";
import { submissionOf } from "./submission";

/** For each student whose sources another has too, the reason for review. */
export async function findCopies(students: readonly Student[]): Promise<Map<Student, string>> {
  const prints: { student: Student; print: string }[] = [];
  for (const student of students) prints.push({ student, print: await fingerprintOf(student) });
  const doubts = new Map<Student, string>();
  for (const [print, alike] of groupBy(prints, (each) => each.print)) {
    if (print === "" || alike.length === 1) continue;
    const labels = alike.map(({ student }) => student.label);
    for (const [n, { student }] of alike.entries()) {
      doubts.set(
        student,
        `its sources are identical to those of ${listSome(labels.toSpliced(n, 1))}`,
      );
    }
  }
  return doubts;
}

/** The same whatever the files' names and line ends. Empty where there is no program. */
async function fingerprintOf(student: Student): Promise<string> {
  try {
    const { sources } = await submissionOf(student.items());
    const texts = sources.map(({ text }) => text.replace(/\r\n?/g, "\n").trim()).filter(Boolean);
    return texts.length > 0
      ? createHash("sha256").update(texts.sort().join("\0")).digest("hex")
      : "";
  } catch {
    // Work that cannot be read is reported when its turn comes.
    return "";
  }
}
