// How course sites name what is in their exports. docs/class-reference.md lists them.
import type { When } from "../../grader/handins/files";
import { parseBlackboardTime, parseBrightspaceTime } from "./times";

export type SiteName = "Blackboard" | "Moodle" | "Brightspace" | "Canvas" | "Gradescope";

/** What the name of a file or folder in an export tells. */
export interface Exported {
  readonly site: SiteName;
  /** The same for all of one student's entries, and for nobody else's. */
  readonly owner: string;
  readonly name?: string;
  readonly id?: string;
  readonly isLate: boolean;
  readonly when: When;
  /** The student's own name for the file. None for a folder or a receipt. */
  readonly file?: string;
  /** A receipt, or text that was typed into the site. */
  readonly isReceipt: boolean;
}

interface Site {
  readonly site: SiteName;
  /** Its groups may be `name`, `id`, `late`, `time`, `upload`, `file`, `receipt`, and `owner` in place of an id. */
  readonly pattern: RegExp;
  readonly parseTime?: (text: string) => number;
}

/**
 * The first that fits is taken. Canvas is after the others, since its pattern fits some of theirs.
 * Its older exports have `late` in small letters.
 */
const SITES: readonly Site[] = [
  {
    // HW_3_alee_attempt_2026-09-14-21-03-11_Battleship.java, and the same with just .txt
    site: "Blackboard",
    pattern: /^(?<owner>.+)_attempt_(?<time>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|(?<receipt>\.txt))$/,
    parseTime: parseBlackboardTime,
  },
  {
    // Ann Lee_101_assignsubmission_file, as a folder or before _Battleship.java
    site: "Moodle",
    pattern:
      /^(?<name>.*)_(?<id>\d+)_assignsubmission_(?:file|(?<receipt>[a-z]+))(?:_(?<file>.+)?)?$/,
  },
  {
    // 271836-442356 - Ann Lee - Dec 5, 2026 1149 AM, as a folder or before " - Battleship.java"
    // The time is in any language, and is taken to be the first part after the name with a digit.
    site: "Brightspace",
    pattern:
      /^(?<id>\d+)-\d+ - (?<name>.+?) ?- (?<time>(?:(?!- )\P{Nd})*\p{Nd}.*?)(?: - (?<file>.+))?$/u,
    parseTime: parseBrightspaceTime,
  },
  {
    // anon_aB3xZ_815_Battleship.java or LATE_anon_aB3xZ_text.html
    site: "Canvas",
    pattern:
      /^(?<late>LATE_)?anon_(?<id>[A-Za-z\d]+)_(?:(?<upload>\d+)_(?<file>.+)|(?<receipt>text|link)\.html)$/i,
  },
  {
    // leeann4711_question_4712_815_Battleship.java, from a quiz, in which 4712 is the question
    site: "Canvas",
    pattern: /^(?<name>.*?\D)(?<id>\d+)_question_\d+_(?<upload>\d+)_(?<file>.+)$/,
  },
  {
    // team_a_4721_821_Board.java is a group's. Its ids need three digits, or hw_3_1_a.java would
    // fit.
    site: "Canvas",
    pattern:
      /^(?<name>[^_]+(?:_(?!LATE_|\d{3})[^_]+)+?)_(?<late>LATE_)?(?<id>\d{3,})_(?<upload>\d{3,})_(?<file>.+)$/i,
  },
  {
    // leeann_4711_815_Battleship.java or leeann_LATE_4711_816_hw-1.zip
    site: "Canvas",
    pattern: /^(?<name>[^_]+)_(?<late>LATE_)?(?<id>\d+)_(?<upload>\d+)_(?<file>.+)$/i,
  },
  {
    // leeann_4711_text.html or team_a_LATE_4721_link.html
    site: "Canvas",
    pattern: /^(?<name>.+?)_(?<late>LATE_)?(?<id>\d+)_(?<receipt>text|link)\.html$/i,
  },
  {
    // submission_111, whose number is not the student's
    site: "Gradescope",
    pattern: /^(?<owner>submission_\d+)$/,
  },
];

/** What sites and file managers put beside the students, and a teacher's spreadsheets. */
const METADATA =
  /^(index\.html|submission_metadata\.yml|Thumbs\.db|desktop\.ini|.*\.(csv|tsv|xlsx?|ods))$/i;
/** A file system allows no longer name, and the patterns would be slow on one. */
const MOST_NAME_LENGTH = 500;
/**
 * With fewer students than this, user names may all begin alike by chance, as j_smith and j_doe do.
 */
const ENOUGH_TO_COMPARE = 3;

export function isMetadata(name: string): boolean {
  return METADATA.test(name);
}

/** None if the name fits no site. */
export function readExported(entry: string): Exported | undefined {
  if (entry.length > MOST_NAME_LENGTH) return undefined;
  for (const { site, pattern, parseTime } of SITES) {
    const fields = pattern.exec(entry)?.groups;
    if (!fields) continue;
    const { name, id, file, late, receipt, time, upload } = fields;
    return {
      site,
      owner: fields.owner ?? `${name ?? "anon"}_${id}`,
      name,
      id,
      isLate: late !== undefined,
      when: {
        attempt: time,
        time: (time && parseTime?.(time)) || undefined,
        uploadId: upload,
      },
      file,
      isReceipt: receipt !== undefined,
    };
  }
  return undefined;
}

/**
 * Blackboard's user names, from its `owner`s. Each begins with the assignment's name, and either
 * may have underscores. So that name is taken to be the parts that all of them begin with.
 */
export function blackboardUsers(owners: readonly string[]): Map<string, string> {
  const parts = owners.map((owner) => owner.split("_"));
  const [first = []] = parts;
  const isShared = (part: string, n: number): boolean =>
    parts.every((each) => n < each.length - 1 && each[n] === part);
  const shared = first.slice(
    0,
    first.findIndex((part, n) => !isShared(part, n)),
  );
  const length = owners.length >= ENOUGH_TO_COMPARE ? shared.length : surelyAssignment(shared);
  return new Map(parts.map((each) => [each.join("_"), each.slice(length).join("_")]));
}

/**
 * How many of these parts surely belong to the assignment's name: the first, and all up to the last
 * one with a digit or a space. We would rather leave too much in an id, because an id that is too
 * short may be a classmate's.
 */
function surelyAssignment(parts: readonly string[]): number {
  return 1 + parts.findLastIndex((part, n) => n === 0 || /[\d ]/.test(part));
}
