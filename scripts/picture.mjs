// `npm run picture`: plays seeded games in a pseudo-terminal and saves their screens for the README.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { program, root } from "./project.mjs";

/** Each game's last answer is aimed, but not fired. */
const PICTURES = {
  screen: {
    size: { cols: 80, rows: 24 },
    args: "--names Ann,Bo",
    answers: "00,11,22,34,41,,01,13,24,33,40,,01,22,20,00,33,14,44,43,13",
  },
  classic: {
    size: { cols: 110, rows: 33 },
    args: "--classic --computer hard --seed 11",
    answers: "random,E5,C3,G7,C7,G3,B5,B4,B3,B6,B7,B8,H5,E2,E8,I9,A1,J2,D4,H9,G9",
  },
};
const WIDTH = 9;
const HEIGHT = 18;
const MARGIN = 12;
const BACKGROUND = "#0c0f14";
const FOREGROUND = "#d8dee9";
/** A font would leave seams between these. Each is rectangles: left, top, width and height. */
// biome-ignore format: a table is read by its rows
const BLOCKS = {
  "▀": [[0, 0, 1, 0.5]], "▄": [[0, 0.5, 1, 0.5]], "▖": [[0, 0.5, 0.5, 0.5]],
  "▙": [[0, 0, 0.5, 1], [0, 0.5, 1, 0.5]],
};

/** The game uses only the palette's colour cube and its greys. */
function colourOf(index) {
  const cube = [36, 6, 1].map((step) => Math.floor((index - 16) / step) % 6);
  const parts = cube.map((level) => (index > 231 ? 10 * index - 2312 : level && 55 + 40 * level));
  return `#${Buffer.from(parts).toString("hex")}`;
}

/** A rectangle for each run of one background, and then the characters. */
function drawRow(cells, row) {
  const xOf = (column) => MARGIN + column * WIDTH;
  const y = MARGIN + row * HEIGHT;
  const rectangle = (column, [left, top, width, height], colour) =>
    `<rect x="${xOf(column + left)}" y="${y + top * HEIGHT}" width="${width * WIDTH}" height="${height * HEIGHT}" fill="${colourOf(colour)}"/>`;
  const tiles = cells.map((cell, column) => {
    const colour = cell.getBgColor();
    if (colour < 0 || cells[column - 1]?.getBgColor() === colour) return "";
    const run = cells.slice(column).findIndex((other) => other.getBgColor() !== colour);
    return rectangle(column, [0, 0, run < 0 ? cells.length - column : run, 1], colour);
  });
  const texts = cells.map((cell, column) => {
    const chars = cell.getChars().trim();
    const colour = cell.getFgColor();
    if (chars in BLOCKS) return BLOCKS[chars].map((box) => rectangle(column, box, colour)).join("");
    const text = chars.replace(/[<>&]/, (char) => `&#${char.charCodeAt(0)};`);
    const fill = colour < 0 ? "" : ` fill="${colourOf(colour)}"`;
    const weight = cell.isBold() ? ' font-weight="bold"' : "";
    return text && `<text x="${xOf(column)}" y="${y + 14}"${fill}${weight}>${text}</text>`;
  });
  return [...tiles, ...texts].join("");
}

function drawScreen(buffer, { size, args }) {
  const cellsOf = (row) =>
    Array.from({ length: size.cols }, (_, x) => buffer.getLine(row).getCell(x));
  const rows = Array.from({ length: size.rows }, (_, row) => drawRow(cellsOf(row), row));
  const width = size.cols * WIDTH + 2 * MARGIN;
  const height = rows.length * HEIGHT + 2 * MARGIN;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="15" fill="${FOREGROUND}" shape-rendering="crispEdges">
<title>battleship ${args}</title>
<rect width="${width}" height="${height}" rx="8" fill="${BACKGROUND}"/>
${rows.filter(Boolean).join("\n")}
</svg>
`;
}

async function photograph(picture) {
  const { size, args, answers } = picture;
  const emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
  const state = mkdtempSync(join(tmpdir(), "battleship-picture-"));
  const env = { TERM: "xterm-256color", LANG: "C.UTF-8", XDG_STATE_HOME: state };
  const game = pty.spawn(process.execPath, [program, ...args.split(" "), "--no-effects"], {
    ...size,
    env,
  });
  const keys = answers.split(",").map((answer) => answer.replace(/^(\d)(\d)$/, "$1 $2"));
  const sees = (text) =>
    new Promise((resolve, reject) => {
      emulator.onWriteParsed(() => {
        const { active } = emulator.buffer;
        const lines = Array.from({ length: size.rows }, (_, y) => active.getLine(y));
        if (lines.some((line) => line.translateToString().includes(text))) resolve();
      });
      game.onExit(() => reject(new Error(`the game ended before "${text}"`)));
    });
  game.onData((data) => emulator.write(data));
  try {
    await sees("Enter ship 1");
    game.write(keys.join("\r"));
    await sees(`column: > ${keys.at(-1)}`);
    return drawScreen(emulator.buffer.active, picture);
  } finally {
    game.kill("SIGKILL");
    rmSync(state, { recursive: true });
  }
}

for (const [name, picture] of Object.entries(PICTURES)) {
  writeFileSync(join(root, "docs", `${name}.svg`), await photograph(picture));
}
