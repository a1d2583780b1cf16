import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { splitLines } from "../../src/network/connection";
import { formatMessage, parseClientMessage, parseServerMessage } from "../../src/network/protocol";
import { cases } from "../support/cases";
import { cutAnywhere } from "../support/chunks";
import { pathOf } from "../support/program";

const PAGE = readFileSync(pathOf("docs/protocol.md"), "utf8");
const EXAMPLES = [...PAGE.matchAll(/^\| (client|server) \| `(.*?)`/gm)].map((row) => row.slice(1));
const PARSERS = { client: parseClientMessage, server: parseServerMessage };

async function linesOf(chunks) {
  const lines = [];
  for await (const line of splitLines(chunks)) lines.push(line);
  return lines;
}

test("every message on the protocol's page reads back as it is written", () => {
  expect(EXAMPLES).toHaveLength(21);
  for (const [from, line] of EXAMPLES) expect(formatMessage(PARSERS[from](line))).toBe(line);
});

test("a line may have 1 KiB and no more", async () => {
  const line = "a".repeat(1024);
  expect(await linesOf([Buffer.from(`${line}\n${line}a\nFULL\n`)])).toEqual([line, undefined]);
  expect(await linesOf([Buffer.from(`${line}a`)])).toEqual([undefined]);
});

test("arbitrary bytes in arbitrary chunks give the same lines, and only clean messages", async () => {
  const example = fc.constantFrom(...EXAMPLES.map(([, line]) => `${line}\n`));
  const damaged = fc
    .tuple(example, fc.nat(40), fc.nat(255))
    .map(([line, at, byte]) => line.slice(0, at) + String.fromCharCode(byte) + line.slice(at + 1));
  const piece = fc.oneof(example, damaged, fc.uint8Array(), fc.constant("x".repeat(600)));
  const bytes = fc
    .array(piece)
    .map((all) => Buffer.concat(all.map((p) => Buffer.from(p, "latin1"))));
  await fc.assert(
    fc.asyncProperty(cutAnywhere(bytes), async ({ whole, chunks }) => {
      const lines = await linesOf([whole]);
      expect(await linesOf(chunks)).toEqual(lines);
      for (const parse of Object.values(PARSERS)) {
        for (const message of lines.filter(Boolean).map(parse).filter(Boolean)) {
          expect(formatMessage(message)).toMatch(/^[\w -]+$/);
          expect(parse(formatMessage(message))).toEqual(message);
        }
      }
    }),
    cases(500),
  );
});
