// A fleet in small, below or beside its board, with an x where a ship is known to be hit.
import type { Panel, Silhouette } from "../../rules/view";
import { paint, type Style } from "../device/style";
import { padTo, wrap } from "../device/text";

const HULL = "▄";
/** Where every ship is one cell, there is room to draw each as a boat. */
const BOAT = "▄▙▖";
/** In a list with a ship on each line, the ships begin this far in. */
const NAME_WIDTH = 11;
/** Where named ships share a line, each takes at least this much of it, and a gap follows. */
const ENTRY_WIDTH = 15;
const GAP = "   ";
/** The last entry of a line may reach this far into the gutter. */
const OVERHANG = 3;
const STATE_STYLES = { next: "accent", unplaced: "quiet", sunk: "quiet" } as const;

/** A `width` of 0 gives each ship a line of its own. */
export function drawFleet({ fleet = [] }: Panel, width: number, withNames: boolean): string[] {
  const areBoats = fleet.every(({ hits }) => hits.length === 1);
  const areNamed = withNames && fleet.some(({ name }) => name);
  const entries = fleet.map((ship) => {
    const outline = areBoats ? drawBoat(ship) : drawShip(ship);
    if (!areNamed) return outline;
    const name = `${ship.name} `.padEnd(width === 0 ? NAME_WIDTH : 0);
    return padTo(ENTRY_WIDTH, paint(styleOf(ship), name) + outline);
  });
  return wrap(entries, areNamed ? GAP : " ", width + OVERHANG).map((line) => line.trimEnd());
}

function drawBoat(ship: Silhouette): string {
  if (isToPlace(ship)) return paint(styleOf(ship), "▁".repeat(BOAT.length));
  return ship.hits[0] ? paint("hit", " x ") : paint("steel", BOAT);
}

function drawShip(ship: Silhouette): string {
  const { hits } = ship;
  if (isToPlace(ship)) return paint(styleOf(ship), "▁".repeat(hits.length));
  return hits.map((isHit) => (isHit ? paint("hit", "x") : paint("steel", HULL))).join("");
}

function isToPlace({ state }: Silhouette): boolean {
  return state === "next" || state === "unplaced";
}

function styleOf({ state }: Silhouette): Style | undefined {
  return state && STATE_STYLES[state];
}
