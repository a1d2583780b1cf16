// Only a person may fail a student. So a mark under half is always for review, whatever its cause.
import { quote } from "../common/explanation";
import { FAULTS } from "../common/faultNames";
import type { Fault } from "../judging/findings";
import type { Evidence } from "../judging/judge";
import { type GameDoubt, shortestOf, whereIs } from "./doubts";
import { type Score, totalOf } from "./scoring";

/** The words before the first colon or full stop. The stop in `.java` does not count. */
const FIRST_WORDS = /^.*?(?=[.:](?: |$))/m;

/** How a program ceased to read: in a few words, and for a sentence that says where. */
// biome-ignore format: a table is read by its rows
const STOPS = {
  crash: { cause: "it crashes",            did: "it crashed" },
  hang:  { cause: "it stops answering",    did: "it stopped answering" },
  flood: { cause: "it prints without end", did: "it printed without end" },
  ends:  { cause: "it ends early",         did: "it ended" },
};

/** None unless the mark is under half. `seen` says what the grader saw of the program. */
export function lowMarkDoubts(scores: readonly Score[], seen?: GameDoubt): GameDoubt[] {
  const isLow = totalOf(scores, "points") < totalOf(scores, "most") / 2;
  if (!isLow) return [];
  const reason = "the mark is under half";
  return [seen ? { ...seen, reason: `${reason}: ${seen.reason}` } : { cause: reason, reason }];
}

/** For a program that was not played. The first line of its `note` says why. */
export function seenInNote(note: string): GameDoubt {
  const [line = ""] = note.split("\n");
  const asClause = (text: string): string =>
    text.charAt(0).toLowerCase() + text.slice(1).replace(/\.$/, "");
  return { cause: asClause(firstWordsOf(note)), reason: asClause(line) };
}

export function firstWordsOf(note: string): string {
  return FIRST_WORDS.exec(note)?.[0] ?? note;
}

/** Where it first stopped in a game without mistakes, or else its first fault. */
export function seenInGames(evidence: Evidence, [fault]: readonly Fault[]): GameDoubt | undefined {
  const stop = firstStopIn(evidence);
  if (stop || !fault) return stop;
  const reason = `its first fault is "${FAULTS[fault.name].heading}"`;
  return { cause: reason, reason };
}

function firstStopIn({ games }: Evidence): GameDoubt | undefined {
  const stopped = games.filter(
    ({ played, departure }) => played.isOrdinary && departure?.step.stop,
  );
  const { played, departure } = shortestOf(stopped) ?? {};
  const step = departure?.step;
  if (!step?.stop || step.stop.ending === "asks") return undefined;
  const { place, exception } = step.stop;
  const { cause, did } = STOPS[step.stop.ending];
  const details = [place && `at ${place}`, exception && `with ${quote(exception)}`];
  const reason = [`${did} ${whereIs(step)}`, ...details.filter(Boolean)].join(", ");
  return { cause, reason, played };
}
