// What a folder of marks remembers of its earlier runs. docs/class-reference.md has the format.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { digestOf } from "../../grader/common/digest";
import { errorCode, Failure } from "../../io/failure";
import type { Before } from "../decisions/decision";
import { type KnownOwners, namesOnly } from "../decisions/owners";
import type { Row } from "../folder/gradesCsv";
import { MEMORY } from "../folder/marksFolder";
import type { Cell } from "./uploadRule";
import { fromVersion1 } from "./version1";

const VERSION = 2;

export interface Memory extends KnownOwners {
  /** By their keys. A student stays here also while they are not in the class. */
  readonly students: ReadonlyMap<string, Remembered>;
  /** By their column and their row's id, as in `812/4711`. */
  readonly cells: ReadonlyMap<string, Cell>;
  /** The last run's rubric in words, if that is known, and whether it was not the usual one. */
  readonly rubric?: string;
  readonly hasOwnRubric?: boolean;
}

export interface Remembered extends Before {
  /** Their `score` in grades.csv. */
  readonly mark: number;
}

/** Throws a Failure if the folder has a memory that cannot be used. */
export function readMemory(folder: string): Memory {
  const path = join(folder, MEMORY);
  const refuse = (why: string): Failure => new Failure(`cannot use the memory ${path}: ${why}`, 2);
  let text: string;
  try {
    text = new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    if (errorCode(error) === "ENOENT") return fromJson({});
    throw refuse(`it cannot be read (${errorCode(error)})`);
  }
  const { checksum, ...stored } = parseOrEmpty(text);
  if (Number(stored.version) > VERSION) {
    throw refuse("a newer version of battleship wrote it, so mark this folder with that version");
  }
  if (checksum !== digestOf(stored)) {
    throw refuse(
      `it is damaged. Replace it with the ${MEMORY} of a backup, or of the earlier-N folder with the highest number. If you delete it instead, each of your decisions is taken to be about the work as it is now, and each student with another mark on the site is for review`,
    );
  }
  return fromJson(stored.version === 1 ? fromVersion1(stored) : stored);
}

/** JSON has no maps, so it holds each as a list of pairs. */
function fromJson(stored: Partial<Memory>): Memory {
  const { lastClass = [], rubric, hasOwnRubric } = stored;
  const students = new Map(stored.students);
  const cells = new Map(stored.cells);
  return { students, cells, rowOwners: new Map(stored.rowOwners), lastClass, rubric, hasOwnRubric };
}

export function formatMemory({ students, cells, rowOwners, ...rest }: Memory): string {
  const maps = { students: [...students], cells: [...cells], rowOwners: [...rowOwners] };
  const stored = { version: VERSION, ...maps, ...rest };
  return `${JSON.stringify({ ...stored, checksum: digestOf(stored) }, undefined, 2)}\n`;
}

/** The memory, with these rows as what the folder last showed. */
export function withRows(memory: Memory, rows: readonly Row[]): Memory {
  const students = new Map(memory.students);
  for (const { student, shown, score, decision } of rows) {
    students.set(student.key, { shown, mark: score, decision });
  }
  return { ...memory, students, lastClass: rows.map(({ student }) => namesOnly(student)) };
}

function parseOrEmpty(text: string): Partial<Memory> & { version?: number; checksum?: string } {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}
