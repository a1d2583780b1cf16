// Messages in a program's own words. A line is known by where it stands, and by where else the
// program prints it: "4 more to win." cannot announce the win, since it also follows other hits.
import { countSharedWords, hasKeyWord, isPieceOf, type Kind } from "./meanings";
import { hasLetters, numbersIn, type Part, playersIn, type Reply, sharesLine } from "./replies";

/** What a program does over many replies in which it is surely playing our game. */
export interface Habits {
  /** By a line's shape, the kinds of message that were due every time that it was printed. */
  readonly alwaysDue: ReadonlyMap<string, ReadonlySet<Kind>>;
  /** It never prints anything between a shot and its board. */
  readonly isBoardFirst: boolean;
}

/** A reply that is being read, beside the one that is due. */
interface Reading {
  readonly given: readonly Part[];
  readonly due: readonly Part[];
  readonly habits: Habits;
}

const OPPOSITE: Partial<Record<Kind, Kind>> = { hit: "miss", miss: "hit" };
/** Endless output has thousands of lines, and each line's place is held against all the others. */
const MOST_LINES_SEARCHED = 200;

/** The reply, with a kind for each line that stands for a message. If it `asks`, it ended in a read. */
export function findMessages(reply: Reply, due: Reply, asks: boolean, habits: Habits): Reply {
  if (!reply.parts.some(isUnknown)) return reply;
  function find(parts: readonly Part[], message: Part): readonly Part[] {
    if (parts.some(({ kind }) => kind === message.kind)) return parts;
    const given = parts.slice(0, MOST_LINES_SEARCHED);
    return [
      ...withMessage(message, { given, due: due.parts, habits }),
      ...parts.slice(given.length),
    ];
  }
  // A rejection may be the last line, with no prompt after it. No other message may.
  const rejections = due.parts.filter(({ kind }) => kind === "invalid");
  const others = due.parts.filter(
    ({ kind, rows }) => !rows && kind !== "invalid" && kind !== "ask",
  );
  // The win's line may tell of a hit too, so it is looked for first.
  others.sort((a, b) => Number(b.kind === "win") - Number(a.kind === "win"));
  const withRejection = rejections.reduce(find, reply.parts);
  const parts = others.reduce(find, asks ? withPrompt(withRejection) : withRejection);
  return { ...reply, parts: rejoined(parts) };
}

/** A line that sounds like a pause may be a message as well. */
function isUnknown({ kind, text }: Part): boolean {
  return (kind === "other" || kind === "aside") && text !== "";
}

/** The last line before a read asks for it, whatever it says. */
function withPrompt(parts: readonly Part[]): readonly Part[] {
  const at = parts.findLastIndex(({ text }) => text !== "");
  const last = parts[at];
  if (!last || !isUnknown(last) || parts.some(({ kind }) => kind === "ask")) return parts;
  return parts.with(at, { ...last, kind: "ask", knownBy: "place" });
}

function withMessage(message: Part, reading: Reading): readonly Part[] {
  const { given } = reading;
  const readings = candidatesFor(message, reading).map((line) => ({
    at: given.indexOf(line),
    part: readAs(message, line, reading),
  }));
  const [best] = readings.sort(
    (a, b) =>
      Number(a.part.knownBy === "guess") - Number(b.part.knownBy === "guess") ||
      likenessTo(message, b.part) - likenessTo(message, a.part),
  );
  return best ? given.with(best.at, best.part) : given;
}

/** The lines that the program prints only where such a message is due. */
function candidatesFor(message: Part, reading: Reading): Part[] {
  const { kind } = message;
  const { given, habits } = reading;
  const mayBeIt = ({ shape }: Part): boolean => habits.alwaysDue.get(shape)?.has(kind) ?? true;
  const isNearEnough = (part: Part): boolean =>
    part.kind === "other" || isInPlaceOf(message, part, reading);
  return given.filter(
    (part) => isUnknown(part) && hasLetters(part) && mayBeIt(part) && isNearEnough(part),
  );
}

function likenessTo(message: Part, { text }: Part): number {
  return countSharedWords(text, message.text) + Number(hasKeyWord(text, message.kind));
}

