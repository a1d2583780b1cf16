// What a program prints for one move, as messages and boards, however it is spelt or spaced.
import { boardAt, headerOf, isSameBoard, type Rows } from "./boards";
import { type Kind, type Message, messagesIn } from "./meanings";

/** One message or one board. Its text is as it was printed, with its newline if it has one. */
export interface Part extends Message {
  readonly blanksBefore: number;
  readonly rows?: Rows;
}

/** All that a program prints between reading one move and reading the next. */
export interface Reply {
  readonly parts: readonly Part[];
  readonly blanksAfter: number;
  /** The first terminal code, such as a colour, that was taken out of its messages and boards. */
  readonly code?: string;
}

/** Of a longer line, only the end is read. */
const MOST_LINE_LENGTH = 1000;
/** `2 - @ X O - `, exactly as the homework prints it. */
const ROW = "\\d(?: [-@XO]){5} ";
const AFTER_NEWLINE = "(?<=\\n)";
/** Where `print` for `println` has joined a row to what came before it. */
const BEFORE_JOINED_ROW = `(?<=\\S )(?=${ROW})`;
/** Where it has joined a sentence to a row. */
const AFTER_JOINED_ROW = `(?=[A-Z][A-Za-z])(?<=${ROW})`;
const LINE_START = new RegExp([AFTER_NEWLINE, BEFORE_JOINED_ROW, AFTER_JOINED_ROW].join("|"));
/** `ESC[31m` for red, or `ESC[2J` to clear the screen. */
const TERMINAL_CODE = new RegExp(`${"\x1b"}\\[[\\d;?]*[a-z]`, "gi");
/** "PLAYER 1", "Playr #2" or "P1". In "PLAYER #" and "PLAYER [NUM]", the number was left out. */
const PLAYER = /(?<![a-z])p[a-z]{0,6} *(?:#?(?<number>\d+)|#|\[num|%d)/gi;
/** "Your move:" or "Where? " */
const ENDS_LIKE_A_PROMPT = /[:?]\s{0,8}$/;

/** If it `asks`, it ended with a read, so its last words are a prompt whatever they say. */
export function readReply(output: string, asks: boolean): Reply {
  const printed = output ? output.replaceAll("\r\n", "\n").split(LINE_START) : [];
  const lines = printed.map(withoutCodes);
  const { parts, blanksAfter } = partsOf(lines);
  const last = parts.at(-1);
  if (asks && last && mayBePrompt(last)) parts[parts.length - 1] = { ...last, kind: "ask" };
  const code = printed.find((line, n) => line !== lines[n])?.match(TERMINAL_CODE)?.[0];
  return { parts, blanksAfter, code };
}

function partsOf(lines: readonly string[]): { parts: Part[]; blanksAfter: number } {
  const parts: Part[] = [];
  let blanks = 0;

  function add(part: Omit<Part, "blanksBefore">): void {
    parts.push({ ...part, blanksBefore: blanks });
    blanks = 0;
  }

  for (let at = 0; at < lines.length; ) {
    const line = (lines[at] ?? "").slice(-MOST_LINE_LENGTH);
    if (line.trim() === "") {
      if (line.endsWith("\n")) blanks++;
      at++;
      continue;
    }
    const header = headerOf(line);
    const firstRow = header ? at + 1 : at;
    const board = boardAt(lines, firstRow);
    const beforeBoard = header ? line.slice(0, -header.length) : "";
    const words = board ? beforeBoard : line;
    if (words.trim()) messagesIn(words).forEach(add);
    if (board) {
      const text = header + lines.slice(firstRow, board.end).join("");
      add({ kind: "board", text, rows: board.rows });
    }
    at = board?.end ?? at + 1;
  }
  return { parts, blanksAfter: blanks };
}

function mayBePrompt({ kind, text }: Part): boolean {
  if (kind === "board" || kind === "invalid") return false;
  return kind === "other" || ENDS_LIKE_A_PROMPT.test(text);
}

/** A line of nothing but codes stays, so that a report can show it. */
function withoutCodes(line: string): string {
  const plain = line.replace(TERMINAL_CODE, "");
  return plain.trim() ? plain : line;
}

export function partOf({ parts }: Reply, kind: Kind): Part | undefined {
  return parts.find((part) => part.kind === kind);
}

export function has({ parts }: Reply, ...kinds: Kind[]): boolean {
  return parts.some(({ kind }) => kinds.includes(kind));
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

/** All of its text but the boards. */
export function messagesOf({ parts }: Reply): string {
  return parts.flatMap(({ rows, text }) => (rows ? [] : text)).join("");
}

export function numbersIn(part: Part | undefined): string[] {
  return part?.text.match(/\d+/g) ?? [];
}

/** The number of each player that it names. None where the number was left out. */
export function playersIn(part: Part | undefined): (string | undefined)[] {
  return [...(part?.text.matchAll(PLAYER) ?? [])].map(({ groups }) => groups?.number);
}

/** Whether it names no player but those that are due. It may leave some out. */
export function namesRightly(given: Part, due: Part | undefined): boolean {
  const players = playersIn(due);
  return players.every((player, n) => (playersIn(given)[n] ?? player) === player);
}

/** A part's text, made the same for every player and ship. */
export function shapeOf({ rows, text }: Pick<Part, "rows" | "text">): string {
  return rows ? "a board" : text.trim().replace(/-?\d+/g, "0");
}

export function hasLetters({ text }: Part): boolean {
  return /\p{L}/u.test(text);
}
