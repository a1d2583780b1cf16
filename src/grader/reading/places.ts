// Messages in a program's own words. A line stands for a missing message if it resembles that
// message, or if it is the only line that can. Anything less clear is a guess, for a person to check.
import { isPieceOf, type Kind, resembles } from "./meanings";
import { clearlyHas, hasLetters, type Part, type Reply, seemsToHave } from "./replies";

/**
 * For each line in the program's own words, the messages that it could stand for. A message must
 * have been due every time that the line was printed. So "4 more to win." cannot announce the win,
 * since it also follows hits that do not win.
 */
export type Places = ReadonlyMap<string, ReadonlySet<Kind>>;

/** Only a person can tell whether new words for one of these are true. */
const RESULTS: readonly Kind[] = ["hit", "miss", "win"];
const OPPOSITE: Partial<Record<Kind, Kind>> = { hit: "miss", miss: "hit" };

/** The reply, with a kind for each line that stands for a message. If it `asks`, it ended in a read. */
export function findMessages(reply: Reply, due: Reply, asks: boolean, places: Places): Reply {
  if (!reply.parts.some(isUnknown)) return reply;
  const parts = [...reply.parts];
  const found = { ...reply, parts };
  const missing = (): Kind[] => messagesIn(due).filter((kind) => !seemsToHave(found, kind));

  function linesFor(kind: Kind): Part[] {
    const isInPlace = ({ shape }: Part): boolean => places.get(shape)?.has(kind) ?? true;
    return parts.filter((part) => isUnknown(part) && hasLetters(part) && isInPlace(part));
  }
  function isOnlyLine(line: Part, kind: Kind): boolean {
    const lines = linesFor(kind);
    return lines.includes(line) && lines.every((each) => each.line === line.line);
  }
  function take(line: Part, kind: Kind, knownBy: Part["knownBy"]): void {
    parts[parts.indexOf(line)] = { ...line, kind, knownBy };
  }

  for (const kind of missing()) {
    const line = linesFor(kind).find(({ text }) => resembles(text, kind));
    if (!line) continue;
    // A new line, in a reply that lacks its board, may be a rejection that only sounds like a hit.
    const lacksBoard = clearlyHas(due, "board") && !clearlyHas(reply, "board");
    take(line, kind, lacksBoard && !places.has(line.shape) ? "guess" : "place");
  }

  // The last line before a read is the prompt, unless it is the only line that could be a
  // rejection.
  const last = parts.findLast(({ text }) => text !== "");
  if (asks && last && isUnknown(last) && !seemsToHave(found, "ask")) {
    const isRejection = missing().includes("invalid") && isOnlyLine(last, "invalid");
    take(last, isRejection ? "invalid" : "ask", "place");
  }

  for (const kind of missing()) {
    const [line] = linesFor(kind);
    if (!line) continue;
    const opposite = OPPOSITE[kind];
    const needIt = missing().filter((each) => isOnlyLine(line, each));
    const isClear = needIt.length === 1 && needIt[0] === kind && line.kind !== "aside";
    if (opposite && isPieceOf(line.text, opposite)) take(line, opposite, "words");
    else take(line, kind, isClear && !RESULTS.includes(kind) ? "place" : "guess");
  }
  return found;
}

/** The win's line may tell of a hit too, so it is looked for first. */
function messagesIn({ parts }: Reply): Kind[] {
  const kinds = parts.flatMap(({ kind }) => (kind === "board" || kind === "ask" ? [] : kind));
  return kinds.sort((a, b) => Number(b === "win") - Number(a === "win"));
}

/** A line that sounds like a pause may be a message as well. */
export function isUnknown({ kind, text }: Part): boolean {
  return (kind === "other" || kind === "aside") && text !== "";
}
