// Boards in a program's output: finding them, and whether one shows what it should.

/** A board's signs, row by row. */
export type Rows = readonly string[];

const LEAST_ROWS = 3;
const LEAST_COLUMNS = 4;
const MOST_COLUMNS = 15;
const HOMEWORK_SIGNS = "-@XO";
/** Other ways to write those signs. U+FFFD is a dash that was not saved as UTF-8. */
const SIGNS: Record<string, string> = { x: "X", o: "O", 0: "O", "–": "-", "—": "-", "\ufffd": "-" };

/** `  0 1 2 3 4 ` or `|1|2|3|4|5|`, at the end of a line that may have begun with something else. */
const HEADER = /(?:^|(?<=\S))[ |\t]*(?:0[ |\t]*)?1[ |\t]*2[ |\t]*3[ |\t]*4[\d |\t]*\n?$/;
/** What may stand between a row's signs, as in `0: [-, @, -]` or `0 |-|@|-|`. */
const SPACING = /[\s|:,[\]]/g;
/** `2-@-X-`, without its spacing. A first `0` is a label only if five signs follow it. */
const ROW = /^(?<label>[1-9]\d?|0(?=.{5}))?(?<signs>[^1-9]*)$/;
/** A small letter other than x and o, or six capitals in a row. */
const WORDS = /[a-np-wyz]|[A-Z]{6}/;
/** `------` or `+-+-+-`, drawn between rows. */
const RULE_LINE = /[-=+_]{6}/;

/** The column numbers at the end of this line, or nothing. */
export function headerOf(line: string): string {
  return HEADER.exec(line)?.[0] ?? "";
}

/** The board whose rows begin at line `start`, and the line after it. */
export function boardAt(
  lines: readonly string[],
  start: number,
): { rows: Rows; end: number } | undefined {
  // A rule may stand above the first row.
  const first = RULE_LINE.test(lines[start] ?? "") ? start + 1 : start;
  const isLabelled = readRow(lines[first])?.label !== undefined;
  const rows: string[] = [];
  let end = first;
  for (;;) {
    // Between rows that have labels, there may be a blank line or a rule.
    const at = isLabelled && !readRow(lines[end]) ? end + 1 : end;
    const row = readRow(lines[at]);
    if (!row) break;
    const isNext = isLabelled ? Number(row.label) >= rows.length : rows.length < row.signs.length;
    if (!isNext) break;
    const signs = isLabelled ? row.signs : (row.label ?? "") + row.signs;
    rows.push([...signs].map((sign) => SIGNS[sign] ?? sign).join(""));
    end = at + 1;
  }
  return rows.length >= LEAST_ROWS ? { rows, end } : undefined;
}

function readRow(line = ""): { label?: string; signs: string } | undefined {
  const { label, signs = "" } = ROW.exec(line.replace(SPACING, ""))?.groups ?? {};
  const isAsWide = signs.length >= LEAST_COLUMNS && signs.length <= MOST_COLUMNS;
  return isAsWide && !WORDS.test(signs) && !RULE_LINE.test(line) ? { label, signs } : undefined;
}

/** The same marks in the same places, in whatever signs, and nothing in any further cells. */
export function isSameBoard(given: Rows | undefined, due: Rows | undefined): boolean {
  if (!given || !due) return false;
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
