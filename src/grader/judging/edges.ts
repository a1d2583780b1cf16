// One wrong edge costs one criterion, also if the program rejects both ships and shots on it.
import { edgesOf } from "../common/games";
import type { Criterion } from "../common/rubric";
import type { Departure } from "./course";

/** Gives a departure as it is charged. `all` are those of the games without mistakes. */
export function chargingEachEdgeOnce(
  all: readonly (Departure | undefined)[],
): (departure?: Departure) => Departure | undefined {
  const ofShips = all.map((departure) => edgesBlamed(departure, "ship-off-board"));
  // A corner does not tell which of its two edges is wrong.
  const wrongForShips = ofShips.filter((edges) => edges.length === 1).flat();
  return (departure) => {
    if (typeof departure?.cause !== "object") return departure;
    const edges = edgesBlamed(departure, "shot-off-board");
    if (!edges.some((edge) => wrongForShips.includes(edge))) return departure;
    return { ...departure, cause: { ...departure.cause, criterion: "ship-off-board" } };
  };
}

function edgesBlamed(departure: Departure | undefined, criterion: Criterion): string[] {
  const isBlamed = typeof departure?.cause === "object" && departure.cause.criterion === criterion;
  return isBlamed && departure.step.move ? edgesOf(departure.step.move) : [];
}
