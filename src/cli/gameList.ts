// The rows of the list of saved games. A narrow window cuts a row's end, so what matters comes first.
import {
  type Game,
  hasScore,
  isBetweenGames,
  SEATS,
  scoreOf,
  shipsLeft,
  turnOf,
  winnerOf,
} from "../rules/game";
import { describeRules } from "../rules/houseRules";
import { countOf, nameOf } from "../rules/wording";
import type { SavedFile } from "../saves/folder";

/** The time and the progress, then whatever else tells the games apart, and last what they share. */
export function describeGames(files: readonly SavedFile[], isLive: boolean): string[] {
  const details = files.map(({ game }) => detailsOf(game, isLive));
  const isShared = (detail: string): boolean => details.every((each) => each.includes(detail));
  return files.map(({ game, time }, n) => {
    const own = (details[n] ?? []).toSorted((a, b) => Number(isShared(a)) - Number(isShared(b)));
    const isBetween = isLive ? isBetweenGames(game) : winnerOf(game);
    const progress = isBetween ? "between games" : describeProgress(game);
    return [describeTime(new Date(time)), progress, ...own].join(" | ");
  });
}

function detailsOf(game: Game, isLive: boolean): string[] {
  const hasNames = game.players[2].computer || SEATS.some((seat) => game.players[seat].name);
  const score = scoreOf(game);
  return [
    ...(hasNames ? [`${nameOf(game, 1)} v ${nameOf(game, 2)}`] : []),
    ...(hasScore(game) ? [`score ${score[1]} to ${score[2]}`] : []),
    isLive ? describeRules(game.rules, "small ships") : describeRules(game.rules),
  ];
}

function describeProgress(game: Game): string {
  const ships = SEATS.flatMap((seat) => game.fleets[seat]).length;
  if (!turnOf(game)) return `${countOf(ships, "ship")} placed`;
  return `${countOf(game.shots.length, "shot")}, ships ${shipsLeft(game, 1)} to ${shipsLeft(game, 2)}`;
}

/** "Today 14:03:27" or "Dec 28 14:03:27". Two games may well be left within one minute. */
function describeTime(time: Date): string {
  const now = new Date();
  const year = time.getFullYear() === now.getFullYear() ? undefined : "numeric";
  const date = time.toLocaleDateString("en-US", { year, month: "short", day: "numeric" });
  const day = time.toDateString() === now.toDateString() ? "Today" : date;
  return `${day} ${time.toLocaleTimeString("en-GB")}`;
}
