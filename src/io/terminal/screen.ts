// The one owner of the terminal's state: raw mode, the alternate screen and the cursor.

const CSI = "\x1b[";
const ALTERNATE_SCREEN = `${CSI}?1049h`;
const NORMAL_SCREEN = `${CSI}?1049l`;
const HIDE_CURSOR = `${CSI}?25l`;
const SHOW_CURSOR = `${CSI}?25h`;
const NO_WRAP = `${CSI}?7l`;
const WRAP = `${CSI}?7h`;
const ERASE_RIGHT = `${CSI}K`;
const ERASE_BELOW = `${CSI}J`;
const toRow = (row: number): string => `${CSI}${row + 1};1H`;
// In two parts, since some terminals save a screen to the scroll-back when it is erased whole.
const ERASE_SCREEN = `${toRow(0)}${ERASE_RIGHT}${toRow(1)}${ERASE_BELOW}${toRow(0)}`;

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Screen {
  size(): Size;
  /** Fills the alternate screen, and leaves the cursor after the last line. */
  drawFrame(lines: readonly string[], showCursor: boolean): void;
  /** Replaces the cursor's line on the normal screen. */
  drawLine(line: string): void;
  /** Erases the alternate screen, then writes `filler` on it. */
  erase(filler: string): void;
  /** Adds lines to the normal screen, where they stay. */
  print(lines: readonly string[]): void;
  /** Turns off echo and line editing. */
  take(): void;
  /** Leaves the terminal as it was found. */
  release(): void;
}

export function openScreen(stdin: NodeJS.ReadStream, stdout: NodeJS.WriteStream): Screen {
  let showing: "nothing" | "frame" | "line" = "nothing";

  /** The codes that end what is showing and begin `next`. */
  function switchTo(next: typeof showing): string {
    const previous = showing;
    showing = next;
    if (previous === next) return "";
    // Erased first: tmux can move a resized alternate screen into the scroll-back on leaving it.
    const endings = { nothing: "", frame: ERASE_SCREEN + NORMAL_SCREEN + SHOW_CURSOR, line: "\n" };
    return endings[previous] + (next === "frame" ? ALTERNATE_SCREEN : "");
  }

  return {
    // A pseudo-terminal that was never given a size reports 0 by 0.
    size: () => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 }),
    drawFrame(lines, showCursor) {
      // One write that overwrites in place cannot flicker, and without wrapping it cannot scroll.
      const body = lines.map((line, row) => toRow(row) + line + ERASE_RIGHT).join("");
      const cursor = showCursor ? SHOW_CURSOR : "";
      stdout.write(switchTo("frame") + HIDE_CURSOR + NO_WRAP + body + ERASE_BELOW + WRAP + cursor);
    },
    drawLine: (line) => stdout.write(`${switchTo("line")}\r${NO_WRAP}${line}${ERASE_RIGHT}${WRAP}`),
    erase: (filler) => stdout.write(switchTo("frame") + ERASE_SCREEN + filler),
    print: (lines) => stdout.write(switchTo("nothing") + lines.map((line) => `${line}\n`).join("")),
    take: () => stdin.setRawMode(true),
    release() {
      stdout.write(switchTo("nothing"));
      stdin.setRawMode(false);
    },
  };
}
