// `battleship grade` on the tests' own right solution: one submission, and classes of copies of it.
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { program, root } from "../scripts/project.mjs";
import { median, scratch, time, withPeak } from "./measure.mjs";

const ROUNDS = 5;
const SOLUTION = join(root, "test", "support", "Battleship.java");
const node = process.execPath;

export function reportGrading() {
  const classes = join(scratch, "classes");
  const rounds = Array.from({ length: ROUNDS }, () =>
    [
      [node, program, "grade", SOLUTION],
      ["javac", "-d", classes, SOLUTION],
      [node, program, "check", "--", "java", "-cp", classes, "Battleship"],
    ].map((argv) => time(argv).milliseconds),
  );
  const [graded, checked] = [([grade]) => grade, ([, javac, check]) => javac + check].map((part) =>
    median(rounds.map(part)),
  );
  console.log(`\nOne right solution, medians of ${ROUNDS} runs`);
  console.log(
    `  ${graded.toFixed(0)} ms  ${(graded / checked).toFixed(2)}x the ${checked.toFixed(0)} ms of javac and check`,
  );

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
