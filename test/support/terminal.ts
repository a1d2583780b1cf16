// The built program in a real pseudo-terminal, seen through a terminal emulator.
import { spawnSync } from "node:child_process";
import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { onTestFinished } from "vitest";
import { FLEET_1, FLEET_2 } from "./fleets";
import { createWatcher, envWith, PROGRAM } from "./program";

export const KEY = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  home: "\x1b[H",
  end: "\x1b[F",
  delete: "\x1b[3~",
  pageUp: "\x1b[5~",
  pageDown: "\x1b[6~",
  esc: "\x1b",
  backspace: "\x7f",
  altB: "\x1bb",
  altF: "\x1bf",
  altBackspace: "\x1b\x7f",
  ctrlC: "\x03",
  ctrlD: "\x04",
  ctrlU: "\x15",
  ctrlW: "\x17",
  ctrlZ: "\x1a",
};

/** A window title, which leaves the screen as it is. */
const ENDED = "\x1b]2;ended ";
/**
 * Runs a command, announces its exit code, and keeps its terminal open until killed. Node takes a
 * pseudo-terminal's hang-up for the end of its output, and drops what is still unread.
 */
const KEEP_OPEN = `"$@"; printf '${ENDED}%s\x07' $?; exec /bin/sleep 3600`;
// The game turns wrapping off for exactly as long as it draws.
const FRAME_START = "\x1b[?7l";
const FRAME_END = "\x1b[?7h";

const AFTER_FRAME = new RegExp(`(?<=${KEY.esc}\\[\\?7h)`);
/** A whole paste, a key such as an arrow, or one character. */
const ONE_KEY = new RegExp(`${KEY.esc}\\[200~.*?201~|${KEY.esc}\\[(?:[A-H]|\\d~)|.`, "gsu");

