// Which moves a program hangs on. It need not be waited for on the same move again and again.
import type { Move, TestGame } from "./games";

const MOST_HANGS = 3;

export interface Hangs {
  /** The program got past the `answered` moves, and hung on one of the `suspects`. */
  note(answered: readonly Move[], suspects: readonly Move[]): void;
  /**
   * The index of the first move that we expect to hang the program, or -1. Such a move has hung it
   * a few times, and has never been answered.
   */
  firstIn(game: TestGame): number;
}

export function createHangs(): Hangs {
  const timesHung = new Map<string, number>();
  const everAnswered = new Set<string>();
  const isHopeless = (kind: string): boolean =>
    !everAnswered.has(kind) && (timesHung.get(kind) ?? 0) >= MOST_HANGS;
  // Each player gets one try at least, since what is printed before a hang counts.
  const isSkipped = (move: Move): boolean =>
    kindsOf(move).some(isHopeless) && kindsOf(move).every((kind) => timesHung.has(kind));
  return {
    note(answered, suspects) {
      for (const kind of answered.flatMap(kindsOf)) everAnswered.add(kind);
      for (const kind of new Set(suspects.flatMap(kindsOf))) {
        timesHung.set(kind, (timesHung.get(kind) ?? 0) + 1);
      }
    },
    firstIn: ({ moves }) => moves.findIndex(isSkipped),
  };
}

/** Such as "shot miss" and "shot miss of player 2". Each ship that is placed is a kind of its own. */
function kindsOf({ player, phase, number, text, outcome }: Move): string[] {
  if (outcome === "placed") return [`ship ${number} of player ${player}`];
  const kind = `${phase} ${outcome}${text.includes("-") ? " below 0" : ""}`;
  return [kind, `${kind} of player ${player}`];
}
