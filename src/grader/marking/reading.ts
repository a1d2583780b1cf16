// What a program's answer means, however it is spelt, spaced or joined to the prompt.

/** "invalid" is any rejection, and "ask" any prompt. */
export type Kind =
  "welcome" | "call" | "ask" | "invalid" | "hit" | "miss" | "win" | "final" | "board" | "other";

/** One message or one board. */
export interface Part {
  readonly kind: Kind;
  /** As it was printed, with its newline if it has one. */
  readonly text: string;
  readonly blanksBefore: number;
  /** A board's signs, row by row. */
  readonly rows?: readonly string[];
}

export interface Reply {
  readonly parts: readonly Part[];
  readonly blanksAfter: number;
  /** The first terminal code, such as a colour, that was taken out of its messages and boards. */
  readonly code?: string;
}

/** The first kind that has all of its groups of words. A long word may have a typo. */
const MEANINGS: [Kind, ...string[]][] = [
  ["welcome", "welcome"],
  ["win", "wins win won winner congratulations victory"],
  ["invalid", "invalid already illegal bounds range outside duplicate occupied taken error"],
  ["invalid", "not", "valid allowed board"],
  ["call", "player", "ships ship", "coordinates coordinate fleet"],
  ["ask", "enter input location type pick column"],
  ["miss", "missed miss misses"],
  ["hit", "hit hits struck sunk sank"],
  ["final", "final"],
];
const LEAST_ROWS = 3;
const LEAST_COLUMNS = 4;
const MOST_COLUMNS = 15;
/** A board's column numbers, at the end of a line that may have begun with something else. */
const HEADER = /(?:^|(?<=\S))[ |\t]*(?:0[ |\t]*)?1[ |\t]*2[ |\t]*3[ |\t]*4[\d |\t]*\n?$/;
const ROW = "\\d(?: [-@XO]){5} ";
/** After a newline, and where one is missing before or after a row of a board. */
const LINE_START = new RegExp(`(?<=\\n)|(?<=\\S )(?=${ROW})|(?=[A-Z][A-Za-z])(?<=${ROW})`);
const TERMINAL_CODE = new RegExp(`${"\x1b"}\\[[\\d;?]*[a-z]`, "gi");
const PLAYER = /(?<![a-z])p[a-z]{0,6} *#?(\d+)/gi;
const SIGNS: Record<string, string> = { x: "X", o: "O", 0: "O", "–": "-", "—": "-", "\ufffd": "-" };

/** A program says the same few sentences thousands of times. */
const kinds = new Map<string, Kind>();
const MOST_KEPT = 200;

/** If it `asks`, it ended with a read, so its last words are a prompt whatever they say. */
export function readReply(output: string, asks: boolean): Reply {
  const printed = output ? output.replaceAll("\r\n", "\n").split(LINE_START) : [];
  const lines = printed.map(withoutCodes);
  const parts: Part[] = [];
  let blanks = 0;
  const add = (kind: Kind, text: string, rows?: string[]): void => {
    parts.push({ kind, text, blanksBefore: blanks, rows });
    blanks = 0;
  };
  for (let at = 0; at < lines.length; at++) {
    const line = (lines[at] ?? "").slice(-1000);
    const header = HEADER.exec(line)?.[0] ?? "";
    const { rows, end } = boardAt(lines, header ? at + 1 : at);
    const words = rows.length === 0 ? line : header && line.slice(0, -header.length);
    if (words.trim()) for (const [kind, text] of messagesIn(words)) add(kind, text);
    else if (rows.length === 0 && line.endsWith("\n")) blanks++;
    if (rows.length === 0) continue;
    add("board", header + lines.slice(header ? at + 1 : at, end).join(""), rows);
    at = end - 1;
  }
  const last = parts.at(-1);
  if (asks && last && mayBePrompt(last)) parts[parts.length - 1] = { ...last, kind: "ask" };
  const code = printed.find((line, n) => line !== lines[n])?.match(TERMINAL_CODE)?.[0];
  return { parts, blanksAfter: blanks, code };
}

function mayBePrompt({ kind, text }: Part): boolean {
  if (kind === "board" || kind === "invalid") return false;
  return kind === "other" || /[:?]\s*$/.test(text.slice(-9));
}

/** A line of nothing but codes stays, so that a report can show it. */
function withoutCodes(line: string): string {
  const plain = line.replace(TERMINAL_CODE, "");
  return plain.trim() ? plain : line;
}

