// Keeps a game's file in step with the game.
import { dirname } from "node:path";
import { errorCode } from "../io/failure";
import { formatCommandLine } from "../options/format";
import type { Options } from "../options/parse";
import { type Game, winnerOf } from "../rules/game";
import { newPath, removeSave, type SavedFile, stateFolder, writeSave } from "./folder";
import { formatSave } from "./format";

export interface Autosave {
  /** Saves the game if it has changed. A failure to do so never stops it. */
  keep(game: Game): void;
  /** That saving failed, the first time that this is asked after it did. */
  takeWarning(): string | undefined;
  /** How to come back to the game, if it is saved. */
  resumeHint(): string | undefined;
}

export function createAutosave(options: Options, resumed?: SavedFile): Autosave {
  let path = resumed?.path;
  let savedText = resumed ? formatSave({ game: resumed.game, options }) : "";
  let trouble: string | undefined;
  let warned = false;

  function save(game: Game): void {
    const hasMoves = game.fleets[1].length > 0 && !winnerOf(game);
    const text = hasMoves ? formatSave({ game, options }) : "";
    if (text === savedText) return;
    if (hasMoves) {
      path ??= newPath();
      writeSave(path, text);
    } else if (path) {
      removeSave(path);
      path = undefined;
    }
    savedText = text;
  }

  return {
    keep(game) {
      try {
        save(game);
        trouble = undefined;
      } catch (error) {
        trouble = errorCode(error);
      }
    },
    takeWarning() {
      if (!trouble || warned) return undefined;
      warned = true;
      return `This game is not being saved: its file cannot be written (${trouble}).`;
    },
    resumeHint() {
      if (!path || trouble) return undefined;
      const file = dirname(path) === stateFolder() ? "" : ` ${formatCommandLine([path])}`;
      const inCheckout =
        process.env.npm_lifecycle_event === "start" ? " (here: npm start -- resume)" : "";
      return `the game is saved; to go on: battleship resume${file}${inCheckout}`;
    },
  };
}
