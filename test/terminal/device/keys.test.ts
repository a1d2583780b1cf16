// Keys as they really arrive: late, in pieces, and pasted.
import { setTimeout as pause } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { createKeyReader } from "../../../src/terminal/device/keyReader";
import { FLEET_1, FLEET_2 } from "../../support/fleets";
import { begin, HAND_OVER, KEY, pasted, ship, shot } from "../../support/terminal";

// The table of keys below tries many more delays, on a clock of its own.
test.each([
  [[KEY.esc, "[B"], 150, "D4 across"],
  // By then it was the Esc key, which erases.
  [[KEY.esc, "[B"], 900, "B1 across"],
  [[KEY.altB, KEY.altF], 0, "C4"],
  [[" down", KEY.altBackspace, "v"], 0, "C4 v"],
  [["\x1b]11;rgb:1111/2222/3333\x1b\\", "\x1b[3$", " v"], 0, "C4 v"],
])("%j, %i ms apart, leaves the answer %j", async ([first, ...rest], milliseconds, answer) => {
  const game = await begin(["--classic"]);
  await game.press("C4");
  game.type(first);
  for (const part of rest) {
    await pause(milliseconds);
    game.type(part);
  }
  game.type(" ?");
  await game.asks(ship(1), `${answer} ?`);
});

function keysFrom(parts, milliseconds) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const keys = [];
  const reader = createKeyReader(({ key }) => keys.push(key.text ?? `<${key.name}>`));
  for (const part of parts) {
    reader.take(Buffer.from(part));
    vi.advanceTimersByTime(milliseconds);
  }
  reader.close();
  return keys.join("");
}

test.each([..."]PX^_[O"])("Alt+%s swallows nothing that is typed after it", (key) => {
  for (const answer of ["2 3", "23", "1"]) {
    const keys = [KEY.esc + key, ...answer, "\r"];
    for (const milliseconds of [0, 200, 900]) {
      expect(keysFrom(keys, milliseconds)).toBe(`${answer}<enter>`);
    }
    expect(keysFrom([keys.join("")], 0)).toBe(`${answer}<enter>`);
  }
});

// biome-ignore format: a table is read by its rows
test.each([
  [[KEY.esc, "[", "B"], 200, "<down>"],
  [[KEY.esc, "OB"], 200, "<down>"],
  [[KEY.esc, "[15", "~", "a"], 200, "a"],
  [[`${KEY.esc}[`, "B"], 900, "<down>"],
  [[KEY.esc, "[<0;1", ";1M"], 900, "<escape><click>"],
  [[KEY.esc, "B7"], 900, "<escape>B7"],
  [[KEY.esc, "b7"], 200, "<escape>b7"],
  [[`${KEY.esc}x`, "a"], 200, "a"],
  [[`${KEY.esc}]`, " ", "v"], 200, " v"],
  [[KEY.esc, "]11;rgb:11", "11\x1b", "\\", "a"], 100, "a"],
  [["\x1b]11;rgb:11", "11\x07", "a"], 900, "a"],
  [["\x1b[", ..."help"], 100, "help"],
  [["\x1b[", ..."b4"], 100, "b4"],
  [["\x1b[a\x1b[b", "\x1b[c", "\x1b[d"], 0, "<up><down><right><left>"],
  [["\x1b]", "2"], 2000, "2"],
  [["\x1bP>|XTerm(379)\x1b\\", "\x1b_Gi=1;OK\x1b\\", "\x1b[?2004;1$y", "\x1b[?64;1;2c", "a"], 0, "a"],
  [["\x1b]11;rgb:11", "\r"], 0, "<enter>"],
  [["\x1b]11;", ..."abcde"], 900, "de"],
  [[`\x1b]11;${"a".repeat(200)}`, "bc"], 0, "bc"],
  [[KEY.esc, ..."Otto"], 900, "<escape>Otto"],
  [[KEY.esc, "OB"], 900, "<escape><down>"],
  [[KEY.esc, "[B"], 4000, "<escape>[B"],
])("%j, %i ms apart, is read as %j", (parts, milliseconds, keys) => {
  expect(keysFrom(parts, milliseconds)).toBe(keys);
});

test.each([
  ["CRLF", (lines) => lines.map((line) => `${line}\r\n`).join("")],
  ["two CRs", (lines) => lines.map((line) => `${line}\r\r`).join("")],
  ["two CRs, marked as a paste", (lines) => pasted(lines.map((line) => `${line}\r\r`).join(""))],
])("lines that are pasted with %s each count once", async (_, paste) => {
  const game = await begin();
  game.type(`${paste(FLEET_1)}x`);
  await game.asks(HAND_OVER, "x");
  game.type(`${KEY.ctrlU}\r`);
  await game.asks(ship(1));
  game.type(paste([...FLEET_2, "", "0 4"]));
  await game.asks(shot(2));
});

test("one line that is pasted with two CRs leaves the board in view", async () => {
  const game = await begin();
  game.type(`${pasted("random\r\r")}x`);
  await game.asks(HAND_OVER, "x");
});

test("Ctrl-L draws the screen again", async () => {
  const game = await begin();
  game.type("2 ");
  await game.asks(ship(1), "2");
  const before = game.screen();
  await game.scribble("\x1b[5;1Ha message from elsewhere\r\n\r\nand more");
  expect(game.screen()).not.toBe(before);
  game.type("\x0c");
  await game.until(() => game.screen() === before);
});
