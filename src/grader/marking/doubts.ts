// Why a person should look at a program's mark. Each reason says what was seen, as one clause.
import { countOf } from "../../rules/wording";
import { describeMove, quote } from "../common/explanation";
import { FAULTS } from "../common/faultNames";
import type { Device } from "../java/protocol";
import type { Played, Tried } from "../java/trial";
import type { Departure } from "../judging/course";
import type { Evidence, JudgedGame } from "../judging/judge";
import { promptOf } from "../reading/replies";

export interface Doubt {
  readonly reason: string;
  /** A game that shows it. */
  readonly played?: Played;
}

const DEVICES: Record<Device, string> = {
  CONSOLE: "it uses System.console(), and the grader has no console to give it",
  WINDOW: "it uses windows, such as Swing's, which the grader cannot play",
  DESCRIPTOR: "it uses FileDescriptor, which goes past the grader's keyboard and screen",
  COMMAND: "it starts another program, such as cls, which may work on the student's machine",
  FILE: "it uses files, and the grader plays it in an empty folder",
};

export function fixedOutputDoubt({ played }: Tried): Doubt {
  return { reason: "it prints the same game whatever is typed", played: played[0] };
}

/** What the program uses that the grader cannot play. */
export function deviceDoubts({ features }: Tried, { games }: Evidence): Doubt[] {
  const { played } = games.find(({ departure }) => departure) ?? games[0] ?? {};
  const reasons = features.flatMap((feature) => DEVICES[feature as Device] ?? []);
  return reasons.map((reason) => ({ reason, played }));
}

/** `hasUnseen` says that points were lost for something that no game showed. */
export function playDoubts(tried: Tried, { games }: Evidence, hasUnseen: boolean): Doubt[] {
  const ranOut = unplayedDoubts(tried);
  const lost = earliestOf(games.filter(({ departure }) => departure?.cause === "unknown"));
  const needsCause = hasUnseen && ranOut.length === 0 && lost.length === 0;
  return [...lost, ...(needsCause ? unseenDoubts(games) : []), ...ranOut, ...wordDoubts(games)];
}

/**
 * Points for what was never seen need a review, unless the program itself stopped in every game
 * that fell short.
 */
function unseenDoubts(games: readonly JudgedGame[]): Doubt[] {
  const short = games.filter(({ departure }) => departure && departure.cause !== "a mistake");
  if (short.length === 0) {
    const { played } = games.find(({ departure }) => departure) ?? games[0] ?? {};
    return [{ reason: "the test games did not show all that earns points", played }];
  }
  return earliestOf(short.filter(({ departure }) => departure && isGivenUp(departure)));
}

/**
 * The program was still reading, so it was we who gave up. After the fifth hit there is no move
 * left to give.
 */
function isGivenUp({ step }: Departure): boolean {
  return !step.stop && step.move?.outcome !== "win";
}

function earliestOf(games: readonly JudgedGame[]): Doubt[] {
  const [game] = games.toSorted((a, b) => a.steps.length - b.steps.length);
  return game?.departure ? [{ reason: describe(game.departure), played: game.played }] : [];
}

function describe({ step: { move, given, stop }, cause }: Departure): string {
  const where = move ? `after ${describeMove(move)},` : "before the first move,";
  if (typeof cause !== "string") {
    const fault = `the fault "${FAULTS[cause.name].heading}"`;
    return `${where} ${fault} kept the grader from following the game, though the program read on`;
  }
  if (stop) return `${where} it stopped with ${quote(stop.exception)}`;
  const prompt = promptOf(given);
  const asked = prompt ? `it asked ${quote(prompt.text.trim())}` : "it read on without a prompt";
  return `${where} ${asked}, and the grader could not follow the game from there`;
}

function unplayedDoubts({ played, unplayed }: Tried): Doubt[] {
  if (unplayed.length === 0) return [];
  const all = countOf(played.length + unplayed.length, "game");
  const reason = `${unplayed.length} of ${all} went unplayed, as the time ran out or the JVM ended`;
  return [{ reason, played: played[0] }];
}

/** One doubt for each kind of message. The part of a reason before its quotation tells the kind. */
function wordDoubts(games: readonly JudgedGame[]): Doubt[] {
  const byKind = new Map<string, Doubt>();
  for (const { played, findings } of games) {
    for (const { doubt: reason } of findings) {
      const kind = reason?.split('"')[0] ?? "";
      if (reason && !byKind.has(kind)) byKind.set(kind, { reason, played });
    }
  }
  return [...byKind.values()];
}
