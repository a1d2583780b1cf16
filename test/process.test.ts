// The default game as a grader meets it: input forms, pipes and exit codes.
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FLEET_1, FLEET_2 } from "./support/fleets";
import {
  count,
  envWith,
  GAME,
  GAME_OUTPUT,
  lines,
  PROGRAM,
  pathOf,
  preload,
  run,
  start,
} from "./support/program";

const WON = { status: 0, stdout: GAME_OUTPUT, stderr: "" };
const INVALID = "Invalid coordinates. Choose different coordinates.\n";
const ANSWERS = GAME.trim().split("\n");
const inDigits = (zero) => GAME.replace(/\d/g, (digit) => String.fromCodePoint(zero + +digit));

function runOn(path, mode) {
  const file = openSync(path, mode);
  const stdio = mode === "r" ? [file, "pipe", "pipe"] : ["pipe", file, "pipe"];
  const result = run([], "", { stdio, input: undefined });
  closeSync(file);
  return result;
}

describe("input", () => {
  test.each([
    ["CRLF", GAME.replaceAll("\n", "\r\n")],
    ["CR", GAME.replaceAll("\n", "\r")],
    ["no last newline", GAME.trimEnd()],
    ["a UTF-8 BOM", `\ufeff${GAME}`],
    ["full-width digits and spaces", inDigits(0xff10).replaceAll(" ", "\u3000")],
    ["full-width commas", GAME.replaceAll(" ", "\uff0c")],
    ["Arabic digits", inDigits(0x660)],
    ["Devanagari digits", inDigits(0x966)],
    ["mathematical digits", inDigits(0x1d7e2)],
    ["stray bytes in comments", Buffer.from(GAME.replaceAll("\n", " # \xff caf\xe9\n"), "latin1")],
    ["zero-width and direction marks", GAME.replace(/(\d) (\d)/g, "\u200e$1\u200b \u202a$2\u2069")],
    ["square brackets", GAME.replace(/(\d) (\d)/g, "[$1, $2]")],
    ["tabs", GAME.replaceAll(" ", "\t")],
    ["no-break spaces", GAME.replaceAll(" ", "\u00a0")],
    ["narrow no-break spaces", GAME.replaceAll(" ", "\u202f")],
    ["commas", GAME.replaceAll(" ", ",")],
    ["semicolons", GAME.replaceAll(" ", ";")],
    ["parentheses", GAME.replace(/(\d) (\d)/g, "($1, $2)")],
    ["comments", GAME.replaceAll("\n", "# not 1 1\n")],
    ["signs and zeros", GAME.replace(/(\d) (\d)/g, "+$1 0$2")],
    ["one line", GAME.replaceAll("\n", " ")],
    ["a number a line", GAME.replaceAll(" ", "\n\n")],
    ["anything after the win", `${GAME.trimEnd()} ${"x".repeat(2 ** 21)}`],
  ])("with %s, the output is that of a clean file", (_, input) => {
    expect(run([], input)).toEqual(WON);
  });

  test.each([
    "a b",
    "1 x",
    "1,000 0",
    "1.5 2",
    "0x1 2",
    "My game 1 2",
    "1\n\x1b[2J",
    `${"9".repeat(400)} 1`,
  ])("%j is rejected once and costs nothing", (bad) => {
    const prompt = "Enter ship 1 location:\n";
    const stdout = GAME_OUTPUT.replace(prompt, prompt + INVALID + prompt);
    expect(run([], `${bad}\n${GAME}`)).toEqual({ ...WON, stdout });
  });

  test("input that ends early names the first word that was not understood", () => {
    const { status, stderr } = run([], lines("0 0", "1 1", "2 \x012", "x"));
    expect([status, stderr]).toEqual([
      1,
      "battleship: input ended while waiting for Player 1 to place ship 3; " +
        "the first word not understood was '\\u{1}2', on line 3\n",
    ]);
  });

  test.each([
    ["little-endian", Buffer.from(`\ufeff${GAME}`, "utf16le")],
    ["big-endian", Buffer.from(`\ufeff${GAME}`, "utf16le").swap16()],
    ["little-endian without a mark", Buffer.from(GAME, "utf16le")],
    ["big-endian without a mark", Buffer.from(GAME, "utf16le").swap16()],
  ])("UTF-16, %s, is refused with its cure", (_, input) => {
    expect(run([], input)).toMatchObject({
      status: 1,
      stderr: "battleship: the input is UTF-16; save it as UTF-8\n",
    });
  });

  test("so are the no-break spaces of Windows-1252", () => {
    const { status, stderr } = run([], Buffer.from(GAME.replaceAll(" ", "\xa0"), "latin1"));
    expect(status).toBe(1);
    expect(stderr).toContain("on line 1, which is not UTF-8; save the input as UTF-8");
  });

  test("--echo prints each answer after its prompt, and --brief drops the grid after a shot", () => {
    const answers = [...ANSWERS];
    const echoed = GAME_OUTPUT.replace(
      /(location|column):\n/g,
      (end) => `${end}${answers.shift()}\n`,
    );
    expect(run(["--echo"], GAME)).toEqual({ ...WON, stdout: echoed });
    const brief = GAME_OUTPUT.replace(/(?<=(SHIP|MISSED)!\n)(.* \n){6}/g, "");
    expect(run(["--brief"], GAME)).toEqual({ ...WON, stdout: brief });
  });

  test("the terminal's words are no commands on a pipe", () => {
    const { stdout } = run([], lines("help", "quit", "menu", "23 0") + GAME);
    expect(count(stdout, INVALID)).toBe(4);
  });

  test("random repeats with a seed, and varies without one", () => {
    const fleets = (...args) => run(args, "random random\n").stdout;
    expect(count(fleets("--seed", "5"), "@")).toBe(10);
    expect(fleets("--seed", "5")).toBe(fleets("--seed=5"));
    expect(fleets("--seed", "5")).not.toBe(fleets("--seed", "6"));
    expect(fleets()).not.toBe(fleets());
  });
});

