// `npm run picture`: plays a seeded game in a pseudo-terminal and saves its screen for the README.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { program, root } from "./project.mjs";

const ARGS = ["--classic", "--computer", "hard", "--seed", "11"];
const ANSWERS = "random E5 C3 G7 C7 G3 B5 H5 E2 E8 I9 A1 J2 D4 F6".split(" ");
const [UP, RIGHT] = ["\x1b[A", "\x1b[C"];
const KEYS = `${ANSWERS.join("\r")}\r${UP}${RIGHT}${RIGHT}${RIGHT}`;
const LAST_LINE = "> E9";

const SIZE = { cols: 80, rows: 24 };
const [WIDTH, HEIGHT, MARGIN] = [9, 19, 14];
const [BACKGROUND, FOREGROUND] = ["#14181f", "#d8dee9"];
const PALETTE = ["#14181f", "#ff6b6b", "#7bd88f", "#ffd866", "#5c8ad6", "#d98cf0", "#6fd6e0"];

function drawCell(cell, column, row) {
  const [x, y] = [MARGIN + column * WIDTH, MARGIN + row * HEIGHT];
  const colour = PALETTE[cell.getFgColor()] ?? FOREGROUND;
  const box = cell.isInverse()
    ? `<rect x="${x}" y="${y}" width="${WIDTH + 0.5}" height="${HEIGHT}" fill="${colour}"/>`
    : "";
  if (cell.getChars().trim() === "") return box;
  const text = cell.getChars().replace(/[<>&]/, (char) => `&#${char.charCodeAt(0)};`);
  const fill = cell.isInverse() ? BACKGROUND : colour;
  const style = cell.isBold() ? ' font-weight="bold"' : cell.isDim() ? ' opacity=".6"' : "";
  return `${box}<text x="${x}" y="${y + 14}" fill="${fill}"${style}>${text}</text>`;
}

function drawScreen(buffer) {
  const rows = Array.from({ length: buffer.cursorY + 1 }, (_, row) =>
    Array.from({ length: SIZE.cols }, (_, column) =>
      drawCell(buffer.getLine(row).getCell(column), column, row),
    ).join(""),
  );
  const [width, height] = [SIZE.cols * WIDTH + 2 * MARGIN, rows.length * HEIGHT + 2 * MARGIN];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="15">
<title>battleship ${ARGS.join(" ")}</title>
<rect width="${width}" height="${height}" rx="8" fill="${BACKGROUND}"/>
${rows.filter(Boolean).join("\n")}
</svg>
`;
}

const emulator = new xterm.Terminal({ ...SIZE, allowProposedApi: true });
const game = pty.spawn(process.execPath, [program, ...ARGS], { ...SIZE, env: { TERM: "xterm" } });
let step = "starting";
game.onData((data) =>
  emulator.write(data, () => {
    const buffer = emulator.buffer.active;
    const line = buffer.getLine(buffer.cursorY).translateToString().trimEnd();
    if (step === "starting" && line.startsWith("Enter ship 1")) {
      step = "playing";
      game.write(KEYS);
    } else if (step === "playing" && line.endsWith(LAST_LINE)) {
      step = "saved";
      writeFileSync(join(root, "docs", "screen.svg"), drawScreen(buffer));
      game.kill();
    }
  }),
);
game.onExit(() => process.exit(step === "saved" ? 0 : 1));
