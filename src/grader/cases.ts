// The test games with their expected output, and `battleship cases`, which writes them as files.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { play } from "../cli/play";
import { errorCode, Failure, printable } from "../io/failure";
import { write } from "../io/stdio";
import { formatFlags } from "../options/format";
import type { Options } from "../options/parse";
import { Misuse } from "../options/values";
import { countOf } from "../rules/wording";
import { namedGames, randomGames, type TestGame } from "./games";

const [USUAL_GAMES, USUAL_SEED] = [20, 1331];

export function chooseGames({ games = USUAL_GAMES, seed = USUAL_SEED, only }: Options): TestGame[] {
  const all = [...namedGames(), ...randomGames(games, seed)];
  const chosen = all.filter(({ name }) => only === undefined || name === only);
  if (chosen.length === 0) throw new Misuse(`there is no game '${only}'`);
  return chosen;
}

export function inputOf({ moves }: TestGame): string {
  return moves.map(({ text }) => `${text}\n`).join("");
}

export async function outputOf(game: TestGame, { missNamesDefender }: Options): Promise<string> {
  return (await play(inputOf(game), formatFlags({ missNamesDefender }))).stdout;
}

/** Writes nothing if any file is in the way. */
export async function writeCases(options: Options): Promise<void> {
  const [folder = "."] = options.words;
  const games = chooseGames(options);
  const files = new Map<string, string>();
  for (const game of games) {
    files.set(join(folder, `${game.name}.in`), inputOf(game));
    files.set(join(folder, `${game.name}.out`), await outputOf(game, options));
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
    throw error instanceof Failure
      ? error
      : new Failure(`cannot write in ${folder} (${errorCode(error)})`);
  }
  write(
    `${printable(folder)} has ${countOf(games.length, "game")}, each as NAME.in and NAME.out.\n`,
  );
}
