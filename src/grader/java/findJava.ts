// Which `java` of this machine the grader uses: the first that is a JDK, and is new enough.
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import { errorCode, Failure } from "../../io/failure";
import { groupBy } from "../common/groups";
import { OWN_GROUP } from "../common/run";
import type { Place } from "./jvm";

const LEAST_JDK = 11;
/** A line of a JVM's error, without the `#` before it. */
const FROM_FIRST_LETTER = /\p{L}.*/gu;
const MOST_COMPLAINT_LINES = 2;
/** `jdk.compiler@17.0.15`, in the list of a JDK's modules. */
const COMPILER = /^jdk\.compiler@(?<version>\d\S*)/m;
/** `java.base@17.0.15` in that list, or `openjdk version "1.8.0_402"` from `java -version`. */
const VERSION = /(?:^java\.base@| version ")(?<version>\d[^\s"]*)/m;

export interface Java {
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
  const name = process.platform === "win32" ? "java.exe" : "java";
  const paths = folders.map((folder) => join(folder, name)).filter(existsSync);
  // Several paths may be links to one java.
  return [...groupBy(paths, (path) => realpathSync(path)).values()].map(([first]) => first);
}

/** Throws a Failure that says what is wrong with each of these, if none will do. */
export function firstJdkOf(paths: readonly string[], place: Place): Java {
  const problems: string[] = [];
  for (const path of paths) {
    const found = examine(path, place);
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
function examine(path: string, place: Place): Java | string {
  const modules = ask(path, "--list-modules", place);
  const fullVersion = COMPILER.exec(modules.text)?.groups?.version ?? "0";
  const version = Number.parseInt(fullVersion, 10);
  if (!modules.failure && version >= LEAST_JDK) return { path, version, fullVersion };

  // Java 8 has no modules, and refuses to list them.
  const { text } = modules.failure ? ask(path, "-version", place) : modules;
  const own = VERSION.exec(text)?.groups?.version;
  if (own && Number.parseInt(own, 10) < LEAST_JDK) return `is too old (${own})`;
  return modules.failure ? `does not start: ${modules.failure}` : "has no compiler";
}

function ask(path: string, option: string, place: Place): { text: string; failure?: string } {
  const settings = { ...OWN_GROUP, ...place, encoding: "utf8" } as const;
  const { status, signal, error, stdout, stderr } = spawnSync(path, [option], settings);
  if (error) return { text: "", failure: errorCode(error) };
  // The JVM writes its version to stderr, and some of its errors to stdout.
  const text = `${stdout}\n${stderr}`;
  if (status === 0) return { text };
  const words = (text.match(FROM_FIRST_LETTER) ?? []).slice(0, MOST_COMPLAINT_LINES).join(" / ");
  return { text, failure: words || `it ended with ${signal ?? status}` };
}
