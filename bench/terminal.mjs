// How long a person waits: from a key's bytes to the last byte of the answer, on a pseudo-terminal.
import pty from "@lydell/node-pty";
import { program } from "../scripts/project.mjs";
import { env, median } from "./measure.mjs";

const FRAME_END = "\x1b[?7h";
const ARROWS = ["\x1b[B", "\x1b[C", "\x1b[A", "\x1b[D"];
const FLEET = [..."KLMNO"].map((row) => `${row}1 across\r`).join("");

export async function reportTerminal() {
  console.log("\nOn a terminal of 160x50, medians of 200");
  const keys = Array.from({ length: 200 }, (_, n) => ARROWS[n % 4]);
  const draw = await timeAnswers(["--classic"], "random\r\rrandom\r\r", keys, FRAME_END);
  console.log(`  ${draw.toFixed(1)} ms  an arrow key, drawn in a classic battle`);

  const cellFor = (n) => `${"ABCDEFGHIJ"[Math.floor(n / 10)]}${(n % 10) + 1}\r`;
  const shots = Array.from({ length: 200 }, (_, n) => cellFor(Math.floor(n / 2)));
  const save = await timeAnswers(["--size", "15", "--brief"], FLEET + FLEET, shots, "column:");
  console.log(`  ${save.toFixed(1)} ms  a shot on 15x15 with --brief, saved and answered`);
}

/** After the `opening`, sends each input once the output has had `end` in it. */
async function timeAnswers(args, opening, inputs, end) {
  const settings = { cols: 160, rows: 50, env: { ...env, TERM: "xterm", LANG: "C.UTF-8" } };
  const game = pty.spawn(process.execPath, [program, ...args], settings);
  function answerTo(input, ...parts) {
    let output = "";
    return new Promise((resolve) => {
      const listener = game.onData((data) => {
        output += data;
        if (!parts.every((part) => output.includes(part))) return;
        listener.dispose();
        resolve();
      });
      game.write(input);
    });
  }
  await answerTo("", "Enter ship 1");
  await answerTo(opening, "Player 1, enter", end);
  const times = [];
  for (const input of inputs) {
    const start = performance.now();
    await answerTo(input, end);
    times.push(performance.now() - start);
  }
  game.kill("SIGKILL");
  return median(times);
}
