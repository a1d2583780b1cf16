// Which `java` of this machine the grader uses: the first that is a JDK, and is new enough.
import { existsSync, realpathSync } from "node:fs";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import { Failure } from "../../io/failure";
import { groupBy } from "../common/groups";
import { runProgram } from "../common/run";

const LEAST_JDK = 11;
const MOST_SECONDS = 10;
const JAVA = process.platform === "win32" ? "java.exe" : "java";
/** The variables through which Java takes options. */
const JAVA_SETTING = /JAVA.*OPTIONS|^CLASSPATH$/;
/** Has Java list its properties on stderr, in UTF-8. Each version has its own name for that. */
const SHOW_PROPERTIES = [
  "-XshowSettings:properties",
  "-Dsun.stderr.encoding=UTF-8",
  "-Dstderr.encoding=UTF-8",
];
/** `    java.home = /usr/lib/jvm/java-17`, among those properties. */
const HOME = /^ *java\.home = (?<home>.*)/m;
/** A line of a JVM's error, without the `#` before it. */
const FROM_FIRST_LETTER = /\p{L}.*/gu;
const MOST_COMPLAINT_LINES = 2;
/** `jdk.compiler@17.0.15`, in the list of a JDK's modules. */
const COMPILER = /^jdk\.compiler@(?<version>\d\S*)/m;
/** `java.base@17.0.15` in that list, or `openjdk version "1.8.0_402"` from `java -version`. */
const VERSION = /(?:^java\.base@| version ")(?<version>\d[^\s"]*)/m;

export interface Java {
  /** In the JDK itself. The `java` on the PATH may be a script that chooses one, as jenv's does. */
  readonly path: string;
  /** Such as 17, and "17.0.15". */
  readonly version: number;
  readonly fullVersion: string;
}

/** Each `java` on the PATH in its order, and then that of JAVA_HOME. */
export function listJavas(): string[] {
  const { PATH = "", JAVA_HOME } = process.env;
  // A relative folder could be a student's.
  const onPath = PATH.split(delimiter).filter(isAbsolute);
  const folders = JAVA_HOME ? [...onPath, resolve(JAVA_HOME, "bin")] : onPath;
  const paths = folders.map((folder) => join(folder, JAVA)).filter(existsSync);
  // Several paths may be links to one java.
  return [...groupBy(paths, (path) => realpathSync(path)).values()].map(([first]) => first);
}

/** Throws a Failure that says what is wrong with each of these, if none will do. */
export async function firstJdkOf(paths: readonly string[], abort: AbortSignal): Promise<Java> {
  const problems: string[] = [];
  for (const path of paths) {
    const found = await examine(path, abort);
    if (typeof found !== "string") return found;
    problems.push(`${path} ${found}`);
  }
  const why =
    problems.length > 0
      ? `: ${problems.join("; ")}`
      : ", and found no java on the PATH or in JAVA_HOME";
  throw new Failure(`grade needs a JDK, ${LEAST_JDK} or newer${why}`, 2);
}

/** That JDK, or else what is wrong with it. */
async function examine(path: string, abort: AbortSignal): Promise<Java | string> {
  const modules = await ask([path, ...SHOW_PROPERTIES, "--list-modules"], abort);
  if (modules.hasHung) return `gives no answer in ${MOST_SECONDS} seconds`;
  const fullVersion = COMPILER.exec(modules.text)?.groups?.version ?? "0";
  const version = Number.parseInt(fullVersion, 10);
  if (!modules.failure && version >= LEAST_JDK) {
    const home = HOME.exec(modules.text)?.groups?.home;
    return { path: home ? join(home, "bin", JAVA) : path, version, fullVersion };
  }

  // Java 8 has no modules, and refuses to list them.
  const { text } = modules.failure ? await ask([path, "-version"], abort) : modules;
  const own = VERSION.exec(text)?.groups?.version;
  if (own && Number.parseInt(own, 10) < LEAST_JDK) return `is too old (${own})`;
  return modules.failure ? `does not start: ${modules.failure}` : "has no compiler";
}

interface Answer {
  readonly text: string;
  readonly failure?: string;
  readonly hasHung?: boolean;
}

/** It runs in the teacher's folder and environment, since a script may choose its JDK by those. */
async function ask(command: readonly string[], abort: AbortSignal): Promise<Answer> {
  // The JDK will get none of the teacher's Java settings, so they must not stop it here.
  const inherited = Object.entries(process.env).filter(([name]) => !JAVA_SETTING.test(name));
  const env = { ...Object.fromEntries(inherited), LC_ALL: "C.UTF-8" };
  abort.throwIfAborted();
  const run = await runProgram(command, "", { seconds: MOST_SECONDS, abort, env }).catch(
    (error: Error) => error,
  );
  abort.throwIfAborted();
  if (run instanceof Error) return { text: "", failure: run.message };
  // The JVM writes its version to stderr, and some of its errors to stdout.
  const text = `${run.stdout}\n${run.stderr}`;
  if (run.status === 0) return { text };
  const words = (text.match(FROM_FIRST_LETTER) ?? []).slice(0, MOST_COMPLAINT_LINES).join(" / ");
  return { text, failure: words || `it ended with ${run.status}`, hasHung: run.cut === "too slow" };
}
