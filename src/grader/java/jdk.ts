// Finds a JDK, and makes the runner ready to start in it.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { errorCode, Failure } from "../../io/failure";
import { OWN_GROUP } from "../common/run";

const LEAST_JDK = 11;
const MAIN_CLASS = "Runner";
const COMPILER = "jdk.compiler/com.sun.tools.javac.Main";
/** `jdk.compiler@17.0.15`, in the list of a JDK's modules. */
const COMPILER_VERSION = /^jdk\.compiler@(\d+)/m;
/** `import java.util.List;` */
const IMPORT = /^import .*\n/gm;
/** The variables through which Java takes options. */
const JAVA_SETTING = /JAVA.*OPTIONS|^CLASSPATH$/;

export interface Jdk {
  readonly version: number;
  /** None of the grader's own settings, so that they change no mark. */
  readonly env: NodeJS.ProcessEnv;
  readonly scratch: string;
  /** The text of StandIns.java. */
  readonly standIns: string;
  /** What follows `java` and its options, to start the runner once more. */
  nextRunner(): string[];
  close(): void;
}

export function openJdk(): Jdk {
  const inherited = Object.entries(process.env).filter(([name]) => !JAVA_SETTING.test(name));
  const env = { ...Object.fromEntries(inherited), LC_ALL: "C.UTF-8" };
  const modules = spawnSync("java", ["--list-modules"], {
    ...OWN_GROUP,
    env,
    encoding: "utf8",
  }).stdout;
  const version = Number(COMPILER_VERSION.exec(modules)?.[1] ?? 0);
  if (version < LEAST_JDK) {
    throw new Failure(`grade needs a JDK, ${LEAST_JDK} or newer, and found none on the PATH`, 2);
  }
  const scratch = inScratch(() => mkdtempSync(join(tmpdir(), "battleship-grade-")));
  const source = join(scratch, `${MAIN_CLASS}.java`);
  let starts = 0;

  /** For one start, running the source is quicker than compiling it first. */
  function nextRunner(): string[] {
    starts++;
    if (starts === 1) {
      inScratch(() => writeFileSync(source, runnerSource()));
      return [source];
    }
    if (
      starts === 2 &&
      spawnSync("java", ["-m", COMPILER, source], { ...OWN_GROUP, env }).status !== 0
    ) {
      throw new Failure(`cannot compile the grader's own Java in ${tmpdir()}`, 2);
    }
    return ["-cp", scratch, MAIN_CLASS];
  }

  return {
    version,
    env,
    scratch,
    standIns: readFileSync(join(__dirname, "StandIns.java"), "utf8"),
    nextRunner,
    close: () => removeFolder(scratch),
  };
}

/** A scratch folder that cannot be written is the machine's fault, and never a student's. */
export function inScratch<T>(write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw new Failure(`cannot write in ${tmpdir()} (${errorCode(error)})`, 2);
  }
}

export function removeFolder(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 5 });
}

/** Before JDK 22, `java` runs only one source file. So the runner's are joined, its main first. */
function runnerSource(): string {
  const folder = join(__dirname, "runner");
  const names = new Set([`${MAIN_CLASS}.java`, ...readdirSync(folder)]);
  const text = [...names].map((name) => readFileSync(join(folder, name), "utf8")).join("\n");
  const imports = new Set(text.match(IMPORT));
  return [...imports].join("") + text.replace(IMPORT, "");
}
