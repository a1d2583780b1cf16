// What a submission does in each test game.
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { removeFolder } from "../common/folders";
import type { Move, TestGame } from "../common/games";
import { createHangs, type Hangs } from "../common/hangs";
import { afterRunning } from "../common/run";
import { type Unlisted, type Uses, usesOf } from "../guard/guard";
import type { Source } from "../handins/submission";
import { inScratch, type Jdk } from "./jdk";
import type { Jvm } from "./jvm";
import type { Feature, GameLimits, Notice, Order, Transcript } from "./protocol";

export interface TrialLimits extends GameLimits {
  /** The time for all of one submission's games. They usually need about a second. */
  readonly seconds: number;
  /** The time to compile it, while the rest of the class waits. It usually needs 0.05 s. */
  readonly compileSeconds: number;
  /** It is played even if it uses what the guard does not allow. */
  readonly isTrusted: boolean;
}

export const LIMITS: TrialLimits = {
  seconds: 75,
  compileSeconds: 30,
  isTrusted: false,
  mostBusyMilliseconds: 1000,
  mostWaitingMilliseconds: 4000,
  mostOutputBytes: 64 * 1024,
};

/** Who sits at the keyboard. */
export interface Player {
  readonly games: readonly TestGame[];
  /** The lines to try at a prompt. None if it asks for a move. */
  keysFor(prompt: string, isOver: boolean): string[];
}

/** One game as a program played it. It may have been cut short of a move that hangs the program. */
export interface Played extends Transcript {
  readonly game: TestGame;
}

export interface Tried extends Uses {
  readonly kind: "tried";
  readonly features: readonly Feature[];
  readonly played: readonly Played[];
  /** The time was up before these, or the JVM ended in them twice. */
  readonly unplayed: readonly TestGame[];
  /**
   * The first game, played again at the end, if it then went differently. Games share a JVM, and
   * no list of what they can leave behind in it is complete.
   */
  readonly changedReplay?: Played;
}

export type Trial =
  | Tried
  | { readonly kind: "not compiled"; readonly errors: readonly string[] }
  | { readonly kind: "not allowed"; readonly unlisted: readonly Unlisted[] }
  | { readonly kind: "no main" | "compiler stopped" };

type PlayedNotice = Extract<Notice, { type: "played" }>;

const BATTLESHIP_CLASS = /(^|\.)battleship$/i;

/** Compiles a submission, and plays the games on it in a JVM of its own. */
export async function tryProgram(
  jdk: Jdk,
  sources: readonly Source[],
  player: Player,
  abort: AbortSignal,
  limits: TrialLimits = LIMITS,
): Promise<Trial> {
  const folder = inScratch(() => mkdtempSync(join(jdk.scratch, "work-")));
  const startRunner = (): Promise<Jvm> => jdk.startRunner(folder, abort);
  // It starts while the sources are compiled.
  const jvm = await startRunner();
  try {
    const names = sources.map(({ name }) => name);
    const texts = sources.map(({ text }) => text);
    const order = { type: "compile", names, texts, runner: jdk.runnerClasses } as const;
    const compiled = await jdk.compiler.compile(order, limits.compileSeconds, abort);
    if (compiled?.type === "failed") return { kind: "not compiled", errors: compiled.errors };
    if (compiled?.type !== "compiled") return { kind: "compiler stopped" };
    const { mains, features, classNames, classFiles } = compiled;
    const main = mains.find((name) => BATTLESHIP_CLASS.test(name)) ?? mains[0];
    if (!main) return { kind: "no main" };
    const uses = usesOf(classFiles.map((file) => Buffer.from(file, "base64")));
    if (uses.unlisted.length > 0 && !limits.isTrusted) return { kind: "not allowed", ...uses };
    const load = { type: "load", main, classNames, classFiles } as const;
    const results = await playAll({ first: jvm, startRunner, load }, player, limits, abort);
    return { kind: "tried", features, ...uses, ...results };
  } finally {
    await jvm.close();
    removeFolder(folder);
  }
}

/** It reached a time limit, or it may have used the machine's files or the like. */
export function dependsOnMachine(trial: Trial): boolean {
  if (trial.kind !== "tried") return trial.kind === "compiler stopped";
  if (trial.unlisted.length > 0) return true;
  const games = [...trial.played, trial.changedReplay];
  return trial.unplayed.length > 0 || games.some((game) => game?.ending === "hang");
}

