// `battleship grade` on a right solution, on one that sleeps, and on classes of different ones.
import { execFile, spawn } from "node:child_process";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { program, root } from "../scripts/project.mjs";
import { buildOf, env, median, scratch, time, withPeak } from "./measure.mjs";

const ROUNDS = 15;
const CLASS_SIZES = [20, 200];
const CLOCKS = 12;
const SOLUTION = join(root, "test", "support", "Battleship.java");
const AFTER_SHOT = "fire(me);";
const node = process.execPath;

export async function reportGrading({ release }) {
  reportOneSolution();
  const folders = CLASS_SIZES.map((size) => writeClass(size, `class-${size}`));
  console.log("\nA class of different sources, one run each");
  for (const [n, folder] of folders.entries()) {
    const first = await gradeClass(program, folder, `${folder}-marks`);
    appendFileSync(join(folder, "student-0.java"), "// Handed in again.\n");
    const second = await gradeClass(program, folder, `${folder}-marks`);
    const ratio = (second.seconds / first.seconds).toFixed(2);
    console.log(`  ${CLASS_SIZES[n]} students: ${describe(first)}`);
    console.log(`    again, with one changed: ${describe(second)}, ${ratio}x the first`);
  }
  await reportClocks();
  if (release) await compareWith(release, folders.at(-1));
}

function describe({ seconds, mib }) {
  return `${seconds.toFixed(1)} s, peak ${mib.toFixed(0)} MiB`;
}

function reportOneSolution() {
  const classes = join(scratch, "classes");
  const sleeper = join(scratch, "Sleeper.java");
  const right = readFileSync(SOLUTION, "utf8");
  if (!right.includes(AFTER_SHOT)) throw new Error("The solution has no place for a sleep.");
  writeFileSync(sleeper, right.replace(AFTER_SHOT, `${AFTER_SHOT} Thread.sleep(1000);`));
  const timeOf = (...argv) => time(argv).milliseconds;
  const rounds = Array.from({ length: ROUNDS }, () => ({
    graded: timeOf(node, program, "grade", SOLUTION),
    sleeping: timeOf(node, program, "grade", sleeper),
    compiled: timeOf("javac", "-d", classes, SOLUTION),
    checked: timeOf(node, program, "check", "--", "java", "-cp", classes, "Battleship"),
  }));
  const graded = median(rounds.map((round) => round.graded));
  const sleeping = median(rounds.map((round) => round.sleeping));
  const checked = median(rounds.map((round) => round.compiled + round.checked));
  console.log(`\nOne solution, medians of ${ROUNDS} runs`);
  console.log(
    `  right: ${graded.toFixed(0)} ms  ${(graded / checked).toFixed(2)}x the ${checked.toFixed(0)} ms of javac and check`,
  );
  console.log(
    `  sleeping a second after each shot: ${sleeping.toFixed(0)} ms  ${(sleeping / graded).toFixed(2)}x the right one`,
  );
}

/** The students take these in turn: nothing, a slip, a fault, a crash, and a call of a stand-in. */
const CHANGES = [
  ["", ""],
  ["Final boards", "Final Boards"],
  ["repeat(100)", "repeat(50)"],
  ["row < 0 || ", ""],
  ["// The end.", "System.exit(0);"],
];

/** Every student has the `edits`. */
function writeClass(size, name, edits = []) {
  const folder = join(scratch, name);
  const right = edits.reduce((text, edit) => text.replace(...edit), readFileSync(SOLUTION, "utf8"));
  mkdirSync(folder);
  for (let n = 0; n < size; n++) {
    const own = right.replaceAll("hits", `hits${n}`).replace(...CHANGES[n % CHANGES.length]);
    writeFileSync(join(folder, `student-${n}.java`), own);
  }
  return folder;
}

/** A thread that counts seconds, and one sleep before the win. */
const WITH_CLOCK = [
  ["static int[] hits", "static volatile int seconds; static volatile boolean isOver; $&"],
  [
    "int me = 1;",
    "$& new Thread(() -> { try { while (!isOver) { Thread.sleep(1000); seconds++; } } catch (InterruptedException e) {} }).start();",
  ],
  ['System.out.println("PLAYER " + (me + 1) + " WINS', "Thread.sleep(2000); $&"],
  ["// The end.", "isOver = true; $&"],
];

async function reportClocks() {
  const classes = [writeClass(CLOCKS, "plain"), writeClass(CLOCKS, "clocks", WITH_CLOCK)];
  async function gradeBoth(when) {
    const plain = await gradeClass(program, classes[0], `${classes[0]}-${when}`);
    const clocks = await gradeClass(program, classes[1], `${classes[1]}-${when}`);
    const ratio = (clocks.seconds / plain.seconds).toFixed(2);
    console.log(`  ${when}: ${clocks.seconds.toFixed(1)} s, ${ratio}x the same without clocks`);
    return clocks.marks;
  }
  console.log(`\nA class of ${CLOCKS} with clocks, idle and beside two busy loops`);
  const idle = await gradeBoth("idle");
  const loops = [1, 2].map(() => spawn(node, ["-e", "for (;;);"]));
  try {
    console.log(idle === (await gradeBoth("busy")) ? "  The marks are the same." : "  OTHER MARKS");
  } finally {
    for (const loop of loops) loop.kill();
  }
}

async function gradeClass(grader, folder, out) {
  const [file, ...args] = [...withPeak, grader, "grade", "--class", folder, "--out", out];
  const start = performance.now();
  const { stderr } = await promisify(execFile)(file, args, { env });
  const seconds = (performance.now() - start) / 1000;
  return { seconds, mib: stderr / 1024, marks: readFileSync(join(out, "grades.csv"), "utf8") };
}

/** Both run at once, so that a busy moment slows them alike. */
async function compareWith(release, folder) {
  const graders = [program, buildOf(release)];
  const [now, before] = await Promise.all(
    graders.map((grader, n) => gradeClass(grader, folder, `${folder}-compared-${n}`)),
  );
  const ratio = (now.seconds / before.seconds).toFixed(2);
  const marks = now.marks === before.marks ? "the same marks" : "OTHER MARKS";
  console.log(`  The largest takes ${ratio} times as long as at ${release}, with ${marks}.`);
}
