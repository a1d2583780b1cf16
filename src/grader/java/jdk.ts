// Finds a JDK, and talks to GradingRunner.java in it: lines of fields, each in Base64.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Failure } from "../../io/failure";
import { type Limits, runProgram } from "../common/run";

const RUNNER = "GradingRunner";
const COMPILER = "jdk.compiler/com.sun.tools.javac.Main";
const LEAST_JDK = 11;
const MAX_BYTES = 16 * 1024 * 1024;
const JVM_FLAGS = [
  ...["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx256m"],
  ...["-XX:-OmitStackTraceInFastThrow", "-Djava.awt.headless=true"],
  ...["-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US"],
];

export interface Jdk {
  readonly scratch: string;
  run(lines: readonly string[][], limits: Limits): Promise<{ reports: string[][]; took: number }>;
  close(): void;
}

export function openJdk(): Jdk {
  // No setting of the grader's may change a mark.
  const env: NodeJS.ProcessEnv = { ...process.env, LC_ALL: "C.UTF-8" };
  for (const name of Object.keys(env)) if (/JAVA.*OPTIONS|^CLASSPATH$/.test(name)) delete env[name];
  const modules = spawnSync("java", ["--list-modules"], { env, encoding: "utf8" }).stdout;
  if (!(Number(/^jdk\.compiler@(\d+)/m.exec(modules)?.[1]) >= LEAST_JDK)) {
    throw new Failure(`grade needs a JDK, ${LEAST_JDK} or newer, and found none on the PATH`, 2);
  }
  const scratch = mkdtempSync(join(tmpdir(), "battleship-grade-"));
  const source = join(scratch, `${RUNNER}.java`);
  copyFileSync(join(__dirname, `${RUNNER}.java`), source);
  let runs = 0;

  const run: Jdk["run"] = async (lines, limits) => {
    // For one run, starting from the runner's source is quicker than compiling it first.
    if (++runs === 2) spawnSync("java", ["-m", COMPILER, source], { env });
    const command = ["java", ...JVM_FLAGS, ...(runs === 1 ? [source] : ["-cp", scratch, RUNNER])];
    const input = lines.map((fields) => fields.map(toBase64).join(" ")).join("\n");
    const { stdout, took } = await runProgram(command, input, {
      ...limits,
      env,
      maxBytes: MAX_BYTES,
    });
    const reports = [...stdout.matchAll(/^@@(.*)\r?\n/gm)];
    return { reports: reports.map(([, line = ""]) => line.split(" ").map(fromBase64)), took };
  };
  const close = (): void => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  return { scratch, run, close };
}

function toBase64(text: string): string {
  return Buffer.from(text).toString("base64");
}

function fromBase64(text: string): string {
  return Buffer.from(text, "base64").toString();
}
