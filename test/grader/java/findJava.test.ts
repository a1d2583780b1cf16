// Which java the grader takes, among stand-ins and this machine's own.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { firstJdkOf, listJavas } from "../../../src/grader/java/findJava";
import { folderWith } from "../../support/handins";
import { changed, folderWithJava, HAS_JDK, JDK } from "../../support/java";
import { isAlive, PATIENT, pathOf, run, start, tempFolder } from "../../support/program";

const SCRIPTS = {
  jre: "echo java.base@17.0.2",
  eight: `case $1 in -version) echo 'openjdk version "1.8.0_402"' >&2;; *) echo Unrecognized option >&2; exit 1;; esac`,
  ten: "echo java.base@10.0.1; echo jdk.compiler@10.0.1",
  broken: "echo Error occurred; echo Could not reserve enough space >&2; exit 1",
};

const folderOf = (name) => folderWithJava(SCRIPTS[name]);

const grade = (env) => run(["grade", pathOf("test/support/Battleship.java")], "", { env });

function realFolder() {
  const { stdout } = spawnSync("which", ["java"], { encoding: "utf8" });
  return dirname(fs.realpathSync(stdout.trim()));
}

async function expectRealJdkWith(PATH, JAVA_HOME) {
  const path = join(realFolder(), "java");
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("PATH", PATH);
  vi.stubEnv("JAVA_HOME", JAVA_HOME);
  const found = await firstJdkOf(listJavas(), new AbortController().signal);
  expect(found).toMatchObject({ path, version: JDK });
}

test.runIf(HAS_JDK)("a JDK is found behind a JRE and Java 8, and before JAVA_HOME", async () => {
  const PATH = [folderOf("jre"), folderOf("eight"), realFolder()].join(":");
  const JAVA_HOME = tempFolder();
  fs.mkdirSync(join(JAVA_HOME, "bin"));
  fs.writeFileSync(join(JAVA_HOME, "bin/java"), "#!/bin/sh\necho jdk.compiler@21\n", {
    mode: 0o755,
  });
  await expectRealJdkWith(PATH, JAVA_HOME);
});

test.runIf(HAS_JDK)("JAVA_HOME alone will do", async () => {
  await expectRealJdkWith(tempFolder(), dirname(realFolder()));
});

test("if none will do, each is named once, with what is wrong with it", () => {
  const [jre, eight, ten, broken] = Object.keys(SCRIPTS).map(folderOf);
  const problems = [
    `${jre}/java has no compiler`,
    `${eight}/java is too old (1.8.0_402)`,
    `${ten}/java is too old (10.0.1)`,
    `${broken}/java does not start: Error occurred / Could not reserve enough space`,
  ];
  expect(grade({ PATH: [jre, eight, jre, ten, broken].join(":"), JAVA_HOME: "" })).toEqual({
    status: 2,
    stdout: "",
    stderr: `battleship: grade needs a JDK, 11 or newer: ${problems.join("; ")}\n`,
  });
});

test.runIf(HAS_JDK)(
  "a shim chooses the JDK by the teacher's folder and variables, and a program gets none",
  () => {
    const PATH = folderWithJava('read name < .java-version && exec "$VERSIONS/$name" "$@"');
    const tells =
      'if (me < 2) throw new Error(new java.util.TreeSet<>(System.getenv().keySet()) + "");';
    const cwd = folderWith({ ".java-version": "java\n", "B.java": changed(["fire(me);", tells]) });
    const env = {
      // The compiler starts in the first java, and must start anew in the one that is found.
      PATH: `${folderOf("jre")}:${PATH}`,
      JAVA_HOME: "",
      VERSIONS: realFolder(),
      LD_LIBRARY_PATH: cwd,
      _JAVA_OPTIONS: "-bad",
    };
    const { stdout } = run(["grade", "B.java", "--trust"], "", { cwd, env });
    expect(stdout).toContain("java.lang.Error: [LC_ALL, LD_LIBRARY_PATH]");
  },
);

/** A java that never answers. `pid` waits until it has been asked. */
function hangingJava() {
  const folder = folderWithJava(
    'case "$*" in *list-modules*) echo $$ > "$0.pid";; esac; exec /bin/sleep 600',
  );
  const path = join(folder, "java");
  const readPid = () => fs.existsSync(`${path}.pid`) && Number(fs.readFileSync(`${path}.pid`));
  return { folder, path, pid: () => vi.waitUntil(readPid, PATIENT) };
}

test("a java that hangs is given up, with its name", async () => {
  const { path } = hangingJava();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const finding = firstJdkOf([path], new AbortController().signal);
  vi.advanceTimersByTime(10_000);
  vi.useRealTimers();
  await expect(finding).rejects.toThrow(`${path} gives no answer in 10 seconds`);
});

test("Ctrl-C meanwhile ends the grader and that java", async () => {
  const java = hangingJava();
  const env = { PATH: java.folder, JAVA_HOME: "", TMPDIR: tempFolder() };
  const grader = start(["grade", pathOf("test/support/Battleship.java")], [], env);
  const pid = await java.pid();
  grader.child.kill("SIGINT");
  expect([await grader.exit, grader.stderr, isAlive(pid)]).toEqual([130, "", false]);
  expect(fs.readdirSync(env.TMPDIR)).toEqual([]);
});
