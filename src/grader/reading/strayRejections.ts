// Rejections that answer no move. After nextInt, Scanner.nextLine gives the empty rest of that line.
// So a program may print a prompt, complain at once, and only then wait for the player.
import type { Move } from "../common/games";
import { isMistake } from "../common/gradingGames";
import { plainKindOf } from "./meanings";
import type { ReadGame } from "./readGames";
import { hasLetters, type Part, type Reply } from "./replies";

/** One reply, and what is needed to tell which of its rejections answers the move. */
interface Context {
  readonly move?: Move;
  /** The reply before, which asked for that move. */
  readonly before?: Reply;
  readonly reply: Reply;
  readonly errors: string;
}

/**
 * Takes such rejections out of the replies, and notes that they were there. If the program
 * `mixesReads` of lines and of numbers, a complaint in its own words counts too.
 */
export function withoutStrayRejections(games: ReadGame[], mixesReads: boolean): ReadGame[] {
  const cleaned = games.map((played) => {
    const { game, errorOutputs } = played;
    const replies = played.replies.map((reply, n, all) => {
      const errors = errorOutputs[n] ?? "";
      return cleanedOf({ move: game.moves[n - 1], before: all[n - 1], reply, errors }, mixesReads);
    });
    const ownErrors = errorOutputs.map((text, n) => (replies[n]?.hasStrayRejection ? "" : text));
    return { ...played, replies, errorOutputs: ownErrors };
  });
  // After `-1 -1`, a program that rejects each number by itself complains twice for another reason.
  const isProven = cleaned.some(({ game, replies }) =>
    replies.some(
      (reply, n) => reply.hasStrayRejection && game.moves[n - 1]?.outcome !== "off-board",
    ),
  );
  return isProven ? cleaned : games;
}

function cleanedOf(context: Context, mixesReads: boolean): Reply {
  const { reply, errors } = context;
  const { parts } = reply;
  const last = lastLineOf(reply);
  if (!last) return reply;
  const prompt = last.text.trim();
  const end = parts.indexOf(last);
  const isPrompt = ({ kind, text }: Part): boolean =>
    kind === "ask" || (kind === "other" && text.startsWith(prompt));
  const at = parts.findIndex(
    (part, n) => n < end && isPrompt(part) && isAnsweredBefore(n, context),
  );
  const first = parts[at];
  if (!first) return reply;

  const unanswered = parts.slice(at, end);
  const isAskedAgain = first.text.startsWith(prompt) && unanswered.every(({ rows }) => !rows);
  const hasOwnWords = unanswered.some(({ text }) => hasLetters({ text: text.replace(prompt, "") }));
  const complains =
    parts.slice(at).some(isRejection) ||
    (isAskedAgain && mixesReads && (hasOwnWords || plainKindOf(errors) === "invalid"));
  if (!complains) return reply;
  const rest = isAskedAgain
    ? [{ ...last, blanksBefore: first.blanksBefore }, ...parts.slice(end + 1)]
    : parts.slice(at).filter((part) => !isRejection(part));
  return { ...reply, parts: [...parts.slice(0, at), ...rest], hasStrayRejection: true };
}

/** Whether the program had dealt with the move when it printed its part number `n`. */
function isAnsweredBefore(n: number, { move, before, reply }: Context): boolean {
  const earlier = reply.parts.slice(0, n);
  if (earlier.some(isRejection)) return true;
  if (move && isMistake(move)) return false;
  // A ship gets no answer but another prompt.
  return earlier.some(({ rows }) => rows) || lastLineOf(reply)?.text !== lastLineOf(before)?.text;
}

function lastLineOf(reply: Reply | undefined): Part | undefined {
  return reply?.parts.findLast((part) => !part.rows && hasLetters(part));
}

function isRejection({ kind }: Part): boolean {
  return kind === "invalid";
}
