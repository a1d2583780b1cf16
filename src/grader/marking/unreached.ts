// Which faults kept the games from showing all that a criterion needs.
import type { Criterion } from "../common/rubric";
import type { Fault } from "../judging/findings";
import type { Evidence, JudgedGame } from "../judging/judge";
import { placeOf } from "./distinct";
import type { Homework } from "./homework";

/**
 * Those of the `faults` that ended a game which would have shown it. None if the grader lost such a
 * game, since the program may then have shown it in spite of them.
 */
export function faultsInTheWay(
  criterion: Criterion,
  faults: readonly Fault[],
  evidence: Evidence,
  homework: Homework,
): Fault[] {
  function faultsEnding(games: readonly JudgedGame[]): Fault[] {
    const places = new Set(games.map(({ endedBy }) => endedBy && placeOf(endedBy)));
    return faults.filter((fault) => places.has(placeOf(fault)));
  }
  const own = gamesThatWouldShow(criterion, evidence, homework);
  // Wording has no games of its own, and a game that would hang the program again is not played.
  const ordinary = evidence.games.filter(({ played }) => played.isOrdinary);
  const games = faultsEnding(own).length > 0 ? own : [...own, ...ordinary];
  return games.some(({ isLost }) => isLost) ? [] : faultsEnding(games);
}

function gamesThatWouldShow(
  criterion: Criterion,
  { games }: Evidence,
  homework: Homework,
): JudgedGame[] {
  const own = games.flatMap(({ findings }) =>
    findings.filter((each) => each.criterion === criterion),
  );
  const reached = new Set(own.map(({ situation }) => situation));
  const tries = homework.tries.get(criterion) ?? [];
  const missed = tries.filter(({ situation }) => !reached.has(situation));
  const names = new Set(missed.map(({ game }) => game.name));
  return games.filter(({ played }) => names.has(played.game.name));
}
