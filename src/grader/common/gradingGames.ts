// The games that `grade` plays. Each game with mistakes is compared with the same game without
// them.
import { gamesAroundFaults, type Move, namedGames, type TestGame } from "./games";
import { groupBy } from "./groups";

export function isMistake({ outcome }: Move): boolean {
  return outcome === "off-board" || outcome === "repeated";
}

export function hasMistakes({ moves }: TestGame): boolean {
  return moves.some(isMistake);
}

/** The same for all games that differ only in their mistakes. */
export function goodMovesOf({ moves }: TestGame): string {
  return moves.flatMap((move) => (isMistake(move) ? [] : move.text)).join();
}

/** Those without mistakes first, then those with one kind of mistake, and so on. */
export function gradingGames(): TestGame[] {
  const games = [...namedGames(), ...gamesAroundFaults()];
  const lacking = [...groupBy(games, goodMovesOf).values()].filter((all) => all.every(hasMistakes));
  const added = lacking.map(([{ moves }], n) => ({
    name: `ordinary-${n + 1}`,
    moves: moves.filter((move) => !isMistake(move)),
  }));
  return [...added, ...games].sort((a, b) => kindsOfMistakeIn(a.moves) - kindsOfMistakeIn(b.moves));
}

export function kindsOfMistakeIn(moves: readonly Move[]): number {
  return new Set(moves.filter(isMistake).map(({ phase, outcome }) => `${phase} ${outcome}`)).size;
}
