// What a program prints for one move, as lines and boards, however it is spelt or spaced.
import { type Redraw, redrawingFor } from "./blankCells";
import { boardAt, headerOf, isSameBoard, type Rows } from "./boards";
import { isSpelling, type Kind, piecesOf, plainKindOf } from "./meanings";
import { isOnlyPause } from "./pauses";
import { remembering } from "./remembering";

/** One message or one board. */
export interface Part {
  readonly kind: Kind;
  /** With its newline if it has one, and without terminal codes. */
  readonly text: string;
  /** That text, made the same for every player and ship. */
  readonly shape: string;
  /** The whole line that it is on, exactly as it was printed. */
  readonly line: string;
  readonly blanksBefore: number;
  readonly rows?: Rows;
  /**
   * Why it is taken for a message of its kind: it has the homework's "words", or it stands in that
   * message's "place". A "guess" counts too, but a person must check it.
   */
  readonly knownBy?: "words" | "place" | "guess";
}

/** All that a program prints between reading one move and reading the next. */
export interface Reply {
  readonly parts: readonly Part[];
  readonly blanksAfter: number;
  /** Each line that has more than a board on it, whole and as it was printed. */
  readonly lines: string;
  /** The first line with a terminal code, such as a colour. */
  readonly lineWithCode?: string;
  /** It had a rejection that answers no move. That is in its `lines`, but is none of its `parts`. */
  readonly hasStrayRejection?: boolean;
}

type Message = Omit<Part, "blanksBefore">;

/** A line, or a piece of one that should have been a line. Only the next lines show if it is a row. */
interface Segment {
  readonly line: string;
  readonly text: string;
  /** That text, with a sign for each cell that is a space. */
  readonly asRow: string;
  /** The column numbers at its end. */
  readonly header: string;
  /** Its messages if no board begins in this line, and its messages if one does. */
  readonly messages: readonly Message[];
  readonly beforeBoard: readonly Message[];
}

