// The menu in a transcript: one numbered list of every game.
import type { Io } from "../../io/io";
import type { Flags } from "../../options/table";
import { countOf } from "../../rules/wording";
import { listSaves } from "../../saves/folder";
import type { Leaving } from "./connect";
import {
  CLASSIC_RULES,
  type MenuRow,
  OTHER_GAMES,
  resumeRow,
  SEA_BATTLE_RULES,
  SMALL_RULES,
  setUp,
} from "./rows";

const AGAINST_COMPUTER = {
  title: "Classic against the computer",
  values: { classic: true, computer: "normal" },
};
const GAMES = [SMALL_RULES, CLASSIC_RULES, AGAINST_COMPUTER, SEA_BATTLE_RULES, ...OTHER_GAMES];

export function plainRows(io: Io, display: Flags, leaving: Leaving): MenuRow[] {
  const saved = listSaves().games;
  const title = `Go on with ${countOf(saved.length, "unfinished game")}`;
  return [
    ...(saved.length > 0 ? [resumeRow(io, title, saved, display)] : []),
    ...GAMES.map((game) => ({ title: game.title, pick: () => setUp(io, game, display, leaving) })),
  ];
}
