// What to say of a program that does not compile.
import { fileNameOf, type Source } from "../handins/submission";

/** What a byte that is not UTF-8 has become in a source's text. */
const GARBLED = "\ufffd";
/** Of the compiler's words. */
const MOST_LINES = 38;

/** The report's note. Its first line is also in grades.csv. */
export function explainErrors(
  errors: readonly string[],
  sources: readonly Source[],
  jdk: number,
): string {
  const withNamesAsHandedIn = errors.map((error) => {
    const source = sources.find(({ name }) => error.startsWith(`${name}:`));
    return source ? fileNameOf(source) + error.slice(source.name.length) : error;
  });
  const garbled = sources.find(({ text }) => text.includes(GARBLED));
  const encoding = garbled ? ` The file ${fileNameOf(garbled)} is not UTF-8.` : "";
  const lines = withNamesAsHandedIn.join("\n").trimEnd().split(/\r?\n/);
  return [
    `It does not compile with JDK ${jdk}.${encoding}`,
    `If it uses Java that came after JDK ${jdk}, a newer JDK may accept it.`,
    ...(lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), "…"] : lines),
  ].join("\n");
}
