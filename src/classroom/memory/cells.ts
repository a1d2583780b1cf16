// Whose the number in a gradebook's cell is, and whether the site already has what we would upload.
import { groupBy } from "../../grader/common/groups";
import type { Row } from "../folder/gradesCsv";
import type { CellHistory, Memory, Offer } from "./memory";

const NO_HISTORY: CellHistory = { offers: [] };

/** A student's row, and a number in their cell or for it. */
export interface Entry {
  readonly row: Row;
  readonly number: number;
}

/**
 * The memory once it has seen the numbers of a gradebook. A blank cell is no news, since the
 * gradebook may be an old one.
 */
export function withSiteNumbers(memory: Memory, seen: readonly Entry[]): Memory {
  const cells = new Map(memory.cells);
  const arrivals: Offer[] = [];
  for (const { row, number } of seen) {
    const history = historyOf(memory, row);
    if (history.onSite?.number === number) continue;
    arrivals.push(...history.offers.filter((offer) => offer.number === number));
    cells.set(row.student.key, { ...history, onSite: { number, since: memory.run } });
  }
  return { ...memory, cells: withArrivals(cells, arrivals) };
}

/**
 * A new report under the same number changes nothing in a gradebook. But if a classmate's number has
 * arrived, then so has whatever was in every upload that had that number.
 */
function withArrivals(cells: Memory["cells"], arrivals: readonly Offer[]): Memory["cells"] {
  // Most of a class were in the same uploads, so we check each list of runs only once.
  const byRuns = groupBy(arrivals, ({ runs }) => String(runs));
  const runLists = [...byRuns.values()].map(([first]) => first.runs);
  const checked = (offer: Offer): Offer => {
    const cameAlong = runLists.some((runs) => runs.every((run) => offer.runs.includes(run)));
    return { ...offer, hasArrived: offer.hasArrived || cameAlong };
  };
  return new Map(
    [...cells].map(([key, cell]) => [key, { ...cell, offers: cell.offers.map(checked) }]),
  );
}

/** The memory once these numbers are in this run's upload. */
export function withOffers(memory: Memory, offered: readonly Entry[]): Memory {
  const cells = new Map(memory.cells);
  for (const { row, number } of offered) {
    const history = historyOf(memory, row);
    const fresh = { number, report: row.reportDigest, runs: [], hasArrived: false };
    const known = offerOf(memory, { row, number }) ?? fresh;
    const offer = { ...known, runs: [...known.runs, memory.run] };
    const others = history.offers.filter((each) => each.number !== number);
    cells.set(row.student.key, { ...history, offers: [...others, offer] });
  }
  return { ...memory, cells };
}

/** Whether this number has reached the site, with the report that the row has now. */
export function hasArrived(memory: Memory, entry: Entry): boolean {
  return offerOf(memory, entry)?.hasArrived === true;
}

/** A number on the site gives way if it is ours, or if the teacher has decided since it is there. */
export function mayReplace(memory: Memory, { row, number }: Entry): boolean {
  const { offers, onSite } = historyOf(memory, row);
  if (offers.some((offer) => offer.number === number)) return true;
  return row.decision !== undefined && onSite !== undefined && row.decision.run >= onSite.since;
}

function offerOf(memory: Memory, { row, number }: Entry): Offer | undefined {
  const { offers } = historyOf(memory, row);
  return offers.find((offer) => offer.number === number && offer.report === row.reportDigest);
}

function historyOf({ cells }: Memory, { student }: Row): CellHistory {
  return cells.get(student.key) ?? NO_HISTORY;
}
