// Words for things that every kind of output mentions.
import type { Game, Seat } from "./game";

export function nameOf(game: Game, seat: Seat): string {
  const { name, computer } = game.players[seat];
  return computer ? `${name ?? "Computer"} (${computer})` : (name ?? `Player ${seat}`);
}

export function countOf(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}