function readAs(message: Part, line: Part, reading: Reading): Part {
  const { kind } = message;
  const opposite = OPPOSITE[kind];
  if (opposite && isPieceOf(line.text, opposite))
    return { ...line, kind: opposite, knownBy: "words" };
  const conflicts = opposite && hasKeyWord(line.text, opposite) && !hasKeyWord(line.text, kind);
  const isDoubtful = conflicts || mayBeAstray(line, reading);
  const isKnown = !isDoubtful && (saysIt(message, line) || standsFor(message, line, reading));
  return { ...line, kind, knownBy: isKnown ? "place" : "guess" };
}

/** A line that is new, in a reply without its board, may come from a game that has gone astray. */
function mayBeAstray({ shape }: Part, { given, due, habits }: Reading): boolean {
  const lacksBoard = due.some(({ rows }) => rows) && !given.some(({ rows }) => rows);
  return lacksBoard && !habits.alwaysDue.has(shape);
}

/** Wherever it stands: it has the key word and the right player, and is no score. */
function saysIt(message: Part, line: Part): boolean {
  const named = playersIn(line);
  const isOfPlayer = named[0] === playersIn(message)[0] && numbersIn(line).length <= named.length;
  return isPieceOf(line.text, message.kind) || (isOfPlayer && hasKeyWord(line.text, message.kind));
}

function standsFor(message: Part, line: Part, reading: Reading): boolean {
  const { given, due } = reading;
  if (message.kind === "invalid") return true;
  if (line.kind === "aside" && !hasKeyWord(line.text, message.kind)) return false;
  // In "Well done. Final boards:", the first sentence may be no message of its own.
  const after = given[given.indexOf(line) + 1];
  if (after && !after.rows && sharesLine(line, after) && line.text.endsWith(" ")) return false;
  const needsIt = (other: Part): boolean => other !== message && needs(other, line, reading);
  return isInPlaceOf(message, line, reading) && !due.some(needsIt);
}

/** Whether another message that is missing has only this line to stand for it. */
function needs(message: Part, line: Part, reading: Reading): boolean {
  const { given, due } = reading;
  const isMissing = !message.rows && !given.some(({ kind }) => kind === message.kind);
  const headsNothing =
    message.kind === "final" && boardsAfter(line, given) < boardsAfter(message, due);
  if (!isMissing || message.kind === "ask" || headsNothing) return false;
  const lines = candidatesFor(message, reading);
  const isInPlace = (each: Part): boolean => isInPlaceOf(message, each, reading);
  if (!lines.includes(line) || !isInPlace(line)) return false;
  return !lines.some((each) => each !== line && isInPlace(each));
}

/** It is between the same boards as that message, and in the right order with every known line. */
function isInPlaceOf(message: Part, line: Part, { given, due, habits }: Reading): boolean {
  const isAfterOwnBoard = habits.isBoardFirst && message.kind in OPPOSITE;
  const dueBefore = boardsBefore(message, due) + Number(isAfterOwnBoard);
  const dueAfter = boardsAfter(message, due) - Number(isAfterOwnBoard);
  const hasAllBoards = boardsBefore(line, given) + boardsAfter(line, given) >= dueBefore + dueAfter;
  const isAmongBoards = hasAllBoards
    ? boardsBefore(line, given) === dueBefore
    : boardsBefore(line, given) <= dueBefore;
  const isInOrderWith = (other: Part, at: number): boolean => {
    const dueAt = due.findIndex(({ kind }) => kind === other.kind);
    if (other.rows || dueAt < 0) return true;
    const isPrintedFirst = at < given.indexOf(line);
    const isDueFirst = dueAt < due.indexOf(message);
    return isPrintedFirst === isDueFirst;
  };
  return isAmongBoards && given.every(isInOrderWith);
}

function boardsBefore(part: Part, parts: readonly Part[]): number {
  return parts.slice(0, parts.indexOf(part)).filter(({ rows }) => rows).length;
}

function boardsAfter(part: Part, parts: readonly Part[]): number {
  return parts.slice(parts.indexOf(part) + 1).filter(({ rows }) => rows).length;
}

/** A piece of a line that stands for nothing belongs to the message beside it. */
function rejoined(parts: readonly Part[]): Part[] {
  const joined: Part[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    const isOnePart = last && !last.rows && !part.rows && sharesLine(last, part);
    const isTail = part.kind === "other";
    const isHead = last?.kind === "other" && part.knownBy !== "words";
    if (isOnePart && (isTail || isHead)) {
      const { blanksBefore } = last;
      joined[joined.length - 1] = {
        ...(isTail ? last : part),
        blanksBefore,
        text: last.text + part.text,
      };
    } else joined.push(part);
  }
  return joined;
}
