// From what a program did in the test games to its grade. No I/O.
import { groupBy } from "../common/groups";
import { CRITERION_NAMES, type Criterion, type Rubric, toHundredths } from "../common/rubric";
import type { Tried } from "../java/trial";
import { SOURCE_CRITERIA } from "../judging/criteria";
import type { Fault, Finding } from "../judging/findings";
import { type Evidence, ignoresInput, judgeGames } from "../judging/judge";
import { allowForHabits, namesDefender, readGames } from "../reading/readGames";
import { deviceDoubts, FIXED_OUTPUT, playDoubts } from "./doubts";
import type { Homework } from "./homework";
import {
  type Earned,
  earnedBy,
  earnedByWording,
  forGamesPlayed,
  type Score,
  scaledTo,
  totalOf,
  UNPLAYABLE_SHARE,
} from "./scoring";

export interface Grade {
  readonly scores: readonly Score[];
  /** Each distinct one, in the order of the criteria. */
  readonly faults: readonly Fault[];
  /** What stopped the marking or limits the mark, and on further lines the compiler's words. */
  readonly note: string;
  /** Why a person should look, as clauses of one sentence. */
  readonly doubts: readonly string[];
}

/** `homeworkFor` gives the right games, for either reading of MISSED!. */
export async function gradeGames(
  tried: Tried,
  rubric: Rubric,
  homeworkFor: (missNamesDefender: boolean) => Promise<Homework>,
): Promise<Grade> {
  const games = allowForHabits(readGames(tried.played), (await homeworkFor(false)).games);
  const homework = await homeworkFor(namesDefender(games));
  const isFixed = ignoresInput(games);
  const judged = judgeGames(games, homework.games);
  const evidence = isFixed ? promptsAloneOf(judged) : judged;

  const fromGames = [...evidence.findings.values()].flat();
  const findings = [...fromGames, ...sourceFindings(tried)];
  const slips = distinct(evidence.slips);
  const sharePrinted = evidence.printed.size / homework.evidence.printed.size;
  const scores = CRITERION_NAMES.map((criterion): Score => {
    const most = rubric[criterion];
    const earned =
      criterion === "wording"
        ? earnedByWording(slips.length, sharePrinted, most)
        : earnedFor(criterion, most, findings, tried, homework);
    return { criterion, most, ...earned };
  });

  // A device matters only if it may have cost points, and then it may be the cause of any stop.
  const hasLostPoints = !evidence.isPlayable || fromGames.some(({ credit }) => credit !== "full");
  const devices = hasLostPoints ? deviceDoubts(tried) : [];
  const isSure = (fault: Fault): boolean =>
    devices.length === 0 || !fault.moves || (evidence.isPlayable && !fault.stop);
  const faults = distinct(findings.flatMap(({ fault }) => fault ?? [])).filter(isSure);
  const doubts = isFixed ? [FIXED_OUTPUT] : [...devices, ...playDoubts(tried, evidence)];
  const grade = { scores, faults: [...faults, ...slips], note: "", doubts };
  return evidence.isPlayable ? grade : limited(grade);
}

export function unmarked(rubric: Rubric, note: string, doubts: readonly string[] = []): Grade {
  const none = { points: 0, why: "not marked" };
  const scores = CRITERION_NAMES.map((name) => ({ ...none, criterion: name, most: rubric[name] }));
  return { scores, faults: [], note, doubts };
}

/** The doubts as one sentence. Empty if there are none. */
export function reviewOf({ doubts }: Pick<Grade, "doubts">): string {
  const text = doubts.join("; ");
  return text && `${text[0]?.toUpperCase()}${text.slice(1)}.`;
}

export function faultsOf(faults: readonly Fault[], criterion: Criterion): Fault[] {
  return faults.filter((fault) => fault.criterion === criterion);
}

function earnedFor(
  criterion: Criterion,
  most: number,
  findings: readonly Finding[],
  { unplayed }: Tried,
  homework: Homework,
): Earned {
  const about = (all: readonly Finding[]): Finding[] =>
    all.filter((each) => each.criterion === criterion);
  const inRightGames = [...homework.evidence.findings].filter(([, all]) => about(all).length > 0);
  const cases = inRightGames.flatMap(([, all]) => about(all).map(({ situation }) => situation));
  const earned = earnedBy(about(findings), [...new Set(cases)], most);
  if (inRightGames.length === 0) return earned.why ? { ...earned, why: "there is none" } : earned;
  const played = inRightGames.filter(([name]) => !unplayed.some((game) => game.name === name));
  return forGamesPlayed(earned, played.length, inRightGames.length);
}

function sourceFindings({ features }: Tried): Finding[] {
  return SOURCE_CRITERIA.map(({ criterion, feature }) => {
    if (features.includes(feature)) return { criterion, situation: "source", credit: "full" };
    return {
      criterion,
      situation: "source",
      credit: "none",
      fault: { criterion, rule: criterion },
    };
  });
}

/** Output that does not depend on the input is right only by chance, except for its prompts. */
function promptsAloneOf({ findings }: Evidence): Evidence {
  const held = [...findings.values()].flat().filter(({ credit }) => credit === "full");
  const prompts = held.filter(({ criterion }) => criterion === "prompts");
  return { findings: new Map([["", prompts]]), slips: [], printed: new Set(), isPlayable: false };
}

function limited(grade: Grade): Grade {
  const limit = toHundredths(UNPLAYABLE_SHARE * totalOf(grade.scores, "most"));
  const cause =
    grade.doubts.length > 0
      ? "The grader could not follow an ordinary game"
      : "Two people cannot play an ordinary game";
  const note = `${cause} as far as the fifth hit with it, so it gets at most ${limit} points.`;
  return { ...grade, note, scores: scaledTo(limit, grade.scores) };
}

/** Of faults that are alike, the one that takes the fewest moves to see. */
function distinct(faults: readonly Fault[]): Fault[] {
  const shortestFirst = faults.toSorted((a, b) => (a.moves?.length ?? 0) - (b.moves?.length ?? 0));
  const firstOfEach = (all: readonly Fault[], nameOf: (fault: Fault) => string): Fault[] =>
    [...groupBy(all, nameOf).values()].map(([first]) => first);
  const placeOf = ({ criterion, rule, key }: Fault): string => [criterion, rule, key].join();
  const onePerPlace = firstOfEach(shortestFirst, placeOf);
  const firsts = firstOfEach(onePerPlace, (fault) => fault.change ?? placeOf(fault));
  return CRITERION_NAMES.flatMap((name) => faultsOf(firsts, name));
}