const GRID_ROW = /^ *[0-9A-O][ [(]+[-·@XO#~*+!][ \])([].*/gm;

const CELLS = /[0-9A-O](?:[ [\]()]{1,7}[-·@XO#~*+!](?! [a-zP]))+[\])]?/g;

/** The rows of the boards, without their spaces: "0@-[-]--". */
export const rowsIn = (screen) =>
  (screen.match(GRID_ROW) ?? []).map((row) => row.match(CELLS).join("").replaceAll(" ", ""));

export const keysIn = (keys) => keys.match(ONE_KEY) ?? [];
export const pasted = (text) => `\x1b[200~${text}\x1b[201~`;
export const typed = (...answers) => `${answers.flat().join("\r")}\r`;

const clickAt = ({ x, y }, button = 0) =>
  `\x1b[<${button};${x + 1};${y + 1}M\x1b[<${button};${x + 1};${y + 1}m`;

/** Passes output on a frame at a time, and only when it is whole: a read can end anywhere in one. */
function inWholeFrames(show) {
  let received = "";
  let shown = 0;
  return (data) => {
    received += data;
    const start = received.lastIndexOf(FRAME_START);
    const end = start > received.lastIndexOf(FRAME_END) ? start : received.length;
    if (end <= shown) return;
    for (const part of received.slice(shown, end).split(AFTER_FRAME)) show(part);
    shown = end;
  };
}

/** A shell's jobs have process groups of their own. The newest process is first. */
function sessionOf(leader) {
  const { stdout } = spawnSync("ps", ["-o", "pid=", "-s", `${leader}`], { encoding: "utf8" });
  return (stdout.match(/\d+/g) ?? []).map(Number).reverse();
}

function openTerminal(file, args, { cols = 80, rows = 24, env = {}, filter = String } = {}) {
  const emulator = new xterm.Terminal({ cols, rows, scrollback: 5000, allowProposedApi: true });
  const settings = envWith({ TERM: "xterm", ...env });
  const child = pty.spawn(file, args, { cols, rows, env: settings });
  const watcher = createWatcher(() => terminal.screen());
  const textOf = (buffer, from) =>
    Array.from({ length: buffer.length - from }, (_, row) =>
      buffer
        .getLine(from + row)
        .translateToString(false, 0, emulator.cols)
        .trimEnd(),
    )
      .join("\n")
      .trimEnd();

  const terminal = {
    raw: "",
    /** Every screen that the game has drawn. */
    frames: [],
    pid: child.pid,
    /** Gives another terminal the same saved games. */
    sameState: { env: { XDG_STATE_HOME: settings.XDG_STATE_HOME } },
    /** As closing the window does. */
    hangUp: () => child.destroy(),
    type: (keys) => child.write(keys),
    /** One key at a time, as a person types. The game draws no frame for a key that has another behind it. */
    async press(keys) {
      for (const key of keysIn(keys)) await terminal.drawsAfter(() => child.write(key));
    },
    drawsAfter(action) {
      const before = terminal.frames.length;
      action();
      return watcher.until(() => terminal.frames.length > before);
    },
    /** Clicks on this text, once it is there, and waits for the next frame. */
    async clickOn(text) {
      await terminal.sees(text);
      const place = terminal.find(text);
      // A test is quicker than a person. A click in the title bar first makes this no double click.
      await terminal.drawsAfter(() => terminal.click({ x: 0, y: 0 }));
      await terminal.drawsAfter(() => terminal.click(place));
    },
    /** Both clicks come in one write, so they are a double click however busy the machine is. */
    doubleClick: (first, second = first) => child.write(clickAt(first) + clickAt(second)),
    /** Writes on the screen behind the program's back. */
    scribble: (text) => new Promise((resolve) => emulator.write(text, resolve)),
    screen: () => textOf(emulator.buffer.active, emulator.buffer.active.baseY),
    /** All that anyone could find: both screens and the scroll-back. */
    everything: () => [textOf(emulator.buffer.normal, 0), terminal.screen()].join("\n"),
    isAlternate: () => emulator.buffer.active.type === "alternate",
    isCursorShown: () =>
      terminal.raw.lastIndexOf("\x1b[?25h") >= terminal.raw.lastIndexOf("\x1b[?25l"),
    lastLine: () => terminal.screen().split("\n").at(-1).trim(),
    rows: () => rowsIn(terminal.screen()),
    /** Where the first board has the cell with these labels. */
    placeOf(row, column) {
      const lines = terminal.screen().split("\n");
      const header = lines.find((line) => /^ +\d +\d +\d +\d /.test(line));
      const y = lines.findIndex((line) => line.match(GRID_ROW)?.[0].trim().startsWith(row));
      return { x: header.indexOf(column), y };
    },
    click: (place, button) => child.write(clickAt(place, button)),
    cursorX: () => emulator.buffer.active.cursorX,
    cursorY: () => emulator.buffer.active.cursorY,
    isMouseOn: () => emulator.modes.mouseTrackingMode !== "none",
    until: watcher.until,
    sees: (text) => watcher.until(() => terminal.screen().includes(text)),
    /** Waits for a prompt that holds exactly this answer. */
    asks: (prompt, answer = "") =>
      watcher.until(() => terminal.lastLine() === `${prompt} > ${answer}`.trimEnd()),
    cellAt: ({ x, y }) =>
      emulator.buffer.active.getLine(emulator.buffer.active.baseY + y).getCell(x),
    /** Where this text begins. */
    find(text) {
      const lines = terminal.screen().split("\n");
      const y = lines.findIndex((line) => line.includes(text));
      return { x: lines[y]?.indexOf(text), y };
    },
    /** The first cell of this text. */
    cellOf: (text) => terminal.cellAt(terminal.find(text)),
    /** Resolves once the program has drawn for the new size. */
    resize(newCols, newRows) {
      const before = terminal.raw.length;
      emulator.resize(newCols, newRows);
      child.resize(newCols, newRows);
      return watcher.until(() => terminal.raw.length > before && terminal.raw.endsWith(FRAME_END));
    },
    /** The exit code, once all the output is on the screen. */
    exit: new Promise((resolve) =>
      emulator.onTitleChange((title) => {
        // After the write that holds the title is over.
        emulator.write("", () => {
          terminal.raw = terminal.raw.slice(0, terminal.raw.lastIndexOf(ENDED));
          watcher.ended();
          resolve(Number(title.replace("ended ", "")));
        });
      }),
    ),
  };
  child.onData(
    inWholeFrames((data) =>
      emulator.write(filter(data), () => {
        terminal.raw += data;
        if (data.endsWith(FRAME_END)) terminal.frames.push(terminal.screen());
        watcher.changed();
      }),
    ),
  );
  child.onExit(watcher.ended);
  // All that runs in this terminal. A game that only heard a hang-up would save itself once more,
  // into a folder that is being removed.
  onTestFinished(() => {
    for (const pid of file === "bash" ? sessionOf(child.pid) : [-child.pid]) {
      try {
        process.kill(pid, "SIGKILL");
      } catch {
        // It has ended already.
      }
    }
  });
  return terminal;
}

export function play(args = [], options = {}) {
  return openTerminal(
    "/bin/sh",
    ["-c", KEEP_OPEN, "sh", process.execPath, PROGRAM, ...args],
    options,
  );
}

export const ship = (number) => `Enter ship ${number} location:`;
export const shot = (player) => `Player ${player}, enter hit row/column:`;
/** For the one player at a keyboard. */
export const YOUR_SHOT = "Enter hit row/column:";
export const HAND_OVER = "Press Enter to hide your board";
export const curtain = (owner = "Player 1") => `Press Space to show ${owner}'s fleet`;
export const AGAIN = "Play again? (y/n)  [ Yes ]  [ No ]";
export const PLACE_BOTH = typed(FLEET_1, "", FLEET_2, "");

/** A two-player game at its first prompt. */
export async function begin(args = [], options = {}) {
  const game = play(args, options);
  await game.sees("Enter ship 1");
  return game;
}

/** An interactive shell with job control, a line of earlier history, and the game as `game`. */
export async function openShell(options = {}) {
  const env = { PS1: "$ ", HISTFILE: "/dev/null", NODE: process.execPath, PROGRAM, ...options.env };
  const shell = openTerminal("bash", ["--norc", "--noprofile", "--noediting", "-i"], {
    ...options,
    env,
  });
  await shell.sees("$");
  // The inner shell prints its process id, which the game then takes over.
  const game = `game() { sh -c 'echo "pid $$"; exec "$NODE" $PRELOAD "$PROGRAM"'; }`;
  shell.type(`${game}; echo earlier $((6 * 7)); seq 101 140\r`);
  await shell.sees("140\n$");
  return shell;
}
