// Boards in a program's output: finding them, and whether one shows what it should.
import { SIZE } from "../common/games";

/** A board's signs, row by row. */
export type Rows = readonly string[];

/** A board, and the index of the line after it. */
interface Found {
  readonly rows: Rows;
  readonly end: number;
}

const LEAST_ROWS = 3;
const LEAST_COLUMNS = 4;
/** A frame counts too, and may have several signs for each cell. */
const MOST_COLUMNS = 32;
/** Without labels, wider lines are likelier to be a banner. */
const MOST_UNLABELLED_COLUMNS = 15;
const HOMEWORK_SIGNS = "-@XO";
/** Other ways to write those signs. U+FFFD is a dash that was not saved as UTF-8. */
const SIGNS: Record<string, string> = { x: "X", o: "O", 0: "O", "–": "-", "—": "-", "\ufffd": "-" };

/** `  0 1 2 3 4 ` or `|1|2|3|4|5|`, at the end of a line that may have begun with something else. */
const HEADER = /(?:^|(?<=\S))[ |\t]*(?:0[ |\t]*)?1[ |\t]*2[ |\t]*3[ |\t]*4[\d |\t]*\n?$/;
/** What may stand between a row's signs, as in `0: [-, @, -]` or `0 |-|@|-|`. */
const SPACING = /[\s|:,[\]]/g;
/** The side of a frame, as in `║0-@---║`. A minus sign belongs to its number. */
const BEFORE_LABEL = /^[^-\p{L}\p{N}]{1,2}(?=\d)/u;
/** The number of a board's first row, without its spacing. A `0` may also be the sign for a miss. */
const FIRST_LABEL = /^(?:1|0(?=.{5}))/;
/** A digit other than 0, a small letter other than x and o, or six capitals in a row. */
const NO_SIGNS = /[1-9a-np-wyz]|[A-Z]{6}/;
/** `------` or `+-+-+-`, drawn between rows. */
const RULE_LINE = /[-=+_]{6}/;

/** The column numbers at the end of this line, or nothing. */
export function headerOf(line: string): string {
  return HEADER.exec(line)?.[0] ?? "";
}

/** The board whose rows begin at line `start`. */
export function boardAt(lines: readonly string[], start: number): Found | undefined {
  // A rule may stand above the first row.
  const first = RULE_LINE.test(lines[start] ?? "") ? start + 1 : start;
  const firstLabel = FIRST_LABEL.exec(fromLabelOn(lines[first]))?.[0];
  const labelled =
    firstLabel === undefined ? undefined : labelledAt(lines, first, Number(firstLabel));
  return ifBoard(labelled) ?? ifBoard(unlabelledAt(lines, first));
}

function ifBoard(found: Found | undefined): Found | undefined {
  return found && found.rows.length >= LEAST_ROWS ? found : undefined;
}

function labelledAt(lines: readonly string[], first: number, firstLabel: number): Found {
  const rows: string[] = [];
  let end = first;
  for (;;) {
    const signsAt = (at: number): string | undefined =>
      signsIn(lines[at], `${firstLabel + rows.length}`, rows[0]?.length);
    // Between rows that have labels, there may be another line, such as a blank one or a rule.
    const at = rows.length === 0 || signsAt(end) ? end : end + 1;
    const signs = signsAt(at);
    if (!signs) return { rows, end };
    rows.push(signs);
    end = at + 1;
  }
}

/** Nothing tells where it ends, so it is taken to be square. */
function unlabelledAt(lines: readonly string[], first: number): Found {
  const rows: string[] = [];
  let end = first;
  for (;;) {
    const at = rows.length > 0 && RULE_LINE.test(lines[end] ?? "") ? end + 1 : end;
    const signs = signsIn(lines[at], "", rows[0]?.length);
    const isRow = signs && signs.length <= MOST_UNLABELLED_COLUMNS && rows.length < signs.length;
    if (!isRow) return { rows, end };
    rows.push(signs);
    end = at + 1;
  }
}

/** None unless the line is a row with this label, and of this width if one is given. */
function signsIn(line = "", label: string, width?: number): string | undefined {
  const bare = label ? fromLabelOn(line) : withoutSpacing(line);
  const signs = bare.slice(label.length);
  const isAsWide = signs.length >= LEAST_COLUMNS && signs.length <= MOST_COLUMNS;
  if (!bare.startsWith(label) || !isAsWide || signs.length !== (width ?? signs.length))
    return undefined;
  const isRow = !NO_SIGNS.test(signs) && !RULE_LINE.test(line) && !isWord(line);
  return isRow ? [...signs].map((sign) => SIGNS[sign] ?? sign).join("") : undefined;
}

/**
 * A word is no row, as in "5 HITS!". A row never has three different letters together besides X and
 * O.
 */
function isWord(line: string): boolean {
  const runs = line.match(/[A-Z]+/g) ?? [];
  return runs.some((run) => new Set(run.replace(/[XO]/g, "")).size >= 3);
}

function fromLabelOn(line: string | undefined): string {
  return withoutSpacing(line).replace(BEFORE_LABEL, "");
}

function withoutSpacing(line = ""): string {
  return line.replace(SPACING, "");
}

/**
 * Whether two boards have the same marks in the same cells, even if their signs differ. Any extra
 * cells must be empty.
 */
export function isSameBoard(given: Rows | undefined, due: Rows | undefined): boolean {
  if (!given || !due) return false;
  if (given.length === due.length && given.every((row, y) => row === due[y])) return true;
  if (given.length < due.length || given.some((row) => row.length < due.length)) return false;
  const signOf = new Map<string, string>();
  for (const [y, row] of given.entries()) {
    for (const [x, sign] of [...row].entries()) {
      const mark = due[y]?.[x] ?? "-";
      const isAnotherMark = sign !== mark && HOMEWORK_SIGNS.includes(sign);
      if (isAnotherMark || (signOf.get(mark) ?? sign) !== sign) return false;
      signOf.set(mark, sign);
    }
  }
  // No sign may stand for two marks.
  return new Set(signOf.values()).size === signOf.size;
}

export function isFiveByFive(rows: Rows): boolean {
  return rows.length === SIZE && rows.every((row) => row.length === SIZE);
}

export function hasHomeworkSigns(rows: Rows): boolean {
  return [...rows.join("")].every((sign) => HOMEWORK_SIGNS.includes(sign));
}

/** Whether this text has enough of the homework's signs for a board, and not only a line of dashes. */
export function mayHoldBoard(text: string): boolean {
  const signs = [...text].filter((sign) => HOMEWORK_SIGNS.includes(sign));
  return signs.length >= SIZE * SIZE && new Set(signs).size > 1;
}

/** With rows for columns. */
export function flipped(rows: Rows): Rows {
  return rows.map((_, x) => rows.map((row) => row[x]).join(""));
}

/** The cells that have been fired at, each as its row and column. */
export function shotsOn(rows: Rows | undefined): string[] {
  return (rows ?? []).flatMap((row, y) =>
    [...row].flatMap((sign, x) => (sign === "X" || sign === "O" ? `${y} ${x}` : [])),
  );
}
