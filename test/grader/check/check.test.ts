// `battleship check` and `battleship cases`.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { playHotSeat } from "../../../src/battleship";
import { formatReport, resultOf } from "../../../src/grader/check/checkReport";
import { compare } from "../../../src/grader/check/compare";
import { inputOf, outputOf } from "../../../src/grader/common/cases";
import { namedGames } from "../../../src/grader/common/games";
import {
  envWith,
  isAlive,
  PATIENT,
  PROGRAM,
  pathOf,
  preload,
  run,
  start,
  tempFolder,
} from "../../support/program";
import { solve } from "../../support/solution.cjs";
import { play } from "../../support/terminal";

const SOLUTION = [process.execPath, pathOf("test/support/solution.cjs")];
const ONE_GAME = ["--only", "shortest-game"];
const check = (flags, command) => run(["check", ...flags, "--", ...command]);
const sh = (script, ...args) => ["sh", "-c", script, ...args];
const GAMES = await Promise.all(
  namedGames().map(async (game) => [game, await outputOf(playHotSeat, game, {})]),
);

/** The named games alone, without a process for each. */
function reportOn(fault) {
  const results = GAMES.map(([game, expected]) => {
    const run = { stdout: "", stderr: "", status: 0 };
    try {
      solve(inputOf(game), fault, (text) => (run.stdout += text));
    } catch (error) {
      Object.assign(run, { stderr: error.message, status: 1 });
    }
    return resultOf(game, compare(expected, run), game.name, run);
  });
  return formatReport(results, ({ verdict }) => verdict === "exact");
}

describe("each mistake is caught, and its rule is named", () => {
  const offBoard = ["ship", "shot"].flatMap((phase) =>
    [1, 2].flatMap((player) =>
      ["top", "bottom", "left", "right"].map((side) => [
        `${phase} ${player} ${side}`,
        `crashed.*A ${phase} off the board is rejected.*Player ${player}'s first ${phase}.*before you use them as indexes`,
      ]),
    ),
  );

  test.each([
    ...offBoard,
    ["only the last ship", "any of that player's earlier ships"],
    ["one board", "The fleets may share cells"],
    ["checks once", "A ship on the cell of any.*A shot at a cell that this player has fired at"],
    ["no second prompt", "the same prompt comes again"],
    ["hit again", "such as shot-repeats-a-hit.*is rejected, hit or miss"],
    ["miss again", "such as shot-repeats-a-miss.*is rejected, hit or miss"],
    ["shows ships", "and no ships"],
    ["finishes the round", "The fifth hit wins, at once"],
    ["always Player 1", "such as player-2-wins.*PLAYER 2 WINS.*PLAYER 1 WINS"],
    ["boards swapped", "Player 1's and then Player 2's"],
    ["names the defender", "--miss-names-defender"],
    ["two Scanners", "Rule: +A program reads its input to the end.*Make one Scanner"],
    ["99 lines", "Verdict: +wrong.*100 blank lines.*99 blank lines"],
    ["101 lines", "looks only.*101 blank lines.*With --loose, all would"],
    ["no trailing space", 'looks only.*"··0 1 2 3 4·".*"··0 1 2 3 4"'],
    ["CRLF", 'looks only.*not CRLF.*\\\\r" \\(line 3\\)\\n +Repeat'],
    ["curly", "looks only.*SHIPS\\\\u\\{2019\\}"],
  ])("%s", (fault, words) => {
    const report = reportOn(fault);
    expect(report).toMatch(new RegExp(`^Cause 1.*${words}`, "s"));
  });

  test("one cause is shown once, with its count, and no mistake passes", () => {
    expect(reportOn("shows ships")).toContain(`Cause 1 of 1 spoils ${GAMES.length} games`);
    expect(reportOn("none")).toContain(`${GAMES.length} of ${GAMES.length} games passed.`);
  });
});

