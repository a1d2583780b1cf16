// `npm run picture`: plays a seeded game in a pseudo-terminal and saves its screen for the README.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { program, root } from "./project.mjs";

const ARGS = ["--classic", "--computer", "hard", "--seed", "11"];
const ANSWERS = "random E5 C3 G7 C7 G3 B5 H5 E2 E8 I9 A1 J2 D4 F6".split(" ");
const [UP, RIGHT] = ["\x1b[A", "\x1b[C"];
const KEYS = `${ANSWERS.join("\r")}\r${UP}${RIGHT}${RIGHT}${RIGHT}`;
const LAST_LINE = "> E9";

const SIZE = { cols: 128, rows: 34 };
const [WIDTH, HEIGHT, MARGIN] = [9, 19, 14];
const [BACKGROUND, FOREGROUND] = ["#14181f", "#d8dee9"];

/** The game uses only the palette's colour cube and its greys. */
function colourOf(index) {
  const cube = [36, 6, 1].map((step) => Math.floor((index - 16) / step) % 6);
  const parts = cube.map((level) => (index > 231 ? 10 * index - 2312 : level && 55 + 40 * level));
  return `#${Buffer.from(parts).toString("hex")}`;
}

/** A rectangle for each run of one background, and then the characters. */
function drawRow(line, row) {
  const cells = Array.from({ length: SIZE.cols }, (_, column) => line.getCell(column));
  const [xOf, y] = [(column) => MARGIN + column * WIDTH, MARGIN + row * HEIGHT];
  const tiles = cells.map((cell, column) => {
    const colour = cell.getBgColor();
    if (colour < 0 || cells[column - 1]?.getBgColor() === colour) return "";
    const run = cells.slice(column).findIndex((other) => other.getBgColor() !== colour);
    return `<rect x="${xOf(column)}" y="${y}" width="${run * WIDTH}" height="${HEIGHT}" fill="${colourOf(colour)}"/>`;
  });
  const texts = cells.map((cell, column) => {
    if (cell.getChars().trim() === "") return "";
    const text = cell.getChars().replace(/[<>&]/, (char) => `&#${char.charCodeAt(0)};`);
    const fill = cell.getFgColor() < 0 ? "" : ` fill="${colourOf(cell.getFgColor())}"`;
    const weight = cell.isBold() ? ' font-weight="bold"' : "";
    return `<text x="${xOf(column)}" y="${y + 14}"${fill}${weight}>${text}</text>`;
  });
  return [...tiles, ...texts].join("");
}

function drawScreen(buffer) {
  const rows = Array.from({ length: SIZE.rows }, (_, row) => drawRow(buffer.getLine(row), row));
  const [width, height] = [SIZE.cols * WIDTH + 2 * MARGIN, rows.length * HEIGHT + 2 * MARGIN];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="15" fill="${FOREGROUND}" shape-rendering="crispEdges">
<title>battleship ${ARGS.join(" ")}</title>
<rect width="${width}" height="${height}" rx="8" fill="${BACKGROUND}"/>
${rows.filter(Boolean).join("\n")}
</svg>
`;
}

const emulator = new xterm.Terminal({ ...SIZE, allowProposedApi: true });
const state = mkdtempSync(join(tmpdir(), "battleship-picture-"));
const env = { TERM: "xterm-256color", LANG: "C.UTF-8", XDG_STATE_HOME: state };
const game = pty.spawn(process.execPath, [program, ...ARGS], { ...SIZE, env });
let step = "starting";
game.onData((data) =>
  emulator.write(data, () => {
    const buffer = emulator.buffer.active;
    const line = buffer.getLine(buffer.cursorY).translateToString().trimEnd();
    if (step === "starting" && line.includes("Enter ship 1")) {
      step = "playing";
      game.write(KEYS);
    } else if (step === "playing" && line.endsWith(LAST_LINE)) {
      step = "saved";
      writeFileSync(join(root, "docs", "screen.svg"), drawScreen(buffer));
      game.kill();
    }
  }),
);
game.onExit(() => {
  rmSync(state, { recursive: true });
  process.exit(step === "saved" ? 0 : 1);
});
