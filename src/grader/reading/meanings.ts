// What a line of a program's output says, going by English key words.
import { startOfPause } from "./pauses";

/**
 * "call" calls a player to place, "ask" is any prompt for a move, and "invalid" any rejection.
 * "aside" is known to say nothing about the game, like a pause. "other" is not understood.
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

export interface Message {
  readonly kind: Kind;
  readonly text: string;
}

/** A sentence is of the first kind for which it has one word of each group. */
const MEANINGS: { kind: Kind; groups: string[] }[] = [
  { kind: "welcome", groups: ["welcome"] },
  { kind: "win", groups: ["wins win won winner congratulations victory"] },
  { kind: "invalid", groups: ["invalid already illegal bounds range outside"] },
  { kind: "invalid", groups: ["duplicate occupied taken error"] },
  { kind: "invalid", groups: ["not", "valid allowed board"] },
  { kind: "call", groups: ["player", "ships ship", "coordinates coordinate fleet"] },
  { kind: "ask", groups: ["enter input location type pick column"] },
  { kind: "miss", groups: ["missed miss misses"] },
  { kind: "hit", groups: ["hit hits struck sunk sank"] },
  { kind: "final", groups: ["final"] },
];
/** A key word this long may have a typo, and a longer one may be joined to another word. */
const LEAST_LENGTH_FOR_TYPO = 5;
/** Between "Invalid." and "Enter ship 1", also where a newline is missing. */
const SENTENCE_START = /(?<=[.!:])(?=\s*[A-Z])/;

/** A program says the same few sentences thousands of times. */
const knownKinds = new Map<string, Kind>();
const MOST_KNOWN = 200;

export function messagesIn(line: string): Message[] {
  const messages: Message[] = [];
  for (const text of line.split(SENTENCE_START)) {
    const sentence = { kind: kindOf(text), text };
    const last = messages.at(-1);
    if (!last || isNewMessage(last, sentence)) {
      messages.push(sentence);
    } else {
      const kind = last.kind === "other" ? sentence.kind : last.kind;
      messages[messages.length - 1] = { kind, text: last.text + text };
    }
  }
  return messages;
}

/** A sentence that means nothing new belongs to the one before it. */
function isNewMessage(last: Message, { kind, text }: Message): boolean {
  if (kind === last.kind || kind === "other" || last.kind === "other") return false;
  // "Invalid. Enter others." is one message, but "Invalid. Enter ship 1 location:" is two.
  if (last.kind === "invalid") return /\d/.test(text);
  // "PLAYER 1 WINS! YOU SUNK ALL..." announces no further hit.
  return !(last.kind === "win" && kind === "hit");
}

function kindOf(sentence: string): Kind {
  const kind = knownKinds.get(sentence) ?? findKind(sentence);
  if (knownKinds.size === MOST_KNOWN) knownKinds.clear();
  knownKinds.set(sentence, kind);
  return kind;
}

function findKind(sentence: string): Kind {
  const pause = startOfPause(sentence);
  if (pause < 0) return kindByWords(sentence);
  // "Missed, press Enter" still announces a miss, but no pause asks for a move.
  const kind = kindByWords(sentence.slice(0, pause));
  return kind === "other" || kind === "ask" || kind === "call" ? "aside" : kind;
}

function kindByWords(sentence: string): Kind {
  const words = sentence.toLowerCase().match(/[a-z]+/g) ?? [];
  const hasOneOf = (group: string): boolean =>
    group.split(" ").some((key) => words.some((word) => isSpelling(word, key)));
  return MEANINGS.find(({ groups }) => groups.every(hasOneOf))?.kind ?? "other";
}

function isSpelling(word: string, key: string): boolean {
  if (word === key) return true;
  if (key.length < LEAST_LENGTH_FOR_TYPO) return false;
  if (key.length > LEAST_LENGTH_FOR_TYPO && word.includes(key)) return true;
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
