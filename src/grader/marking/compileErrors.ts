// What to say of a program that does not compile, and whether that may not be the student's fault.
import { listSome } from "../common/explanation";
import { codeOf } from "../handins/sources";
import { fileNameOf, type Source, type Submission } from "../handins/submission";
import type { NotCompiled } from "../java/trial";

/** What a byte that is not UTF-8 has become in a source's text. */
const GARBLED = "\ufffd";
/** The newest JDK whose language is known here. */
const NEWEST_JDK = 25;
/** The compiler's words for what it knows to be of a later Java, or cannot find in its own library. */
const NOT_IN_THIS_JDK =
  /preview feature|not supported in -source|(?:location: .*|package |method |constructor )javax?\./;

/** An old compiler takes these for typos. Each is given with the JDK that brought it. */
// biome-ignore format: a table is read by its rows
const NEWER_SYNTAX = [
  { since: 14, what: "a switch with arrows",        pattern: /\b(?:case\b[^:;]{1,200}|default\s*)->/ },
  { since: 14, what: "a switch with a value",       pattern: /(?:=|\breturn)\s*switch\b/ },
  { since: 14, what: "a case with several values",  pattern: /\bcase\b[^:;,]{1,200},/ },
  { since: 15, what: "a text block",                pattern: /"""/ },
  { since: 16, what: "a record",                    pattern: /\brecord\s+\w+\s*[(<]/ },
  { since: 16, what: "instanceof with a name",      pattern: /\binstanceof\s+[\w.]+\s+\w/ },
  { since: 17, what: "a sealed class",              pattern: /\bsealed\s+\w/ },
  { since: 21, what: "a record pattern",            pattern: /\b(?:instanceof|case)\s+[\w.]+\s*\(/ },
  { since: 22, what: "a variable named _",          pattern: /\b_\b/ },
  { since: 25, what: "a main that takes nothing",   pattern: /\bvoid\s+main\s*\(\s*\)/ },
  { since: 25, what: "a main outside any class",    pattern: /\bvoid\s+main\b/, within: outsideBraces },
  { since: 25, what: "the class IO",                pattern: /\bIO\s*\.\s*(?:print|readln)/ },
  { since: 25, what: "import module",               pattern: /\bimport\s+module\b/ },
];

/** The report's note, and any reasons for a review. */
export function explainErrors(
  failure: NotCompiled,
  work: Submission,
  jdk: number,
): { note: string; doubts: string[] } {
  const { errors } = failure;
  const sourceOf = (error: string): Source | undefined =>
    work.sources.find(({ name }) => error.startsWith(`${name}:`));
  const withPaths = errors.map((error) => {
    const source = sourceOf(error);
    return source ? fileNameOf(source) + error.slice(source.name.length) : error;
  });
  return {
    note: [`It does not compile with JDK ${jdk}.`, ...withPaths].join("\n"),
    doubts: [
      ...curedByUtf8(work),
      ...curedByNewerJdk(failure, work, jdk),
      ...curedByOtherSource(failure, work),
    ],
  };
}

function curedByUtf8({ sources }: Submission): string[] {
  const garbled = sources.find(({ text }) => text.includes(GARBLED));
  return garbled ? [`the file ${garbled.path} is not UTF-8, and may compile once it is`] : [];
}

function curedByNewerJdk({ errors }: NotCompiled, { sources }: Submission, jdk: number): string[] {
  const codes = sources.map(({ text }) => codeOf(text));
  const newer = NEWER_SYNTAX.findLast(
    ({ since, pattern, within = String }) =>
      since > jdk && codes.some((code) => pattern.test(within(code))),
  );
  if (newer) return [`it has ${newer.what}, so it may compile with JDK ${newer.since} or newer`];
  const isMissing = jdk < NEWEST_JDK && errors.some((error) => NOT_IN_THIS_JDK.test(error));
  return isMissing ? [`it uses something that JDK ${jdk} lacks, and a newer one may have`] : [];
}

function outsideBraces(code: string): string {
  let depth = 0;
  return code.replace(/[{}]|[^{}]+/g, (piece) => {
    if (piece === "{") depth++;
    if (piece === "}") depth--;
    return depth === 0 ? piece : "";
  });
}

/** A missing file can explain an unknown name, but it cannot explain bad syntax. */
function curedByOtherSource({ isSyntax }: NotCompiled, { passedOver }: Submission): string[] {
  if (isSyntax || passedOver.length === 0) return [];
  return [`it may compile with a file that was passed over: ${listSome(passedOver)}`];
}
