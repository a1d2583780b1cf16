// One game as it looked on the screen, so that a teacher can settle a review from the report alone.
import { printable } from "../../io/failure";
import { countOf } from "../../rules/wording";
import { cutShort } from "../common/explanation";
import type { Ending } from "../java/protocol";
import type { Played } from "../java/trial";
import { keysFor } from "../reading/pauses";
import { withoutCodes } from "../reading/replies";

const MOST_REPLY_LINES = 60;
/** More than three blank lines in a row. */
const BLANK_LINES = /(?<=^|\n)\n{4,}/g;
const ENDINGS: Record<Ending, string> = {
  asks: "The program waits for more input.",
  ends: "The program ends.",
  crash: "The program crashes:",
  hang: "The program stops answering.",
  flood: "The program prints without end.",
};

export function formatDialogue({ game, outputs, pauseKeys, ending, exception }: Played): string[] {
  const replies = outputs.flatMap((output, n) => {
    const move = game.moves[n - 1];
    const keys = (pauseKeys[n] ?? "").split("\n").slice(0, -1);
    return [...(move ? [typed(move.text)] : []), ...showReply(output, keys)];
  });
  return [
    `The game in doubt, "${game.name}", as on the screen. The grader typed each line with a >.`,
    ...replies,
    `${ENDINGS[ending]} ${cutShort(exception)}`,
  ].map((line) => printable(line).trimEnd());
}

/** Each of the `keys` was typed at a pause in this reply. */
function showReply(output: string, keys: readonly string[]): string[] {
  const text = withoutCodes(output)
    .replaceAll("\r\n", "\n")
    .replace(BLANK_LINES, ({ length }) => `(${countOf(length, "blank line")})\n`);
  const all = text ? text.replace(/\n$/, "").split("\n") : [];
  const untyped = [...keys];
  const lines = all.slice(0, MOST_REPLY_LINES).flatMap((line) => {
    const isPause = keysFor(cutShort(line), false).length > 0;
    return [`  | ${cutShort(line)}`, ...untyped.splice(0, isPause ? 1 : 0).map(typed)];
  });
  return [...lines, ...(all.length > MOST_REPLY_LINES ? ["  | …"] : []), ...untyped.map(typed)];
}

function typed(line: string): string {
  return `  > ${line}`;
}
