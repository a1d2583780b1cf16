// Every way out of the terminal game, from a real shell: what is restored, and what stays secret.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { alternate, FLEET_1, FLEET_2, WATER } from "../../support/fleets";
import { isAlive, PATIENT, pathOf, preload, tempFolder } from "../../support/program";
import { begin, KEY, openShell, ship, typed } from "../../support/terminal";

const A_FLEET = /^ *\d[ [(].*@/m;
const TYPED_COORDINATES = /\b(0 0|1 1|2 2|3 3|4 4)\b/;

const pidIn = (shell) => Number(/pid (\d+)/.exec(shell.everything())[1]);
const WITHOUT_ALTERNATE_SCREEN = { filter: (data) => data.replace(/.\[\?1049[hl]/g, "") };

/** Player 1's fleet is hidden, and Player 2's is on the screen. */
async function beginGame(options = {}, command = "game") {
  const shell = await openShell(options);
  shell.type(`${command}\r`);
  await shell.asks("Enter ship 1 location:");
  shell.type(typed(FLEET_1, "", FLEET_2));
  await shell.sees("Player 2's fleet is ready");
  await shell.asks("Press Enter to hide your board");
  return { shell, pid: pidIn(shell) };
}

function expectSecret(shell) {
  expect(shell.everything()).not.toMatch(A_FLEET);
  expect(shell.everything()).not.toMatch(TYPED_COORDINATES);
  expect(shell.everything()).toContain("earlier 42\n101\n102");
}

/** Returns the exit status that the shell saw. */
async function expectRestored(shell) {
  await shell.until(() => !shell.isAlternate() && shell.lastLine().endsWith("$"));
  shell.type("echo status=$? $(stty -a | grep -Eo -- '-?(icanon|echo) ')end\r");
  await shell.until(() => /status=\d.*end$/m.test(shell.screen()));
  const [, status, modes] = /status=(\d+) (.*) end$/m.exec(shell.screen());
  expect(modes).toBe("icanon echo");
  expect([shell.isCursorShown(), shell.isMouseOn()]).toEqual([true, false]);
  return Number(status);
}

test.each([
  ["Ctrl-C", 130, ({ shell }) => shell.type(KEY.ctrlC)],
  ["SIGINT", 130, ({ pid }) => process.kill(pid, "SIGINT")],
  ["SIGTERM", 143, ({ pid }) => process.kill(pid, "SIGTERM")],
  ["SIGHUP", 129, ({ pid }) => process.kill(pid, "SIGHUP")],
  ["SIGUSR2", 140, ({ pid }) => process.kill(pid, "SIGUSR2")],
  ["SIGALRM", 142, ({ pid }) => process.kill(pid, "SIGALRM")],
  ["Esc, then Ctrl-C", 130, ({ shell }) => shell.type(KEY.esc + KEY.ctrlC)],
  ["a cut sequence, then Ctrl-C", 130, ({ shell }) => shell.type(`${KEY.esc}[1${KEY.ctrlC}`)],
  ["Ctrl-C behind a paste", 130, ({ shell }) => shell.type("x\r".repeat(10_000) + KEY.ctrlC)],
])("%s exits %i and leaves no fleet behind", async (_, status, leave) => {
  const game = await beginGame();
  leave(game);
  expect(await expectRestored(game.shell)).toBe(status);
  expectSecret(game.shell);
});

test("Ctrl-D on an empty line exits 1 with a message", async () => {
  const { shell } = await beginGame();
  shell.type(`\r${KEY.ctrlD}`);
  expect(await expectRestored(shell)).toBe(1);
  expect(shell.screen()).toContain(
    "battleship: input ended while waiting for Player 1 to fire\nbattleship: the game is saved; to go on: battleship resume",
  );
  expectSecret(shell);
});

test("declining the rematch exits 0", async () => {
  const { shell } = await beginGame();
  shell.type(typed("", alternate(FLEET_2, WATER), "n"));
  expect(await expectRestored(shell)).toBe(0);
  expect(shell.everything()).toMatch(/earlier 42.*PLAYER 1 WINS/s);
});

test.each([
  ["Ctrl-Z", ({ shell }) => shell.type(KEY.ctrlZ)],
  ["SIGTSTP", ({ pid }) => process.kill(pid, "SIGTSTP")],
])("%s gives the terminal back, and fg resumes the game", async (_, suspend) => {
  const game = await beginGame();
  const { shell } = game;
  shell.type("\r0 ");
  await shell.asks("Player 1, enter hit row/column:", "0");
  suspend(game);
  expect(await expectRestored(shell)).toBeGreaterThan(128);
  expectSecret(shell);

  shell.type("fg\r");
  await shell.asks("Player 1, enter hit row/column:", "0");
  shell.type(typed("4"));
  await shell.sees("0 4: PLAYER 1 HIT PLAYER 2's SHIP!");
  expectSecret(shell);
});

test("resizing with a fleet on the screen leaves none of it in the scroll-back", async () => {
  const { shell } = await beginGame();
  await shell.resize(30, 6);
  await shell.resize(100, 40);
  await shell.sees("behind this curtain");
  shell.type(" \r");
  await shell.asks("Player 1, enter hit row/column:");
  expectSecret(shell);
  shell.type(KEY.ctrlC);
  await expectRestored(shell);
  expectSecret(shell);
});

test("a bug that throws still gives the terminal back", async () => {
  const { shell, pid } = await beginGame({ env: { PRELOAD: preload("bug").join(" ") } });
  process.kill(pid, "SIGURG");
  expect(await expectRestored(shell)).toBe(1);
  expect(shell.everything()).not.toMatch(A_FLEET);
});

test.each(["", "--plain"])("closing the terminal ends it in silence, with 129 %s", async (flag) => {
  const [status, stderr] = ["status", "stderr"].map((name) => join(tempFolder(), name));
  const shell = await openShell();
  shell.type(`(trap : HUP; "$NODE" "$PROGRAM" ${flag} 2>${stderr}; echo $? >${status})\r`);
  await shell.sees(ship(1));
  shell.hangUp();
  await vi.waitUntil(() => existsSync(status) && readFileSync(status, "utf8"), PATIENT);
  expect([status, stderr].map((path) => readFileSync(path, "utf8"))).toEqual(["129\n", ""]);
});

test.each([
  ["Ctrl-Z", "", (shell) => shell.asks(ship(1)).then(() => shell.type(KEY.ctrlZ))],
  ["&", "&", () => {}],
])("a job stopped by %s ends on kill", async (_, ampersand, stop) => {
  const shell = await openShell();
  shell.type(`set -b; "$NODE" "$PROGRAM" ${ampersand}\r`);
  await stop(shell);
  await shell.sees("Stopped");
  shell.type("echo pid $(jobs -p); kill %1\r");
  await shell.until(() => /pid \d+\n/.test(shell.screen()));
  await vi.waitUntil(() => !isAlive(pidIn(shell)), PATIENT);
  shell.type("wait; echo gone $((6 * 7))\r");
  await shell.sees("gone 42\n$");
  await expectRestored(shell);
});

test.each(["SIGTERM", "SIGHUP"])("%s to npm ends the game that it started", async (signal) => {
  const npm = `sh -c 'echo "pid $$"; exec npm start --silent --prefix "${pathOf("")}"'`;
  const { shell, pid } = await beginGame({}, npm);
  process.kill(pid, signal);
  await shell.until(() => !shell.isAlternate());
  expect(shell.isMouseOn()).toBe(false);
  expectSecret(shell);
});

test("without an alternate screen, the user's lines are kept and the fleet is erased", async () => {
  const { shell } = await beginGame(WITHOUT_ALTERNATE_SCREEN);
  shell.type(KEY.ctrlC);
  await expectRestored(shell);
  expectSecret(shell);
  expect(shell.everything()).toContain("139\n140\n$ game");
});

test("a cut sequence expires, and the keypad works in application mode", async () => {
  const game = await begin();
  game.type(`9${KEY.esc}[`);
  await game.asks(ship(1), "9");
  await new Promise((resolve) => setTimeout(resolve, 1000));
  game.type("x");
  await game.asks(ship(1), "9x");
  game.type(`${KEY.esc}${KEY.ctrlU}\x1bOr\x1bOs\x1bOM`);
  await game.asks(ship(2));
  expect(game.rows()).toContain("2---@-");
});
