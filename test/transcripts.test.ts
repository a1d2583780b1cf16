// A transcript is NAME.in and NAME.out in test/transcripts. A first line `# args: ...` gives
// the command line. To add a test, add the two files.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GAME, GAME_OUTPUT, pathOf, run } from "./support/program";

const read = (name) => readFileSync(pathOf(`test/transcripts/${name}`), "utf8");
const names = readdirSync(pathOf("test/transcripts"))
  .filter((name) => name.endsWith(".in"))
  .map((name) => name.slice(0, -".in".length));

test.each(names)("%s", (name) => {
  const input = read(`${name}.in`);
  const args = /^# args: (.*)/.exec(input)?.[1].split(" ") ?? [];
  expect(run(args, input)).toEqual({ status: 0, stdout: read(`${name}.out`), stderr: "" });
});

test("the example game", () => {
  expect(run([], GAME)).toEqual({ status: 0, stdout: GAME_OUTPUT, stderr: "" });
});

test("the transcripts reach every message that a pipe can get", () => {
  const output = names.map((name) => read(`${name}.out`)).join("");
  const onTerminalOnly =
    /Press Enter|Play again|Please answer|^Player \S+ to |hidden|^Guesses|^You win|^Hit all|^Give a row|quits\.|^That cell|^No ship can/;
  const messages = ["src/battleship.ts", "src/solo/solo.ts"]
    .map((file) => readFileSync(pathOf(file), "utf8").replace(/^\s*(\/\/|\/?\*).*/gm, ""))
    .flatMap((source) => [...source.matchAll(/"([^"\n]*)"|`([^`\n]*)`/g)])
    .map(([, quoted, template]) => (quoted ?? template).replace(/\$\{.*?\}/g, "{}"))
    .filter((text) => /[A-Z]/.test(text) && text.length > 3 && !text.startsWith("."))
    .filter((text) => !onTerminalOnly.test(text));
  expect(messages.length).toBeGreaterThan(20);
  const unreached = messages.filter((text) => {
    const parts = text.replaceAll("\\n", "\n").split("{}");
    const pattern = parts.map((part) => part.replace(/[.?()]/g, "\\$&")).join(".+");
    return !new RegExp(pattern).test(output);
  });
  expect(unreached).toEqual([]);
});
