// Holds one played game against the homework's, answer by answer, for what each means.

import type { Move } from "../common/games";
import type { Played } from "../java/trial";
import { checksOf, type Step } from "./criteria";
import {
  boardsOf,
  hasBoard,
  type Part,
  partOf,
  type Reply,
  readReply,
  showsBoard,
} from "./reading";
import type { Criterion } from "./rubric";
import { type Slip, slipsIn, slipsInRejection } from "./slips";

/** What shows that a move was taken, where a program prints no board. */
const RESULTS = ["call", "hit", "miss"] as const;

export interface Fault extends Slip {
  readonly criterion: Criterion;
  /** The moves that led to it. */
  readonly moves?: readonly Move[];
  /** The game, if the program stopped at this fault. */
  readonly stopped?: Played;
}

/** `expected` has the homework's answers to the same moves. Criteria that hold join `held`. */
export function judgeGame(played: Played, expected: Reply[], held: Set<Criterion>): Fault[] {
  const faults: Fault[] = [];
  for (const step of stepsOf(played, expected)) {
    const { moves, due, given, stops } = step;
    const stopped = stops && played.ending !== "ends" ? played : undefined;
    const key = stopped?.ending === "crash" ? stopped.place : stopped?.ending;
    const evidence = { moves, stopped, key, expected: messagesOf(due), actual: messagesOf(given) };
    let isOffCourse = false;
    for (const { holds, isFatal, earnsNothing, ...check } of checksOf(step)) {
      if (holds && !earnsNothing) held.add(check.criterion);
      if (holds) continue;
      faults.push({ ...evidence, ...check });
      // A program that stops too soon is charged for the first thing that it left out.
      isOffCourse = Boolean(isFatal || stopped || (stops && moves.at(-1)?.outcome !== "win"));
      if (isOffCourse) break;
    }
    const slips = isOffCourse ? slipsInRejection(due, given) : slipsIn(due, given);
    for (const slip of slips) faults.push({ ...slip, criterion: "wording", moves });
    // The rest of such a game counts for nothing either way.
    if (isOffCourse) break;
  }
  return faults;
}

function stepsOf({ game, answers, ending }: Played, expected: readonly Reply[]): Step[] {
  const stopsAt = ending === "asks" ? -1 : answers.length - 1;
  const printed = answers.map((answer, n) => readReply(answer, n !== stopsAt));
  // Rows for columns are charged once, at the location board. The others are read that way too.
  const [ours, theirs] = [expected, printed].map((all) => all.flatMap(boardsOf)[0]);
  const isFlipped = !showsBoard(theirs, ours) && showsBoard(theirs && flip(theirs), ours);
  const actual = printed.map((answer) =>
    isFlipped ? { ...answer, parts: answer.parts.map(flip) } : answer,
  );

  function isOnCourseAfter(n: number): boolean {
    const next = expected.findIndex((answer, later) => later > n && partOf(answer, "board"));
    const due = expected[next];
    const given = actual[next];
    if (!due || !given) return false;
    if (partOf(given, "board")) return hasBoard(given.parts, partOf(due, "board"));
    return RESULTS.some((kind) => partOf(due, kind) && partOf(given, kind));
  }

  return actual.map((given, n) => ({
    moves: game.moves.slice(0, n),
    due: expected[n] ?? given,
    given,
    prompt: actual[n - 1]?.parts.findLast(({ kind }) => kind === "ask"),
    stops: n === stopsAt,
    ends: n === stopsAt && ending === "ends",
    isFlipped,
    isOnCourse: () => isOnCourseAfter(n),
  }));
}

function messagesOf({ parts }: Reply): string {
  return parts.flatMap(({ rows, text }) => (rows ? [] : text)).join("");
}

function flip(part: Part): Part {
  const { rows } = part;
  return { ...part, rows: rows?.map((_, x) => rows.map((row) => row[x]).join("")) };
}
