// What must hold of every report: it quotes what the program printed, and its inputs show its faults.
import { expect } from "vitest";
import { contradictionsIn } from "../../bench/contradictions.mjs";
import { CRITERIA } from "../../src/grader/common/rubric";
import { failureOf } from "../../src/grader/judging/findings";
import { compare } from "../../src/grader/reporting/comparison";
import { play } from "./student";

/** A quotation of a report, as the text that it shows. */
function unquoted(line) {
  const text = line.slice(1, -1).replaceAll("·", " ");
  return text.replace(/\\u\{(\w+)\}/g, (_, code) =>
    String.fromCodePoint(Number.parseInt(code, 16)),
  );
}

/** Takes what `gradeOf` gives. */
export function expectTrueReport({ grade, report, program, played }) {
  expect(contradictionsIn(report), report).toEqual([]);
  const printed = [...new Set(played.flatMap(({ outputs }) => outputs))];
  const wholeLines = new Set(printed.flatMap((output) => output.split("\n")));

  for (const fault of grade.faults.filter(({ moves }) => moves)) {
    const { Expected, Actual, Board } = compare(fault);
    expect(Board ?? Actual, report).toBeDefined();
    if (Board) expect(fault.actual?.trim()).not.toBe(fault.expected.trim());
    else expect(Actual).not.toEqual(Expected);
    for (const line of Actual?.filter((line) => line.startsWith('"')) ?? []) {
      const isWhole =
        wholeLines.has(unquoted(line)) || line.endsWith('…"') || fault.name === "order";
      expect(isWhole, line).toBe(true);
    }
    if (fault.criterion === "wording" || fault.moves.length === 0) continue;

    // One crash is listed once, with the input of the first fault that has it.
    const listed = grade.faults.find(({ stop }) => isSameCrash(stop, fault.stop)) ?? fault;
    expect(report).toContain(`at a time:\n${listed.input}`);
    expect(replay(program, fault.input)).toContain(
      fault.isDescribed ? "" : (fault.actual ?? "").split("\n")[0],
    );
  }

  // Each row that lost points for something unseen names a fault of this report.
  for (const [row] of report.matchAll(/.*(no game got this far|only some cases were reached).*/g)) {
    const number = /because of faults? (\d+)/.exec(row)?.[1];
    expect(report).toContain(number ? `Fault ${number} of` : "For review:");
  }

  const headings = [...report.matchAll(/^Fault \d+ of \d+: (.*)/gm)].map(([, heading]) => heading);
  for (const { title } of Object.values(CRITERIA)) expect(headings).not.toContain(title);
  for (const [, ships] of report.matchAll(/Player \d's ships: (.*)/g)) {
    const number = report.includes("counted from 1") ? "[1-5]" : "[0-4]";
    expect(ships).toMatch(new RegExp(`^(${number} ${number}(, |$)){1,5}$`));
    expect(new Set(ships.split(", ")).size).toBe(ships.split(", ").length);
  }
}

function isSameCrash(first, second) {
  return first?.ending === "crash" && failureOf(first) === failureOf(second);
}

/** What the program prints, without its codes, if it gets just this input. */
function replay(program, input) {
  const moves = input
    .split("\n")
    .slice(0, -1)
    .map((text) => ({ text }));
  return play(program, { moves }, () => [])
    .outputs.join("")
    .replaceAll("\x1b[31m", "")
    .replaceAll("\x1b[0m", "");
}
