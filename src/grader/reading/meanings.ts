// What the words of a line show by themselves. Only the homework's own words are believed.

/**
 * "call" calls a player to place, "ask" is any prompt for a move, and "invalid" any rejection.
 * "aside" is known to say nothing about the game, like a pause. "other" is any other line.
 */
export type Kind =
  | "welcome"
  | "call"
  | "ask"
  | "invalid"
  | "hit"
  | "miss"
  | "win"
  | "final"
  | "board"
  | "aside"
  | "other";

type Words = readonly string[];

/** Between "Invalid." and "Enter ship 1", with or without a space. */
export const SENTENCE_START = /(?=[A-Z])(?<=[.!?:]\s*)/;

const HOMEWORK: [Kind, string][] = [
  ["welcome", "Welcome to Battleship!"],
  ["call", "PLAYER 1, ENTER YOUR SHIPS' COORDINATES."],
  ["ask", "Enter ship 1 location:"],
  ["ask", "Player 1, enter hit row/column:"],
  ["invalid", "Invalid coordinates. Choose different coordinates."],
  ["invalid", "You already have a ship there. Choose different coordinates."],
  ["invalid", "You already fired on this spot. Choose different coordinates."],
  ["hit", "PLAYER 1 HIT PLAYER 2's SHIP!"],
  ["miss", "PLAYER 1 MISSED!"],
  ["win", "PLAYER 1 WINS! YOU SUNK ALL OF YOUR OPPONENT'S SHIPS!"],
  ["final", "Final boards:"],
];
const MESSAGES = HOMEWORK.map(([kind, text]) => ({ kind, words: wordsOf(text) }));

/** A part of a message counts for that message only if it has this word. */
const MAIN_WORD: Partial<Record<Kind, string>> = { hit: "hit", miss: "missed", win: "wins" };
/** A line resembles a message of this many words, or fewer, only if it has all of them. */
const FEW_WORDS = 3;
/** A word this long may have a typo. */
const LEAST_LENGTH_FOR_TYPO = 5;

/** Which of the homework's messages this is, whatever its case, signs, numbers and small typos. */
export function plainKindOf(text: string): Kind | undefined {
  const given = wordsOf(text);
  return MESSAGES.find(({ words }) => words.length === given.length && isAt(0, given, words))?.kind;
}

/** Whether it has most of that message's words, as "Player 1 missed at 0 2" has, or is a piece of it. */
export function resembles(text: string, kind: Kind): boolean {
  const given = wordsOf(text);
  function hasMostOf(message: Words): boolean {
    const due = new Set(message.filter((word) => word.length > 1));
    const shared = [...due].filter((word) => given.some((each) => isSpelling(each, word)));
    return shared.length === due.size || (due.size > FEW_WORDS && shared.length > due.size / 2);
  }
  return messagesOf(kind).some(hasMostOf) || isPieceOf(text, kind);
}

/** Whether it is a piece of that message with its main word, and no more, such as "MISSED!" */
export function isPieceOf(text: string, kind: Kind): boolean {
  const given = wordsOf(text);
  const isIn = (words: Words): boolean => words.some((_, at) => isAt(at, words, given));
  // Such as "2 missed".
  const isScore = given[0] === "0";
  return !isScore && given.includes(MAIN_WORD[kind] ?? "") && messagesOf(kind).some(isIn);
}

/** A line, cut where `print` for `println` has joined two messages. */
export function piecesOf(line: string): string[] {
  const sentences = line.split(SENTENCE_START);
  const pieces: string[] = [];
  for (const [n, sentence] of sentences.entries()) {
    const isAfterSpace = /\s$/.test(sentences[n - 1] ?? "");
    const goesOn = isAfterSpace && !beginsWithMessage(sentences.slice(n).join(""));
    pieces.push(goesOn ? `${pieces.pop()}${sentence}` : sentence);
  }
  return pieces;
}

function beginsWithMessage(text: string): boolean {
  const given = wordsOf(text);
  return MESSAGES.some(({ words }) => isAt(0, given, words));
}

function messagesOf(kind: Kind): Words[] {
  return MESSAGES.filter((message) => message.kind === kind).map(({ words }) => words);
}

/** In small letters, and with 0 for each number, and for a `#` that stands in place of one. */
function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/#?\d+|#/g, "0")
      .match(/[a-z]+|0/g) ?? []
  );
}

/** Whether the `run` stands in `words`, from index `at` on. */
function isAt(at: number, words: Words, run: Words): boolean {
  return run.every((word, n) => isSpelling(words[at + n] ?? "", word));
}

export function isSpelling(word: string, key: string): boolean {
  if (word === key) return true;
  if (key.length < LEAST_LENGTH_FOR_TYPO) return false;
  let same = 0;
  while (word[same] === key[same]) same++;
  const due = key.slice(same);
  const given = word.slice(same);
  const lacksLetter = given === due.slice(1);
  const hasExtraLetter = given.slice(1) === due;
  const hasWrongLetter = given.slice(1) === due.slice(1);
  const swapsLetters = given === `${due[1]}${due[0]}${due.slice(2)}`;
  return lacksLetter || hasExtraLetter || hasWrongLetter || swapsLetters;
}
