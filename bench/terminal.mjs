// How long a person waits: from a key's bytes to the last byte of the answer, on a pseudo-terminal.
import pty from "@lydell/node-pty";
import { program } from "../scripts/project.mjs";
import { env, median } from "./measure.mjs";

const FRAME_END = "\x1b[?7h";
const ARROWS = ["\x1b[B", "\x1b[C", "\x1b[A", "\x1b[D"];
const SMALL = { cols: 80, rows: 24 };
const LARGE = { cols: 160, rows: 50 };
const FLEET = [..."KLMNO"].map((row) => `${row}1 across\r`).join("");

export async function reportTerminal() {
  console.log("\nOn a terminal, medians of 200");
  const keys = Array.from({ length: 200 }, (_, n) => ARROWS[n % 4]);
  // Both players have fired all around the crosshair.
  const openings = { homework: "00 01 02 10 11 12 20 21", classic: "A1 A2 A3 B1 B2 B3 C1 B4" };
  for (const [name, shots] of Object.entries(openings)) {
    const args = ["--seed", "1", "--no-effects", ...(name === "classic" ? ["--classic"] : [])];
    const opening = `random\r\rrandom\r\r${shots.replace(/(\w+) ?/g, "$1\r$1\r")}`;
    const { milliseconds } = await timeAnswers(args, LARGE, opening, keys, FRAME_END);
    const { mostBytes } = await timeAnswers(args, SMALL, opening, keys, FRAME_END);
    console.log(
      `  ${milliseconds.toFixed(1)} ms at 160x50, at most ${mostBytes} bytes at 80x24  an arrow key, ${name}`,
    );
  }

  const cellFor = (n) => `${"ABCDEFGHIJ"[Math.floor(n / 10)]}${(n % 10) + 1}\r`;
  const shots = Array.from({ length: 200 }, (_, n) => cellFor(Math.floor(n / 2)));
  const save = await timeAnswers(
    ["--size", "15", "--brief"],
    LARGE,
    FLEET + FLEET,
    shots,
    "column:",
  );
  console.log(
    `  ${save.milliseconds.toFixed(1)} ms  a shot on 15x15 with --brief, saved and answered`,
  );
}

/** After the `opening`, sends each input once the output has had `end` in it. */
async function timeAnswers(args, size, opening, inputs, end) {
  const settings = { ...size, env: { ...env, TERM: "xterm", LANG: "C.UTF-8" } };
  const game = pty.spawn(process.execPath, [program, ...args], settings);
  function answerTo(input, ...parts) {
    let output = "";
    return new Promise((resolve) => {
      const listener = game.onData((data) => {
        output += data;
        if (!parts.every((part) => output.includes(part))) return;
        listener.dispose();
        resolve(Buffer.byteLength(output));
      });
      game.write(input);
    });
  }
  await answerTo("", "Enter ship 1");
  await answerTo(opening, "Player 1, enter", end);
  const times = [];
  const sizes = [];
  for (const input of inputs) {
    const start = performance.now();
    sizes.push(await answerTo(input, end));
    times.push(performance.now() - start);
  }
  game.kill("SIGKILL");
  return { milliseconds: median(times), mostBytes: Math.max(...sizes) };
}