/** In the `first` JVM for as long as that lasts, and then in another. */
async function playAll(
  { first, startRunner, load }: { first: Jvm; startRunner(): Promise<Jvm>; load: Order },
  { games, keysFor }: Player,
  limits: TrialLimits,
  abort: AbortSignal,
): Promise<Pick<Tried, "played" | "unplayed" | "changedReplay">> {
  const hangs = createHangs();
  const played: Played[] = [];
  const unplayed: TestGame[] = [];
  let jvm = first;
  let isJvmNew = true;
  let isStopped = abort.aborted;
  function stop(): void {
    isStopped = true;
    jvm.close();
  }

  /** None if the time is up, or the JVM ends. */
  async function playOnce(game: TestGame): Promise<PlayedNotice | undefined> {
    const answer = isStopped ? undefined : await play(jvm, game, keysFor, limits);
    const needsNewJvm = !isStopped && (!answer || answer.isLast);
    isJvmNew = needsNewJvm;
    if (needsNewJvm) {
      await jvm.close();
      jvm = await startRunner();
      jvm.send(load);
    }
    return answer;
  }

  async function findChangedReplay(earlier: Played): Promise<Played | undefined> {
    const { game } = earlier;
    // A new JVM has nothing left over from a game, so it must play one first.
    if (isJvmNew) await playOnce(game);
    const again = await playOnce(game);
    return again && !isSamePlay(earlier, again) ? { ...again, game } : undefined;
  }

  const timer = afterRunning(limits.seconds, stop);
  abort.addEventListener("abort", stop);
  try {
    jvm.send(load);
    for (const whole of games) {
      const game = shortOfHangs(whole, hangs);
      if (!game) continue;
      // The JVM may have been killed from outside, as when the machine is short of memory.
      const answer = (await playOnce(game)) ?? (await playOnce(game));
      if (answer) played.push(noteHangs({ ...answer, game }, hangs));
      else unplayed.push(whole);
    }
    return { played, unplayed, changedReplay: played[0] && (await findChangedReplay(played[0])) };
  } finally {
    clearInterval(timer);
    abort.removeEventListener("abort", stop);
    await jvm.close();
  }
}

/** None if the JVM ends first. */
async function play(
  jvm: Jvm,
  game: TestGame,
  keysFor: Player["keysFor"],
  { mostBusyMilliseconds, mostWaitingMilliseconds, mostOutputBytes }: GameLimits,
): Promise<PlayedNotice | undefined> {
  const limits = { mostBusyMilliseconds, mostWaitingMilliseconds, mostOutputBytes };
  jvm.send({ type: "play", moves: game.moves.map(({ text }) => text), ...limits });
  let notice = await jvm.receive();
  while (notice?.type === "prompt") {
    jvm.send({ type: "keys", keys: keysFor(notice.line, notice.isOver) });
    notice = await jvm.receive();
  }
  return notice?.type === "played" ? notice : undefined;
}

/** System.err is left out, since a log there may have the time in it. */
function isSamePlay(a: Transcript, b: Transcript): boolean {
  return a.ending === b.ending && isDeepStrictEqual(a.outputs, b.outputs);
}

/** The game up to a move that is known to hang the program. None if that is its first. */
function shortOfHangs(game: TestGame, hangs: Hangs): TestGame | undefined {
  const at = hangs.firstIn(game);
  if (at < 0) return game;
  return at === 0 ? undefined : { ...game, moves: game.moves.slice(0, at) };
}

/** The first output comes before any move, and each of the others follows one. */
export function movesReadIn({ game, outputs }: Played): Move[] {
  return game.moves.slice(0, outputs.length - 1);
}

function noteHangs(played: Played, hangs: Hangs): Played {
  const { game, ending, exception } = played;
  const read = movesReadIn(played);
  // It takes as long to fill the heap as to hang.
  if (ending !== "hang" && !exception.includes("OutOfMemoryError")) hangs.note(read, []);
  // A hang before the first read counts against the first move.
  else hangs.note(read.slice(0, -1), read.length > 0 ? read.slice(-1) : game.moves.slice(0, 1));
  return played;
}
