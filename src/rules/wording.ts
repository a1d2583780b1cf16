// Words for things that every kind of output mentions.
import { type Game, otherSeat, reportsOf, SEATS, type Seat } from "./game";

/** `Player 1` or `player 2's`. */
const PLAYER = /player ([12])('s)?/gi;

export function nameOf(game: Game, seat: Seat): string {
  const { name, computer } = game.players[seat];
  return computer ? `${name ?? "Computer"} (${computer})` : (name ?? `Player ${seat}`);
}

/** Whether a player goes by anything but their number: a name, or "Computer". */
export function hasNames({ players }: Game): boolean {
  return SEATS.some((seat) => players[seat].name || players[seat].computer);
}

/** What a player has to place next: "the Carrier, 5 cells", or just "ships". */
export function describeNextShip(game: Game, seat: Seat): string {
  const next = game.rules.fleet[game.fleets[seat].length];
  return next?.name ? `the ${next.name}, ${countOf(next.length, "cell")}` : "ships";
}

/** How a player has fired. `accuracy` is such as "83%". */
export function recordOf(
  game: Game,
  seat: Seat,
): { shots: number; hits: number; accuracy: string } {
  const reports = reportsOf(game, seat);
  const shots = reports.length;
  const hits = reports.filter(({ hit }) => hit).length;
  return { shots, hits, accuracy: `${Math.round((100 * hits) / Math.max(1, shots))}%` };
}

/** Such as "Ann leads 2-1". A word always stands between "Player 1" and the figures. */
export function describeLead(score: Record<Seat, number>, nameFor: (seat: Seat) => string): string {
  if (score[1] === score[2]) return `Tied at ${score[1]}-${score[2]}`;
  const leader = score[1] > score[2] ? 1 : 2;
  const name = nameFor(leader);
  return `${name} ${name === "You" ? "lead" : "leads"} ${score[leader]}-${score[otherSeat(leader)]}`;
}

/**
 * One of the homework's sentences with a name in the place of `PLAYER 1`, as in "Ann hit Bo's ship!".
 * It stays as it is, in its capitals, if both players go by their numbers.
 */
export function withNames(sentence: string, nameFor: (seat: Seat) => string): string {
  if (SEATS.every((seat) => nameFor(seat) === `Player ${seat}`)) return sentence;
  const quiet = sentence.toLowerCase().split("! ").map(capitalized).join("! ");
  const named = quiet.replace(PLAYER, (_, seat: string, owns = "") => {
    const name = nameFor(seat === "1" ? 1 : 2);
    return name === "You" && owns ? "your" : name + owns;
  });
  return named.startsWith("You, ") ? capitalized(named.slice("You, ".length)) : named;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function countOf(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}
