// Which java the grader takes, among stand-ins and this machine's own.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { HAS_JDK } from "../../support/java";
import { pathOf, run, tempFolder } from "../../support/program";

const SCRIPTS = {
  jre: "echo java.base@17.0.2",
  eight: `case $1 in -version) echo 'openjdk version "1.8.0_402"' >&2;; *) echo Unrecognized option >&2; exit 1;; esac`,
  ten: "echo java.base@10.0.1; echo jdk.compiler@10.0.1",
  broken: "echo Error occurred; echo Could not reserve enough space >&2; exit 1",
};

function folderOf(name) {
  const folder = tempFolder();
  fs.writeFileSync(join(folder, "java"), `#!/bin/sh\n${SCRIPTS[name]}\n`, { mode: 0o755 });
  return folder;
}

const grade = (env) => run(["grade", pathOf("test/support/Battleship.java")], "", { env });

function realFolder() {
  const { stdout } = spawnSync("which", ["java"], { encoding: "utf8" });
  return dirname(fs.realpathSync(stdout.trim()));
}

test.runIf(HAS_JDK)("a JDK is found behind a JRE and Java 8, and before JAVA_HOME", () => {
  const PATH = [folderOf("jre"), folderOf("eight"), realFolder()].join(":");
  const JAVA_HOME = tempFolder();
  fs.mkdirSync(join(JAVA_HOME, "bin"));
  fs.writeFileSync(join(JAVA_HOME, "bin/java"), "#!/bin/sh\necho jdk.compiler@21\n", {
    mode: 0o755,
  });
  expect(grade({ PATH, JAVA_HOME }).stdout).toContain("100 out of 100");
});

test.runIf(HAS_JDK)("JAVA_HOME alone will do", () => {
  const { stdout } = grade({ PATH: tempFolder(), JAVA_HOME: dirname(realFolder()) });
  expect(stdout).toContain("100 out of 100");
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
