// A program shows the same fault in many games. Its report has each fault once.
import { isMistake } from "../common/gradingGames";
import { groupBy } from "../common/groups";
import { CRITERION_NAMES, type Criterion } from "../common/rubric";
import { type Fault, failureOf } from "../judging/findings";

/**
 * Keeps one of each set of alike faults: the one that is seen with the fewest mistakes and moves.
 * They are in the order of the criteria.
 */
export function distinct(faults: readonly Fault[]): Fault[] {
  const mistakesOf = ({ moves = [] }: Fault): number => moves.filter(isMistake).length;
  const lengthOf = ({ moves = [] }: Fault): number => moves.length;
  const shortestFirst = faults.toSorted(
    (a, b) => mistakesOf(a) - mistakesOf(b) || lengthOf(a) - lengthOf(b),
  );
  const firstOfEach = (all: readonly Fault[], nameOf: (fault: Fault) => string): Fault[] =>
    [...groupBy(all, nameOf).values()].map(([first]) => first);
  const onePerPlace = firstOfEach(shortestFirst, placeOf);
  const firsts = firstOfEach(onePerPlace, (fault) => fault.change ?? placeOf(fault));
  return CRITERION_NAMES.flatMap((name) => faultsOf(firsts, name));
}

/** The same for two faults that are alike. */
export function placeOf({ criterion, name, key, stop }: Fault): string {
  return [criterion, name, key, failureOf(stop)].join();
}

export function faultsOf(faults: readonly Fault[], criterion: Criterion): Fault[] {
  return faults.filter((fault) => fault.criterion === criterion);
}
