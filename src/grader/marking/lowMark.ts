// Only a person may fail a student. So a mark under half is always for review, whatever its cause.
import { quote } from "../common/explanation";
import { FAULTS } from "../common/faultNames";
import type { Fault } from "../judging/findings";
import type { Evidence, JudgedGame } from "../judging/judge";
import { placeOf } from "./distinct";
import { type GameDoubt, shortestOf, whereIs } from "./doubts";
import { isChargedTo, type Score, totalOf } from "./scoring";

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

/** Its costliest fault, or where it first stopped, if that fault is a stop or there is none. */
export function seenInGames(
  evidence: Evidence,
  faults: readonly Fault[],
  scores: readonly Score[],
): GameDoubt | undefined {
  const [fault] = faults.toSorted((a, b) => costOf(b, scores) - costOf(a, scores));
  const stop = !fault || fault.stop ? firstStopIn(evidence, fault) : undefined;
  if (stop || !fault) return stop;
  const reason = `its costliest fault is "${FAULTS[fault.name].heading}"`;
  return { cause: reason, reason };
}

/** What its own criterion has lost, and those that it kept the games from showing. */
function costOf(fault: Fault, scores: readonly Score[]): number {
  const costly = scores.filter((score) => isChargedTo(fault, score));
  return totalOf(costly, "most") - totalOf(costly, "points");
}

function firstStopIn({ games }: Evidence, fault?: Fault): GameDoubt | undefined {
  const isItsStop = ({ endedBy }: JudgedGame): boolean =>
    !fault || (endedBy !== undefined && placeOf(endedBy) === placeOf(fault));
  const stopped = games.filter(
    ({ played, departure }) => played.isOrdinary && departure?.step.stop,
  );
  const { played, departure } = shortestOf(stopped.filter(isItsStop)) ?? {};
  const step = departure?.step;
  if (!step?.stop || step.stop.ending === "asks") return undefined;
  const { place, exception } = step.stop;
  const { cause, did } = STOPS[step.stop.ending];
  const details = [place && `at ${place}`, exception && `with ${quote(exception)}`];
  const reason = [`${did} ${whereIs(step)}`, ...details.filter(Boolean)].join(", ");
  return { cause, reason, played };
}