describe("as a process", () => {
  test("a grader may wait for each prompt, and leave stdin open", async () => {
    const game = start([]);
    for (const [asked, answer] of ANSWERS.entries()) {
      await game.until(() => count(game.stdout, ":\n") > asked);
      game.send(`${answer}\n`);
    }
    expect({ status: await game.exit, stdout: game.stdout, stderr: game.stderr }).toEqual(WON);
  });

  test.each([
    ["", "Enter ship 1 location:\n", "Player 1 to place ship 1"],
    [lines(FLEET_1, "0 0", "1"), "Enter ship 2 location:\n", "Player 2 to place ship 2"],
    [lines(FLEET_1, FLEET_2, "0 0"), "Player 2, enter hit row/column:\n", "Player 2 to fire"],
  ])("input that ends early says whose move was awaited (%#)", (input, prompt, awaited) => {
    const { status, stdout, stderr } = run([], input);
    expect(stdout.slice(-prompt.length)).toBe(prompt);
    expect(stderr).toBe(`battleship: input ended while waiting for ${awaited}\n`);
    expect(status).toBe(1);
  });

  test.runIf(existsSync("/dev/full")).each([
    ["/dev/zero", "r", "a line of input is longer than the limit of 1 MiB"],
    ["/", "r", "cannot read the input (EISDIR)"],
    ["/dev/full", "w", "cannot write the output (ENOSPC)"],
  ])("%s is one line on stderr", (path, mode, message) => {
    expect(runOn(path, mode)).toMatchObject({ status: 1, stderr: `battleship: ${message}\n` });
  });

  test("a reader that closes ends it in silence, with 141", async () => {
    const game = start([]);
    await game.sees("Enter ship 1");
    game.child.stdout.destroy();
    game.send(GAME);
    expect([await game.exit, game.stderr]).toEqual([141, ""]);
  });

  test.each([
    ["blocking", []],
    ["non-blocking", preload("non-blocking")],
  ])("a slow reader loses no byte on %s descriptors", async (_, nodeArgs) => {
    const game = start([], nodeArgs);
    await game.sees("Enter ship 1");
    const { stdout } = game.child;
    stdout.on("data", () => {
      stdout.pause();
      setTimeout(() => stdout.resume(), 2);
    });
    game.send("x\n".repeat(30_000) + GAME);
    expect(await game.exit).toBe(0);
    expect(game.stdout.replaceAll(`${INVALID}Enter ship 1 location:\n`, "")).toBe(GAME_OUTPUT);
    expect(count(game.stdout, INVALID)).toBe(30_000);
  });

  test("a piped game loads no terminal code, no other game and no dependency", () => {
    const args = [...preload("list-modules"), PROGRAM];
    const { stderr } = spawnSync(process.execPath, args, {
      input: GAME,
      env: envWith(),
      encoding: "utf8",
    });
    expect(stderr.trim().split("\n").slice(1)).toEqual([join("dist", "battleship.js")]);
    const code = readFileSync(PROGRAM, "utf8");
    expect(code.match(/(?<=require\(.)[\w:]+/g)).toBe(null);
    // A word of the views, and a call that only packing makes.
    expect(code).not.toMatch(/afloat|toSpliced/);
  });

  test("on too old a Node, it says in one line which it needs", () => {
    const old = `delete process.getBuiltinModule; require(${JSON.stringify(PROGRAM)})`;
    expect(spawnSync(process.execPath, ["-e", old], { encoding: "utf8" })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^battleship: this needs Node 20.19\+.*\n$/),
    });
  });

  test.skipIf(process.platform === "win32")("the built program runs by itself", () => {
    expect(execFileSync(PROGRAM, { input: GAME, encoding: "utf8" })).toBe(GAME_OUTPUT);
  });
});

