// From work as it was handed in, to the sources of its program.
import { posix } from "node:path";
import { listSome } from "../common/explanation";
import { byCopyNumber, byTime, type Comparison, stemOf } from "./attempts";
import { type Item, Refused } from "./files";
import { type Contents, contentsOf, isJava, type JavaFile } from "./sources";

export interface Source {
  /** Where it was, in the work as it was handed in. */
  readonly path: string;
  /** What the compiler is told, which is a name that a class can have. */
  readonly name: string;
  readonly text: string;
}

export interface Submission {
  /** The file with the game's main first, and then those that it needs. */
  readonly sources: readonly Source[];
  /** The paths of other sources and archives, some with a reason. */
  readonly passedOver: readonly string[];
  /** Why there are no sources, if there are none. */
  readonly note?: string;
  /** Why a person should look. */
  readonly doubts: readonly string[];
}

export const NOTHING: Submission = { sources: [], passedOver: [], doubts: [] };

/** Throws a Refused if there is no source, but something that could not be opened. */
export async function submissionOf(handedIn: readonly Item[]): Promise<Submission> {
  const contents = await contentsOf(handedIn);
  const { javaFiles, unread } = contents;
  const byNumber = byCopyNumber([...javaFiles, ...unread]);
  const byAttempt: Comparison = (a, b) => byTime(a, b) || byNumber(a, b);
  // Of two entries of one name, unpacking would leave the second.
  const [main, ...others] = javaFiles.toReversed().sort((a, b) => compareAsMain(a, b, byAttempt));
  if (!main) return withoutSources(contents);

  const isBeside = ({ path }: Item): boolean => posix.dirname(path) === posix.dirname(main.path);
  others.sort((a, b) => byTime(b, a) || trueFirst(isBeside(a), isBeside(b)) || byNumber(b, a));
  const chosen = withHelpers(main, others);
  const unchosen = others.filter((file) => !chosen.has(file));
  return {
    sources: sourcesOf([...chosen]),
    passedOver: [
      ...unchosen.map(({ path }) => path),
      ...unread.map(({ path, why }) => `${path} (${why})`),
    ],
    doubts: doubtsAbout(main, [...chosen], unchosen, contents, byAttempt),
  };
}

/** Below 0 if `a` is likelier than `b` to be the game's main file, in its last form. */
function compareAsMain(a: JavaFile, b: JavaFile, byAttempt: Comparison): number {
  return (
    trueFirst(a.hasMain, b.hasMain) ||
    trueFirst(a.subject !== "other", b.subject !== "other") ||
    trueFirst(!isTest(a), !isTest(b)) ||
    trueFirst(a.subject === "battleship", b.subject === "battleship") ||
    byAttempt(b, a) ||
    trueFirst(isNamedBattleship(a), isNamedBattleship(b)) ||
    a.path.length - b.path.length ||
    trueFirst(a.path < b.path, b.path < a.path)
  );
}

/** The main file, and for each class that it uses, the first of the `others` that declares it. */
function withHelpers(main: JavaFile, others: readonly JavaFile[]): Set<JavaFile> {
  const chosen = new Set([main]);
  const declared = new Set(main.declares);
  // A file that is added here is looked through in its turn.
  for (const { words } of chosen) {
    for (const file of others) {
      const isUsed = file.declares.some((name) => words.has(name) && !declared.has(name));
      const isOtherVersion = declared.has(file.declares[0] ?? "");
      if (!isUsed || isOtherVersion) continue;
      chosen.add(file);
      for (const name of file.declares) declared.add(name);
    }
  }
  return chosen;
}

function doubtsAbout(
  main: JavaFile,
  chosen: readonly JavaFile[],
  unchosen: readonly JavaFile[],
  { unread, others }: Contents,
  byAttempt: Comparison,
): string[] {
  const twice = unchosen.find(({ path }) => chosen.some((file) => file.path === path));
  if (twice) return [`the file ${twice.path} is there twice`];

  const isGame = (file: JavaFile): boolean =>
    file.hasMain && file.subject === "battleship" && !isTest(file);
  const rival = unchosen.find(
    (file) => isGame(file) && file.text !== main.text && byAttempt(file, main) === 0,
  );
  const namesakes = unchosen.filter((file) => stemOf(nameOf(file)) === stemOf(nameOf(main)));
  const later = [...unread, ...namesakes].find((item) => byAttempt(item, main) > 0);
  const unreadSource = unread.find(({ path, isRefused }) => isJava(path) && !isRefused);
  const beside = [...unread, ...unchosen, ...others].map(({ path }) => path);
  const doubts = [
    rival &&
      `the file ${rival.path} is another program, and nothing tells which of the two is the last`,
    later && `the file ${later.path} was handed in later, but could not be marked`,
    !later &&
      unreadSource &&
      `the file ${unreadSource.path} was passed over, as ${unreadSource.why}`,
    main.subject === "other" && beside.length > 0 && `its program may be in ${listSome(beside)}`,
  ];
  return doubts.filter((doubt) => typeof doubt === "string");
}

function withoutSources({ unread, others }: Contents): Submission {
  const refused = unread.find(({ isRefused }) => isRefused);
  if (refused) throw new Refused(refused.why);
  const source = unread.find(({ path }) => isJava(path));
  if (source) return { ...NOTHING, ...notUtf8(source.path) };
  const found = listSome([...unread, ...others].map(({ path }) => path));
  if (!found) return { ...NOTHING, note: "There is no .java file." };
  const doubt = `it has no .java file, but its program may be in ${found}`;
  return { ...NOTHING, note: `There is no .java file. Found: ${found}.`, doubts: [doubt] };
}

/** From JDK 25 on, a file with a bare `void main()` gives its name to its class. */
function sourcesOf(files: readonly JavaFile[]): Source[] {
  const taken = new Set<string>();
  return files.map((file) => {
    let stem = nameOf(file)
      .slice(0, -".java".length)
      .replace(/[^\w$]/g, "_");
    while (!/^[a-z_$]/i.test(stem) || taken.has(stem)) stem = `_${stem}`;
    taken.add(stem);
    return { path: file.path, name: `${stem}.java`, text: file.text };
  });
}

/** What the student and the teacher are told of a source that is in another encoding. */
export function notUtf8(path: string): { note: string; doubts: string[] } {
  return {
    note: "Its source is not UTF-8. Save it as UTF-8, and hand it in again.",
    doubts: [`the file ${path} is not UTF-8, so it could not be compiled`],
  };
}

/** The name under which it was handed in. */
export function fileNameOf({ path }: Source): string {
  return posix.basename(path);
}

function trueFirst(a: boolean, b: boolean): number {
  return Number(b) - Number(a);
}

function nameOf({ ownPath }: Item): string {
  return posix.basename(ownPath);
}

function isNamedBattleship(file: JavaFile): boolean {
  return /battleship/i.test(nameOf(file));
}

/** `BattleshipTest.java` or `test.java`, but not `latest.java`. */
function isTest(file: JavaFile): boolean {
  return /Test|TEST|(?<![a-z])test/.test(nameOf(file));
}
