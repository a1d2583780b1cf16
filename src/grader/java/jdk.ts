// Makes the grader's own Java ready to start in this machine's JDK.
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { errorCode, Failure } from "../../io/failure";
import { removeFolder } from "../common/folders";
import { type Compiler, createCompiler } from "./compiler";
import { firstJdkOf, type Java, listJavas } from "./findJava";
import { type Jvm, startJvm } from "./jvm";

const COMPILER_SOURCE = "Compiler.java";
const RUNNER_PACKAGE = "battleshipgrader";
/** `import java.util.List;` */
const IMPORT = /^import .*\n/gm;
/** The time allowed to start the compiler and compile the runner. It suits the slowest machines. */
const MOST_BUILD_SECONDS = 300;
/** The compiler runs only the JDK's code and ours, so that need not be verified at each start. */
const WITHOUT_VERIFYING = [
  "-XX:+IgnoreUnrecognizedVMOptions",
  "-XX:+UnlockDiagnosticVMOptions",
  "-XX:-BytecodeVerificationRemote",
];

export interface Jdk extends Omit<Java, "path"> {
  readonly scratch: string;
  /** A folder, which is filled when the first runner starts. */
  readonly runnerClasses: string;
  readonly compiler: Compiler;
  /** A new JVM to play in. `folder` is all the disk that a program is meant to see. */
  startRunner(folder: string, abort: AbortSignal): Promise<Jvm>;
  close(): Promise<void>;
}

export async function openJdk(abort: AbortSignal): Promise<Jdk> {
  const scratch = inScratch(createScratch);
  const javas = listJavas();
  // The first is nearly always a link to the one, so the compiler starts in it while we make sure.
  let java = javas[0] ? realpathSync(javas[0]) : "java";
  // It is run from its source, which warms the compiler up.
  const compiler = createCompiler(() =>
    startJvm(java, [...WITHOUT_VERIFYING, COMPILER_SOURCE], scratch),
  );
  const runnerClasses = join(scratch, "runner");
  let built: Promise<void> | undefined;

  async function startRunner(folder: string, abort: AbortSignal): Promise<Jvm> {
    built ??= buildRunner(compiler, runnerClasses, abort);
    await built;
    const places = [`-Duser.home=${folder}`, `-Djava.io.tmpdir=${folder}`];
    const args = [...places, "-cp", runnerClasses, `${RUNNER_PACKAGE}.Runner`, folder];
    return startJvm(java, args, folder);
  }

  async function close(): Promise<void> {
    await compiler.close();
    removeFolder(scratch);
  }

  try {
    const { path, version, fullVersion } = await firstJdkOf(javas, abort);
    // The compiler then starts anew when it is first needed.
    if (path !== java) await compiler.close();
    java = path;
    return { version, fullVersion, scratch, runnerClasses, compiler, startRunner, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** A scratch folder that cannot be written is the machine's fault, and never a student's. */
export function inScratch<T>(write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw new Failure(`cannot write in ${tmpdir()} (${errorCode(error)})`, 2);
  }
}

/** A new folder, with the compiler's source in it. */
function createScratch(): string {
  const scratch = mkdtempSync(resolve(tmpdir(), "battleship-grade-"));
  try {
    writeFileSync(join(scratch, COMPILER_SOURCE), joinedSource("compiler", COMPILER_SOURCE));
    return scratch;
  } catch (error) {
    removeFolder(scratch);
    throw error;
  }
}

async function buildRunner(compiler: Compiler, folder: string, abort: AbortSignal): Promise<void> {
  const texts = [`package ${RUNNER_PACKAGE};\n${joinedSource("runner", "Runner.java")}`];
  const order = { type: "compile", names: ["Runner.java"], texts, runner: "" } as const;
  const notice = await compiler.compile(order, MOST_BUILD_SECONDS, abort);
  if (notice?.type !== "compiled") throw new Failure("cannot compile the grader's own Java", 2);
  inScratch(() => {
    mkdirSync(join(folder, RUNNER_PACKAGE), { recursive: true });
    for (const [n, name] of notice.classNames.entries()) {
      const path = join(folder, `${name.replace(".", "/")}.class`);
      writeFileSync(path, notice.classFiles[n] ?? "", "base64");
    }
  });
}

/**
 * Joins a program's files into one, with `main` first. Before JDK 22, `java` runs only one file.
 */
function joinedSource(program: string, main: string): string {
  const pathsIn = (name: string): string[] =>
    readdirSync(join(__dirname, name)).map((file) => join(__dirname, name, file));
  const paths = new Set([
    join(__dirname, program, main),
    ...pathsIn(program),
    ...pathsIn("channel"),
  ]);
  const text = [...paths].map((path) => readFileSync(path, "utf8")).join("\n");
  const imports = new Set(text.match(IMPORT));
  return [...imports].join("") + text.replace(IMPORT, "");
}
