// Prompts that ask for no move, and what a person at the keyboard would type at them.
import { SENTENCE_START } from "./meanings";

/** "Press Enter to continue.", "Hit any key", "[Enter] to start" */
const PRESS_ENTER =
  /\b(?:press|hit|push|tap|type)\W+(?:the\W+)?(?:enter|return|space|anything|(?:any|a) (?:key|button))|\b(?:enter|return|any key)\W* to (?:continue|start|begin|proceed|exit)/i;
/** "Enter 'y' for the next player", "Type 1 to go on", but not "Enter 0 to 4" */
const NAMED_KEY =
  /\b(?:press|hit|type|enter|input) (?:[^\w\s](?<quoted>\w{1,10})[^\w\s]|(?<bare>\w|yes|ok|ready|go|next|done|start))(?: key)? (?:to|for|when|if)\b(?! \d)/i;
/** "(y/n)", "[Yes or No]" */
const YES_OR_NO = /\b(?<yes>y|yes)\W{0,3}(?:\/|\||or)\W{0,3}(?<no>n|no)\b/i;
/** "Play again?", "Another round?" */
const PLAY_AGAIN = /\bplay again|\banother (?:game|round)|\brematch|\bnew game/i;
/** "Ready, Player 2?", "Continue?" */
const READY = /\b(?:ready|continue)\b[^?]{0,40}\?/i;
/** "Player 1, what is your name?", "Name:" */
const NAME = /\byour name\b|\bname\b[^:?]{0,20}[:?]/i;
const PAUSES = [PRESS_ENTER, NAMED_KEY, YES_OR_NO, PLAY_AGAIN, READY, NAME];

/** The `q` of "q to quit", or the `2` of "2 = no". */
const KEY_TO_LEAVE = /(?<key>\w+)\W? ?(?:to|for|=) ?(?:quit|exit|stop|end|no)\b/i;
/** A question that a player who wants to get on with the game says no to. */
const DETOUR = /\b(?:quit|exit|rules|instructions|help)\b/i;
const LEAVING = /\b(?:quit|exit)\b/i;
/** Words of a prompt for a move. */
const MOVE = /\b(?:row|column|location|coordinates?|position)\b|\benter ship\b/i;

/** "Invalid. Press Enter." may be a message too, but "Press Enter." says nothing of the game. */
export function isOnlyPause(line: string): boolean {
  const [first = ""] = line.split(SENTENCE_START);
  return startOfPause(first) >= 0 && keysFor(line, false).length > 0;
}

/** Where a sentence begins to be a pause, or -1. "Type a row, and press Enter" is none. */
function startOfPause(sentence: string): number {
  const starts = PAUSES.flatMap((pattern) => pattern.exec(sentence)?.index ?? []);
  if (starts.length === 0) return -1;
  const start = Math.min(...starts);
  return MOVE.test(sentence.slice(0, start)) ? -1 : start;
}

/** The lines to try after this one, in order. None if it asks for a move. */
export function keysFor(line: string, isOver: boolean): string[] {
  const sentences = line.split(SENTENCE_START);
  const lastMove = sentences.findLastIndex((each) => MOVE.test(each) && startOfPause(each) < 0);
  const afterIt = sentences.slice(lastMove + 1);
  if (!afterIt.some((sentence) => startOfPause(sentence) >= 0)) return [];
  const pause = afterIt.join("");
  const key = isOver ? keyToLeave(pause) : keyToGoOn(pause);
  // A program that reads a word, and not a line, waits on after Enter alone.
  return key ? [key] : ["", isOver ? "n" : "y"];
}

/** None for Enter alone. */
function keyToGoOn(pause: string): string | undefined {
  const answers = YES_OR_NO.exec(pause)?.groups;
  if (answers) return DETOUR.test(pause) ? answers.no : answers.yes;
  if (PRESS_ENTER.test(pause)) return undefined;
  return namedKeyIn(pause) ?? (NAME.test(pause) ? "Sam" : "y");
}

function keyToLeave(pause: string): string | undefined {
  const answers = YES_OR_NO.exec(pause)?.groups;
  if (answers) return LEAVING.test(pause) && !PLAY_AGAIN.test(pause) ? answers.yes : answers.no;
  const key = KEY_TO_LEAVE.exec(pause)?.groups?.key;
  if (key && !/^(enter|return|key)$/i.test(key)) return key;
  if (PLAY_AGAIN.test(pause) && !key) return "n";
  return PRESS_ENTER.test(pause) ? undefined : (namedKeyIn(pause) ?? "n");
}

function namedKeyIn(pause: string): string | undefined {
  const { quoted, bare } = NAMED_KEY.exec(pause)?.groups ?? {};
  return quoted ?? bare;
}
