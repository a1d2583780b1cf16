// The built program in a real pseudo-terminal, seen through a terminal emulator.
import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { onTestFinished } from "vitest";
import { createWatcher, ENV, PROGRAM, pathOf } from "./program";

export const KEY = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  esc: "\x1b",
  backspace: "\x7f",
  ctrlC: "\x03",
  ctrlD: "\x04",
  ctrlU: "\x15",
  ctrlZ: "\x1a",
};

const KEEP_OPEN = pathOf("test/support/keep-open.cjs");
const ENDED = "\x1b]2;ended ";
// The game turns wrapping off for exactly as long as it draws.
const [FRAME_START, FRAME_END] = ["\x1b[?7l", "\x1b[?7h"];

export const typed = (...answers) => `${answers.flat().join("\r")}\r`;

/** Passes output on, but holds a frame back until it is whole: a read can end anywhere in one. */
function inWholeFrames(show) {
  let received = "";
  let shown = 0;
  return (data) => {
    received += data;
    const start = received.lastIndexOf(FRAME_START);
    const end = start > received.lastIndexOf(FRAME_END) ? start : received.length;
    if (end <= shown) return;
    show(received.slice(shown, end));
    shown = end;
  };
}

function openTerminal(file, args, { cols = 80, rows = 24, env = {} } = {}) {
  const emulator = new xterm.Terminal({ cols, rows, scrollback: 5000, allowProposedApi: true });
  const child = pty.spawn(file, args, { cols, rows, env: { ...ENV, TERM: "xterm", ...env } });
  const watcher = createWatcher(() => terminal.screen());
  const textOf = (buffer, from) =>
    Array.from({ length: buffer.length - from }, (_, row) =>
      buffer
        .getLine(from + row)
        .translateToString()
        .trimEnd(),
    )
      .join("\n")
      .trimEnd();

  const terminal = {
    raw: "",
    type: (keys) => child.write(keys),
    screen: () => textOf(emulator.buffer.active, emulator.buffer.active.baseY),
    /** All that anyone could find: both screens and the scroll-back. */
    everything: () => [textOf(emulator.buffer.normal, 0), terminal.screen()].join("\n"),
    isAlternate: () => emulator.buffer.active.type === "alternate",
    isCursorShown: () =>
      terminal.raw.lastIndexOf("\x1b[?25h") >= terminal.raw.lastIndexOf("\x1b[?25l"),
    lastLine: () => terminal.screen().split("\n").at(-1),
    until: watcher.until,
    sees: (text) => watcher.until(() => terminal.screen().includes(text)),
    /** Waits for a prompt that holds exactly this answer. */
    asks: (prompt, answer = "") =>
      watcher.until(() => terminal.lastLine() === `${prompt} > ${answer}`.trimEnd()),
    colourOf(symbol) {
      const rows = terminal.screen().split("\n");
      const row = rows.findIndex((line) => /^\w[ ([]\W/.test(line) && line.includes(symbol));
      const line = emulator.buffer.active.getLine(emulator.buffer.active.baseY + row);
      return line.getCell(rows[row].indexOf(symbol)).getFgColor();
    },
    /** Resolves once the program has drawn for the new size. */
    resize(newCols, newRows) {
      const before = terminal.raw.length;
      emulator.resize(newCols, newRows);
      child.resize(newCols, newRows);
      return watcher.until(
        () => terminal.raw.length > before && terminal.raw.endsWith("\x1b[?25h"),
      );
    },
    /** The exit code, or the name of a fatal signal, once all the output is on the screen. */
    exit: new Promise((resolve) =>
      emulator.onTitleChange((title) => {
        const ending = title.replace("ended ", "");
        // After the write that holds the title is over.
        emulator.write("", () => {
          terminal.raw = terminal.raw.slice(0, terminal.raw.lastIndexOf(ENDED));
          watcher.ended();
          resolve(ending.startsWith("SIG") ? ending : Number(ending));
        });
      }),
    ),
  };
  child.onData(
    inWholeFrames((data) =>
      emulator.write(data, () => {
        terminal.raw += data;
        watcher.changed();
      }),
    ),
  );
  child.onExit(watcher.ended);
  onTestFinished(() => child.kill("SIGKILL"));
  return terminal;
}

export function play(args = [], options = {}) {
  return openTerminal(process.execPath, [KEEP_OPEN, process.execPath, PROGRAM, ...args], options);
}

/** An interactive shell with job control, a line of earlier history, and the game as `game`. */
export async function openShell() {
  const env = { PS1: "$ ", HISTFILE: "/dev/null", NODE: process.execPath, PROGRAM };
  const shell = openTerminal("bash", ["--norc", "--noprofile", "--noediting", "-i"], { env });
  await shell.sees("$");
  // The inner shell prints its process id, which the game then takes over.
  const game = `game() { sh -c 'echo "pid $$"; exec "$NODE" "$PROGRAM"'; }`;
  shell.type(`${game}; echo earlier $((6 * 7)); seq 101 140\r`);
  await shell.sees("140\n$");
  return shell;
}
