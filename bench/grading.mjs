// `battleship grade` on a right solution, on one that sleeps, and on classes of different ones.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { program, root } from "../scripts/project.mjs";
import { buildOf, median, scratch, time, withPeak } from "./measure.mjs";

const ROUNDS = 15;
/** The release that grading must be no slower than. */
const YARDSTICK = "7eace77";
const SOLUTION = join(root, "test", "support", "Battleship.java");
const AFTER_SHOT = "fire(me);";
const node = process.execPath;

export function reportGrading() {
  const yardstick = buildOf(YARDSTICK);
  reportOneSolution(yardstick);
  reportClasses(yardstick);
}

function reportOneSolution(yardstick) {
  const classes = join(scratch, "classes");
  const sleeper = join(scratch, "Sleeper.java");
  const right = readFileSync(SOLUTION, "utf8");
  if (!right.includes(AFTER_SHOT)) throw new Error("The solution has no place for a sleep.");
  writeFileSync(sleeper, right.replace(AFTER_SHOT, `${AFTER_SHOT} Thread.sleep(1000);`));
  const timeOf = (...argv) => time(argv).milliseconds;
  const rounds = Array.from({ length: ROUNDS }, () => ({
    graded: timeOf(node, program, "grade", SOLUTION),
    before: timeOf(node, yardstick, "grade", SOLUTION),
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
  const ratio = median(rounds.map((round) => round.graded / round.before));
  console.log(`  It takes ${ratio.toFixed(2)} times as long as at ${YARDSTICK}.`);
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

function gradeClass(grader, folder, out) {
  const argv = [...withPeak, grader, "grade", "--class", folder, "--out", out];
  const { milliseconds, stderr } = time(argv);
  const marks = readFileSync(join(out, "grades.csv"), "utf8");
  return { seconds: milliseconds / 1000, mib: stderr / 1024, marks };
}

function reportClasses(yardstick) {
  console.log("\nA class of different sources, one run each");
  for (const size of [20, 200]) {
    const folder = writeClass(size);
    const now = gradeClass(program, folder, `${folder}-marks`);
    const before = gradeClass(yardstick, folder, `${folder}-marks-before`);
    const ratio = (now.seconds / before.seconds).toFixed(2);
    const marks = now.marks === before.marks ? "the same marks" : "OTHER MARKS";
    console.log(`  ${size} students: ${now.seconds.toFixed(1)} s, peak ${now.mib.toFixed(0)} MiB`);
    console.log(`    ${ratio}x the ${before.seconds.toFixed(1)} s at ${YARDSTICK}, with ${marks}`);
  }
}
