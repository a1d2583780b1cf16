// Whether a report is true, going by what plain `java` prints for the input of each of its faults.
// The programs have the homework's words, so their prompts cut their output into replies.
import { faultsIn, rowsOf } from "./contradictions.mjs";

const AFTER_PROMPT = /(?<=(?:location|column):\n)/;
const REJECTION = /Choose different coordinates/;
const INPUT_HEADING = /.*one at a time:\n/;
/** The reasons for lost points that are about something that no game showed. */
const UNSEEN = /^ {2}(?<title>\S.*?) +[\d.]+ of \d+ +(no game got this far|only some cases were)/gm;
const INDENT = 12;
const LIMITED = "so it gets at most";
/** An ordinary game that is none of the grader's. Each player misses once, and Player 1 wins. */
const ORDINARY = {
  ships: "12 21 33 03 40 11 23 32 04 41",
  shots: "11 13 31 12 23 21 32 33 04 03 41",
  results: "HIT MISSED MISSED HIT HIT HIT HIT HIT HIT HIT HIT",
};

/** `replay` runs the program on an input, and gives the result of spawnSync. */
export function breachesIn(report, replay) {
  const faults = faultsIn(report)
    .filter((text) => /^ {2}(Actual|Board):/m.test(text))
    .map((text) => replayed(text, replay));
  // A report that asks for a review does not claim that its points are fair.
  if (isForReview(report)) return faults.flatMap(breachesOf);
  return [
    ...faults.flatMap(breachesOf),
    ...unseenWithoutCause(report, faults),
    ...limitWithoutCause(report, replay),
  ];
}

export function isForReview(report) {
  return report.includes("\nFor review: ");
}

function replayed(text, replay) {
  const input = text.split(INPUT_HEADING)[1]?.trim() ?? "";
  const moves = input ? input.split("\n") : [];
  const { stdout, stderr, error } = replay(moves.map((move) => `${move}\n`).join(""));
  const replies = stdout.split(AFTER_PROMPT);
  const readsOn = !error && stderr.includes("NoSuchElementException");
  return { text, moves, replies, stderr, readsOn };
}

function breachesOf({ text, moves, replies, stderr, readsOn }) {
  const heading = text.split("\n")[0];
  const printed = replies.slice(moves.length).join("");
  const lines = new Set(printed.split("\n").map((line) => line.trimEnd()));
  const crash = rowsOf("Crash").exec(text)?.[1];
  const blanks = /Actual: +(\d+) blank line/.exec(text)?.[1];
  const refused = goodMovesIn(moves).find((n) => REJECTION.test(replies[n + 1] ?? ""));
  const asksAgain = replies[moves.length - 1]?.endsWith(replies[moves.length]);
  const breaches = [
    ...actualIn(text).map((line) => !lines.has(line) && `it does not print "${line}" there`),
    text.includes("(nothing:") && printed.trim() && "it does print something there",
    crash && !stderr.includes(crash) && "it does not crash in that way",
    /program (had )?ended/.test(text) && readsOn && "it does not end",
    blanks && mostBlanksIn(printed) !== Number(blanks) && "it has other blank lines",
    refused < moves.length - 1 && `it has refused the good move ${moves[refused]} before that`,
    /good (ship|shot) is rejected/.test(heading) && refused === undefined && "it takes that move",
    /good (ship|shot) is asked for again/.test(heading) && !asksAgain && "it does not ask again",
  ];
  return breaches.filter(Boolean).map((breach) => `${heading}: ${breach}`);
}

/** The lines that the report says the program printed: quoted, or as the right one of two boards. */
function actualIn(text) {
  const [, heading, ...board] = rowsOf("Board").exec(text)?.[1].split("\n") ?? [];
  const rows = board.map((line) => line.slice(heading.indexOf("Actual")));
  const quoted = (rowsOf("Actual").exec(text)?.[1] ?? "").split(`\n${" ".repeat(INDENT)}`);
  return [
    ...rows.filter((row) => row && row !== "(no board)" && row !== "…"),
    ...quoted.flatMap((line) => /^"(.*[^…])"$/.exec(line)?.[1] ?? []),
  ].map(asPrinted);
}

function asPrinted(shown) {
  const character = (_, code) => String.fromCodePoint(Number.parseInt(code, 16));
  return shown
    .replaceAll("·", " ")
    .replace(/\\u\{(\w+)\}/g, character)
    .trimEnd();
}

function mostBlanksIn(printed) {
  return Math.max(...(printed.match(/\n+/g) ?? ["\n"]).map(({ length }) => length - 1));
}

/** The indexes of the moves that the homework's rules allow. */
function goodMovesIn(moves) {
  const taken = new Set();
  return [...moves.keys()].filter((n) => {
    const isShip = taken.size < 10;
    const player = isShip ? Math.floor(taken.size / 5) : taken.size % 2;
    const key = `${isShip} ${player} ${moves[n]}`;
    return /^[0-4] [0-4]$/.test(moves[n]) && !taken.has(key) && taken.add(key);
  });
}

/**
 * Points for what was never seen may be lost without a review only if the program itself stopped,
 * or if it gets the whole limit for an unplayable program without them.
 */
function unseenWithoutCause(report, faults) {
  const isNoWin = faults.some(({ text }) => text.includes("The win comes late"));
  const titles = [...report.matchAll(UNSEEN)].map(({ groups }) => groups.title);
  const unseen = titles.filter((title) => !(isNoWin && title === "The final boards"));
  const isLimited = report.includes(LIMITED);
  const hasWholeLimit = isLimited && report.includes(": 60 out of 100\n");
  const hasStopped = faults.some(({ readsOn }) => !readsOn);
  const isUnfair = (unseen.length > 0 || isLimited) && !hasStopped && !hasWholeLimit;
  return isUnfair ? ["It loses points for what was never seen, though it was still reading."] : [];
}

function limitWithoutCause(report, replay) {
  if (!report.includes(LIMITED)) return [];
  const cells = `${ORDINARY.ships} ${ORDINARY.shots}`.split(" ");
  const { stdout } = replay(cells.map(([row, column]) => `${row} ${column}\n`).join(""));
  const results = stdout.match(/HIT|MISSED|WINS|Choose/g)?.join(" ");
  const isPlayed = results === `${ORDINARY.results} WINS`;
  return isPlayed ? ["It is said to be unplayable, but it plays an ordinary game."] : [];
}
