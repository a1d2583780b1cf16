// Which moves a program hangs on. It need not be waited for on the same move again and again.
import type { Move, TestGame } from "./games";

const MOST_HANGS = 3;

export interface Hangs {
  /** The program got past the `answered` moves, and hung on one of the `suspects`. */
  note(answered: readonly Move[], suspects: readonly Move[]): void;
  /** The first move of a kind that has hung it a few times, and that it never got past. Else -1. */
  firstIn(game: TestGame): number;
}

export function createHangs(): Hangs {
  const hangs = new Map<string, number>();
  const count = (kind: string): number => hangs.get(kind) ?? 0;
  return {
    note(answered, suspects) {
      for (const kind of answered.flatMap(kindsOf)) hangs.set(kind, -Infinity);
      for (const kind of new Set(suspects.flatMap(kindsOf))) hangs.set(kind, count(kind) + 1);
    },
    firstIn: ({ moves }) =>
      moves.findIndex((move) => kindsOf(move).some((kind) => count(kind) >= MOST_HANGS)),
  };
}

function kindsOf({ player, phase, number, text, outcome }: Move): string[] {
  const kind = `${phase} ${outcome}${text.includes("-") ? " below 0" : ""}`;
  return outcome === "placed" ? [`${kind} ${player} ${number}`] : [kind, `${kind} ${player}`];
}
