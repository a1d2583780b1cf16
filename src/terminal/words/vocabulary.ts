// The words that a person may type in place of a move. One table feeds the hints and the help.
import type { Leave } from "../../io/exit";
import type { Command, Io } from "../../io/io";
import { normalizeLine } from "../../rules/coordinates";
import type { View } from "../../rules/view";

/** Returns only if the player comes back to the game. */
export type OpenMenu = (io: Io, leave: Leave) => Promise<void>;

/** What a game tells the words about itself. */
export interface GameInfo {
  /** Its goal and rules, for the help. */
  readonly about: readonly string[];
  readonly leave: Leave;
  readonly openMenu?: OpenMenu;
  readonly isSaved?: boolean;
  /** It is played across a network, has begun and is not over. */
  readonly isLostByLeaving?: () => boolean;
  /** The player places ships that can be turned. */
  readonly hasLongShips?: boolean;
  /** In a game with fleets: the shooter's own, if it may be asked for now. */
  readonly fleet?: () => View | undefined;
}

interface Word {
  readonly meaning: string;
  readonly aliases?: readonly string[];
  /** Whether a game has this word. Without it, every game does. */
  readonly isIn?: (game: GameInfo, io: Io) => boolean;
}

const hasFleets = (game: GameInfo): boolean => game.fleet !== undefined;

const WORDS: Record<Command, Word> = {
  undo: { meaning: "while placing, takes back the last ship", isIn: hasFleets },
  random: { meaning: "places the remaining ships, or deals a whole fleet again", isIn: hasFleets },
  fleet: {
    meaning: "on your turn, shows your own fleet",
    isIn: (game, io) => hasFleets(game) && io.interactive,
  },
  status: { meaning: "tells the position in sentences" },
  help: { meaning: "shows this page", aliases: ["?"] },
  menu: {
    meaning: "opens the menu of games and options",
    isIn: (game) => game.openMenu !== undefined,
  },
  quit: { meaning: "leaves the game", aliases: ["exit", "q"] },
};

const ALL_WORDS = Object.keys(WORDS) as Command[];

/** The word that this answer spells, whether or not it can be used now. */
export function wordOf(answer: string): Command | undefined {
  return ALL_WORDS.find((word) => spellingsOf(word).includes(normalizeLine(answer)));
}

export function wordsIn(game: GameInfo, io: Io): Command[] {
  return ALL_WORDS.filter((word) => WORDS[word].isIn?.(game, io) ?? true);
}

/** The word, and its aliases. */
export function spellingsOf(word: Command): string[] {
  return [word, ...(WORDS[word].aliases ?? [])];
}

export function helpFor(game: GameInfo, io: Io): string[] {
  const words = wordsIn(game, io).map((word) => {
    const saved = word === "quit" && game.isSaved ? ", which is saved after every move" : "";
    return `${spellingsOf(word).join(", ").padEnd(15)}${WORDS[word].meaning}${saved}`;
  });
  const keys = io.interactive ? [...keysFor(game), ""] : [];
  return [...game.about, "", ...keys, ...words];
}

function keysFor({ hasLongShips }: GameInfo): string[] {
  const turning = hasLongShips ? "Tab or a right click turns a ship. " : "";
  return [
    "Arrows aim, and Enter answers. A click aims, and a second click answers.",
    `${turning}Backspace, Ctrl-W and Esc erase.`,
    "Ctrl-L redraws the screen. Ctrl-Z suspends the game, and Ctrl-C leaves it.",
  ];
}
