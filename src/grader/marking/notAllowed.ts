// What to say of a program that the guard has stopped. Most such programs mean no harm.
import { countOf } from "../../rules/wording";
import type { Unlisted } from "../guard/guard";
import { fileNameOf, type Source } from "../handins/submission";

/** A teacher must be able to read every line before trusting a program, so this is generous. */
const MOST_USES = 1000;

/** The report's note. Its first line is also in grades.csv. */
export function explainUnlisted(unlisted: readonly Unlisted[], sources: readonly Source[]): string {
  const files = new Map(sources.map((source) => [source.name, fileNameOf(source)]));
  const uses = unlisted.slice(0, MOST_USES).map(({ sourceName, line, name }) => {
    const file = files.get(sourceName) ?? sourceName;
    return `  ${line === undefined ? file : `${file}:${line}`}, ${name}`;
  });
  const others = unlisted.length - uses.length;
  return [
    "It was not played: it uses parts of Java that are not on the grader's list.",
    "The grader plays only programs that keep to the keyboard and the screen.",
    "The homework needs none of the following, so you can take them out and hand it in again:",
    ...uses,
    ...(others > 0 ? [`  and ${countOf(others, "more use")}`] : []),
    "A teacher who has read these lines can have it played as it is, with --trust.",
  ].join("\n");
}
