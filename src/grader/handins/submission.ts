// From work as it was handed in, to the sources of its program.
import { posix } from "node:path";
import { listSome } from "../common/explanation";
import { isLater, stemOf } from "./attempts";
import { type Item, Refused } from "./files";
import { type Choice, chooseProgram, nameOf } from "./program";
import { type Contents, contentsOf, isJava, type JavaFile } from "./sources";
import { digestOfWork } from "./workDigest";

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
  /** Why there is nothing to compile, if there is nothing. */
  readonly note?: string;
  /** Why a person should look. */
  readonly doubts: readonly string[];
  /** It changes when the student hands in new work. */
  readonly digest: string;
}

export const NOTHING: Submission = { sources: [], passedOver: [], doubts: [], digest: "" };

/** Throws a Refused if there is no source, but something that could not be opened. */
export async function submissionOf(handedIn: readonly Item[]): Promise<Submission> {
  const contents = await contentsOf(handedIn);
  const choices = chooseProgram(contents.javaFiles);
  const chosen = new Set(choices.map(({ file }) => file));
  const [main] = chosen;
  const digest = await digestOfWork([...chosen], contents);
  if (!main) return { ...NOTHING, note: whyNoSources(contents), digest };
  const isEmpty = [...chosen].every(({ text }) => text.trim() === "");
  const unchosen = contents.javaFiles.filter((file) => !chosen.has(file));
  return {
    sources: sourcesOf([...chosen]),
    note: isEmpty ? "The .java file is empty." : undefined,
    passedOver: [
      ...unchosen.map(({ path }) => path),
      ...contents.unread.map(({ path, why }) => `${path} (${why})`),
    ],
    doubts: [...choices.flatMap(doubtAboutRival), ...doubtsAbout(main, unchosen, contents)],
    digest,
  };
}

function doubtAboutRival({ file, rival }: Choice): string[] {
  if (!rival) return [];
  if (rival.path === file.path) return [`the file ${file.path} is there twice`];
  return [`the files ${file.path} and ${rival.path} differ, and nothing tells which is the last`];
}

function doubtsAbout(
  main: JavaFile,
  unchosen: readonly JavaFile[],
  { unread }: Contents,
): string[] {
  const namesakes = unchosen.filter((file) => stemOf(nameOf(file)) === stemOf(nameOf(main)));
  const later = [...unread, ...namesakes].find((item) => isLater(item, main));
  if (later) return [`the file ${later.path} was handed in later, but could not be marked`];
  const source = unread.find(({ path, isRefused }) => isJava(path) && !isRefused);
  return source ? [`the file ${source.path} was passed over, as ${source.why}`] : [];
}

function whyNoSources({ unread, others }: Contents): string {
  const refused = unread.find(({ isRefused }) => isRefused);
  if (refused) throw new Refused(refused.why);
  if (unread.some(({ path }) => isJava(path))) {
    return "Its source is not UTF-8. Save it as UTF-8, and hand it in again.";
  }
  const found = listSome([...unread, ...others].map(({ path }) => path));
  return found ? `There is no .java file. Found: ${found}.` : "There is no .java file.";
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

/** The name under which it was handed in. */
export function fileNameOf({ path }: Source): string {
  return posix.basename(path);
}
