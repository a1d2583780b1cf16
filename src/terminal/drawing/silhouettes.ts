// A fleet in small, below or beside its board, with an x where a ship is known to be hit.
import type { Panel, Silhouette } from "../../rules/view";
import { paint, type Style } from "../device/style";
import { padTo, wrap } from "../device/text";

const HULL = "▄";
/** Where every ship is one cell, there is room to draw each as a boat. */
const BOAT = "▄▙▖";
const NAME_WIDTH = 11;
/** A name and its ship, with more space after them below a board that is wide enough for two. */
const TIGHT_ENTRY = 16;
const ROOMY_ENTRY = 19;
/** The last entry of a line may reach this far into the gutter. */
const OVERHANG = 3;
const STATE_STYLES = { next: "accent", unplaced: "quiet", sunk: "quiet" } as const;

export function drawFleet({ fleet = [] }: Panel, width: number, withNames: boolean): string[] {
  const areBoats = fleet.every(({ hits }) => hits.length === 1);
  const entryWidth = width < 2 * ROOMY_ENTRY ? TIGHT_ENTRY : ROOMY_ENTRY;
  const entries = fleet.map((ship) => {
    const outline = areBoats ? drawBoat(ship) : drawShip(ship);
    if (!ship.name || !withNames) return outline;
    return padTo(entryWidth, paint(styleOf(ship), ship.name.padEnd(NAME_WIDTH)) + outline);
  });
  return wrap(entries, " ", width + OVERHANG).map((line) => line.trimEnd());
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
