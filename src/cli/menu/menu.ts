// The menu: choosing a game and its options. The result is a command line.
import { Exit } from "../../io/exit";
import type { Io } from "../../io/io";
import type { Options } from "../../options/parse";
import { displayOf, type Flags, HOT_SEAT, pickFlags } from "../../options/table";
import { SEATS } from "../../rules/game";
import { choose } from "../../terminal/words/choose";
import { withMenuWords } from "../menuWords";
import type { Playing } from "../playing";
import type { Leaving } from "./connect";
import { liveRows } from "./liveRows";
import { plainRows } from "./plainRows";
import type { Choice, MenuRow } from "./rows";
import type { Draft } from "./settings";

/** None if the player backs out. From a game, the menu opens on that game's options. */
export async function chooseFromMenu(
  bareIo: Io,
  options: Options,
  leaving: Leaving,
  playing?: Playing,
): Promise<Choice | undefined> {
  const { leave } = leaving;
  const io = withMenuWords(bareIo, leave);
  const display = displayOf(options);
  const draft: Draft = playing ? draftOf(playing) : { values: display };
  // These two count at once, and stay with the game that is under way.
  draft.onChange = (name) => {
    if (name !== "noMouse" && name !== "noEffects") return;
    const { noMouse, noEffects } = draft.values as Flags;
    const inForce = playing?.options ?? options;
    Object.assign(inForce, { noMouse, noEffects });
    io.restyle?.(inForce);
    playing?.save();
  };
  const origin = { ...leaving, playing, isInGame: options.command !== "menu" };
  const namesBefore = playing ? namesOf(playing) : [];
  const quit: MenuRow = { title: "Quit", pick: () => leave(new Exit("quit")) };
  let current = 0;
  for (;;) {
    const games = io.interactive ? liveRows(io, draft, origin) : plainRows(io, display, leaving);
    const rows = [...games, quit];
    const titles = rows.map(({ title }) => title);
    current = await choose(io, "Which game?", titles, current);
    const row = rows[current];
    const choice = row ? await row.pick() : "back";
    if (choice === "back") return undefined;
    if (!choice) continue;
    // The new names were for the new game. The one that is left keeps its own players.
    playing?.rename(namesBefore);
    return choice;
  }
}

/** The game's options, except its seed, which would deal the same fleets again. */
function draftOf(playing: Playing): Draft {
  const flags = pickFlags(playing.options, (row) => row.for.includes(HOT_SEAT));
  const names = namesOf(playing);
  return { values: { ...flags, names: names.some(Boolean) ? names : undefined, seed: undefined } };
}

function namesOf({ game }: Playing): string[] {
  return SEATS.map((seat) => game.players[seat].name ?? "");
}
