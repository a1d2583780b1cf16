// Compares a solution's run with the expected output, for its verdict and its first difference.
import { HIDING_LINES } from "../../io/plain";
import type { Run } from "../common/run";

export type Verdict = "exact" | "looks only" | "wrong" | "crashed" | "too slow" | "endless output";

/** No more lines than this are compared. The longest game has a quarter as many. */
const MOST_LINES = 3000;

/** A line that is not blank. */
export interface Line {
  readonly raw: string;
  /** The line without the spaces and other details that `--loose` ignores. */
  readonly text: string;
  readonly number: number;
  readonly blanksBefore: number;
}

/** The kinds of mismatch that are in looks only. */
type Looks = "spaces" | "line ends" | "apostrophe" | "blank lines" | "ending";

export interface Mismatch {
  readonly kind: "text" | "hiding" | Looks;
  /** The expected lines up to the one that differs. */
  readonly before: readonly Line[];
  /** Either is missing where its output has ended. */
  readonly expected?: Line;
  readonly actual?: Line;
  /** The expected line after that. */
  readonly next?: Line;
}

export interface Assessment {
  readonly verdict: Verdict;
  /** None if all of the output was right. */
  readonly mismatch?: Mismatch;
}

export function compare(expected: string, run: Run): Assessment {
  const ending = run.cut ?? (run.status === 0 ? undefined : "crashed");
  // On Windows, Java's println ends a line with CRLF.
  const stdout = process.platform === "win32" ? run.stdout.replaceAll("\r\n", "\n") : run.stdout;
  if (stdout === expected) return { verdict: ending ?? "exact" };
  const ours = linesOf(expected);
  const theirs = linesOf(stdout);
  const fault = firstMismatch(ours, theirs, faultIn);
  if (ending || fault) return { verdict: ending ?? "wrong", mismatch: fault };
  const raw = stdout.slice(stdout.trimEnd().length);
  const actual = { raw, text: "", number: 0, blanksBefore: 0 };
  const atEnd = { kind: "ending", before: ours, actual } as const;
  return { verdict: "looks only", mismatch: firstMismatch(ours, theirs, looksIn) ?? atEnd };
}

function linesOf(output: string): Line[] {
  const lines: Line[] = [];
  for (const [index, raw] of output.split("\n").entries()) {
    const text = raw.replaceAll("’", "'").trim();
    const blanksBefore = index - (lines.at(-1)?.number ?? 0);
    if (text) lines.push({ raw, text, number: index + 1, blanksBefore });
    if (lines.length === MOST_LINES) break;
  }
  return lines;
}

function firstMismatch(
  ours: readonly Line[],
  theirs: readonly Line[],
  kindIn: (expected?: Line, actual?: Line) => Mismatch["kind"] | undefined,
): Mismatch | undefined {
  for (let index = 0; index <= ours.length; index++) {
    const expected = ours[index];
    const actual = theirs[index];
    const kind = kindIn(expected, actual);
    if (!kind) continue;
    const before = ours.slice(0, index);
    return { kind, before, expected, actual, next: ours[index + 1] };
  }
  return undefined;
}

function faultIn(expected?: Line, actual?: Line): Mismatch["kind"] | undefined {
  if (expected?.text !== actual?.text) return "text";
  const hides = (line?: Line): boolean => (line?.blanksBefore ?? 0) >= HIDING_LINES.length;
  return hides(expected) && !hides(actual) ? "hiding" : undefined;
}

function looksIn(expected?: Line, actual?: Line): Mismatch["kind"] | undefined {
  if (expected?.blanksBefore !== actual?.blanksBefore) return "blank lines";
  if (!actual || expected?.raw === actual.raw) return undefined;
  if (actual.raw.endsWith("\r")) return "line ends";
  return actual.raw.includes("’") ? "apostrophe" : "spaces";
}