describe("the command line", () => {
  test("--help fits the game on one screen, and points to every command", () => {
    const { status, stdout, stderr } = run(["--help"]);
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/--fleet.*menu, resume, solo, serve, join.*grade, check, cases/s);
    expect(stdout).not.toMatch(/--port|--gradebook|^.{80}/m);
    expect(count(stdout, "\n")).toBeLessThanOrEqual(24);
    expect(run(["help"]).stdout).toBe(stdout);
  });

  test.each([
    ["menu", "--plain", "--salvo"],
    ["resume", "--plain", "--salvo"],
    ["solo", "--demo", "--salvo"],
    ["serve", "--salvo", "--names"],
    ["join", "--no-mouse", "--port"],
    ["grade", "--gradebook", "--plain"],
    ["check", "--loose", "--gradebook"],
    ["cases", "--only", "--loose"],
  ])("%s --help has %s, and not %s", (command, own, other) => {
    const { status, stdout } = run([command, "--help"]);
    expect([status, stdout.startsWith(`Usage: battleship ${command} `)]).toEqual([0, true]);
    expect(stdout).toContain(own);
    expect(stdout).not.toMatch(new RegExp(`${other}|^.{80}`, "m"));
  });

  test("a command's help has other spellings, and its mistakes point to it", () => {
    const { stdout } = run(["grade", "--help"]);
    expect(run(["help", "grade"]).stdout).toBe(stdout);
    expect(run(["--out", "solo", "grade", "a.java", "-h"]).stdout).toBe(stdout);
    for (const mistake of ["--nope", "--excel"]) {
      expect(run(["grade", "a.java", mistake]).stderr).toContain("See 'battleship grade --help'.");
    }
  });

  test("npm start says how to pass an option that npm kept for itself", () => {
    const env = envWith({ npm_config_classic: "true", npm_config_computer: "true" });
    const args = [pathOf("scripts/start.mjs"), "hard"];
    const { status, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining("npm start -- --computer hard --classic\n"),
    ]);
  });

  test("--version is the package's", () => {
    const { version } = JSON.parse(readFileSync(pathOf("package.json"), "utf8"));
    expect(run(["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
  });

  test.each([
    ["--nope", "'--nope'"],
    ["-x", "'-x'"],
    ["--constructor", "'--constructor'"],
    ["game.in", "battleship < game.in"],
    ["--size 4", "5 to 15"],
    ["--size 16", "5 to 15"],
    ["--size 0", "5 to 15"],
    ["--fleet 7", "1 to 6"],
    ["--fleet 3,,2", "1 to 6"],
    ["--fleet 1,1,1,1,1,1,1,1,1,1,1", "1 to 10"],
    ["--size 5 --fleet 6", "too crowded"],
    ["--size 5 --apart", "too crowded"],
    ["--names A,B,C", "--names must be"],
    ["--names A\x1b[2J", "'A\\u{1b}[2J'"],
    ["menu", "needs a terminal"],
    ["check", "needs a program"],
    ["solo extra", "'extra'"],
    ["--seed", "--seed needs a value"],
    ["--seed 1.5", "'1.5'"],
    ["--seed=", "--seed must be"],
    ["--plain=yes", "--plain takes no value"],
    ["--computer brutal", "'brutal'"],
    ["--demo", "--demo is not an option"],
    ["solo --classic", "--classic is not an option of solo"],
    ["serve --port 65536", "'65536'"],
    ["serve --host=", "--host must be"],
    ["join localhost:http", "'http'"],
    ["join localhost:0", "'0'"],
    ["--\x1b[2J\n", "'--\\u{1b}[2J\\u{a}'"],
  ])("%j is refused with exit 2", (args, named) => {
    const { status, stdout, stderr } = run(args.split(" "));
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(named);
    expect(stderr).toMatch(/^battleship: .*--help.*\n$/);
  });
});
