// What the menu may know of the two-player game that it is opened from.
import type { Leave } from "../io/exit";
import type { Io } from "../io/io";
import type { Options } from "../options/parse";
import type { Game } from "../rules/game";

export interface Playing {
  readonly game: Game;
  /** Those that it was started with. For a resumed game they come from its file. */
  readonly options: Options;
  /** Its file, once it is saved. */
  readonly path?: string;
  /** Saves it, after a change to its `options`. */
  save(): void;
  /** Takes Player 1's and Player 2's name, of which either may be empty. */
  rename(names: readonly string[]): void;
}

export type OpenMenuFrom = (io: Io, leave: Leave, playing?: Playing) => Promise<void>;
