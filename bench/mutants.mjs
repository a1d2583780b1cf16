// Grades right solutions that have one token changed, and holds each report against plain `java`.
// Of the grader, it uses only the command and the reports that the command writes.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { program } from "../scripts/project.mjs";
import { contradictionsIn } from "./contradictions.mjs";
import { env, scratch, time } from "./measure.mjs";
import { chooseMutants } from "./mutate.mjs";
import { breachesIn, isForReview } from "./replay.mjs";

const MUTANTS = 500;
const PASS_MARK = 50;
const MARK = /: ([\d.]+) out of 100\n/;

export function reportMutants({ firstSeed }) {
  const folder = join(scratch, "mutants");
  const marks = join(scratch, "mutant-marks");
  mkdirSync(folder);
  const mutants = chooseMutants(MUTANTS, firstSeed).map((mutant, n) => ({
    ...mutant,
    name: `m${n}`,
  }));
  for (const { name, source } of mutants) {
    // The package is on the first line, so that every line keeps its number.
    const text = `package ${name}; ${source.replace("public class", "class")}`;
    writeFileSync(join(folder, `${name}.java`), text);
  }
  time([process.execPath, program, "grade", "--class", folder, "--out", marks]);

  const graded = mutants.map((each) => ({
    ...each,
    report: readFileSync(join(marks, `${each.name}.txt`), "utf8"),
  }));
  const compiled = graded.filter(({ report }) => !report.includes("does not compile"));
  const faulty = compiled.filter(({ report }) => !report.includes(": 100 out of 100\n"));
  const passing = faulty.filter(({ report }) => Number(MARK.exec(report)[1]) >= PASS_MARK);
  const classes = join(scratch, "mutant-classes");
  time(["javac", "-d", classes, ...faulty.map(({ name }) => join(folder, `${name}.java`))]);
  const broken = faulty.filter((mutant) => printBreaches(mutant, classes));

  const reviews = passing.filter(({ report }) => isForReview(report)).length;
  const share = Math.round((100 * reviews) / passing.length);
  console.log(`\n${mutants.length} mutants of seed ${firstSeed}`);
  console.log(`  ${compiled.length} compile, and ${faulty.length} of those lose points.`);
  console.log(
    `  ${passing.length} of those pass, and ${reviews} (${share}%) of these are for review.`,
  );
  console.log(`  Of all ${faulty.length} reports, ${broken.length} say something that is false.`);
}

/** True if there are any. */
function printBreaches({ name, source, line, report }, classes) {
  const main = `${name}.${/public class (\w+)/.exec(source)[1]}`;
  const argv = ["-XX:TieredStopAtLevel=1", "-cp", classes, main];
  const replay = (input) =>
    spawnSync("java", argv, { env, input, encoding: "utf8", timeout: 3000, killSignal: "SIGKILL" });
  const breaches = [...contradictionsIn(report), ...breachesIn(report, replay)];
  if (breaches.length > 0) console.log(`\n${line}\n${breaches.join("\n")}\n${report}`);
  return breaches.length > 0;
}