/** Of a longer line, only the end is read. */
const MOST_LINE_LENGTH = 1000;
/** `2 - @ X O - `, exactly as the homework prints it. */
const ROW = "\\d(?: [-@XO]){5} ";
/** Where `print` for `println` has joined a row to what came before it, or a sentence to a row. */
const JOINT = new RegExp(`(?<=\\S )(?=${ROW})|(?=[A-Z][A-Za-z])(?<=${ROW})`);
/** `ESC[31m` for red, or `ESC[2J` to clear the screen. */
const TERMINAL_CODE = new RegExp(`${"\x1b"}\\[[\\d;?]*[a-z]`, "gi");
/** "PLAYER 1", "Playr #2" or "P1". In "PLAYER #" and "PLAYER [NUM]", the number was left out. */
const PLAYER = /(?<![a-z])(?<word>p[a-z]{0,6}) *(?:#?(?<number>\d+)|#|\[num|%d)/gi;

/**
 * A line that is none of the homework's is "other" here. places.ts may find what it stands for.
 * The `samples` of the program's output show how it draws a row.
 */
export function createReplyReader(samples: readonly string[] = []): (output: string) => Reply {
  const lines = new Set([...new Set(samples)].flatMap(splitIntoLines));
  const redraw = redrawingFor(
    [...lines].map((line) => withoutCodes(line).slice(-MOST_LINE_LENGTH)),
  );
  const readLine = remembering((line: string) => segmentsOf(line, redraw));
  return remembering((output) => {
    const printed = splitIntoLines(output);
    const { parts, blanksAfter } = partsOf(printed.flatMap(readLine));
    return {
      parts,
      blanksAfter,
      lines: linesOf(parts),
      lineWithCode: printed.find((line) => line !== withoutCodes(line)),
    };
  });
}

function splitIntoLines(output: string): string[] {
  return output ? output.replaceAll("\r\n", "\n").split(/(?<=\n)/) : [];
}

function segmentsOf(line: string, redraw: Redraw): Segment[] {
  return withoutCodes(line)
    .split(JOINT)
    .map((whole) => {
      const text = whole.slice(-MOST_LINE_LENGTH);
      const header = headerOf(text);
      const beforeHeader = header ? text.slice(0, -header.length) : "";
      return {
        line,
        text,
        asRow: redraw(text),
        header,
        messages: messagesIn(text, line),
        beforeBoard: messagesIn(beforeHeader, line),
      };
    });
}

function partsOf(segments: readonly Segment[]): Pick<Reply, "parts" | "blanksAfter"> {
  const texts = segments.map(({ text }) => text);
  const asRows = segments.map(({ asRow }) => asRow);
  const parts: Part[] = [];
  let blanks = 0;

  function add({ kind, text, shape, line, rows, knownBy }: Message): void {
    parts.push({ kind, text, shape, line, rows, knownBy, blanksBefore: blanks });
    blanks = 0;
  }

  for (let at = 0; at < segments.length; ) {
    const { line, text, header, messages, beforeBoard } = segments[at] as Segment;
    if (text.trim() === "") {
      // A line of nothing but codes may be meant as a blank line, or as none.
      if (line.includes("\x1b")) add({ kind: "aside", text: "", shape: "", line });
      else if (text.endsWith("\n")) blanks++;
      at++;
      continue;
    }
    const firstRow = header ? at + 1 : at;
    const board = boardAt(asRows, firstRow);
    (board ? beforeBoard : messages).forEach(add);
    if (board) {
      const drawn = header + texts.slice(firstRow, board.end).join("");
      add({ kind: "board", text: drawn, shape: "a board", line, rows: board.rows });
    }
    at = board?.end ?? at + 1;
  }
  return { parts, blanksAfter: blanks };
}

function messagesIn(text: string, line: string): Message[] {
  return text.trim() ? piecesOf(text).map((piece) => messageOf(piece, line)) : [];
}

function messageOf(text: string, line: string): Message {
  const message = { text, line, shape: shapeOf(text) };
  const kind = plainKindOf(text);
  if (kind) return { ...message, kind, knownBy: "words" };
  return { ...message, kind: isOnlyPause(text) ? "aside" : "other" };
}

export function withoutCodes(line: string): string {
  return line.replace(TERMINAL_CODE, "");
}

export function shapeOf(text: string): string {
  return text.trim().replace(/-?\d+/g, "0");
}

export function partOf({ parts }: Reply, kind: Kind): Part | undefined {
  return parts.find((part) => part.kind === kind);
}

// The next three ask whether a reply has a part of one of these kinds, each with more certainty.

/** A guess counts. That is enough to earn points, since a person then checks it. */
export function seemsToHave({ parts }: Reply, ...kinds: Kind[]): boolean {
  return parts.some(({ kind }) => kinds.includes(kind));
}

/** A guess does not count. A board does, and so do new words that can only be this message. */
export function clearlyHas({ parts }: Reply, ...kinds: Kind[]): boolean {
  return parts.some(({ kind, knownBy }) => kinds.includes(kind) && knownBy !== "guess");
}

/** Only the homework's own words count, so this can be held against a program. */
export function hasInHomeworkWords({ parts }: Reply, ...kinds: Kind[]): boolean {
  return parts.some(({ kind, knownBy }) => kinds.includes(kind) && knownBy === "words");
}

/** The prompt that the next move answers. */
export function promptOf(reply: Reply | undefined): Part | undefined {
  return reply?.parts.findLast(({ kind }) => kind === "ask");
}

export function boardsOf({ parts }: Reply): Part[] {
  return parts.filter(({ rows }) => rows);
}

export function hasBoard(parts: readonly Part[], due: Part | undefined): boolean {
  return parts.some(({ rows }) => isSameBoard(rows, due?.rows));
}

function linesOf(parts: readonly Part[]): string {
  const messages = parts.filter(({ rows }) => !rows);
  return messages
    .flatMap((part, n) => (sharesLine(messages[n - 1], part) ? [] : part.line))
    .join("");
}

function sharesLine(first: Part | undefined, second: Part): boolean {
  return first?.line === second.line && first.text !== "" && !first.text.endsWith("\n");
}

export function numbersIn(part: Part | undefined): string[] {
  return part?.text.match(/\d+/g) ?? [];
}

/** The number of each player that it names. None where the number was left out. */
export function playersIn(part: Part | undefined): (string | undefined)[] {
  const found = [...(part?.text.matchAll(PLAYER) ?? [])].map(({ groups }) => groups ?? {});
  const isPlayer = (word = ""): boolean =>
    word.length === 1 || isSpelling(word.toLowerCase(), "player");
  return found.filter(({ word }) => isPlayer(word)).map(({ number }) => number);
}

/** Whether it names no player but those that are due. It may leave some out. */
export function namesRightly(given: Part | undefined, due: Part | undefined): boolean {
  const players = playersIn(due);
  const named = playersIn(given);
  // In "A hit on Player 2!", the one name may be either player's.
  if (named.length === 1 && players.length === 2) return true;
  return players.every((player, n) => (named[n] ?? player) === player);
}

export function hasLetters({ text }: Pick<Part, "text">): boolean {
  return /\p{L}/u.test(text);
}
