// Which of a student's sources are the program: the last main file, and the classes that it uses.
import { posix } from "node:path";
import { groupBy } from "../common/groups";
import { lastByCopyNumber, lastByTime, lastOf, newestUploadFirst } from "./attempts";
import type { Item } from "./files";
import { type JavaFile, withPlainLineEnds } from "./sources";

/** `Battleship`, `Test` and `LATEST` in `BattleshipTest_LATEST.java`. */
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

/** A file that is marked, and a different one that could as well have been. */
export interface Choice {
  readonly file: JavaFile;
  readonly rival?: JavaFile;
}

/** The main file first. None if there are no `files`. */
export function chooseProgram(files: readonly JavaFile[]): Choice[] {
  const declarers = declarersIn(files);
  const main = chooseMain(files, declarers);
  if (!main) return [];
  const choices = [main];
  const declared = new Set(main.file.declares);
  const isOtherVersion = ({ declares }: JavaFile): boolean => declared.has(declares[0] ?? "");
  // A file that is added here is looked through in its turn.
  for (const { file } of choices) {
    for (const word of file.words) {
      if (declared.has(word)) continue;
      const versions = (declarers.get(word) ?? []).filter((each) => !isOtherVersion(each));
      const helper = chooseHelper(versions, main.file);
      if (!helper) continue;
      choices.push(helper);
      for (const name of helper.file.declares) declared.add(name);
    }
  }
  return choices;
}

/** By the name of each class, the files that declare it. */
function declarersIn(files: readonly JavaFile[]): Map<string, JavaFile[]> {
  const declarations = files.flatMap((file) => file.outerClasses.map((name) => ({ name, file })));
  const byName = groupBy(declarations, ({ name }) => name);
  return new Map([...byName].map(([name, all]) => [name, all.map(({ file }) => file)]));
}

function chooseMain(files: readonly JavaFile[], classes: Map<string, unknown>): Choice | undefined {
  const isMeantToRun = (file: JavaFile): boolean => !isTest(file, classes);
  const signs = [hasMain, isAboutShips, isMeantToRun, isAboutBattleship];
  const main = chooseAmong(lastOf(signs.reduce(preferring, files)));
  if (!main || (hasMain(main.file) && isAboutShips(main.file))) return main;
  // If neither file is a Battleship game, they are not two versions of the homework.
  return { file: main.file };
}

function chooseHelper(versions: readonly JavaFile[], main: JavaFile): Choice | undefined {
  const isBeside = ({ path }: Item): boolean => posix.dirname(path) === posix.dirname(main.path);
  return chooseAmong(lastByCopyNumber(preferring(lastByTime(versions), isBeside)));
}

/** Nothing tells which of these is the last, so the likeliest is taken. */
function chooseAmong(files: readonly JavaFile[]): Choice | undefined {
  // Of two entries of one name, unpacking would leave the second.
  const [file, ...others] = files.toReversed().sort(likeliestFirst);
  return (
    file && {
      file,
      rival: others.find((other) => withPlainLineEnds(other) !== withPlainLineEnds(file)),
    }
  );
}

function likeliestFirst(a: JavaFile, b: JavaFile): number {
  return (
    newestUploadFirst(a, b) ||
    Number(isNamedBattleship(b)) - Number(isNamedBattleship(a)) ||
    a.path.length - b.path.length ||
    Number(b.path < a.path) - Number(a.path < b.path)
  );
}

/** The files that pass this test, or all of them if none does. */
function preferring(
  files: readonly JavaFile[],
  sign: (file: JavaFile) => boolean,
): readonly JavaFile[] {
  return files.some(sign) ? files.filter(sign) : files;
}

function hasMain(file: JavaFile): boolean {
  return file.hasMain;
}

function isAboutShips({ subject }: JavaFile): boolean {
  return subject !== "other";
}

function isAboutBattleship({ subject }: JavaFile): boolean {
  return subject === "battleship";
}

function isNamedBattleship(file: JavaFile): boolean {
  return /battleship/i.test(nameOf(file));
}

/**
 * A test has a word like Test in its name, and uses a class of another file. A whole game does not.
 */
function isTest(file: JavaFile, classes: Map<string, unknown>): boolean {
  const isNamedSo = (nameOf(file).match(WORD) ?? []).some((word) => /^test/i.test(word));
  const isOthers = (word: string): boolean => classes.has(word) && !file.declares.includes(word);
  return isNamedSo && [...file.words].some(isOthers);
}

export function nameOf({ ownPath }: Item): string {
  return posix.basename(ownPath);
}
