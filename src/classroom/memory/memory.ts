// What a folder of marks remembers of its earlier runs. docs/grading-reference.md has the format.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { digestOf } from "../../grader/common/digest";
import { errorCode, Failure } from "../../io/failure";
import type { Before } from "../decisions/decision";
import type { Row } from "../folder/gradesCsv";
import { MEMORY } from "../folder/marksFolder";

const VERSION = 1;

export interface Memory {
  /** The number of the run that is under way, from 1. */
  readonly run: number;
  /** By their keys. A student stays here also while they are not in the class. */
  readonly students: ReadonlyMap<string, Remembered>;
  /** Each student's cell in the gradebook, by the same keys. */
  readonly cells: ReadonlyMap<string, CellHistory>;
}

/** What we keep of a student, from the last run that marked them. */
export interface Remembered extends Before {
  /** Their `score` in grades.csv. */
  readonly mark: number;
}

export interface CellHistory {
  /** The last number that a gradebook showed there, and the first run that saw it. */
  readonly onSite?: { readonly number: number; readonly since: number };
  /** One for each number that has been in an upload. */
  readonly offers: readonly Offer[];
}

export interface Offer {
  readonly number: number;
  /** The digest of the report that last went with it, and the runs whose uploads had the two. */
  readonly report: string;
  readonly runs: readonly number[];
  /** A gradebook has shown that one of those uploads was made. */
  readonly hasArrived: boolean;
}

export const NO_MEMORY: Memory = { run: 1, students: new Map(), cells: new Map() };

interface Stored {
  readonly version: number;
  readonly runs: number;
  readonly students: Record<string, Remembered>;
  readonly cells: Record<string, CellHistory>;
}

/** Throws a Failure if the folder has a memory that cannot be used. */
export function readMemory(folder: string): Memory {
  const path = join(folder, MEMORY);
  const refuse = (why: string): Failure => new Failure(`cannot use the memory ${path}: ${why}`, 2);
  let text: string;
  try {
    text = new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    if (errorCode(error) === "ENOENT") return NO_MEMORY;
    throw refuse(`it cannot be read (${errorCode(error)})`);
  }
  const { checksum, ...stored } = parseOrEmpty(text);
  if (Number(stored.version) > VERSION) {
    throw refuse("a newer version of battleship wrote it, so mark this folder with that version");
  }
  if (checksum !== digestOf(stored)) {
    throw refuse(
      `it is damaged. Replace it with the ${MEMORY} of a backup, or of the earlier-N folder with the highest number. If you delete it instead, each of your decisions is taken to be about the work as it is now, and each number on the site for a person's`,
    );
  }
  const { runs, students, cells } = stored as Stored;
  return {
    run: runs + 1,
    students: new Map(Object.entries(students)),
    cells: new Map(Object.entries(cells)),
  };
}

export function formatMemory({ run, students, cells }: Memory): string {
  const stored: Stored = {
    version: VERSION,
    runs: run,
    students: Object.fromEntries(students),
    cells: Object.fromEntries(cells),
  };
  return `${JSON.stringify({ ...stored, checksum: digestOf(stored) }, undefined, 2)}\n`;
}

/** The memory, with these rows as what the folder last showed. */
export function withRows(memory: Memory, rows: readonly Row[]): Memory {
  const students = new Map(memory.students);
  for (const { student, shown, score, decision } of rows) {
    students.set(student.key, { shown, mark: score, decision });
  }
  return { ...memory, students };
}

function parseOrEmpty(text: string): Partial<Stored> & { checksum?: string } {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}