describe("on real programs", () => {
  test("our own game passes", () => {
    const { status, stdout, stderr } = check([], [process.execPath, PROGRAM]);
    expect([status, stderr, stdout]).toEqual([
      0,
      "",
      "Verdicts: 70 exact.\n70 of 70 games passed.\n",
    ]);
  });

  test("a failure explains itself, and its command repeats it", () => {
    const { status, stdout } = check(["--only", "shot-row-below-0"], [...SOLUTION, "shot 2 top"]);
    expect(status).toBe(1);
    expect(stdout).toContain("Move:     Player 2's first shot, `-1 2`");
    expect(stdout).toMatch(/Expected: "Invalid.*Actual: +\(the end of the output\).*stderr:/s);
    expect(stdout).toMatch(/Repeat: +battleship check --only shot-row-below-0 -- .* 'shot 2 top'/);
  });

  test.each([
    ["curly", [], 1],
    ["curly", ["--loose"], 0],
    ["99 lines", ["--loose"], 1],
    ["names the defender", ["--miss-names-defender"], 0],
  ])("%s with %j exits %i, and --json scores it", (fault, flags, status) => {
    const result = check([...ONE_GAME, "--json", ...flags], [...SOLUTION, fault]);
    const entry = {
      name: "shortest-game",
      score: 1 - status,
      max_score: 1,
      output: expect.any(String),
    };
    expect([result.status, JSON.parse(result.stdout)]).toEqual([status, { tests: [entry] }]);
  });

  test.each([
    [sh('"$@"; exit 3', "sh", ...SOLUTION), "crashed, with exit code 3"],
    [["yes", `\x1b[2J${"x".repeat(5000)}`], "endless output"],
    [["echo", "$HOME;", "\x07"], 'Actual:   "$HOME; \\u{7}"'],
  ])("%j is reported in short, clean text", (command, words) => {
    const { status, stdout } = check(ONE_GAME, command);
    expect([status, stdout]).toEqual([1, expect.stringContaining(words)]);
    expect(stdout.replace(/Repeat.*/, "")).not.toMatch(/[^\P{Cc}\n]|.{300}/u);
  });

  test("a command that cannot start exits 2", () => {
    const stderr = "battleship: cannot start './nothing': no such program\n";
    expect(check([], ["./nothing"])).toEqual({ status: 2, stdout: "", stderr });
  });

  test.each(["timeout", "SIGINT"])(
    "a slow program is ended with its children, on %s",
    async (how) => {
      const file = join(tempFolder(), "pids");
      const pids = () => readFileSync(file, "utf8").match(/\d+/g) ?? [];
      const flags = how === "timeout" ? ["--timeout", "1"] : [];
      const checker = start([
        "check",
        ...flags,
        "--",
        ...sh('sleep 50 & echo $! >>"$0"; wait', file),
      ]);
      await vi.waitUntil(() => existsSync(file) && pids().length > 0, PATIENT);
      if (how === "SIGINT") checker.child.kill(how);
      expect(await checker.exit).toBe(how === "SIGINT" ? 130 : 1);
      expect(pids().filter(isAlive)).toEqual([]);
      expect(pids().length).toBeLessThan(7);
    },
  );

  test("a game that was not tried earns nothing", () => {
    const { status, stdout } = check(["--timeout", "0.1", "--json"], ["sleep", "5"]);
    const scores = JSON.parse(stdout).tests.map(({ score }) => score);
    expect([status, scores]).toEqual([1, Array(GAMES.length + 20).fill(0)]);
  });

  test("a terminal shows progress", async () => {
    const terminal = play(["check", ...ONE_GAME, "--", ...SOLUTION]);
    expect(await terminal.exit).toBe(0);
    expect(terminal.raw).toContain("0 of 1 game");
    expect(terminal.screen()).toMatch(/^Verdicts: 1 exact.\n1 of 1 game passed.$/);
  });
});

describe("an explanation", () => {
  const [[GAME, OUTPUT]] = GAMES;
  const upTo = (text) => OUTPUT.slice(0, OUTPUT.indexOf(text));
  const PROMPT = "Enter ship 1 location:\n";
  const INVALID = "Invalid coordinates. Choose different coordinates.\n";

  test.each([
    [
      "a package line",
      {
        stderr: "Error: Could not find or load main class B\nCaused by: (wrong name: hw/B)",
        status: 1,
      },
      /package line.*java -cp FOLDER hw\.B\./,
      /Rule:|Compile it first/,
    ],
    [
      "a compile error",
      { stderr: "B.java:3: error: ';' expected\nerror: compilation failed", status: 1 },
      /does not compile/,
      /Rule:/,
    ],
    [
      "ten columns",
      { stdout: OUTPUT.replaceAll("3 4 \n", "3 4 5 6 7 8 9 \n") },
      /five rows and five columns/,
      /println/,
    ],
    [
      "joined lines",
      { stdout: OUTPUT.replace("COORDINATES.\n", "COORDINATES.") },
      /Use println/,
      /Scanner/,
    ],
    [
      "one Scanner, in a program that plays on after the win",
      {
        stdout: `${upTo("PLAYER 1 WINS")}\nPlayer 2, enter hit row/column:\n`,
        stderr: "java.util.NoSuchElementException",
        status: 1,
      },
      /The fifth hit wins/,
      /Hint/,
    ],
    [
      "rejections without end",
      { stdout: upTo("Enter ship 3") + (INVALID + PROMPT).repeat(9000), cut: "endless output" },
      /endless output/,
      /Hint/,
    ],
    ["a slow program", { stdout: upTo("Enter ship 3"), cut: "too slow" }, /too slow/, /Hint/],
    [
      "a miss of nobody's",
      { stdout: OUTPUT.replaceAll("PLAYER 2 MISSED", "PLAYER 0 MISSED") },
      /PLAYER 0 MISSED/,
      /Hint/,
    ],
    [
      "a JVM's warning",
      { stdout: `[0.003s][warning][os] no\n${OUTPUT}` },
      /the JVM's own/,
      /println/,
    ],
    ["extra final newlines", { stdout: `${OUTPUT}\n\n` }, /Actual: +"·\\n\\n\\n"/, /Hint/],
    [
      "an exception after much logging",
      {
        stdout: upTo("Enter ship 2"),
        stderr: `${"log\n".repeat(5000)}Oops\n${"\tat B.f(B.java:7)\n".repeat(99)}`,
        status: 1,
      },
      /Oops\n +at B.f\(B.java:7\)/,
      /Hint/,
    ],
  ])("of %s is true", (_, given, said, unsaid) => {
    const run = { stdout: "", stderr: "", status: 0, ...given };
    const text = resultOf(GAME, compare(OUTPUT, run), "", run).explanation.join("\n");
    expect(text).toMatch(said);
    expect(text).not.toMatch(unsaid);
  });
});

test("one crash at one line is one cause, whoever called that line", () => {
  const results = ["place(B.java:30)", "fire(B.java:41)"].map((caller, n) => {
    const [game, expected] = GAMES[n];
    const stderr = `java.lang.Error: ${caller}\n\tat B.ask(B.java:59)\n\tat B.${caller}\n`;
    const run = { stdout: "", stderr, status: 1 };
    return resultOf(game, compare(expected, run), "", run);
  });
  expect(formatReport(results, () => false)).toContain("Cause 1 of 1 spoils 2 games");
});

describe("choosing and running games", () => {
  const namesIn = ({ stdout }) => JSON.parse(stdout).tests.map(({ name }) => name);

  test("--only takes patterns, and several of them", () => {
    const flags = [
      "--json",
      "--jobs",
      "1",
      "--only",
      "random-?0",
      "--only",
      "longest*,shortest-game",
    ];
    expect(namesIn(check(flags, ["true"])).join(" ")).toBe(
      "shortest-game longest-game longest-game-of-player-2 random-10 random-20",
    );
  });

  test.each([
    [
      ["--only", "nope", "--", "true"],
      "no game 'nope'. The games are shortest-game, player-2-wins,",
    ],
    [["Battleship.java"], "battleship grade Battleship.java"],
  ])("check %j says what to write", (args, words) => {
    expect(run(["check", ...args])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(words),
    });
  });

  test("a flood from each of many games fits in a small heap", () => {
    const env = { NODE_OPTIONS: "--max-old-space-size=32" };
    const { stdout } = run(["check", "--", "yes", "x".repeat(5000)], "", { env });
    expect(stdout).toMatch(/0 of 70 games passed.\n$/);
  });

  test("a program that hangs on every miss is waited for a few times, and keeps its other points", () => {
    const log = join(tempFolder(), "hangs");
    const script = `out=$("$@"; echo .); case $out in *MISSED*) echo >>${log}; sleep 50;; esac; printf %s "\${out%.}"`;
    const { stdout } = check(["--timeout", "2", "--jobs", "2"], sh(script, "sh", ...SOLUTION));
    expect(readFileSync(log, "utf8").length).toBeLessThan(6);
    expect(stdout).toMatch(/\n1 of 70 games passed.\n$/);
  });

  test("time that the check spends stopped is not the program's", async () => {
    const script = 'kill -STOP $PPID; sleep 4; kill -CONT $PPID; exec "$@"';
    expect(check([...ONE_GAME, "--timeout", "3"], sh(script, "sh", ...SOLUTION)).status).toBe(0);
  });

  test("on Windows CRLF is exact, Repeat suits cmd.exe, and a timeout needs no taskkill", () => {
    const onWindows = (...args) =>
      spawnSync(process.execPath, [...preload("windows"), PROGRAM, "check", ...ONE_GAME, ...args], {
        env: envWith({ TEMP: tempFolder() }),
        encoding: "utf8",
      }).stdout;
    expect(onWindows("--", ...SOLUTION, "CRLF")).toContain("1 of 1 game passed.");
    expect(onWindows("--", "echo", "a b", "%X%")).toContain('-- echo "a b" ""^%"X"^%""');
    expect(onWindows("--timeout", "0.2", "--", "sleep", "500")).toContain("too slow");
  });
});

test("cases writes plain pairs, repeats itself, and overwrites no file that differs", () => {
  const folder = join(tempFolder(), "games");
  const read = (name) => readFileSync(join(folder, name), "utf8");
  expect([run(["cases", folder]).status, run(["cases", folder]).status]).toEqual([0, 0]);
  const inputs = readdirSync(folder).filter((name) => name.endsWith(".in"));
  expect(inputs).toHaveLength(GAMES.length + 20);
  for (const name of inputs) {
    expect(read(name)).toMatch(/^(-?\d+ -?\d+\n)+$/);
    let output = "";
    solve(read(name), "none", (text) => (output += text));
    expect(output).toBe(read(name.replace(/in$/, "out")));
  }
  writeFileSync(join(folder, "random-1.in"), "mine");
  const { status, stderr } = run(["cases", folder]);
  expect([status, read("random-1.in")]).toEqual([1, "mine"]);
  expect(stderr).toContain("random-1.in is there already and differs");
});
