// What a game may ask of its surroundings. Types only: plain.ts and terminal/ are the two forms.
import type { Board, Cell, Grid, Rules } from "../board";

export interface Player {
  readonly number: number;
  readonly isComputer: boolean;
  board: Board;
  /** Games won so far at this sitting. */
  wins: number;
}

export type Players = readonly [Player, Player];

/** The state of a game, for a terminal to draw. The plain form ignores it. */
export type View =
  | { kind: "placing"; players: Players; player: Player }
  | { kind: "firing"; players: Players; player: Player; shot: number; shots: number }
  | { kind: "won"; players: Players }
  /** One grid of hits and misses. With a `row`, only the column is left to choose. */
  | {
      kind: "hunting";
      title: string;
      status: string;
      rules: Rules;
      grid: Grid;
      last: Cell | undefined;
      row?: number;
    };

export interface Question {
  /** On a line of its own, unless it ends in a space. */
  readonly prompt: string;
  /** Whose move this is, for the message when the input ends instead. */
  readonly awaited: string;
  /** How much of a pipe is one answer. On a terminal, it is always one line. */
  readonly form: "number" | "pair" | "words" | "line";
  /** Words that may stand in place of the numbers. */
  readonly commands?: readonly string[];
  /** Without a view, a terminal asks on its normal screen. */
  readonly view?: View;
}

export interface Io {
  /** Someone is at a screen, to hand it over or to ask for a rematch. */
  readonly interactive: boolean;
  /** Text for the transcript only: a terminal shows the same in its view. */
  write(text: string): void;
  /** The lines of one piece of news. */
  say(...lines: string[]): void;
  /** Why the last answer will not do. */
  reject(reason: string): void;
  /** Throws a Failure if the input ends first. */
  ask(question: Question): Promise<string>;
  /** It is somebody else's move. Until the next question, what is typed is discarded. */
  wait(notice: string, view: View): void;
  /** Puts what has been shown out of sight. */
  hide(): void;
  /** The game is over: its last view and these lines stay on the screen. */
  finish(view: View, ...lines: string[]): void;
  close(): void;
}
