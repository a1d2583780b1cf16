// The one owner of the terminal's state: raw mode, the alternate screen, the mouse and the cursor.
import { changesBetween } from "./changes";
import { type Appearance, adapt, paint } from "./style";

const CSI = "\x1b[";
const ALTERNATE_SCREEN = `${CSI}?1049h`;
const NORMAL_SCREEN = `${CSI}?1049l`;
const MOUSE_ON = `${CSI}?1000h${CSI}?1006h`;
const MOUSE_OFF = `${CSI}?1006l${CSI}?1000l`;
const MARK_PASTES = `${CSI}?2004h`;
const UNMARK_PASTES = `${CSI}?2004l`;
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

/**
 * Where keys go: at the terminal's cursor, which is this far `back` from the last line's end, or at
 * `x` and `y` from the window's top left. Or at a "drawn" caret at that line's end, or nowhere. In
 * those two cases the cursor is hidden on the first row.
 * A terminal that shrinks keeps its cursor in sight, by pushing the lines above it into the
 * scroll-back. So only with the cursor on the first row does a page stay out of there.
 */
export type Caret =
  { readonly back: number } | { readonly x: number; readonly y: number } | "drawn" | "none";

export interface Screen {
  size(): Size;
  /** Fills the alternate screen. */
  drawFrame(lines: readonly string[], caret: Caret): void;
  /** The next frame is drawn whole, since something else may have written on this one. */
  forget(): void;
  /** Erases the alternate screen, then writes `filler` on it. */
  erase(filler: string): void;
  /** Adds lines to the normal screen, where they stay. */
  print(lines: readonly string[]): void;
  ring(): void;
  /** Turns off echo and line editing. In the background, this stops the job until `fg`. */
  take(): void;
  /** Leaves the terminal as it was found. */
  release(): void;
}

export function openScreen(appearance: Appearance): Screen {
  const { stdin, stdout } = process;
  /** The lines on the alternate screen. None while the normal one is showing. */
  let frame: string[] | undefined;
  const drawnCaret = appearance.colour ? paint("caret", " ") : "_";
  const mouse = (code: string): string => (appearance.mouse ? code : "");
  const write = (text: string): void => void stdout.write(adapt(appearance, text));
  // A pseudo-terminal that was never given a size reports 0 by 0.
  const size = (): Size => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 });

  function enter(): string {
    if (frame) return "";
    frame = [];
    // Where there is no alternate screen, the line feeds move the user's lines to the scroll-back.
    return ALTERNATE_SCREEN + "\n".repeat(size().rows) + MARK_PASTES + mouse(MOUSE_ON);
  }

  function leave(): string {
    if (!frame) return "";
    frame = undefined;
    // Erased first: tmux can move a resized alternate screen into the scroll-back on leaving it.
    return mouse(MOUSE_OFF) + UNMARK_PASTES + ERASE_SCREEN + NORMAL_SCREEN + SHOW_CURSOR;
  }

  return {
    size,
    drawFrame(lines, caret) {
      // One write that overwrites in place cannot flicker, and without wrapping it cannot scroll.
      const start = enter();
      const whole = caret === "drawn" ? lines.with(-1, lines.at(-1) + drawnCaret) : lines;
      const next = whole.map((line) => adapt(appearance, line));
      const body = changesBetween(frame ?? [], next, size().columns);
      frame = next;
      stdout.write(start + HIDE_CURSOR + NO_WRAP + body + ERASE_BELOW + placeCursor(caret) + WRAP);
    },
    forget() {
      frame &&= [];
    },
    erase(filler) {
      write(enter() + ERASE_SCREEN + filler);
      frame = [];
    },
    print: (lines) => write(leave() + lines.map((line) => `${line}\n`).join("")),
    ring: () => write("\x07"),
    take() {
      // Off first, as a shell may have changed the modes behind Node's back.
      stdin.setRawMode(false);
      stdin.setRawMode(true);
    },
    release() {
      write(leave());
      stdin.setRawMode(false);
    },
  };
}

/** From the last line's end. */
function placeCursor(caret: Caret): string {
  if (typeof caret === "string") return toRow(0);
  if ("x" in caret) return `${CSI}${caret.y + 1};${caret.x + 1}H${SHOW_CURSOR}`;
  return (caret.back > 0 ? `${CSI}${caret.back}D` : "") + SHOW_CURSOR;
}
