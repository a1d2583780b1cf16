// The saved games as a table: when each was left, who plays, how far it has come, and its rules.
import { isDeepStrictEqual } from "node:util";
import { type Game, hasScore, isBetweenGames, SEATS, scoreOf, turnOf } from "../rules/game";
import { describeRules, makeRules, SEA_BATTLE } from "../rules/houseRules";
import { countOf, hasNames, nameOf } from "../rules/wording";
import type { SavedFile } from "../saves/folder";
import { clip, padTo, widthOf } from "../terminal/device/text";

const GAP = "  ";
/** A name is shortened to no fewer columns than this. */
const SHORTEST_NAME = 4;
const SEA_BATTLE_RULES = makeRules(SEA_BATTLE);

/** One row for each game. Where `width` is too little, the names are shortened first. */
export function describeGames(files: readonly SavedFile[], width: number): string[] {
  const names = files.flatMap(({ game }) => SEATS.map((seat) => nameOf(game, seat)));
  const entries = files.map(({ game, time }) => ({
    game,
    when: describeTime(new Date(time)),
    progress: describeProgress(game),
    rules: isDeepStrictEqual(game.rules, SEA_BATTLE_RULES)
      ? "Sea Battle"
      : describeRules(game.rules),
  }));
  for (let nameWidth = Math.max(...names.map(widthOf)); ; nameWidth--) {
    const rows = alignColumns(
      entries.map(({ game, when, progress, rules }) => [
        when,
        describePlayers(game, nameWidth),
        progress,
        rules,
      ]),
    );
    if (nameWidth <= SHORTEST_NAME || rows.every((row) => widthOf(row) <= width)) return rows;
  }
}

/** Such as "Ann v Bo", with the score of a series. "Player 1 v Player 2" is never shortened. */
function describePlayers(game: Game, nameWidth: number): string {
  const width = hasNames(game) ? nameWidth : Infinity;
  const names = SEATS.map((seat) => clip(width, nameOf(game, seat))).join(" v ");
  const score = scoreOf(game);
  return hasScore(game) ? `${names}, ${score[1]}-${score[2]}` : names;
}

function alignColumns(rows: readonly string[][]): string[] {
  const widthAt = (column: number): number =>
    Math.max(...rows.map((cells) => widthOf(cells[column] ?? "")));
  const widths = (rows[0] ?? []).map((_, column) => widthAt(column));
  return rows.map((cells) =>
    widths
      .map((width, column) => padTo(width, cells[column] ?? ""))
      .join(GAP)
      .trimEnd(),
  );
}

function describeProgress(game: Game): string {
  if (isBetweenGames(game)) return "between games";
  if (turnOf(game)) return countOf(game.shots.length, "shot");
  return `${SEATS.flatMap((seat) => game.fleets[seat]).length} placed`;
}

/** "Today 14:03:27" or "Dec 28 14:03:27". Two games may well be left within one minute. */
function describeTime(time: Date): string {
  const now = new Date();
  const year = time.getFullYear() === now.getFullYear() ? undefined : "numeric";
  const date = time.toLocaleDateString("en-US", { year, month: "short", day: "numeric" });
  const day = time.toDateString() === now.toDateString() ? "Today" : date;
  const [clock] = time.toTimeString().split(" ");
  return `${day} ${clock}`;
}
