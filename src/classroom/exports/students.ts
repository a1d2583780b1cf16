// Who handed in what, in a class's folder or in the zip that a course site exports.
import { groupBy } from "../../grader/common/groups";
import type { Item } from "../../grader/handins/files";
import { type Entry, entriesAt } from "./entries";
import { fileNameFor, foldedFileName } from "./reportNames";
import { blackboardUsers, type Exported, readExported, type SiteName } from "./sites";

/** `ann_4711_815_Battleship.java`, whose label is `ann`. */
const ONE_WORD_AND_ID = /^(?<word>[^_]+)_(?:LATE_)?\d+_\d+_./i;

export interface Student {
  /** The `student` cell of their row, which no other has. */
  readonly label: string;
  /** How a later run knows them. A label can change, as when a namesake hands in. */
  readonly key: string;
  /** What the summary and their report call them. */
  readonly shownName: string;
  /** The name of their report. */
  readonly report: string;
  /** What the course site tells, if any does. */
  readonly site?: SiteName;
  readonly name?: string;
  readonly id?: string;
  readonly isLate: boolean;
  /** The names of their files and folders at the top of the export. */
  readonly entries: readonly string[];
  items(): Item[];
}

interface Handin extends Entry {
  readonly exported?: Exported;
}

type Handins = readonly [Handin, ...Handin[]];

/** In the order of their entries' names. */
export async function studentsAt(path: string): Promise<Student[]> {
  const entries = (await entriesAt(path)).sort((a, b) => (a.name < b.name ? -1 : 1));
  const groups = gather(entries.map((entry) => ({ ...entry, exported: readExported(entry.name) })));
  const onBlackboard = groups.flatMap(([{ exported }]) =>
    exported?.site === "Blackboard" ? exported.owner : [],
  );
  const users = blackboardUsers(onBlackboard);
  const idOf = ([{ exported }]: Handins): string | undefined =>
    exported && (exported.id ?? users.get(exported.owner));
  const choices = groups.map((handins) => labelsFor(handins, idOf(handins)));
  const wanted = groupBy(
    choices.flatMap((labels) => [...new Set(labels)]),
    String,
  );
  const bySiteKey = groupBy(groups, siteKeyOf);
  const labels = new Set<string>();
  const reports = new Set<string>();

  const students = groups.map((handins, n) => {
    const own = choices[n] ?? [];
    const unshared = own.find((label) => wanted.get(label)?.length === 1) ?? own.at(-1) ?? "";
    const label = numbered(unshared, labels, String);
    const report = numbered(fileNameFor(label), reports, foldedFileName);
    const { site, name } = handins[0].exported ?? {};
    const hasOwnSiteKey = site && bySiteKey.get(siteKeyOf(handins))?.length === 1;
    return {
      label,
      key: hasOwnSiteKey ? siteKeyOf(handins) : label,
      report: `${report}.txt`,
      site,
      name,
      id: idOf(handins),
      isLate: handins.some(({ exported }) => exported?.isLate),
      entries: handins.map((handin) => handin.name),
      items: () => workIn(handins).flatMap(itemsOf),
    };
  });
  return withShownNames(students);
}

/** Such as `Canvas/4711`. No label has a slash, since no file's name has one. */
function siteKeyOf([{ exported }]: Handins): string {
  return exported ? `${exported.site}/${exported.id ?? exported.owner}` : "";
}

/** Each is shown by their own name, and with their id if that name is a classmate's too. */
function withShownNames(students: readonly Omit<Student, "shownName">[]): Student[] {
  // Canvas gives no name as people write it, and its labels are short already.
  const nameOf = ({ site, name, id, label }: Omit<Student, "shownName">): string =>
    site === "Canvas" ? label : name || id || label;
  const namesakes = groupBy(students, (student) => foldedFileName(nameOf(student)));
  return students.map((student) => {
    const name = nameOf(student);
    const isShared = namesakes.get(foldedFileName(name))?.length !== 1;
    return { ...student, shownName: isShared && student.id ? `${name} (${student.id})` : name };
  });
}

/** An entry that fits no site is a student of its own. */
function gather(handins: readonly Handin[]): Handins[] {
  let strangers = 0;
  const groups = groupBy(handins, ({ exported }) =>
    exported ? `${exported.site} ${exported.owner}` : String(strangers++),
  );
  return [...groups.values()].flatMap((group): Handins[] =>
    onlyLooksLikeCanvas(group) ? group.map(({ name, items }) => [{ name, items }]) : [group],
  );
}

/**
 * Canvas gives a student's second file of one name a number. So HW_3_1001_Battleship.java and
 * HW_3_1002_Battleship.java are two students' files, although they fit Canvas's pattern.
 */
function onlyLooksLikeCanvas(group: Handins): boolean {
  const files = group.flatMap(({ exported }) => exported?.file ?? []);
  return group[0].exported?.site === "Canvas" && new Set(files).size < files.length;
}

/** Receipts are left out, unless there is nothing else to name in the student's report. */
function workIn(handins: Handins): readonly Handin[] {
  const work = handins.filter(({ exported }) => !exported?.isReceipt);
  return work.length > 0 ? work : handins;
}

function itemsOf({ name, items, exported }: Handin): Item[] {
  if (!exported) return items();
  const { file = "", when } = exported;
  return items().map((item) => ({
    ...item,
    ...when,
    ownPath: file + item.ownPath.slice(name.length),
  }));
}

/**
 * The labels that a student may get, with the best first. The caller skips any that another student
 * could get too. The first is the name of the student's file or folder, which scripts rely on.
 */
function labelsFor(handins: Handins, id: string | undefined): string[] {
  const [{ name: entry, exported }] = handins;
  const byEntry = new Set(workIn(handins).map(shortNameOf));
  if (!exported) return [...byEntry, entry];
  const { name, site, owner } = exported;
  const bySite = (site === "Blackboard" ? id : name) ?? owner;
  return [...(byEntry.size === 1 ? byEntry : []), bySite, owner];
}

function shortNameOf({ name, exported }: Handin): string {
  const isCanvas = exported?.site === "Canvas";
  if (isCanvas && exported.isReceipt) return exported.name ?? exported.owner;
  const word = isCanvas ? ONE_WORD_AND_ID.exec(name)?.groups?.word : undefined;
  return word ?? name.replace(/(?<=.)\.(java|zip)$/i, "");
}

/** The first of `name`, `name-2`, `name-3` and so on that is free. It is added to `taken`. */
function numbered(name: string, taken: Set<string>, keyOf: (name: string) => string): string {
  let free = name;
  for (let n = 2; taken.has(keyOf(free)); n++) free = `${name}-${n}`;
  taken.add(keyOf(free));
  return free;
}
