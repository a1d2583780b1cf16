// `battleship grade` on a right solution, on one that sleeps, and on classes of different ones.
import { execFile } from "node:child_process";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { program, root } from "../scripts/project.mjs";
import { buildOf, env, median, scratch, time, withPeak } from "./measure.mjs";

const ROUNDS = 15;
const CLASS_SIZES = [20, 200];
const SOLUTION = join(root, "test", "support", "Battleship.java");
const AFTER_SHOT = "fire(me);";
const node = process.execPath;

export async function reportGrading({ release }) {
  reportOneSolution();
  const folders = CLASS_SIZES.map(writeClass);
  console.log("\nA class of different sources, one run each");
  for (const [n, folder] of folders.entries()) {
    const first = await gradeClass(program, folder, `${folder}-marks`);
    appendFileSync(join(folder, "student-0.java"), "// Handed in again.\n");
    const second = await gradeClass(program, folder, `${folder}-marks`);
    const ratio = (second.seconds / first.seconds).toFixed(2);
    console.log(`  ${CLASS_SIZES[n]} students: ${describe(first)}`);
    console.log(`    again, with one changed: ${describe(second)}, ${ratio}x the first`);
  }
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

function writeClass(size) {
  const folder = join(scratch, `class-${size}`);
  const right = readFileSync(SOLUTION, "utf8");
  mkdirSync(folder);
  for (let n = 0; n < size; n++) {
    const own = right.replaceAll("hits", `hits${n}`).replace(...CHANGES[n % CHANGES.length]);
    writeFileSync(join(folder, `student-${n}.java`), own);
  }
  return folder;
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