/** The rows that begin at this line. Blank lines and rules may stand between rows with labels. */
function boardAt(lines: readonly string[], start: number): { rows: string[]; end: number } {
  const rows: string[] = [];
  let end = start;
  let isLabelled = false;
  for (let at = start; at < lines.length && at <= end + 1; at++) {
    const line = lines[at] ?? "";
    const bare = line.replace(/[\s|:,[\]]/g, "");
    const [, label, signs = ""] = /^([1-9]\d?|0(?=.{5}))?([^1-9]*)$/.exec(bare) ?? [];
    const isAsWide = signs.length >= LEAST_COLUMNS && signs.length <= MOST_COLUMNS;
    const isRow = isAsWide && !/[a-np-wyz]|[A-Z]{6}/.test(signs) && !/[-=+_]{6}/.test(line);
    if (rows.length === 0) isLabelled = label !== undefined;
    if (!isRow && (isLabelled || (rows.length === 0 && /^[-=+_]{6}/.test(bare)))) continue;
    const isNext = isLabelled ? Number(label) > rows.length - 1 : rows.length < signs.length;
    if (!isRow || !isNext) break;
    rows.push([...(isLabelled ? signs : bare)].map((sign) => SIGNS[sign] ?? sign).join(""));
    end = at + 1;
  }
  return rows.length >= LEAST_ROWS ? { rows, end } : { rows: [], end: start };
}

function messagesIn(line: string): [Kind, string][] {
  const messages: [Kind, string][] = [];
  for (const sentence of line.split(/(?<=[.!:])(?=\s*[A-Z])/)) {
    const kind = kindOf(sentence);
    const last = messages.at(-1);
    if (!last || isNewMessage(last[0], kind, sentence)) messages.push([kind, sentence]);
    else messages[messages.length - 1] = [last[0] === "other" ? kind : last[0], last[1] + sentence];
  }
  return messages;
}

/** A sentence that means nothing new belongs to the one before it. */
function isNewMessage(before: Kind, kind: Kind, sentence: string): boolean {
  if (kind === before || kind === "other" || before === "other") return false;
  return before === "invalid" ? /\d/.test(sentence) : !(before === "win" && kind === "hit");
}

function kindOf(sentence: string): Kind {
  const words = sentence.toLowerCase().match(/[a-z]+/g) ?? [];
  const has = (group: string): boolean =>
    group.split(" ").some((key) => words.some((word) => isSpelling(word, key)));
  const kind =
    kinds.get(sentence) ?? MEANINGS.find(([, ...groups]) => groups.every(has))?.[0] ?? "other";
  if (kinds.size === MOST_KEPT) kinds.clear();
  kinds.set(sentence, kind);
  return kind;
}

/** A letter is wrong, missing or extra, two are swapped, or a space is missing. */
function isSpelling(word: string, key: string): boolean {
  if (word === key || key.length < 5) return word === key;
  if (key.length > 5 && word.includes(key)) return true;
  let same = 0;
  while (word[same] === key[same]) same++;
  const ours = key.slice(same);
  const theirs = word.slice(same);
  const swapped = `${ours[1]}${ours[0]}${ours.slice(2)}`;
  const rest = ours.slice(1);
  return [rest, swapped].includes(theirs) || [ours, rest].includes(theirs.slice(1));
}

export function numbersIn(part: Part | undefined): string {
  return part?.text.match(/\d+/g)?.join() ?? "";
}

/** The numbers of the players that it names, and no others. */
export function playersIn(part: Part | undefined): string {
  return [...(part?.text.matchAll(PLAYER) ?? [])].map(([, number]) => number).join();
}

export function partOf({ parts }: Reply, kind: Kind): Part | undefined {
  return parts.find((part) => part.kind === kind);
}

export function boardsOf({ parts }: Reply): Part[] {
  return parts.filter(({ rows }) => rows);
}

export function hasBoard(parts: readonly Part[], due: Part | undefined): boolean {
  return parts.some((part) => showsBoard(part, due));
}

/** The same marks in the same places, in whatever signs, and nothing in any further cells. */
export function showsBoard(given: Part | undefined, due: Part | undefined): boolean {
  const actual = given?.rows;
  const expected = due?.rows;
  if (!actual || !expected) return false;
  const signOf = new Map<string, string>();
  const isAlike = (mark: string, sign: string): boolean => {
    signOf.set(mark, signOf.get(mark) ?? sign);
    return signOf.get(mark) === sign && (sign === mark || !"-@XO".includes(sign));
  };
  const isRowAlike = (row: string, y: number): boolean =>
    row.length >= expected.length &&
    [...row].every((at, x) => isAlike(expected[y]?.[x] ?? "-", at));
  const areAlike = actual.length >= expected.length && actual.every(isRowAlike);
  return areAlike && new Set(signOf.values()).size === signOf.size;
}
