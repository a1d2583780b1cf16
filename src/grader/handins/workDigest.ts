// Tells whether a student has handed in new work. Names, line ends and the zips around it do not count.
import { digestOf } from "../common/digest";
import { type Item, MIB } from "./files";
import { type Contents, type JavaFile, withPlainLineEnds } from "./sources";

/** A larger file, such as a video, is known by its size alone. */
const MOST_READ_BYTES = 8 * MIB;

/** What the grader could not read counts too, since the teacher may have marked that by hand. */
export async function digestOfWork(
  chosen: readonly JavaFile[],
  { javaFiles, unread, others }: Contents,
): Promise<string> {
  const textsOf = (files: readonly JavaFile[]): string[] => asSet(files.map(withPlainLineEnds));
  const unmarked = chosen.length > 0 ? unread : [...unread, ...others];
  return digestOf([textsOf(chosen), textsOf(javaFiles), await digestOfFiles(unmarked)]);
}

export async function digestOfFiles(items: readonly Item[]): Promise<string> {
  const digests: string[] = [];
  for (const item of items) digests.push(await digestOfFile(item));
  return digestOf(asSet(digests));
}

async function digestOfFile({ size, read }: Item): Promise<string> {
  const bytes = size > MOST_READ_BYTES ? undefined : await read().catch(() => undefined);
  return digestOf(bytes ?? size);
}

/** The same for two lists that differ only in their order and their repeats. */
function asSet(texts: readonly string[]): string[] {
  return [...new Set(texts)].sort();
}
