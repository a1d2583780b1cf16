// Keeps a game's file in step with the game. A failure to save never stops the game.
import { basename } from "node:path";
import { errorCode, printable } from "../io/failure";
import { commandFor } from "../options/format";
import type { Options } from "../options/parse";
import { type Game, isBegun } from "../rules/game";
import {
  describeFolderError,
  isReadOnly,
  newPath,
  removeSave,
  type SavedFile,
  stateFolder,
  textOf,
  writeSave,
} from "./folder";
import { formatSave } from "./format";

export interface Autosave {
  /** Saves the game if it has changed. */
  keep(game: Game): void;
  /** What the player should hear about the file, once. */
  takeWarning(): string | undefined;
  /** The players want no further game, so the file goes unless it is the user's. */
  finish(): void;
  /** Makes sure that the game is saved, and gives the command that resumes it. None if it is not. */
  resumeCommand(): string | undefined;
  /** None before the first move. */
  path(): string | undefined;
}

export function createAutosave(options: Options, resumed?: SavedFile): Autosave {
  /** With the text that was last read from it or written to it. */
  let file: Pick<SavedFile, "path" | "text" | "isNamed"> | undefined = resumed;
  let position = resumed ? formatSave({ game: resumed.game, options }) : "";
  let warning: string | undefined;
  let hasFailed = false;

  function leaveFile(why: string): void {
    const name = printable(basename(file?.path ?? ""));
    const folder = printable(stateFolder());
    warning = `${name} ${why}, and is left as it is. This game goes on in ${folder}.`;
    file = undefined;
  }

  /** `position` is empty before the first move and after the last, and then there is no file. */
  function save(): void {
    if (file && (textOf(file.path) ?? file.text) !== file.text) leaveFile("was changed elsewhere");
    if (!position) {
      if (file) removeSave(file.path);
      file = undefined;
      return;
    }
    const path = file?.path ?? newPath();
    try {
      writeSave(path, position);
      file = { ...file, path, text: position };
    } catch (error) {
      if (!file?.isNamed) throw error;
      leaveFile(`cannot be written (${errorCode(error)})`);
      save();
    }
  }

  function trySave(): boolean {
    try {
      save();
      return true;
    } catch (error) {
      if (!hasFailed) {
        warning = printable(
          `This game is not being saved: ${describeFolderError("written", error)}.`,
        );
      }
      hasFailed = true;
      return false;
    }
  }

  if (file && isReadOnly(file.path)) {
    leaveFile("is read-only");
    trySave();
  }

  return {
    keep(game) {
      const text = isBegun(game) || file?.isNamed ? formatSave({ game, options }) : "";
      if (text === position) return;
      position = text;
      trySave();
    },
    takeWarning() {
      const taken = warning;
      warning = undefined;
      return taken;
    },
    finish() {
      if (file?.isNamed) return;
      position = "";
      trySave();
    },
    path: () => file?.path,
    resumeCommand() {
      // Another terminal may have finished the same game, or played on in it.
      const isThere = file && !hasFailed && textOf(file.path) === file.text;
      if (!(isThere || trySave()) || !file) return undefined;
      return commandFor(file.isNamed ? ["resume", file.path] : ["resume"]);
    },
  };
}
