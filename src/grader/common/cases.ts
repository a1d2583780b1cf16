// The test games with their expected output, and `battleship cases`, which writes them as files.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { errorCode, Failure, printable } from "../../io/failure";
import { createPlainIo } from "../../io/plain";
import { write } from "../../io/stdio";
import { type Loop, SAME_KEYBOARD } from "../../match/match";
import type { Options } from "../../options/parse";
import type { Flags } from "../../options/table";
import { Misuse } from "../../options/values";
import { HOMEWORK } from "../../rules/board";
import { createGame } from "../../rules/game";
import { countOf } from "../../rules/wording";
import { namedGames, randomGames, type TestGame } from "./games";

const USUAL_GAMES = 20;
const USUAL_SEED = 1331;

export function chooseGames({ games = USUAL_GAMES, seed = USUAL_SEED, only }: Options): TestGame[] {
  const all = [...namedGames(), ...randomGames(games, seed)];
  const matches = (pattern: string): TestGame[] => {
    const wanted = patternOf(pattern);
    const found = all.filter(({ name }) => wanted.test(name));
    if (found.length > 0) return found;
    const names = namedGames().map(({ name }) => name);
    if (games > 0) names.push(`random-1 to random-${games}`);
    throw new Misuse(`there is no game '${pattern}'. The games are ${names.join(", ")}`);
  };
  const chosen = new Set(only?.flatMap(matches) ?? all);
  return all.filter((game) => chosen.has(game));
}

/** `shot-*` or `random-?0` as a pattern. Any other sign becomes a `!`, which no game's name has. */
function patternOf(wildcards: string): RegExp {
  const safe = wildcards.replace(/[^\w*?-]/g, "!");
  return new RegExp(`^${safe.replaceAll("?", ".").replace(/\*+/g, ".*")}$`);
}

export function inputOf({ moves }: TestGame): string {
  return moves.map(({ text }) => `${text}\n`).join("");
}

/** What the homework prints before the first move, and then after each move that it reads. */
export async function repliesTo(loop: Loop, test: TestGame, flags: Flags): Promise<string[]> {
  const lines = test.moves.map(({ text }) => Buffer.from(`${text}\n`));
  const replies = [""];
  const io = createPlainIo({
    read() {
      replies.push("");
      return lines.shift();
    },
    write(text) {
      replies[replies.length - 1] += text;
    },
  });
  const game = createGame(HOMEWORK);
  const { missNamesDefender } = flags;
  await loop({ io, opponent: SAME_KEYBOARD, game, isNew: true, missNamesDefender });
  io.close();
  return replies;
}

export async function outputOf(loop: Loop, test: TestGame, flags: Flags): Promise<string> {
  return (await repliesTo(loop, test, flags)).join("");
}

/** Writes nothing if any file is in the way. */
export async function writeCases(loop: Loop, options: Options): Promise<void> {
  const [folder = "."] = options.words;
  const games = chooseGames(options);
  const files = new Map<string, string>();
  for (const game of games) {
    files.set(join(folder, `${game.name}.in`), inputOf(game));
    files.set(join(folder, `${game.name}.out`), await outputOf(loop, game, options));
  }
  try {
    for (const [path, text] of files) {
      if (!existsSync(path)) continue;
      if (readFileSync(path, "utf8") === text) files.delete(path);
      else throw new Failure(`${path} is there already and differs, so nothing was written`);
    }
    mkdirSync(folder, { recursive: true });
    for (const [path, text] of files) writeFileSync(path, text, { flag: "wx" });
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(`cannot write in ${folder} (${errorCode(error)})`);
  }
  const count = countOf(games.length, "game");
  write(`${printable(folder)} has ${count}, each as NAME.in and NAME.out.\n`);
}
