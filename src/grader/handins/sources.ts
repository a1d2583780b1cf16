// Every Java source in a student's work, also those in zips, and what could not be read.
import { posix } from "node:path";
import { type Item, MIB, Refused, whyNot } from "./files";
import { itemsInZip } from "./zips";

const MOST_SOURCE_MIB = 4;
const MOST_ZIPS = 20;
const LINE_COMMENT = "//.*";
const BLOCK_COMMENT = "/\\*[\\s\\S]*?(?:\\*/|$)";
/** It ends at three quotes that no backslash escapes. */
const TEXT_BLOCK = '"""[\\s\\S]*?(?:(?<!\\\\)(?:\\\\\\\\)*"""|$)';
const STRING = '"(?:\\\\.|[^"\\\\\\n])*"?';
const CHARACTER = "'\\\\?.'";
const NOT_CODE = new RegExp(
  [LINE_COMMENT, BLOCK_COMMENT, TEXT_BLOCK, STRING, CHARACTER].join("|"),
  "g",
);
const NOT_CODE_OR_SPACE = new RegExp(`${NOT_CODE.source}|\\s+`, "g");
/** A brace, or the `Board` of `class Board`. */
const BRACE_OR_DECLARATION = /[{}]|\b(?:class|interface|enum|record)\s+([\w$]+)/g;
/** The `Game` of `new Game`, `extends Game`, `Game.play` or `Game::play`. */
const CLASS_IN_USE = /(?<=\b(?:new|extends)\s{1,9})[\w$]+|(?<![\w$])[\w$]+(?=\s*(?:\.|::))/g;
const MAIN = /\bvoid\s+main\s*\(/;
/** A source under another name, or an archive that is not opened. */
const MAY_HOLD_SOURCE = /\.(java\.\w+|7z|rar|tar|gz|tgz|jar)$/i;

export interface JavaFile extends Item {
  readonly text: string;
  /** The names of its classes, and every word of its code. */
  readonly declares: readonly string[];
  readonly words: ReadonlySet<string>;
  /** Those of its classes that are in no other. Only these can another file use by their bare name. */
  readonly outerClasses: readonly string[];
  /** The words that stand where the name of a class would, if it is made or called. */
  readonly usedClasses: readonly string[];
  readonly hasMain: boolean;
  /** What it is about, going by its own words, or else by those of a file whose class it uses. */
  subject: "battleship" | "ships" | "other";
}

/** Something that may hold a program, but gave no source. */
export interface Unread extends Item {
  readonly why: string;
  /** It is damaged or past a limit. If there is no other source, the submission is refused. */
  readonly isRefused?: boolean;
}

export interface Contents {
  readonly javaFiles: JavaFile[];
  readonly unread: Unread[];
  /** Any other files. */
  readonly others: Item[];
}

export async function contentsOf(handedIn: readonly Item[]): Promise<Contents> {
  const contents: Contents = { javaFiles: [], unread: [], others: [] };
  let sourceBytes = 0;
  let zips = 0;

  /** What goes wrong with one file leaves the others to be marked. */
  async function attempt<T>(item: Item, read: () => Promise<T>): Promise<T | undefined> {
    try {
      return await read();
    } catch (error) {
      contents.unread.push({ ...item, why: whyNot(error), isRefused: true });
      return undefined;
    }
  }

  async function takeZip(zip: Item): Promise<void> {
    zips++;
    if (zips > MOST_ZIPS) throw new Refused(`it has over ${MOST_ZIPS} zips`);
    const items = await attempt(zip, () => itemsInZip(zip));
    if (items && !items.some(({ path }) => isJava(path) || isZip(path))) {
      contents.unread.push({ ...zip, why: "it has no .java file" });
    }
    for (const item of items ?? []) await take(item);
  }

  async function takeSource(item: Item): Promise<void> {
    sourceBytes += item.size;
    if (sourceBytes > MOST_SOURCE_MIB * MIB) {
      throw new Refused(`its sources are past the limit of ${MOST_SOURCE_MIB} MiB`);
    }
    const bytes = await attempt(item, item.read);
    if (!bytes) return;
    // What is not UTF-8 becomes U+FFFD, which does no harm in a comment or a string.
    const text = new TextDecoder().decode(bytes);
    // Every other byte of UTF-16 is 0.
    if (text.includes("\0")) contents.unread.push({ ...item, why: "it is not UTF-8" });
    else contents.javaFiles.push(javaFileOf(item, text));
  }

  async function take(item: Item): Promise<void> {
    if (isZip(item.path)) await takeZip(item);
    else if (isJava(item.path)) await takeSource(item);
    else if (MAY_HOLD_SOURCE.test(item.path)) {
      contents.unread.push({ ...item, why: `a ${posix.extname(item.path)} file is not read` });
    } else if (!item.path.endsWith("/")) contents.others.push(item);
  }

  for (const item of handedIn) await take(item);
  passOnSubjects(contents.javaFiles);
  return contents;
}

/** Two copies of one source may differ in their line ends. */
export function withPlainLineEnds({ text }: { text: string }): string {
  return text.replace(/\r\n?/g, "\n");
}

/** A source without its comments, and without the spaces between its tokens. */
export function bareCodeOf(source: { text: string }): string {
  const isLiteral = (found: string): boolean => found.startsWith('"') || found.startsWith("'");
  return withPlainLineEnds(source).replace(NOT_CODE_OR_SPACE, (found) =>
    isLiteral(found) ? found : "",
  );
}

export function isJava(path: string): boolean {
  return /\.java$/i.test(path);
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

function javaFileOf(item: Item, text: string): JavaFile {
  const code = text.replace(NOT_CODE, " ");
  return {
    ...item,
    text,
    ...classesIn(code),
    usedClasses: [...new Set(code.match(CLASS_IN_USE))],
    words: new Set(code.match(/[\w$]+/g)),
    hasMain: MAIN.test(code),
    subject: subjectOf(text),
  };
}

function classesIn(code: string): Pick<JavaFile, "declares" | "outerClasses"> {
  const declares: string[] = [];
  const outerClasses: string[] = [];
  let depth = 0;
  for (const [found, name] of code.matchAll(BRACE_OR_DECLARATION)) {
    if (name === undefined) {
      depth += found === "{" ? 1 : -1;
      continue;
    }
    declares.push(name);
    if (depth <= 0) outerClasses.push(name);
  }
  return { declares, outerClasses };
}

function subjectOf(text: string): JavaFile["subject"] {
  if (/battle ?ship/i.test(text)) return "battleship";
  return /ship/i.test(text) ? "ships" : "other";
}

/** A Main.java that only starts the game is about Battleship too. */
function passOnSubjects(files: readonly JavaFile[]): void {
  const aboutBattleship = files.filter(({ subject }) => subject === "battleship");
  const classes = new Set(aboutBattleship.flatMap(({ outerClasses }) => outerClasses));
  for (const file of files) {
    const usesOne = file.usedClasses.some(
      (word) => classes.has(word) && !file.declares.includes(word),
    );
    if (usesOne) file.subject = "battleship";
  }
}
