// Every way out of the terminal game, from a real shell: what is restored, and what stays secret.
import { expect, test } from "vitest";
import { alternate, FLEET_1, FLEET_2, WATER } from "./support/fleets";
import { KEY, openShell, typed } from "./support/terminal";

const A_FLEET = /^\d[ [(].*@/m;
const TYPED_COORDINATES = /\b(0 0|1 1|2 2|3 3|4 4)\b/;

/** Player 1's fleet is hidden, and Player 2's is on the screen. */
async function beginGame() {
  const shell = await openShell();
  shell.type("game\r");
  await shell.asks("Enter ship 1 location:");
  shell.type(typed(FLEET_1, "", FLEET_2));
  await shell.sees("Player 2's fleet is ready");
  await shell.asks("Press Enter to hide your board");
  return { shell, pid: Number(/pid (\d+)/.exec(shell.everything())[1]) };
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
  await shell.until(() => /^status.*end$/m.test(shell.screen()));
  const [, status, modes] = /^status=(\d+) (.*) end$/m.exec(shell.screen());
  expect(modes).toBe("icanon echo");
  expect(shell.isCursorShown()).toBe(true);
  return Number(status);
}

test.each([
  ["Ctrl-C", 130, ({ shell }) => shell.type(KEY.ctrlC)],
  ["SIGINT", 130, ({ pid }) => process.kill(pid, "SIGINT")],
  ["SIGTERM", 143, ({ pid }) => process.kill(pid, "SIGTERM")],
  ["SIGHUP", 129, ({ pid }) => process.kill(pid, "SIGHUP")],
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
  expect(shell.screen()).toContain("battleship: input ended while waiting for Player 1 to fire");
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
  await shell.sees("PLAYER 1 HIT PLAYER 2's SHIP!");
  expectSecret(shell);
});

test("resizing with a fleet on the screen leaves none of it in the scroll-back", async () => {
  const { shell } = await beginGame();
  await shell.resize(30, 6);
  await shell.resize(100, 40);
  shell.type("\r");
  await shell.asks("Player 1, enter hit row/column:");
  expectSecret(shell);
  shell.type(KEY.ctrlC);
  await expectRestored(shell);
  expectSecret(shell);
});
