// What a game may ask of its surroundings. Types only: plain.ts and terminal/ are the two forms.
import type { Cell, Rules } from "../rules/board";
import type { Seat } from "../rules/game";
import type { Refusal } from "../rules/moves";
import type { Button, Tone, View } from "../rules/view";

/** The words that may stand in place of a move. terminal/words/ says what each one does. */
export type Command = "undo" | "random" | "fleet" | "status" | "help" | "menu" | "quit";

export interface Question {
  /** On a line of its own, unless it ends in a space. */
  readonly prompt: string;
  /** Whose move this is, for the message when the input ends instead. */
  readonly awaited: string;
  /** How much of a pipe is one answer. On a terminal, it is always one line. */
  readonly form: "number" | "pair" | "words" | "line";
  /** Words that are answers too. A terminal shows them as hints. */
  readonly commands?: readonly Command[];
  /** Further words that are answers, but get no hint. */
  readonly aliases?: readonly string[];
  /** The live screen opens the question with this answer, to be edited. */
  readonly initial?: string;
  /** It only shows something. Enter and Esc go back, with an empty answer. */
  readonly isPage?: boolean;
  /** The answers that the live screen offers as buttons, beside the prompt. */
  readonly buttons?: readonly Button[];
  /** The player whose fleet it is about, in a two-player game. */
  readonly placer?: Seat;
  /** Made only when it is drawn. Without one, a terminal asks on its title screen. */
  readonly view?: () => View;
}

/** The rows of a list, made to fit this many columns. */
export type Titles = (width: number) => readonly string[];

export interface List {
  readonly heading: string;
  readonly titles: Titles;
  /** The row that it opens on. */
  readonly initial: number;
  /** Its rows do something that cannot be undone. This says what, in place of the menu's title. */
  readonly danger?: string;
}

/**
 * Takes a line that is typed out of turn, and the page that it was typed on, if any. Gives the page
 * of text that it asks for, if any.
 */
export type Respond = (line: string, page?: View) => View | undefined;

/** The two-player loop gives no views. At a terminal, terminal/words/twoPlayers.ts adds them. */
export interface Io {
  /** It is the live screen, which can be handed over and can offer a rematch. */
  readonly interactive: boolean;
  /** Text for the transcript only: the live screen shows the same in its view. */
  write(text: string): void;
  /** Writes the grid after a shot, unless the transcript is brief. */
  recap(grid: string): void;
  /** A line of news. The live screen colours it by its tone, and names the `cell` it is about. */
  say(text: string, tone?: Tone, cell?: string): void;
  /** The last answer will not do. The live screen quotes it, and adds `why`. */
  reject(message: string, why?: Refusal | string): void;
  /** Throws a Failure if the input ends first. */
  ask(question: Question): Promise<string>;
  /** The cells in an answer. A transcript takes one, and the live screen a whole salvo. */
  cellsIn(rules: Rules, answer: string): Cell[];
  /** Picks one of a list's rows by its index, or none for Esc. Only the live screen can. */
  choose?(list: List): Promise<number | undefined>;
  /** Turns the mouse and the effects off or on, at once. Only the live screen has them. */
  restyle?(display: { noMouse?: boolean; noEffects?: boolean }): void;
  /** Lets a view be seen for a moment before the game goes on. */
  pause(view?: () => View): Promise<void>;
  /** Shows that another player is awaited. What is typed until the next question is no answer to it. */
  wait(notice: string, view?: () => View, respond?: Respond): void;
  /** Rings the terminal's bell, for a player whose turn has come. */
  ring(): void;
  /** Puts what has been shown out of sight. The live screen draws its curtain. */
  hide(): void;
  /**
   * The game is over: its last view and these lines stay on the screen, unless another follows. Await
   * it before closing, since the live screen may still be asking whether the player wants to leave.
   */
  finish(view?: () => View, ...lines: string[]): void | Promise<void>;
  close(): void;
}
