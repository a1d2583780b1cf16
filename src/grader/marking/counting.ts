// Whether a program counts its rows and columns from 1. A few short games find that out: it does
// wherever it refuses a 0 and takes a 5.
import { type Move, SHIPS, type TestGame } from "../common/games";
import type { Played, Tried } from "../java/trial";
import type { Evidence, JudgedGame } from "../judging/judge";
import { createReplyReader } from "../reading/replies";

/** Plays the same program in other games. None if it could not be started again. */
export type PlayMore = (games: readonly TestGame[]) => Promise<Tried | undefined>;

export interface Counting {
  /** What it counts from 1, such as "the rows of its ships". */
  readonly fromOne: readonly string[];
  /** That is all that the games reached. */
  readonly isThroughout: boolean;
}

const PHASES = ["ship", "shot"] as const;
/** However a program counts, the first is on the board and the second is not. */
const INSIDE = "1 1";
const OUTSIDE = "9 9";
const LINES = [
  { name: "rows", zero: "0 1", five: "5 1" },
  { name: "columns", zero: "1 0", five: "1 5" },
];
/** Both fleets. However a program counts, a shot at any of those cells is a miss. */
const FLEETS = ["1 3", "1 4", "2 3", "2 4", "3 1", "3 2", "3 3", "3 4", "4 1", "4 2"];
/** Two letters, since a lone X or O may be a cell. */
const WORD = /[a-z]{2}/i;

export function hasZero(move: Move | undefined): boolean {
  return move?.text.split(" ").includes("0") === true;
}

export async function findCounting({ games }: Evidence, playMore: PlayMore): Promise<Counting> {
  // Another JVM takes time, so only a program that needs these games gets them.
  const tried = games.some(mayHaveRefusedZero) ? await playMore(shortGames()) : undefined;
  const played = tried?.played ?? [];
  const answers = new Map(played.map((each) => [each.game.name, lastAnswerIn(each)]));

  const reached = PHASES.filter((phase) => answers.get(`${phase} ${INSIDE}`));
  const fromOne = reached.flatMap((phase) => {
    const answerTo = (cell: string): string | undefined => answers.get(`${phase} ${cell}`);
    const takes = (cell: string): boolean =>
      answerTo(cell) === answerTo(INSIDE) && answerTo(cell) !== answerTo(OUTSIDE);
    const lines = LINES.filter(({ zero, five }) => takes(five) && !takes(zero));
    return lines.map(({ name }) => `the ${name} of its ${phase}s`);
  });
  return { fromOne, isThroughout: fromOne.length === reached.length * LINES.length };
}

/** Most games have a 0 in their first ship and in their first shot. */
function mayHaveRefusedZero({ played, departure }: JudgedGame): boolean {
  const move = departure?.step.move;
  const isAtZero = move?.number === 1 && hasZero(move);
  return played.isOrdinary && (isAtZero || departure?.cause === "unknown");
}

function shortGames(): TestGame[] {
  const cells = [INSIDE, OUTSIDE, ...LINES.flatMap(({ zero, five }) => [zero, five])];
  return PHASES.flatMap((phase) => cells.map((cell) => gameUpTo(phase, cell)));
}

/** It ends with Player 1's first ship or first shot, at this cell. */
function gameUpTo(phase: Move["phase"], cell: string): TestGame {
  const ships = FLEETS.map(
    (text, n): Move => ({
      player: n < SHIPS ? 1 : 2,
      phase: "ship",
      number: (n % SHIPS) + 1,
      text,
      outcome: "placed",
    }),
  );
  const outcome = phase === "ship" ? "placed" : "miss";
  const last: Move = { player: 1, phase, number: 1, text: cell, outcome };
  return { name: `${phase} ${cell}`, moves: [...(phase === "shot" ? ships : []), last] };
}

/** The same for two moves that the program treats alike. None if it never read the last move. */
function lastAnswerIn({ game, outputs, ending }: Played): string | undefined {
  const output = outputs[game.moves.length];
  if (output === undefined) return undefined;
  const { parts } = createReplyReader()(output);
  // A board, and even a message, may show the cell itself. So only the prompt's words count.
  const lines = parts.filter(({ rows, text }) => !rows && WORD.test(text));
  return String([ending, lines.map(({ kind }) => kind), ending === "asks" && lines.at(-1)?.text]);
}
