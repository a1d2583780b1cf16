// `battleship grade` on a right solution, on one that sleeps, and on classes of right ones.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { program, root } from "../scripts/project.mjs";
import { median, scratch, time, withPeak } from "./measure.mjs";

const ROUNDS = 5;
const SOLUTION = join(root, "test", "support", "Battleship.java");
const AFTER_SHOT = "fire(me);";
const node = process.execPath;

export function reportGrading() {
  reportOneSolution();
  reportClasses();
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

function reportClasses() {
  console.log("\nA class, one run each");
  for (const size of [20, 200]) {
    const folder = join(scratch, `class-${size}`);
    mkdirSync(folder);
    for (let n = 0; n < size; n++) copyFileSync(SOLUTION, join(folder, `student-${n}.java`));
    const { milliseconds, stderr } = time([
      ...withPeak,
      program,
      "grade",
      "--class",
      folder,
      "--out",
      `${folder}-marks`,
    ]);
    console.log(
      `  ${size} students: ${(milliseconds / 1000).toFixed(1)} s, peak ${(stderr / 1024).toFixed(0)} MiB`,
    );
  }
}
